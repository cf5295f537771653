// What an editor keeps from one check to the next, together with the SourceSet, so that only changed files are parsed.

#pragma once

#include <map>

#include "compiler/check/model/index.h"
#include "compiler/syntax/ast.h"

namespace august::check {

struct Session {
  /// By file: the trees of those that had no mistakes.
  std::map<uint32_t, syntax::File> trees;
  /// Filled anew by each check.
  Index index;
};

}  // namespace august::check
