// The checker's entry point: from a plan of source folders to the checked program.

#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "compiler/check/model/program.h"
#include "compiler/plan.h"
#include "support/diagnostic.h"
#include "support/result.h"
#include "support/source.h"

namespace august::check {

/// Reads, parses and checks every file of the plan, adding each to `sources`.
///
/// Mistakes in the source go to `diagnostics`, and then the program is fit for nothing. An Error is returned only for
/// what has no place in the source: an unreadable file or descriptor, a missing `main.aug`, a malformed option.
Result<Program> Check(const compiler::SourcePlan& plan, SourceSet& sources, Diagnostics& diagnostics);

struct SourceText {
  /// An index into the plan's packages.
  uint32_t package = 0;
  /// From the package's source root.
  std::string path;
  std::string text;
};

/// Every file of the plan.
Result<std::vector<SourceText>> ReadSources(const compiler::SourcePlan& plan);

struct Session;

/// By an index into the plan's packages: descriptors to use in place of the files that the plan names.
using Descriptors = std::map<uint32_t, std::shared_ptr<const abi::Descriptor>>;

/// The same as Check, for files that are already in memory. With a session, `sources` is that of its previous check,
/// whose files are kept where they have not changed.
Result<Program> CheckTexts(const compiler::SourcePlan& plan, std::vector<SourceText> texts, SourceSet& sources,
                           Diagnostics& diagnostics, Session* session = nullptr, const Descriptors& descriptors = {});

}  // namespace august::check
