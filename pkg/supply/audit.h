// Checks a program's materials against a database of advisories:
//
//   scan the database, keeping what names a material  ->  judge each by its version  ->  look for the remedy

#pragma once

#include <string>
#include <vector>

#include "pkg/supply/remedy.h"

namespace august::pkg {

struct AuditFinding {
  /// One way in which the program comes to have the material.
  struct Route {
    std::vector<std::string> chain;
    Remedy remedy;
  };

  /// Less its `affected`.
  Advisory advisory;
  const Material* material = nullptr;
  /// Never clear. An advisory that cannot be ruled out is a finding too.
  Verdict verdict;
  /// One for each of the material's owners.
  std::vector<Route> routes;
  /// Why `main.yaml` ignores it; empty if it does not.
  std::string ignored_because;
};

struct Unidentified {
  const Material* material = nullptr;
  std::string reason;
};

struct AuditReport {
  size_t record_count = 0;
  /// By the advisory's id.
  std::vector<AuditFinding> findings;
  std::vector<Unidentified> unidentified;
  /// Ecosystems that some material is from, and no record is about.
  std::vector<std::string> uncovered;
};

/// An empty `database` stands for that of `main.yaml`, or else the last one named. Fails with `AUDIT`.
Result<AuditReport> Audit(const Materials& materials, std::string database, bool offline);

}  // namespace august::pkg
