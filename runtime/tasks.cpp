// Scopes, tasks and Shared.
//
// One queue (run_queue.h) decides the order. Root code is the scheduler: while it waits it gives each ready task a
// turn, and a task that yields switches back to it. A worker is a task that becomes ready when its job has ended.
//
// A scope lists the tasks that are unfinished, or have failed with an error that no `wait for` has observed. A failure
// cancels the scope's other tasks, and a cancellation unwinds a task like an error that no `catch` matches:
//
//   scope:
//       a = start load()      // throws IndexError, which cancels `b`
//       b = start spin()
//       wait for b            // has no result, so it raises the error of `a`, which is now observed

#include "runtime/fiber.h"
#include "runtime/workers.h"

namespace august::runtime {
namespace {

constexpr Int kChecksInTurn = 128;
constexpr Int kMostSpareFibers = 64;

/// Queues a task that has just stopped running: ready for its next turn, unless it waits for another.
void Requeue(Context* context, Task* task) {
  Task* awaited = task->awaited;
  context->queue.Push(&task->place, /*is_ready=*/awaited == nullptr);
  if (awaited == nullptr) return;

  task->previous_waiter = nullptr;
  task->next_waiter = awaited->first_waiter;
  if (task->next_waiter != nullptr) task->next_waiter->previous_waiter = task;
  awaited->first_waiter = task;
}

void EndWait(Task* waiter) {
  Task* previous = waiter->previous_waiter;
  (previous != nullptr ? previous->next_waiter : waiter->awaited->first_waiter) = waiter->next_waiter;
  if (waiter->next_waiter != nullptr) waiter->next_waiter->previous_waiter = previous;

  waiter->awaited = nullptr;
  RunQueue::Wake(&waiter->place);
}

bool IsWaitOver(const Task* waiter, const Task* awaited, bool is_interruptible) {
  return awaited->finished || (is_interruptible && waiter->IsCancelled() && waiter->cleanup_depth == 0);
}

void Unlist(Task* task) {
  if (task->scope == nullptr) return;
  (task->newer != nullptr ? task->newer->older : task->scope->newest) = task->older;
  if (task->older != nullptr) task->older->newer = task->newer;
  task->scope = nullptr;
}

void Cancel(Task* task, Task* cause);

void CancelAll(const Scope* scope, Task* cause) {
  for (Task* task = scope->newest; task != nullptr; task = task->older) Cancel(task, cause);
}

void CancelChildren(Task* owner) {
  owner->has_cancelled_children = true;
  for (const Scope* scope = owner->open_scope; scope != nullptr; scope = scope->outer) {
    if (!scope->shielded) CancelAll(scope, nullptr);
  }
}

void Cancel(Task* task, Task* cause) {
  if (task->finished || task->cancelled) return;
  task->cancelled = true;
  task->cause = cause;

  if (task->job != nullptr) CancelJob(task->job);
  if (task->awaited != nullptr && IsWaitOver(task, task->awaited, task->is_interruptible)) EndWait(task);
  CancelChildren(task);
}

bool HasFailed(const Task* task) {
  return task->error != nullptr && task->error != Cancellation();
}

void Finish(Task* task) {
  task->finished = true;
  task->argument = nullptr;
  while (task->first_waiter != nullptr) EndWait(task->first_waiter);

  if (HasFailed(task)) {
    CancelAll(task->scope, task);
  } else {
    Unlist(task);
  }
}

/// A fiber runs one task after another.
void RunTasks(void* argument) {
  for (auto* context = static_cast<Context*>(argument);;) {
    Task* task = context->task;
    task->result = task->code(context, task->argument);
    task->error = context->error;
    context->error = nullptr;
    task->finished = true;
    Suspend(task->fiber);
  }
}

void SwitchTo(Context* context, Task* task) {
  if (task->fiber == nullptr) {
    task->fiber = context->spare_fibers.empty() ? NewFiber(RunTasks, context) : context->spare_fibers.Pop();
  }

  // The context always holds the root cells of whoever runs.
  context->root.frames = context->frames;
  context->frames = task->frames;
  task->frames = nullptr;
  context->task = task;
  Resume(task->fiber);
  context->task = &context->root;
  task->frames = context->frames;
  context->frames = context->root.frames;
  context->root.frames = nullptr;

  if (!task->finished) return;
  if (context->spare_fibers.size() < kMostSpareFibers) {
    context->spare_fibers.Push(task->fiber);
  } else {
    FreeFiber(task->fiber);
  }
  task->fiber = nullptr;
}

void GiveTurn(Context* context, Task* task) {
  if (task->job != nullptr) {
    CollectJob(task->job, task);
    task->job = nullptr;
    --context->job_count;
    Finish(task);
  } else if (task->cancelled && task->fiber == nullptr) {
    // It never began, so its owned arguments are still ours to drop.
    AugDropFields(context, task->argument);
    task->error = Cancellation();
    Finish(task);
  } else {
    SwitchTo(context, task);
    task->finished ? Finish(task) : Requeue(context, task);
  }
}

void RunTasksUntil(Context* context, const Task* awaited, bool is_interruptible) {
  Task* root = &context->root;
  while (!IsWaitOver(root, awaited, is_interruptible)) {
    // Another thread may cancel a worker at any time, but only this one can pass that on.
    if (root->IsCancelled() && !root->has_cancelled_children) CancelChildren(root);
    WakeEndedJobs(context);

    if (Task* task = context->queue.Pop()) {
      GiveTurn(context, task);
    } else if (context->job_count != 0) {
      AwaitAnyJob(context, !root->has_cancelled_children);
    } else {
      Deadlock("every task is waiting for another");
    }
  }
}

/// Returns once a task has finished or, if `is_interruptible`, the running one is cancelled.
void Await(Context* context, Task* awaited, bool is_interruptible) {
  Task* waiter = context->task;
  if (IsWaitOver(waiter, awaited, is_interruptible)) return;

  const Rooted keep(context, awaited);
  if (waiter == &context->root) return RunTasksUntil(context, awaited, is_interruptible);

  waiter->awaited = awaited;
  waiter->is_interruptible = is_interruptible;
  Suspend(waiter->fiber);
}

/// Joins the innermost scope's tasks, newest first, and closes it. Gives the first unobserved error.
Ref CloseScope(Context* context) {
  Scope* scope = context->task->open_scope;
  for (Task* task = scope->newest; task != nullptr;) {
    if (task->finished) {
      task = task->older;
    } else {
      Await(context, task, false);
      task = task->scope != nullptr ? task->older : scope->newest;
    }
  }

  // Only failed tasks are still listed.
  Ref error = scope->newest != nullptr ? scope->newest->error : nullptr;
  while (scope->newest != nullptr) Unlist(scope->newest);
  context->task->open_scope = scope->outer;
  free(scope);
  return error;
}

void FreeSpareFibers(Context* context) {
  while (!context->spare_fibers.empty()) FreeFiber(context->spare_fibers.Pop());
}

/// Puts a new task in the innermost scope, and in the queue.
Task* AddTask(Context* context, Task* task) {
  Scope* scope = context->task->open_scope;
  task->scope = scope;
  task->older = scope->newest;
  if (task->older != nullptr) task->older->newer = task;
  scope->newest = task;

  task->turn_left = kChecksInTurn;
  task->place.task = task;
  context->queue.Push(&task->place, /*is_ready=*/task->job == nullptr);

  if (context->task->IsCancelled() && !scope->shielded) Cancel(task, nullptr);
  return task;
}

Task* TaskAt(const List* list, Int index) {
  return static_cast<Task*>(ToRef(list->items[index]));
}

/// Waits for a task, and gives the one whose failure this wait must report, if any.
Task* Observe(Context* context, Task* task) {
  Await(context, task, true);
  if (!task->finished || task->error == nullptr) return nullptr;
  Task* failed = HasFailed(task) || task->cause == nullptr ? task : task->cause;
  Unlist(failed);
  return failed;
}

void Report(Context* context, Site site, const Task* failed) {
  if (failed != nullptr && HasFailed(failed)) {
    context->error = failed->error;
  } else if (failed == nullptr) {
    DeliverCancellation(context);
  } else if (context->task->IsCancelled()) {
    // Even an `always` block cannot go on without the result.
    context->error = Cancellation();
  } else {
    // An error that left its block cancelled it, and there is neither a result nor an error of a task to give.
    Fail(context, site, Builtin::kConcurrencyError);
  }
}

}  // namespace

void EndTurn(Context* context) {
  Task* task = context->task;
  if (task->turn_left == 0) {
    task->turn_left = kChecksInTurn;
    Suspend(task->fiber);
  }
  DeliverCancellation(context);
}

void AugScopeOpen(Context* context) {
  if (process.abort_scope == nullptr) {
    process.abort_scope = AugScopeAbort;
    process.free_fibers = FreeSpareFibers;
    SetThreadContext(context);
  }

  Task* owner = context->task;
  auto* scope = NewZeroed<Scope>();
  *scope = {.outer = owner->open_scope, .shielded = owner->cleanup_depth != 0};
  owner->open_scope = scope;
}

void AugScopeJoin(Context* context, Site) {
  context->error = CloseScope(context);
  if (context->error == nullptr) DeliverCancellation(context);
}

void AugScopeAbort(Context* context) {
  CancelAll(context->task->open_scope, nullptr);
  CloseScope(context);
}

Ref AugStart(Context* context, Code code, Ref argument) {
  Poll(context);
  Task* task = New<Task>(context, kTaskClass);
  task->code = code;
  task->argument = argument;
  return AddTask(context, task);
}

Ref AugStartWorker(Context* context, Site site, Code code, Ref argument) {
  Poll(context);
  Task* task = New<Task>(context, kTaskClass);
  task->job = SubmitJob(context, task, code, argument);
  if (task->job == nullptr) return FailWithNull(context, site, Builtin::kConcurrencyError);

  ++context->job_count;
  return AddTask(context, task);
}

Ref AugWait(Context* context, Site site, Ref receiver) {
  auto* task = static_cast<Task*>(receiver);
  Report(context, site, Observe(context, task));
  return task->result;
}

void AugWaitAll(Context* context, Site site, Ref receiver) {
  const auto* list = static_cast<List*>(receiver);
  Task* failed = nullptr;
  Int next = 0;
  while (next < list->length && failed == nullptr) failed = Observe(context, TaskAt(list, next++));

  // After a failure the rest are cancelled and joined, and their own errors are dropped.
  for (Int index = next; index < list->length; ++index) Cancel(TaskAt(list, index), failed);
  for (Int index = next; index < list->length; ++index) {
    Await(context, TaskAt(list, index), false);
    Unlist(TaskAt(list, index));
  }
  Report(context, site, failed);
}

void AugOutlast(Context* context, Ref receiver, Bool cancels) {
  const auto* list = static_cast<List*>(receiver);
  for (Int index = 0; cancels && index < list->length; ++index) Cancel(TaskAt(list, index), nullptr);
  for (Int index = 0; index < list->length; ++index) Await(context, TaskAt(list, index), false);
}

Ref AugSharedNew(Context* context, Ref value) {
  PollAndDrop(context);
  auto* shared = New<Shared>(context, kSharedClass);
  shared->value = value;
  return shared;
}

// A task keeps its turn while it holds a lock, so the lock is free unless its holder went on to wait or to lock again.
void Deadlock(View reason) {
  WriteToStandardError("August scheduler: deadlock: ");
  WriteToStandardError(reason);
  WriteToStandardError("\n");
  abort();
}

}  // namespace august::runtime
