#include "support/exhaustion.h"

#include <unistd.h>

#include <cstdlib>
#include <exception>
#include <mutex>
#include <new>
#include <string_view>
#include <system_error>

namespace august {
namespace {

const std::terminate_handler kAbortAsUsual = std::get_terminate();

[[noreturn]] void ExitExhausted() {
  constexpr std::string_view kMessage =
      "IO: the system has no more memory or threads to give\n"
      "  help: raise the limit (`ulimit -v`, `ulimit -u` or the container's), or lower `parallelism` in "
      "`config.toml`\n";

  // Only the first thread to run out speaks.
  static std::mutex mutex;
  mutex.lock();
  [[maybe_unused]] ssize_t written = write(STDERR_FILENO, kMessage.data(), kMessage.size());
  std::_Exit(EXIT_FAILURE);
}

/// A thread that cannot start throws, and nothing catches that.
void HandleUncaught() {
  try {
    if (std::exception_ptr thrown = std::current_exception()) std::rethrow_exception(thrown);
  } catch (const std::system_error& error) {
    if (error.code() == std::errc::resource_unavailable_try_again) ExitExhausted();
  } catch (const std::bad_alloc&) {
    ExitExhausted();
  } catch (...) {
    // Any other is a fault of ours.
  }
  kAbortAsUsual();
}

}  // namespace

void ExitOnExhaustion() {
  std::set_new_handler(ExitExhausted);
  std::set_terminate(HandleUncaught);
}

}  // namespace august
