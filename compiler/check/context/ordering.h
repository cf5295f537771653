// Orders the nodes of a graph whose depth the user's program decides, without recursion.

#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

namespace august::check {

/// Visits the nodes 0 to `count`, each after those that it needs, as far as cycles allow.
///
/// `needs` is asked once for each node. `on_cycle` gets a path whose last node needs its first, and the position of
/// that need in the last node's list.
void VisitInOrder(uint32_t count, const std::function<std::vector<uint32_t>(uint32_t)>& needs,
                  const std::function<void(std::span<const uint32_t> path, size_t need)>& on_cycle,
                  const std::function<void(uint32_t)>& visit);

}  // namespace august::check
