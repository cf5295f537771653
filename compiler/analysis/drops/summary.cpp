#include "compiler/analysis/drops/summary.h"

#include <algorithm>
#include <vector>

namespace august::analysis {
namespace {

std::vector<Place> Restate(const Place& place, const Layer& layer) {
  if (place.root < Place::kSelf) return {place};
  if (place.root != Place::kSelf) {
    return {{Place::kFirstParameter + layer.inputs[place.root - Place::kFirstParameter], place.is_managed, place.path}};
  }

  // An interceptor's fields are its target's `resolve` parameters.
  std::vector<Place> places;
  for (uint32_t dependency : layer.dependencies) {
    places.push_back({Place::kFirstParameter + dependency, /*is_managed=*/false, place.path});
    places.push_back({Place::kFirstParameter + dependency, /*is_managed=*/true, place.path});
  }
  return places;
}

std::set<Place> Restate(const std::set<Place>& places, const Layer& layer) {
  std::set<Place> restated;
  for (const Place& place : places) {
    for (const Place& each : Restate(place, layer)) restated.insert(each);
  }
  return restated;
}

}  // namespace

bool Summary::Join(const Summary& other) {
  const auto size = [&] { return result.size() + error.size() + holds.size() + ends.size(); };
  const size_t before = size();

  result.insert(other.result.begin(), other.result.end());
  error.insert(other.error.begin(), other.error.end());
  holds.insert(other.holds.begin(), other.holds.end());
  ends.insert(other.ends.begin(), other.ends.end());
  return size() > before;
}

bool Summary::Keeps(uint32_t parameter) const {
  const auto is_it = [&](const Place& place) { return place.root == Place::kFirstParameter + parameter; };
  return std::ranges::any_of(result, is_it) || std::ranges::any_of(error, is_it) ||
         std::ranges::any_of(holds, is_it, &std::pair<Place, Place>::second);
}

Summary Summary::ForTarget(const Layer& layer) const {
  Summary target = {.result = Restate(result, layer), .error = Restate(error, layer), .ends = Restate(ends, layer)};
  for (const auto& [holder, held] : holds) {
    for (const Place& from : Restate(holder, layer)) {
      for (const Place& to : Restate(held, layer)) target.holds.emplace(from, to);
    }
  }
  return target;
}

}  // namespace august::analysis
