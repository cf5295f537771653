// What is known at one point of a body: whether control gets there, and which optional locals hold a value.

#pragma once

#include <algorithm>
#include <iterator>
#include <vector>

#include "compiler/check/model/ids.h"

namespace august::check {

struct Facts {
  static Facts Unreachable() { return {.is_reachable = false}; }

  bool IsNarrowed(LocalId local) const { return std::binary_search(narrowed.begin(), narrowed.end(), local); }
  void Narrow(LocalId local) {
    if (!IsNarrowed(local)) narrowed.insert(std::lower_bound(narrowed.begin(), narrowed.end(), local), local);
  }
  void Widen(LocalId local) {
    if (IsNarrowed(local)) narrowed.erase(std::lower_bound(narrowed.begin(), narrowed.end(), local));
  }
  /// Keeps what also holds on another path to the same point.
  void Merge(const Facts& other) {
    if (!is_reachable) {
      *this = other;
    } else if (other.is_reachable) {
      std::vector<LocalId> both;
      std::set_intersection(narrowed.begin(), narrowed.end(), other.narrowed.begin(), other.narrowed.end(),
                            std::back_inserter(both));
      narrowed = std::move(both);
    }
  }

  bool is_reachable = true;
  /// Sorted.
  std::vector<LocalId> narrowed;
};

}  // namespace august::check
