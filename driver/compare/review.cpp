#include "driver/compare/review.h"

#include <fmt/core.h>

#include <algorithm>
#include <unordered_map>

#include "abi/descriptor_diff.h"
#include "driver/compare/diff.h"
#include "pkg/lock/sbom.h"
#include "support/text.h"

namespace august::driver {
namespace {

using pkg::LockedPackage;

/// An alias that moves to another release is a change even if something else needs the old or the new one.
void PairMovedAliases(const pkg::Lock& before, const pkg::Lock& after, std::vector<PackageChange>& changes) {
  for (const auto& [alias, index] : after.roots) {
    auto root = before.roots.find(alias);
    if (root == before.roots.end()) continue;
    const pkg::LockedPackage* old = &before.packages[root->second];
    const pkg::LockedPackage* now = &after.packages[index];
    if (old->key == now->key || old->name != now->name) continue;
    std::erase_if(changes, [&](const PackageChange& change) {
      return (change.before == old || change.before == nullptr) && (change.after == now || change.after == nullptr);
    });
    changes.push_back({old, now});
  }
}

/// Pairs what goes with what comes: by identity where the request stayed, and otherwise by name.
std::vector<PackageChange> PairPackages(const pkg::Lock* before, const pkg::Lock& after) {
  std::map<std::string_view, const pkg::LockedPackage*> unpaired;
  for (size_t index = 0; before != nullptr && index < before->packages.size(); ++index) {
    unpaired[before->packages[index].key] = &before->packages[index];
  }
  std::vector<PackageChange> changes;
  for (const pkg::LockedPackage& package : after.packages) {
    auto entry = unpaired.extract(package.key);
    const pkg::LockedPackage* old = entry ? entry.mapped() : nullptr;
    if (old == nullptr || old->digest != package.digest || old->commit != package.commit)
      changes.push_back({old, &package});
  }
  std::unordered_multimap<std::string_view, size_t> arrivals;
  for (size_t index = 0; index < changes.size(); ++index) {
    if (changes[index].before == nullptr) arrivals.emplace(changes[index].after->name, index);
  }
  for (const auto& [key, old] : unpaired) {
    auto arrival = arrivals.extract(old->name);
    (arrival ? changes[arrival.mapped()] : changes.emplace_back()).before = old;
  }
  if (before != nullptr) PairMovedAliases(*before, after, changes);
  auto label = [](const PackageChange& change) { return (change.after ? change.after : change.before)->Label(); };
  std::stable_sort(changes.begin(), changes.end(),
                   [&](const auto& left, const auto& right) { return label(left) < label(right); });
  return changes;
}

/// A branch is expected to move. A tag that did deserves a second look.
void ReviewOrigin(PackageChange& change, bool offline) {
  const pkg::LockedPackage& before = *change.before;
  const pkg::LockedPackage& after = *change.after;
  if (before.request != after.request) {
    auto origin = [](const pkg::LockedPackage& package) {
      return package.request.empty() ? "a folder" : package.request;
    };
    change.findings.push_back({"request", fmt::format("from {}, was {}", origin(after), origin(before))});
  } else if (Result<pkg::Request> request = pkg::ParseRequest(after.request);
             before.commit != after.commit && !offline) {
    auto references = pkg::ListRemoteReferences(request->repository);
    if (references && references->contains("refs/tags/" + request->revision)) {
      change.findings.push_back({"tag", fmt::format("the tag `{}` has moved", request->revision)});
    }
  }
  if (before.Label() == after.Label()) {
    bool same = before.digest == after.digest;
    change.findings.push_back(
        {"sources", same ? "the sources are the same" : "the sources differ, under the same version"});
  }
}

void ReviewDownload(PackageChange& change, const abi::Target& target) {
  auto widest = [&](const pkg::LockedPackage* package) {
    return package != nullptr && package->native ? pkg::WidestArtifact(*package->native, target) : nullptr;
  };
  const pkg::Artifact* before = widest(change.before);
  const pkg::Artifact* after = widest(change.after);
  if (after == nullptr || (before != nullptr && before->sha256 == after->sha256)) return;
  std::string text = fmt::format("{}: {} artifact of {}", target.triple, before == nullptr ? "new" : "another",
                                 FormatSize(after->maximum_download_bytes));
  if (before != nullptr) text += ", was " + FormatSize(before->maximum_download_bytes);
  change.findings.push_back({"artifact", text});
}

void ReviewNative(PackageChange& change) {
  for (const abi::Target& target : abi::AllTargets()) ReviewDownload(change, target);
  if (change.before == nullptr) {
    for (const pkg::NativePart& part : pkg::ListNativeParts(*change.after)) {
      change.findings.push_back({"component", fmt::format("contains {} {}", part.id, part.version)});
    }
    return;
  }
  for (const Change& difference : CompareNative(change.before->native, change.after->native)) {
    if (difference.area == "archive") continue;  // Said above, with the sizes.
    change.findings.push_back({difference.area, difference.text, difference.impact == Impact::kBreaking});
  }
}

Result<void> CompareDescriptors(PackageChange& change, const pkg::Installer& installer) {
  pkg::SourceTree old = AUG_TRY(installer.LoadPrevious(*change.before));
  const pkg::SourceTree& tree = installer.graph().trees[change.after - installer.graph().lock.packages.data()];
  abi::Descriptor before = AUG_TRY(abi::ParseDescriptor(*old.Find(pkg::kDescriptorName), pkg::kDescriptorName));
  abi::Descriptor after = AUG_TRY(abi::ParseDescriptor(*tree.Find(pkg::kDescriptorName), pkg::kDescriptorName));
  for (const abi::DescriptorChange& difference : abi::DiffDescriptors(before, after)) {
    change.findings.push_back({"descriptor", difference.text, difference.breaking});
  }
  return {};
}

void ReviewDescriptor(PackageChange& change, const pkg::Installer& installer) {
  const std::optional<pkg::Native>& before = change.before->native;
  const std::optional<pkg::Native>& after = change.after->native;
  if (!before || !after || before->bindings_sha256 == after->bindings_sha256) return;
  // The old commit may be gone, which is a reason to update and must not prevent it.
  if (Result<void> compared = CompareDescriptors(change, installer); !compared) {
    change.findings.push_back(
        {"descriptor", "the descriptor differs and cannot be compared: " + compared.error().message});
  }
}

Json SideJson(const pkg::LockedPackage* package) {
  if (package == nullptr) return {};
  Json json = Json::Object({{"name", package->name}, {"version", package->version}, {"digest", package->digest}});
  if (!package->request.empty()) json.Set("request", package->request);
  if (!package->commit.empty()) json.Set("commit", package->commit);
  return json;
}

}  // namespace

std::string ShortCommit(const std::string& commit) {
  return commit.substr(0, 12);
}

std::string NameWithCommit(const pkg::LockedPackage& package) {
  return package.commit.empty() ? package.Label()
                                : fmt::format("{} ({})", package.Label(), ShortCommit(package.commit));
}

Review ReviewPlan(const pkg::Installer& installer, bool offline) {
  if (!installer.changes_lock()) return {};
  Review review{PairPackages(installer.previous(), installer.graph().lock)};
  for (PackageChange& change : review.changes) {
    if (change.after == nullptr) continue;
    if (change.before != nullptr) ReviewOrigin(change, offline);
    ReviewNative(change);
    if (change.before != nullptr) ReviewDescriptor(change, installer);
  }
  return review;
}

std::string Review::Text(bool detail_additions) const {
  std::string text;
  for (const auto& [before, after, findings] : changes) {
    if (before != nullptr && after != nullptr) {
      text += fmt::format("~ {} -> {}\n", NameWithCommit(*before), NameWithCommit(*after));
    } else {
      text += fmt::format("{} {}\n", after != nullptr ? '+' : '-', NameWithCommit(after != nullptr ? *after : *before));
    }
    if (before == nullptr && !detail_additions) continue;
    for (const Finding& finding : findings)
      text += fmt::format("    {}{}\n", finding.breaking ? "breaking: " : "", finding.text);
  }
  return text;
}

Json Review::ToJson() const {
  Json list = Json::Array();
  bool breaking = false;
  for (const PackageChange& change : changes) {
    Json findings = Json::Array();
    for (const Finding& finding : change.findings) {
      findings.Append(Json::Object({{"kind", finding.kind}, {"breaking", finding.breaking}, {"text", finding.text}}));
      breaking = breaking || finding.breaking;
    }
    list.Append(
        Json::Object({{"before", SideJson(change.before)}, {"after", SideJson(change.after)}, {"findings", findings}}));
  }
  return Json::Object({{"changes", list}, {"breaking", breaking}});
}

}  // namespace august::driver
