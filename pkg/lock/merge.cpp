#include "pkg/lock/merge.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <vector>

#include "pkg/sources/git_command.h"
#include "support/text.h"

namespace august::pkg {
namespace {

/// What the versions of the lock say about one request: its commits, or its integrities.
struct Votes {
  std::string base;
  std::set<std::string> sides;
};

void Decide(const std::string& request, Votes votes, Pins& pins) {
  // A side that still has the base's pin has no opinion.
  if (votes.sides.size() > 1) votes.sides.erase(votes.base);

  if (votes.sides.size() == 1) {
    const std::string& pin = *votes.sides.begin();
    (IsCommit(pin) ? pins.commits : pins.integrities)[request] = pin;
  } else if (!votes.sides.empty()) {
    pins.doubts[request] = {{votes.sides.begin(), votes.sides.end()}, votes.sides.size() == 2};
  }
}

std::map<std::string, std::string> AllPins(const Pins& pins) {
  std::map<std::string, std::string> all = pins.commits;
  all.insert(pins.integrities.begin(), pins.integrities.end());
  return all;
}

/// Takes what a side knows about the requests whose pins it agrees with, so that caches and mirrors still serve them.
void Adopt(Pins side, Pins& merged) {
  std::map<std::string, std::string> chosen = AllPins(merged);
  for (const auto& [request, pin] : AllPins(side)) {
    if (chosen.contains(request) && chosen[request] == pin) continue;
    side.Release(request);
    side.contents.erase(UrlKey(request));
  }

  merged.contents.merge(side.contents);
  merged.names.merge(side.names);
  merged.tags.merge(side.tags);
  merged.unified.merge(side.unified);
}

Pins MergePins(const Pins& base, const std::vector<Pins>& sides) {
  std::map<std::string, Votes> votes;
  for (const auto& [request, pin] : AllPins(base)) votes[request].base = pin;
  for (const Pins& side : sides) {
    for (const auto& [request, pin] : AllPins(side)) votes[request].sides.insert(pin);
  }

  Pins merged;
  for (const auto& [request, cast] : votes) Decide(request, cast, merged);
  for (const Pins& side : sides) Adopt(side, merged);
  return merged;
}

void RaiseLevel(std::string& level, const std::string& other) {
  if (ParseVersion(other) > ParseVersion(level)) level = other;
}

/// One version of a file that is being merged: 1 is the base, 2 ours and 3 theirs.
std::optional<Lock> ReadFromIndex(const Path& root, int stage) {
  Result<ProcessResult> shown =
      RunProcess({GitProgram(), "cat-file", "blob", fmt::format(":{}:./{}", stage, kLockFile)}, {.directory = root});
  if (!shown || !shown->ok()) return std::nullopt;

  Result<Lock> lock = ParseLock(shown->output);
  return lock ? std::optional(lock.Take()) : std::nullopt;
}

/// The `"key": value` on a line of pretty JSON, if that is what it holds. A value that opens there reads as empty.
std::optional<Json::Member> MemberOn(std::string_view line) {
  line = Trim(line);
  if (line.ends_with(',')) line.remove_suffix(1);
  std::string_view closer = line.ends_with('{') ? "}" : line.ends_with('[') ? "]" : "";

  Result<Json> object = ParseJson(fmt::format("{{{}{}}}", line, closer), "", "");
  if (!object || object->members().size() != 1) return std::nullopt;
  return object->members().front();
}

/// Reads a text with conflict markers a line at a time.
class Scanner {
 public:
  Result<MergedLock> Scan(std::string_view text) {
    for (std::string_view line : SplitLines(WithoutByteOrderMark(text))) {
      if (!TakeMarker(line)) AUG_TRY(TakeLine(line));
    }

    // Lines outside the markers may come from both sides at once. If only one side speaks of a package, its record
    // may have that side's request and the other's commit.
    for (const std::string& request : in_common_) {
      if (keys_[kOurs].contains(UrlKey(request)) != keys_[kTheirs].contains(UrlKey(request))) cut_.insert(request);
    }

    for (const auto& [request, votes] : votes_) {
      if (!cut_.contains(request)) Decide(request, votes, merged_.pins);
    }
    for (const std::string& request : cut_) Doubt(request);

    // What is outside the markers counts for both sides, so ours is often whole JSON.
    Result<Json> ours = ParseJson(ours_, "", "");
    if (ours && (*ours)["native"]["format"].integer() == 1) merged_.native = (*ours)["native"];
    return std::move(merged_);
  }

 private:
  enum Region : uint8_t { kCommon, kOurs, kBase, kTheirs };

  bool TakeMarker(std::string_view line) {
    constexpr std::string_view kMarkers[] = {">>>>>>>", "<<<<<<<", "|||||||", "======="};
    const auto* marker =
        std::ranges::find_if(kMarkers, [&](std::string_view start) { return line.starts_with(start); });
    if (marker == std::end(kMarkers)) return false;

    if (!request_.empty() && region_ != kBase) cut_.insert(request_);
    request_.clear();

    // Each side of a conflict starts where the common text stopped.
    region_ = static_cast<Region>(marker - kMarkers);
    if (region_ == kOurs) section_before_ = section_;
    if (region_ != kCommon) section_ = section_before_;
    return true;
  }

  Result<void> TakeLine(std::string_view line) {
    if (region_ == kCommon || region_ == kOurs) ours_.append(line).push_back('\n');
    std::optional<Json::Member> member = MemberOn(line);
    if (!member) return {};
    const auto& [key, value] = *member;

    if (line.starts_with("  \"")) {
      section_ = key;
      if (key == "compiler") RaiseLevel(merged_.level, value.string());
      if (key == "format" && value.integer() > 1) return ParseLock(Json::Object({*member}).Compact()).TakeError();
    }
    if (size_t start = value.string().rfind("/url_"); start != std::string::npos) {
      keys_[region_].insert(value.string().substr(start + 1));
    }

    if (section_ == "git" && key == "request") request_ = value.string();
    if (section_ == "npm" && (key.starts_with("npm:") || key.starts_with("file:"))) request_ = key;
    if ((key == "commit" && IsCommit(value.string())) ||
        (key == "integrity" && value.string().starts_with("sha512-"))) {
      TakePin(value.string());
    }
    return {};
  }

  void TakePin(const std::string& pin) {
    std::string request = std::exchange(request_, "");
    if (region_ != kBase) all_pins_.insert(pin);
    if (request.empty()) return;

    if (region_ == kBase) {
      votes_[request].base = pin;
    } else {
      votes_[request].sides.insert(pin);
    }
    if (region_ == kCommon) in_common_.push_back(request);
  }

  /// The request's pin is somewhere in the text.
  void Doubt(const std::string& request) {
    bool is_archive = request.starts_with("npm:") || request.starts_with("file:");
    for (const std::string& pin : all_pins_) {
      if (IsCommit(pin) != is_archive) merged_.pins.doubts[request].candidates.push_back(pin);
    }
  }

  Region region_ = kCommon;
  /// The last key at the top level, now and where the conflict began.
  std::string section_;
  std::string section_before_;
  /// The request whose pin is yet to come.
  std::string request_;

  std::map<std::string, Votes> votes_;
  std::set<std::string> cut_;
  std::vector<std::string> in_common_;
  std::set<std::string> all_pins_;
  /// The keys of the packages whose paths each region holds.
  std::set<std::string> keys_[4];
  std::string ours_;
  MergedLock merged_;
};

}  // namespace

Pins JoinLocks(const std::vector<Lock>& locks, const std::string& level) {
  std::vector<Pins> sides;
  for (const Lock& lock : locks) sides.push_back(PinsOf(lock, level));
  return MergePins({}, sides);
}

MergedLock MergeLocks(const Lock* base, const Lock& ours, const Lock& theirs, const std::string& level) {
  MergedLock merged;
  merged.pins =
      MergePins(base != nullptr ? PinsOf(*base, level) : Pins(), {PinsOf(ours, level), PinsOf(theirs, level)});
  for (const Lock* side : {&ours, &theirs}) RaiseLevel(merged.level, side->compiler);

  // The targets are worked out again, so only the toolchain decides between the two sections.
  bool ours_moved = base == nullptr || base->native["toolchain"] != ours.native["toolchain"];
  merged.native = ours_moved ? ours.native : theirs.native;
  return merged;
}

Result<MergedLock> MergeLockText(std::string_view text) {
  return Scanner().Scan(text);
}

Result<MergedLock> MergeConflictedLock(const Path& root, std::string_view text, const std::string& level) {
  std::optional<Lock> ours = ReadFromIndex(root, 2);
  std::optional<Lock> theirs = ReadFromIndex(root, 3);
  if (!ours || !theirs) return MergeLockText(text);

  std::optional<Lock> base = ReadFromIndex(root, 1);
  return MergeLocks(base ? &*base : nullptr, *ours, *theirs, level);
}

}  // namespace august::pkg
