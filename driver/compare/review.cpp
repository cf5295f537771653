#include "driver/compare/review.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <unordered_map>

#include "pkg/lock/native_parts.h"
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

void Note(PackageChange& change, std::string area, std::string text) {
  change.findings.push_back({Impact::kFix, std::move(area), std::move(text)});
}

void ReviewOrigin(PackageChange& change, pkg::GitCache& git) {
  const LockedPackage& before = *change.before;
  const LockedPackage& after = *change.after;
  auto origin = [](const LockedPackage& package) { return package.request.empty() ? "a folder" : package.request; };
  if (before.request != after.request) {
    Note(change, "request", fmt::format("from {}, was {}", origin(after), origin(before)));
  }

  // A branch is expected to move. A tag that did deserves a second look.
  if (before.request == after.request && before.commit != after.commit) {
    Result<pkg::Request> request = pkg::ParseRequest(after.request);
    Result<std::optional<pkg::Reference>> reference = git.FindReference(*request);
    if (reference && *reference && (*reference)->is_tag()) {
      Note(change, "tag", fmt::format("the tag `{}` has moved", request->revision));
    }
  }

  if (before.Label() == after.Label()) {
    bool same = before.digest == after.digest;
    Note(change, "sources", same ? "the sources are the same" : "the sources differ, under the same version");
  }
}

void ReviewDownload(PackageChange& change, const abi::Target& target) {
  auto widest = [&](const LockedPackage* package) {
    return package != nullptr && package->native ? pkg::WidestArtifact(*package->native, target) : nullptr;
  };
  const pkg::Artifact* before = widest(change.before);
  const pkg::Artifact* after = widest(change.after);
  if (after == nullptr || (before != nullptr && before->sha256 == after->sha256)) return;

  std::string text = fmt::format("{}: {} artifact of {}", target.triple, before == nullptr ? "new" : "another",
                                 FormatSize(after->maximum_download_bytes));
  if (before != nullptr) text += ", was " + FormatSize(before->maximum_download_bytes);
  Note(change, "artifact", text);
}

bool HasOtherSources(const PackageChange& change) {
  return change.before != nullptr && change.after != nullptr && change.before->digest != change.after->digest &&
         change.before->member.empty();
}

void CompareReleases(PackageChange& change, const std::optional<Rehearsal>& rehearsal) {
  Surface before{change.before->native};
  Surface after{change.after->native};

  // The old commit may be gone, which is a reason to update and must not prevent it. But then nobody can promise
  // that nothing breaks.
  if (rehearsal && HasOtherSources(change)) {
    Result<void> old_read = rehearsal->ReadBefore(*change.before, before);
    Result<void> new_read = rehearsal->ReadAfter(*change.after, after);
    if (!old_read || !new_read) {
      const Error& why = old_read ? new_read.error() : old_read.error();
      change.findings.push_back({Impact::kBreaking, "api", "the exported API cannot be compared: " + why.message});
    }
  }

  // ReviewDownload has spoken of the archives, with their sizes.
  for (Change& difference : CompareSurfaces(before, after)) {
    if (difference.area != "archive") change.findings.push_back(std::move(difference));
  }
}

void ReviewChange(PackageChange& change, pkg::GitCache& git, const std::optional<Rehearsal>& rehearsal) {
  if (change.after == nullptr) return;
  if (change.before != nullptr) ReviewOrigin(change, git);
  for (const abi::Target& target : abi::AllTargets()) ReviewDownload(change, target);

  if (change.before != nullptr) return CompareReleases(change, rehearsal);
  for (const pkg::NativePart& part : pkg::ListNativeParts(*change.after)) {
    Note(change, "component", fmt::format("contains {} {}", part.id, part.version));
  }
}

}  // namespace

bool Review::IsBreaking() const {
  return std::ranges::any_of(changes, [](const PackageChange& change) {
    return std::ranges::count(change.findings, Impact::kBreaking, &Change::impact) > 0;
  });
}

Result<Review> ReviewPlan(const pkg::Installer& installer, Rehearse rehearse) {
  if (!installer.changes_lock()) return Review{};
  Review review{PairPackages(installer.previous(), installer.graph().lock)};

  std::vector<const LockedPackage*> replaced;
  bool any_moves = false;
  for (const PackageChange& change : review.changes) {
    if (HasOtherSources(change)) replaced.push_back(change.before);
    any_moves = any_moves || (change.before != nullptr && change.after != nullptr);
  }

  std::optional<Rehearsal> rehearsal;
  if (rehearse == Rehearse::kIfAnyChanges ? !review.changes.empty() : rehearse == Rehearse::kIfAnyMoves && any_moves) {
    rehearsal = AUG_TRY(Rehearsal::Stage(installer, replaced));
    review.verdict = rehearsal->Check(installer);
  }

  for (PackageChange& change : review.changes) ReviewChange(change, installer.git(), rehearsal);
  return review;
}

}  // namespace august::driver
