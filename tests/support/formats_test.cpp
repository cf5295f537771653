#include <doctest/doctest.h>

#include <random>

#include "support/digest.h"
#include "support/foreign_json.h"
#include "support/toml.h"

namespace august {
namespace {

std::string Repeat(const std::string& text, size_t count) {
  std::string all;
  while (count-- > 0) all += text;
  return all;
}

Result<Json> Toml(const std::string& text) {
  return ParseToml(text, "CONFIG", "test.toml");
}

TEST_CASE("a slip in TOML is an error with its place") {
  for (const char* text : {"[#a]", "[“a”]", "[[=]]", "a = [1,\n}", "a = [,]", "a = {b = }", "é = 1", "a = 1 ж"}) {
    Result<Json> parsed = Toml(text);
    REQUIRE_MESSAGE(!parsed, text);
    CHECK(parsed.error().place.starts_with("test.toml:"));
  }
}

TEST_CASE("no small change to a TOML file stops the program") {
  const std::string sound = "a.b = [1, -2.5e3, 0x1F, true, {c = 'd'}]\n[t.\"u\"]\ns = \"\"\"x\\\n y\"\"\" # z\n[[v]]\n";
  const std::vector<std::string> pieces = {"",  "[",  "]",  "{",  "}", ",", "=",    "#", ".", "\"",
                                           "'", "\\", "\n", "\r", "é", "“", "\x01", "-", ":", "1979-05-27"};
  REQUIRE(Toml(sound));

  std::mt19937 random(1);
  size_t refused = 0;
  for (int round = 0; round < 20'000; ++round) {
    std::string text = sound;
    for (int edit = 0; edit < 2; ++edit)
      text.replace(random() % text.size(), random() % 3, pieces[random() % pieces.size()]);
    if (Result<Json> parsed = Toml(text); !parsed) refused += parsed.error().code == "CONFIG";
  }
  CHECK(refused > 10'000);
}

TEST_CASE("only the dots of a TOML key are nesting") {
  std::string dots = Repeat("a.", 5000);
  CHECK(
      Toml("a = \"\\\"" + dots + "\" # " + dots + "\nb = '''\n" + dots + "''''\nc = [" + Repeat("1.5, ", 5000) + "]"));
  for (const std::string& text : {Repeat("a.", 400'000) + "a = 1", "a = '\\'\n[" + Repeat("\"=\".", 200'000) + "a]"}) {
    CHECK(Toml(text).error().Render().find("nests more than") != std::string::npos);
  }
}

TEST_CASE("JSON may not be all tiny values") {
  CHECK(ParseJson("[" + Repeat("0,", 250'000) + "0]", "", ""));
  CHECK(ParseJson("[" + Repeat("\"0123456789abcdef\",", 400'000) + "0]", "", ""));
  CHECK(ParseJson("[" + Repeat("0,", 400'000) + "0]", "", "").error().Render().find("more values") !=
        std::string::npos);
}

TEST_CASE("foreign JSON may hold half a surrogate pair") {
  CHECK(ParseForeignJson(R"("\ud83d\ud83d\ude80\ude80 \\ud83d \ud83d")", "", "")->string() ==
        "\uFFFD\U0001F680\uFFFD \\ud83d \uFFFD");
  CHECK(!ParseForeignJson(R"("\ud8)", "", ""));
}

TEST_CASE("base64 goes there and back") {
  for (const char* bytes : {"", "a", "ab", "abc", "abcd"}) CHECK(FromBase64(ToBase64(bytes)) == bytes);
  CHECK(ToBase64("ab") == "YWI=");
  CHECK(FromBase64("not base64!").empty());
}

}  // namespace
}  // namespace august
