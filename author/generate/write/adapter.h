// The adapter of a planned binding: ordinary C, which Clang compiles and the usual checks prove.

#pragma once

#include <string>
#include <vector>

#include "abi/descriptor.h"
#include "author/generate/plan/plan.h"
#include "author/generate/write/code.h"
#include "author/generate/write/descriptor.h"

namespace august::author::generate {

struct Adapter {
  std::string header;
  Code source;
};

/// `descriptor` is DescriptorOf the plan, with the profile of the whole package. `other_header` is how to include the
/// header of a hand-written adapter in the same package, or empty.
Adapter WriteAdapter(const Plan& plan, const Symbols& symbols, const abi::Descriptor& descriptor, int64_t fingerprint,
                     const std::string& other_header);

/// Adapter::header, which declares functions of these signatures.
std::string HeaderText(const std::vector<std::string>& signatures, const abi::Descriptor& descriptor,
                       const std::string& other_header);

/// A source file whose one variable, `symbol`, refers to all these symbols. Linking it shows which of them exist.
std::string WriteProbe(const std::vector<std::string>& needed, const std::string& symbol);

}  // namespace august::author::generate
