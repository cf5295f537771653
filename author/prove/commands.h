// The work of `bind header`, `bind draft` and `bind audit`, each over the targets that it is asked for.

#pragma once

#include <optional>
#include <string>
#include <vector>

#include "abi/descriptor.h"
#include "abi/report.h"
#include "author/prove/checks.h"

namespace august::author {

struct HeaderOptions {
  Path header;
  /// With none, the package's own targets, or else the host.
  std::vector<std::string> triples;
  std::vector<std::string> flags;
  /// A new folder for the descriptor and its declarations. It appears all at once, and only if all is well.
  std::optional<Path> output;
};

struct HeaderVerdict {
  abi::Descriptor descriptor;
  abi::Report report;
  std::vector<std::string> triples;
};

/// Checks a header against the descriptor in `contract`, for each target.
Result<HeaderVerdict> CheckHeaderForTargets(const HeaderOptions& options, const Path& contract);

/// Drafts for the first of the triples.
Result<Draft> DraftIntoFolder(const HeaderOptions& options, bool strict);

struct AuditOptions {
  /// With none, a binding's own targets, or else the host.
  std::vector<std::string> triples;
  bool frozen = false;
  bool offline = false;
};

struct ProjectAudit {
  abi::Report report;
  /// `{"package", "target", "sha256"}` for each artifact.
  Json artifacts = Json::Array();
};

/// Audits every artifact that the project in this folder uses.
Result<ProjectAudit> AuditProject(const Path& folder, const AuditOptions& options);

}  // namespace august::author
