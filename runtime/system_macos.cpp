// macOS on ARM64, with the constants and layouts of libSystem.

#include "runtime/system.h"

namespace august::runtime {

extern "C" Stream* __stdoutp;

namespace {

constexpr int kOpenMax = 5;
constexpr int kProcessorsOnline = 58;
constexpr int kReadWrite = 3;
constexpr int kPrivateAnonymous = 0x1002;

}  // namespace

Stream* StandardOutput() {
  return __stdoutp;
}

long ProcessorCount() {
  return sysconf(kProcessorsOnline);
}

long DescriptorLimit() {
  return sysconf(kOpenMax);
}

void* MapStack(Size guard_size, Size size) {
  void* pages = mmap(nullptr, guard_size + size, kReadWrite, kPrivateAnonymous, -1, 0);
  return reinterpret_cast<long>(pages) != -1 && mprotect(pages, guard_size, 0) == 0 ? pages : nullptr;
}

// The system has no such request.
void PreferLargePages(void* /*memory*/, Size /*size*/) {}

}  // namespace august::runtime
