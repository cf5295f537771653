// The files that a build writes into the author's package.
//
// They are committed, and lie among files that are written by hand, so sooner or later somebody edits one. Each starts
// with a mark and a checksum, by which the next build knows that it may replace or remove the file:
//
//   // Written by `august-pkg package build` from native/adapter.h.
//   // Do not edit. Checksums: 5d41402abc4b 7d793037a076
//
// The first checksum covers the rest of the file. JSON has no comments, so the second covers the descriptor.

#pragma once

#include <map>
#include <string>

#include "abi/descriptor.h"
#include "support/files.h"

namespace august::author {

/// Below `native/`: the header of an adapter that is generated from rules.
inline constexpr std::string_view kGeneratedHeader = "generated/adapter.h";

/// From each file's path in the package to its text, with no mark. One of them is the descriptor.
using GeneratedFiles = std::map<std::string, std::string>;

/// Writes the files that differ, and removes generated files that are no longer among them from `native/` and from
/// the `source` folder. `origin` is the path of what they come from. If that would lose anything written by hand, it
/// fails with `NATIVE_RECIPE` and changes nothing.
Result<void> WriteGenerated(const Path& package, const std::string& source, const std::string& origin,
                            const GeneratedFiles& files);

/// The descriptor's text, and each module of `extern` declarations in the `source` folder.
GeneratedFiles DescriptorFiles(const abi::Descriptor& descriptor, const std::string& source);

}  // namespace august::author
