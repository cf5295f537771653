// The back ends index tables with the numbers in a program, and trust its types. A program may come from a file, so
// each is checked here first: `%0 = Call #7 %1` needs a function 7, with one parameter of local 1's type.
//
// Root cells are only checked to exist. Whether each live reference is in one is what AUG_GC_STRESS tests.

#include "compiler/ir/verifier.h"

#include <fmt/core.h>

#include <algorithm>

#include "compiler/ir/text.h"

namespace august::ir {
namespace {

/// Bounds on numbers that size a frame or a table but index nothing.
constexpr uint32_t kMaxScratchBytes = 4096;
constexpr uint32_t kMaxCount = 1 << 20;

/// What is wrong, or null.
using Fault = const char*;

bool HasSignature(const Function& function, const std::vector<Type>& parameters, Type result) {
  return function.result == result && function.parameter_count == parameters.size() &&
         std::equal(parameters.begin(), parameters.end(), function.locals.begin(),
                    [](Type type, const Local& local) { return type == local.type; });
}

bool IsFunctionOf(const Program& program, FunctionId id, const std::vector<Type>& parameters, Type result) {
  return Index(id) < program.functions.size() && HasSignature(program.functions[Index(id)], parameters, result);
}

bool IsValid(const Program& program, const Location& location) {
  return location.line == 0 || location.file < program.files.size();
}

bool IsSymbol(std::string_view name) {
  const auto is_digit = [](char letter) { return letter >= '0' && letter <= '9'; };
  return !name.empty() && !is_digit(name.front()) && std::all_of(name.begin(), name.end(), [&](char letter) {
    return is_digit(letter) || letter == '_' || (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z');
  });
}

class InstructionChecker {
 public:
  InstructionChecker(const Program& program, const Function& function, const Instruction& instruction)
      : program_(program), function_(function), instruction_(instruction), operands_(instruction.operands) {}

  Fault Check() const {
    if (!IsValid(program_, instruction_.location)) return "its file does not exist";
    if (instruction_.scope >= function_.scope_parents.size()) return "its scope does not exist";

    for (const Value& operand : operands_) {
      if (!Exists(operand)) return "an operand does not exist";
    }
    const Value& result = instruction_.result;
    if (result != Value{} && !(result.IsLocal() && Exists(result))) return "its result is not a local";

    if (const Fault fault = CheckEdges()) return fault;
    if (instruction_.target >= TargetLimit() && TargetLimit() != kNone) return "its target does not exist";
    return HasRightTypes() ? nullptr : "its operands or result have the wrong types";
  }

 private:
  bool Exists(const Value& value) const {
    const auto index = static_cast<uint64_t>(value.bits);
    switch (value.form) {
      case Value::Form::kLocal:
        return index < function_.locals.size() && function_.locals[index].type == value.type;
      case Value::Form::kConstant:
        return value.type != Type::kVoid && (value.type != Type::kRef || index == 0);
      case Value::Form::kText:
        return index < program_.texts.size();
      case Value::Form::kFunction:
        return index < program_.functions.size() && HasSignature(program_.functions[index], {Type::kRef}, Type::kRef);
      case Value::Form::kNothing:
        break;
    }
    return false;
  }

  Fault CheckEdges() const {
    const Op op = instruction_.op;
    if (instruction_.may_fail && op != Op::kCall && op != Op::kCallMethod && !Describe(op).fails) {
      return "it is marked as failing, but cannot fail";
    }
    if (op == Op::kBranch ? instruction_.otherwise == kNoBlock
                          : instruction_.otherwise != kNoBlock && !instruction_.may_fail) {
      return "it has the wrong number of successors";
    }

    Fault fault = nullptr;
    ForEachSuccessor(instruction_, [&](uint32_t next) {
      if (next >= function_.blocks.size()) {
        fault = "it leads to a block that does not exist";
      } else if ((function_.blocks[next].instructions.front().op == Op::kCatch) != instruction_.may_fail) {
        fault = "failures, and only failures, must lead to a block that begins with Catch";
      }
    });
    return fault;
  }

  size_t TargetLimit() const {
    switch (instruction_.op) {
      case Op::kNew:
      case Op::kIsInstance:
        return program_.classes.size();
      case Op::kGetField:
      case Op::kSetField:
        return kMaxCount;
      case Op::kCall:
        return program_.functions.size();
      case Op::kCallMethod:
        return program_.slots.size();
      case Op::kCallC:
        return program_.externs.size();
      case Op::kScratch:
      case Op::kRawScratch:
        return kMaxScratchBytes + 1;
      case Op::kSetRoot:
        return function_.root_count;
      default:
        return kNone;
    }
  }

  bool Is(const std::vector<Type>& parameters, Type result) const {
    return instruction_.result.type == result &&
           std::equal(operands_.begin(), operands_.end(), parameters.begin(), parameters.end(),
                      [](const Value& operand, Type type) { return operand.type == type && type != Type::kVoid; });
  }

  bool HasRightTypes() const {
    const Type last = operands_.empty() ? Type::kVoid : operands_.back().type;
    const Type result = instruction_.result.type;
    const bool is_number = last == Type::kInt || last == Type::kFloat;
    switch (instruction_.op) {
      case Op::kCopy:
        return Is({last}, last);
      case Op::kAdd:
      case Op::kSubtract:
      case Op::kMultiply:
        return is_number && Is({last, last}, last);
      case Op::kNegate:
        return is_number && Is({last}, last);
      case Op::kEqual:
      case Op::kNotEqual:
        return Is({last, last}, Type::kBool);
      case Op::kLess:
      case Op::kLessEqual:
      case Op::kGreater:
      case Op::kGreaterEqual:
        return is_number && Is({last, last}, Type::kBool);
      case Op::kNot:
        return Is({Type::kBool}, Type::kBool);
      case Op::kIntToFloat:
        return Is({Type::kInt}, Type::kFloat);
      case Op::kNew:
        return Is({}, Type::kRef);
      case Op::kIsInstance:
        return Is({Type::kRef}, Type::kBool);
      case Op::kGetField:
        return result != Type::kVoid && Is({Type::kRef}, result);
      case Op::kSetField:
        return Is({Type::kRef, last}, Type::kVoid);
      case Op::kCall:
        return FitsFunction(program_.functions[instruction_.target]);
      case Op::kCallMethod:
        return Is(program_.slots[instruction_.target].parameters, program_.slots[instruction_.target].result);
      case Op::kCallC:
        return FitsExtern(program_.externs[instruction_.target]);
      case Op::kScratch:
      case Op::kRawScratch:
        return Is({}, Type::kInt);
      case Op::kSetRoot:
        return Is({Type::kRef}, Type::kVoid);
      case Op::kBranch:
        return Is({Type::kBool}, Type::kVoid);
      case Op::kReturn:
        return function_.result == Type::kVoid ? Is({}, Type::kVoid) : Is({function_.result}, Type::kVoid);
      case Op::kJump:
      case Op::kUnreachable:
        return Is({}, Type::kVoid);
      default:
        return FitsOperation(Describe(instruction_.op));
    }
  }

  bool FitsFunction(const Function& callee) const {
    std::vector<Type> parameters;
    for (uint32_t index = 0; index < callee.parameter_count; ++index) parameters.push_back(callee.locals[index].type);
    return Is(parameters, callee.result);
  }

  bool FitsExtern(const Extern& callee) const {
    const auto fits = [](const Value& operand, CType type) {
      return operand.type == TypeOf(type) || (operand.type == Type::kBool && type == CType::kByte);
    };
    return instruction_.result.type == TypeOf(callee.result) &&
           std::equal(operands_.begin(), operands_.end(), callee.parameters.begin(), callee.parameters.end(), fits);
  }

  bool FitsOperation(const OpInfo& info) const {
    const auto fits = [](const Value& value, OperandType type) {
      if (type == OperandType::kCode) return value.form == Value::Form::kFunction;
      return type == OperandType::kWord ? value.type != Type::kVoid : value.type == TypeOf(type);
    };
    return fits(instruction_.result, info.result) &&
           std::equal(operands_.begin(), operands_.end(), info.parameters.begin(), info.parameters.end(), fits);
  }

  const Program& program_;
  const Function& function_;
  const Instruction& instruction_;
  const std::vector<Value>& operands_;
};

/// What other checks rely on.
Fault CheckShape(const Program& program, const Function& function) {
  if (!IsValid(program, function.location)) return "its file does not exist";
  if (function.parameter_count > function.locals.size()) return "it has more parameters than locals";
  if (function.root_count > kMaxCount) return "it has too many root cells";

  for (uint32_t scope = 1; scope < function.scope_parents.size(); ++scope) {
    if (function.scope_parents[scope] >= scope) return "a scope does not follow its parent";
  }
  for (const Local& local : function.locals) {
    if (local.type == Type::kVoid) return "a local is void";
    if (local.scope >= function.scope_parents.size()) return "a local's scope does not exist";
  }

  if (function.blocks.empty()) return "it has no blocks";
  for (const Block& block : function.blocks) {
    if (block.instructions.empty()) return "a block is empty";
    for (const Instruction& instruction : block.instructions) {
      if (IsTerminator(instruction.op) != (&instruction == &block.instructions.back())) {
        return "a block does not end at its one terminator";
      }
      if (instruction.op == Op::kCatch && (&instruction != &block.instructions[0] || &block == &function.blocks[0])) {
        return "Catch is not the first instruction of a handler";
      }
    }
  }
  return nullptr;
}

Fault CheckClass(const Program& program, const Class& type) {
  if (type.kind > Kind::kCapture) return "its kind is built in";

  for (const Field& field : type.fields) {
    if (field.type == Type::kVoid) return "a field is void";
    if (field.owned && field.type != Type::kRef) return "an owned field is not a reference";
  }

  for (const Method& method : type.methods) {
    if (Index(method.slot) >= program.slots.size()) return "a method's slot does not exist";
    const Slot& slot = program.slots[Index(method.slot)];
    if (!IsFunctionOf(program, method.function, slot.parameters, slot.result)) return "a method does not fit its slot";
  }

  if (type.drop != kNoFunction && !IsFunctionOf(program, type.drop, {Type::kRef}, Type::kVoid)) {
    return "its `drop` has the wrong signature";
  }
  if (type.kind != Kind::kResource) return type.release == kNoExtern ? nullptr : "only a resource can be released";
  return Index(type.release) < program.externs.size() && type.fields.empty() ? nullptr : "it is not a plain handle";
}

Error Malformed(std::string_view what, std::string_view name, Fault fault) {
  return Error("IR", fmt::format("the {} `{}` is malformed", what, name)).Cause(fault);
}

Result<void> CheckBody(const Program& program, const Function& function) {
  for (const Block& block : function.blocks) {
    for (const Instruction& instruction : block.instructions) {
      if (const Fault fault = InstructionChecker(program, function, instruction).Check()) {
        return Malformed("function", function.name, fault).Cause(fmt::format("in `{}`", Print(instruction)));
      }
    }
  }
  return {};
}

}  // namespace

Result<void> Verify(const Program& program) {
  for (const Extern& function : program.externs) {
    if (!IsSymbol(function.symbol)) return Malformed("extern", function.symbol, "its name is not a C identifier");
    if (std::count(function.parameters.begin(), function.parameters.end(), CType::kVoid) != 0) {
      return Malformed("extern", function.symbol, "a parameter is void");
    }
  }

  for (const Slot& slot : program.slots) {
    if (slot.parameters.empty() || slot.parameters[0] != Type::kRef) {
      return Malformed("slot", slot.name, "it has no receiver");
    }
    if (slot.position >= program.slots.size()) return Malformed("slot", slot.name, "its position is too high");
  }

  // Shapes come first, since checking a class or an instruction looks into other functions.
  for (const Function& function : program.functions) {
    if (const Fault fault = CheckShape(program, function)) return Malformed("function", function.name, fault);
  }
  for (const Class& type : program.classes) {
    if (const Fault fault = CheckClass(program, type)) return Malformed("class", type.name, fault);
  }
  for (const Function& function : program.functions) AUG_TRY(CheckBody(program, function));

  if (!IsFunctionOf(program, program.entry, {}, Type::kVoid)) {
    return Error("IR", "the program has no entry that takes and returns nothing");
  }
  return {};
}

}  // namespace august::ir
