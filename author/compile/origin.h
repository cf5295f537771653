// Which Debian or conda package put a file on this machine, and so under which terms it comes.

#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>

#include "author/recipe/recipe.h"

namespace august::author {

/// A component that the recipe does not list. It is not `required`: versions that merely came with the build machine
/// must not make two packages conflict.
RecipeComponent FoundComponent(const std::string& id, const std::string& version, const std::string& license,
                               const std::string& linkage);

/// The files at the top of a source tree that are called `LICENSE`, `COPYING`, `NOTICE` or the like.
Result<Words> FindLicenseFiles(const Path& folder);

/// `/usr/share/doc/PACKAGE/copyright`.
std::string DebianCopyrightFile(const std::string& package);
/// The version that is installed for the platform. `NATIVE_TOOL` if there is none.
Result<std::string> DebianVersion(const std::string& package, const abi::Target& platform);
/// Describes an installed package of that version.
Result<ComponentOrigin> DebianOrigin(const std::string& package, const std::string& version);
/// Takes a real path.
Result<std::optional<RecipeComponent>> FindDebianOwner(const Path& file);

/// Traces libraries to their packages, reading each conda environment's records once.
class LibraryOrigins {
 public:
  /// Takes a real path.
  Result<std::optional<RecipeComponent>> FindOwner(const Path& library);

 private:
  Result<void> ReadCondaRecords(const Path& prefix);

  std::set<Path> conda_prefixes_;
  std::map<Path, RecipeComponent> conda_owners_;
};

}  // namespace august::author
