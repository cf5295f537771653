#include "author/compile/environment.h"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <array>

#include "author/compile/compilation.h"
#include "author/compile/trace.h"
#include "support/text.h"
#include "support/toolchain.h"

namespace august::author {
namespace {

constexpr auto kNeededByTools = std::to_array<std::string_view>(
    {"PATH", "HOME", "TMPDIR", "TERM", "NO_COLOR", "SSL_CERT_FILE", "SSL_CERT_DIR", "RUSTUP_HOME", "RUSTUP_TOOLCHAIN",
     "CARGO_NET_OFFLINE", "CARGO_TERM_COLOR", "CARGO_TERM_QUIET", "CARGO_BUILD_JOBS", "CMAKE_BUILD_PARALLEL_LEVEL"});

/// Writes the flags that every run of Clang gets, even from a script that ignores `CFLAGS`, and returns the file.
Result<Path> WriteClangSettings(const Job& job) {
  Words flags = CompilerTraceFlags(job.workspace);
  for (const auto& [folder, name] : PortableFolderNames(job)) {
    flags.push_back(fmt::format("-ffile-prefix-map={}={}", folder, name));
  }
  if (!job.recipe.uses.empty()) {
    Path folder = job.workspace.dependencies();
    flags.insert(flags.end(), {"-isystem", folder / "include", "-L" + (folder / "lib").string()});
  }
  // For macOS, Clang would go on to run dsymutil.
  if (!job.target.platform->is_macos()) flags.emplace_back("-g");

  Path file = job.workspace.scratch() / "clang.cfg";
  AUG_TRY(WriteFile(file, ResponseFileText(flags)));
  return file;
}

}  // namespace

Result<ProcessOptions> PrepareStepOptions(const Job& job) {
  ProcessOptions options{
      .directory = job.workspace.native(), .capture_output = false, .capture_errors = false, .output_to_errors = true};
  auto& variables = options.environment;

  for (char** entry = environ; *entry != nullptr; ++entry) {
    std::string name(Split(*entry, '=')[0]);
    if (std::ranges::count(kNeededByTools, name) == 0) variables[name] = std::nullopt;
  }

  variables["CC"] = job.tools.clang;
  variables["CXX"] = job.tools.ClangForCxx();
  variables["CFLAGS"] = variables["CXXFLAGS"] = Join(job.CodeFlags(), " ");
  // A variable that the recipe asks for wins over those four.
  for (const std::string& name : job.recipe.variables) {
    if (std::optional<std::string> value = Environment(name.c_str())) variables[name] = value;
  }

  if (!job.recipe.uses.empty()) variables["CMAKE_PREFIX_PATH"] = job.workspace.dependencies();
  if (job.recipe.tools.contains("ar_path")) variables["AR"] = job.recipe.tools.at("ar_path");
  variables["PWD"] = job.workspace.native();
  if (job.offline) variables["CARGO_NET_OFFLINE"] = "true";
  variables["SOURCE_DATE_EPOCH"] = "0";
  variables["AUG_NATIVE_INCLUDE"] = ToolchainRoot() / "include";
  // A library that asks git for its version must not find the binding's repository. Git resolves links in this path.
  variables["GIT_CEILING_DIRECTORIES"] = job.workspace.root();

  // Clang edits its command line by this variable: `#` keeps it quiet, and `^` puts a word in front.
  variables["CCC_OVERRIDE_OPTIONS"] = fmt::format("# ^{} ^--config", AUG_TRY(WriteClangSettings(job)).string());
  for (const auto& [name, value] : CompilerTraceVariables(job.workspace)) variables[name] = value;
  return options;
}

std::vector<std::pair<std::string, std::string>> PortableFolderNames(const Job& job) {
  std::vector<std::pair<std::string, std::string>> names;
  Words variables = {"HOME", "CARGO_HOME"};
  variables.insert(variables.end(), job.recipe.variables.begin(), job.recipe.variables.end());
  for (const std::string& variable : variables) {
    std::string value = Environment(variable.c_str()).value_or("");
    if (value.size() > 1 && value.starts_with('/')) names.emplace_back(value, variable);
  }

  names.emplace_back(ToolchainRoot() / "include", "august/include");
  names.emplace_back(job.workspace.real_root(), ".");
  names.emplace_back(job.workspace.root(), ".");

  // Clang would cut such a name in two. The workspace then goes by its link.
  std::erase_if(names, [](const auto& name) { return name.first.find('=') != std::string::npos; });
  return names;
}

}  // namespace august::author
