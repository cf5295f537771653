#include "compiler/ir/variadic.h"

#include <algorithm>
#include <string_view>

namespace august::ir {
namespace {

struct Variadic {
  std::string_view symbol;
  size_t named;
};

/// Those of the C library that numbers and strings are enough to call.
constexpr Variadic kVariadics[] = {
    {"dprintf", 2}, {"err", 2},     {"errx", 2},   {"execl", 2},  {"execlp", 2},   {"fcntl", 2},    {"fprintf", 2},
    {"ioctl", 2},   {"open", 2},    {"openat", 3}, {"printf", 1}, {"sem_open", 2}, {"shm_open", 2}, {"snprintf", 3},
    {"sprintf", 2}, {"syscall", 1}, {"syslog", 2}, {"warn", 1},   {"warnx", 1},
};

}  // namespace

std::optional<size_t> NamedParameterCount(const Extern& function) {
  const std::vector<CType>& parameters = function.parameters;
  const auto* known = std::ranges::find(kVariadics, function.symbol, &Variadic::symbol);
  if (known != std::end(kVariadics) && known->named <= parameters.size()) return known->named;

  if (std::ranges::find(parameters, CType::kDouble) == parameters.end()) return std::nullopt;
  return parameters.size();
}

}  // namespace august::ir
