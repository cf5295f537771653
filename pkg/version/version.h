// Versions, the tags that name them, and their order.
//
// The order is Semantic Versioning's, extended to any count of numbers, since people also tag `v1.9` and `2024.10`:
//
//   1.0.0-rc.2  <  1.0.0-rc.10  <  1.0.0  =  1.0  =  1.0.0+build.5  <  1.9  <  1.10

#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace august::pkg {

struct Version {
  std::string Text() const { return prerelease.empty() ? numbers : numbers + "-" + prerelease; }

  std::weak_ordering operator<=>(const Version& other) const;
  bool operator==(const Version& other) const { return std::is_eq(*this <=> other); }

  /// `1.2.3`. They stay text, because a number may have any length.
  std::string numbers;
  /// `rc.1`; empty for a release.
  std::string prerelease;
};

/// Reads `NUMBERS[-PRERELEASE][+BUILD]`. The build has no part in the order, and is dropped.
std::optional<Version> ParseVersion(std::string_view text);

/// Whether a manifest may give this as its version: `1.2.3` or `1.2.3-rc.1`.
bool IsVersion(std::string_view text);
/// Whether this can be the oldest glibc or macOS that something runs on: `2.36` or `14.0.1`.
bool IsFloor(std::string_view text);

/// Whether the two agree up to the first number that is not zero: 1.2.0 with 1.9.1, and 0.2.0 with 0.2.5 but not with
/// 0.3.0. The later of two such versions promises to work wherever the earlier one did.
bool AreCompatible(const Version& left, const Version& right);

/// The least release after this one whose number at that place, counting from 0, is higher: 1.2.3 and 1 give 1.3.0.
Version Bump(const Version& version, size_t place);

/// A tag that ends with a version. Only tags with one prefix are releases of one thing.
struct VersionTag {
  /// `geo/v` in `geo/v1.2.0`.
  std::string prefix;
  Version version;
};

std::optional<VersionTag> ParseVersionTag(std::string_view tag);

/// The tags that are later than `current` and share its prefix, oldest first.
std::vector<std::string> LaterVersions(std::string_view current, const std::vector<std::string>& tags);
/// The same without prereleases, but for those of the version that `current` is itself a prerelease of.
std::vector<std::string> LaterReleases(std::string_view current, const std::vector<std::string>& tags);

/// The releases from `first` up to, but without, `limit`.
struct VersionRange {
  bool Contains(const Version& version) const { return first <= version && version < limit; }

  Version first;
  Version limit;
};

/// Reads `1.0.0`, `~1.0.0`, `^0.23.0` or `>=0.21.0 <2.0.0`.
std::optional<VersionRange> ParseVersionRange(std::string_view text);

}  // namespace august::pkg
