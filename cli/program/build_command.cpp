// `build` and `run`.

#include <fmt/core.h>

#include "cli/console.h"
#include "cli/program/artifact.h"
#include "cli/program/commands.h"
#include "driver/program/layout.h"
#include "support/process.h"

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

Result<void> RefuseSourceFile(const Path& file) {
  if (file.extension() != ".aug") return {};
  return UsageError(fmt::format("`{}` is a source file, and a program is a whole folder", file.native()))
      .Help("name the folder that holds `main.aug`");
}

/// The build folder of a read-only project is temporary, but an output in it has to outlive `build`.
Result<void> KeepScratch(driver::BuildOutput& built) {
  if (!built.scratch) return {};
  Path inside = built.path.lexically_relative(built.scratch->path());
  if (*inside.begin() == "..") return {};
  Path kept = built.scratch->path().native() + "-build";
  built.path = kept / inside;
  PrintNote("the project is read-only, so the output is in a temporary folder; `--out` chooses another");
  return built.scratch->Publish(kept);
}

}  // namespace

Result<driver::BuildOptions> ReadBuildOptions(const Arguments& arguments) {
  driver::BuildOptions options{.folder = arguments.Folder(),
                               .install = {.frozen = arguments.Has("--frozen"), .offline = arguments.Has("--offline")},
                               .out = arguments.Get("--out").value_or(""),
                               .release = arguments.Has("--release"),
                               .backend = arguments.Get("--backend"),
                               .strip = arguments.Has("--strip"),
                               .coverage = arguments.Has("--coverage"),
                               .exact_toolchain = arguments.Has("--exact-toolchain"),
                               .progress = arguments.Has("--progress")};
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
  }
  driver::BuildOutput built = AUG_TRY(driver::Build(options));
  if (options.product == driver::Product::kLlvm && options.out.empty() && !arguments.Has("--json")) {
    PrintData(AUG_TRY(ReadFile(built.path, UINT64_MAX)));
    return 0;
  }
  AUG_TRY(KeepScratch(built));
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
    return RunLibrary(*file, options, words);
  }
  driver::BuildOutput built = AUG_TRY(driver::Build(options));
  words.insert(words.begin(), built.path);
  if (!built.scratch) return ReplaceProcess(words, built.project_root);
  // We stay, to remove the temporary build folder afterwards.
  ProcessOptions process{
      .directory = built.project_root, .input = std::nullopt, .capture_output = false, .capture_errors = false};
  return AUG_TRY(RunProcess(words, process)).status;
}

}  // namespace august::cli
