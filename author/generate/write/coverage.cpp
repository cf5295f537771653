#include "author/generate/write/coverage.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "support/text.h"

namespace august::author::generate {
namespace {

using State = Coverage::State;

std::string_view NameOf(State state) {
  constexpr std::array<std::string_view, 4> kNames = {"bound", "guessed", "skipped", "unbound"};
  return kNames[static_cast<size_t>(state)];
}

size_t CountOf(const std::vector<Coverage>& coverage, State state) {
  return static_cast<size_t>(std::ranges::count(coverage, state, &Coverage::state));
}

size_t CountBound(const std::vector<Coverage>& coverage) {
  return CountOf(coverage, State::kBound) + CountOf(coverage, State::kGuessed);
}

}  // namespace

std::string CoverageText(const std::vector<Coverage>& coverage) {
  std::string text;
  for (const Coverage& entry : coverage) {
    text +=
        fmt::format("{:8} {}{}{}\n", NameOf(entry.state), entry.c_name, entry.reason.empty() ? "" : ": ", entry.reason);
  }
  return Printable(text);
}

Json CoverageJson(const std::vector<Coverage>& coverage) {
  Json details = Json::Array();
  for (const Coverage& entry : coverage) {
    details.Append(Json::Object({{"name", entry.c_name},
                                 {"state", NameOf(entry.state)},
                                 {"reason", entry.reason},
                                 {"hasPointer", entry.has_pointer},
                                 {"deprecated", entry.is_deprecated}}));
  }
  return Json::Object({{"functions", coverage.size()},
                       {"bound", CountBound(coverage)},
                       {"guessed", CountOf(coverage, State::kGuessed)},
                       {"skipped", CountOf(coverage, State::kSkipped)},
                       {"unbound", CountOf(coverage, State::kUnbound)},
                       {"details", details}});
}

std::string CoverageSummary(const std::vector<Coverage>& coverage) {
  size_t guessed = CountOf(coverage, State::kGuessed);
  return fmt::format("{} of {}{}", CountBound(coverage), Count(coverage.size(), "function"),
                     guessed == 0 ? "" : fmt::format(", {} of them by a guess", guessed));
}

}  // namespace august::author::generate
