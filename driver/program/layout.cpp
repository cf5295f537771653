#include "driver/program/layout.h"

#include <fmt/core.h>

#include "driver/deploy/record.h"
#include "pkg/lock/lock.h"

namespace august::driver {
namespace {

constexpr char kTestsFolder[] = "tests";

Path TargetFolder(const Path& build_folder, const abi::Target& target) {
  return &target == abi::CurrentHost().target ? build_folder : build_folder / target.triple;
}

/// Whether other commands keep a folder of that name in the build folder.
bool IsReserved(const Path& name) {
  return name == kTestsFolder || name == "packages" || name == ".state" || abi::FindTarget(name.native()) != nullptr;
}

std::string Extension(const BuildOptions& options) {
  switch (options.product) {
    case Product::kLibrary:
      return TargetOf(options).is_macos() ? ".dylib" : ".so";
    case Product::kObject:
      return ".o";
    case Product::kIr:
      return ".ir";
    case Product::kLlvm:
      return ".ll";
    default:
      return "";
  }
}

Path DefaultName(const pkg::Project& project, const BuildOptions& options) {
  if (options.product == Product::kTests) return Path(kTestsFolder) / (options.coverage ? "cases-counted" : "cases");
  if (!project.config.output.empty()) return project.config.output + Extension(options);

  std::string name = (options.ir_input.empty() ? project.root.filename() : options.ir_input.stem()).native();
  name += Extension(options);
  bool is_taken = name.empty() || IsDeploymentFolder(name) || IsReserved(name);
  return is_taken ? name + "_app" : name;
}

}  // namespace

Result<FileLock> LockBuildFolder(const Path& build_folder) {
  FileLock lock = AUG_TRY(
      FileLock::Acquire(StatePath(build_folder, "lock"), FileLock::Mode::kExclusive, "another build of this project"));
  if (!Exists(build_folder / ".gitignore")) AUG_TRY(ReplaceFile(build_folder / ".gitignore", "*\n"));
  return lock;
}

Result<FileLock> LockOutputFolder(const Path& folder, FileLock::Mode mode) {
  AUG_TRY(CreateDirectories(folder));
  return FileLock::Acquire(folder, mode, fmt::format("a test run or build that is using `{}`", folder.native()));
}

Path StatePath(const Path& build_folder, std::string_view kind, std::string_view subject) {
  Path file = build_folder / ".state" / kind;
  return subject.empty() ? file
                         : Path(fmt::format("{}-{:016x}", file.native(), std::hash<std::string_view>()(subject)));
}

Result<Path> ChooseOutput(const pkg::Project& project, const BuildOptions& options, const Path& build_folder) {
  Path folder = TargetFolder(build_folder, TargetOf(options));
  Path output = options.out.empty() ? folder / DefaultName(project, options) : folder / options.out;
  if (options.out.find('/') != std::string::npos) output = options.out;
  output = RealPath(output.parent_path()) / output.filename();

  std::string name = output.filename();
  Error refusal("OUTPUT", fmt::format("cannot write the output to `{}`", output.native()));
  if (name.empty() || IsDirectory(output) || IsDeploymentFolder(name)) {
    return std::move(refusal)
        .Cause(IsDeploymentFolder(name) ? "a folder of that name goes beside the output" : "that is a folder")
        .Help("name the file itself, such as `--out dist/app`");
  }

  if (IsReserved(name) && output.parent_path() == RealPath(build_folder)) {
    return std::move(refusal).Cause("other commands keep a folder there").Help("choose another name");
  }

  bool is_input = project.tree.Find(output.lexically_relative(project.root).native()) != nullptr ||
                  name == pkg::kManifestName || name == pkg::kConfigFile;
  if (is_input || output.extension() == ".aug" || name == pkg::kLockFile || (Exists(output) && !IsFile(output))) {
    return std::move(refusal).Cause("that would replace a source file, a lock or a device").Help("choose another name");
  }
  return output;
}

Path TestsFolder(const Path& build_folder, const abi::Target& target) {
  return TargetFolder(build_folder, target) / kTestsFolder;
}

Path OwningProject(const Path& file) {
  for (Path folder = RealPath(file).parent_path(); folder.has_relative_path(); folder = folder.parent_path()) {
    if (folder.filename() == kBuildFolder) return folder.parent_path();
  }
  return {};
}

}  // namespace august::driver
