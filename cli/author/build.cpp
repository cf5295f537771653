// `package build`.

#include <fmt/core.h>

#include "author/make/make.h"
#include "cli/author/commands.h"
#include "cli/core/console.h"

namespace august::cli {
namespace {

Result<void> CheckUsage(const Arguments& arguments) {
  if (arguments.Has("--no-build") &&
      (!arguments.Has("--record") || arguments.Has("--target") || arguments.Has("--prebuilt"))) {
    return UsageError("`--no-build` needs `--record`, and takes neither `--target` nor `--prebuilt`");
  }
  if (arguments.Has("--prebuilt") && arguments.All("--target").size() > 1) {
    return UsageError("`--prebuilt` takes the libraries of one target");
  }
  return {};
}

Result<std::vector<const author::RecipeTarget*>> ChooseTargets(const Arguments& arguments,
                                                               const author::Recipe& recipe) {
  std::vector<std::string> triples = arguments.All("--target");
  if (triples.empty() && !arguments.Has("--no-build")) triples.emplace_back(abi::CurrentHost().target->triple);

  std::vector<const author::RecipeTarget*> targets;
  targets.reserve(triples.size());
  for (const std::string& triple : triples) targets.push_back(AUG_TRY(recipe.FindTarget(triple)));
  return targets;
}

}  // namespace

Result<int> RunPackageBuild(const Arguments& arguments) {
  AUG_TRY(CheckUsage(arguments));
  author::Binding binding = AUG_TRY(author::Binding::Open(arguments.Folder()));
  std::vector<const author::RecipeTarget*> targets = AUG_TRY(ChooseTargets(arguments, binding.recipe));
  author::MakeOptions options{.offline = arguments.Has("--offline")};
  if (std::optional<std::string> folder = arguments.Get("--prebuilt")) options.prebuilt = RealPath(*folder);

  FileLock lock = AUG_TRY(binding.Lock());
  for (const author::RecipeTarget* target : targets) {
    AUG_TRY(author::MakeArchive(binding, *target, options));
    PrintData(fmt::format("dist/{}\n", target->ArchiveName()));
  }
  if (arguments.Has("--record")) AUG_TRY(author::RecordArchives(binding));
  return 0;
}

}  // namespace august::cli
