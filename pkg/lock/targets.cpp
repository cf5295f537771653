#include "pkg/lock/targets.h"

#include <fmt/core.h>

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

#include "support/text.h"

namespace august::pkg {
namespace {

const Json& JsonOf(const NativeSource& source, const Artifact& artifact) {
  return (*source.native_json)["artifacts"].items()[&artifact - source.native->artifacts.data()];
}

bool Describes(const Json& entry, const NativeSource& source, const abi::Target& target) {
  const std::vector<Json>& artifacts = (*source.native_json)["artifacts"].items();
  return entry["sourceDigest"].string() == source.digest && entry["sourceCommit"].string() == source.commit &&
         entry["contractSha256"].string() == source.native->bindings_sha256 &&
         entry["artifact"]["target"]["triple"].string() == target.triple &&
         std::find(artifacts.begin(), artifacts.end(), entry["artifact"]) != artifacts.end();
}

/// Null unless every package has an artifact for the target.
Json NewEntry(const abi::Target& target, std::span<const NativeSource> sources) {
  std::string floor;
  Json packages = Json::Array();
  for (const NativeSource& source : sources) {
    const Artifact* artifact = WidestArtifact(*source.native, target);
    if (artifact == nullptr) return {};
    if (CompareDotted(artifact->floor, floor) > 0) floor = artifact->floor;

    Json& package = packages.Append(Json::Object({{"sourcePackage", source.label}, {"sourceDigest", source.digest}}));
    if (!source.commit.empty()) package.Set("sourceCommit", source.commit);
    package.Set("contractSha256", source.native->bindings_sha256);
    package.Set("artifact", JsonOf(source, *artifact));
  }

  Json description = Json::Object({{"triple", target.triple},
                                   {"os", target.os},
                                   {"arch", target.arch},
                                   {"cpuBaseline", target.cpu_baseline},
                                   {"libc", target.libc}});
  if (!floor.empty()) description.Set(target.is_macos() ? "minimumOS" : "minimumLibc", floor);

  Json entry = Json::Object({{"target", description}});
  entry.Set("packages", std::move(packages));
  return entry;
}

void SortMembers(Json& object) {
  std::sort(object.members().begin(), object.members().end(),
            [](const Json::Member& left, const Json::Member& right) { return left.first < right.first; });
}

std::string HostKey() {
  const abi::Target& host = *abi::CurrentHost().target;
  return fmt::format("{}-{}", host.is_macos() ? "darwin" : host.os, host.arch);
}

}  // namespace

std::vector<NativeSource> ListNativeSources(const Lock& lock, const Chains& chains) {
  std::vector<NativeSource> sources;
  std::unordered_set<std::string> labels;
  for (size_t index = 0; index < lock.packages.size(); ++index) {
    const LockedPackage& package = lock.packages[index];
    if (!package.native || !labels.insert(package.Label()).second) continue;
    sources.push_back(
        {package.Label(), package.digest, package.commit, chains.To(index), &*package.native, &package.native_json});
  }
  return sources;
}

std::string TargetKey(const abi::Target& target) {
  return fmt::format("{}/{}", target.triple, target.is_macos() ? "macos14" : target.libc);
}

bool LocksTarget(const Json& section, const abi::Target& target, std::span<const NativeSource> sources) {
  const std::vector<Json>& entries = section["targets"][TargetKey(target)]["packages"].items();
  std::unordered_map<std::string_view, const Json*> by_label;
  for (const Json& entry : entries) by_label[entry["sourcePackage"].string()] = &entry;

  return entries.size() == sources.size() &&
         std::all_of(sources.begin(), sources.end(), [&](const NativeSource& source) {
           auto found = by_label.find(source.label);
           return found != by_label.end() && Describes(*found->second, source, target);
         });
}

Json WithTargets(Json section, std::span<const NativeSource> sources) {
  if (section.is_null()) section = Json::Object({{"format", 1}});
  Json targets = Json::Object();
  for (const abi::Target& target : abi::AllTargets()) {
    std::string key = TargetKey(target);
    Json entry = LocksTarget(section, target, sources) ? section["targets"][key]
                 : sources.empty()                     ? Json()
                                                       : NewEntry(target, sources);
    if (!entry.is_null()) targets.Set(key, std::move(entry));
  }

  SortMembers(targets);
  section.Set("targets", std::move(targets));
  return section;
}

void RecordToolchain(Json& section, const ToolchainIdentity& toolchain, bool replace) {
  bool is_other = !ToolchainDifference(section, toolchain).empty();
  if (is_other && !replace) return;
  if (is_other || !section["toolchain"]["hosts"].is_object()) {
    section.Set("toolchain",
                Json::Object({{"version", toolchain.version}, {"llvm", toolchain.llvm}, {"hosts", Json::Object()}}));
  }

  Json& hosts = *section.Find("toolchain")->Find("hosts");
  if (hosts.Find(HostKey()) != nullptr) return;
  hosts.Set(HostKey(),
            Json::Object({{"compilerSha256", toolchain.compiler_sha256}, {"runtimeSha256", toolchain.runtime_sha256}}));
  SortMembers(hosts);
}

std::string ToolchainDifference(const Json& section, const ToolchainIdentity& toolchain) {
  const Json& locked = section["toolchain"];
  if (locked.is_null()) return "";
  if (locked["version"].string() != toolchain.version || locked["llvm"].string() != toolchain.llvm) {
    return fmt::format("the lock records august-pkg {} with LLVM {}, and this is {} with LLVM {}",
                       locked["version"].string(), locked["llvm"].string(), toolchain.version, toolchain.llvm);
  }

  const Json& host = locked["hosts"][HostKey()];
  if (host.is_null() || (host["compilerSha256"].string() == toolchain.compiler_sha256 &&
                         host["runtimeSha256"].string() == toolchain.runtime_sha256)) {
    return "";
  }
  return fmt::format("the lock records another build of august-pkg {}", toolchain.version);
}

}  // namespace august::pkg
