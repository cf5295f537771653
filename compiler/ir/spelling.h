// The words of the IR's text form that its printer and its parser share, each list in the order of its enumeration.
#pragma once

#include <string_view>

namespace august::ir {

inline constexpr std::string_view kTypeNames[] = {"void", "bool", "int", "float", "ref"};
inline constexpr std::string_view kCTypeNames[] = {"void", "bool", "byte", "int32", "int64", "double", "pointer"};
inline constexpr std::string_view kKindNames[] = {"object", "error", "record", "tuple", "resource", "capture"};

}  // namespace august::ir
