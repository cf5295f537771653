// The order of a native library's versions, which follow no one scheme. It is Debian's (deb-version(7)):
//
//   1.3~rc1  <  1.3  <  1.3-1  <  1.3-1+deb12u1  <  1.3-2  <  1.3a  <  1.3.1  <  1.10
//
// One side may come from Debian and the other from upstream, so there are three changes. An epoch counts only if both
// have one, a repacking mark such as `.dfsg` only breaks ties, and `1.3-rc1` is a prerelease, not a revision.

#pragma once

#include <compare>
#include <string_view>

namespace august::pkg {

/// Unordered if either is no version at all, such as a commit's id.
std::partial_ordering CompareLibraryVersions(std::string_view left, std::string_view right);

}  // namespace august::pkg
