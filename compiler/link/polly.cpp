// Debian's LLVM registers Polly for link-time optimisation, which we do not use. Answering for it here keeps Polly,
// and the time that its static constructors take at every start, out of the program.

#include <llvm/Passes/PassPlugin.h>

// NOLINTNEXTLINE(readability-identifier-naming): the name is LLVM's.
llvm::PassPluginLibraryInfo getPollyPluginInfo() {
  return {LLVM_PLUGIN_API_VERSION, "Polly", "", [](llvm::PassBuilder&) {}};
}
