// Compares the functions in a library, as they were compiled, with their descriptor.
//
// The header check shows that the declarations are right. Nothing makes a definition agree with them: Rust never reads
// the header, and a C file may define a macro before it includes the header, or not include it at all.
//
//   double half_v1(double value);                      pub extern "C" fn half_v1(value: f32) -> f32
//
// That links, and gives garbage. The library's debug information has each definition's types, whatever the language.

#pragma once

#include "abi/descriptor.h"
#include "abi/report.h"
#include "support/files.h"

namespace august::abi {

/// Takes an ELF library. A symbol that it does not export is left to the audit.
Result<Report> CheckDefinitions(const Path& library, const Descriptor& descriptor);

}  // namespace august::abi
