#include "abi/watch/state.h"

#include <fcntl.h>
#include <unistd.h>

#include <mutex>

namespace august::watch {
namespace {

thread_local Call current_call;
thread_local bool is_inside = false;
std::mutex mutex;
int log_descriptor = -1;

}  // namespace

Call& CurrentCall() {
  return current_call;
}

Inside::Inside() : nested_(is_inside) {
  if (nested_) return;
  mutex.lock();
  is_inside = true;
}

Inside::~Inside() {
  if (nested_) return;
  is_inside = false;
  mutex.unlock();
}

void OpenLog(const char* path) {
  log_descriptor = open(path, O_WRONLY | O_APPEND | O_CLOEXEC);
}

void Log(const char* rule, const char* symbol, const std::string& detail) {
  std::string line = std::string(rule) + "\t" + symbol + "\t" + detail + "\n";
  // A finding that cannot be written must not pass for none.
  if (write(log_descriptor, line.data(), line.size()) < 0) _exit(1);
}

void Stop(const char* rule, const char* symbol, const std::string& detail) {
  Log(rule, symbol, detail);
  _exit(1);
}

}  // namespace august::watch
