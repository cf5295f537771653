// The pool of threads that runs `start worker`.
//
// A job has a Context of its own. Its starter copies the arguments into that heap before a thread takes the job, and
// the result out of it after the thread has let go, so no heap is ever used by two threads at once.
#pragma once

#include "runtime/context.h"

namespace august::runtime {

/// Queues a call on behalf of a task, or gives null if that would pass one of the pool's limits.
Job* SubmitJob(Context* starter, Task* task, Code code, Ref argument);
void CancelJob(Job* job);
/// Makes ready the task of each job that has ended since the last call.
void WakeEndedJobs(Context* context);
/// Copies the result or error of a job that has ended into `task`, and frees the job.
void CollectJob(Job* job, Task* task);

/// Blocks until one of the context's jobs has ended or, if `heeds_cancellation`, its own job is cancelled.
void AwaitAnyJob(Context* context, bool heeds_cancellation);

/// Tells `aug_native_cancelled_v1` which context this thread runs. The main thread must be the first to call it.
void SetThreadContext(Context* context);

}  // namespace august::runtime
