#include <doctest/doctest.h>

#include <algorithm>
#include <cstdlib>
#include <random>
#include <set>

#include "pkg/fetch/tool/member_names.h"
#include "pkg/fetch/tool/member_writer.h"
#include "pkg/fetch/tool/url.h"
#include "pkg/store/index.h"
#include "support/digest.h"
#include "support/text.h"

namespace august::pkg {
namespace {

std::string RandomName(std::mt19937& random) {
  static const std::vector<std::string> kPieces = {"a", "a", "A",  "b",  "b",  "é", " ",  "/",   "/",
                                                   "/", ".", "..", "./", "\\", ":", "\n", "\xff"};
  std::string name;
  for (size_t count = 1 + random() % 5; count > 0; --count) name += kPieces[random() % kPieces.size()];
  return name;
}

bool AcceptsFiles(const std::vector<std::string>& names) {
  MemberNames seen;
  return std::ranges::all_of(names, [&](const std::string& name) { return seen.Add(name, false).ok(); });
}

TEST_CASE("the names that one archive may hold are distinct files inside its folder, in any order") {
  size_t accepted = 0;
  for (unsigned seed = 0; seed < 300; ++seed) {
    CAPTURE(seed);
    std::mt19937 random(seed);
    std::vector<std::string> names;
    for (int count = 0; count < 30; ++count) {
      Result<std::string> name = ConfineName(RandomName(random));
      if (!name) continue;
      names.push_back(*name);
      bool fits = AcceptsFiles(names);
      CHECK(fits == AcceptsFiles({names.rbegin(), names.rend()}));
      if (!fits) names.pop_back();
    }
    std::set<std::string> folded;
    for (const std::string& name : names) {
      CHECK((Path("/top") / name).lexically_normal().native() == "/top/" + name);
      CHECK(name.find_first_of("\\:\n\xff") == std::string::npos);
      CHECK(folded.insert(ToLower(name)).second);
    }
    for (const std::string& name : folded) CHECK_FALSE(folded.contains(Path(name).parent_path()));
    accepted += names.size();
  }
  CHECK(accepted > 500);
}

TEST_CASE("an index reads back, and no part of one reads at all") {
  Members members = {{"a name/with spaces", {Sha256("a"), 1}}, {"end", {Sha256(""), uint64_t{1} << 40}}};
  std::string text = EncodeIndex(members);
  CHECK(DecodeIndex(text) == members);
  for (size_t size = 0; size < text.size(); ++size) CHECK_FALSE(DecodeIndex(text.substr(0, size)));
  CHECK_FALSE(DecodeIndex(EncodeIndex({{"lib/../../x", {Sha256(""), 0}}})));
}

TEST_CASE("each member is written and hashed whole, wherever the batches end") {
  TemporaryDirectory folder = TemporaryDirectory::CreatePrivate().Take();
  MemberWriter writer(folder.path());
  std::vector<std::string> expected;
  for (size_t size : {0, 1, (256 << 10) - 1, 0, 256 << 10, 3'000'000, 7, 0}) {
    std::string contents(size, static_cast<char>('a' + expected.size()));
    REQUIRE(writer.Begin(std::to_string(expected.size()), size));
    REQUIRE(writer.Add(std::string_view(contents).substr(0, size / 3)));
    REQUIRE(writer.Add(std::string_view(contents).substr(size / 3)));
    expected.push_back(Sha256(contents));
  }
  CHECK(writer.Finish().Take() == expected);
  for (size_t index = 0; index < expected.size(); ++index) {
    CHECK(Sha256OfFile(folder.path() / std::to_string(index)).Take() == expected[index]);
  }
}

TEST_CASE("a failed write stops the caller, who would otherwise wait for ever") {
  TemporaryDirectory folder = TemporaryDirectory::CreatePrivate().Take();
  MemberWriter writer(folder.path());
  constexpr size_t kSize = size_t{8} << 20;
  REQUIRE(writer.Begin("twice", 0));
  REQUIRE(writer.Begin("twice", kSize));
  CHECK_FALSE(writer.Add(std::string(kSize, 'x')));
  CHECK_FALSE(writer.Finish());
}

TEST_CASE("H17: a host's own token beats the environment's, which only GitHub is given") {
  unsetenv("AUG_GITHUB_TOKEN");
  setenv("GITHUB_TOKEN", "ambient", 1);
  Settings settings;
  auto token = [&](const char* url) { return FindCredential(settings, *Url::Parse(url)).authorization; };
  CHECK(token("https://github.com/a") == "Bearer ambient");
  CHECK(token("https://github.com.example.invalid/a").empty());
  CHECK(token("https://github.com@example.invalid/a").empty());
  settings.tokens["github.com"] = "own";
  CHECK(token("https://GitHub.com/a") == "Bearer own");
  CHECK(token("http://github.com/a").empty());
}

TEST_CASE("an address is shown without its secrets") {
  CHECK(Url::Parse("https://me:secret@example.invalid:8/a?signature=x")->shown == "https://example.invalid:8/a");
}

}  // namespace
}  // namespace august::pkg
