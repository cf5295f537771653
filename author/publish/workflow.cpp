#include "author/publish/workflow.h"

#include <fmt/core.h>

#include <set>

#include "author/recipe/tools.h"
#include "support/text.h"
#include "support/toolchain.h"

namespace august::author {
namespace {

std::string_view Runner(const RecipeTarget& target) {
  return target.platform->arch == "arm64" ? "ubuntu-24.04-arm" : "ubuntu-24.04";
}

/// The recipe's reader admits no package name that a shell would read as more than a word.
Result<std::string> DebianPackages(const Recipe& recipe) {
  std::set<std::string> packages = {"ca-certificates", "curl", "gh", "git", "jq", "patch", "patchelf"};
  std::string major = AUG_TRY(ClangMajor(recipe));
  for (const char* tool : {"clang", "lld", "llvm"}) packages.insert(fmt::format("{}-{}", tool, major));
  if (recipe.system == BuildSystem::kCMake || recipe.tools.contains("cmake")) packages.insert({"cmake", "ninja-build"});
  if (recipe.system == BuildSystem::kCargo || recipe.tools.contains("cargo")) packages.insert("cargo");
  if (recipe.system == BuildSystem::kCommands) packages.insert("make");
  for (const RecipeComponent& component : recipe.components) {
    if (!component.debian_package.empty()) packages.insert(component.debian_package);
  }
  return Join({packages.begin(), packages.end()}, " ");
}

}  // namespace

Result<std::string> ReleaseWorkflow(const Recipe& recipe) {
  std::string matrix;
  std::string_view release_runner;
  for (const RecipeTarget& target : recipe.targets) {
    if (target.platform->is_macos()) continue;
    matrix += fmt::format("          - id: {}\n            runner: {}\n", target.Id(), Runner(target));
    release_runner = Runner(target);  // The rehearsal runs the package, so it needs one of its targets.
  }
  if (matrix.empty()) {
    return Error("PACKAGE_WORKFLOW", "the recipe has no Linux target for the workflow to build")
        .Help("add the line `[targets.x86_64-unknown-linux-gnu]` to `native/recipe.toml`");
  }
  Path templates = ToolchainRoot() / "share/august";
  std::string text = AUG_TRY(ReadFile(templates / "workflow.yml"));
  text = ReplaceAll(text, "@SETUP@\n", AUG_TRY(ReadFile(templates / "workflow_setup.yml")));
  text = ReplaceAll(text, "@MATRIX@\n", matrix);
  text = ReplaceAll(text, "@RELEASE_RUNNER@", release_runner);
  return ReplaceAll(text, "@PACKAGES@", AUG_TRY(DebianPackages(recipe)));
}

}  // namespace august::author
