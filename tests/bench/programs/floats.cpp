#include "peer.h"

int64_t Run(int64_t n) {
  int64_t total = 0;
  for (int64_t point = 0; point < n; ++point) {
    const double c = -2.0 + 2.5 * static_cast<double>(point) / static_cast<double>(n);
    double x = 0;
    double y = 0;
    for (int64_t step = 0; step < 200 && x * x + y * y <= 4.0; ++step, ++total) {
      const double next_x = x * x - y * y + c;
      y = 2.0 * x * y + 0.125;
      x = next_x;
    }
  }
  return total;
}
