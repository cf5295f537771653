// Choosing the releases that `upgrade` moves a project's requests to.

#pragma once

#include <string>
#include <vector>

#include "pkg/install/installer.h"

namespace august::pkg {

struct Upgrade {
  struct PassedOver {
    /// A tag or a registry version, and what is wrong with it.
    std::string version;
    std::string reason;
  };

  /// The path of the workspace's member that declares it; empty for any other project.
  std::string member;
  std::string alias;
  /// Requests. `to` is empty if there is nothing to move to.
  std::string from;
  std::string to;
  /// Versions that are later still, newest first. Of the prereleases and of the incompatible ones, only the newest.
  std::vector<PassedOver> passed_over;
};

/// Finds, for each of these aliases or else for all that name a version, the newest release that is compatible (with
/// `major`, any) and that serves every locked target. Declares those to the installer, and returns what it has to say.
/// In a workspace that is done for the root and every member, so that they stay on one version.
Result<std::vector<Upgrade>> DeclareUpgrades(Installer& installer, const std::vector<std::string>& aliases, bool major);

}  // namespace august::pkg
