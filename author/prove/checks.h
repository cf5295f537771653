// The checks of a binding, as `bind` runs them one at a time and `package build` runs them all.
//
// A Result fails only if a check could not run. What a check finds is in its report; see Require.

#pragma once

#include <string>
#include <vector>

#include "abi/descriptor.h"
#include "abi/report.h"
#include "abi/target.h"

namespace august::pkg {
struct Artifact;
}

namespace august::author {

/// Prints a report's findings, each error under `code`, and fails with AlreadyReported if there is an error.
Result<void> Require(const abi::Report& report, std::string_view code);

struct Draft {
  /// Empty if the report has errors. abi::AugustDeclarations gives its August text.
  abi::Descriptor descriptor;
  abi::Report report;
};

/// With `strict`, every guess and all that is left out is an error. Its errors are `NATIVE_HEADER`.
Result<Draft> DraftBinding(const Path& header, const abi::Target& target, const std::vector<std::string>& flags,
                           bool strict);

struct CheckedHeader {
  abi::Descriptor descriptor;
  abi::Report report;
  /// `header-check.json`. It holds the flags as given, and names inputs by their path from the header's folder, except
  /// that ours and Clang's are below `<toolchain>/`.
  Json record;
};

/// Its errors are `NATIVE_HEADER`.
Result<CheckedHeader> CheckHeader(const Path& header, const Path& descriptor_file, const abi::Target& target,
                                  const std::vector<std::string>& flags);

/// Checks the binaries of an artifact whose members lie in `folder`. `supplied` are the files of the libraries that it
/// takes from other packages. Its errors are `NATIVE_AUDIT`.
Result<abi::Report> AuditArtifact(const Path& folder, const pkg::Artifact& artifact, const abi::Descriptor& descriptor,
                                  const std::vector<std::string>& supplied);

/// Runs the package's August tests with every native call watched. Its artifact for the target, by default the
/// host, must be in the store.
/// A failing test is a finding too. Its errors are `NATIVE_CONTRACT`.
Result<abi::Report> TestContracts(const Path& package_folder, bool offline = false,
                                  const abi::Target* target = nullptr);

}  // namespace august::author
