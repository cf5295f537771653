// The August side of a planned binding: safe wrappers, and the list of what consumers see.

#pragma once

#include <string>
#include <vector>

#include "abi/descriptor.h"
#include "author/generate/plan/plan.h"

namespace august::author::generate {

/// The text of the generated module. `descriptor` is DescriptorOf the plan.
std::string WriteModule(const Plan& plan, const abi::Descriptor& descriptor, int64_t fingerprint);

/// The names that the module offers, in its order.
std::vector<std::string> ExportedNames(const Plan& plan);

/// The author's `export.aug`, with its generated block listing these names. The author's own lines stay, and a name
/// that they export is left to them. With no names, the block goes.
std::string WithExports(std::string_view text, const std::vector<std::string>& names);

}  // namespace august::author::generate
