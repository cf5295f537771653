// Where each function of a project's dependencies stands, so that it can be left out without being parsed.
//
// An outline is text, with a record on each line. TEXT counts the dependencies' files, and PACKAGE those of the plan.
//
//   part NAME TEXT BEGIN END     bytes that declare, export or import a name
//   native PACKAGE JSON          a descriptor without its functions; the next two kinds belong to it
//   entry NAME JSON              one of those functions
//   symbol NAME                  one of all its C symbols

#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "compiler/check/check.h"

namespace august::driver {

/// It views the text from which it was read.
struct Outline {
  /// The name of the parts that no program needs: tests and doc comments.
  static constexpr std::string_view kUnneeded = "-";

  struct Part {
    std::string_view name;
    size_t text = 0;
    /// Counted after a byte-order mark.
    size_t begin = 0;
    size_t end = 0;
  };

  struct Native {
    size_t package = 0;
    std::string_view head;
    /// Names, each with its JSON.
    std::vector<std::pair<std::string_view, std::string_view>> entries;
    std::vector<std::string> symbols;
  };

  /// In the order of the texts, and of the places in each.
  std::vector<Part> parts;
  std::vector<Native> natives;
};

/// `program` is the result of checking these texts of its dependencies, and has their descriptors.
std::string WriteOutline(const std::vector<check::SourceText>& texts, const check::Program& program);

/// The text must be one that WriteOutline gave.
Outline ReadOutline(std::string_view text);

}  // namespace august::driver
