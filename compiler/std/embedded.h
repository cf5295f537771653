// The standard library's August source, which is compiled into the tools.
//
// Every program gets `prelude.aug` and the folder `methods`, where a function whose first parameter is `self` is a
// method of that built-in type. The other folders are read only by programs that import from them.

#pragma once

#include <span>
#include <string_view>

namespace august::standard {

inline constexpr std::string_view kMethodsFolder = "methods/";

struct File {
  /// From this folder.
  std::string_view path;
  std::string_view text;
};

std::span<const File> Files();

/// Such as `io` for `Console`; empty if the library has no such name.
std::string_view FolderThatExports(std::string_view name);

}  // namespace august::standard
