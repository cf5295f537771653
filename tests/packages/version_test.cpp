#include "pkg/version/version.h"

#include <doctest/doctest.h>

namespace august::pkg {
namespace {

using Strings = std::vector<std::string>;

Version Read(const std::string& text) {
  std::optional<Version> version = ParseVersion(text);
  REQUIRE_MESSAGE(version.has_value(), text);
  return *version;
}

TEST_CASE("versions are ordered by number, and prereleases by identifier") {
  const Strings ordered = {"0.9",         "1.0.0-7",    "1.0.0-dev",   "1.0.0-dev.3",
                           "1.0.0-dev.x", "1.0.0-rc.2", "1.0.0-rc.10", "1.0.0",
                           "1.9",         "1.10.0",     "2024.09",     "99999999999999999999999.0"};
  for (size_t left = 0; left < ordered.size(); ++left) {
    for (size_t right = 0; right < ordered.size(); ++right) {
      CHECK_MESSAGE(((Read(ordered[left]) <=> Read(ordered[right])) == (left <=> right)), ordered[left],
                    ordered[right]);
    }
  }
  CHECK((Read("1.0") == Read("1.0.0+build.5")));
  for (const char* text : {"", "v1.0.0", "1..0", "1.0.0-", "1.0.0+", "1.0.0-a b"})
    CHECK_FALSE(ParseVersion(text).has_value());
}

TEST_CASE("compatible versions agree up to the first number that is not zero") {
  CHECK(AreCompatible(Read("1.2.0"), Read("1.9")));
  CHECK(AreCompatible(Read("0.2.0"), Read("0.2.5")));
  CHECK_FALSE(AreCompatible(Read("1.9.0"), Read("2.0.0")));
  CHECK_FALSE(AreCompatible(Read("0.2.0"), Read("0.3.0")));
  CHECK_FALSE(AreCompatible(Read("0.0.1"), Read("0.0.2")));
  CHECK(Bump(Read("1.99.3-rc.1"), 1).Text() == "1.100.0");
}

TEST_CASE("later releases share the prefix and are ordered by number") {
  const Strings tags = {"v1.10.0", "v1.2.0", "v1.9",    "v2.0.0-rc.10", "v2.0.0-rc.2",   "maps@3.0.0",
                        "nightly", "v2",     "2024.10", "2024.08",      "py3.11-v1.1.0", "py3.12-v1.2.0"};
  CHECK(LaterReleases("v1.2.0", tags) == Strings{"v1.9", "v1.10.0"});
  CHECK(LaterReleases("v1.10.0-beta", tags) == Strings{"v1.10.0"});
  CHECK(LaterReleases("v2.0.0-rc.9", tags) == Strings{"v2.0.0-rc.10"});
  CHECK(LaterReleases("maps@1.0.0", tags) == Strings{"maps@3.0.0"});
  CHECK(LaterReleases("2024.09", tags) == Strings{"2024.10"});
  CHECK(LaterReleases("py3.11-v1.0.0", tags) == Strings{"py3.11-v1.1.0"});
  CHECK(LaterReleases("v1", {"v10", "v9", "dev2"}) == Strings{"v9", "v10"});
  CHECK(LaterReleases("dev1", {"dev2"}).empty());
}

}  // namespace
}  // namespace august::pkg
