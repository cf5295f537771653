#include "compiler/ir/layout.h"

#include <fmt/core.h>

#include "runtime/layout.h"

namespace august::ir {
namespace {

char LetterOf(const Field& field) {
  if (field.type == Type::kRef) return field.owned ? runtime::kOwnedField : runtime::kRefField;
  if (field.type == Type::kInt) return runtime::kIntField;
  return field.type == Type::kFloat ? runtime::kFloatField : runtime::kBoolField;
}

}  // namespace

ClassLayout LayOut(const Program& program, const Class& type) {
  ClassLayout layout;
  for (const Field& field : type.fields) {
    layout.fields += LetterOf(field);
    layout.field_names += field.name + '\0';
  }
  const bool is_resource = type.kind == Kind::kResource;
  // A task drops its own arguments if it never begins.
  const bool owns = type.kind != Kind::kCapture && layout.fields.find(runtime::kOwnedField) != std::string::npos;
  if (is_resource || owns || type.drop != kNoFunction) layout.flags |= runtime::kNeedsDrop;
  if (layout.flags != 0 || type.kind == Kind::kError) layout.flags |= runtime::kHasTrailer;

  const size_t words = is_resource ? 1 : type.fields.size();
  const size_t trailer = layout.flags != 0 ? sizeof(runtime::Trailer) : 0;
  layout.size = static_cast<int64_t>(sizeof(runtime::Object) + words * sizeof(runtime::Word) + trailer);

  for (const Method& method : type.methods) {
    const uint32_t position = program.slots[Index(method.slot)].position;
    if (position >= layout.methods.size()) layout.methods.resize(position + 1, kNoFunction);
    layout.methods[position] = method.function;
  }
  return layout;
}

std::string SiteOf(const Program& program, const Instruction& instruction) {
  const Location& place = instruction.location;
  const bool passes_on =
      instruction.op == Op::kRethrow || instruction.op == Op::kLoopCheck || instruction.op == Op::kCancelCheck;
  if (!instruction.may_fail || passes_on || place.line == 0) return "";
  return fmt::format("{}:{}:{}", program.files[place.file], place.line, place.column);
}

}  // namespace august::ir
