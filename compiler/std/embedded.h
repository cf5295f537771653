// The standard library's August source, which is compiled into the tools.

#pragma once

#include <span>
#include <string_view>

namespace august::standard {

struct File {
  /// From this folder.
  std::string_view path;
  std::string_view text;
};

std::span<const File> Files();

}  // namespace august::standard
