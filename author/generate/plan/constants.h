// Planning the enumerators and macros of a library.

#pragma once

#include <vector>

#include "abi/header/header.h"
#include "author/generate/plan/namespace.h"
#include "author/generate/plan/plan.h"
#include "author/generate/rules/rules.h"

namespace august::author::generate {

/// Adds each constant that all the headers have, one header for each target. It is a literal if they agree on a value
/// that August can spell, and otherwise a function that asks the adapter.
void AddConstants(const Rules& rules, const std::vector<const abi::Header*>& headers, Usage& usage, Namespace& names,
                  Plan& plan);

}  // namespace august::author::generate
