#include "peer.h"

int64_t Run(int64_t n) {
  int64_t steps = 0;
  for (int64_t first = 1; first < n; ++first) {
    for (int64_t x = first; x != 1; ++steps) x = x % 2 == 0 ? x / 2 : 3 * x + 1;
  }
  return steps;
}
