// What stands in for an artifact's hashes until its author records them.
//
// A package with a recipe may be committed with a format 1 manifest. `package build` leaves the `native` block that it
// would record in an uncommitted overlay, and whoever loads the folder lays that over the manifest:
//
//   .aug-build/overlay.json      {"format": 1, "nativeInputs": DIGEST, "native": {...}}
//
// `--record` writes the same two keys into the manifest. The digest covers the native inputs: `native/`, the
// descriptor, the licence and the notices. So either copy can say whether it still describes the sources beside it.

#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "support/files.h"
#include "support/json.h"

namespace august::pkg {

inline constexpr char kRecipeFile[] = "native/recipe.toml";

/// Whether the folder has `native/recipe.toml`.
bool HasRecipe(const Path& folder);

/// Gives the parsed manifest of a local folder the `native` block of its last build. Does nothing without a recipe.
/// Fails with `NATIVE_LOCAL` if nothing was ever built or recorded, and `NATIVE_LOCAL_STALE` if the inputs have
/// changed.
Result<void> ApplyOverlay(const Path& folder, Json& manifest);

/// Every file and folder that ApplyOverlay depends on, present or not, for a stamp to watch.
std::vector<Path> OverlayInputs(const Path& folder);

/// Whether the file or folder at this path from the package's top is a native input, given that its folder is one.
/// Dot-names and Cargo's `native/target` are not.
bool IsNativeInput(std::string_view path);
/// The native inputs, as sorted paths from the package's folder.
Result<std::vector<std::string>> ListNativeInputs(const Path& folder);
Result<std::string> DigestNativeInputs(const Path& folder);

/// The overlay's `native` block, if it was built from inputs with this digest.
std::optional<Json> ReadOverlay(const Path& folder, const std::string& inputs);
Result<void> WriteOverlay(const Path& folder, const std::string& inputs, const Json& native);
Path OverlayPath(const Path& folder);

/// Makes the manifest one of format 2 with this `native` block, built from these inputs.
void SetNative(Json& manifest, const std::string& inputs, Json native);

}  // namespace august::pkg
