// The Rust code in an adapter, as components of its artifact.

#pragma once

#include <set>
#include <string>

#include "author/compile/builder.h"
#include "support/json.h"

namespace august::author {

/// Adds each crate with one of these ids that the recipe does not list itself. `metadata` is what `cargo metadata`
/// prints. Fails for a third party's crate whose licence text cannot be found.
Result<void> DescribeCrates(const Json& metadata, const std::set<std::string>& linked_ids, const Job& job,
                            Ingredients& ingredients);

/// Adds Rust's standard library. `options` says how to run rustc.
Result<void> DescribeStandardLibrary(const Path& sysroot, const std::string& triple, const ProcessOptions& options,
                                     Ingredients& ingredients);

}  // namespace august::author
