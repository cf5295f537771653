#include "abi/descriptor.h"

#include <doctest/doctest.h>

#include <string>
#include <vector>

#include "abi/descriptor_diff.h"

namespace august::abi {
namespace {

constexpr std::string_view kSound = R"({"format": 1, "profile": "aug-native-abi-1",
  "resources": [{"module": "geo/types", "name": "Grid", "release": "geo_release"}],
  "functions": [{"module": "api", "name": "_row", "symbol": "geo_row",
    "params": [{"name": "grid", "kind": "resource", "resource": "geo/types.Grid", "ownership": "borrow"},
               {"name": "index", "kind": "i64", "minimum": 0, "maximum": 9}],
    "result": {"kind": "f64-list", "release": "geo_free", "releaseLength": true},
    "status": "i32", "error": "errors.GeoError", "callingConvention": "C", "thread": "caller", "retainsInputs": false,
    "uses": ["files.read", "files.write"], "changes": ["grid"], "workerSafe": true}]})";

Result<Descriptor> Edited(std::string_view before, std::string_view after, std::string_view sound = kSound) {
  std::string text(sound);
  size_t at = text.find(before);
  REQUIRE(at != std::string::npos);
  return ParseDescriptor(text.replace(at, before.size(), after), "native.abi.json");
}

Descriptor Sound() {
  return Edited("", "").Take();
}

TEST_CASE("a descriptor survives being written and read") {
  Descriptor descriptor = Sound();
  CHECK(descriptor.Symbols() == std::vector<std::string>{"geo_free", "geo_release", "geo_row"});
  CHECK(descriptor.FindFunction("api._row")->params[1].maximum == 9);
  CHECK(descriptor.FindResource("api.Grid") == nullptr);
  CHECK(*ParseDescriptor(ToJson(descriptor).Pretty(), "again") == descriptor);
}

TEST_CASE("each broken rule is refused, with its path and place") {
  struct Case {
    std::string_view before, after, words;
  };
  const std::vector<Case> cases = {
      {R"("format": 1)", R"("format": 2)", "`format`"},
      {"abi-1", "abi-2", "`profile`"},
      {R"("symbol")", R"("symbl")", "symbl"},
      {R"("geo_row")", R"("geo-row")", "functions[0].symbol"},
      {R"("module": "api")", R"("module": "../api")", "functions[0].module"},
      {R"("module": "api")", R"("module": "_api")", "functions[0].module"},
      {R"("geo_release"})", R"("a"}, {"module": "geo/types", "name": "Grid", "release": "b"})", "repeats"},
      {R"("index")", R"("grid")", "repeats `grid`"},
      {"types.Grid", "types.Mesh", "not in `resources`"},
      {R"(, "ownership": "borrow")", "", "ownership"},
      {R"("kind": "i64")", R"("kind": "i64", "ownership": "read")", "only on a resource input"},
      {R"("kind": "i64")", R"("kind": "i64", "release": "f")", "params[1].release"},
      {R"("kind": "i64")", R"("kind": "i64", "releaseLength": false)", "beside `release`"},
      {R"("i64")", R"("f64")", "only on `i64` and `i32`"},
      {R"("i64")", R"("void")", "cannot be `void`"},
      {R"("i64")", R"("callback")", "is `callback`"},
      {R"("minimum": 0)", R"("minimum": 10)", "above `maximum`"},
      {R"("maximum": 9)", R"("maximum": 9007199254740992)", "params[1].maximum"},
      {R"("f64-list")", R"("utf8-list")", "cannot be `utf8-list`"},
      {R"("f64-list")", R"("f64-list", "name": "row")", "only on an input"},
      {R"("release": "geo_free", )", "", "release"},
      {R"("status": "i32")", R"("status": "direct")", "only with the status `i32`"},
      {R"("i32", "error": "errors.GeoError")", R"("direct")", "with the status `direct`"},
      {R"("error": "errors.GeoError", )", "", "error"},
      {"errors.GeoError", "GeoError", "module.Name"},
      {R"("C")", R"("stdcall")", "callingConvention"},
      {R"("caller")", R"("any")", "foreign threads"},
      {R"("retainsInputs": false)", R"("retainsInputs": true)", "retained loans"},
      {R"("workerSafe": true)", R"("workerSafe": 1)", "workerSafe"},
  };
  for (const Case& broken : cases) {
    CAPTURE(broken.words);
    Result<Descriptor> result = Edited(broken.before, broken.after);
    REQUIRE(!result.ok());
    CHECK(result.error().code == "NATIVE_ABI");
    CHECK(result.error().place.starts_with("native.abi.json:"));
    CHECK(result.error().Render().find(broken.words) != std::string::npos);
  }
}

TEST_CASE("a change breaks callers, or its reverse does, or both or neither") {
  struct Case {
    std::string_view before, after;
    bool breaks, reverse_breaks;
  };
  const std::vector<Case> cases = {
      {"geo_row", "geo_row_v2", false, false},
      {"geo_release", "geo_close", false, false},
      {R"("releaseLength": true)", R"("releaseLength": false)", false, false},
      {R"("maximum": 9)", R"("maximum": 8)", true, false},
      {R"("minimum": 0, )", "", false, true},
      {R"("workerSafe": true)", R"("workerSafe": false)", true, false},
      {R"("files.read", )", "", false, true},
      {R"(["grid"])", "[]", false, true},
      {R"("resources": [)", R"("resources": [{"module": "a", "name": "B", "release": "c"}, )", false, true},
      {R"("index")", R"("row")", true, true},
      {R"("i64")", R"("i32")", true, true},
      {"borrow", "consume", true, true},
      {"f64-list", "bytes", true, true},
      {"GeoError", "MapError", true, true},
  };
  for (const Case& change : cases) {
    CAPTURE(change.before);
    Descriptor edited = Edited(change.before, change.after).Take();
    std::vector<DescriptorChange> forward = DiffDescriptors(Sound(), edited);
    std::vector<DescriptorChange> backward = DiffDescriptors(edited, Sound());
    REQUIRE(forward.size() == 1);
    REQUIRE(backward.size() == 1);
    CHECK(forward[0].breaking == change.breaks);
    CHECK(backward[0].breaking == change.reverse_breaks);
  }
}

TEST_CASE("the order of effects is no change, and a renamed function is two") {
  CHECK(DiffDescriptors(Sound(), *Edited(R"("files.read", "files.write")", R"("files.write", "files.read")")).empty());
  std::vector<DescriptorChange> changes = DiffDescriptors(Sound(), *Edited(R"("_row")", R"("_line")"));
  REQUIRE(changes.size() == 2);
  CHECK((changes[0].text == "`api._row`: the function was removed" && changes[0].breaking));
  CHECK((changes[1].text == "`api._line`: the function was added" && !changes[1].breaking));
}

constexpr std::string_view kSecond = R"({"format": 1, "profile": "august-pkg-abi-2",
  "resources": [{"module": "api", "name": "Grid", "release": "geo_release", "handle": "struct grid"}],
  "callbacks": [{"module": "api", "name": "Visitor", "method": "call", "error": "api.GeoError", "uses": ["Console.write"],
    "params": [{"name": "cell", "kind": "i64", "minimum": 0}], "result": {"kind": "bytes"}}],
  "functions": [{"module": "api", "name": "walk", "symbol": "geo_walk",
    "params": [{"name": "visit", "kind": "callback", "callback": "api.Visitor", "ownership": "consume"},
               {"name": "marks", "kind": "i64-list", "ownership": "borrow", "optional": true}],
    "result": {"kind": "record", "record": "api.Tour",
               "fields": [{"name": "steps", "kind": "i32", "maximum": 9}, {"name": "log", "kind": "utf8", "release": "geo_free"}]},
    "status": "i32", "error": "api.GeoError", "callingConvention": "C", "thread": "caller", "retainsInputs": false,
    "runsCallbacks": true, "changes": ["marks"], "uses": ["Console.write"]}]})";

TEST_CASE("the second profile survives being written, and is chosen only where it is needed") {
  Descriptor descriptor = Edited("", "", kSecond).Take();
  CHECK(descriptor.Symbols() == std::vector<std::string>{"geo_free", "geo_release", "geo_walk"});
  CHECK(*ParseDescriptor(ToJson(descriptor).Pretty(), "again") == descriptor);
  CHECK(LeastProfile(descriptor) == Profile::kSecond);

  CHECK(LeastProfile(Sound()) == Profile::kFirst);
  for (void (*change)(Function&) : std::initializer_list<void (*)(Function&)>{
           [](Function& function) { function.params[1].optional = true; },
           [](Function& function) { function.params[1] = {.kind = Kind::kF64List, .ownership = Ownership::kBorrow}; },
           [](Function& function) { function.result.kind = Kind::kUtf8List; },
           [](Function& function) { function.result.release.clear(); },
           [](Function& function) { function.error.clear(); },
           [](Function& function) { function.runs_callbacks = true; },
       }) {
    Descriptor changed = Sound();
    change(changed.functions[0]);
    CHECK(LeastProfile(changed) == Profile::kSecond);
  }
}

TEST_CASE("each broken rule of the second profile is refused") {
  struct Case {
    std::string_view before, after, words;
  };
  const std::vector<Case> cases = {
      {"august-pkg-abi-2", "aug-native-abi-1", "only in the profile `august-pkg-abi-2`"},
      {R"("callback": "api.Visitor")", R"("callback": "api.Guest")", "not in `callbacks`"},
      {R"("consume")", R"("read")", "params[0].ownership"},
      {R"("ownership": "borrow")", R"("ownership": "consume")", "params[1].ownership"},
      {"i64-list", "bytes", "a list of numbers"},
      {R"("kind": "i32")", R"("kind": "void")", "cannot be `void` for a field"},
      {R"("kind": "i32")", R"("kind": "resource")", "cannot be `resource` for a field"},
      {R"("log")", R"("steps")", "repeats `steps`"},
      {R"("record": "api.Tour",)", "", "result.record"},
      {R"({"kind": "bytes"})", R"({"kind": "utf8-list"})", "for a callback's result"},
      {R"({"kind": "bytes"})", R"({"kind": "bytes", "release": "f"})", "callbacks[0].result.release"},
      {R"({"kind": "bytes"})", R"({"kind": "void", "optional": true})", "other than `void`"},
      {R"("i32", "error": "api.GeoError")", R"("i32", "error": "api.Other")", "the error `api.GeoError`"},
      {R"("uses": ["Console.write"]})", R"("uses": []})", "lacks `Console.write`"},
  };
  for (const Case& broken : cases) {
    CAPTURE(broken.words);
    Result<Descriptor> result = Edited(broken.before, broken.after, kSecond);
    REQUIRE(!result.ok());
    CHECK(result.error().Render().find(broken.words) != std::string::npos);
  }
}

TEST_CASE("a callback's changes break its implementers, and a field's its readers") {
  struct Case {
    std::string_view before, after;
    bool breaks, reverse_breaks;
  };
  const std::vector<Case> cases = {
      {R"("minimum": 0)", R"("minimum": 1)", false, true},
      {R"("uses": ["Console.write"],)", R"("uses": [],)", true, false},
      {R"("call")", R"("run")", true, true},
      {R"("maximum": 9)", R"("maximum": 8)", false, true},
      {R"("steps")", R"("moves")", true, true},
      {R"(, "optional": true)", "", true, true},
      {R"("runsCallbacks": true, )", "", false, true},
  };
  const Descriptor sound = Edited("", "", kSecond).Take();
  for (const Case& change : cases) {
    CAPTURE(change.before);
    const Descriptor edited = Edited(change.before, change.after, kSecond).Take();
    REQUIRE(DiffDescriptors(sound, edited).size() == 1);
    CHECK(DiffDescriptors(sound, edited)[0].breaking == change.breaks);
    CHECK(DiffDescriptors(edited, sound).at(0).breaking == change.reverse_breaks);
  }
}

}  // namespace
}  // namespace august::abi
