#include "author/publish/workflow.h"

#include <fmt/core.h>

#include <map>
#include <set>

#include "author/compile/tools.h"
#include "author/compile/workspace.h"
#include "author/publish/repository.h"
#include "author/recipe/recipe.h"
#include "support/events.h"
#include "support/text.h"
#include "support/toolchain.h"

namespace august::author {
namespace {

constexpr std::string_view kDebianImage = "debian:12";

std::string_view Runner(const RecipeTarget& target) {
  return target.platform->arch == "arm64" ? "ubuntu-24.04-arm" : "ubuntu-24.04";
}

bool NeedsCargo(const Recipe& recipe) {
  return recipe.system == BuildSystem::kCargo || recipe.tools.contains("cargo");
}

/// Debian 12's Cargo is 1.65, which suits Debian's own crates but few others, and cannot read a lock of version 4.
/// Rust's official image is Debian 12 with a current toolchain, or with the one that the recipe pins.
std::string ChooseImage(const Recipe& recipe, const Path& folder) {
  if (!NeedsCargo(recipe)) return std::string(kDebianImage);
  std::string pin = recipe.tools.contains("cargo") ? recipe.tools.at("cargo") : ">=1";
  if (!pin.starts_with(">=")) return fmt::format("rust:{}-bookworm", pin);

  Result<std::string> lock = ReadTextFile(folder / "native/Cargo.lock");
  bool has_new_lock = lock && lock->find("\nversion = 4") != std::string::npos;
  bool suits_debian = recipe.crates.starts_with("/usr/share/cargo/") && CompareDotted(pin.substr(2), "1.65") <= 0;
  return std::string(suits_debian && !has_new_lock ? kDebianImage : "rust:1-bookworm");
}

/// The recipe's reader admits no package name that a shell would read as more than a word.
Result<std::string> DebianPackages(const Recipe& recipe, std::string_view image) {
  std::set<std::string> packages = {"ca-certificates", "curl", "gh", "git", "jq", "patch", "patchelf"};
  std::string major = AUG_TRY(ClangMajor(recipe));
  for (const char* tool : {"clang", "lld", "llvm"}) packages.insert(fmt::format("{}-{}", tool, major));

  if (recipe.system == BuildSystem::kCMake || recipe.tools.contains("cmake")) packages.insert({"cmake", "ninja-build"});
  if (NeedsCargo(recipe) && image == kDebianImage) packages.insert("cargo");
  if (recipe.system == BuildSystem::kCommands) packages.insert("make");
  for (const RecipeComponent& component : recipe.components) {
    if (!component.debian_package.empty()) packages.insert(component.debian_package);
  }
  return Join({packages.begin(), packages.end()}, " ");
}

/// What precedes the version in the release's tag. The archives' address has the tag in it, so it decides.
std::string TagPrefix(const Recipe& recipe) {
  constexpr std::string_view kBefore = "/releases/download/";
  constexpr std::string_view kAfter = "{version}/{archive}";
  const std::string& url = recipe.url_template;
  if (size_t before = url.find(kBefore); before != std::string::npos && url.ends_with(kAfter)) {
    size_t start = before + kBefore.size();
    std::string prefix = ReplaceAll(url.substr(start, url.size() - kAfter.size() - start), "%2F", "/");
    if (IsPlainPath(prefix)) return prefix;
  }
  return "v";
}

/// The workflow uploads to a release of the repository that runs it, and nowhere else.
void WarnOfOtherHost(const Recipe& recipe) {
  const std::string& url = recipe.url_template;
  if (url.find("/releases/download/") != std::string::npos && !url.starts_with("https://example.invalid/")) return;
  ReportWarning(
      fmt::format("the workflow will stop before it publishes, since `{}` is not the address of a GitHub "
                  "release; change `url` under `[release]`, or the workflow's last two steps",
                  Printable(url)));
}

/// The recipe's Linux targets, as rows of the build job's matrix.
Result<std::map<std::string, std::string>> TargetFillings(const Recipe& recipe) {
  std::string matrix;
  std::string release_runner;
  for (const RecipeTarget& target : recipe.targets) {
    if (target.platform->is_macos()) continue;
    matrix += fmt::format("          - id: {}\n            runner: {}\n", target.Id(), Runner(target));
    release_runner = Runner(target);  // The rehearsal runs the package, so it needs one of its targets.
  }

  if (matrix.empty()) {
    return Error("PACKAGE_WORKFLOW", "the recipe has no Linux target for the workflow to build")
        .Help("add the line `[targets.x86_64-unknown-linux-gnu]` to `native/recipe.toml`");
  }
  return std::map<std::string, std::string>{{"@MATRIX@\n", matrix}, {"@RELEASE_RUNNER@", release_runner}};
}

}  // namespace

Result<void> Workflow::Save() const {
  if (Exists(file) && AUG_TRY(ReadFile(file)) != text) {
    return Error("PACKAGE_WORKFLOW", fmt::format("`{}` already exists, and differs", file.string()))
        .Help("delete it first, or compare it with what the command prints without `--write`");
  }
  AUG_TRY(CreateDirectories(file.parent_path()));
  return ReplaceFile(file, text);
}

Result<Workflow> ReleaseWorkflow(const Path& folder) {
  Recipe recipe = AUG_TRY(ReadRecipe(folder));
  std::optional<Repository> repository = AUG_TRY(Repository::Find(folder));
  std::string subfolder = repository ? repository->subfolder() : "";
  if (!IsPlainPath(subfolder)) {
    return Error("PACKAGE_WORKFLOW", fmt::format("a workflow cannot name the repository's folder `{}`", subfolder))
        .Help("GitHub reads patterns and expressions in paths; keep to letters, digits, `.`, `_` and `-`");
  }

  std::map<std::string, std::string> fillings = AUG_TRY(TargetFillings(recipe));
  fillings["@IMAGE@"] = ChooseImage(recipe, folder);
  fillings["@PACKAGES@"] = AUG_TRY(DebianPackages(recipe, fillings["@IMAGE@"]));
  fillings["@NAME@"] = subfolder.empty() ? "Release" : "Release " + subfolder;
  fillings["@FOLDER@"] = subfolder.empty() ? "." : "./" + subfolder;
  fillings["@DIST@"] = subfolder.empty() ? "dist" : subfolder + "/dist";
  fillings["@TAG_PREFIX@"] = TagPrefix(recipe);
  WarnOfOtherHost(recipe);

  Path templates = ToolchainRoot() / "share/august";
  std::string text = ReplaceAll(AUG_TRY(ReadFile(templates / "workflow.yml")), "@SETUP@\n",
                                AUG_TRY(ReadFile(templates / "workflow_setup.yml")));
  for (const auto& [marker, value] : fillings) text = ReplaceAll(text, marker, value);

  // Each package of a repository has a workflow of its own.
  if (subfolder.empty()) return Workflow{(folder / ".github/workflows/release.yml").lexically_normal(), text};
  std::string name = fmt::format("release-{}.yml", ReplaceAll(subfolder, "/", "-"));
  return Workflow{repository->top() / ".github/workflows" / name, text};
}

}  // namespace august::author
