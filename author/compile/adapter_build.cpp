#include "author/compile/adapter_build.h"

#include <fmt/core.h>

#include "author/compile/baseline.h"
#include "author/compile/environment.h"
#include "author/compile/sources.h"
#include "author/compile/trace.h"
#include "support/text.h"

namespace august::author {
namespace {

Placeholders ListPlaceholders(const Job& job) {
  Placeholders placeholders = {{"native", {job.workspace.native()}},
                               {"sources", {job.workspace.sources()}},
                               {"build", {job.workspace.build()}},
                               {"dependencies", {job.workspace.dependencies()}},
                               {"triple", {std::string(job.target.platform->triple)}}};

  // Where nothing is compiled, a variable need not be set.
  for (const std::string& variable : job.recipe.variables) {
    std::optional<std::string> value = Environment(variable.c_str());
    if (value || !job.compiles) placeholders["env." + variable] = {value.value_or(variable)};
  }
  return placeholders;
}

std::unique_ptr<Builder> ChooseBuilder(const Job& job) {
  switch (job.recipe.system) {
    case BuildSystem::kCommands:
      return CommandsBuilder(job);
    case BuildSystem::kCMake:
      return CMakeBuilder(job);
    case BuildSystem::kCargo:
      return CargoBuilder(job);
  }
  Panic("unknown build system");
}

/// A tool that fails for another target most often lacks that target's libraries.
Error WithCrossHelp(Error error, const Job& job) {
  if (error.code != "NATIVE_BUILD" || job.target.platform == abi::CurrentHost().target) return error;
  return std::move(error).Help(
      "another target needs its own C library, and for C++ or Rust its standard library; or build on such a machine, "
      "and copy the archive into `dist/`");
}

}  // namespace

Result<AdapterBuild> AdapterBuild::Prepare(const Path& package, const Recipe& recipe, const RecipeTarget& target,
                                           const PrepareOptions& options) {
  AdapterBuild build;
  build.job_ = std::make_unique<Job>(
      Job{recipe, target, AUG_TRY(Workspace::Create(package, target)), options.offline, options.compiles});
  Job& job = *build.job_;

  if (job.compiles) job.tools = AUG_TRY(FindBuildTools(recipe));
  job.placeholders = ListPlaceholders(job);
  job.flags = AUG_TRY(ExpandWords(target.flags, job.placeholders));
  job.link_flags = AUG_TRY(ExpandWords(target.link_flags, job.placeholders));
  job.step = AUG_TRY(PrepareStepOptions(job));
  AUG_TRY(CreateDirectories(job.Output().parent_path()));

  job.dependencies = AUG_TRY(CopyDependencies(recipe, target, job.workspace, job.offline));
  // Even a library that was compiled elsewhere takes its notices from the sources.
  AUG_TRY(FetchSources(recipe, job.workspace, job.offline));

  build.builder_ = ChooseBuilder(job);
  Result<std::optional<Compilation>> compilation = build.builder_->Configure();
  if (!compilation) return WithCrossHelp(compilation.TakeError(), job);
  build.header_flags_ = compilation->value_or(ReadCompilerArguments(job.CompileFlags(), job.workspace.native())).flags;

  if (job.compiles) AUG_TRY(RequireClangBaseline(job, build.header_flags_));
  return build;
}

Result<Ingredients> AdapterBuild::Run(const Words& symbols) {
  const Job& job = *job_;
  AUG_TRY(job.WriteExports(symbols));
  Result<Ingredients> ingredients = builder_->Build();
  if (!ingredients) return WithCrossHelp(ingredients.TakeError(), job);

  if (!IsFile(job.Output())) {
    return Error("NATIVE_BUILD", fmt::format("the build did not make `{}`", job.Output().filename().string()))
        .Help(job.recipe.system == BuildSystem::kCMake ? "declare the library with `aug_add_adapter(NAME SOURCE...)`"
                                                       : "end the command that links with `{link}`");
  }
  AUG_TRY(RequireNoNativeCode(job, AUG_TRY(TracedCompilations(job.workspace))));

  std::vector<Path>& files = ingredients->files;
  std::vector<Path> traced = AUG_TRY(TracedOutsideFiles(job.workspace));
  files.insert(files.end(), traced.begin(), traced.end());
  files.emplace_back(job.tools.clang);
  return ingredients;
}

Result<std::vector<Path>> AdapterBuild::LibrarySearchPaths() const {
  const Job& job = *job_;
  std::vector<Path> folders;
  Words listed = AUG_TRY(ExpandWords(job.recipe.library_paths, job.placeholders));
  folders.reserve(listed.size() + 1);
  if (!job.recipe.uses.empty()) folders.push_back(job.workspace.dependencies() / "lib");
  for (const std::string& folder : listed) folders.push_back(job.workspace.native() / folder);
  folders.push_back(job.workspace.build() / "lib");

  // Last come those in which the compiler finds the target's system libraries.
  constexpr std::string_view kLabel = "libraries: =";
  std::string listing = AUG_TRY(RunTool({job.tools.clang, job.TargetFlag(), "-print-search-dirs"}));
  for (std::string_view line : SplitLines(listing)) {
    if (!line.starts_with(kLabel)) continue;
    for (std::string_view folder : Split(line.substr(kLabel.size()), ':')) folders.push_back(RealPath(folder));
  }
  return folders;
}

}  // namespace august::author
