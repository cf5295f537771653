#include <doctest/doctest.h>

#include <algorithm>
#include <random>

#include "pkg/supply/judge.h"
#include "pkg/supply/package_url.h"
#include "pkg/supply/spdx.h"
#include "pkg/version/debian.h"
#include "support/process.h"

namespace august::pkg {
namespace {

TEST_CASE("a package URL is read however it is encoded, and written one way") {
  auto normal = [](const char* text) { return PackageUrl::Parse(text)->Text(); };
  CHECK(normal("pkg:deb/debian/libstdc++6@1:2+b1?distro=debian-12&arch=amd64") ==
        "pkg:deb/debian/libstdc%2B%2B6@1:2%2Bb1?arch=amd64&distro=debian-12");
  CHECK(normal("pkg:npm/@acme/geo") == "pkg:npm/%40acme/geo");
  CHECK(normal("pkg:GitHub/Madler/Zlib@v1#a/b%20c") == "pkg:github/madler/zlib@v1#a/b%20c");
  CHECK(normal("pkg:generic/100%?vcs_url=git+https://a/b@c") ==
        "pkg:generic/100%25?vcs_url=git%2Bhttps:%2F%2Fa%2Fb%40c");
  for (const char* text : {"zlib", "pkg:", "pkg:cargo", "pkg:cargo/", "pkg:/a"}) CHECK(!PackageUrl::Parse(text));
}

TEST_CASE("a licence expression is allowed if some choice is") {
  const std::vector<std::string> allowed = {"MIT", "apache-2.0", "GPL-3.0-only WITH GCC-exception-3.1"};
  for (const char* text : {"mit", "GPL-2.0-only OR MIT", "MIT OR ISC AND Zlib", "(ISC OR MIT) AND Apache-2.0+",
                           "Apache-2.0 WITH LLVM-exception", "GPL-3.0-only WITH GCC-exception-3.1"}) {
    CHECK_MESSAGE(IsLicenseAllowed(text, allowed), text);
  }
  for (const char* text : {"MIT-0", "MIT AND ISC", "(MIT OR ISC) AND Zlib", "GPL-3.0-only", "ISC WITH MIT"}) {
    CHECK_MESSAGE((IsLicenseExpression(text) && !IsLicenseAllowed(text, allowed)), text);
  }
  for (const char* text : {"", "MIT OR", "(MIT", "MIT)", "MIT License", "MIT OR ()", "OR", "MIT, ISC"}) {
    CHECK_MESSAGE((!IsLicenseExpression(text) && !IsLicenseAllowed(text, allowed)), text);
  }
  CHECK(!IsLicenseExpression(std::string(1'000'000, '(')));
}

TEST_CASE("Debian's versions are in the order that dpkg gives them") {
  const std::vector<std::string> pieces = {"0", "1", "01", "9", "10", ".", "~", "+", "a", "rc", "+deb12u1"};
  std::mt19937 random(1);
  auto make = [&] {
    std::string version = random() % 4 == 0 ? "1:1" : "1";
    for (size_t count = random() % 3; count > 0; --count) version += pieces[random() % pieces.size()];
    return random() % 2 == 0 ? version : version + "-" + pieces[random() % pieces.size()];
  };

  for (int round = 0; round < 200; ++round) {
    std::string left = make();
    std::string right = make();
    std::weak_ordering order = CompareDebianVersions(left, right);
    const char* claim = order < 0 ? "lt" : order > 0 ? "gt" : "eq";
    CHECK_MESSAGE(RunProcess({"dpkg", "--compare-versions", left, claim, right})->ok(), left, " ", claim, " ", right);
  }
}

TEST_CASE("a range includes what a walk through its sorted events does") {
  Settings settings;
  Judge judge(settings, /*offline=*/true);
  auto name = [](int number) { return "1." + std::to_string(number) + ".0"; };
  std::mt19937 random(1);

  for (int round = 0; round < 300; ++round) {
    // Versions 1 to 12 each get an event or none, and the model walks through them in order.
    AffectedRange range;
    bool is_open = random() % 2 == 0;
    if (is_open) range.introduced.emplace_back("0");
    int limit = random() % 3 == 0 ? static_cast<int>(1 + random() % 12) : 99;
    if (limit != 99) range.limits.push_back(name(limit));

    std::vector<bool> expected;
    for (int number = 1; number <= 12; ++number) {
      unsigned event = random() % 6;
      if (event < 3)
        (event == 0 ? range.introduced : event == 1 ? range.fixed : range.last_affected).push_back(name(number));
      if (event < 2) is_open = event == 0;
      expected.push_back(is_open && number < limit);
      if (event == 2) is_open = false;
    }
    std::ranges::shuffle(range.introduced, random);
    std::ranges::shuffle(range.fixed, random);

    Advisory advisory{.affected = {{.ecosystem = "crates.io", .name = "a-b", .ranges = {range}}}};
    for (int number = 1; number <= 12; ++number) {
      Material crate{.kind = Material::Kind::kComponent, .url = {"cargo", "a_b", name(number)}};
      CHECK((judge.Weigh(advisory, crate).kind == Verdict::Kind::kAffected) == expected[number - 1]);
    }
  }
}

}  // namespace
}  // namespace august::pkg
