// `native/recipe.toml`: all that an author says about building and publishing a binding.
//
// docs/bindings.md describes each key, and registry-schema/ has the schema. Paths are relative to `native/`.

#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "abi/target.h"
#include "support/files.h"

namespace august::author {

/// Flags, or a command's arguments.
using Words = std::vector<std::string>;

/// A tarball of the library's sources.
struct RecipeSource {
  std::string name;
  std::string url;
  std::string sha256;
  std::vector<std::string> patches;
};

struct RecipeTarget {
  /// `linux-x64`: the artifact's id in the manifest.
  std::string Id() const;
  /// `native-linux-x64.tar.gz`.
  std::string ArchiveName() const;

  const abi::Target* platform;
  /// The oldest glibc or macOS that the binaries may need.
  std::string floor;
  /// These include the flags that `[build]` gives every target.
  std::vector<std::string> flags;
  std::vector<std::string> link_flags;
};

/// A package of another packaging system, by which a scanner can look code up.
struct ComponentOrigin {
  /// `deb`, `conda` or `cargo`; empty if the origin is unknown.
  std::string type;
  std::string name;
  std::string version;

  /// For `deb`, what advisories go by: the source package, and the system's release, as in `debian-12`.
  std::string source_name;
  std::string source_version;
  std::string distro;
};

/// Third-party code in the artifact.
struct RecipeComponent {
  std::string id;
  /// If empty, that of the Debian package.
  std::string version;
  std::string compatibility_key;
  /// `static` or `dynamic`.
  std::string linkage;
  bool required = true;
  std::string license;
  /// Files with the licence text. If empty, the Debian package's copyright file.
  std::vector<std::string> notices;
  std::string debian_package;
  /// Patterns for the names of the libraries that it covers.
  std::vector<std::string> libraries;
  /// Found by the build.
  ComponentOrigin origin;
};

enum class BuildSystem : uint8_t { kCommands, kCMake, kCargo };

struct Recipe {
  /// `libNAME.so.1` or `libNAME.1.dylib`.
  std::string LibraryFile(const abi::Target& platform) const;
  /// The target with this triple. `NATIVE_TARGET` if the recipe does not list it.
  Result<const RecipeTarget*> FindTarget(std::string_view triple) const;
  std::string ArtifactUrl(const RecipeTarget& target, const std::string& version) const;

  std::string library;
  std::string header;
  /// Whether the descriptor and the declarations are written from the header's annotations at each build.
  bool generates_bindings = false;

  std::string upstream_repository;
  std::string upstream_version;
  /// May be empty.
  std::string upstream_revision;

  std::vector<RecipeSource> sources;
  BuildSystem system = BuildSystem::kCommands;
  std::vector<std::vector<std::string>> commands;
  /// A Cargo directory source, which replaces the network. May be empty.
  std::string crates;
  std::vector<std::string> library_paths;
  /// The aliases of the dependencies whose libraries it is built against.
  std::vector<std::string> uses;
  /// The caller's variables that the build gets: those under `environment`, and each `{env.NAME}`.
  std::set<std::string> variables;
  /// Tool to version requirement: `19`, `3.25.1` or `>=1.63`. Also `clang_path` and `ar_path`, if given.
  std::map<std::string, std::string> tools;
  std::vector<RecipeTarget> targets;
  std::vector<RecipeComponent> components;
  /// Files and folders for the archive.
  std::vector<std::string> headers;
  std::vector<std::string> data;

  std::string url_template;
  /// What the tests may still see of this machine when a release is rehearsed.
  std::vector<std::string> host_files;
};

/// Reads the recipe of the package in this folder. Every fault is `NATIVE_RECIPE`.
Result<Recipe> ReadRecipe(const Path& folder);

/// The address without its query and fragment, where hosts take tokens, for files that others will get.
std::string PublicAddress(const std::string& url);

/// What `{name}` stands for in a recipe's words. A name with several values must be a whole word.
using Placeholders = std::map<std::string, std::vector<std::string>, std::less<>>;

/// Replaces each `{name}` and `{env.NAME}`. Other text in braces stays as it is.
Result<std::vector<std::string>> ExpandWords(const std::vector<std::string>& words, const Placeholders& placeholders);

}  // namespace august::author
