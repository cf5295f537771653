// What only the compiler can say about an update. It works on scratch copies, so a preview changes nothing.

#pragma once

#include <string>

#include "driver/compare/review.h"

namespace august::driver {

/// Whether the project checks against the planned packages.
struct Verdict {
  std::string text;
  Json json;
};

/// Adds to the review how each changed package's exported API differs, and checks the project.
Result<Verdict> RehearsePlan(const pkg::Installer& installer, Review& review);

/// The review, with the verdict under `check` if there is one.
Json ReportJson(const Review& review, const Verdict& verdict);

}  // namespace august::driver
