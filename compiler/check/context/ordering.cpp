#include "compiler/check/context/ordering.h"

namespace august::check {

void VisitInOrder(uint32_t count, const std::function<std::vector<uint32_t>(uint32_t)>& needs,
                  const std::function<void(std::span<const uint32_t> path, size_t need)>& on_cycle,
                  const std::function<void(uint32_t)>& visit) {
  constexpr size_t kUnseen = SIZE_MAX;
  constexpr size_t kDone = SIZE_MAX - 1;
  struct Frame {
    std::vector<uint32_t> needs;
    size_t next = 0;
  };

  std::vector<size_t> place_in_path(count, kUnseen);
  std::vector<uint32_t> path;
  std::vector<Frame> frames;
  const auto enter = [&](uint32_t node) {
    place_in_path[node] = path.size();
    path.push_back(node);
    frames.push_back({needs(node)});
  };

  for (uint32_t root = 0; root < count; ++root) {
    if (place_in_path[root] == kUnseen) enter(root);
    while (!path.empty()) {
      Frame& frame = frames.back();

      // A node is visited once all that it needs has been.
      if (frame.next == frame.needs.size()) {
        visit(path.back());
        place_in_path[path.back()] = kDone;
        path.pop_back();
        frames.pop_back();
        continue;
      }

      const size_t need = frame.next++;
      const size_t place = place_in_path[frame.needs[need]];
      if (place == kUnseen) {
        enter(frame.needs[need]);
      } else if (place != kDone) {
        on_cycle(std::span(path).subspan(place), need);
      }
    }
  }
}

}  // namespace august::check
