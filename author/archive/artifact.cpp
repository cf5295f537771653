#include "author/archive/artifact.h"

#include <fmt/core.h>

#include "author/archive/extras.h"
#include "pkg/fetch/client.h"
#include "support/digest.h"

namespace august::author {
namespace {

constexpr char kFileManifest[] = "files.json";
constexpr char kClosureManifest[] = "runtime-files.json";
constexpr char kProvenance[] = "provenance.json";

Json TargetJson(const RecipeTarget& target, bool bundles_cxx_runtime) {
  const abi::Target& platform = *target.platform;
  Json json = Json::Object({{"triple", platform.triple},
                            {"os", platform.os},
                            {"arch", platform.arch},
                            {platform.is_macos() ? "minimumOS" : "minimumLibc", target.floor},
                            {"cpuBaseline", platform.cpu_baseline},
                            {"libc", platform.libc}});
  if (bundles_cxx_runtime) {
    json.Set("cxxRuntime", "bundled-libstdc++");
    json.Set("cxxABI", "itanium-cxx11");
  }
  return json;
}

/// The last two keys are there only where they say something, since upstream's toolchain refuses them.
Json RuntimeJson(const Job& job, const std::vector<std::string>& libraries, const Suppliers& suppliers) {
  Json json =
      Json::Object({{"files", libraries}, {"closureManifest", kClosureManifest}, {"relocation", "loader-relative"}});

  Json supplied = Json::Array();
  for (const auto& [library, package] : suppliers)
    supplied.Append(Json::Object({{"library", library}, {"package", package}}));
  if (!suppliers.empty()) json.Set("supplied", supplied);
  if (IsDirectory(job.workspace.stage() / DataFolder(job.recipe))) json.Set("data", DataFolder(job.recipe));
  return json;
}

Json ComponentsJson(const std::vector<RecipeComponent>& components) {
  Json json = Json::Array();
  for (const RecipeComponent& component : components) {
    json.Append(Json::Object({{"id", component.id},
                              {"version", component.version},
                              {"compatibilityKey", component.compatibility_key},
                              {"linkage", component.linkage},
                              {"required", component.required}}));
  }
  return json;
}

/// What a bill of materials wants to know, and the manifest has no keys for.
Json ComponentDetails(const std::vector<RecipeComponent>& components) {
  Json json = Json::Array();
  for (const RecipeComponent& component : components) {
    Json& details = json.Append(Json::Object({{"id", component.id},
                                              {"version", component.version},
                                              {"license", component.license},
                                              {"notices", component.notices}}));
    if (!component.libraries.empty()) details.Set("libraries", component.libraries);

    const ComponentOrigin& origin = component.origin;
    if (origin.type.empty()) continue;

    Json& package = details.Set(
        "package", Json::Object({{"type", origin.type}, {"name", origin.name}, {"version", origin.version}}));
    if (!origin.source_name.empty())
      package.Set("source", Json::Object({{"name", origin.source_name}, {"version", origin.source_version}}));
    if (!origin.distro.empty()) package.Set("distro", origin.distro);
  }
  return json;
}

Json ToJson(const DebugArchive& debug) {
  return Json::Object(
      {{"archive", debug.name}, {"buildId", debug.build_id}, {"sha256", debug.sha256}, {"bytes", debug.bytes}});
}

DebugArchive ReadDebugArchive(const Json& json) {
  return {json["archive"].string(), json["buildId"].string(), json["sha256"].string(),
          static_cast<uint64_t>(json["bytes"].integer())};
}

Json ProvenanceJson(const Job& job, const Provenance& provenance, Json entry) {
  const Recipe& recipe = job.recipe;
  Json tools = Json::Object();
  if (provenance.tools) {
    for (const auto& [tool, version] : provenance.tools->versions) tools.Set(tool, version);
  }
  Json sources = Json::Array();
  for (const RecipeSource& source : recipe.sources) {
    sources.Append(
        Json::Object({{"name", source.name}, {"url", PublicAddress(source.url)}, {"sha256", source.sha256}}));
  }

  Json json = Json::Object(
      {{"format", 1},
       {"target", job.target.platform->triple},
       {"nativeInputs", provenance.inputs},
       {"prebuilt", !provenance.tools},
       {"tools", tools},
       {"upstream", Json::Object({{"repository", recipe.upstream_repository}, {"version", recipe.upstream_version}})},
       {"sources", sources},
       {"components", ComponentDetails(provenance.components)},
       {"artifact", std::move(entry)}});
  if (provenance.debug) json.Set("debug", ToJson(*provenance.debug));
  return json;
}

Result<uint64_t> SizeOf(const Path& file) {
  std::error_code failure;
  uint64_t size = std::filesystem::file_size(file, failure);
  if (failure) return FileError("measure", file, failure.value());
  return size;
}

}  // namespace

Result<void> DescribeStage(const Job& job, const Provenance& provenance) {
  const RecipeTarget& target = job.target;
  Path stage = job.workspace.stage();

  Json digests = Json::Object();
  Json closure = Json::Array();
  std::vector<std::string> libraries;
  std::vector<DirectoryEntry> members = AUG_TRY(ListTree(stage));
  for (const DirectoryEntry& member : members) {
    Json digest = digests.Set(member.name, AUG_TRY(Sha256OfFile(stage / member.name)));
    if (!member.name.starts_with("lib/")) continue;
    libraries.push_back(member.name);
    closure.Append(Json::Object({{"path", member.name}, {"sha256", digest}}));
  }

  std::vector<std::string> linked = {"lib/" + job.recipe.LibraryFile(*target.platform)};
  Json entry = Json::Object({{"id", target.Id()},
                             {"target", TargetJson(target, Exists(stage / "lib/libstdc++.so.6"))},
                             {"link", Json::Object({{"kind", "dynamic"}, {"libraries", linked}})},
                             {"runtime", RuntimeJson(job, libraries, provenance.supplied)},
                             {"components", ComponentsJson(provenance.components)},
                             {"fileManifest", kFileManifest},
                             {"provenance", kProvenance},
                             {"notices", "THIRD_PARTY_NOTICES.md"}});

  Json origin = ProvenanceJson(job, provenance, entry);
  for (const auto& [name, json] : {Json::Member{kClosureManifest, Json::Object({{"format", 1}, {"files", closure}})},
                                   Json::Member{kProvenance, origin}}) {
    std::string text = json.Pretty();
    AUG_TRY(WriteFile(stage / name, text));
    digests.Set(name, Sha256(text));
  }
  return WriteFile(stage / kFileManifest, Json::Object({{"format", 1}, {"files", digests}}).Pretty());
}

Result<PackedArtifact> DescribeArchive(const Path& archive, const Path& members, const std::string& url) {
  Json provenance;
  if (IsFile(members / kProvenance)) {
    provenance = AUG_TRY(ParseJson(AUG_TRY(ReadFile(members / kProvenance)), "NATIVE_LOCAL", kProvenance));
  }
  if (!provenance["artifact"].is_object() || !provenance["nativeInputs"].is_string()) {
    return Error("NATIVE_LOCAL", fmt::format("`{}` was not made by `package build`", archive.filename().string()))
        .At(archive)
        .Help("unpack it, and pass its libraries to `august-pkg package build --prebuilt`");
  }

  uint64_t unpacked_bytes = 0;
  std::vector<DirectoryEntry> files = AUG_TRY(ListTree(members));
  for (const DirectoryEntry& file : files) unpacked_bytes += AUG_TRY(SizeOf(members / file.name));

  Json entry = Json::Object();
  entry.Set("id", provenance["artifact"]["id"]);
  entry.Set("target", provenance["artifact"]["target"]);
  entry.Set("url", url);
  entry.Set("sha256", AUG_TRY(Sha256OfFile(archive)));
  entry.Set("maximumDownloadBytes", AUG_TRY(SizeOf(archive)));
  entry.Set("maximumUnpackedBytes", unpacked_bytes);
  for (const auto& [key, value] : provenance["artifact"].members()) {
    if (entry.Find(key) == nullptr) entry.Set(key, value);
  }
  return PackedArtifact{provenance["nativeInputs"].string(), std::move(entry), ReadDebugArchive(provenance["debug"])};
}

Result<PackedArtifact> InspectArchive(const Path& archive, const Path& scratch, const std::string& url) {
  AUG_TRY(CreateDirectories(scratch));
  TemporaryDirectory unpacked = AUG_TRY(TemporaryDirectory::Create(scratch, "inspect-"));
  AUG_TRY(pkg::UnpackUpstream(archive, unpacked.path() / "members"));
  return DescribeArchive(archive, unpacked.path() / "members", url);
}

}  // namespace august::author
