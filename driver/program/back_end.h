// Puts a build into the words of libexec/august/compile, which knows nothing of projects, locks or the store.

#pragma once

#include "compiler/tool/request.h"
#include "driver/program/options.h"

namespace august::driver {

/// The compiler that the `c` back end calls; empty for `llvm`. Fails if the chosen back end cannot build the project.
Result<Path> ChooseCCompiler(const pkg::Config& config, const BuildOptions& options);

/// Whether the output links libraries from outside the project, whose changes nothing here would notice.
bool LinksOutsideLibraries(const pkg::Config& config);

/// The linker's arguments for those libraries.
Result<std::vector<std::string>> FindOutsideLibraries(const pkg::Project& project, const Path& c_compiler);

/// A package as the linker sees it, once its artifact is deployed. `symbols` are those of its descriptor.
link::NativePackage DescribeForLinker(const std::string& label, const pkg::Artifact& artifact,
                                      std::vector<std::string> symbols);

}  // namespace august::driver
