#include "pkg/lock/pins.h"

#include "pkg/manifest/names.h"
#include "support/text.h"

namespace august::pkg {
namespace {

using Lines = std::vector<std::string_view>;
using PinMap = std::map<std::string, std::string>;

struct Sides {
  Lines ours;
  Lines base;
  Lines theirs;
};

Sides SplitSides(std::string_view text) {
  Sides sides;
  Lines* only = nullptr;
  for (std::string_view line : SplitLines(WithoutByteOrderMark(text))) {
    if (line.starts_with("<<<<<<<")) {
      only = &sides.ours;
    } else if (line.starts_with("|||||||")) {
      only = &sides.base;
    } else if (line.starts_with("=======")) {
      only = &sides.theirs;
    } else if (line.starts_with(">>>>>>>")) {
      only = nullptr;
    } else if (only != nullptr) {
      only->push_back(line);
    } else {
      for (Lines* side : {&sides.ours, &sides.base, &sides.theirs}) side->push_back(line);
    }
  }
  return sides;
}

/// The `"key": value` on a line of pretty JSON, if that is what it holds. An object that opens there reads as empty.
std::optional<Json::Member> MemberOn(std::string_view line) {
  line = Trim(line);
  if (line.ends_with(',')) line.remove_suffix(1);
  Result<Json> object = ParseJson("{" + std::string(line) + (line.ends_with('{') ? "}}" : "}"), "", "");
  if (!object || object->members().size() != 1) return std::nullopt;
  return object->members().front();
}

/// A side mixes its own lines with whatever merged cleanly, and need not be JSON. So it is read a line at a time.
Pins ScanPins(const Lines& lines) {
  Pins pins;
  std::string request;
  for (std::string_view line : lines) {
    std::optional<Json::Member> member = MemberOn(line);
    if (!member) continue;
    const auto& [key, value] = *member;
    if (key == "request") request = value.string();
    if (key.starts_with("npm:") || key.starts_with("file:")) request = key;
    if (key == "commit" && IsCommit(value.string())) pins.commits.emplace(request, value.string());
    if (key == "integrity") pins.integrities.emplace(request, value.string());
  }
  return pins;
}

void MergePins(PinMap& ours, const PinMap& base, const PinMap& theirs, std::vector<std::string>& disputed) {
  for (const auto& [request, their_pin] : theirs) {
    std::string& pin = ours.emplace(request, their_pin).first->second;
    auto original = base.find(request);
    if (original != base.end() && original->second == pin) pin = their_pin;
    if (pin != their_pin && (original == base.end() || original->second != their_pin)) disputed.push_back(request);
  }
}

Json NativeSection(const Lines& lines) {
  Result<Json> side = ParseJson(Join({lines.begin(), lines.end()}, "\n"), "", "");
  return side && (*side)["native"]["format"].integer() == 1 ? (*side)["native"] : Json();
}

}  // namespace

void Pins::Release(const std::string& request) {
  commits.erase(request);
  integrities.erase(request);
  contents.erase(UrlKey(request));
}

Pins PinsOf(const Lock& lock, const std::string& level) {
  Pins pins;
  pins.commits.insert(lock.git.begin(), lock.git.end());
  for (const LockedArchive& archive : lock.archives) pins.integrities[archive.request] = archive.integrity;
  for (const LockedPackage& package : lock.packages) {
    pins.names[package.key] = package.name;
    if (level == lock.compiler)
      pins.contents[package.key] = {package.digest, lock.PackagesFolder() + "/" + package.key};
  }
  for (const auto& [name, entry] : lock.overrides) {
    for (const std::string& identity : entry.replaces) pins.names[UrlKey(identity)] = name;
  }
  return pins;
}

MergedLock MergeConflictedLock(std::string_view text) {
  Sides sides = SplitSides(text);
  MergedLock merged{ScanPins(sides.ours), NativeSection(sides.ours)};
  if (merged.native.is_null()) merged.native = NativeSection(sides.theirs);
  Pins base = ScanPins(sides.base);
  Pins theirs = ScanPins(sides.theirs);
  MergePins(merged.pins.commits, base.commits, theirs.commits, merged.disputed);
  MergePins(merged.pins.integrities, base.integrities, theirs.integrities, merged.disputed);
  return merged;
}

}  // namespace august::pkg
