#include <aug_native.h>

#include "peer.h"

int32_t probe_checked_add_v1(int64_t a, int64_t b, int64_t* sum, aug_native_error_v1* error);

int64_t Run(int64_t n) {
  int64_t total = 0;
  for (int64_t i = 0; i < n; ++i) {
    aug_native_error_v1 error = {0};
    int64_t sum = 0;
    if (probe_checked_add_v1(total, i, &sum, &error) != 0) return -1;
    total = sum;
  }
  return total;
}
