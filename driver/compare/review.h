// What a reviewer needs to know about a change to the lock.

#pragma once

#include <string>
#include <vector>

#include "pkg/install/installer.h"

namespace august::driver {

struct Finding {
  /// `request`, `tag`, `sources`, `artifact`, `target`, `floor`, `component`, `descriptor` or `api`.
  std::string kind;
  std::string text;
  /// Whether a program, or a machine, that worked before may now fail.
  bool breaking = false;
};

struct PackageChange {
  /// One of these is absent for a package that comes or goes. They point into the installer's locks.
  const pkg::LockedPackage* before = nullptr;
  const pkg::LockedPackage* after = nullptr;
  std::vector<Finding> findings;
};

struct Review {
  std::string Text(bool detail_additions) const;
  Json ToJson() const;

  std::vector<PackageChange> changes;
};

/// Compares the installer's plan with the previous lock. Call it before Apply, which removes the old sources.
Review ReviewPlan(const pkg::Installer& installer, bool offline);

/// `name@version`, and for a package from git its commit in brackets.
std::string NameWithCommit(const pkg::LockedPackage& package);
std::string ShortCommit(const std::string& commit);

}  // namespace august::driver
