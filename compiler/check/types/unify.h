// Working out types that were not written: the widest of several, and the arguments of generics.
//
// A type may have holes (Context::hole) where part of it is not known yet: `[]` is a List of a hole until something
// says more. No type with a hole reaches the checked program.

#pragma once

#include <vector>

#include "compiler/check/context/context.h"

namespace august::check {

bool HasHole(const Context& context, TypeId type);

/// The one of the two that the other is assignable to, made optional by a null and with each one's holes filled from
/// the other. Absent if there is none.
TypeId Widest(Context& context, TypeId left, TypeId right);

/// Finds the arguments of type parameters by matching types that mention them against actual types.
class Unifier {
 public:
  Unifier(Context& context, const std::vector<TypeParameterId>& parameters);

  void Match(TypeId pattern, TypeId actual);
  /// An argument for each parameter. One without exactly one answer is reported under `code`.
  std::vector<TypeId> Solve(std::string_view subject, Span span, const char* code);

 private:
  struct Unknown {
    TypeParameterId parameter;
    TypeId answer;
    /// A second answer that contradicts the first.
    TypeId rival;
  };

  void Answer(Unknown& unknown, TypeId answer);

  Context& context_;
  std::vector<Unknown> unknowns_;
  bool saw_invalid_ = false;
};

}  // namespace august::check
