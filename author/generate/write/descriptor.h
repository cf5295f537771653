// The descriptor of a planned binding.

#pragma once

#include <string>

#include "abi/descriptor.h"
#include "abi/generated.h"
#include "author/generate/plan/plan.h"

namespace august::author::generate {

inline constexpr const char* kModule = abi::kGeneratedModule;

/// The adapter's exported symbols. No August name starts with `_`, so its own cannot clash with a function's.
struct Symbols {
  /// `library` is the recipe's name for the adapter, which no other package may have.
  explicit Symbols(std::string_view library);

  std::string Of(const Function& function) const { return prefix + "_" + function.name; }
  std::string Own(std::string_view name) const { return prefix + "__" + std::string(name); }
  /// What frees a result of this kind.
  std::string Release(abi::Kind kind) const;

  std::string prefix;
};

/// Whether the function can be called with no error record: nothing in it can fail, and it gives at most a number.
bool IsDirect(const Function& function);

/// Its `functions` follow the plan's, and end with the check that the adapter was compiled from this plan.
abi::Descriptor DescriptorOf(const Plan& plan, const Symbols& symbols);

/// A number that changes with the descriptor.
int64_t Fingerprint(const abi::Descriptor& descriptor);

}  // namespace august::author::generate
