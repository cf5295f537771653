#include "compiler/ir/program.h"

#include <algorithm>

#include "support/result.h"

namespace august::ir {
namespace {

// The words that runtime/operations.def is written in.
enum Effect : uint8_t { Plain = 0, Collects = 1, Fails = 2, Both = Collects | Fails };
constexpr OperandType Void = OperandType::kVoid;
constexpr OperandType Bool = OperandType::kBool;
constexpr OperandType Int = OperandType::kInt;
constexpr OperandType Float = OperandType::kFloat;
constexpr OperandType Ref = OperandType::kRef;
constexpr OperandType Word = OperandType::kWord;
constexpr OperandType Code = OperandType::kCode;

}  // namespace

std::span<const OpInfo> AllOps() {
  static const OpInfo kOps[] = {
      {"Copy"},       {"Add"},       {"Subtract"}, {"Multiply"},     {"Negate"},     {"Equal"},       {"NotEqual"},
      {"Less"},       {"LessEqual"}, {"Greater"},  {"GreaterEqual"}, {"Not"},        {"IntToFloat"},  {"New", true},
      {"IsInstance"}, {"GetField"},  {"SetField"}, {"Call"},         {"CallMethod"}, {"CallC"},       {"Scratch"},
      {"RawScratch"}, {"SetRoot"},   {"Jump"},     {"Branch"},       {"Return"},     {"Unreachable"},
#define AUG_OPERATION(name, effect, result, ...) \
  {#name, ((effect) & Collects) != 0, ((effect) & Fails) != 0, result, {__VA_ARGS__}},
#include "runtime/operations.def"
#include "runtime/primitives.def"
#undef AUG_OPERATION
  };
  return kOps;
}

Op OperationNamed(std::string_view name) {
  const std::span<const OpInfo> ops = AllOps();
  const auto found = std::ranges::find(ops, name, &OpInfo::name);
  if (found == ops.end()) Panic("the runtime has no operation " + std::string(name));
  return static_cast<Op>(found - ops.begin());
}

Type TypeOf(CType type) {
  switch (type) {
    case CType::kVoid:
      return Type::kVoid;
    case CType::kBool:
      return Type::kBool;
    case CType::kDouble:
      return Type::kFloat;
    default:
      return Type::kInt;
  }
}

Type TypeOf(OperandType type) {
  switch (type) {
    case OperandType::kBool:
      return Type::kBool;
    case OperandType::kInt:
      return Type::kInt;
    case OperandType::kFloat:
      return Type::kFloat;
    case OperandType::kRef:
      return Type::kRef;
    default:
      return Type::kVoid;
  }
}

}  // namespace august::ir
