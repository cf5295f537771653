// A job changes hands twice, each time under the pool's lock:
//
//   SubmitJob    the starter copies the arguments into a new heap, and queues the job
//   Serve        a thread of the pool runs it, and lists it among the starter's ended jobs
//   CollectJob   the starter copies the result or error into its own heap, and frees the job's

#include "runtime/workers.h"

#include "runtime/copy.h"
#include "runtime/faults.h"
#include "runtime/float_mode.h"
#include "runtime/system.h"
#include "runtime/text.h"

namespace august::runtime {

struct Job {
  Context* starter;
  /// What stands for it in the starter's heap.
  Task* task;
  Context* context;
  Int input_bytes;
  /// In the pool's queue, and later among the starter's `ended_jobs`.
  Job* next_in_queue;
};

namespace {

constexpr Int kMostThreads = 64;

/// The limits are set once, before there is a second thread. The lock guards the rest.
struct Pool {
  Int most_running;
  Int most_pending;
  Int most_job_bytes;
  Int most_pending_bytes;

  Opaque lock;
  Opaque has_work;
  Opaque has_news;
  Job* queue_front;
  Job* queue_back;
  Int queued;
  /// A job that waits for its own jobs does not count as running, so nested workers make progress on any limit.
  Int running;
  /// Threads that have no job.
  Int idle;
  /// Submitted and not yet collected.
  Int pending;
  Int pending_bytes;
  bool is_stopping;
  Array<ThreadHandle> threads;
};

Pool pool;
ThreadKey context_key;

class PoolLock {
 public:
  PoolLock() { pthread_mutex_lock(&pool.lock); }
  PoolLock(const PoolLock&) = delete;
  ~PoolLock() { pthread_mutex_unlock(&pool.lock); }
};

Int ReadSetting(const char* variable, Int usual, Int most = __LONG_LONG_MAX__) {
  const char* text = getenv(variable);
  if (text == nullptr || *text == 0) return usual < most ? usual : most;
  Int value = 0;
  if (ParseInteger(text, value) && value >= 1 && value <= most) return value;
  Writer reason;
  reason << variable << " is `" << text << "`, but must be a whole number from 1 to "
         << Spelling({Type::kInt, static_cast<Word>(most)}, 0).view();
  Fatal(reason.view());
}

void Dequeue(Job* job, Job* previous) {
  (previous != nullptr ? previous->next_in_queue : pool.queue_front) = job->next_in_queue;
  if (pool.queue_back == job) pool.queue_back = previous;
  --pool.queued;
}

void MarkEnded(Job* job) {
  job->next_in_queue = job->starter->ended_jobs;
  __atomic_store_n(&job->starter->ended_jobs, job, __ATOMIC_RELAXED);
  pthread_cond_broadcast(&pool.has_news);
}

void Run(Context* context) {
  SetThreadContext(context);
  Task& root = context->root;
  root.result = root.code(context, root.argument);
  root.error = context->error;
  ShutDown(context);
  SetThreadContext(nullptr);
}

void* Serve(void* /*unused*/) {
  const FaultStack fault_stack;
  ResetFloatMode();

  const PoolLock lock;
  while (!pool.is_stopping) {
    if (pool.queued == 0 || pool.running >= pool.most_running) {
      pthread_cond_wait(&pool.has_work, &pool.lock);
      continue;
    }

    Job* job = pool.queue_front;
    Dequeue(job, nullptr);
    --pool.idle;
    ++pool.running;

    pthread_mutex_unlock(&pool.lock);
    Run(job->context);
    pthread_mutex_lock(&pool.lock);

    --pool.running;
    ++pool.idle;
    MarkEnded(job);
  }
  return nullptr;
}

/// Finds a thread for one more queued job, if it may run.
void OfferWork() {
  const Int room = pool.most_running - pool.running;
  if (pool.queued == 0 || room <= 0) return;
  pthread_cond_signal(&pool.has_work);
  if (pool.idle >= pool.queued || pool.idle >= room) return;

  Opaque attributes{};
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, kStackSize);
  pthread_attr_setguardsize(&attributes, kGuardSize);
  if (pthread_create(pool.threads.Extend(1), &attributes, Serve, nullptr) != 0) Fatal("cannot start a worker's thread");
  pthread_attr_destroy(&attributes);
  ++pool.idle;
}

void StopPool() {
  {
    const PoolLock lock;
    pool.is_stopping = true;
    pthread_cond_broadcast(&pool.has_work);
  }
  for (ThreadHandle thread : pool.threads) pthread_join(thread, nullptr);
  pool.threads.Free();
}

void OpenPool() {
  pool = {.most_running = ReadSetting("AUG_WORKERS", ProcessorCount(), kMostThreads),
          .most_pending = ReadSetting("AUG_WORKER_PENDING", 1024),
          .most_job_bytes = ReadSetting("AUG_WORKER_INPUT_BYTES", 16 << 20),
          .most_pending_bytes = ReadSetting("AUG_WORKER_TOTAL_INPUT_BYTES", 64 << 20)};
  pthread_mutex_init(&pool.lock, nullptr);
  pthread_cond_init(&pool.has_work, nullptr);
  pthread_cond_init(&pool.has_news, nullptr);
  process.stop_workers = StopPool;
}

bool Admit(Job* job) {
  if (job->input_bytes > pool.most_job_bytes) return false;
  const PoolLock lock;
  if (pool.pending == pool.most_pending || job->input_bytes > pool.most_pending_bytes - pool.pending_bytes)
    return false;
  ++pool.pending;
  pool.pending_bytes += job->input_bytes;
  (pool.queue_back != nullptr ? pool.queue_back->next_in_queue : pool.queue_front) = job;
  pool.queue_back = job;
  ++pool.queued;
  OfferWork();
  return true;
}

void FreeJob(Job* job) {
  FreeContext(job->context);
  free(job);
}

bool IsCallerCancelled() {
  const auto* context = static_cast<const Context*>(pthread_getspecific(context_key));
  if (context == nullptr) return false;

  // A call that may run callbacks holds a cancellation back from them, but not from the native code that asks here.
  const int own_depth = context->callbacks != nullptr && context->callbacks->call != nullptr ? 1 : 0;
  if (context->task->cleanup_depth != own_depth) return false;
  return context->task->IsCancelled() || (context->root.IsCancelled() && context->root.cleanup_depth == 0);
}

}  // namespace

void SetThreadContext(Context* context) {
  if (process.is_cancelled == nullptr) {
    if (pthread_key_create(&context_key, nullptr) != 0) Fatal("cannot create a thread-local key");
    process.is_cancelled = IsCallerCancelled;
  }
  pthread_setspecific(context_key, context);
}

Job* SubmitJob(Context* starter, Task* task, Code code, Ref argument) {
  if (process.stop_workers == nullptr) OpenPool();

  Job* job = NewZeroed<Job>();
  Context* context = NewContext();
  const Copy input = CopyInto(context, argument, pool.most_job_bytes);
  *job = {.starter = starter, .task = task, .context = context, .input_bytes = input.bytes};
  context->job = job;
  context->root.code = code;
  context->root.argument = input.value;

  if (Admit(job)) return job;
  FreeJob(job);
  return nullptr;
}

void CancelJob(Job* job) {
  const PoolLock lock;
  __atomic_store_n(&job->context->root.cancelled, true, __ATOMIC_RELAXED);
  pthread_cond_broadcast(&pool.has_news);

  // One that no thread has taken ends here.
  for (Job *queued = pool.queue_front, *previous = nullptr; queued != nullptr; queued = queued->next_in_queue) {
    if (queued == job) {
      Dequeue(job, previous);
      job->context->root.error = Cancellation();
      return MarkEnded(job);
    }
    previous = queued;
  }
}

void WakeEndedJobs(Context* context) {
  if (__atomic_load_n(&context->ended_jobs, __ATOMIC_RELAXED) == nullptr) return;

  const PoolLock lock;
  for (Job* job = context->ended_jobs; job != nullptr; job = job->next_in_queue) RunQueue::Wake(&job->task->place);
  context->ended_jobs = nullptr;
}

void CollectJob(Job* job, Task* task) {
  const Task& root = job->context->root;
  task->error = CopyInto(job->starter, root.error).value;
  task->result = CopyInto(job->starter, root.result).value;
  {
    const PoolLock lock;
    --pool.pending;
    pool.pending_bytes -= job->input_bytes;
  }
  FreeJob(job);
}

void AwaitAnyJob(Context* context, bool heeds_cancellation) {
  const PoolLock lock;
  const auto has_news = [&] {
    return context->ended_jobs != nullptr || (heeds_cancellation && context->root.IsCancelled());
  };
  if (has_news()) return;

  // A worker that waits lends its place to another, which may be the very job that it waits for.
  const bool is_worker = context->job != nullptr;
  if (is_worker) {
    --pool.running;
    OfferWork();
  }
  while (!has_news()) pthread_cond_wait(&pool.has_news, &pool.lock);
  if (is_worker) ++pool.running;
}

}  // namespace august::runtime
