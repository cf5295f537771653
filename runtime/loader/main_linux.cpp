// libexec/august/load: runs a library made by `build --emit lib`, after checking it as inert data.
//
//   load TARGET DEBUG_GENERATOR RELEASE_GENERATOR PROGRAM_HASH LIBRARY_FOLDER FILE [ARGUMENT...]
//
// The file is copied into sealed memory, and that copy is both checked and mapped, so nothing can change it in
// between. A copy has no folder for `$ORIGIN` to name, so the libraries beside the file are loaded first.

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <unistd.h>

#include "runtime/tag/image.h"

namespace august::tag {
namespace {

using Entry = int (*)(int, char**);

uint8_t (*program_cancelled)() = nullptr;

bool CopySealed(const char* file, int& copy, size_t& size, Refusal& refusal) {
  int original = open(file, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
  struct stat status{};
  if (original < 0 || fstat(original, &status) != 0) return refusal.Because("%s", strerror(errno));
  if (!S_ISREG(status.st_mode)) return refusal.Because("it is not a regular file");

  copy = memfd_create("august-program", MFD_CLOEXEC | MFD_ALLOW_SEALING);
  ssize_t count = 0;
  for (size = 0; (count = sendfile(copy, original, nullptr, INT_MAX)) > 0;) size += count;
  if (count < 0 || fcntl(copy, F_ADD_SEALS, F_SEAL_WRITE | F_SEAL_SHRINK | F_SEAL_GROW | F_SEAL_SEAL) != 0) {
    return refusal.Because("it cannot be copied into memory: %s", strerror(errno));
  }
  close(original);
  return true;
}

/// The link lists each library before those that it needs, so going backwards finds every need already loaded.
bool LoadNeighbours(const char* folder, const Image& image, Refusal& refusal) {
  for (size_t i = image.needed_count; i-- > 0;) {
    char path[2 * PATH_MAX];
    snprintf(path, sizeof path, "%s/%s", folder, image.needed[i]);
    if (access(path, F_OK) == 0 && dlopen(path, RTLD_LAZY | RTLD_GLOBAL) == nullptr) {
      return refusal.Because("%s", dlerror());
    }
  }
  return true;
}

bool Load(const char* file, const char* library_folder, const Expectation& expected, Entry& entry, Refusal& refusal) {
  int copy = -1;
  size_t size = 0;
  if (!CopySealed(file, copy, size, refusal)) return false;
  const void* data = size == 0 ? "" : mmap(nullptr, size, PROT_READ, MAP_PRIVATE, copy, 0);
  if (data == MAP_FAILED) return refusal.Because("%s", strerror(errno));

  Image image;
  if (!ReadImage(data, size, image, refusal) || !CheckLoadable(image, expected, refusal)) return false;
  if (!LoadNeighbours(library_folder, image, refusal)) return false;

  char path[64];
  snprintf(path, sizeof path, "/proc/%d/fd/%d", getpid(), copy);  // Not /proc/self, so that a debugger can open it.
  void* library = dlopen(path, RTLD_NOW);
  if (library == nullptr) return refusal.Because("%s", dlerror());

  program_cancelled = reinterpret_cast<uint8_t (*)()>(dlsym(library, "aug_native_cancelled_v1"));
  entry = reinterpret_cast<Entry>(dlsym(library, "aug_entry"));
  return entry != nullptr || refusal.Because("it has no entry point");
}

}  // namespace
}  // namespace august::tag

/// Adapters are loaded before the program that defines this for them, and some bind it at once.
extern "C" uint8_t aug_native_cancelled_v1() {
  return august::tag::program_cancelled != nullptr ? august::tag::program_cancelled() : 0;
}

int main(int argc, char** argv) {
  constexpr int kFileIndex = 6;
  if (argc <= kFileIndex) {
    fputs("USAGE: this program is started by `august-pkg run FILE`\n", stderr);
    return 2;
  }

  august::tag::Entry entry = nullptr;
  august::tag::Refusal refusal;
  if (!august::tag::Load(argv[kFileIndex], argv[5], {argv[1], argv[2], argv[3], argv[4]}, entry, refusal)) {
    fprintf(stderr,
            "ARTIFACT: cannot run `%s`\n  cause: %s\n  help: build it again with `august-pkg build --emit lib`\n",
            argv[kFileIndex], refusal.text);
    return 1;
  }
  return entry(argc - kFileIndex, argv + kFileIndex);
}
