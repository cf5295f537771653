#include "driver/program/builder.h"

#include <fmt/core.h>
#include <unistd.h>

#include <set>

#include "driver/program/back_end.h"
#include "driver/program/layout.h"
#include "driver/program/output.h"
#include "pkg/install/edits.h"
#include "pkg/lock/lock.h"
#include "pkg/project/workspace.h"
#include "support/events.h"
#include "support/process.h"
#include "support/reported.h"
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
  return options.product != Product::kTests && options.ir_input.empty() && !options.is_transient && !options.rebuild;
}

/// The output, if nothing that its build watched has changed. That leaves the installed packages to be checked.
std::optional<Path> FindStampedOutput(const Path& root, const BuildOptions& options) {
  if (!UsesStamp(options)) return std::nullopt;

  std::string key = StampKey(root, options);
  return Stamp::Check(StatePath(root / kBuildFolder, "stamp", key), key);
}

bool ArePackagesUnchanged(const Path& lock_root, const BuildOptions& options) {
  if (pkg::HasEdits(lock_root)) return false;
  return !Exists(lock_root / pkg::kLockFile) || pkg::IsInstalled(lock_root, options.install);
}

/// `stamp` already watches the inputs.
void SaveStamp(Stamp& stamp, const OutputJob& job, const BuildRecord& record) {
  stamp.WatchOutput(job.output);
  stamp.WatchOutput(RecordPath(job.output));
  for (const auto& [path, file] : record.files) stamp.WatchOutput(job.output.parent_path() / path);

  std::string key = StampKey(job.project.root, job.options);
  stamp.Save(StatePath(job.build_folder, "stamp", key), key, job.output.native());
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

Result<void> RefuseLibrary(const pkg::Project& project, const BuildOptions& options) {
  if (!project.is_library || options.product == Product::kTests || !options.ir_input.empty()) return {};
  return Error("PROJECT", fmt::format("`{}` is a library, and has no `main.aug` to build", project.Label()))
      .Help("`august-pkg check` and `august-pkg test` work on a library; `august-pkg pack` packs it");
}

/// `stamp` watches the inputs, or is null if nobody did.
Result<BuildOutput> BuildProject(const pkg::Project& project, const pkg::Installation& installation,
                                 const BuildOptions& options, Stamp* stamp) {
  AUG_TRY(CheckToolchain(installation, options));
  if (options.progress) ReportStatus("Checking", project.Label());
  SerialisedProgram program =
      AUG_TRY(options.ir_input.empty() ? LowerProject(project, installation, options) : ReadProgram(options.ir_input));
  BuildOutput built{.project_root = project.root, .cases = program.cases, .countable_lines = program.countable_lines};

  // A read-only project builds in a scratch folder.
  Path build_folder = project.root / kBuildFolder;
  if (access((Exists(build_folder) ? build_folder : project.root).c_str(), W_OK) != 0) {
    built.scratch = AUG_TRY(TemporaryDirectory::CreatePrivate());
    build_folder = built.scratch->path();
  }
  built.path = AUG_TRY(ChooseOutput(project, options, build_folder));

  FileLock lock = AUG_TRY(LockBuildFolder(build_folder));
  OutputJob job{options, project, installation, program, build_folder, built.path};
  UpdatedOutput updated = AUG_TRY(UpdateOutput(job));
  built.cached = updated.cached;
  if (stamp != nullptr && UsesStamp(options) && !LinksOutsideLibraries(project.config)) {
    SaveStamp(*stamp, job, updated.record);
  }

  // Cases are started by their number, so the program must stay the one that this list describes.
  if (options.product == Product::kTests) {
    built.in_use = AUG_TRY(LockOutputFolder(built.path.parent_path(), FileLock::Mode::kShared));
  }
  return built;
}

}  // namespace

Result<BuildOutput> Build(const BuildOptions& options) {
  AUG_TRY(abi::RequireSupportedTarget(TargetOf(options).triple));
  Result<Path> root = pkg::FindProject(options.folder);
  if (!root && !options.ir_input.empty()) return BuildProject({.root = RealPath(options.folder)}, {}, options, nullptr);
  if (!root) return root.TakeError();

  Path lock_root = pkg::LockRootOf(*root);
  if (std::optional<Path> output = FindStampedOutput(*root, options);
      output && ArePackagesUnchanged(lock_root, options)) {
    return BuildOutput{.path = *output, .project_root = *root, .cached = true};
  }

  Stamp stamp;
  std::set<std::string> watched;
  auto watch = [&](const Path& path) {
    if (watched.insert(path.native()).second) stamp.WatchInput(path);
  };
  watch(IdentityPath());
  watch(lock_root / pkg::kLockFile);
  pkg::Project project = AUG_TRY(pkg::LoadProject(*root, watch));
  AUG_TRY(RefuseLibrary(project, options));

  pkg::Installation installation = AUG_TRY(pkg::EnsureInstalled(project, ToInstall(options), watch));

  // A stamp lets the lock stand for every dependency, which an edit makes untrue.
  return BuildProject(project, installation, options, pkg::HasEdits(lock_root) ? nullptr : &stamp);
}

Result<std::vector<BuildOutput>> BuildMembers(const pkg::Workspace& workspace, BuildOptions options) {
  // All members share one lock, so one look at it serves for all.
  bool is_installed = ArePackagesUnchanged(workspace.root, options);

  std::vector<BuildOutput> outputs;
  for (const std::string& member : workspace.members) {
    options.folder = workspace.root / member;
    if (pkg::IsLibrary(options.folder)) continue;

    if (std::optional<Path> output = is_installed ? FindStampedOutput(options.folder, options) : std::nullopt) {
      outputs.push_back({.path = *output, .project_root = options.folder, .cached = true});
      continue;
    }
    Result<BuildOutput> built = Build(options);
    if (!built) return InMember(built.TakeError(), member);
    outputs.push_back(built.Take());
  }
  return outputs;
}

Error InMember(Error error, const std::string& member) {
  if (error.code != AlreadyReported().code) return std::move(error).Cause(fmt::format("in the member `{}`", member));

  ReportNote(fmt::format("that was in the member `{}`, from which the paths start", member));
  return error;
}

pkg::InstallOptions ToInstall(const BuildOptions& options) {
  pkg::InstallOptions install = options.install;
  install.test_packages = options.product == Product::kTests;
  return install;
}

Result<BuildOutput> BuildInstalled(const pkg::Project& project, const pkg::Installation& installation,
                                   const BuildOptions& options) {
  AUG_TRY(abi::RequireSupportedTarget(TargetOf(options).triple));
  AUG_TRY(RefuseLibrary(project, options));
  return BuildProject(project, installation, options, nullptr);
}

Result<void> KeepOutput(BuildOutput& built) {
  if (!built.scratch) return {};
  Path inside = built.path.lexically_relative(built.scratch->path());
  if (*inside.begin() == "..") return {};

  Path kept = built.scratch->path().native() + "-build";
  built.path = kept / inside;
  ReportNote("the project is read-only, so the output is in a temporary folder; `--out` chooses another");
  return built.scratch->Publish(kept);
}

Result<CheckedProject> Check(const BuildOptions& options, const Path& base) {
  pkg::Project project = AUG_TRY(pkg::LoadProject(options.folder));
  if (options.backend) AUG_TRY(ChooseCCompiler(project.config, options));

  pkg::InstallOptions sources_only = options.install;
  sources_only.artifacts = false;
  pkg::Installation installation = AUG_TRY(pkg::EnsureInstalled(project, sources_only));

  // The checker reads the files itself, and a large project should not be in memory twice.
  project.tree = {};
  if (options.progress) ReportStatus("Checking", project.Label());
  return CheckProject(project, installation, base);
}

}  // namespace august::driver
