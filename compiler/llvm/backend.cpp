#include "compiler/llvm/backend.h"

#include <llvm/IR/LegacyPassManager.h>
#include <llvm/IR/Verifier.h>
#include <llvm/MC/TargetRegistry.h>
#include <llvm/Support/TargetSelect.h>
#include <llvm/Target/TargetMachine.h>

#include "compiler/llvm/function.h"
#include "compiler/llvm/optimizer.h"
#include "compiler/llvm/unit.h"

namespace august::llvm_backend {
namespace {

Result<std::unique_ptr<llvm::TargetMachine>> NewMachine(const Options& options) {
  LLVMInitializeX86TargetInfo();
  LLVMInitializeX86Target();
  LLVMInitializeX86TargetMC();
  LLVMInitializeX86AsmPrinter();
  LLVMInitializeAArch64TargetInfo();
  LLVMInitializeAArch64Target();
  LLVMInitializeAArch64TargetMC();
  LLVMInitializeAArch64AsmPrinter();

  const bool is_macos = llvm::Triple(options.triple).isOSDarwin();
  const std::string triple = is_macos ? "arm64-apple-macosx14.0.0" : options.triple;
  std::string fault;
  const llvm::Target* target = llvm::TargetRegistry::lookupTarget(triple, fault);
  if (target == nullptr) return Error("LLVM", "cannot generate code for `" + options.triple + "`").Cause(fault);

  const char* linux_processor = llvm::Triple(triple).isX86() ? "x86-64" : "generic";
  llvm::TargetOptions settings;
  // A fused multiply-add rounds differently, and programs must print the same on every target.
  settings.AllowFPOpFusion = llvm::FPOpFusion::Strict;
  std::unique_ptr<llvm::TargetMachine> machine(target->createTargetMachine(
      triple, is_macos ? "apple-m1" : linux_processor, "", settings, llvm::Reloc::PIC_, std::nullopt,
      options.optimize ? llvm::CodeGenOptLevel::Default : llvm::CodeGenOptLevel::None));
  machine->setGlobalISel(false);
  machine->setFastISel(!options.optimize);
  return machine;
}

Result<std::unique_ptr<llvm::Module>> Translate(const ir::Program& program, const Options& options,
                                                llvm::LLVMContext& context, llvm::TargetMachine& machine) {
  auto module = options.optimize ? AUG_TRY(LoadHotOperations(context, machine))
                                 : std::make_unique<llvm::Module>("august", context);
  module->setModuleIdentifier("august");
  module->setSourceFileName("august");
  module->setTargetTriple(machine.getTargetTriple().str());
  module->setDataLayout(machine.createDataLayout());

  Unit unit(program, options, *module);
  for (uint32_t index = 0; index < program.functions.size(); ++index) DefineFunction(unit, ir::FunctionId{index});
  unit.Finish();

  std::string faults;
  llvm::raw_string_ostream stream(faults);
  if (llvm::verifyModule(*module, &stream)) {
    return Error("LLVM", "the compiler made invalid LLVM IR").Cause(faults).Help("report this as a bug in august-pkg");
  }
  if (options.optimize) Optimize(*module, machine);
  return module;
}

}  // namespace

Result<std::string> EmitObject(const ir::Program& program, const Options& options) {
  llvm::LLVMContext context;
  context.setDiscardValueNames(true);
  const auto machine = AUG_TRY(NewMachine(options));
  const auto module = AUG_TRY(Translate(program, options, context, *machine));

  llvm::SmallString<0> object;
  llvm::raw_svector_ostream stream(object);
  llvm::legacy::PassManager passes;
  if (machine->addPassesToEmitFile(passes, stream, nullptr, llvm::CodeGenFileType::ObjectFile)) {
    return Error("LLVM", "cannot write an object file for `" + options.triple + "`");
  }
  passes.run(*module);
  return std::string(object);
}

Result<std::string> EmitText(const ir::Program& program, const Options& options) {
  llvm::LLVMContext context;
  const auto machine = AUG_TRY(NewMachine(options));
  const auto module = AUG_TRY(Translate(program, options, context, *machine));

  std::string text;
  llvm::raw_string_ostream stream(text);
  module->print(stream, nullptr);
  return text;
}

}  // namespace august::llvm_backend
