// Linux with glibc. `statx` has one layout on every processor, which `stat` has not.

#include "runtime/library/posix.h"

namespace august::runtime {
namespace {

constexpr int kWorkingFolder = -100;
constexpr int kDoNotFollow = 0x100;
constexpr unsigned kBasicFacts = 0x7ff;
constexpr int kMonotonicClock = 1;
/// In `struct dirent`.
constexpr int kNameOffset = 19;

struct Statx {
  char before_mode[28];
  unsigned short mode;
  char before_size[10];
  long size;
  char before_modified[64];
  long modified_seconds;
  unsigned modified_nanoseconds;
  char rest[132];
};
static_assert(sizeof(Statx) == 256);

}  // namespace

extern "C" {
extern Stream* stdin;
extern Stream* stdout;
extern Stream* stderr;
int* __errno_location();
int statx(int folder, const char* path, int flags, unsigned wanted, void* facts);
}

int& LastError() {
  return *__errno_location();
}

Stream* StandardStream(Int number) {
  return number == 0 ? stdin : number == 1 ? stdout : stderr;
}

bool ReadFileFacts(const char* path, bool follow_links, FileFacts& facts) {
  Statx found = {};
  if (statx(kWorkingFolder, path, follow_links ? 0 : kDoNotFollow, kBasicFacts, &found) != 0) return false;
  facts = {found.mode, found.size, {found.modified_seconds, found.modified_nanoseconds}};
  return true;
}

const char* NameOfEntry(const void* entry) {
  return static_cast<const char*>(entry) + kNameOffset;
}

int SteadyClock() {
  return kMonotonicClock;
}

}  // namespace august::runtime
