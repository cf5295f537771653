// What the parts of the watcher share.

#pragma once

#include <cstdint>
#include <string>

namespace august::watch {

using Address = uintptr_t;

template <typename T>
T* At(Address address) {
  return reinterpret_cast<T*>(address);
}

/// The one T of the watcher. It is made on first use and never destroyed, since the allocator is called before and
/// after everything else.
template <typename T>
T& Immortal() {
  static T* value = new T;
  return *value;
}

/// The call that a thread is in. A callback's August code is in none.
struct Call {
  const char* symbol = nullptr;
  /// What a release function was given.
  Address released = 0;
};

Call& CurrentCall();

/// Held while the watcher's own code runs. It excludes other threads, and sends the watcher's own allocations straight
/// to the C library, so whatever is allocated under it must be freed under it. It may be nested.
class Inside {
 public:
  Inside();
  ~Inside();
  Inside(const Inside&) = delete;
  Inside& operator=(const Inside&) = delete;

  /// Whether the thread was in the watcher already.
  bool nested() const { return nested_; }

 private:
  bool nested_;
};

void OpenLog(const char* path);
void Log(const char* rule, const char* symbol, const std::string& detail = "");
/// Logs a fault after which the program cannot safely go on, and ends it.
[[noreturn]] void Stop(const char* rule, const char* symbol, const std::string& detail = "");

}  // namespace august::watch
