// What an editor needs beyond the checked program: which declaration each name in the source stands for, and what
// could be written at the cursor. A declaration is known by the span of its name.

#pragma once

#include <optional>
#include <string>
#include <vector>

#include "support/source.h"

namespace august::check {

struct Index {
  struct Use {
    Span span;
    Span declaration;
    /// It labels an argument. A bare name is also the argument's value, and so is two uses.
    bool is_label = false;
  };

  struct Candidate {
    std::string name;
    /// Empty for a built-in.
    Span declaration;
  };

  /// In no order, and with repeats, since some code is checked more than once.
  std::vector<Use> uses;

  /// If not empty, a name that stands at the cursor and is declared nowhere. It is set before the check.
  std::string probe;
  /// What could stand there, if the checker met it as a value, a member or an import.
  std::optional<std::vector<Candidate>> candidates;
  /// The names that its file declares or imports.
  std::vector<Candidate> file_level;
};

}  // namespace august::check
