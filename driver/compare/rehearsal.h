// Scratch copies of the packages before and after a planned change, on which the compiler can be asked about it while
// the project itself stays as it is.

#pragma once

#include <map>
#include <string>
#include <vector>

#include "driver/compare/compare.h"
#include "pkg/install/installer.h"

namespace august::driver {

/// Whether the project checks against the planned packages.
struct Verdict {
  bool passed = false;
  std::string text;
  Json json;
};

class Rehearsal {
 public:
  /// `replaced` are the packages of the previous lock that will be asked about. Call it between Plan and Apply.
  static Result<Rehearsal> Stage(const pkg::Installer& installer,
                                 const std::vector<const pkg::LockedPackage*>& replaced);

  /// As ReadSurface, for a package of the previous lock and of the planned one.
  Result<void> ReadBefore(const pkg::LockedPackage& package, Surface& surface) const;
  Result<void> ReadAfter(const pkg::LockedPackage& package, Surface& surface) const;

  /// Checks the project, or every member of the workspace.
  Verdict Check(const pkg::Installer& installer) const;

 private:
  explicit Rehearsal(TemporaryDirectory scratch) : scratch_(std::move(scratch)) {}
  Result<void> StagePrevious(const pkg::Installer& installer, const std::vector<const pkg::LockedPackage*>& replaced);

  TemporaryDirectory scratch_;
  pkg::Installation before_;
  pkg::Installation after_;
  /// Why the sources of a previous package are not there, by its key.
  std::map<std::string, Error> lost_;
};

}  // namespace august::driver
