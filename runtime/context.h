// The state of the program, or of one worker's job: its heap, its tasks, and the error that is on its way.
#pragma once

#include "runtime/heap.h"
#include "runtime/objects.h"
#include "runtime/run_queue.h"

namespace august::runtime {

struct Fiber;
struct Job;
struct Task;

/// The tasks of one `scope` block that still matter: unfinished, or failed unobserved.
struct Scope {
  Scope* outer;
  Task* newest;
  /// Opened during cleanup, so its owner's cancellation does not reach its tasks.
  bool shielded;
};

/// Root code runs as a task too, which is part of its Context rather than the heap.
struct Task : Object {
  // What the collector follows.
  Ref argument;
  Ref result;
  Ref error;
  /// The task whose failure cancelled it.
  Task* cause;
  /// Its root cells while another task runs.
  Frame* frames;
  Scope* open_scope;

  /// Loop checks left before it yields, and the count to go on from when it leaves a lock.
  Int turn_left;
  Int turn_before_lock;
  int lock_depth;
  int cleanup_depth;
  /// Accessed atomically: another thread cancels a job's root task.
  bool cancelled;
  bool has_cancelled_children;
  bool finished;

  Code code;
  /// The scope that lists it, if one still does.
  Scope* scope;
  Task* older;
  Task* newer;
  Place place;
  /// The task whose end it is waiting for, and whether being cancelled ends that wait.
  Task* awaited;
  bool is_interruptible;
  /// The tasks that wait for it, and its neighbours among those that wait for `awaited`.
  Task* first_waiter;
  Task* previous_waiter;
  Task* next_waiter;
  /// A task that has begun has a fiber; one that stands for a worker has a job.
  Fiber* fiber;
  Job* job;

  bool IsCancelled() const { return __atomic_load_n(&cancelled, __ATOMIC_RELAXED); }
};

/// A turn that never ends.
inline constexpr Int kEndlessTurn = Int{1} << 62;

/// The objects that native code can call. The first callback sets this up, so that other programs link none of that
/// code.
struct Callbacks {
  /// Roots, some of them null.
  Array<Ref> objects;
  /// The native call in progress, if it may run callbacks. Null while August code runs.
  Reentry* call;
  /// These take the place of calling a resource's release function, and of the last DropEverything.
  void (*release_resource)(Context*, Ref resource, void* handle);
  void (*shut_down)(Context*);
};

struct Context : ContextHead {
  Task* task;
  Heap heap;

  Task root;
  RunQueue queue;
  Array<Fiber*> spare_fibers;
  /// The job that this context runs, if it is a worker's.
  Job* job;
  /// How many jobs it has started and not collected.
  Int job_count;
  /// Those that have ended since it last looked. Written under the pool's lock, and read atomically.
  Job* ended_jobs;

  Array<Ref> globals;
  Callbacks* callbacks;
  /// The arguments of the callback that is starting, or null if it is not to run.
  Word* callback_words;
  /// The objects that need dropping, oldest first, and those found unreachable that await it.
  Array<Ref> droppable;
  Array<Ref> doomed;
  bool is_dropping_doomed;
  Int locks_held;
  Array<Ref> mark_stack;

  /// The native resources not yet released, and the count at which to ask whether some have been forgotten.
  Int open_resources;
  Int next_resource_check;
  /// The file descriptor that calls for a collection, or 0 if none has been chosen since the last.
  Int descriptor_alarm;
};

/// What is the same for every thread.
struct Process {
  int argument_count;
  char** arguments;
  bool stress;
  bool trace_drops;
  bool assertion_failed;
  bool must_assert;
  /// These are set by the first use of tasks or workers, so that other programs link none of that code.
  void (*abort_scope)(Context*);
  void (*free_fibers)(Context*);
  bool (*is_cancelled)();
  void (*stop_workers)();
};

extern Process process;

Context* NewContext();
/// Joins its open tasks and drops its live objects.
void ShutDown(Context* context);
void FreeContext(Context* context);

/// Keeps a value alive while the runtime calls something that may collect.
class Rooted {
 public:
  Rooted(Context* context, Ref value) : frame_{context->frames, 1}, value_(value), context_(context) {
    context->frames = &frame_;
  }
  Rooted(const Rooted&) = delete;
  ~Rooted() { context_->frames = frame_.caller; }

  Ref value() const { return value_; }

 private:
  Frame frame_;
  Ref value_;
  Context* context_;
};

/// Frees what is unreachable. Objects that need dropping first are kept, in `doomed`.
void Collect(Context* context);
/// Drops the doomed objects, unless a lock is held or that is already under way.
void DropDoomed(Context* context);
/// The slow path of AugNew.
Ref CollectAndAllocate(Context* context, const Class* type);
/// Drops every object that still needs it.
void DropEverything(Context* context);

/// Collects if it is time. See heap.h for when this may be called.
inline void Poll(Context* context) {
  if (context->heap.IsCollectionDue()) [[unlikely]]
    Collect(context);
}

/// As Poll, and also drops what the collector has found. A `drop` is August code, which can change any collection, so
/// this is only for operations that a program could as well have followed or preceded with a call of its own.
inline void PollAndDrop(Context* context) {
  Poll(context);
  if (!context->doomed.empty()) [[unlikely]]
    DropDoomed(context);
}

// None of these collects.
Ref NewObject(Context* context, const Class* type);
/// Zeroed.
Ref NewBlob(Context* context, const Class& type, Int length);
/// The same in line, or null if the heap would have to look for room.
[[gnu::always_inline]] inline Ref TryNewBlob(Context* context, const Class& type, Int length) {
  auto* blob = static_cast<Blob*>(context->heap.TryAllocate(BlobSize(length)));
  if (blob != nullptr) *blob = {{&type}, length};
  return blob;
}
Ref NewBlob(Context* context, const Class& type, View bytes);
inline Ref NewText(Context* context, View text) {
  return NewBlob(context, kTextClass, text);
}
Ref NewBox(Context* context, Type type, Word bits);

/// The slow path of CStringOf.
const char* Terminate(Context* context, GrowingText* text);
/// The bytes of a string or Bytes, with a NUL after them.
inline const char* CStringOf(Context* context, Ref text) {
  return IsGrowing(text) ? Terminate(context, static_cast<GrowingText*>(text)) : InlineBytesOf(text);
}

template <typename T>
T* New(Context* context, const Class& type) {
  return static_cast<T*>(NewObject(context, &type));
}

inline bool FitsSmallInt(Int value) {
  return static_cast<Int>(static_cast<Word>(value) << 1) >> 1 == value;
}
inline Ref SmallInt(Int value) {
  return ToRef(static_cast<Word>(value) << 1 | 1);
}

[[gnu::cold, gnu::returns_nonnull]] Ref NewFailure(Context* context, Site site, Builtin error);

/// Makes a built-in error pending, and returns zero for the failing operation to return. It is in line so that the
/// optimiser sees an inlined operation go straight to its handler.
inline Int Fail(Context* context, Site site, Builtin error) {
  context->error = NewFailure(context, site, error);
  return 0;
}
inline Ref FailWithNull(Context* context, Site site, Builtin error) {
  Fail(context, site, error);
  return nullptr;
}

/// The slow part of a loop check: yields if the turn is over, and delivers a cancellation.
void EndTurn(Context* context);
/// Makes the cancellation pending if the running task is cancelled and not cleaning up.
inline bool DeliverCancellation(Context* context) {
  if (!context->task->IsCancelled() || context->task->cleanup_depth != 0) [[likely]]
    return false;
  context->error = Cancellation();
  return true;
}

[[noreturn, gnu::cold]] void Deadlock(View reason);

/// Between these, the running task does not yield at loop checks.
inline void HoldTurn(Task* task) {
  if (task->lock_depth++ != 0) return;
  task->turn_before_lock = task->turn_left;
  task->turn_left = kEndlessTurn;
}
inline void ReleaseTurn(Task* task) {
  if (--task->lock_depth == 0) task->turn_left = task->turn_before_lock;
}

}  // namespace august::runtime
