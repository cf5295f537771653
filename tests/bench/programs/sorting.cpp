#include <algorithm>
#include <vector>

#include "peer.h"

int64_t Run(int64_t n) {
  // SplitMix64, as SeededRandom.
  std::vector<int64_t> values;
  for (uint64_t state = 1; std::ssize(values) < n;) {
    uint64_t mixed = state += 0x9e3779b97f4a7c15;
    mixed = (mixed ^ mixed >> 30) * 0xbf58476d1ce4e5b9;
    mixed = (mixed ^ mixed >> 27) * 0x94d049bb133111eb;
    values.push_back(static_cast<int64_t>(mixed ^ mixed >> 31));
  }

  uint64_t checksum = 0;
  for (int64_t round = 0; round < 10; ++round) {
    std::vector<int64_t> sorted = values;
    std::stable_sort(sorted.begin(), sorted.end());
    checksum += sorted[n / 10 * round];
  }
  return static_cast<int64_t>(checksum);
}
