#include "pkg/version/library_version.h"

#include <doctest/doctest.h>

#include <string>
#include <vector>

namespace august::pkg {
namespace {

TEST_CASE("library versions are in Debian's order") {
  const std::vector<std::string> ascending = {"1.2.13",
                                              "1:1.2.13.dfsg-1",
                                              "1:1.2.13.dfsg-1+deb12u1",
                                              "1.2.13.1",
                                              "1.3~beta",
                                              "1.3-rc1",
                                              "1.3-rc10",
                                              "v1.3",
                                              "1.3-1~bpo12+1",
                                              "1.3-1",
                                              "1.3-1+b1",
                                              "1.3-2",
                                              "1.3a",
                                              "1.3.1",
                                              "1.10",
                                              "1.99999999999999999999",
                                              "20240101"};
  for (size_t left = 0; left < ascending.size(); ++left) {
    for (size_t right = 0; right < ascending.size(); ++right) {
      INFO(ascending[left], " and ", ascending[right]);
      CHECK((CompareLibraryVersions(ascending[left], ascending[right]) == (left <=> right)));
    }
  }
  CHECK(std::is_gt(CompareLibraryVersions("2:1.0", "1:9.0")));
  CHECK(std::is_eq(CompareLibraryVersions("1.01", "1.1")));
}

TEST_CASE("what is no version has no order") {
  for (const char* text : {"", "main", "4f1c9e0b7a2d"}) {
    CHECK((CompareLibraryVersions(text, "1.0") == std::partial_ordering::unordered));
  }
}

}  // namespace
}  // namespace august::pkg
