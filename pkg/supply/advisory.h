// A security advisory in the OSV format. What matters of one looks like this:
//
//   {"id": "RUSTSEC-2024-0001", "aliases": ["CVE-2024-0001"], "summary": "…",
//    "affected": [{"package": {"ecosystem": "crates.io", "name": "shlex"}, "versions": ["1.0.0"],
//                  "ranges": [{"type": "SEMVER", "events": [{"introduced": "0"}, {"fixed": "1.3.0"}]}]}]}
//
// A range of type `GIT` has a `repo`, and its events are commits. An entry with one may lack `package`.

#pragma once

#include <string>
#include <vector>

#include "support/json.h"

namespace august::pkg {

struct AffectedRange {
  enum class Type : uint8_t { kSemver, kEcosystem, kGit };

  Type type = Type::kSemver;
  std::string repository;
  /// The events, by their kind. An `introduced` of `0` precedes everything, and a `limit` of `*` follows everything.
  std::vector<std::string> introduced;
  std::vector<std::string> fixed;
  std::vector<std::string> last_affected;
  std::vector<std::string> limits;
};

/// One package or repository that an advisory is about. A version is affected if it is listed or in any of the ranges.
struct Affected {
  /// Each may be empty.
  std::string ecosystem;
  std::string name;
  std::string purl;

  std::vector<std::string> versions;
  std::vector<AffectedRange> ranges;
};

struct Advisory {
  std::string id;
  std::vector<std::string> aliases;
  std::string summary;
  /// A time in RFC 3339.
  std::string modified;
  bool is_withdrawn = false;
  std::vector<Affected> affected;
};

/// Keys that play no part in matching are not looked at. Fails with `AUDIT`.
Result<Advisory> ParseAdvisory(std::string text, const std::string& file);

}  // namespace august::pkg
