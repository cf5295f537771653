// What a call does with the references that it is given, so that a caller need not look into the body.
//
//   view(): return self                             result: self
//   join(borrow Bus bus): bus.add(listener=self)    holds: what `bus` refers to -> self
//   reset(): _purse = Purse()                       ends: self, own `_purse`

#pragma once

#include <cstdint>
#include <set>
#include <utility>

#include "compiler/analysis/drops/places.h"

namespace august::analysis {

/// Its places start at the result, the bindings, `self` or a parameter.
struct Summary {
  /// Returns whether anything was new.
  bool Join(const Summary& other);
  /// Whether the call may return, throw or store the object that this parameter is given.
  bool Keeps(uint32_t parameter) const;
  /// The summary of a layer's `around`, restated for the function that it wraps.
  Summary ForTarget(const Layer& layer) const;

  /// The inputs that the result may be, if it is not a new object.
  std::set<Place> result;
  /// What an error that leaves the call may lead to.
  std::set<Place> error;
  /// After the call, the first may refer to the second.
  std::set<std::pair<Place, Place>> holds;
  /// The owned parts that the call may drop.
  std::set<Place> ends;
};

}  // namespace august::analysis
