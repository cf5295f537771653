// The IR's locals can be assigned many times, and LLVM's values only once. So a local that is read outside the block
// that set it gets a slot on the stack, which the optimiser turns back into values. An instruction that may fail is
// followed by a test of the context's error:
//
//   n = Call parse, text, else b3        %n = call @aug.parse(%context, %text)
//                                        br (%context.error == null), %next, %b3

#include "compiler/llvm/function.h"

#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/MDBuilder.h>

#include <algorithm>
#include <cstddef>
#include <string>
#include <vector>

#include "compiler/ir/layout.h"
#include "compiler/llvm/debug_info.h"
#include "compiler/llvm/unit.h"
#include "runtime/layout.h"

namespace august::llvm_backend {
namespace {

using ir::Op;
using Arguments = llvm::SmallVector<llvm::Value*>;

constexpr size_t kWordSize = sizeof(runtime::Word);
/// Clang's tag for the pointers that the runtime's inlined code accesses too.
constexpr const char* kSharedPointer = "any pointer";
constexpr const char* kRootCell = "root cell";
constexpr const char* kFrameLink = "frame link";

/// Which locals need memory. The others are read only after being set in the same block, so they are plain LLVM values,
/// which spares a debug build most of its loads and stores.
std::vector<bool> FindVariables(const ir::Function& function, bool keep_named) {
  std::vector<bool> is_variable(function.locals.size());
  for (uint32_t index = 0; index < function.locals.size(); ++index) {
    is_variable[index] = keep_named && !function.locals[index].name.empty();
  }

  std::vector<const ir::Block*> set_in(function.locals.size());
  for (const ir::Block& block : function.blocks) {
    for (const ir::Instruction& instruction : block.instructions) {
      for (const ir::Value& operand : instruction.operands) {
        if (operand.IsLocal() && set_in[operand.bits] != &block) is_variable[operand.bits] = true;
      }
      if (instruction.result.IsLocal()) set_in[instruction.result.bits] = &block;
    }
  }
  return is_variable;
}

/// The locals that are dropped, if a function has many. Every failure leads to one handler that reads them all, and as
/// SSA values each would need a phi with an entry for each failure: the square of the body's length. They stay in
/// memory.
std::vector<bool> FindPinnedLocals(const ir::Function& function) {
  constexpr int kFewOwned = 24;

  std::vector<bool> is_dropped(function.locals.size());
  for (const ir::Block& block : function.blocks) {
    for (const ir::Instruction& instruction : block.instructions) {
      if (instruction.op == Op::kDrop && instruction.operands[0].IsLocal())
        is_dropped[instruction.operands[0].bits] = true;
    }
  }
  return std::ranges::count(is_dropped, true) > kFewOwned ? is_dropped : std::vector<bool>(function.locals.size());
}

llvm::CmpInst::Predicate PredicateOf(Op op, bool is_float) {
  using llvm::CmpInst;
  switch (op) {
    case Op::kEqual:
      return is_float ? CmpInst::FCMP_OEQ : CmpInst::ICMP_EQ;
    case Op::kNotEqual:
      return is_float ? CmpInst::FCMP_UNE : CmpInst::ICMP_NE;
    case Op::kLess:
      return is_float ? CmpInst::FCMP_OLT : CmpInst::ICMP_SLT;
    case Op::kLessEqual:
      return is_float ? CmpInst::FCMP_OLE : CmpInst::ICMP_SLE;
    case Op::kGreater:
      return is_float ? CmpInst::FCMP_OGT : CmpInst::ICMP_SGT;
    default:
      return is_float ? CmpInst::FCMP_OGE : CmpInst::ICMP_SGE;
  }
}

class FunctionWriter {
 public:
  FunctionWriter(Unit& unit, ir::FunctionId id)
      : unit_(unit),
        function_(unit.program().functions[Index(id)]),
        definition_(unit.FunctionOf(id)),
        context_(definition_->getArg(0)),
        debug_info_(unit.debug_info()),
        builder_(unit.context()),
        locals_(function_.locals.size()) {}

  void Write() {
    if (debug_info_ != nullptr) debug_info_->BeginFunction(function_, definition_);
    builder_.SetInsertPoint(llvm::BasicBlock::Create(unit_.context(), "", definition_));
    for (size_t index = 0; index < function_.blocks.size(); ++index) {
      blocks_.push_back(llvm::BasicBlock::Create(unit_.context(), "", definition_));
    }

    DeclareLocals();
    PushFrame();
    builder_.CreateBr(blocks_[0]);

    for (size_t index = 0; index < function_.blocks.size(); ++index) {
      builder_.SetInsertPoint(blocks_[index]);
      for (const ir::Instruction& instruction : function_.blocks[index].instructions) Write(instruction);
    }

    if (failure_exit_ == nullptr) return;
    builder_.SetInsertPoint(failure_exit_);
    Locate({}, 0);
    llvm::Type* result = definition_->getReturnType();
    Return(result->isVoidTy() ? nullptr : llvm::Constant::getNullValue(result));
  }

 private:
  struct Local {
    /// A variable has an address, and a temporary its latest value.
    llvm::Value* address = nullptr;
    llvm::Value* value = nullptr;
    /// Where a debugger finds the bytes of a string variable.
    llvm::Value* shown_text = nullptr;
    /// Its accesses are volatile: see FindPinnedLocals.
    bool is_pinned = false;
  };

  void Locate(ir::Location location, uint32_t scope) {
    if (debug_info_ != nullptr) builder_.SetCurrentDebugLocation(debug_info_->Locate(location, scope));
  }

  llvm::AllocaInst* Allocate(llvm::Type* type) {
    llvm::BasicBlock& entry = definition_->getEntryBlock();
    llvm::IRBuilder<> at_entry(&entry, entry.begin());
    at_entry.SetCurrentDebugLocation({});
    return at_entry.CreateAlloca(type);
  }

  llvm::AllocaInst* AllocateWords(size_t count) { return Allocate(llvm::ArrayType::get(unit_.word(), count)); }

  llvm::Value* At(llvm::Value* base, size_t offset) {
    return offset == 0 ? base : builder_.CreateConstInBoundsGEP1_64(builder_.getInt8Ty(), base, offset);
  }

  template <typename Access>
  Access* Tagged(Access* access, const std::string& tag) {
    if (unit_.options().optimize) access->setMetadata(llvm::LLVMContext::MD_tbaa, unit_.AccessTag(tag));
    return access;
  }

  llvm::LoadInst* LoadPointer(llvm::Value* base, size_t offset, const std::string& tag) {
    return Tagged(builder_.CreateLoad(unit_.pointer(), At(base, offset)), tag);
  }

  void Store(llvm::Value* value, llvm::Value* base, size_t offset, const std::string& tag) {
    Tagged(builder_.CreateStore(value, At(base, offset)), tag);
  }

  void DeclareLocals() {
    const bool shows_variables = debug_info_ != nullptr && !unit_.options().optimize;
    const std::vector<bool> is_variable = FindVariables(function_, shows_variables);
    const std::vector<bool> is_pinned = FindPinnedLocals(function_);

    for (uint32_t index = 0; index < locals_.size(); ++index) {
      if (!is_variable[index]) continue;
      const ir::Local& declared = function_.locals[index];
      llvm::Type* type = unit_.TypeOf(declared.type);
      Local& local = locals_[index];
      local.address = Allocate(type);
      local.is_pinned = is_pinned[index];

      if (shows_variables && !declared.name.empty()) {
        if (declared.is_text) local.shown_text = Allocate(type);
        debug_info_->DeclareLocal(index, declared.is_text ? local.shown_text : local.address,
                                  builder_.GetInsertBlock());
      }
      if (index < function_.parameter_count) {
        Assign(index, definition_->getArg(index + 1));
      } else {
        Assign(index, llvm::Constant::getNullValue(type));
      }
    }
  }

  void Assign(size_t index, llvm::Value* value) {
    Local& local = locals_[index];
    local.value = value;
    if (local.address != nullptr) builder_.CreateStore(value, local.address, local.is_pinned);
    if (local.shown_text == nullptr) return;

    const bool is_null = llvm::isa<llvm::ConstantPointerNull>(value);
    builder_.CreateStore(is_null ? value : builder_.CreateCall(unit_.ShownText(), {value}), local.shown_text);
  }

  llvm::Value* Read(const ir::Value& value) {
    if (value.form == ir::Value::Form::kText) return unit_.TextOf(value.bits);
    if (value.form == ir::Value::Form::kFunction) return unit_.FunctionOf(static_cast<ir::FunctionId>(value.bits));
    llvm::Type* type = unit_.TypeOf(value.type);
    if (!value.IsLocal()) return builder_.CreateBitOrPointerCast(builder_.getInt64(value.bits), type);
    const Local& local = locals_[value.bits];
    return local.address != nullptr ? builder_.CreateLoad(type, local.address, local.is_pinned) : local.value;
  }

  /// Links the root cells into the context's chain, for the collector.
  void PushFrame() {
    if (function_.root_count == 0) return;
    frame_ = AllocateWords(sizeof(runtime::Frame) / kWordSize + function_.root_count);

    constexpr uint32_t kFewCells = 8;
    if (function_.root_count > kFewCells) {
      Zero(At(frame_, sizeof(runtime::Frame)), function_.root_count * kWordSize);
    } else {
      for (uint32_t cell = 0; cell < function_.root_count; ++cell) SetRoot(cell, Read(ir::Value::Null()));
    }

    Store(LoadPointer(context_, offsetof(runtime::ContextHead, frames), kFrameLink), frame_,
          offsetof(runtime::Frame, caller), kFrameLink);
    Store(builder_.getInt64(function_.root_count), frame_, offsetof(runtime::Frame, count), kRootCell);
    Store(frame_, context_, offsetof(runtime::ContextHead, frames), kFrameLink);
  }

  void SetRoot(uint32_t cell, llvm::Value* value) {
    Store(value, frame_, sizeof(runtime::Frame) + cell * kWordSize, kRootCell);
  }

  void Zero(llvm::Value* address, size_t size) {
    builder_.CreateMemSet(address, builder_.getInt8(0), size, llvm::Align(kWordSize));
  }

  void Return(llvm::Value* value) {
    if (frame_ != nullptr) {
      Store(LoadPointer(frame_, offsetof(runtime::Frame, caller), kFrameLink), context_,
            offsetof(runtime::ContextHead, frames), kFrameLink);
    }
    builder_.CreateRet(value);
  }

  llvm::Value* HasNoError() {
    return builder_.CreateIsNull(LoadPointer(context_, offsetof(runtime::ContextHead, error), kSharedPointer));
  }

  llvm::BasicBlock* HandlerOf(const ir::Instruction& instruction) {
    if (instruction.otherwise != ir::kNoBlock) return blocks_[Index(instruction.otherwise)];
    if (failure_exit_ == nullptr) failure_exit_ = llvm::BasicBlock::Create(unit_.context(), "", definition_);
    return failure_exit_;
  }

  void CheckForError(const ir::Instruction& instruction) {
    llvm::BasicBlock* handler = HandlerOf(instruction);
    auto* next = llvm::BasicBlock::Create(unit_.context(), "", definition_, builder_.GetInsertBlock()->getNextNode());
    builder_.CreateCondBr(HasNoError(), next, handler, llvm::MDBuilder(unit_.context()).createLikelyBranchWeights());
    builder_.SetInsertPoint(next);
  }

  void Write(const ir::Instruction& instruction) {
    Locate(instruction.location, instruction.scope);
    Arguments operands;
    for (const ir::Value& operand : instruction.operands) operands.push_back(Read(operand));
    if (ir::IsTerminator(instruction.op)) return Terminate(instruction, operands);

    llvm::Value* result = Compute(instruction, operands);
    if (instruction.may_fail) CheckForError(instruction);
    if (instruction.result.IsLocal()) Assign(instruction.result.bits, result);
  }

  void Terminate(const ir::Instruction& instruction, const Arguments& operands) {
    if (instruction.op == Op::kJump) {
      builder_.CreateBr(blocks_[instruction.target]);
    } else if (instruction.op == Op::kBranch) {
      builder_.CreateCondBr(IsTrue(operands[0]), blocks_[instruction.target], blocks_[Index(instruction.otherwise)]);
    } else if (instruction.op == Op::kReturn) {
      Return(operands.empty() ? nullptr : operands[0]);
    } else {
      builder_.CreateUnreachable();
    }
  }

  /// A comparison that has just been widened to a word is used as it was.
  llvm::Value* IsTrue(llvm::Value* word) {
    auto* widened = llvm::dyn_cast<llvm::ZExtInst>(word);
    if (widened != nullptr && widened->getSrcTy()->isIntegerTy(1)) return widened->getOperand(0);
    return builder_.CreateIsNotNull(word);
  }

  llvm::Value* Calculate(Op op, const Arguments& operands) {
    llvm::Value* left = operands.front();
    llvm::Value* right = operands.back();
    const bool is_float = left->getType()->isDoubleTy();
    switch (op) {
      case Op::kCopy:
        return left;
      case Op::kAdd:
        return is_float ? builder_.CreateFAdd(left, right) : builder_.CreateAdd(left, right);
      case Op::kSubtract:
        return is_float ? builder_.CreateFSub(left, right) : builder_.CreateSub(left, right);
      case Op::kMultiply:
        return is_float ? builder_.CreateFMul(left, right) : builder_.CreateMul(left, right);
      case Op::kNegate:
        return is_float ? builder_.CreateFNeg(left) : builder_.CreateNeg(left);
      case Op::kNot:
        return builder_.CreateZExt(builder_.CreateNot(IsTrue(left)), unit_.word());
      case Op::kIntToFloat:
        return builder_.CreateSIToFP(left, builder_.getDoubleTy());
      default:
        return builder_.CreateZExt(builder_.CreateCmp(PredicateOf(op, is_float), left, right), unit_.word());
    }
  }

  llvm::Value* Compute(const ir::Instruction& instruction, Arguments& operands) {
    const uint32_t target = instruction.target;
    const size_t field_offset = sizeof(runtime::Object) + target * kWordSize;
    switch (instruction.op) {
      case Op::kNew:
        return builder_.CreateCall(unit_.Operation(Op::kNew), {context_, unit_.ClassOf(ir::ClassId{target})});
      case Op::kIsInstance:
        return builder_.CreateCall(unit_.Operation(Op::kIsInstance), {operands[0], unit_.ClassOf(ir::ClassId{target})});
      case Op::kGetField:
        return Tagged(builder_.CreateLoad(unit_.TypeOf(instruction.result.type), At(operands[0], field_offset)),
                      FieldTag(target));
      case Op::kSetField:
        Store(operands[1], operands[0], field_offset, FieldTag(target));
        return nullptr;
      case Op::kCall:
        return CallWithContext(unit_.FunctionOf(ir::FunctionId{target}), operands);
      case Op::kCallMethod:
        return CallWithContext(FindMethod(unit_.program().slots[target], operands[0]), operands);
      case Op::kCallC:
        return CallC(instruction, operands);
      case Op::kScratch:
      case Op::kRawScratch: {
        llvm::Value* scratch = AllocateWords(llvm::divideCeil(target, kWordSize));
        if (instruction.op == Op::kScratch) Zero(scratch, target);
        return builder_.CreatePtrToInt(scratch, unit_.word());
      }
      case Op::kSetRoot:
        SetRoot(target, operands[0]);
        return nullptr;
      default:
        return ir::IsRuntimeOp(instruction.op) ? CallRuntime(instruction, operands)
                                               : Calculate(instruction.op, operands);
    }
  }

  static std::string FieldTag(uint32_t field) { return "field " + std::to_string(field); }

  llvm::Value* CallWithContext(llvm::FunctionCallee callee, Arguments& arguments) {
    arguments.insert(arguments.begin(), context_);
    llvm::CallInst* call = builder_.CreateCall(callee, arguments);
    call->setDoesNotThrow();
    return call;
  }

  llvm::FunctionCallee FindMethod(const ir::Slot& slot, llvm::Value* receiver) {
    llvm::Value* type = LoadPointer(receiver, offsetof(runtime::Object, type), kSharedPointer);
    return {unit_.Signature(slot.parameters, slot.result),
            LoadPointer(type, sizeof(runtime::Class) + slot.position * kWordSize, "method")};
  }

  llvm::Value* CallRuntime(const ir::Instruction& instruction, Arguments& arguments) {
    llvm::Function* callee = unit_.Operation(instruction.op);
    if (ir::Describe(instruction.op).fails) {
      const std::string site = debug_info_ != nullptr ? ir::SiteOf(unit_.program(), instruction) : "";
      arguments.insert(arguments.begin(), site.empty() ? Read(ir::Value::Null()) : unit_.CString(site));
    }
    for (unsigned index = 0; index < arguments.size(); ++index) {
      arguments[index] = builder_.CreateBitOrPointerCast(arguments[index], callee->getArg(index + 1)->getType());
    }

    // Once the operation is inlined, this lets the optimiser remove the check that follows its usual path.
    if (instruction.may_fail && !callee->isDeclaration()) builder_.CreateAssumption(HasNoError());
    llvm::Value* result = CallWithContext(callee, arguments);
    return builder_.CreateBitOrPointerCast(result, unit_.TypeOf(instruction.result.type));
  }

  llvm::Value* CallC(const ir::Instruction& instruction, Arguments& arguments) {
    const ir::Extern& declared = unit_.program().externs[instruction.target];
    for (size_t index = 0; index < arguments.size(); ++index) {
      llvm::Type* type = unit_.TypeOf(declared.parameters[index]);
      llvm::Value*& argument = arguments[index];
      argument = type->isPointerTy() ? builder_.CreateIntToPtr(argument, type) : builder_.CreateTrunc(argument, type);
    }

    // C promotes an unnamed argument that is narrower than `int`.
    llvm::FunctionCallee callee = unit_.ExternOf(ir::ExternId{instruction.target});
    for (size_t index = callee.getFunctionType()->getNumParams(); index < arguments.size(); ++index) {
      if (declared.parameters[index] != ir::CType::kBool) continue;
      arguments[index] = builder_.CreateZExt(arguments[index], builder_.getInt32Ty());
    }

    llvm::CallInst* call = builder_.CreateCall(callee, arguments);
    call->setDoesNotThrow();
    for (unsigned index = 0; index < arguments.size(); ++index) {
      const ir::CType type = declared.parameters[index];
      if (type == ir::CType::kBool || type == ir::CType::kByte) call->addParamAttr(index, llvm::Attribute::ZExt);
    }

    // A callback's error is not left pending, so a caller that inlines this need not look for one after a success.
    if (unit_.options().optimize) builder_.CreateAssumption(HasNoError());

    if (declared.result == ir::CType::kPointer) return builder_.CreatePtrToInt(call, unit_.word());
    if (!call->getType()->isIntegerTy()) return call;
    return builder_.CreateIntCast(call, unit_.word(), declared.result == ir::CType::kInt32);
  }

  Unit& unit_;
  const ir::Function& function_;
  llvm::Function* definition_;
  llvm::Value* context_;
  DebugInfo* debug_info_;
  llvm::IRBuilder<> builder_;
  std::vector<Local> locals_;
  std::vector<llvm::BasicBlock*> blocks_;
  llvm::Value* frame_ = nullptr;
  /// Returns to the caller with an error pending.
  llvm::BasicBlock* failure_exit_ = nullptr;
};

}  // namespace

void DefineFunction(Unit& unit, ir::FunctionId id) {
  FunctionWriter(unit, id).Write();
}

}  // namespace august::llvm_backend
