// The only file that includes LLVM's pass headers, which are slow to compile.

#include "compiler/llvm/optimizer.h"

#include <llvm/Bitcode/BitcodeReader.h>
#include <llvm/IR/Module.h>
#include <llvm/Passes/PassBuilder.h>
#include <llvm/Target/TargetMachine.h>

namespace august::llvm_backend {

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
