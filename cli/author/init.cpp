// `package init` and `package workflow`: the commands that write files from templates.

#include <fmt/core.h>

#include "author/prove/proofs.h"
#include "author/publish/workflow.h"
#include "author/start/adopt.h"
#include "author/start/starter.h"
#include "cli/author/commands.h"
#include "cli/console.h"

namespace august::cli {
namespace {

Result<int> Adopt(const Arguments& arguments) {
  for (const char* option : {"--name", "--repository", "--artifact-url", "--license"}) {
    if (arguments.Has(option))
      return UsageError(fmt::format("`--adopt` reads the manifest, and takes no `{}`", option));
  }
  AUG_TRY(author::AdoptPackage(arguments.Folder(), arguments.Get("--native")));
  PrintStatus("Wrote", "native/recipe.toml");
  PrintNote("add the library's sources or link flags to it, then run `august-pkg package build`");
  return 0;
}

/// The nearest folder that exists: staging there is on the right file system, and a failure leaves nothing behind.
Path NearestFolder(Path path) {
  while (!IsDirectory(path)) path = path.parent_path();
  return path;
}

}  // namespace

Result<int> RunPackageInit(const Arguments& arguments) {
  if (arguments.Has("--adopt")) return Adopt(arguments);
  author::StarterOptions options{.name = arguments.Get("--name"),
                                 .language = arguments.Get("--native"),
                                 .repository = arguments.Get("--repository"),
                                 .artifact_url = arguments.Get("--artifact-url"),
                                 .license = arguments.Get("--license")};
  if (!options.language && (options.repository || options.artifact_url)) {
    return UsageError("`--repository` and `--artifact-url` need `--native`");
  }
  Path folder = arguments.Folder();
  TemporaryDirectory staging = AUG_TRY(TemporaryDirectory::Create(NearestFolder(RealPath(folder)), ".aug-init-"));
  std::string name = AUG_TRY(author::WriteStarter(folder, staging.path(), options));
  if (options.language) {
    Result<author::Recipe> recipe = author::ReadRecipe(staging.path());
    if (!recipe) {
      return Error("NATIVE_INIT", "`--repository` or `--artifact-url` gives no usable address")
          .Cause(recipe.error().message)
          .Help("write it like `--repository https://github.com/acme/geo`");
    }
    AUG_TRY(author::GenerateBindings(staging.path(), *recipe, "src"));
  }
  AUG_TRY(author::PublishStarter(staging.path(), folder));
  PrintStatus("Created", fmt::format("the package `{}`; run `august-pkg test` in `{}`", name, folder.string()));
  return 0;
}

Result<int> RunPackageWorkflow(const Arguments& arguments) {
  std::string text = AUG_TRY(author::ReleaseWorkflow(AUG_TRY(author::ReadRecipe(arguments.Folder()))));
  if (!arguments.Has("--write")) {
    PrintData(text);
    return 0;
  }
  Path file = (arguments.Folder() / ".github/workflows/release.yml").lexically_normal();
  if (Exists(file) && AUG_TRY(ReadFile(file)) != text) {
    return Error("PACKAGE_WORKFLOW", fmt::format("`{}` already exists, and differs", file.string()))
        .Help("delete it first, or compare it with what the command prints without `--write`");
  }
  AUG_TRY(CreateDirectories(file.parent_path()));
  AUG_TRY(ReplaceFile(file, text));
  PrintStatus("Wrote", file.string());
  return 0;
}

}  // namespace august::cli
