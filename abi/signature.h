// The C prototypes and August declarations that a descriptor stands for, as text.

#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "abi/call_plan.h"
#include "abi/descriptor.h"

namespace august::abi {

/// A type from the table of kinds, with `pointee` in the place of `T`.
std::string WithPointee(std::string_view type, std::string_view pointee);
/// `int32_t f(int64_t, double *)`.
std::string Prototype(std::string_view result, std::string_view name, const std::vector<std::string>& parameters);

/// `optional List<int>`.
std::string AugustType(const View& view);
/// `borrow Grid grid`.
std::string AugustParameter(const View& view);
/// `own Grid`.
std::string AugustResult(const View& view);
/// What a callback's method changes: `self`, and what it borrows.
std::vector<std::string> ChangesOf(const Callback& callback);

/// The resources, records, callback interfaces and `extern C` functions, by module. `docs` has the text of the doc
/// comment for any of them, by its name, or by `Interface.method`.
std::map<std::string, std::string> AugustDeclarations(const Descriptor& descriptor,
                                                      const std::map<std::string, std::string>& docs = {});

}  // namespace august::abi
