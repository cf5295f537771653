// `main.yaml`: a project's settings and the packages that it asks for. Every failure has the code `CONFIG`.

#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "pkg/sources/request.h"
#include "support/result.h"

namespace august::pkg {

inline constexpr char kConfigFile[] = "main.yaml";

/// The two keys under which aliases are declared.
inline constexpr char kPackagesKey[] = "packages";
inline constexpr char kTestPackagesKey[] = "test_packages";

struct Config {
  /// The folders of a workspace's members, in which `*` stands for any name. Empty for anything but its root.
  std::vector<std::string> workspace;
  Requests packages;
  /// Those that only the project's own tests may use.
  Requests test_packages;
  /// What replaces a package wherever the graph asks for it, by the package's name.
  Requests overrides;
  /// Whether compatible versions of one package become the highest of them.
  bool unify = false;
  /// The SSH keys, one of which must have signed each tag that is requested under a URL prefix.
  std::map<std::string, std::vector<std::string>> signers;
  /// The language level; empty for the newest.
  std::string compiler;

  /// The executable's name or path; empty for the default.
  std::string output;
  /// `debug` or `release`.
  std::string optimization = "debug";
  /// `llvm` or `c`.
  std::string backend = "llvm";
  std::vector<std::string> libraries;
  std::vector<std::string> library_paths;
  /// The package whose build of a library the program gets, by the library's file name.
  std::map<std::string, std::string> suppliers;

  bool strict_modules = false;
  /// Rules as written: "folder: allowed, allowed".
  std::vector<std::string> module_dependencies;
  std::vector<std::string> lints;
  size_t max_public_symbols = 12;
  size_t max_dependencies = 8;
  /// `none`, `public` or `all`.
  std::string require_comments = "none";

  /// SPDX names; absent if anything goes.
  std::optional<std::vector<std::string>> allowed_licenses;
  /// Licences for packages and components that declare none, by `NAME` or `NAME@VERSION`.
  std::map<std::string, std::string> stated_licenses;
  /// A URL, or a path from the project. May be empty.
  std::string advisory_database;
  /// The reason for each, by the advisory's id.
  std::map<std::string, std::string> ignored_advisories;
};

Result<Config> ParseConfig(std::string_view text);
/// The same for a member of a workspace, which has the root's settings wherever it gives none.
Result<Config> ParseMemberConfig(std::string_view text, std::string_view root_text);

/// Only `workspace`, from a file that may be anybody's. Empty if it has no such key, whatever else is wrong with it.
Result<std::vector<std::string>> ParseConfigWorkspace(std::string_view text);

/// Only the `packages` of a dependency's file, whose other settings are no concern of ours. Its user cannot correct it,
/// so it may also be whatever the original toolchain accepts, which reads the file by lines and not as YAML.
Result<Requests> ParseConfigPackages(std::string_view text, const char* key = kPackagesKey);

/// The file with one entry of `packages` set, or removed if there is no request. Comments, blank lines, line ends and
/// every other entry stay as they are.
Result<std::string> EditConfigPackages(std::string_view text, const std::string& alias,
                                       const std::optional<std::string>& request, const char* key = kPackagesKey);

}  // namespace august::pkg
