#include "driver/program/layout.h"

#include <fmt/core.h>

#include "driver/deploy/deploy.h"
#include "pkg/lock/lock.h"

namespace august::driver {
namespace {

bool IsDeploymentFolder(const Path& name) {
  return name == kLibraryFolder || name == kShareFolder;
}

/// Whether other commands keep a folder of that name in the build folder.
bool IsReserved(const Path& name) {
  return name == "tests" || name == "packages" || name == ".state" || abi::FindTarget(name.native()) != nullptr;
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
  if (options.product == Product::kTests) return options.coverage ? "tests/cases-counted" : "tests/cases";
  if (!project.config.output.empty()) return project.config.output + Extension(options);
  std::string name = (options.ir_input.empty() ? project.root.filename() : options.ir_input.stem()).native();
  name += Extension(options);
  bool is_taken = name.empty() || IsDeploymentFolder(name) || IsReserved(name);
  return is_taken ? name + "_app" : name;
}

}  // namespace

const abi::Target& TargetOf(const BuildOptions& options) {
  return options.install.target != nullptr ? *options.install.target : *abi::CurrentHost().target;
}

Path StatePath(const Path& build_folder, std::string_view kind, std::string_view subject) {
  Path file = build_folder / ".state" / kind;
  return subject.empty() ? file
                         : Path(fmt::format("{}-{:016x}", file.native(), std::hash<std::string_view>()(subject)));
}

Result<Path> ChooseOutput(const pkg::Project& project, const BuildOptions& options, const Path& build_folder) {
  const abi::Target& target = TargetOf(options);
  Path folder = &target == abi::CurrentHost().target ? build_folder : build_folder / target.triple;
  Path output = options.out.empty() ? folder / DefaultName(project, options) : folder / options.out;
  if (options.out.find('/') != std::string::npos) output = options.out;
  output = RealPath(output.parent_path()) / output.filename();

  Path name = output.filename();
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
  if (is_input || name.extension() == ".aug" || name == pkg::kLockFile || (Exists(output) && !IsFile(output))) {
    return std::move(refusal).Cause("that would replace a source file, a lock or a device").Help("choose another name");
  }
  return output;
}

Path OwningProject(const Path& file) {
  for (Path folder = RealPath(file).parent_path(); folder.has_relative_path(); folder = folder.parent_path()) {
    if (folder.filename() == kBuildFolder) return folder.parent_path();
  }
  return {};
}

}  // namespace august::driver
