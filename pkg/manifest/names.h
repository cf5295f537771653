// The small grammars of manifests and locks: names, paths, addresses and compiler requirements.

#pragma once

#include <string_view>

#include "pkg/version/version.h"
#include "support/result.h"

namespace august::pkg {

/// `geo` or `@acme/geo`.
bool IsPackageName(std::string_view text);
/// Whether we gave this name, and a version with it, to a package that came without a manifest.
bool IsMadeUpName(std::string_view name);
/// What a dependency is called in imports: `geo_2`, but never `august`.
bool IsAlias(std::string_view text);
/// A whole commit id: 40 to 64 lowercase hexadecimal digits.
bool IsCommit(std::string_view text);
/// A relative path with `/` between its segments, none of them empty or starting with a dot.
bool IsMemberPath(std::string_view text);
/// An `https:` URL without user, password or fragment.
bool IsHttpsUrl(std::string_view text);

/// The versions of the language that we compile. New locks name the newest.
inline constexpr char kNewestLevel[] = "1.0.0";
inline constexpr std::string_view kLanguageLevels[] = {"0.21.0", "0.22.0", "0.23.0", kNewestLevel};
bool IsLanguageLevel(std::string_view text);

/// Succeeds if the requirement (`1.0.0`, `~1.0.0`, `^0.23.0`, `>=0.21.0 <2.0.0`) admits one of the language levels.
/// Fails with `PACKAGE_COMPILER`.
Result<void> CheckCompilerRequirement(std::string_view requirement);

}  // namespace august::pkg
