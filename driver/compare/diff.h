// The one comparison of two releases of a package: what changed for its users, and whether the version number says so.
// `package diff` shows it to an author, and `update`, `upgrade` and `add` to a consumer.

#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "abi/descriptor.h"
#include "compiler/check/model/api.h"
#include "pkg/manifest/manifest.h"

namespace august::driver {

/// In rising order of what a change asks of the version number.
enum class Impact : uint8_t { kFix, kAddition, kBreaking };

struct Change {
  Impact impact;
  /// `api`, `descriptor`, `compiler`, `target`, `floor`, `component` or `archive`. A review adds its own.
  std::string area;
  /// Such as "`aarch64-apple-darwin` was removed".
  std::string text;
};

/// `compatible`, `addition` or `breaking`.
std::string_view ImpactName(Impact impact);

/// What users of a release depend on. A lock has only the `native` block; the rest takes the sources.
struct Surface {
  std::optional<pkg::Native> native;

  /// Each of these is empty if it is not known.
  std::string compiler_requirement;
  std::optional<abi::Descriptor> descriptor;
  std::optional<check::Api> api;
};

/// Compares every part that is known of both, and puts breaking changes first.
std::vector<Change> CompareSurfaces(const Surface& before, const Surface& after);

/// The lowest version that may follow `before`, given these changes; `before` itself if there are none.
std::string LowestVersionAfter(const std::string& before, const std::vector<Change>& changes);

/// Whether the step between the versions is smaller than the changes call for. A prerelease promises nothing, so any
/// later version may follow one.
bool UnderstatesChanges(const std::string& before, const std::string& after, const std::vector<Change>& changes);

}  // namespace august::driver
