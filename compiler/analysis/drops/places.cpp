#include "compiler/analysis/drops/places.h"

#include <algorithm>

namespace august::analysis {

bool Place::Encloses(const Place& other) const {
  return root == other.root && is_managed == other.is_managed && (!path[0] || path[0] == other.path[0]) &&
         (!path[1] || path[1] == other.path[1]);
}

PlaceId Places::Of(const Place& place) {
  PlaceId& id = ids_[place];
  if (!id) {
    id = places_.Add(place);
    by_root_[place.root].push_back(id);
  }
  return id;
}

PlaceSet Places::Owned(const PlaceSet& objects, FieldId field) {
  PlaceSet parts;
  for (PlaceId id : objects) {
    Place part = places_[id];
    if (const auto free = std::ranges::find(part.path, FieldId()); free != part.path.end()) *free = field;
    parts.insert(Of(part));
  }
  return parts;
}

PlaceSet Places::Enclosed(const PlaceSet& objects) {
  PlaceSet enclosed;
  for (PlaceId id : objects) {
    for (PlaceId other : Under(places_[id].root)) {
      if (places_[id].Encloses(places_[other])) enclosed.insert(other);
    }
  }
  return enclosed;
}

PlaceSet Places::Contents(const PlaceSet& objects, const Holds& holds) {
  PlaceSet found;
  std::vector<PlaceId> waiting(objects.begin(), objects.end());
  const auto add = [&](PlaceId id) {
    if (found.insert(id).second) waiting.push_back(id);
  };

  while (!waiting.empty()) {
    const Place place = places_[waiting.back()];
    waiting.pop_back();
    add(Of({place.root, /*is_managed=*/true}));

    // What an owned part refers to, its owner leads to as well.
    for (PlaceId part : Under(place.root)) {
      const PlaceSet* held = place.Encloses(places_[part]) ? holds.Find(part) : nullptr;
      if (held != nullptr) std::ranges::for_each(*held, add);
    }
  }
  return found;
}

bool Places::Reach(const PlaceSet& objects, const PlaceSet& targets, const Holds& holds) {
  return Overlap(objects, targets) || Overlap(Contents(objects, holds), targets);
}

bool Overlap(const PlaceSet& first, const PlaceSet& second) {
  return std::ranges::any_of(first, [&](PlaceId id) { return second.contains(id); });
}

}  // namespace august::analysis
