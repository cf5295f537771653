#include <fmt/core.h>

#include "abi/target.h"
#include "cli/author/commands.h"
#include "cli/bind/commands.h"
#include "cli/core/command.h"
#include "cli/core/console.h"
#include "cli/packages/commands.h"
#include "cli/program/commands.h"
#include "cli/reference/reference.h"
#include "cli/source/commands.h"
#include "cli/store/commands.h"
#include "cli/supply/commands.h"
#include "support/exhaustion.h"
#include "support/interrupt.h"
#include "support/toolchain.h"

namespace august::cli {
namespace {

CommandTable AllCommands();

Result<int> PrintManual(const Arguments& arguments) {
  PrintData((arguments.Has("--markdown") ? MarkdownReference : ManPage)(AllCommands()));
  return 0;
}

Result<int> PrintCompletions(const Arguments& arguments) {
  PrintData(CompletionScript(AllCommands(), *arguments.Get("SHELL")));
  return 0;
}

CommandTable AllCommands() {
  CommandTable commands;
  AddPackageManagerCommands(commands);
  AddBuildCommands(commands);
  AddSourceCommands(commands);
  AddStoreCommands(commands);
  AddSupplyCommands(commands);
  AddBindCommands(commands);
  AddAuthorCommands(commands);
  commands.push_back({"manual", "Print the man page", {{"--markdown", "Print it as Markdown"}}, PrintManual});
  commands.push_back({"completions",
                      "Print a shell's completion script",
                      {{.name = "SHELL", .help = "The shell", .required = true, .choices = {"bash", "zsh", "fish"}}},
                      PrintCompletions});
  return commands;
}

int PrintVersion() {
  Result<ToolchainIdentity> identity = ReadToolchainIdentity();
  if (!identity) {
    PrintError(identity.error());
    return 1;
  }
  std::string text =
      fmt::format("august-pkg {}\nllvm: {}\ncompiler: {}\nruntime: {}\nhost: {}\n", identity->version, identity->llvm,
                  identity->compiler_sha256, identity->runtime_sha256, abi::CurrentHost().target->triple);
  for (const abi::Target& target : abi::AllTargets()) {
    if (!target.supported()) continue;
    text +=
        fmt::format("target: {}{}\n", target.triple, IsDirectory(TargetFilesPath(target.triple)) ? "" : " (missing)");
  }
  PrintData(text);
  return 0;
}

}  // namespace
}  // namespace august::cli

int main(int argc, char** argv) {
  august::CatchInterrupts();
  august::ExitOnExhaustion();
  august::SetEventSink(august::cli::ShowEvent);

  std::vector<std::string> words(argv + 1, argv + argc);
  bool wants_version = words.size() == 1 && (words[0] == "--version" || words[0] == "-V");
  int status = wants_version ? august::cli::PrintVersion() : august::cli::Dispatch(august::cli::AllCommands(), words);
  august::ExitIfInterrupted();

  august::Result<void> written = august::cli::CheckDataWritten();
  if (written) return status;
  august::cli::PrintError(written.error());
  return 1;
}
