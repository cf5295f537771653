// Sees that the arms of a `match` cover its subject, and that each can be reached.

#pragma once

#include <map>
#include <string>
#include <vector>

#include "compiler/check/context/context.h"

namespace august::check {

class Coverage {
 public:
  Coverage(Context& context, TypeId subject);

  /// Takes the arms in order.
  void Add(const syntax::Arm& tree, const Arm& arm);
  void Finish(Span subject);

 private:
  bool CoversValues() const;
  /// The arms that values other than null still need.
  std::vector<std::string> MissingValues() const;

  Context& context_;
  TypeId subject_;
  bool is_optional_;
  /// Null unless the subject is a choice, or is bounded by one.
  const TypeDecl* choice_ = nullptr;
  size_t alternatives_seen_ = 0;
  std::map<std::string, Span> seen_;
  /// A mistake has been reported, so what is missing cannot be told.
  bool is_in_doubt_;
};

}  // namespace august::check
