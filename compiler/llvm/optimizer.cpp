// The only file that includes LLVM's pass headers, which are slow to compile.

#include "compiler/llvm/optimizer.h"

#include <llvm/Analysis/LoopInfo.h>
#include <llvm/Bitcode/BitcodeReader.h>
#include <llvm/IR/Dominators.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Module.h>
#include <llvm/Passes/PassBuilder.h>
#include <llvm/Target/TargetMachine.h>

#include <algorithm>
#include <map>
#include <utility>
#include <vector>

namespace august::llvm_backend {
namespace {

/// How many instructions may be inlined into one loop, or into the part of a function that is in none. It is room for
/// some dozens of allocations and table lookups.
constexpr unsigned kInliningBudget = 5000;
/// Such a callee is no larger than the call.
constexpr unsigned kTinyCallee = 6;

/// A function's instructions, with those of the runtime's operations that it will always inline.
unsigned SizeOf(const llvm::Function& function, llvm::DenseMap<const llvm::Function*, unsigned>& known) {
  if (const auto entry = known.find(&function); entry != known.end()) return entry->second;

  unsigned size = known[&function] = function.getInstructionCount();
  for (const llvm::Instruction& instruction : llvm::instructions(function)) {
    const auto* call = llvm::dyn_cast<llvm::CallInst>(&instruction);
    const llvm::Function* callee = call != nullptr ? call->getCalledFunction() : nullptr;
    if (callee != nullptr && callee->hasFnAttribute(llvm::Attribute::AlwaysInline)) size += SizeOf(*callee, known);
  }
  return known[&function] = size;
}

/// LLVM's time grows with the square of a body's length. A literal map of 1,000 entries is 1,000 calls that each run
/// once, and inlining a hash table into every one of them takes seconds and gains nothing. So each loop, and the rest
/// of each function, inlines its smallest callees until its budget is spent.
void LimitInlining(llvm::Module& module) {
  llvm::DenseMap<const llvm::Function*, unsigned> sizes;
  for (const llvm::Function& function : module) SizeOf(function, sizes);

  for (llvm::Function& function : module) {
    if (function.isDeclaration()) continue;
    const llvm::DominatorTree dominators(function);
    const llvm::LoopInfo loops(dominators);

    std::vector<std::pair<unsigned, llvm::CallInst*>> calls;
    for (llvm::Instruction& instruction : llvm::instructions(function)) {
      auto* call = llvm::dyn_cast<llvm::CallInst>(&instruction);
      const unsigned size = call != nullptr ? sizes.lookup(call->getCalledFunction()) : 0;
      if (size > kTinyCallee) calls.emplace_back(size, call);
    }
    std::ranges::stable_sort(calls, {}, &std::pair<unsigned, llvm::CallInst*>::first);

    std::map<const llvm::Loop*, size_t> spent;
    for (const auto& [size, call] : calls) {
      size_t& total = spent[loops.getLoopFor(call->getParent())];
      total += size;
      if (total > kInliningBudget) call->setIsNoInline();
    }
  }
}

}  // namespace

/// Defined in hot_bitcode.s.
struct Bitcode {
  const char* data;
  size_t size;
};
extern "C" const Bitcode kHotBitcodeLinuxX64, kHotBitcodeLinuxArm64, kHotBitcodeMacArm64;

Result<std::unique_ptr<llvm::Module>> LoadHotOperations(llvm::LLVMContext& context,
                                                        const llvm::TargetMachine& machine) {
  const llvm::Triple& triple = machine.getTargetTriple();
  const Bitcode& on_linux = triple.isX86() ? kHotBitcodeLinuxX64 : kHotBitcodeLinuxArm64;
  const Bitcode& bitcode = triple.isOSDarwin() ? kHotBitcodeMacArm64 : on_linux;
  auto module = llvm::parseBitcodeFile({{bitcode.data, bitcode.size}, "hot.cpp"}, context);
  if (!module) return Error("LLVM", "cannot read the runtime's bitcode").Cause(llvm::toString(module.takeError()));

  for (llvm::Function& function : **module) {
    // A function is inlined only into one that is compiled for the same processor.
    for (const char* name : {"target-cpu", "target-features", "tune-cpu"}) function.removeFnAttr(name);
    if (function.isDeclaration()) continue;
    function.setComdat(nullptr);
    function.setLinkage(llvm::GlobalValue::InternalLinkage);
    if (!function.hasFnAttribute(llvm::Attribute::NoInline)) function.addFnAttr(llvm::Attribute::AlwaysInline);
  }
  for (llvm::GlobalVariable& constant : (*module)->globals()) constant.setDSOLocal(true);
  return std::move(*module);
}

void Optimize(llvm::Module& module, llvm::TargetMachine& machine) {
  LimitInlining(module);

  llvm::PipelineTuningOptions tuning;
  tuning.SLPVectorization = true;
  llvm::PassBuilder builder(&machine, tuning);

  llvm::LoopAnalysisManager loops;
  llvm::FunctionAnalysisManager functions;
  llvm::CGSCCAnalysisManager call_graph;
  llvm::ModuleAnalysisManager modules;
  builder.registerModuleAnalyses(modules);
  builder.registerCGSCCAnalyses(call_graph);
  builder.registerFunctionAnalyses(functions);
  builder.registerLoopAnalyses(loops);
  builder.crossRegisterProxies(loops, functions, call_graph, modules);

  builder.buildPerModuleDefaultPipeline(llvm::OptimizationLevel::O2).run(module, modules);
}

}  // namespace august::llvm_backend
