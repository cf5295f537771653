#include "peer.h"

static int64_t Fibonacci(int64_t n) {
  return n < 2 ? n : Fibonacci(n - 1) + Fibonacci(n - 2);
}

int64_t Run(int64_t n) {
  int64_t total = 0;
  for (int64_t i = 0; i < n; ++i) total += Fibonacci(24 + i % 2);
  return total;
}
