// What changed between two releases of a package, and whether the version number says so.

#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "pkg/manifest/manifest.h"
#include "support/files.h"

namespace august::driver {

/// In rising order of what a change asks of the version number.
enum class Impact : uint8_t { kFix, kAddition, kBreaking };

struct Change {
  Impact impact;
  /// `api`, `descriptor`, `compiler`, `target`, `floor`, `component` or `archive`.
  std::string area;
  /// Such as "`aarch64-apple-darwin` was removed".
  std::string text;
};

/// `compatible`, `addition` or `breaking`.
std::string_view ImpactName(Impact impact);

/// Compares two `native` blocks: their targets, floors, components and archives.
std::vector<Change> CompareNative(const std::optional<pkg::Native>& before, const std::optional<pkg::Native>& after);

/// Compares the manifests and descriptors in two packages' folders. Their August API takes the compiler: see
/// driver/compare/compare.h.
Result<std::vector<Change>> CompareReleases(const Path& before, const Path& after);

/// The lowest version that may follow `before`, given these changes; `before` itself if there are none.
std::string LowestVersionAfter(const std::string& before, const std::vector<Change>& changes);

/// Whether the step between the versions is smaller than the changes call for. A prerelease promises nothing, so any
/// later version may follow one.
bool UnderstatesChanges(const std::string& before, const std::string& after, const std::vector<Change>& changes);

}  // namespace august::driver
