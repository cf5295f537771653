// What a build's compilers and linker really did, whoever started them.
//
// A recipe's commands may run `make`, which runs Clang with flags that we never see. So each run of Clang and LLD is
// asked to write down its command and the files that it read. From these notes we learn how the adapter was compiled,
// which static libraries went into it, and which files outside the package it was made from.

#pragma once

#include <map>
#include <string>
#include <vector>

#include "author/compile/compilation.h"
#include "author/compile/workspace.h"

namespace august::author {

/// What makes Clang and LLD keep the notes.
Words CompilerTraceFlags(const Workspace& workspace);
std::map<std::string, std::string> CompilerTraceVariables(const Workspace& workspace);
Words LinkerTraceOptions(const Workspace& workspace);

/// Every compilation so far, in the order of their sources' names.
Result<std::vector<Compilation>> TracedCompilations(const Workspace& workspace);

/// The sources, headers and libraries that were read from outside the workspace.
Result<std::vector<Path>> TracedOutsideFiles(const Workspace& workspace);

/// The static libraries outside the workspace of which the adapter holds at least one member.
Result<std::vector<Path>> TracedStaticLibraries(const Workspace& workspace);

}  // namespace august::author
