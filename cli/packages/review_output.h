// A review of a change to the lock, as text and as JSON.

#pragma once

#include <string>

#include "driver/compare/review.h"

namespace august::cli {

/// `detail_additions` also lists what is inside a package that is new.
std::string ReviewText(const driver::Review& review, bool detail_additions);
Json ReviewJson(const driver::Review& review);

/// `name@version`, and for a package from git its commit in brackets.
std::string NameWithCommit(const pkg::LockedPackage& package);

}  // namespace august::cli
