// Open addressing in tables that never grow, at most half full, and that keep no order.
#include <stdlib.h>

#include "peer.h"

typedef struct {
  int64_t key;
  int64_t value;
} Entry;

// Never zero, which marks an empty slot.
static int64_t Key(int64_t i) {
  return i * 2654435761 % 4294967296 + 1;
}

int64_t Run(int64_t n) {
  const int shift = __builtin_clzll(2 * n);
  const uint64_t mask = UINT64_MAX >> shift;
  Entry* map = calloc(mask + 1, sizeof *map);
  int64_t* set = calloc(mask + 1, sizeof *set);
  int64_t total = 0;
  for (int64_t step = 0; step < 3 * n; ++step) {
    const int64_t key = Key(step < n ? step : step - n);
    uint64_t in_map = key * 0x9e3779b97f4a7c15U >> shift;
    uint64_t in_set = in_map;
    while (map[in_map].key != 0 && map[in_map].key != key) in_map = (in_map + 1) & mask;
    while (set[in_set] != 0 && set[in_set] != key) in_set = (in_set + 1) & mask;
    if (step < n) {
      map[in_map] = (Entry){key, step};
      set[in_set] = key;
    } else {
      total += map[in_map].value + (set[in_set] != 0);
    }
  }
  free(map);
  free(set);
  return total;
}
