// Requests: the texts by which a project names its dependencies.
//
//   https://github.com/acme/geo/shapes#v1.0.0     a folder of a repository, at a tag, branch or commit
//   git+ssh://git@example.com/geo.git//shapes     the same on any host; also git+https:// and git+file://
//   npm:@acme/geo@1.0.0                           an exact version from a registry
//   ../geo    file:./geo-1.0.0.tgz                a folder or an archive on this machine

#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>

#include "support/result.h"

namespace august::pkg {

/// The order of keys in locks and manifests: punctuation, digits, then letters, with case only breaking ties.
struct Collated {
  using is_transparent = void;
  bool operator()(std::string_view left, std::string_view right) const;
};

/// Requests as written, by alias; for overrides, by package name.
using Requests = std::map<std::string, std::string, Collated>;

struct Request {
  enum class Kind : uint8_t { kGit, kNpm, kLocal };

  Kind kind = Kind::kLocal;
  std::string text;

  /// Git: the normalised URL; a tag, branch, commit or `HEAD`; and the package's folder, empty for the top.
  std::string repository;
  std::string revision;
  std::string folder;

  /// npm.
  std::string name;
  std::string version;

  /// Local: as written, less any `file:`.
  std::string path;
};

/// Whether a request can name a tag, branch or commit that is called this.
bool IsRevision(std::string_view text);

/// Reads the text alone; whether the thing exists is found out later. Failures have the code `PACKAGE`.
Result<Request> ParseRequest(std::string_view text);

/// The text that requests this folder of a git request's repository, at this revision.
std::string GitRequestText(const Request& request, std::string_view folder, std::string_view revision);

/// The same request for another tag or registry version, spelt as before where that is possible.
std::string WithVersion(const Request& request, const std::string& version);

/// What the spellings of one repository have in common: `github.com/acme/geo`, with no scheme, user, `.git` or capital.
std::string CanonicalRepository(std::string_view url);
/// Equal for two remote requests that differ in nothing but their version and spelling; empty for a local one.
std::string SourceOf(const Request& request);

/// `url_` and 20 digits of the text's SHA-256: the alias of a URL import, and the name of an installed folder.
std::string UrlKey(std::string_view text);

/// The alias that `add` derives from a repository, folder or package name: `@acme/aug-Geo.2` gives `geo_2`.
std::string AliasFromName(std::string_view name);

}  // namespace august::pkg
