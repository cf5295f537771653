// Reading a library as the recipe's targets see it: its headers, and which of their functions it really has.

#pragma once

#include <set>
#include <string>
#include <vector>

#include "author/compile/adapter_build.h"
#include "author/generate/plan/planner.h"
#include "author/generate/rules/rules.h"

namespace august::author::generate {

/// `native/generated/adapter.c`, or `.cc`.
std::string AdapterSourcePath(const Rules& rules);

/// How the generated adapter includes each of the rules' headers.
std::vector<std::string> IncludesOf(const Rules& rules, const Path& package);

/// The library's macros, such as `size`, that have the name of something in the headers that an adapter is written
/// with.
Result<std::vector<std::string>> CollidingMacros(const abi::Header& header);

/// One Library for each of the recipe's targets whose headers are on this machine, in the recipe's order. The build's
/// own target must be among them. This may run the build, with a stand-in for the generated source.
Result<std::vector<Library>> ReadLibraries(const Rules& rules, AdapterBuild& build);

/// A comment for the generated header, from which a machine that cannot link the library learns what it lacks.
std::string MissingSymbolsComment(const std::set<std::string>& missing);

/// Clang's errors about a source file of the build.
Result<abi::Report> CheckSyntax(const Path& file, const Rules& rules, const AdapterBuild& build);

}  // namespace august::author::generate
