// Reading a commit straight from git's object database: no checkout, hook, filter or line-end conversion.
//
// One `git cat-file --batch` answers every question. We walk the trees ourselves, so a package in one folder of a large
// repository costs only what that folder holds:
//
//   COMMIT -> tree -> `libs` -> tree -> `geo` -> tree -> `export.aug`, `src`, ...

#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "pkg/sources/source_tree.h"
#include "support/process.h"

namespace august::pkg {

/// The code of a failure that is the fault of our copy of a repository, and not of the package.
inline constexpr char kDamagedRepository[] = "PACKAGE_CACHE";

struct GitObject {
  std::string id;
  /// `blob`, `tree`, `commit` or `tag`; empty if the name leads to no object.
  std::string type;
  uint64_t size = 0;
};

struct GitEntry {
  enum class Kind : uint8_t { kFile, kFolder, kLink, kSubmodule };

  Kind kind;
  std::string name;
  std::string id;
};

class GitObjects {
 public:
  explicit GitObjects(Dialogue& git) : git_(git) {}

  /// Asks for an object by its id, or as `COMMIT:PATH`, which follows links. Answers come in the order of asking.
  void Ask(const std::string& name) { git_.Say(name + "\n"); }
  /// The head of the next answer. Unless its type is empty, its bytes must be taken next, by Contents or Digest.
  Result<GitObject> Next();
  Result<std::string> Contents(const GitObject& object);
  /// Their SHA-256. They are not held in memory.
  Result<std::string> Digest(const GitObject& object);

  /// The bytes of a small object that must be there.
  Result<std::string> Read(const std::string& name);
  Result<std::vector<GitEntry>> ListTree(const std::string& id);
  /// The entry at a path of a commit. Where the path ends early, at a link or a submodule, that is returned instead.
  Result<std::optional<GitEntry>> Find(const std::string& commit, const std::string& path);

 private:
  Dialogue& git_;
};

using GitReader = std::function<Result<void>(GitObjects&)>;

Result<void> ReadRepository(const Path& repository, const GitReader& read);

/// What a folder of a commit ships.
Result<SourceTree> ReadPackageFolder(GitObjects& objects, const std::string& commit, const std::string& folder);

}  // namespace august::pkg
