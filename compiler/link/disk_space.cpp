#include "compiler/link/disk_space.h"

#include <fcntl.h>
#include <sys/types.h>

#include <cerrno>

namespace august::link {
namespace {

int reservation_error = 0;

}  // namespace

int ReservationError() {
  return reservation_error;
}

// The linker chooses these names.
extern "C" int __real_ftruncate(int descriptor, off_t length);

extern "C" int __wrap_ftruncate(int descriptor, off_t length) {
  int reason = length > 0 ? posix_fallocate(descriptor, 0, length) : 0;
  if (reason != ENOSPC && reason != EDQUOT) return __real_ftruncate(descriptor, length);

  errno = reservation_error = reason;
  return -1;
}

}  // namespace august::link
