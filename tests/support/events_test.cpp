#include "support/events.h"

#include <doctest/doctest.h>

#include <vector>

#include "support/process.h"

namespace august {
namespace {

TEST_CASE("a task's events reach the sink in order, and not one for every piece") {
  std::vector<Event::Kind> kinds;
  EventSink previous = SetEventSink([&](const Event& event) { kinds.push_back(event.kind); });
  {
    Progress progress("Downloading", "a file", 10'000);
    for (uint64_t done = 0; done < 10'000; ++done) progress.Update(done);
    ReportWarning("it is slow");
  }
  SetEventSink(previous);

  REQUIRE(kinds.size() >= 4);
  CHECK(kinds.size() < 5'000);
  CHECK(kinds.front() == Event::Kind::kBegan);
  CHECK(kinds[1] == Event::Kind::kAdvanced);
  CHECK(kinds[kinds.size() - 2] == Event::Kind::kWarning);
  CHECK(kinds.back() == Event::Kind::kEnded);
}

TEST_CASE("a program's lines are handed over whole, however the pipe cuts them") {
  std::string long_line(200'000, 'x');
  std::vector<std::string> lines;
  Result<ProcessResult> result =
      RunProcess({"cat"}, {.input = "a\n\n" + long_line + "\nrest",
                           .on_output_line = [&](std::string_view line) { lines.emplace_back(line); }});

  CHECK((lines == std::vector<std::string>{"a", "", long_line}));
  CHECK(result->output == "rest");
}

}  // namespace
}  // namespace august
