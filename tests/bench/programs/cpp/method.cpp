#include "../peer.h"
#include "library.h"

int64_t Run(int64_t n) {
  const Counter counter(3);
  int64_t total = 0;
  for (int64_t i = 0; i < n; ++i) total += CountOf(counter);
  return total;
}
