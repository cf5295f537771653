// Where a build puts things:
//
//   .aug-build/NAME            an output for the host, with its `lib/`, `share/` and record beside it
//   .aug-build/TRIPLE/NAME     one for another target
//   .aug-build/tests/cases     the tests' executable
//   .aug-build/.state/         the build lock, the stamps and the outline of the dependencies

#pragma once

#include <string>
#include <string_view>

#include "driver/program/options.h"
#include "support/file_lock.h"

namespace august::driver {

inline constexpr char kBuildFolder[] = ".aug-build";

/// Builds of one project take turns through this lock. It creates the folder, which git is told to ignore.
Result<FileLock> LockBuildFolder(const Path& build_folder);

/// Publishing into a folder takes this lock exclusively, and a test run shares it. Any project may build there.
Result<FileLock> LockOutputFolder(const Path& folder, FileLock::Mode mode);

/// A file of the build folder's state. `subject` may be any text, and picks one of several files of a kind.
Path StatePath(const Path& build_folder, std::string_view kind, std::string_view subject = {});

/// The absolute path of the output. Refuses one that would replace a folder or one of the project's inputs.
Result<Path> ChooseOutput(const pkg::Project& project, const BuildOptions& options, const Path& build_folder);

/// Where the tests for a target are built.
Path TestsFolder(const Path& build_folder, const abi::Target& target);

/// The project in whose build folder a file lies; empty if it lies in none.
Path OwningProject(const Path& file);

}  // namespace august::driver
