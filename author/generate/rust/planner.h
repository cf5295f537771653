// From a crate's public items to the plan of its binding. Rust's types say what C needs rules for, so a rule can only
// rename a thing, skip it, or give it effects.

#pragma once

#include <string>
#include <vector>

#include "abi/report.h"
#include "author/generate/plan/plan.h"
#include "author/generate/rules/rules.h"
#include "author/generate/rust/types.h"

namespace august::author::generate::rust {

/// The Rust side of one of the plan's functions.
struct Call {
  /// A function, or a constant, which is not called.
  std::string path;
  bool is_constant = false;
  std::vector<Type> inputs;
  Outcome result;
};

/// It points into the items.
struct CratePlan {
  Plan plan;
  /// One for each of the plan's functions.
  std::vector<Call> calls;
};

/// Whatever is exported, and can be neither bound nor skipped, is a fault.
CratePlan PlanCrate(const std::vector<Item>& items, const Rules& rules, abi::Report& faults);

}  // namespace august::author::generate::rust
