#include "peer.h"
#include "tables.h"

int64_t Run(int64_t n) {
  return FillAndLookUp(n, [](int64_t i) { return i * 2654435761 % 4294967296; });
}
