// Sees that the arms of a `match` cover its subject, and that each can be reached.

#pragma once

#include <map>
#include <string>
#include <vector>

#include "compiler/check/context.h"

namespace august::check {

class Coverage {
 public:
  Coverage(Context& context, TypeId subject);

  /// Takes the arms in order.
  void Add(const syntax::Arm& tree, const Arm& arm);
  void Finish(Span subject);

 private:
  /// A case that the subject can be: what identifies it, and how an arm spells it.
  struct Case {
    std::string key;
    std::string spelling;
  };

  bool CoversValues() const;

  Context& context_;
  TypeId subject_;
  bool is_optional_;
  /// Empty unless the values other than null can be listed.
  std::vector<Case> cases_;
  size_t cases_seen_ = 0;
  std::map<std::string, Span> seen_;
  /// A mistake has been reported, so what is missing cannot be told.
  bool is_in_doubt_;
};

}  // namespace august::check
