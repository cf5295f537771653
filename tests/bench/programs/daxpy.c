#include <cblas.h>
#include <stdlib.h>

#include "peer.h"

int64_t Run(int64_t n) {
  double* x = malloc((size_t)n * sizeof *x);
  double* y = malloc((size_t)n * sizeof *y);
  for (int64_t i = 0; i < n; ++i) {
    x[i] = (double)(i % 1000);
    y[i] = 1;
  }

  for (int round = 0; round < 1000; ++round) cblas_daxpy((int)n, 2, x, 1, y, 1);
  return (int64_t)y[n - 1];
}
