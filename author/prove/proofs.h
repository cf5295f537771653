// The checks of a binding as a build runs them. Each reports its findings, and fails if any is an error.

#pragma once

#include <string>

#include "abi/descriptor.h"
#include "abi/report.h"
#include "author/compile/adapter_build.h"
#include "support/json.h"

namespace august::author {

/// Require, for a report about the workspace's copy of the inputs. Its findings name the author's own files.
Result<void> RequireInWorkspace(abi::Report report, std::string_view code, const Workspace& workspace);

/// Checks the header against the descriptor, and returns the text of `header-check.json`.
Result<std::string> ProveHeader(const AdapterBuild& build);

/// Checks each function of the adapter, as it was compiled, against the descriptor. The adapter must still have its
/// debug information.
Result<void> ProveDefinitions(const Job& job, const abi::Descriptor& descriptor);

/// Audits the staged libraries against the entry that describes them.
Result<void> ProveBinaries(const Workspace& workspace, const Json& entry, const abi::Descriptor& descriptor);

}  // namespace august::author
