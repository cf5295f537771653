// Items are named by a letter and their index: functions `f`, externs `x`, classes `c`, texts `t`, locals `v` and
// blocks `b`. Nothing that a user wrote becomes a C name.

#include "compiler/c/backend.h"

#include <fmt/format.h>

#include <iterator>
#include <optional>
#include <string_view>
#include <vector>

#include "compiler/ir/layout.h"
#include "compiler/ir/variadic.h"
#include "runtime/layout.h"

namespace august::c_backend {
namespace {

using ir::Op;

/// runtime/layout.h and runtime/operations.h, in C.
constexpr std::string_view kPrelude = R"(typedef void Void;
typedef long long Int;
typedef long long Bool;
typedef double Float;
typedef unsigned long long Word;
typedef void *Ref;
typedef void (*Code)(void);
typedef struct Frame { struct Frame *caller; Int count; } Frame;
typedef struct { Frame *frames; Ref error; } Context;
typedef struct {
  unsigned char kind, flags;
  Int size;
  const char *name, *fields, *field_names;
  Code drop, release;
} Class;
typedef union { Word asWord; Int asInt; Bool asBool; Float asFloat; Ref asRef; } Bits;
#define AS(to, from, value) ((Bits){.as##from = (value)}.as##to)
#define FIELD(object, index) ((Bits *)(object))[(index) + 1]
#define METHOD(object, position) ((const Code *)(*(const Class **)(object) + 1))[position]
#define QUOTE(text) #text
#define SYMBOL(prefix, name) __asm__(QUOTE(prefix) name)
extern const Class kAugStaticText;
Ref AugNew(Context *, const void *);
Bool AugIsInstance(Ref, const void *);
)";

// Each is in the order of its enumeration.
constexpr std::string_view kTypes[] = {"Void", "Bool", "Int", "Float", "Ref"};
constexpr std::string_view kOperandTypes[] = {"Void", "Bool", "Int", "Float", "Ref", "Word", "Code"};
constexpr std::string_view kCTypes[] = {"void", "_Bool", "unsigned char", "int", "long long", "double", "void *"};
/// Up to Op::kIntToFloat. `{2}` is the type that the operands are calculated in.
constexpr std::string_view kFormulas[] = {
    "{0}",        "({2}){0} + ({2}){1}", "({2}){0} - ({2}){1}", "({2}){0} * ({2}){1}", "-({2}){0}",  "{0} == {1}",
    "{0} != {1}", "{0} < {1}",           "{0} <= {1}",          "{0} > {1}",           "{0} >= {1}", "!{0}",
    "(Float){0}",
};
static_assert(std::size(kFormulas) == ir::Index(Op::kIntToFloat) + 1);

std::string_view Name(ir::Type type) {
  return kTypes[ir::Index(type)];
}

std::string Quote(std::string_view bytes) {
  std::string quoted = "\"";
  for (const char byte : bytes) {
    const bool is_plain = byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\' && byte != '?';
    quoted += is_plain ? std::string(1, byte) : fmt::format("\\{:03o}", static_cast<unsigned char>(byte));
  }
  return quoted + '"';
}

std::string Spell(const ir::Value& value) {
  switch (value.form) {
    case ir::Value::Form::kLocal:
      return fmt::format("v{}", value.bits);
    case ir::Value::Form::kText:
      return fmt::format("(Ref)&t{}", value.bits);
    case ir::Value::Form::kFunction:
      return fmt::format("(Code)f{}", value.bits);
    default:
      return fmt::format("AS({}, Word, {:#x}u)", Name(value.type), static_cast<uint64_t>(value.bits));
  }
}

std::string CodeOf(char letter, uint32_t index) {
  return index == ir::kNone ? "0" : fmt::format("(Code){}{}", letter, index);
}

class Writer {
 public:
  explicit Writer(const ir::Program& program) : program_(program) {}

  std::string Write() {
    DeclareOperations();
    for (size_t index = 0; index < program_.externs.size(); ++index) DeclareExtern(index);
    for (size_t index = 0; index < program_.functions.size(); ++index) Line("{};", Heading(index));
    for (size_t index = 0; index < program_.texts.size(); ++index) DefineText(index);
    for (size_t index = 0; index < program_.classes.size(); ++index) DefineClass(index);
    for (size_t index = 0; index < program_.functions.size(); ++index) DefineFunction(index);
    Line("void AugMain(Context *context) {{ f{}(context); }}", Index(program_.entry));
    return std::move(out_);
  }

 private:
  template <typename... Arguments>
  void Line(fmt::format_string<Arguments...> format, Arguments&&... arguments) {
    fmt::format_to(std::back_inserter(out_), format, std::forward<Arguments>(arguments)...);
    out_ += '\n';
  }

  void DeclareOperations() {
    for (const ir::OpInfo& info : ir::AllOps().subspan(Index(Op::kUnreachable) + 1)) {
      std::vector<std::string_view> parameters = {"Context *"};
      if (info.fails) parameters.emplace_back("const char *");
      for (const ir::OperandType type : info.parameters) parameters.push_back(kOperandTypes[Index(type)]);
      Line("{} Aug{}({});", kOperandTypes[Index(info.result)], info.name, fmt::join(parameters, ", "));
    }
  }

  void DeclareExtern(size_t index) {
    const ir::Extern& function = program_.externs[index];
    std::vector<std::string_view> parameters;
    for (const ir::CType type : function.parameters) parameters.push_back(kCTypes[Index(type)]);
    if (const std::optional<size_t> named = ir::NamedParameterCount(function)) {
      parameters.resize(*named);
      parameters.emplace_back("...");
    }
    if (parameters.empty()) parameters.emplace_back("void");

    Line("{} x{}({}) SYMBOL(__USER_LABEL_PREFIX__, {});", kCTypes[Index(function.result)], index,
         fmt::join(parameters, ", "), Quote(function.symbol));
  }

  void DefineText(size_t index) {
    const std::string& text = program_.texts[index];
    Line("static const struct {{ const Class *type; Int length; char bytes[{}]; }} t{} = {{&kAugStaticText, {}, {}}};",
         text.size() + 1, index, text.size(), Quote(text));
  }

  void DefineClass(size_t index) {
    const ir::Class& type = program_.classes[index];
    const ir::ClassLayout layout = ir::LayOut(program_, type);
    std::string methods;
    for (const ir::FunctionId method : layout.methods) methods += CodeOf('f', Index(method)) + ", ";
    Line(
        "static const struct {{ Class head; Code methods[{}]; }} c{} = {{{{{}, {}, {}, {}, {}, {}, {}, {}}}, "
        "{{{}0}}}};",
        layout.methods.size() + 1, index, ir::Index(type.kind), layout.flags, layout.size, Quote(type.name),
        Quote(layout.fields), Quote(layout.field_names), CodeOf('f', Index(type.drop)),
        CodeOf('x', Index(type.release)), methods);
  }

  std::string Heading(size_t index) const {
    const ir::Function& function = program_.functions[index];
    std::string heading = fmt::format("static {} f{}(Context *context", Name(function.result), index);
    for (uint32_t local = 0; local < function.parameter_count; ++local) {
      heading += fmt::format(", {} v{}", Name(function.locals[local].type), local);
    }
    return heading + ")";
  }

  void DefineFunction(size_t index) {
    const ir::Function& function = program_.functions[index];
    const bool returns_value = function.result != ir::Type::kVoid;
    Line("\n{} {{  // {}", Heading(index), Quote(function.name));
    for (size_t local = function.parameter_count; local < function.locals.size(); ++local) {
      Line("  {} v{} = 0;", Name(function.locals[local].type), local);
    }
    if (returns_value) Line("  {} result = 0;", Name(function.result));
    if (function.root_count != 0) {
      Line("  struct {{ Frame head; Ref cells[{0}]; }} frame = {{{{context->frames, {0}}}}};", function.root_count);
      Line("  context->frames = &frame.head;");
    }
    for (size_t block = 0; block < function.blocks.size(); ++block) {
      Line("b{}:;", block);
      for (const ir::Instruction& instruction : function.blocks[block].instructions) Write(instruction);
    }
    Line("leave:");
    if (function.root_count != 0) Line("  context->frames = frame.head.caller;");
    Line("  return{};\n}}", returns_value ? " result" : "");
  }

  void Write(const ir::Instruction& instruction) {
    std::vector<std::string> operands;
    for (const ir::Value& operand : instruction.operands) operands.push_back(Spell(operand));
    switch (instruction.op) {
      case Op::kJump:
        return Line("  goto b{};", instruction.target);
      case Op::kBranch:
        return Line("  if ({}) goto b{}; else goto b{};", operands[0], instruction.target,
                    Index(instruction.otherwise));
      case Op::kReturn:
        if (!operands.empty()) Line("  result = {};", operands[0]);
        return Line("  goto leave;");
      case Op::kUnreachable:
        return Line("  __builtin_trap();");
      case Op::kScratch:
      case Op::kRawScratch:
        Line("  Word s{}[{}];", ++scratch_count_, instruction.target / sizeof(runtime::Word) + 1);
        if (instruction.op == Op::kScratch) Line("  __builtin_memset(s{0}, 0, sizeof s{0});", scratch_count_);
        return Line("  {} = (Int)s{};", Spell(instruction.result), scratch_count_);
      default:
        return Evaluate(instruction, Expression(instruction, std::move(operands)));
    }
  }

  void Evaluate(const ir::Instruction& instruction, const std::string& expression) {
    const ir::Value& result = instruction.result;
    const std::string handler =
        instruction.otherwise == ir::kNoBlock ? "leave" : fmt::format("b{}", Index(instruction.otherwise));
    const std::string check = instruction.may_fail ? fmt::format(" if (context->error) goto {};", handler) : "";
    if (!result.IsLocal()) return Line("  {};{}", expression, check);
    if (!instruction.may_fail) return Line("  {} = {};", Spell(result), expression);
    Line("  {{ {} value = {};{} {} = value; }}", Name(result.type), expression, check, Spell(result));
  }

  std::string Expression(const ir::Instruction& instruction, std::vector<std::string> operands) const {
    const uint32_t target = instruction.target;
    switch (instruction.op) {
      case Op::kNew:
        return fmt::format("AugNew(context, &c{})", target);
      case Op::kIsInstance:
        return fmt::format("AugIsInstance({}, &c{})", operands[0], target);
      case Op::kGetField:
        return fmt::format("FIELD({}, {}).as{}", operands[0], target, Name(instruction.result.type));
      case Op::kSetField:
        return fmt::format("FIELD({}, {}).as{} = {}", operands[0], target, Name(instruction.operands[1].type),
                           operands[1]);
      case Op::kCall:
        return Call(fmt::format("f{}", target), operands);
      case Op::kCallMethod:
        return Call(Method(program_.slots[target], operands[0]), operands);
      case Op::kCallC:
        return CallC(target, std::move(operands));
      case Op::kSetRoot:
        return fmt::format("frame.cells[{}] = {}", target, operands[0]);
      default:
        break;
    }
    if (ir::IsRuntimeOp(instruction.op)) return CallRuntime(instruction, std::move(operands));
    // Unsigned arithmetic wraps.
    return fmt::format(fmt::runtime(kFormulas[Index(instruction.op)]), operands.front(), operands.back(),
                       instruction.result.type == ir::Type::kFloat ? "Float" : "Word");
  }

  static std::string Call(std::string_view callee, const std::vector<std::string>& arguments) {
    return fmt::format("{}(context{}{})", callee, arguments.empty() ? "" : ", ", fmt::join(arguments, ", "));
  }

  static std::string Method(const ir::Slot& slot, const std::string& receiver) {
    std::vector<std::string> parameters;
    for (const ir::Type type : slot.parameters) parameters.emplace_back(Name(type));
    return fmt::format("(({} (*)(Context *, {}))METHOD({}, {}))", Name(slot.result), fmt::join(parameters, ", "),
                       receiver, slot.position);
  }

  std::string CallC(uint32_t callee, std::vector<std::string> arguments) const {
    const ir::Extern& function = program_.externs[callee];
    for (size_t index = 0; index < arguments.size(); ++index) {
      arguments[index] = fmt::format("({}){}", kCTypes[Index(function.parameters[index])], arguments[index]);
    }
    return fmt::format("({})x{}({})", Name(ir::TypeOf(function.result)), callee, fmt::join(arguments, ", "));
  }

  std::string CallRuntime(const ir::Instruction& instruction, std::vector<std::string> arguments) const {
    const ir::OpInfo& info = ir::Describe(instruction.op);
    for (size_t index = 0; index < arguments.size(); ++index) {
      if (info.parameters[index] != ir::OperandType::kWord) continue;
      arguments[index] = fmt::format("AS(Word, {}, {})", Name(instruction.operands[index].type), arguments[index]);
    }
    if (info.fails) {
      const std::string site = ir::SiteOf(program_, instruction);
      arguments.insert(arguments.begin(), site.empty() ? "0" : Quote(site));
    }
    std::string call = Call(fmt::format("Aug{}", info.name), arguments);
    if (info.result != ir::OperandType::kWord) return call;
    return fmt::format("AS({}, Word, {})", Name(instruction.result.type), call);
  }

  const ir::Program& program_;
  std::string out_{kPrelude};
  size_t scratch_count_ = 0;
};

}  // namespace

std::string EmitSource(const ir::Program& program) {
  return Writer(program).Write();
}

}  // namespace august::c_backend
