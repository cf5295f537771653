// What the passes that infer `unless` and `uses` have in common: remembering why a function has an error or effect,
// so that a diagnostic can show the chain of calls that leads to it.

#pragma once

#include <fmt/format.h>

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "compiler/analysis/flow/vocabulary.h"
#include "support/diagnostic.h"

namespace august::analysis {

/// With generic recursion an inferred clause could grow without end, as in `G<T>`, `G<List<T>>` and so on. Says whether
/// `entry` would be too much for a clause that already has this many entries that mention type parameters.
bool IsRunaway(const Program& program, TypeId entry, ptrdiff_t generic_entries);

/// How an error or effect gets into a body.
template <typename Item>
struct Cause {
  Span span;
  /// The function called there, if any, and the item as that function has it.
  FunctionId callee;
  Item in_callee;
};

template <typename Item>
class Causes {
 public:
  explicit Causes(const Program& program) : program_(program), by_function_(program.functions.size()) {}

  /// Keeps the first cause of each item, so chains do not loop. Returns whether this was it.
  bool Add(FunctionId function, const Item& item, const Cause<Item>& cause) {
    return by_function_[function.index].try_emplace(item, cause).second;
  }
  const std::map<Item, Cause<Item>>& Of(FunctionId function) const { return by_function_[function.index]; }

  /// Adds the places from inside the callee down to where the item arises. `verb` is such as "throws".
  void Explain(Cause<Item> cause, std::string_view verb, Diagnostic& diagnostic) const {
    for (size_t shown = 0; cause.callee && shown < kShownLimit; ++shown) {
      const std::string name = program_.Describe(cause.callee);
      const auto found = Of(cause.callee).find(cause.in_callee);
      if (found == Of(cause.callee).end()) return;
      cause = found->second;
      diagnostic.Related(cause.span, cause.callee
                                         ? fmt::format("`{}` calls `{}`", name, program_.Describe(cause.callee))
                                         : fmt::format("`{}` {} it here", name, verb));
    }
  }

 private:
  static constexpr size_t kShownLimit = 8;

  const Program& program_;
  std::vector<std::map<Item, Cause<Item>>> by_function_;
};

/// Reports that a method of `decl` does something, such as "can throw `E`", that the signature it stands for does not.
Diagnostic& ReportNonconformance(const Program& program, const TypeDecl& decl, const Conformance& conformance,
                                 std::string_view deed, Diagnostics& diagnostics);

}  // namespace august::analysis
