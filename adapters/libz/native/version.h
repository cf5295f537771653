// This package is there to carry libz.so.1 for other bindings. The package `zlib` has its functions for August.

#pragma once

#include <zlib.h>

static inline const char* libzVersion(void) {
  return zlibVersion();
}
