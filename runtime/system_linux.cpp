// Linux with glibc. The constants and layouts are those of its headers, and the same on x86-64 and AArch64.

#include "runtime/system.h"

namespace august::runtime {

struct ProgramHeader {
  unsigned type;
  unsigned flags;
  Size extent[6];
};

/// The start of `dl_phdr_info`.
struct LoadedObject {
  Size base;
  const char* name;
  const ProgramHeader* headers;
  unsigned short header_count;
};

extern "C" Stream* stdout;
extern "C" int madvise(void* address, Size size, int advice);
extern "C" int dl_iterate_phdr(int (*visit)(const LoadedObject*, Size, void*), void* argument);

namespace {

constexpr int kOpenMax = 4;
constexpr int kProcessorsOnline = 84;
constexpr int kPageSize = 30;
constexpr int kLargePages = 14;
constexpr int kNoLargePages = 15;
constexpr int kReadWrite = 3;
constexpr int kExecute = 4;
constexpr int kPrivateAnonymous = 0x22;
constexpr int kNoReserve = 0x4000;

/// GCC builds a pointer to a nested function as code on the stack. The loader makes the stacks of threads executable
/// for a library that is marked so, but it does not know of ours.
bool NeedsExecutableStack() {
  const auto is_marked = [](const LoadedObject* object, Size /*size*/, void* /*argument*/) {
    constexpr unsigned kStackHeader = 0x6474e551;
    constexpr unsigned kExecutableFlag = 1;
    for (int index = 0; index < object->header_count; ++index) {
      const ProgramHeader& header = object->headers[index];
      if (header.type == kStackHeader && (header.flags & kExecutableFlag) != 0) return 1;
    }
    return 0;
  };
  return dl_iterate_phdr(is_marked, nullptr) != 0;
}

}  // namespace

Stream* StandardOutput() {
  return stdout;
}

long ProcessorCount() {
  return sysconf(kProcessorsOnline);
}

long DescriptorLimit() {
  return sysconf(kOpenMax);
}

void* MapStack(Size guard_size, Size size) {
  void* pages = mmap(nullptr, guard_size + size, 0, kPrivateAnonymous | kNoReserve, -1, 0);
  if (reinterpret_cast<long>(pages) == -1) return nullptr;

  // Most tasks touch a page or two, and a large one would cost each of them 2 MiB.
  madvise(pages, guard_size + size, kNoLargePages);

  const int access = kReadWrite | (NeedsExecutableStack() ? kExecute : 0);
  return mprotect(static_cast<char*>(pages) + guard_size, size, access) == 0 ? pages : nullptr;
}

// It covers the first page whole, since a mapping that is split in two cannot be enlarged in place.
void PreferLargePages(void* memory, Size size) {
  const Size offset = reinterpret_cast<Size>(memory) % sysconf(kPageSize);
  madvise(static_cast<char*>(memory) - offset, offset + size, kLargePages);
}

}  // namespace august::runtime
