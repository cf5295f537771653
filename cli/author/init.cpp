// `package init`.

#include "author/start/init.h"

#include <fmt/core.h>

#include "author/start/adopt.h"
#include "cli/author/commands.h"
#include "cli/core/console.h"

namespace august::cli {
namespace {

Result<int> Adopt(const Arguments& arguments) {
  for (const char* option : {"--name", "--repository", "--artifact-url", "--license", "--clang", "--ar", "--from"}) {
    if (!arguments.Has(option)) continue;
    return UsageError(fmt::format("`--adopt` reads the manifest, and takes no `{}`", option));
  }

  AUG_TRY(author::AdoptPackage(arguments.Folder(), arguments.Get("--native")));
  PrintStatus("Wrote", "native/recipe.toml");
  PrintNote("add the library's sources or link flags to it, then run `august-pkg package build`");
  return 0;
}

Result<void> ReadLibraryOptions(const Arguments& arguments, author::StarterOptions& options) {
  options.library = {arguments.All("--from"), arguments.All("--source"), arguments.All("--pkg-config"),
                     arguments.All("-- FLAGS"), options.language == "cpp"};
  const author::LibraryOptions& library = options.library;
  if (library.headers.empty()) {
    if (library.sources.empty() && library.pkg_config.empty() && library.flags.empty()) return {};
    return UsageError("`--source`, `--pkg-config` and flags after `--` need `--from`");
  }

  if (options.language == "rust") return UsageError("`--from` takes a header of C or C++");
  options.language = options.language.value_or("c");
  return {};
}

}  // namespace

Result<int> RunPackageInit(const Arguments& arguments) {
  if (arguments.Has("--adopt")) return Adopt(arguments);
  author::StarterOptions options{.name = arguments.Get("--name"),
                                 .language = arguments.Get("--native"),
                                 .repository = arguments.Get("--repository"),
                                 .artifact_url = arguments.Get("--artifact-url"),
                                 .license = arguments.Get("--license"),
                                 .clang = arguments.Get("--clang"),
                                 .ar = arguments.Get("--ar")};
  AUG_TRY(ReadLibraryOptions(arguments, options));
  if (!options.language && (options.repository || options.artifact_url || options.clang || options.ar)) {
    return UsageError("`--repository`, `--artifact-url`, `--clang` and `--ar` need `--native`");
  }

  Path folder = arguments.Folder();
  std::string name = AUG_TRY(author::InitPackage(folder, options));
  PrintStatus("Created", fmt::format("the package `{}`; run `august-pkg test` in `{}`", name, folder.string()));
  return 0;
}

}  // namespace august::cli
