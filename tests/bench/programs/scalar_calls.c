#include <zlib.h>

#include "peer.h"

int64_t Run(int64_t n) {
  int64_t total = 0;
  for (int64_t i = 0; i < n; ++i) total += (int64_t)compressBound((uLong)i);
  return total;
}
