#include "peer.h"

int64_t probe_add_v1(int64_t a, int64_t b);

int64_t Run(int64_t n) {
  int64_t total = 0;
  for (int64_t i = 0; i < n; ++i) total = probe_add_v1(total, i);
  return total;
}
