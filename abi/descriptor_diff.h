// What changed between two descriptors, and whether programs written for the first still work with the second.

#pragma once

#include <string>
#include <vector>

#include "abi/descriptor.h"

namespace august::abi {

struct DescriptorChange {
  /// The identity of the function or resource.
  std::string subject;
  /// A whole phrase, such as "`api._open`: input `path` changed from `utf8` to `bytes`".
  std::string text;
  bool breaking = false;
};

/// Resources first, then functions, each in the order of its descriptor. Empty if the two mean the same.
std::vector<DescriptorChange> DiffDescriptors(const Descriptor& before, const Descriptor& after);

}  // namespace august::abi
