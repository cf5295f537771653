// Holds a build to the processor that its manifest will name: any x86-64, or any ARMv8-A.
//
// `-march=native` or `-mavx2` gives a library that passes every test on the author's machine, and dies of an illegal
// instruction on an older one. The binary cannot tell us so, because good libraries carry code for newer processors
// and choose it while they run. The flags can: we ask the compiler which extensions they turn on.

#pragma once

#include <vector>

#include "author/compile/compilation.h"
#include "author/compile/job.h"

namespace august::author {

/// Fails if these flags of Clang's let it use an extension throughout the code.
Result<void> RequireClangBaseline(const Job& job, const Words& flags);

/// The same for the recipe's flags to rustc, which is run with these options.
Result<void> RequireRustBaseline(const Job& job, const ProcessOptions& options);

/// A library's single sources may use extensions, but none may be compiled for whatever processor this machine has.
Result<void> RequireNoNativeCode(const Job& job, const std::vector<Compilation>& compilations);

}  // namespace august::author
