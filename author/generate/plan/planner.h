// From a library's header and its rules to the plan of its binding.

#pragma once

#include <set>
#include <string>
#include <vector>

#include "abi/header/header.h"
#include "author/generate/plan/plan.h"
#include "author/generate/rules/rules.h"

namespace august::author::generate {

/// A library as one target sees it.
struct Library {
  std::string triple;
  abi::Header header;
  /// The symbols that its header promises and it does not define.
  std::set<std::string> missing;
};

/// The rule of a fault about a pattern that applies to nothing.
inline constexpr std::string_view kUnusedRule = "unused";

/// Binds what has the same shape in each of the libraries, of which there is at least one. `is_portable` says that the
/// recipe has several targets, whether or not they could all be read. The plan is of no use if there are faults.
Plan MakePlan(const Rules& rules, const std::vector<Library>& libraries, bool is_portable, abi::Report& faults);

/// The rules that apply to a function.
Settings MatchFunction(const Rules& rules, const abi::CFunction& function, Usage& usage);

/// Whether several C++ functions that could be bound have its name.
bool IsOverloaded(const abi::CFunction& function, const Library& library);

/// Why no rule could bind the function; empty if one might.
std::string WhyUncallable(const abi::CFunction& function, const Library& library);

}  // namespace august::author::generate
