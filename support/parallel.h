// Running independent pieces of work on several threads.

#pragma once

#include <cstddef>
#include <functional>

#include "support/result.h"

namespace august {

size_t ProcessorCount();
/// For jobs of a few system calls each: starting a thread costs about as much as several of those.
size_t ThreadsForSmallJobs(size_t count);

/// Calls `work` for each index below `count`, in order of starting, on at most `threads` threads including this one.
/// After a failure no more work starts, and the failure with the lowest index is returned.
Result<void> ParallelFor(size_t count, size_t threads, const std::function<Result<void>(size_t)>& work);

}  // namespace august
