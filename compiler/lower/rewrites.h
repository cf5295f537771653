// Where a program may rewrite a list: change it in any way but appending. A loop needs a copy only around such a place.

#pragma once

#include <span>
#include <vector>

#include "compiler/check/model/program.h"

namespace august::lower {

class Rewrites {
 public:
  /// A call that rewrites its receiver, or that is lent or given something which it might rewrite.
  struct Site {
    Span span;
    /// The type of that input; absent if it could be anything.
    check::TypeId changed;
  };

  explicit Rewrites(const check::Program& program);

  /// Whether the program does it anywhere. The standard library rewrites only lists of its own.
  bool rewrites_lists() const { return rewrites_lists_; }
  bool shrinks_sets() const { return shrinks_sets_; }

  std::span<const Site> Within(Span extent) const;

 private:
  void AddLibraryMethod(const check::Program& program, const check::Call& call, Span span);
  void AddCall(const check::Program& program, const check::Call& call, Span span);

  bool rewrites_lists_ = false;
  bool shrinks_sets_ = false;
  /// In the order of the source.
  std::vector<Site> sites_;
};

}  // namespace august::lower
