// Scopes, tasks and Shared.
//
// One queue decides the order. Root code is the scheduler: while it waits it gives each queued task a turn, and a task
// that yields switches back to it. A task that waits stays in the queue, but is not switched to until it can go on. A
// worker is a task whose turn only looks whether its job has ended.

#include "runtime/fiber.h"
#include "runtime/workers.h"

namespace august::runtime {
namespace {

constexpr Int kChecksInTurn = 128;
constexpr Int kMostSpareFibers = 64;

[[noreturn]] void Deadlock(View reason) {
  WriteToStandardError("August scheduler: deadlock: ");
  WriteToStandardError(reason);
  WriteToStandardError("\n");
  abort();
}

void Enqueue(Context* context, Task* task) {
  task->next_in_queue = nullptr;
  (context->queue_length++ == 0 ? context->queue_front : context->queue_back->next_in_queue) = task;
  context->queue_back = task;
}

Task* Dequeue(Context* context) {
  Task* task = context->queue_front;
  context->queue_front = task->next_in_queue;
  --context->queue_length;
  return task;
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
  CancelChildren(task);
}

bool HasFailed(const Task* task) {
  return task->error != nullptr && task->error != Cancellation();
}

void Finish(Task* task) {
  task->finished = true;
  task->argument = nullptr;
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

bool IsWaitOver(const Task* waiter, const Task* awaited, bool is_interruptible) {
  return awaited->finished || (is_interruptible && waiter->IsCancelled() && waiter->cleanup_depth == 0);
}

/// Gives the first queued task its turn, and says whether it could use it.
bool RunNext(Context* context) {
  Task* task = Dequeue(context);
  const bool is_ready = task->job != nullptr
                            ? HasEnded(task->job)
                            : task->awaited == nullptr || IsWaitOver(task, task->awaited, task->is_interruptible);
  if (!is_ready) {
    Enqueue(context, task);
  } else if (task->job != nullptr) {
    CollectJob(task->job, task);
    task->job = nullptr;
    --context->job_count;
    Finish(task);
  } else if (task->cancelled && task->fiber == nullptr) {
    AugDropFields(context, task->argument);
    task->error = Cancellation();
    Finish(task);
  } else {
    SwitchTo(context, task);
    task->finished ? Finish(task) : Enqueue(context, task);
  }
  return is_ready;
}

void RunQueue(Context* context, const Task* awaited, bool is_interruptible) {
  Task* root = &context->root;
  for (Int idle_turns = 0; !IsWaitOver(root, awaited, is_interruptible);) {
    // Another thread may cancel a worker at any time, but only this one can pass that on.
    if (root->IsCancelled() && !root->has_cancelled_children) {
      CancelChildren(root);
      idle_turns = 0;
    }
    if (idle_turns < context->queue_length) {
      idle_turns = RunNext(context) ? 0 : idle_turns + 1;
    } else if (context->job_count != 0) {
      AwaitAnyJob(context, !root->has_cancelled_children);
      idle_turns = 0;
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
  if (waiter == &context->root) return RunQueue(context, awaited, is_interruptible);
  waiter->awaited = awaited;
  waiter->is_interruptible = is_interruptible;
  Suspend(waiter->fiber);
  waiter->awaited = nullptr;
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
  Ref error = scope->newest != nullptr ? scope->newest->error : nullptr;
  while (scope->newest != nullptr) Unlist(scope->newest);
  context->task->open_scope = scope->outer;
  free(scope);
  return error;
}

void FreeSpareFibers(Context* context) {
  while (!context->spare_fibers.empty()) FreeFiber(context->spare_fibers.Pop());
}

Task* AddTask(Context* context, Job* job) {
  Scope* scope = context->task->open_scope;
  Task* task = New<Task>(context, kTaskClass);
  task->job = job;
  task->turn_left = kChecksInTurn;
  task->scope = scope;
  task->older = scope->newest;
  if (task->older != nullptr) task->older->newer = task;
  scope->newest = task;
  Enqueue(context, task);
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
  } else if (!DeliverCancellation(context) && failed != nullptr) {
    // It was cancelled with its owner, and there is neither a result nor an error to give.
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
  Task* task = AddTask(context, nullptr);
  task->code = code;
  task->argument = argument;
  return task;
}

Ref AugStartWorker(Context* context, Site site, Code code, Ref argument) {
  Poll(context);
  Job* job = SubmitJob(context, code, argument);
  if (job == nullptr) return FailWithNull(context, site, Builtin::kConcurrencyError);
  ++context->job_count;
  return AddTask(context, job);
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
  Poll(context);
  auto* shared = New<Shared>(context, kSharedClass);
  shared->value = value;
  return shared;
}

// A task keeps its turn while it holds a lock, so the lock is free unless its holder went on to wait or to lock again.
Ref AugSharedLock(Context* context, Ref receiver) {
  auto* shared = static_cast<Shared*>(receiver);
  if (shared->locked != 0) Deadlock("a Shared is already locked");
  shared->locked = 1;
  HoldTurn(context->task);
  return shared->value;
}

void AugSharedUnlock(Context* context, Ref receiver) {
  static_cast<Shared*>(receiver)->locked = 0;
  ReleaseTurn(context->task);
}

}  // namespace august::runtime
