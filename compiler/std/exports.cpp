#include <string>

#include "compiler/std/embedded.h"

namespace august::standard {

std::string_view FolderThatExports(std::string_view name) {
  const std::string entry = "export " + std::string(name) + " from ";
  for (const File& file : Files()) {
    if (file.path.ends_with("/export.aug") && file.text.find(entry) != std::string_view::npos) {
      return file.path.substr(0, file.path.find('/'));
    }
  }
  return {};
}

}  // namespace august::standard
