// `build` and `run`.

#include <fmt/core.h>

#include <csignal>
#include <cstring>

#include "cli/core/console.h"
#include "cli/program/commands.h"
#include "driver/program/layout.h"
#include "driver/program/run.h"

namespace august::cli {
namespace {

driver::Product ProductNamed(const std::string& name) {
  if (name == "lib") return driver::Product::kLibrary;
  if (name == "obj") return driver::Product::kObject;
  if (name == "ir") return driver::Product::kIr;
  return name == "llvm" ? driver::Product::kLlvm : driver::Product::kExecutable;
}

/// The operand, if it names a file rather than a project.
std::optional<Path> FileOperand(const Arguments& arguments) {
  std::optional<std::string> operand = arguments.Get("DIR");
  return operand && Exists(*operand) && !IsDirectory(*operand) ? std::optional<Path>(*operand) : std::nullopt;
}

/// Like a shell, says nothing of a Ctrl-C or of a reader that has gone.
int EndAs(const driver::ProgramEnd& end) {
  if (end.signal == 0) return end.status;

  if (end.signal != SIGINT && end.signal != SIGPIPE) {
    const char* name = sigabbrev_np(end.signal);
    PrintMessage(fmt::format("the program was killed by {} ({})\n",
                             name != nullptr ? std::string("SIG") + name : "a signal", strsignal(end.signal)));
  }
  driver::DieOf(end.signal);
}

Result<void> RefuseSourceFile(const Path& file) {
  if (file.extension() != ".aug") return {};
  return UsageError(fmt::format("`{}` is a source file, and a program is a whole folder", file.native()))
      .Help("name the folder that holds `main.aug`");
}

Result<int> BuildWorkspace(const pkg::Workspace& workspace, const driver::BuildOptions& options, bool as_json) {
  if (!options.out.empty()) return UsageError("`--out` names one output, and a workspace has one for each application");

  Json json = Json::Array();
  std::string text;
  for (driver::BuildOutput& built : AUG_TRY(driver::BuildMembers(workspace, options))) {
    AUG_TRY(driver::KeepOutput(built));
    std::string member = built.project_root.lexically_relative(workspace.root);
    json.Append(Json::Object({{"member", member}, {"output", built.path.native()}, {"cached", built.cached}}));
    text += built.path.native() + "\n";
  }

  if (text.empty()) PrintNote("the workspace has no application to build; `august-pkg check` checks its libraries");
  PrintData(as_json ? json.Pretty() : text);
  return 0;
}

}  // namespace

Result<std::optional<pkg::Workspace>> ChooseWorkspace(const Arguments& arguments, const Path& folder) {
  if (!arguments.Has("--workspace") && !pkg::IsWorkspaceRoot(folder)) return std::nullopt;
  return AUG_TRY(pkg::ReadWorkspace(folder));
}

Result<driver::BuildOptions> ReadBuildOptions(const Arguments& arguments) {
  driver::BuildOptions options{.folder = arguments.Folder(),
                               .install = {.frozen = arguments.Has("--frozen"), .offline = arguments.Has("--offline")},
                               .out = arguments.Get("--out").value_or(""),
                               .release = arguments.Has("--release"),
                               .backend = arguments.Get("--backend"),
                               .strip = arguments.Has("--strip"),
                               .coverage = arguments.Has("--coverage"),
                               .exact_toolchain = arguments.Has("--exact-toolchain"),
                               .progress = arguments.Has("--progress"),
                               .rebuild = arguments.Has("--rebuild")};
  if (std::optional<std::string> triple = arguments.Get("--target")) {
    options.install.target = AUG_TRY(abi::RequireSupportedTarget(*triple));
  }
  return options;
}

Result<int> BuildCommand(const Arguments& arguments) {
  driver::BuildOptions options = AUG_TRY(ReadBuildOptions(arguments));
  options.product = ProductNamed(arguments.Get("--emit").value_or("exe"));
  if (std::optional<Path> file = FileOperand(arguments)) {
    AUG_TRY(RefuseSourceFile(*file));
    options.ir_input = *file;
    options.folder = arguments.Get("--project").value_or(".");
  } else if (std::optional<pkg::Workspace> workspace = AUG_TRY(ChooseWorkspace(arguments, options.folder))) {
    return BuildWorkspace(*workspace, options, arguments.Has("--json"));
  }

  driver::BuildOutput built = AUG_TRY(driver::Build(options));
  if (options.product == driver::Product::kLlvm && options.out.empty() && !arguments.Has("--json")) {
    PrintData(AUG_TRY(ReadFile(built.path, UINT64_MAX)));
    return 0;
  }

  AUG_TRY(driver::KeepOutput(built));
  PrintData(arguments.Has("--json") ? Json::Object({{"output", built.path.native()}, {"cached", built.cached}}).Pretty()
                                    : built.path.native() + "\n");
  return 0;
}

Result<int> RunCommand(const Arguments& arguments) {
  driver::BuildOptions options = AUG_TRY(ReadBuildOptions(arguments));
  std::vector<std::string> words = arguments.All("-- ARGS");
  if (std::optional<Path> file = FileOperand(arguments)) {
    AUG_TRY(RefuseSourceFile(*file));
    options.folder = arguments.Get("--project").value_or(driver::OwningProject(*file));
    return EndAs(AUG_TRY(driver::RunLibrary(*file, options, words)));
  }

  // A scratch build folder goes at the end of this statement, before we may die.
  driver::ProgramEnd end = AUG_TRY(driver::RunExecutable(AUG_TRY(driver::Build(options)), words));
  return EndAs(end);
}

}  // namespace august::cli
