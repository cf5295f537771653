#include <fmt/core.h>

#include <charconv>

#include "compiler/ir/spelling.h"
#include "compiler/ir/text.h"

namespace august::ir {
namespace {

/// Every build prints its program to hash it, so this appends words directly rather than through format strings.
class Printer {
 public:
  std::string Take() { return std::move(out_); }

  void WriteProgram(const Program& program) {
    Number("august-ir ", kFormatVersion);
    WriteEach("\nfile ", program.files, [&](const std::string& path) { Quote(path); });
    WriteEach("\ntext ", program.texts, [&](const std::string& text) { Quote(text); });
    WriteEach("\nextern ", program.externs, [&](const Extern& function) {
      Quote(function.symbol);
      Word(kCTypeNames[Index(function.result)]);
      for (const CType type : function.parameters) Word(kCTypeNames[Index(type)]);
    });
    WriteEach("\nslot ", program.slots, [&](const Slot& slot) {
      Quote(slot.name);
      Number(" position ", slot.position);
      Word(kTypeNames[Index(slot.result)]);
      for (const Type type : slot.parameters) Word(kTypeNames[Index(type)]);
    });
    WriteEach("\nclass ", program.classes, [&](const Class& type) { WriteClass(type); });
    WriteEach("\nfunction ", program.functions, [&](const Function& function) { WriteFunction(function); });
    Number("\nentry ", Index(program.entry));
    out_ += '\n';
  }

  void WriteInstruction(const Instruction& instruction) {
    if (instruction.result.IsLocal()) {
      Number("%", instruction.result.bits);
      out_ += " = ";
    }
    out_ += Describe(instruction.op).name;
    if (instruction.target != kNone) Number(" #", instruction.target);
    for (const Value& operand : instruction.operands) WriteValue(operand);
    if (instruction.may_fail) Word("fails");
    if (instruction.otherwise != kNoBlock) Number(" else ", Index(instruction.otherwise));
    WriteLocation(instruction.location);
    if (instruction.scope != 0) Number(" in ", instruction.scope);
  }

 private:
  template <typename Item, typename Writer>
  void WriteEach(std::string_view opening, const std::vector<Item>& items, Writer write) {
    for (uint32_t index = 0; index < items.size(); ++index) {
      Number(opening, index);
      write(items[index]);
    }
  }

  void WriteClass(const Class& type) {
    Quote(type.name);
    Word(kKindNames[Index(type.kind)]);
    if (type.drop != kNoFunction) Number(" drop ", Index(type.drop));
    if (type.release != kNoExtern) Number(" release ", Index(type.release));
    WriteEach("\n  field ", type.fields, [&](const Field& field) {
      Quote(field.name);
      Word(kTypeNames[Index(field.type)]);
      if (field.owned) Word("owned");
    });
    WriteEach("\n  method ", type.methods, [&](const Method& method) {
      Number(" slot ", Index(method.slot));
      Number(" function ", Index(method.function));
    });
  }

  void WriteFunction(const Function& function) {
    Quote(function.name);
    Word(kTypeNames[Index(function.result)]);
    Number(" parameters ", function.parameter_count);
    Number(" roots ", function.root_count);
    WriteLocation(function.location);
    for (uint32_t scope = 1; scope < function.scope_parents.size(); ++scope) {
      Number("\n  scope ", scope);
      Number(" in ", function.scope_parents[scope]);
    }
    WriteEach("\n  local ", function.locals, [&](const Local& local) {
      Word(kTypeNames[Index(local.type)]);
      if (local.name.empty()) return;
      Quote(local.name);
      Number(" line ", local.line);
      Number(" in ", local.scope);
      if (local.is_text) Word("text");
    });
    WriteEach("\n  block ", function.blocks, [&](const Block& block) {
      for (const Instruction& instruction : block.instructions) {
        out_ += "\n    ";
        WriteInstruction(instruction);
      }
    });
  }

  void WriteValue(const Value& value) {
    if (value.form == Value::Form::kLocal) return Number(" %", value.bits);
    if (value.form == Value::Form::kText) return Number(" $", value.bits);
    if (value.form == Value::Form::kFunction) return Number(" &", value.bits);
    if (value.type == Type::kInt) return Number(" ", value.bits);
    if (value.type == Type::kFloat) return Word(fmt::format("f{:016x}", static_cast<uint64_t>(value.bits)));
    if (value.type == Type::kBool) return Word(value.bits != 0 ? "true" : "false");
    Word(value.type == Type::kRef ? "null" : "nothing");
  }

  void WriteLocation(const Location& location) {
    if (location.line == 0) return;
    Number(" at ", location.file);
    Number(":", location.line);
    Number(":", location.column);
  }

  void Word(std::string_view word) {
    out_ += ' ';
    out_ += word;
  }

  void Number(std::string_view prefix, int64_t number) {
    char digits[24];
    out_ += prefix;
    out_.append(digits, std::to_chars(std::begin(digits), std::end(digits), number).ptr);
  }

  /// Bytes outside printable ASCII, quotes and backslashes become `\XX`.
  void Quote(std::string_view text) {
    out_ += " \"";
    for (const char letter : text) {
      if (letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\') {
        out_ += letter;
      } else {
        out_ += fmt::format("\\{:02x}", static_cast<unsigned char>(letter));
      }
    }
    out_ += '"';
  }

  std::string out_;
};

}  // namespace

std::string Print(const Program& program) {
  Printer printer;
  printer.WriteProgram(program);
  return printer.Take();
}

std::string Print(const Instruction& instruction) {
  Printer printer;
  printer.WriteInstruction(instruction);
  return printer.Take();
}

}  // namespace august::ir
