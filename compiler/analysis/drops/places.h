// Names for the objects that one body can see, fine enough to tell which of them end together.
//
// A place starts at a root, which is an input of the function or an expression that makes an object:
//
//   wallet                  the root itself
//   wallet, own `purse`     ends with the wallet, or when that field is assigned
//   wallet, managed         all that it refers to without owning it, which outlives it

#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <map>
#include <set>
#include <vector>

#include "compiler/analysis/flow/fact_map.h"
#include "compiler/analysis/flow/vocabulary.h"

namespace august::analysis {

struct Place {
  auto operator<=>(const Place&) const = default;

  // The roots that every function has. Its parameters follow, and then the expressions that make objects.
  static constexpr uint32_t kResult = 0;
  static constexpr uint32_t kBindings = 1;
  static constexpr uint32_t kSelf = 2;
  static constexpr uint32_t kFirstParameter = 3;
  /// Stands in a path for what a `Shared` or a collection owns.
  static constexpr FieldId kContents{check::kNoIndex - 1};

  /// Whether ending this ends the other too.
  bool Encloses(const Place& other) const;

  uint32_t root = 0;
  bool is_managed = false;
  /// The `own` fields that lead to it. A full path also stands for all that is owned further down.
  std::array<FieldId, 2> path = {};
};

using PlaceId = check::Id<Place>;
using PlaceSet = std::set<PlaceId>;
/// For each place, those that it may refer to without owning them.
using Holds = FactMap<PlaceId, PlaceSet>;

class Places {
 public:
  const Place& operator[](PlaceId id) const { return places_[id]; }

  PlaceId Of(const Place& place);
  /// The places so far that start at this root.
  const std::vector<PlaceId>& Under(uint32_t root) { return by_root_[root]; }

  /// What an `own` field of the objects holds.
  PlaceSet Owned(const PlaceSet& objects, FieldId field);
  /// The objects, with all that they own.
  PlaceSet Enclosed(const PlaceSet& objects);
  /// All that the objects lead to by at least one reference that is not owning.
  PlaceSet Contents(const PlaceSet& objects, const Holds& holds);
  /// Whether the objects are, or lead to, any of the targets.
  bool Reach(const PlaceSet& objects, const PlaceSet& targets, const Holds& holds);

 private:
  check::Table<Place> places_;
  std::map<Place, PlaceId> ids_;
  std::map<uint32_t, std::vector<PlaceId>> by_root_;
};

bool Overlap(const PlaceSet& first, const PlaceSet& second);

}  // namespace august::analysis
