// What a reviewer needs to know about a change to the lock: which packages come, go or move, and for each that moves,
// how the two releases compare.

#pragma once

#include <optional>
#include <vector>

#include "driver/compare/diff.h"
#include "driver/compare/rehearsal.h"
#include "pkg/install/installer.h"

namespace august::driver {

struct PackageChange {
  /// One of these is absent for a package that comes or goes. They point into the installer's locks.
  const pkg::LockedPackage* before = nullptr;
  const pkg::LockedPackage* after = nullptr;
  /// To the areas of a comparison, a review adds `request`, `tag`, `sources` and `artifact`.
  std::vector<Change> findings;
};

struct Review {
  /// Whether a program, or a machine, that worked before may now fail. What could not be compared counts.
  bool IsBreaking() const;

  std::vector<PackageChange> changes;
  /// Only after a rehearsal.
  std::optional<Verdict> verdict;
};

/// When to have the compiler compare the exported APIs and check the project. Otherwise only the locks are compared.
enum class Rehearse : uint8_t { kNever, kIfAnyMoves, kIfAnyChanges };

/// Compares the installer's plan with the previous lock. Call it before Apply, which removes the old sources.
Result<Review> ReviewPlan(const pkg::Installer& installer, Rehearse rehearse);

}  // namespace august::driver
