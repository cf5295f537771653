// How a descriptor shows which of its functions august-pkg generated. The first profile has no key that could say so.

#pragma once

#include <algorithm>

#include "abi/descriptor.h"

namespace august::abi {

/// The August module that holds everything generated.
inline constexpr const char* kGeneratedModule = "generated";
/// The function in it that compares the adapter's fingerprint with the module's.
inline constexpr const char* kAdapterCheck = "_adapterMatches";

/// The module's name alone would not do, since an author who has no rules may choose it too.
inline bool IsGenerated(const Descriptor& descriptor, const Function& function) {
  return function.module == kGeneratedModule && std::ranges::any_of(descriptor.functions, [](const Function& each) {
           return each.module == kGeneratedModule && each.name == kAdapterCheck;
         });
}

}  // namespace august::abi
