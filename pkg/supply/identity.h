// Whether an advisory is about a material at all, whatever its version. An advisory may name:
//
//   an ecosystem and a name     `npm`, `crates.io`, `Debian:12` with the source package, `August` for any package of
//   ours a package URL a repository                in a range of commits, or as a name in the ecosystem `GIT`

#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "pkg/supply/advisory.h"
#include "pkg/supply/materials.h"

namespace august::pkg {

inline constexpr char kOwnEcosystem[] = "August";
inline constexpr char kGitEcosystem[] = "GIT";

/// What is the same in every spelling of a repository's address: `github.com/madler/zlib`.
std::string RepositoryKey(std::string_view url);

/// An entry of an advisory is about a material if they have one of these keys in common, and AreOfOneRelease.
std::vector<std::string> ListKeys(const Material& material);
std::vector<std::string> ListKeys(const Affected& affected);

/// False if the entry is about another release of Debian or Ubuntu than the one that the material came from.
bool AreOfOneRelease(const Affected& affected, const Material& material);

/// The part of OSV that would have advisories about it: `npm`, `crates.io`, `Debian`, `Ubuntu`, `GIT`, or none.
std::string EcosystemOf(const Material& material);

/// The version that advisories would give for it. Empty for a package that has neither a manifest nor a version tag.
std::string VersionOf(const Material& material);

/// Why advisories about it may be missed. Empty if there is no such reason.
std::string ExplainUnidentified(const Material& material);

}  // namespace august::pkg
