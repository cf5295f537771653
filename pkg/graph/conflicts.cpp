#include "pkg/graph/conflicts.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <unordered_map>

namespace august::pkg {
namespace {

bool SameDependencies(const Lock& lock, const Edges& left, const Edges& right) {
  return std::equal(left.begin(), left.end(), right.begin(), right.end(), [&](const auto& first, const auto& second) {
    const LockedPackage& one = lock.packages[first.second];
    const LockedPackage& other = lock.packages[second.second];
    return first.first == second.first && one.Label() == other.Label() && one.digest == other.digest;
  });
}

std::string Describe(const Lock& lock, const Chains& chains, size_t index) {
  const LockedPackage& package = lock.packages[index];
  return fmt::format("{}\nfrom {}, digest {}", chains.To(index), package.request.empty() ? "a folder" : package.request,
                     package.digest.substr(0, 12));
}

bool ShipSameName(const Artifact& left, const Artifact& right) {
  std::set<std::string> names = ListLibraryNames(left);
  return std::ranges::any_of(ListLibraryNames(right), [&](const std::string& name) { return names.contains(name); });
}

}  // namespace

std::set<std::string> ListLibraryNames(const Artifact& artifact) {
  std::set<std::string> names;
  for (const std::vector<std::string>* members : {&artifact.libraries, &artifact.runtime_files}) {
    for (const std::string& member : *members) names.insert(member.substr(member.rfind('/') + 1));
  }
  return names;
}

Result<void> CheckIdentities(const Lock& lock, const Chains& chains) {
  std::unordered_map<std::string, size_t> first_by_label;
  for (size_t index = 0; index < lock.packages.size(); ++index) {
    const LockedPackage& package = lock.packages[index];
    size_t first = first_by_label.emplace(package.Label(), index).first->second;
    bool same_sources = lock.packages[first].digest == package.digest;
    if (same_sources && SameDependencies(lock, lock.packages[first].dependencies, package.dependencies)) continue;

    return Error("PACKAGE", fmt::format("two packages claim to be `{}`, with different {}", package.Label(),
                                        same_sources ? "dependencies" : "sources"))
        .Cause(Describe(lock, chains, first))
        .Cause(Describe(lock, chains, index))
        .Help(fmt::format("choose one for both in `main.yaml`, under `overrides:`, as `\"{}\": REQUEST`{}",
                          package.name,
                          same_sources ? "; if their dependencies are compatible, `unify: true` is enough" : ""));
  }
  return {};
}

Result<void> CheckComponents(std::span<const NativeSource> sources, std::span<const Artifact* const> artifacts) {
  struct Use {
    const Component* component;
    const NativeSource* source;
    const Artifact* artifact;

    std::string Describe() const {
      return fmt::format("{}\nhas {} {}", source->chain, component->id, component->version);
    }
  };

  std::unordered_map<std::string, Use> first_by_key;
  for (size_t index = 0; index < sources.size(); ++index) {
    for (const Component& component : artifacts[index]->components) {
      if (!component.required) continue;
      Use use{&component, &sources[index], artifacts[index]};
      const Use& first = first_by_key.emplace(component.compatibility_key, use).first->second;
      bool is_same_library = first.component->id == component.id;
      if (is_same_library && first.component->version == component.version) continue;

      // Two builds of one shared library can become one. Only the archives show whether they do.
      bool are_dynamic = !first.component->is_static && !component.is_static;
      if (is_same_library && are_dynamic && ShipSameName(*first.artifact, *use.artifact)) continue;

      return Error("NATIVE_CONFLICT",
                   fmt::format("one program cannot hold two kinds of `{}`", component.compatibility_key))
          .Cause(first.Describe())
          .Cause(use.Describe())
          .Help("move to releases that agree, with `upgrade` or with `overrides:` in `main.yaml`")
          .Help("where both come from compatible versions of one package, `unify: true` there makes them one");
    }
  }
  return {};
}

}  // namespace august::pkg
