// `package init`.

#include "author/start/init.h"

#include <fmt/core.h>

#include "author/start/adopt.h"
#include "cli/author/commands.h"
#include "cli/console.h"

namespace august::cli {
namespace {

Result<int> Adopt(const Arguments& arguments) {
  for (const char* option : {"--name", "--repository", "--artifact-url", "--license"}) {
    if (!arguments.Has(option)) continue;
    return UsageError(fmt::format("`--adopt` reads the manifest, and takes no `{}`", option));
  }

  AUG_TRY(author::AdoptPackage(arguments.Folder(), arguments.Get("--native")));
  PrintStatus("Wrote", "native/recipe.toml");
  PrintNote("add the library's sources or link flags to it, then run `august-pkg package build`");
  return 0;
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
  std::string name = AUG_TRY(author::InitPackage(folder, options));
  PrintStatus("Created", fmt::format("the package `{}`; run `august-pkg test` in `{}`", name, folder.string()));
  return 0;
}

}  // namespace august::cli
