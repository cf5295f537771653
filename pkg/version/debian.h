// The order of Debian's versions, `[EPOCH:]UPSTREAM[-REVISION]`, as deb-version(7) defines it:
//
//   1.2~rc1  <  1.2  <  1.2-1  <  1.2-1+deb12u1  <  1.2a  <  1.10  <  1:0.9

#pragma once

#include <compare>
#include <string_view>

namespace august::pkg {

std::weak_ordering CompareDebianVersions(std::string_view left, std::string_view right);

}  // namespace august::pkg
