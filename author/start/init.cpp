#include "author/start/init.h"

#include <fmt/core.h>

#include <algorithm>

#include "author/generate/review.h"
#include "author/generate/rules/rules.h"
#include "author/make/generate.h"
#include "author/prove/checks.h"

namespace august::author {
namespace {

/// The nearest folder that exists: staging there is on the right file system, and a failure leaves nothing behind.
Path NearestFolder(Path path) {
  while (!IsDirectory(path)) path = path.parent_path();
  return path;
}

/// A folder's own licence is kept, so it must not be other than the one that was asked for.
Result<void> RequireNoOtherLicense(const Path& folder, const Path& chosen) {
  Path existing = (folder / "LICENSE").lexically_normal();
  if (!Exists(existing) || AUG_TRY(ReadFile(existing)) == AUG_TRY(ReadFile(chosen))) return {};
  return Error("NATIVE_INIT", fmt::format("`{}` already exists, with other terms", existing.string()))
      .Help("move it away to use the new terms, or leave out `--license` to keep it");
}

/// Only a real build shows which functions the library exports, so the library's tools are needed from the start.
Result<void> GenerateFromGuesses(const Binding& binding) {
  generate::RulesUpdate update = AUG_TRY(generate::AppendGuesses(binding.root, /*offline=*/true));
  AUG_TRY(Require(update.faults, generate::kRulesCode));

  auto is_skipped = [](const generate::Coverage& entry) { return entry.state == generate::Coverage::State::kSkipped; };
  auto is_missing = [](const generate::Coverage& entry) {
    return entry.reason.find("not export") != std::string::npos;
  };
  if (std::ranges::any_of(update.coverage, is_missing) && std::ranges::all_of(update.coverage, is_skipped)) {
    return Error("NATIVE_INIT", "no library that is linked has any of the header's functions")
        .Help("name the library with `--pkg-config NAME`, `--source FILE` or `-- -lNAME`");
  }

  AdapterBuild build = AUG_TRY(AdapterBuild::Prepare(binding.root, binding.recipe, binding.recipe.targets.front()));
  return GenerateBindings(binding, build);
}

Result<void> GenerateStarterBindings(const Path& staging, bool has_library) {
  // The two addresses are all of a starter's recipe that can be wrong.
  if (Result<Recipe> recipe = ReadRecipe(staging); !recipe) {
    return Error("NATIVE_INIT", "`--repository` or `--artifact-url` gives no usable address")
        .Cause(recipe.error().message)
        .Help("write it like `--repository https://github.com/acme/geo`");
  }

  Binding binding = AUG_TRY(Binding::Open(staging));
  AUG_TRY(has_library ? GenerateFromGuesses(binding) : GenerateWithoutBuilding(binding));
  return RemoveTree(binding.BuildFolder());
}

}  // namespace

Result<std::string> InitPackage(const Path& folder, const StarterOptions& options) {
  if (options.license) AUG_TRY(RequireNoOtherLicense(folder, *options.license));

  TemporaryDirectory staging = AUG_TRY(TemporaryDirectory::Create(NearestFolder(RealPath(folder)), ".aug-init-"));
  std::string name = AUG_TRY(WriteStarter(folder, staging.path(), options));
  if (options.language) AUG_TRY(GenerateStarterBindings(staging.path(), !options.library.headers.empty()));

  AUG_TRY(PublishStarter(staging.path(), folder));
  return name;
}

}  // namespace august::author
