// `package init`: a new package from the templates in `share/august/starters/`.
//
// A starter is the files of `common/`, then of `source/`, of `rules/`, or of `native/` and a language's folder. Between
// those two comes `wrappers/`, unless the language's are generated. A later file replaces an earlier one. In them,
// `starter` becomes the package's name as an identifier, and each `@WORD@` is filled in.

#pragma once

#include <optional>
#include <string>

#include "author/start/library.h"
#include "support/files.h"

namespace august::author {

struct StarterOptions {
  /// By default, the folder's.
  std::optional<std::string> name;
  /// `c`, `cpp` or `rust`; none for a package that is all August.
  std::optional<std::string> language;
  /// The HTTPS address of the package's repository, from which the address of its artifacts follows.
  std::optional<std::string> repository;
  /// A template for that address, in place of GitHub's.
  std::optional<std::string> artifact_url;
  /// A file to copy as `LICENSE`.
  std::optional<std::string> license;
  /// The compiler and the archiver that the recipe is to name.
  std::optional<std::string> clang;
  std::optional<std::string> ar;
  /// If it has headers, the package is generated from them.
  LibraryOptions library;
};

/// The `[build]` and `[tools]` tables of a recipe in that language.
Result<std::string> StarterBuildTables(const std::string& language);

/// The text as a TOML string.
std::string TomlString(const std::string& text);

/// Writes the package that is meant for `folder` into `staging`, and returns its name.
Result<std::string> WriteStarter(const Path& folder, const Path& staging, const StarterOptions& options);

/// Moves the staged files into `folder`, which may exist. Its own README, licence, `main.yaml` and `.gitignore` stay;
/// if any other file is already there, nothing moves.
Result<void> PublishStarter(const Path& staging, const Path& folder);

}  // namespace august::author
