// Proves that a header declares what a descriptor says, on one target.

#pragma once

#include <string>
#include <vector>

#include "abi/descriptor.h"
#include "abi/header/header.h"
#include "abi/report.h"
#include "abi/target.h"

namespace august::abi {

struct HeaderCheck {
  Report report;
  /// The `signatures` of `header-check.json`.
  Json signatures;
  /// As in Header.
  std::map<Path, std::string> inputs;
};

/// Reads the header as C and as C++, and reports every mismatch.
HeaderCheck CheckHeader(const Path& file, const Descriptor& descriptor, const Target& target,
                        const std::vector<std::string>& flags);

/// Why a program cannot call this declaration by its name as an ordinary C function; empty if it can.
std::string WhyNotCallable(const CFunction& function, const Header& header);

}  // namespace august::abi
