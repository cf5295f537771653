#include "support/json.h"

#include <doctest/doctest.h>

#include "support/json_reader.h"

namespace august {
namespace {

std::string Rewritten(std::string_view text) {
  Result<Json> json = ParseJson(text, "TEST", "a.json");
  return json ? json->Compact() : json.error().place + " " + json.error().causes[0];
}

TEST_CASE("a repeated key is found in objects of any size") {
  std::string members;
  for (int count = 0; count < 40; ++count) {
    members += "\"k" + std::to_string(count) + "\":0,";
    CHECK(ParseJson("{" + members + "\"last\":0}", "X", "x.json").ok());
    for (int again : {0, count})
      CHECK(!ParseJson("{" + members + "\"k" + std::to_string(again) + "\":0}", "X", "x.json"));
  }
}

TEST_CASE("JSON is written as JavaScript writes it") {
  CHECK(Rewritten("[1.0, -0.0, 0.1, 1e21, 1e20, 1.5e-7, 0.000001, 12345678901234567890]") ==
        "[1,0,0.1,1e+21,100000000000000000000,1.5e-7,0.000001,12345678901234567000]");
  CHECK(Rewritten(R"({"b": 1, "10": 2, "a": 3, "2": 4, "02": 5})") == R"({"2":4,"10":2,"b":1,"a":3,"02":5})");
  CHECK(Rewritten(R"("\u00e9\/\u001f\t\"")") == R"("é/\u001f\t\"")");
  CHECK(Json::Object({{"a", Json::Array()}, {"b", Json::Array({1, Json::Object()})}}).Pretty() ==
        "{\n  \"a\": [],\n  \"b\": [\n    1,\n    {}\n  ]\n}\n");
  CHECK(Json("a\xff").Compact() == "\"a\uFFFD\"");
}

TEST_CASE("every form of string and number is read") {
  CHECK(Rewritten(R"("\u0041\u00e9\u20AC\ud83d\ude00 é€😀\b\f\n\r\\")") == R"("Aé€😀 é€😀\b\f\n\r\\")");
  CHECK(Rewritten("[0,-0,-12,1.5E+2,25e-1,1e-999,true,false,null,{ },[\t]]") ==
        "[0,0,-12,150,2.5,0,true,false,null,{},[]]");
}

TEST_CASE("a value's column counts characters") {
  Json json = ParseJson("{\"é\": 1,\r\n \"😀€\": [\"é\", 2],\n\"c\": 3}", "TEST", "a.json").Take();
  auto place = [](const Json& value) { return std::to_string(value.line) + ":" + std::to_string(value.column); };
  CHECK(place(json["é"]) == "1:7");
  CHECK(place(json["😀€"].items()[1]) == "2:14");
  CHECK(place(json["c"]) == "3:6");
}

TEST_CASE("what the grammar does not allow is refused") {
  for (const char* text : {"01",          "-",           "+1",           ".5",
                           "1.",          "1e",          "1e+",          "1e999",
                           "NaN",         "tru",         "nulll",        "1 2",
                           "[1 2]",       "[,]",         "[1}",          "{\"a\" 1}",
                           "{\"a\":}",    "{\"a\":1,}",  "{a:1}",        "'a'",
                           "\"a",         "\"\\",        "\"\n\"",       R"("\x")",
                           R"("\u12")",   R"("\u-123")", R"("\ud800")",  R"("\ud800\u0041")",
                           R"("\udc00")", "\"\xC3\"",    "\"\xC0\x80\"", "\"\xED\xA0\x80\"",
                           "\f1",         "/**/1"}) {
    CAPTURE(text);
    CHECK(!ParseJson(text, "TEST", "a.json"));
  }
  CHECK(Rewritten("[\"é\" x]") == "a.json:1:6 unexpected 'x'; missing a comma or ']' after an array element");
}

TEST_CASE("doubtful JSON is refused at its place") {
  CHECK(Rewritten("{\"a\": 1,\r\n \"a\": 2}") == "a.json:2:2 the key `a` is repeated");
  CHECK(Rewritten(std::string("{}\0x", 4)) == "a.json:1:3 it holds a NUL byte; save the file as UTF-8");
  CHECK(Rewritten(std::string(100'000, '[')) == "a.json:1:65 it is nested more than 64 deep");
  CHECK(Rewritten("[1,\n]").starts_with("a.json:2:1 unexpected ']'"));
  CHECK(Rewritten("").starts_with("a.json:1:1 unexpected end of input"));
  CHECK(Rewritten("\xEF\xBB\xBF[]") == "[]");
}

TEST_CASE("the reader reports the first fault, with its path and place") {
  auto fault = [](std::string_view text) {
    Json json = ParseJson(text, "TEST", "a.json").Take();
    JsonReader reader(json, "TEST", "a.json", "fix it");
    for (const JsonField& item : reader.Root().Object({"sizes"})["sizes"].Items()) item.Integer(0, 9);
    Result<void> result = reader.Finish();
    return result ? "" : result.error().place + " " + result.error().causes[0];
  };
  CHECK(fault(R"({"sizes": [1, 2.0]})").empty());
  CHECK(fault(R"({"sizes": [1,1.5, -1]})") == "a.json:1:14 `sizes[1]` must be an integer from 0 to 9, not 1.5");
  CHECK(fault(R"({"sizes": [-1]})") == "a.json:1:12 `sizes[0]` must be an integer from 0 to 9, not -1");
  CHECK(fault(R"({"sises": []})") == "a.json:1:11 `sises` is not a known key; did you mean `sizes`?");
  CHECK(fault("{}") == "a.json:1:1 `sizes` is missing");
  CHECK(fault("[]") == "a.json:1:1 it must be an object, not an array");
}

}  // namespace
}  // namespace august
