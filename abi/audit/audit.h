// Proves that an artifact's binaries are what its manifest and descriptor say, and that they will load elsewhere.

#pragma once

#include <string>
#include <vector>

#include "abi/report.h"
#include "abi/target.h"
#include "support/files.h"

namespace august::abi {

struct AuditSubject {
  /// Holds the artifact's members.
  Path folder;
  const Target* target = nullptr;
  /// The oldest glibc or macOS that it claims to run on.
  std::string floor;
  bool is_static = false;
  /// Members that a program links, and others that are deployed beside those.
  std::vector<std::string> libraries;
  std::vector<std::string> runtime_files;
  /// The files of the libraries that other packages deploy beside these.
  std::vector<std::string> supplied;
  /// The descriptor's, sorted.
  std::vector<std::string> symbols;
};

Report Audit(const AuditSubject& subject);

}  // namespace august::abi
