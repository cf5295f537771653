// Finds out, before a change to the lock is committed, whether its native packages can stand in one program.
//
// Manifests cannot show that. Two packages may each bundle a `libcodec.so.1` and agree on it, until an upgrade of one
// brings another build. Without this check `add` would succeed, and every build after it would fail.

#pragma once

#include "pkg/install/installer.h"

namespace august::driver {

/// Installer::Apply, but if the plan brings a new artifact for the target, only after the checks that a build makes
/// before it links.
Result<void> ApplyIfLinkable(pkg::Installer& installer);

}  // namespace august::driver
