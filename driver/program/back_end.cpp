#include "driver/program/back_end.h"

#include <fmt/core.h>

#include "driver/deploy/plan.h"
#include "support/process.h"

namespace august::driver {
namespace {

Result<Path> FindCCompiler(const BuildOptions& options) {
  if (&TargetOf(options) != abi::CurrentHost().target || options.product == Product::kLlvm) {
    return Error("BACKEND_UNSUPPORTED", "the `c` back end makes only machine code for this host")
        .Help("use `--backend llvm`");
  }

  std::string name = Environment("CC").value_or("cc");
  if (std::optional<Path> found = FindProgram(name)) return std::filesystem::absolute(*found);
  return Error("NATIVE_BACKEND", fmt::format("the `c` back end needs a C compiler, and there is no `{}`", name))
      .Help("set `CC`, or use `--backend llvm`, which needs none");
}

bool IsAlwaysLinked(const std::string& name) {
  return name == "c" || name == "m" || name == "dl" || name == "pthread" || name == "rt";
}

}  // namespace

Result<Path> ChooseCCompiler(const pkg::Config& config, const BuildOptions& options) {
  if (options.backend.value_or(config.backend) == "c") return FindCCompiler(options);
  if (!LinksOutsideLibraries(config)) return Path();

  return Error("LLVM_LINK_INPUT", "`libraries` and `library_paths` serve only the `c` back end")
      .At(pkg::kConfigFile)
      .Help("wrap the library in a native package (`august-pkg package init --native c`), or set `backend: c`");
}

bool LinksOutsideLibraries(const pkg::Config& config) {
  return !config.libraries.empty() || !config.library_paths.empty();
}

Result<std::vector<std::string>> FindOutsideLibraries(const pkg::Project& project, const Path& c_compiler) {
  std::vector<std::string> inputs;
  for (const std::string& folder : project.config.library_paths) {
    inputs.insert(inputs.end(), {"-L", project.root / folder, "-rpath", project.root / folder});
  }

  // The C compiler knows the system's library folders, which our linker does not.
  for (const std::string& name : project.config.libraries) {
    if (IsAlwaysLinked(name)) continue;
    std::string found = AUG_TRY(RunProcess({c_compiler, fmt::format("-print-file-name=lib{}.so", name)})).output;
    inputs.push_back(found.starts_with('/') ? found.substr(0, found.find('\n')) : "-l" + name);
  }
  return inputs;
}

link::NativePackage DescribeForLinker(const std::string& label, const pkg::Artifact& artifact,
                                      std::vector<std::string> symbols) {
  link::NativePackage package{label, std::move(symbols)};
  for (const std::string& member : artifact.libraries) package.libraries.push_back(Path(member).filename());
  for (const std::string& member : artifact.runtime_files) {
    package.runtime_files.push_back(PathBesideLibrary(artifact, member));
  }
  return package;
}

}  // namespace august::driver
