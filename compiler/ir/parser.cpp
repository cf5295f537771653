// Reads the text form that text.h shows. Each line begins a new item, or belongs to the latest function or class, so no
// line needs another to be understood. Whether the numbers refer to anything is left to the verifier.

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <unordered_map>

#include "compiler/ir/spelling.h"
#include "compiler/ir/text.h"
#include "compiler/ir/verifier.h"
#include "support/text.h"

namespace august::ir {
namespace {

/// Reads the words of one line. After a mistake it yields zeros, and remembers only the first mistake.
class LineReader {
 public:
  explicit LineReader(std::string_view line) : rest_(Trim(line)) {}

  const std::string& mistake() const { return mistake_; }
  bool AtEnd() const { return rest_.empty() || !mistake_.empty(); }
  std::string_view PeekWord() const { return rest_.substr(0, rest_.find(' ')); }

  void Expected(std::string_view what) {
    if (!mistake_.empty()) return;
    const std::string found = rest_.empty() ? "the end of the line" : "`" + Printable(PeekWord().substr(0, 40)) + "`";
    mistake_ = fmt::format("expected {}, found {}", what, found);
  }

  bool AcceptPrefix(std::string_view prefix) {
    if (!rest_.starts_with(prefix)) return false;
    Skip(prefix.size());
    return true;
  }
  bool Accept(std::string_view word) { return PeekWord() == word && AcceptPrefix(word); }
  void Require(std::string_view prefix) {
    if (!AcceptPrefix(prefix)) Expected(fmt::format("`{}`", prefix));
  }

  template <typename Integer = uint32_t>
  Integer Number(int base = 10) {
    Integer number = 0;
    const auto [end, status] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), number, base);
    if (status != std::errc()) Expected("a number");
    Skip(end - rest_.data());
    return number;
  }
  uint32_t NumberAfter(std::string_view word) {
    Require(word);
    return Number();
  }

  template <typename Enum>
  Enum OneOf(std::span<const std::string_view> names, std::string_view what) {
    for (size_t index = 0; index < names.size(); ++index) {
      if (Accept(names[index])) return static_cast<Enum>(index);
    }
    Expected(what);
    return Enum{};
  }

  std::string Quoted() {
    const size_t close = rest_.find('"', 1);
    if (!rest_.starts_with('"') || close == std::string_view::npos) {
      Expected("quoted text");
      return {};
    }

    std::string text;
    for (size_t index = 1; index < close; ++index) {
      auto byte = static_cast<unsigned char>(rest_[index]);
      if (byte == '\\') {
        const char* digits = &rest_[index + 1];
        if (index + 2 >= close || std::from_chars(digits, digits + 2, byte, 16).ptr != digits + 2) {
          Expected("two hexadecimal digits after each backslash");
        }
        index += 2;
      }
      text += static_cast<char>(byte);
    }

    Skip(close + 1);
    return text;
  }

 private:
  void Skip(size_t count) { rest_ = Trim(rest_.substr(count)); }

  std::string_view rest_;
  std::string mistake_;
};

class Parser {
 public:
  Parser() {
    for (size_t op = 0; op < AllOps().size(); ++op) ops_[AllOps()[op].name] = static_cast<Op>(op);
  }

  Program& program() { return program_; }

  void ParseLine(LineReader& line) {
    if (line.Accept("file")) {
      std::string& path = AddItem(line, program_.files);
      path = line.Quoted();
    } else if (line.Accept("text")) {
      std::string& text = AddItem(line, program_.texts);
      text = line.Quoted();
    } else if (line.Accept("extern")) {
      ParseExtern(line, AddItem(line, program_.externs));
    } else if (line.Accept("slot")) {
      ParseSlot(line, AddItem(line, program_.slots));
    } else if (line.Accept("class")) {
      ParseClass(line, AddItem(line, program_.classes));
    } else if (line.Accept("function")) {
      ParseFunction(line, AddItem(line, program_.functions));
    } else if (line.Accept("entry")) {
      program_.entry = FunctionId{line.Number()};
    } else if (!program_.functions.empty()) {
      ParseFunctionPart(line, program_.functions.back());
    } else if (!program_.classes.empty()) {
      ParseClassPart(line, program_.classes.back());
    } else {
      line.Expected("a declaration");
    }

    if (!line.AtEnd()) line.Expected("the end of the line");
  }

 private:
  template <typename Item>
  static Item& AddItem(LineReader& line, std::vector<Item>& items) {
    if (!line.Accept(std::to_string(items.size()))) line.Expected(fmt::format("the number {}", items.size()));
    return items.emplace_back();
  }

  static Type ParseType(LineReader& line) { return line.OneOf<Type>(kTypeNames, "a type"); }

  static Location ParseLocation(LineReader& line) {
    if (!line.Accept("at")) return {};
    return {line.Number(), line.NumberAfter(":"), line.NumberAfter(":")};
  }

  static void ParseExtern(LineReader& line, Extern& function) {
    function.symbol = line.Quoted();
    function.result = line.OneOf<CType>(kCTypeNames, "a C type");
    while (!line.AtEnd()) function.parameters.push_back(line.OneOf<CType>(kCTypeNames, "a C type"));
  }

  static void ParseSlot(LineReader& line, Slot& slot) {
    slot.name = line.Quoted();
    slot.position = line.NumberAfter("position");
    slot.result = ParseType(line);
    while (!line.AtEnd()) slot.parameters.push_back(ParseType(line));
  }

  static void ParseClass(LineReader& line, Class& type) {
    type.name = line.Quoted();
    type.kind = line.OneOf<Kind>(kKindNames, "a kind of class");
    if (line.Accept("drop")) type.drop = FunctionId{line.Number()};
    if (line.Accept("release")) type.release = ExternId{line.Number()};
  }

  static void ParseClassPart(LineReader& line, Class& type) {
    if (line.Accept("field")) {
      Field& field = AddItem(line, type.fields);
      field = {line.Quoted(), ParseType(line), line.Accept("owned")};
    } else if (line.Accept("method")) {
      Method& method = AddItem(line, type.methods);
      method = {SlotId{line.NumberAfter("slot")}, FunctionId{line.NumberAfter("function")}};
    } else {
      line.Expected("a field or a method");
    }
  }

  static void ParseFunction(LineReader& line, Function& function) {
    function.name = line.Quoted();
    function.result = ParseType(line);
    function.parameter_count = line.NumberAfter("parameters");
    function.root_count = line.NumberAfter("roots");
    function.location = ParseLocation(line);
  }

  void ParseFunctionPart(LineReader& line, Function& function) const {
    if (line.Accept("scope")) {
      uint32_t& parent = AddItem(line, function.scope_parents);
      parent = line.NumberAfter("in");
    } else if (line.Accept("local")) {
      ParseLocal(line, AddItem(line, function.locals));
    } else if (line.Accept("block")) {
      AddItem(line, function.blocks);
    } else if (function.blocks.empty()) {
      line.Expected("a block");
    } else {
      ParseInstruction(line, function, function.blocks.back().instructions.emplace_back());
    }
  }

  static void ParseLocal(LineReader& line, Local& local) {
    local.type = ParseType(line);
    if (line.AtEnd()) return;
    local.name = line.Quoted();
    local.line = line.NumberAfter("line");
    local.scope = line.NumberAfter("in");
    local.is_text = line.Accept("text");
  }

  void ParseInstruction(LineReader& line, const Function& function, Instruction& instruction) const {
    if (line.PeekWord().starts_with('%')) {
      instruction.result = ParseValue(line, function);
      line.Require("=");
    }

    const auto op = ops_.find(line.PeekWord());
    if (op == ops_.end()) return line.Expected("an operation");
    line.Accept(op->first);
    instruction.op = op->second;
    if (line.AcceptPrefix("#")) instruction.target = line.Number();

    while (!line.AtEnd()) {
      if (line.Accept("fails")) {
        instruction.may_fail = true;
      } else if (line.Accept("else")) {
        instruction.otherwise = BlockId{line.Number()};
      } else if (line.Accept("in")) {
        instruction.scope = line.Number();
      } else if (line.PeekWord() == "at") {
        instruction.location = ParseLocation(line);
      } else {
        instruction.operands.push_back(ParseValue(line, function));
      }
    }
  }

  static Value ParseValue(LineReader& line, const Function& function) {
    if (line.AcceptPrefix("%")) {
      // The verifier reports a local that does not exist.
      const uint32_t local = line.Number();
      return {Value::Form::kLocal, local < function.locals.size() ? function.locals[local].type : Type::kVoid, local};
    }
    if (line.AcceptPrefix("$")) return {Value::Form::kText, Type::kRef, line.Number()};
    if (line.AcceptPrefix("&")) return {Value::Form::kFunction, Type::kVoid, line.Number()};
    if (line.Accept("null")) return Value::Null();
    if (line.Accept("true")) return Value::Bool(true);
    if (line.Accept("false")) return Value::Bool(false);
    if (line.AcceptPrefix("f")) {
      return {Value::Form::kConstant, Type::kFloat, static_cast<int64_t>(line.Number<uint64_t>(16))};
    }
    return Value::Int(line.Number<int64_t>());
  }

  std::unordered_map<std::string_view, Op> ops_;
  Program program_;
};

Result<void> CheckVersion(std::string_view first_line, std::string_view file) {
  LineReader line(first_line);
  const uint32_t version = line.NumberAfter("august-ir ");
  if (line.mistake().empty() && version == kFormatVersion) return {};

  const std::string cause = line.mistake().empty()
                                ? fmt::format("its format is {}, and this toolchain's is {}", version, kFormatVersion)
                                : "it does not begin with `august-ir` and a format version";
  return Error("IR", "cannot read this file as a serialised program")
      .At(std::string(file))
      .Cause(cause)
      .Help("write it again with `august-pkg build --emit ir`");
}

}  // namespace

Result<Program> Parse(std::string_view text, std::string_view file) {
  const std::vector<std::string_view> lines = SplitLines(WithoutByteOrderMark(text));
  AUG_TRY(CheckVersion(lines.empty() ? "" : lines[0], file));

  Parser parser;
  for (size_t index = 1; index < lines.size(); ++index) {
    LineReader line(lines[index]);
    if (!line.AtEnd()) parser.ParseLine(line);
    if (!line.mistake().empty()) return Error("IR", line.mistake()).At(fmt::format("{}:{}", file, index + 1));
  }

  if (Result<void> verdict = Verify(parser.program()); !verdict) return verdict.TakeError().At(std::string(file));
  return std::move(parser.program());
}

}  // namespace august::ir
