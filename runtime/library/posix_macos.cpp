// macOS on ARM64, with the constants and layouts of libSystem.

#include "runtime/library/posix.h"

namespace august::runtime {
namespace {

constexpr int kMonotonicClock = 6;
/// In `struct dirent`.
constexpr int kNameOffset = 21;

struct Stat {
  int device;
  unsigned short mode;
  char before_modified[42];
  Time modified;
  char before_size[32];
  long size;
  char rest[40];
};
static_assert(sizeof(Stat) == 144);

}  // namespace

extern "C" {
extern Stream* __stdinp;
extern Stream* __stdoutp;
extern Stream* __stderrp;
int* __error();
int stat(const char* path, void* facts);
int lstat(const char* path, void* facts);
}

int& LastError() {
  return *__error();
}

Stream* StandardStream(Int number) {
  return number == 0 ? __stdinp : number == 1 ? __stdoutp : __stderrp;
}

bool ReadFileFacts(const char* path, bool follow_links, FileFacts& facts) {
  Stat found = {};
  if ((follow_links ? stat : lstat)(path, &found) != 0) return false;
  facts = {found.mode, found.size, found.modified};
  return true;
}

const char* NameOfEntry(const void* entry) {
  return static_cast<const char*>(entry) + kNameOffset;
}

int SteadyClock() {
  return kMonotonicClock;
}

}  // namespace august::runtime
