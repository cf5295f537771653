// The work of the table benchmarks, on the standard library's tables.
#pragma once

#include <cstdint>
#include <unordered_map>
#include <unordered_set>

template <typename MakeKey>
int64_t FillAndLookUp(int64_t n, MakeKey key) {
  std::unordered_map<decltype(key(0)), int64_t> map;
  std::unordered_set<decltype(key(0))> set;
  for (int64_t i = 0; i < n; ++i) {
    map[key(i)] = i;
    set.insert(key(i));
  }
  int64_t total = 0;
  for (int64_t i = 0; i < 2 * n; ++i) {
    if (const auto found = map.find(key(i)); found != map.end()) total += found->second;
    if (set.contains(key(i))) ++total;
  }
  return total;
}
