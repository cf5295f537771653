// Manifests, compiler requirements and the choice of an artifact.

#include "pkg/manifest/manifest.h"

#include <doctest/doctest.h>

#include "support/text.h"

namespace august::pkg {
namespace {

using Strings = std::vector<std::string>;

constexpr char kManifest[] = R"({"format": 2, "name": "@acme/geo", "version": "1.2.0-rc.1", "compiler": "1.0.0",
"source": "src", "keywords": ["kept"], "native": {"profile": "aug-native-abi-1", "bindings": "native.abi.json",
"bindingsSha256": "DIGEST",
"upstream": {"repository": "https://example.com/geo", "version": "3", "sourceRevision": "DIGEST"},
"sourceBuild": {"recipe": "native/build", "inputs": "native/inputs", "tools": [], "automatic": false},
"artifacts": [{"id": "linux", "url": "https://example.com/geo.tar.gz", "sha256": "DIGEST",
"target": {"triple": "x86_64-unknown-linux-gnu", "os": "linux", "arch": "x64", "cpuBaseline": "x86-64",
"libc": "glibc", "minimumLibc": "2.36"}, "maximumDownloadBytes": 10, "maximumUnpackedBytes": 20,
"link": {"kind": "static", "libraries": ["lib/libgeo.a"]}, "runtime": {"files": [], "relocation": "loader-relative"},
"components": [{"id": "zlib", "version": "1.3", "compatibilityKey": "z", "linkage": "static", "required": true}],
"fileManifest": "files.json", "provenance": "provenance.json", "notices": "NOTICES.md"}]}})";

Json ManifestJson(std::string_view text) {
  return ParseJson(ReplaceAll(text, "DIGEST", std::string(64, 'a')), "PACKAGE", "m.json").Take();
}

Native ExampleNative() {
  Result<Manifest> manifest = ParseManifest(ManifestJson(kManifest), "m.json");
  REQUIRE(manifest.ok());
  return manifest->native.value_or(Native());
}

TEST_CASE("a native manifest is read") {
  Artifact artifact = ExampleNative().artifacts.at(0);
  CHECK(artifact.target == abi::FindTarget("x86_64-unknown-linux-gnu"));
  CHECK(Strings{artifact.floor, artifact.libraries.at(0), artifact.components.at(0).compatibility_key} ==
        Strings{"2.36", "lib/libgeo.a", "z"});
  CHECK((artifact.is_static && artifact.maximum_download_bytes == 10 && artifact.maximum_unpacked_bytes == 20));
}

TEST_CASE("each fault in a manifest has a code, a place and a field") {
  // What is replaced, by what, the code, and part of the message.
  const std::vector<Strings> rows = {
      {R"("format": 2)", R"("format": 3)", "PACKAGE", "format 3"},
      {R"("format": 2)", R"("format": 1)", "NATIVE_ABI", "`native`"},
      {"@acme/geo", "@acme/Geo", "PACKAGE", "`name`"},
      {"1.2.0-rc.1", "1.2", "PACKAGE", "`version`"},
      {R"("src")", R"("src/../..")", "PACKAGE", "`source`"},
      {R"("native":)", R"("other":)", "NATIVE_ABI", "native"},
      {"abi-1", "abi-2", "NATIVE_ABI", "profile"},
      {"false", "true", "NATIVE_ABI", "automatic"},
      {"https://example.com/geo.tar", "http://example.com/geo.tar", "NATIVE_ABI", "url"},
      {"https://example.com/geo.tar", "https://ada@example.com/geo.tar", "NATIVE_ABI", "url"},
      {R"("sha256": "DIGEST")", R"("sha256": "ABC")", "NATIVE_ABI", "sha256"},
      {"unknown-linux-gnu", "unknown-freebsd", "NATIVE_ABI", "triple"},
      {R"("x64")", R"("arm64")", "NATIVE_ABI", "arch"},
      {R"(, "minimumLibc": "2.36")", "", "NATIVE_ABI", "minimumLibc"},
      {": 10", ": 0", "NATIVE_ABI", "maximumDownloadBytes"},
      {": 20", ": 1.5", "NATIVE_ABI", "maximumUnpackedBytes"},
      {"lib/libgeo.a", "../libgeo.a", "NATIVE_ABI", "libraries[0]"},
      {R"(["lib/libgeo.a"])", "[]", "NATIVE_ABI", "at least one"},
      {R"("required")", R"("requierd")", "NATIVE_ABI", "requierd"},
  };
  for (const Strings& row : rows) {
    CAPTURE(row[1]);
    Result<Manifest> manifest = ParseManifest(ManifestJson(ReplaceAll(kManifest, row[0], row[1])), "m.json");
    REQUIRE_FALSE(manifest.ok());
    CHECK(manifest.error().code == row[2]);
    CHECK(manifest.error().place.starts_with("m.json"));
    CHECK_MESSAGE(manifest.error().Render().find(row[3]) != std::string::npos, manifest.error().Render());
  }
}

TEST_CASE("two artifacts may share neither an id nor a platform") {
  for (const char* id : {"linux", "other"}) {
    Json json = ManifestJson(kManifest);
    Json& artifacts = *json.Find("native")->Find("artifacts");
    artifacts.Append(artifacts.items()[0]).Set("id", id);
    Result<Manifest> manifest = ParseManifest(json, "m.json");
    REQUIRE_FALSE(manifest.ok());
    CHECK(manifest.error().Render().find("repeats") != std::string::npos);
  }
}

TEST_CASE("compiler requirements") {
  auto verdict = [](const char* requirement) -> std::string {
    Result<void> checked = CheckCompilerRequirement(requirement);
    return checked ? "admits" : checked.error().causes.empty() ? "malformed" : "excludes";
  };
  for (const char* text : {"0.21.0", "1.0.0", "~0.22.0", "^0.23.0", "^1.0.0", ">=0.1.0 <0.21.1", ">=0.23.1 <9.0.0"}) {
    CHECK_MESSAGE(verdict(text) == "admits", std::string(text));
  }
  for (const char* text : {"0.21.1", "1.0.0-rc.1", "~0.20.0", "^0.20.0", "^0.0.3", "^1.0.1", ">=0.1.0 <0.21.0"}) {
    CHECK_MESSAGE(verdict(text) == "excludes", std::string(text));
  }
  for (const char* text : {"", "*", "1.0", "01.0.0", "1.0.0+a", "^1.0.0-rc.1", ">=1.0.0", ">=1.0.0  <2.0.0",
                           ">=1.0.0 <1.0.0", "^99999999999999999999.0.0"}) {
    CHECK_MESSAGE(verdict(text) == "malformed", std::string(text));
  }
}

TEST_CASE("the highest floor that the host meets wins, and for another machine the lowest") {
  Native native = ExampleNative();
  const abi::Target& target = *native.artifacts[0].target;
  native.artifacts.resize(5, native.artifacts[0]);
  native.artifacts[1].floor = "2.9";
  native.artifacts[2].floor = native.artifacts[3].floor = native.artifacts[4].floor = "2.38";
  native.artifacts[2].cpu_baseline = "x86-64-v3";
  native.artifacts[3].cxx_runtime = "system-libstdc++";
  auto select = [&](const char* host_triple, const char* version) {
    Result<const Artifact*> chosen = SelectArtifact(native, target, {abi::FindTarget(host_triple), version});
    return chosen ? std::to_string(*chosen - native.artifacts.data()) : chosen.error().message;
  };
  CHECK(select("x86_64-unknown-linux-gnu", "2.37") == "0");
  CHECK(select("x86_64-unknown-linux-gnu", "2.40") == "4");
  CHECK(select("x86_64-unknown-linux-gnu", "2.8") == "its artifact needs glibc 2.9, and this system has 2.8");
  CHECK(select("aarch64-unknown-linux-gnu", "2.40") == "1");
  CHECK(SelectArtifact(native, *abi::FindTarget("x86_64-unknown-linux-musl")).error().code == "NATIVE_TARGET");
}

}  // namespace
}  // namespace august::pkg
