#include "pkg/manifest/manifest.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "support/digest.h"
#include "support/json_reader.h"
#include "support/text.h"

namespace august::pkg {
namespace {

constexpr int kNewestFormat = 2;

std::string ReadPath(const JsonField& field) {
  return field.String(IsMemberPath, "a relative path, with no part that is empty or starts with a dot");
}

std::vector<std::string> ReadPaths(const JsonField& field) {
  std::vector<std::string> paths;
  for (const JsonField& item : field.Items()) paths.push_back(ReadPath(item));
  return paths;
}

std::string ReadUrl(const JsonField& field) {
  return field.String(IsHttpsUrl, "an `https:` URL without user, password or fragment");
}

std::string ReadDigest(const JsonField& field) {
  return field.String(IsSha256, "64 lowercase hexadecimal digits");
}

std::string ReadFloor(const JsonField& field) {
  return field.String(IsFloor, "a version such as `2.36`");
}

bool IsSourceFolder(std::string_view text) {
  std::vector<std::string_view> segments = Split(text, '/');
  return !text.starts_with('/') && text.find('\\') == std::string_view::npos &&
         std::ranges::find(segments, "..") == segments.end();
}

void ReadTarget(const JsonField& field, Artifact& artifact) {
  field.Object(
      {"triple", "os", "arch", "cpuBaseline", "libc", "minimumOS", "minimumLibc", "cxxRuntime", "cxxABI", "features"});
  const abi::Target* target = abi::FindTarget(field["triple"].String());
  if (target == nullptr) {
    field["triple"].Fail("is not a known target, such as `x86_64-unknown-linux-gnu`");
    target = abi::AllTargets().data();
  }
  artifact.target = target;
  field["os"].OneOf({target->os});
  field["arch"].OneOf({target->arch});
  field["libc"].OneOf({target->libc});
  artifact.cpu_baseline = field["cpuBaseline"].String();

  if (target->is_macos()) {
    artifact.floor = ReadFloor(field["minimumOS"]);
  } else if (field["minimumOS"]) {
    ReadFloor(field["minimumOS"]);
  }
  if (target->libc == "glibc") {
    artifact.floor = ReadFloor(field["minimumLibc"]);
  } else if (field["minimumLibc"]) {
    field["minimumLibc"].Fail("is only for glibc");
  }
  if (JsonField runtime = field["cxxRuntime"]) artifact.cxx_runtime = runtime.String();
  if (JsonField abi = field["cxxABI"]) artifact.cxx_abi = abi.String();
  if (JsonField features = field["features"]) features.Strings();
}

Component ReadComponent(const JsonField& field) {
  field.Object({"id", "version", "compatibilityKey", "linkage", "required"});
  return {field["id"].String(), field["version"].String(), field["compatibilityKey"].String(),
          field["linkage"].OneOf({"dynamic", "static"}) == 1, field["required"].Bool()};
}

/// What tells one artifact's platform from another's.
std::string PlatformOf(const Json& target) {
  std::vector<std::string> features = target["features"].strings();
  std::ranges::sort(features);
  return Json::Array({target["triple"], target["minimumOS"], target["minimumLibc"], features}).Compact();
}

void CheckSourceBuild(const JsonField& field) {
  field.Object({"recipe", "inputs", "tools", "automatic"});
  ReadPath(field["recipe"]);
  ReadPath(field["inputs"]);
  field["tools"].Strings();
  if (field["automatic"].Bool()) field["automatic"].Fail("must be false, as installing never builds");
}

}  // namespace

Artifact ReadArtifact(const JsonField& field) {
  field.Object({"id", "target", "url", "sha256", "maximumDownloadBytes", "maximumUnpackedBytes", "link", "runtime",
                "components", "fileManifest", "fileManifestSha256", "provenance", "notices"});
  Artifact artifact;
  artifact.id = field["id"].String();
  ReadTarget(field["target"], artifact);
  artifact.url = ReadUrl(field["url"]);
  artifact.sha256 = ReadDigest(field["sha256"]);
  artifact.maximum_download_bytes = field["maximumDownloadBytes"].Integer(1);
  artifact.maximum_unpacked_bytes = field["maximumUnpackedBytes"].Integer(1);

  JsonField link = field["link"].Object({"kind", "libraries"});
  artifact.is_static = link["kind"].OneOf({"dynamic", "static"}) == 1;
  artifact.libraries = ReadPaths(link["libraries"]);
  if (artifact.libraries.empty()) link["libraries"].Fail("must name at least one library");

  JsonField runtime = field["runtime"].Object({"files", "relocation", "closureManifest", "supplied", "data"});
  artifact.runtime_files = ReadPaths(runtime["files"]);
  runtime["relocation"].OneOf({"loader-relative"});
  if (JsonField closure = runtime["closureManifest"]) artifact.closure_manifest = ReadPath(closure);
  if (JsonField data = runtime["data"]) artifact.data = ReadPath(data);
  if (JsonField supplied = runtime["supplied"]) {
    for (const JsonField& item : supplied.Items()) {
      item.Object({"library", "package"});
      artifact.supplied.push_back(
          {ReadPath(item["library"]), item["package"].String(IsPackageName, "a package's name")});
    }
  }

  for (const JsonField& component : field["components"].Items())
    artifact.components.push_back(ReadComponent(component));
  artifact.file_manifest = ReadPath(field["fileManifest"]);
  if (JsonField digest = field["fileManifestSha256"]) artifact.file_manifest_sha256 = ReadDigest(digest);
  artifact.provenance = ReadPath(field["provenance"]);
  artifact.notices = ReadPath(field["notices"]);
  return artifact;
}

Native ReadNative(const JsonField& field) {
  field.Object({"profile", "bindings", "bindingsSha256", "upstream", "artifacts", "sourceBuild"});
  field["profile"].OneOf({"aug-native-abi-1", "august-pkg-abi-2"});
  field["bindings"].OneOf({"native.abi.json"});
  Native native;
  native.bindings_sha256 = ReadDigest(field["bindingsSha256"]);

  JsonField upstream = field["upstream"].Object({"repository", "version", "sourceRevision"});
  native.upstream_repository = ReadUrl(upstream["repository"]);
  native.upstream_version = upstream["version"].String();
  native.upstream_revision = upstream["sourceRevision"].String(IsCommit, "40 to 64 lowercase hexadecimal digits");

  std::set<std::string> ids;
  std::set<std::string> platforms;
  for (const JsonField& entry : field["artifacts"].Items()) {
    const Artifact& artifact = native.artifacts.emplace_back(ReadArtifact(entry));
    if (!ids.insert(artifact.id).second) entry["id"].Fail("repeats the id of another artifact");
    if (!platforms.insert(PlatformOf(entry.json()["target"])).second) {
      entry["target"].Fail("repeats the target of another artifact");
    }
  }
  if (native.artifacts.empty()) field["artifacts"].Fail("must list at least one artifact");
  if (JsonField build = field["sourceBuild"]) CheckSourceBuild(build);
  return native;
}

Result<Manifest> ParseManifest(const Json& json, const std::string& file) {
  if (json["format"].integer() > kNewestFormat) {
    return Error("PACKAGE", fmt::format("the manifest has format {}, and this august-pkg reads 1 and {}",
                                        json["format"].integer(), kNewestFormat))
        .At(file)
        .Help("upgrade august-pkg, or choose an earlier release of the package");
  }
  JsonReader reader(json, "PACKAGE", file, "correct the manifest, or ask the package's author for a corrected release");
  JsonField top = reader.Root();
  int64_t format = top["format"].Integer(1, kNewestFormat);
  Manifest manifest;
  manifest.name = top["name"].String(IsPackageName, "a name such as `geo` or `@acme/geo`, in lower case");
  manifest.version = top["version"].String(IsVersion, "a version such as `1.2.0`");
  manifest.compiler = top["compiler"].String();
  manifest.source = top["source"].String(IsSourceFolder, "a folder inside the package");
  if (JsonField dependencies = top["dependencies"]) {
    for (const JsonField& request : dependencies.Members()) request.String();
  }
  reader.set_code("NATIVE_ABI");
  if (format == kNewestFormat) {
    manifest.native = ReadNative(top["native"]);
  } else if (top["native"]) {
    top["native"].Fail("needs `\"format\": 2`");
  }
  AUG_TRY(reader.Finish());
  return manifest;
}

}  // namespace august::pkg
