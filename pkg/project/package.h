// Turning the files that a source ships into the package that is installed.
//
// The installed copy always has a manifest, which lists every dependency, and a `package.json` derived from it. The
// source digest is taken after that rewriting, exactly as the original toolchain takes it.

#pragma once

#include <string>
#include <vector>

#include "pkg/manifest/manifest.h"
#include "pkg/sources/request.h"
#include "pkg/sources/source_tree.h"
#include "support/json.h"

namespace august::pkg {

struct Package {
  std::string Label() const { return manifest.name + "@" + manifest.version; }

  SourceTree tree;
  Manifest manifest;
  Requests dependencies;
  /// The manifest's `native` block as written, or null.
  Json native_json;
  std::string digest;
  /// What its sources import for their tests alone. Nobody else installs those.
  std::vector<std::string> test_aliases;
};

/// What a package without a manifest is given, where its `package.json` does not say.
struct PackageDefaults {
  std::string name;
  std::string version;
  std::string level;
};

/// Validates and rewrites a source's files. `folder` is where they lie if that is a local folder, or else empty.
Result<Package> PreparePackage(SourceTree tree, const PackageDefaults& defaults, const Path& folder = {});
/// Reads files that PreparePackage has already rewritten.
Result<Package> OpenPackage(SourceTree tree);

/// Whether these are the few lines that git holds in place of a file in Git LFS.
bool IsLfsPointer(std::string_view contents);
/// One of the JSON files at a tree's top; null if it is absent.
Result<Json> ParseTopFile(const SourceTree& tree, const char* name);
/// Where a library without a manifest has its sources.
std::string DefaultSource(const SourceTree& tree);
/// `declared`, overridden by the manifest's `dependencies`, and those by the URL imports of the source files.
Result<Requests> GatherSpecifications(Requests declared, const Json& manifest, const SourceTree& tree,
                                      std::string_view source);
/// Refuses a link that stands where a folder of sources is needed.
Result<void> CheckLinkedFolders(const SourceTree& tree, const Json& manifest, std::string_view source);
/// Checks that the source folder has `export.aug`, and that no file that counts is a stand-in for the real one.
Result<void> CheckSources(const SourceTree& tree, std::string_view source);
/// Checks that the descriptor is the one whose digest the manifest gives.
Result<void> CheckDescriptor(const SourceTree& tree, const Native& native);

}  // namespace august::pkg
