// Bindings that are generated from a library's own header and `native/rules.toml`:
//
//   library.h   headers, flags, exports  ->  Library  -+
//   rules/      native/rules.toml        ->  Rules    -+->  plan/  ->  Plan  ->  write/  ->  C, descriptor, August
//   rust/       a crate's public items   ->  Plan, and the adapter in Rust
//   guess/      Library                  ->  the text of rules, for the author to review
//
// Only the header reader in abi/header knows Clang, plan/ knows no output, and write/ decides nothing.

#pragma once

#include <string>

#include "abi/descriptor.h"
#include "author/compile/adapter_build.h"
#include "author/generate/plan/planner.h"
#include "author/generate/write/descriptor.h"
#include "author/recipe/generated.h"

namespace august::author::generate {

/// A binding's files, before they are written.
struct Generated {
  GeneratedFiles files;
  /// What `export.aug` is to list.
  std::vector<std::string> exports;
  /// How much is bound.
  std::string summary;
  /// Clang's errors about the adapter, each at the rule that caused it. Its subject is the C function.
  abi::Report faults;
};

/// `written` is the part of the descriptor that the author's own adapter supplies, if the package has one.
Result<Generated> Generate(const Rules& rules, const Plan& plan, const Library& library, const abi::Descriptor& written,
                           const std::string& source, AdapterBuild& build);

/// Writes the binding into the package whose build this is. `source` is its folder of August files. Nothing is written
/// if a rule has a fault.
Result<void> GenerateFromRules(const std::string& source, const abi::Descriptor& written, AdapterBuild& build);

/// A descriptor less what an earlier build generated from rules.
abi::Descriptor WithoutGenerated(abi::Descriptor descriptor);

}  // namespace august::author::generate
