// Whether the version that a program has is among those that an advisory affects.
//
// Versions lie on a line, so their ranges are simple. Commits do not: a fix on a release branch says nothing of the
// main line. A commit is affected if some `introduced` leads to it, and no `fixed` lies between the two.
//
//   A - introduced - B - C - fixed - D          B, C and E are affected
//                     `- E - fixed - F

#pragma once

#include <map>
#include <optional>
#include <string>

#include "pkg/supply/advisory.h"
#include "pkg/supply/history.h"
#include "pkg/supply/materials.h"

namespace august::pkg {

struct Verdict {
  enum class Kind : uint8_t { kClear, kUnknown, kAffected };

  Kind kind = Kind::kClear;
  /// If affected: the version, or else the commit, that has the fix. Empty if none is known.
  std::string fixed;
  /// If unknown: why.
  std::string doubt;
};

class Judge {
 public:
  Judge(const Settings& settings, bool offline) : settings_(settings), offline_(offline) {}

  /// Goes by every entry of the advisory that is about the material. It may fetch a repository's history.
  Verdict Weigh(const Advisory& advisory, const Material& material);

 private:
  struct Repository {
    History history;
    bool was_fetched = false;
    /// Why it could not be.
    std::string failure;
  };

  Verdict WeighEntry(const Affected& affected, const Material& material);
  Verdict WeighCommits(const AffectedRange& range, const Material& material);

  const Settings& settings_;
  bool offline_;
  /// By URL.
  std::map<std::string, Repository> repositories_;
};

}  // namespace august::pkg
