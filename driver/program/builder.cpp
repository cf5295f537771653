#include "driver/program/builder.h"

#include <fmt/core.h>
#include <unistd.h>

#include "driver/program/layout.h"
#include "driver/program/output.h"
#include "driver/program/program.h"
#include "pkg/lock/lock.h"
#include "support/events.h"
#include "support/file_lock.h"
#include "support/process.h"
#include "support/stamp.h"
#include "support/toolchain.h"

namespace august::driver {
namespace {

/// Everything beside files that decides what a build does.
std::string StampKey(const Path& root, const BuildOptions& options) {
  Path out = options.out.find('/') == std::string::npos ? Path(options.out) : std::filesystem::absolute(options.out);
  return fmt::format("{}\n{}\n{}\n{}\n{} {} {} {} {} {} {}", root.native(), ToolchainRoot().native(), out.native(),
                     Environment("CC").value_or(""), TargetOf(options).triple, static_cast<int>(options.product),
                     options.backend.value_or(""), options.release, options.strip, options.exact_toolchain,
                     options.install.frozen);
}

/// A stamp cannot stand for the list of test cases, nor for a program that comes from outside the project.
bool UsesStamp(const BuildOptions& options) {
  return options.product != Product::kTests && options.ir_input.empty() && !options.is_transient;
}

std::optional<Path> FindUnchangedOutput(const Path& root, const BuildOptions& options) {
  std::string key = StampKey(root, options);
  std::optional<std::string> output = Stamp::Check(StatePath(root / kBuildFolder, "stamp", key), key);
  if (!output || (Exists(root / pkg::kLockFile) && !pkg::IsInstalled(root, options.install))) return std::nullopt;
  return *output;
}

Result<void> CheckToolchain(const pkg::Installation& installation, const BuildOptions& options) {
  if (installation.toolchain_difference.empty()) return {};
  if (options.exact_toolchain) {
    return Error("LLVM_LOCK", "this is not the toolchain that the lock records")
        .Cause(installation.toolchain_difference)
        .Help("install that one, or lock this one with `august-pkg update --toolchain`");
  }
  ReportNote(installation.toolchain_difference);
  return {};
}

Error LibraryError(const pkg::Project& project) {
  return Error("PROJECT", fmt::format("`{}` is a library, and has no `main.aug` to build", project.Label()))
      .Help("`august-pkg check` and `august-pkg test` work on a library; `august-pkg pack` packs it");
}

Result<BuildOutput> BuildProject(const pkg::Project& project, const pkg::Installation& installation,
                                 const BuildOptions& options, Stamp& stamp) {
  AUG_TRY(CheckToolchain(installation, options));
  if (options.progress) ReportStatus("Checking", project.Label());
  SerialisedProgram program =
      AUG_TRY(options.ir_input.empty() ? LowerProject(project, installation, options) : ReadProgram(options.ir_input));

  BuildOutput built{.project_root = project.root, .cases = program.cases, .countable_lines = program.countable_lines};
  Path build_folder = project.root / kBuildFolder;
  if (access((Exists(build_folder) ? build_folder : project.root).c_str(), W_OK) != 0) {
    built.scratch = AUG_TRY(TemporaryDirectory::CreatePrivate());
    build_folder = built.scratch->path();
  }
  built.path = AUG_TRY(ChooseOutput(project, options, build_folder));
  FileLock lock = AUG_TRY(
      FileLock::Acquire(StatePath(build_folder, "lock"), FileLock::Mode::kExclusive, "another build of this project"));
  UpdatedOutput updated = AUG_TRY(UpdateOutput({options, project, installation, program, build_folder, built.path}));
  built.cached = updated.cached;

  if (UsesStamp(options) && !LinksOutsideLibraries(project.config)) {
    stamp.WatchOutput(built.path);
    stamp.WatchOutput(RecordPath(built.path));
    for (const auto& [path, file] : updated.record.files) stamp.WatchOutput(built.path.parent_path() / path);
    std::string key = StampKey(project.root, options);
    stamp.Save(StatePath(build_folder, "stamp", key), key, built.path.native());
  }
  return built;
}

}  // namespace

Result<BuildOutput> Build(const BuildOptions& options) {
  AUG_TRY(abi::RequireSupportedTarget(TargetOf(options).triple));
  Stamp stamp;
  Result<Path> root = pkg::FindProject(options.folder);
  if (!root && !options.ir_input.empty()) return BuildProject({.root = RealPath(options.folder)}, {}, options, stamp);
  if (!root) return root.TakeError();
  if (std::optional<Path> output = UsesStamp(options) ? FindUnchangedOutput(*root, options) : std::nullopt) {
    return BuildOutput{.path = *output, .project_root = *root, .cached = true};
  }

  stamp.WatchInput(IdentityPath());
  stamp.WatchInput(*root / pkg::kLockFile);
  pkg::Project project = AUG_TRY(pkg::LoadProject(*root, [&](const Path& path) { stamp.WatchInput(path); }));
  if (project.is_library && options.product != Product::kTests && options.ir_input.empty())
    return LibraryError(project);
  return BuildProject(project, AUG_TRY(pkg::EnsureInstalled(project, options.install)), options, stamp);
}

}  // namespace august::driver
