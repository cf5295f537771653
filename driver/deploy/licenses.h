// Code that is compiled into a program brings its licence along, as an artifact brings its notices:
//
//   share/august-licenses/NAME@VERSION/LICENSE

#pragma once

#include "pkg/install/installation.h"

namespace august::driver {

/// Copies each dependency's licence texts and third-party notices below the folder. A package's digest does not cover
/// its licence, so nothing else may depend on these files.
Result<void> CopyLicenses(const pkg::Installation& installation, const Path& folder);

}  // namespace august::driver
