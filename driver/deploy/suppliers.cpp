#include "driver/deploy/suppliers.h"

#include <fmt/core.h>
#include <fnmatch.h>

#include <algorithm>
#include <functional>
#include <map>
#include <optional>
#include <set>

#include "abi/system_libraries.h"
#include "driver/deploy/shared_library.h"
#include "pkg/graph/conflicts.h"
#include "pkg/version/library_version.h"
#include "support/digest.h"
#include "support/json.h"
#include "support/text.h"

namespace august::driver {
namespace {

/// A component that a library may belong to.
struct Owner : pkg::Component {
  /// The system's source package that it was built from, such as `deb zlib`; empty if the archive does not say.
  std::string source;
};

using Owners = std::vector<Owner>;
/// Each replaced component, with the one that takes its place.
using Pairs = std::vector<std::pair<Owner, Owner>>;

std::string_view NameOf(const pkg::WantedArtifact& package) {
  return std::string_view(package.label).substr(0, package.label.rfind('@'));
}

/// Null unless it is there, intact and JSON: the archives of other tools may hold anything under that name.
Json ReadProvenance(const LibraryBuild& build) {
  const std::string& member = build.package->artifact->provenance;
  auto listed = build.entry->members.find(member);
  Result<std::string> text = ReadFile(build.entry->folder / member);
  if (!text || listed == build.entry->members.end() || Sha256(*text) != listed->second.sha256) return {};

  Result<Json> json = ParseJson(*text, "", "");
  return json ? json.Take() : Json();
}

/// `png` for each of `libpng16.so.16`, `libpng` and `https://example.com/libpng`.
std::string StemOf(std::string_view name) {
  std::string stem = ToLower(name.substr(name.rfind('/') + 1));
  if (stem.starts_with("lib")) stem.erase(0, 3);
  return stem.substr(0, stem.find_first_of(".0123456789"));
}

/// From a component's entry in the provenance.
std::string SourcePackageOf(const Json& component) {
  const Json& package = component["package"];
  const std::string& name = (package["source"].is_null() ? package : package["source"])["name"].string();
  return name.empty() ? "" : package["type"].string() + " " + name;
}

/// The components that the library may belong to. A manifest does not say, so the archive's provenance decides, or
/// else a component of the library's own name; failing both, it may be any dynamic one.
Owners ListPossibleOwners(const std::string& library, const LibraryBuild& build) {
  Json provenance = ReadProvenance(build);
  bool lists_files = false;
  std::set<std::string> listed;
  std::map<std::string, std::string> sources;
  for (const Json& component : provenance["components"].items()) {
    sources[component["id"].string()] = SourcePackageOf(component);
    for (const std::string& pattern : component["libraries"].strings()) {
      lists_files = true;
      if (fnmatch(pattern.c_str(), library.c_str(), 0) == 0) listed.insert(component["id"].string());
    }
  }

  Owners owners;
  for (const pkg::Component& component : build.package->artifact->components) {
    if (component.is_static || (lists_files && !listed.contains(component.id))) continue;
    owners.push_back({component, sources[component.id]});
  }

  auto is_namesake = [&](const Owner& owner) { return StemOf(owner.id) == StemOf(library); };
  if (std::ranges::any_of(owners, is_namesake)) std::erase_if(owners, std::not_fn(is_namesake));
  return owners;
}

/// Whether their versions can be compared. One author calls `zlib` what another's build has traced to `zlib1g`.
bool AreOneProject(const Owner& left, const Owner& right) {
  return left.id == right.id || (!left.source.empty() && left.source == right.source);
}

Pairs PairComponents(const Owners& replaced, const Owners& used) {
  Pairs pairs;
  for (const Owner& old : replaced) {
    auto same = std::ranges::find(used, old.id, &Owner::id);
    if (same == used.end()) same = std::ranges::find_if(used, std::bind_front(AreOneProject, old));
    if (same == used.end()) same = std::ranges::find(used, old.compatibility_key, &Owner::compatibility_key);
    if (same != used.end()) pairs.emplace_back(old, *same);
  }
  return pairs;
}

/// Whichever of these components the library belongs to, it must not go back, and one of them must go forward.
bool IsAdvance(const Pairs& pairs) {
  bool advances = false;
  for (const auto& [replaced, used] : pairs) {
    if (replaced.version == used.version) continue;
    if (!AreOneProject(replaced, used) || !std::is_gt(pkg::CompareLibraryVersions(used.version, replaced.version)))
      return false;
    advances = true;
  }
  return advances;
}

class Chooser {
 public:
  Chooser(const std::string& library, std::span<const LibraryBuild> builds) : library_(library), builds_(builds) {
    for (const LibraryBuild& build : builds) owners_.push_back(ListPossibleOwners(library, build));
  }

  Result<SharedBuild> Run(const Suppliers& suppliers) const {
    std::optional<size_t> chosen;
    if (auto named = suppliers.find(library_); named != suppliers.end()) {
      chosen = FindNamed(named->second);
    } else {
      chosen = abi::IsCompilerRuntime(library_) ? FindWidest() : FindLatest();
    }
    if (!chosen) return ConflictError();

    SharedBuild shared{library_, *chosen, builds_[*chosen].package->label};
    for (size_t index = 0; index < builds_.size(); ++index) {
      if (builds_[index].sha256 == builds_[*chosen].sha256) continue;

      shared.receivers.push_back({builds_[index].package->label});
      for (const auto& [replaced, used] : PairComponents(owners_[index], owners_[*chosen])) {
        shared.receivers.back().components.push_back({replaced, used});
      }
    }
    return shared;
  }

 private:
  std::optional<size_t> FindNamed(const std::string& name) const {
    for (size_t index = 0; index < builds_.size(); ++index) {
      if (NameOf(*builds_[index].package) == name) return index;
    }
    return std::nullopt;
  }

  /// The build that is an advance on every other.
  std::optional<size_t> FindLatest() const {
    for (size_t index = 0; index < builds_.size(); ++index) {
      bool is_latest = true;
      for (size_t other = 0; other < builds_.size(); ++other) {
        if (builds_[other].sha256 == builds_[index].sha256) continue;
        is_latest = is_latest && IsAdvance(PairComponents(owners_[other], owners_[index]));
      }
      if (is_latest) return index;
    }
    return std::nullopt;
  }

  /// The build that defines every symbol version that any of the others does. Of several, the latest.
  std::optional<size_t> FindWidest() const {
    std::vector<std::set<std::string>> versions;
    std::set<std::string> all;
    for (size_t index = 0; index < builds_.size(); ++index) {
      // Copying a damaged one gets it repaired, after which the choice is made again.
      Path file = builds_[index].entry->folder / builds_[index].member;
      if (Result<std::string> digest = Sha256OfFile(file); !digest || *digest != builds_[index].sha256) return index;

      Result<SharedLibrary> library = ReadSharedLibrary(file);
      if (!library || library->versions.empty()) return FindLatest();
      versions.push_back(library->versions);
      all.insert(library->versions.begin(), library->versions.end());
    }

    if (std::optional<size_t> latest = FindLatest(); latest && versions[*latest] == all) return latest;
    auto widest = std::ranges::find(versions, all);
    return widest == versions.end() ? std::nullopt : std::optional<size_t>(widest - versions.begin());
  }

  Error ConflictError() const {
    auto differs = [&](const LibraryBuild& build) { return build.sha256 != builds_[0].sha256; };
    Error error("NATIVE_CONFLICT",
                fmt::format("`{}` and `{}` ship different files as `lib/{}`", builds_[0].package->label,
                            std::ranges::find_if(builds_, differs)->package->label, library_));

    for (size_t index = 0; index < builds_.size(); ++index) {
      const LibraryBuild& build = builds_[index];
      std::string cause =
          fmt::format("`{}` of `{}` has the digest {}", build.member, build.package->label, build.sha256);
      for (const pkg::Component& owner : owners_[index]) cause += fmt::format("\nwith {} {}", owner.id, owner.version);
      error.causes.push_back(std::move(cause));
    }
    error.causes.emplace_back(abi::IsCompilerRuntime(library_) ? "none of them has all the others' symbol versions"
                                                               : "their components do not show one to be the later");

    return std::move(error)
        .Help(fmt::format("name the package whose build to use in `main.yaml`, under `suppliers:`, as `{}: \"{}\"`",
                          library_, NameOf(*builds_[0].package)))
        .Help("or choose versions that ship the same build of it, with `overrides` if need be");
  }

  const std::string& library_;
  std::span<const LibraryBuild> builds_;
  /// For each build.
  std::vector<Owners> owners_;
};

/// Whether the program gets another package's build in place of this component.
bool IsReplaced(const std::string& package, const pkg::Component& component, std::span<const SharedBuild> shared) {
  for (const SharedBuild& build : shared) {
    auto receiver = std::ranges::find(build.receivers, package, &SharedBuild::Receiver::package);
    if (receiver == build.receivers.end()) continue;

    for (const SharedBuild::Substitution& substitution : receiver->components) {
      if (substitution.replaced.id == component.id) return true;
    }
  }
  return false;
}

}  // namespace

Result<SharedBuild> ChooseSupplier(const std::string& library, std::span<const LibraryBuild> builds,
                                   const Suppliers& suppliers) {
  return Chooser(library, builds).Run(suppliers);
}

Result<void> CheckSuppliers(const Suppliers& suppliers, std::span<const pkg::WantedArtifact> artifacts) {
  for (const auto& [library, name] : suppliers) {
    // A library has another name on macOS, and an entry for one system means nothing on the other.
    bool is_relevant = false;
    bool is_shipped = false;
    for (const pkg::WantedArtifact& package : artifacts) {
      bool ships = pkg::ListLibraryNames(*package.artifact).contains(library);
      is_relevant = is_relevant || ships ||
                    (NameOf(package) == name && library.ends_with(".dylib") == package.artifact->target->is_macos());
      is_shipped = is_shipped || (ships && NameOf(package) == name);
    }
    if (!is_relevant || is_shipped) continue;

    return Error("CONFIG", fmt::format("`suppliers` takes `{}` from `{}`, which does not ship it", library, name))
        .At("main.yaml")
        .Help("give the library's file name and the package's full name, as `august-pkg tree` shows it");
  }
  return {};
}

Result<void> CheckComponentsAreOne(std::span<const pkg::WantedArtifact> artifacts,
                                   std::span<const SharedBuild> shared) {
  std::map<std::string, std::pair<const pkg::WantedArtifact*, const pkg::Component*>> first_by_key;
  for (const pkg::WantedArtifact& package : artifacts) {
    for (const pkg::Component& component : package.artifact->components) {
      if (!component.required || IsReplaced(package.label, component, shared)) continue;

      auto [owner, first] = first_by_key.try_emplace(component.compatibility_key, &package, &component).first->second;
      if (first->version == component.version) continue;

      return Error("NATIVE_CONFLICT",
                   fmt::format("one program cannot hold two kinds of `{}`", component.compatibility_key))
          .Cause(fmt::format("`{}` has {} {}", owner->label, first->id, first->version))
          .Cause(fmt::format("`{}` has {} {}", package.label, component.id, component.version))
          .Help("move to releases that agree, with `upgrade` or with `overrides:` in `main.yaml`");
    }
  }
  return {};
}

}  // namespace august::driver
