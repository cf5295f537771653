#include "driver/compare/diff.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "abi/descriptor_diff.h"
#include "driver/compare/api_changes.h"
#include "support/text.h"

namespace august::driver {
namespace {

using Changes = std::vector<Change>;

/// Every requirement that can be installed at all is met by this toolchain, so a new one breaks nobody who uses it.
void CompareRequirements(const std::string& before, const std::string& after, Changes& changes) {
  if (before == after || before.empty() || after.empty()) return;
  changes.push_back(
      {Impact::kFix, "compiler", fmt::format("the compiler requirement is `{}`, not `{}`", after, before)});
}

void CompareComponents(const pkg::Artifact& before, const pkg::Artifact& after, Changes& changes) {
  auto report = [&](Impact impact, const pkg::Component& component, const std::string& what) {
    changes.push_back({impact, "component", fmt::format("`{}` {} in `{}`", component.id, what, after.id)});
  };

  for (const pkg::Component& component : after.components) {
    auto old = std::ranges::find(before.components, component.id, &pkg::Component::id);

    // A shared library is deployed beside those of other packages, and one that is required may now conflict.
    Impact if_new = component.required && !component.is_static ? Impact::kBreaking : Impact::kFix;
    if (old == before.components.end()) {
      report(if_new, component, component.version + " is new");
    } else if (old->compatibility_key != component.compatibility_key || old->required != component.required ||
               old->is_static != component.is_static) {
      report(if_new, component, "has another linkage, compatibility key or requirement");
    } else if (old->version != component.version) {
      report(Impact::kFix, component, fmt::format("went from {} to {}", old->version, component.version));
    }
  }

  for (const pkg::Component& component : before.components) {
    if (std::ranges::count(after.components, component.id, &pkg::Component::id) == 0) {
      report(Impact::kFix, component, "is no longer");
    }
  }
}

/// The artifact that serves the most systems of the target, whether or not we compile for it.
const pkg::Artifact* Widest(const pkg::Native& native, const abi::Target& target) {
  const pkg::Artifact* widest = nullptr;
  for (const pkg::Artifact& artifact : native.artifacts) {
    if (artifact.target != &target) continue;
    if (widest == nullptr || CompareDotted(artifact.floor, widest->floor) < 0) widest = &artifact;
  }
  return widest;
}

void CompareTarget(const abi::Target& target, const pkg::Artifact* before, const pkg::Artifact* after,
                   Changes& changes) {
  if (before == nullptr && after == nullptr) return;
  if (before == nullptr || after == nullptr) {
    changes.push_back({after == nullptr ? Impact::kBreaking : Impact::kAddition, "target",
                       fmt::format("`{}` was {}", target.triple, after == nullptr ? "removed" : "added")});
    return;
  }

  if (int order = CompareDotted(after->floor, before->floor); order != 0) {
    changes.push_back({order > 0 ? Impact::kBreaking : Impact::kAddition, "floor",
                       fmt::format("`{}` needs {} {}, not {}", target.triple, target.is_macos() ? "macOS" : "glibc",
                                   after->floor, before->floor)});
  }
  if (after->cpu_baseline != before->cpu_baseline) {
    changes.push_back({after->cpu_baseline == target.cpu_baseline ? Impact::kAddition : Impact::kBreaking, "floor",
                       fmt::format("`{}` needs a processor of level {}, not {}", target.triple, after->cpu_baseline,
                                   before->cpu_baseline)});
  }

  CompareComponents(*before, *after, changes);
  if (before->sha256 != after->sha256) {
    changes.push_back({Impact::kFix, "archive", fmt::format("`{}` was rebuilt", after->id)});
  }
}

void CompareNative(const std::optional<pkg::Native>& before, const std::optional<pkg::Native>& after,
                   Changes& changes) {
  if (before && after) {
    for (const abi::Target& target : abi::AllTargets()) {
      CompareTarget(target, Widest(*before, target), Widest(*after, target), changes);
    }
  } else if (after) {
    changes.push_back({Impact::kBreaking, "target", "the package now has native code, and serves only its targets"});
  } else if (before) {
    changes.push_back({Impact::kAddition, "target", "the package no longer has native code"});
  }
}

}  // namespace

std::string_view ImpactName(Impact impact) {
  return std::array{"compatible", "addition", "breaking"}[static_cast<size_t>(impact)];
}

Changes CompareSurfaces(const Surface& before, const Surface& after) {
  Changes changes = before.api && after.api ? CompareApis(*before.api, *after.api) : Changes();
  if (before.descriptor && after.descriptor) {
    for (const abi::DescriptorChange& change : abi::DiffDescriptors(*before.descriptor, *after.descriptor)) {
      changes.push_back({change.breaking ? Impact::kBreaking : Impact::kFix, "descriptor", change.text});
    }
  }
  CompareRequirements(before.compiler_requirement, after.compiler_requirement, changes);
  CompareNative(before.native, after.native, changes);

  std::ranges::stable_sort(changes, std::ranges::greater(), &Change::impact);
  return changes;
}

std::string LowestVersionAfter(const std::string& before, const Changes& changes) {
  if (changes.empty()) return before;

  pkg::Version version = pkg::ParseVersion(before).value_or(pkg::Version{"0.0.0"});
  if (!version.prerelease.empty()) return version.numbers;

  // A break raises the first number, an addition the second and a fix the third. Before 1.0.0, each moves one along.
  Impact impact = std::ranges::max(changes, {}, &Change::impact).impact;
  size_t place = 2 - static_cast<size_t>(impact) + (version < pkg::Version{"1"} ? 1 : 0);
  return pkg::Bump(version, std::min<size_t>(place, 2)).Text();
}

bool UnderstatesChanges(const std::string& before, const std::string& after, const Changes& changes) {
  if (changes.empty()) return false;
  pkg::Version released{pkg::ParseVersion(after).value_or(pkg::Version{}).numbers};
  return before == after || released < pkg::Version{LowestVersionAfter(before, changes)};
}

}  // namespace august::driver
