#include "support/parallel.h"

#include <algorithm>
#include <atomic>
#include <system_error>
#include <thread>

#include "support/interrupt.h"

namespace august {

size_t ProcessorCount() {
  // Asking reads a file in `/sys`.
  static const size_t kCount = std::max(1U, std::thread::hardware_concurrency());
  return kCount;
}

size_t ThreadsForSmallJobs(size_t count) {
  constexpr size_t kJobsPerThread = 8;
  return std::min(ProcessorCount(), 1 + count / kJobsPerThread);
}

Result<void> ParallelFor(size_t count, size_t threads, const std::function<Result<void>(size_t)>& work) {
  std::vector<Result<void>> results(count);
  std::atomic<size_t> next = 0;
  auto take_work = [&] {
    for (size_t index = 0; !Interrupted() && (index = next++) < count;) {
      results[index] = work(index);
      if (!results[index]) next = count;
    }
  };

  std::vector<std::thread> others;
  try {
    while (others.size() + 1 < std::min(threads, count)) others.emplace_back(take_work);
  } catch (const std::system_error&) {
    // The system has no room for another thread, so those that did start do all the work.
  }
  take_work();
  for (std::thread& other : others) other.join();

  for (Result<void>& result : results) AUG_TRY(result);
  return CheckInterrupt();
}

}  // namespace august
