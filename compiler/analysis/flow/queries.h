// Small questions about the checked program that several passes ask.

#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "compiler/analysis/flow/vocabulary.h"
#include "support/diagnostic.h"

namespace august::analysis {

template <typename T>
bool Contains(const std::vector<T>& items, const T& item) {
  return std::find(items.begin(), items.end(), item) != items.end();
}

/// The expression inside any conversions, narrowings and proofs of freezing, none of which makes a new object.
const Expr& Unwrapped(const Program& program, ExprId id);

/// The local at the start of a path of fields, cells and collection reads, such as `a` in `a.items.get(index=0)`.
LocalId RootOf(const Program& program, ExprId id);
/// Whether a built-in gives a value that its receiver holds, or held.
bool ReadsElement(const Call& call);
/// Whether it is a `!` built-in, or a method that changes `self`.
bool MutatesReceiver(const Program& program, const Call& call);

std::string_view LabelOf(const Program& program, const Call& call, const Argument& argument);
bool IsCollectionLiteral(const Expr& expr);
/// Whether it is a literal or a comprehension of a type that owns its elements, and whether an operand is one of those.
bool MakesOwningCollection(const Program& program, const Expr& expr);
bool IsMovedIntoCollection(const Program& program, const Expr& collection, size_t operand);
/// Whether the call may drop or hand over elements of a collection that owns them.
bool RemovesOwnedElements(const Program& program, const Call& call);
/// Of a task or a worker.
bool IsStart(const Expr& expr);

/// Whether it is a number, `bool` or `string`, optional or not, or null or void: anything but a reference.
bool IsPlainValue(const Program& program, TypeId type);
/// Optional or not.
bool IsResource(const Program& program, TypeId type);
/// Whether it is a resource or an owning collection, optional or not: a type that is never managed, only owned or lent.
bool MustBeOwned(const Program& program, TypeId type);
/// The kind of a type, optional or not.
TypeKind KindOf(const Program& program, TypeId type);
/// Whether a type, or any of its arguments at any depth, is of this kind.
bool Mentions(const Program& program, TypeId type, TypeKind kind);

/// Whether evaluating this node, its operands aside, is a division that may be by zero.
bool MayDivideByZero(const Program& program, const Expr& expr);
/// Whether evaluating this node, its operands aside, can raise an error. It depends on Function::errors.
bool MayRaise(const Program& program, const Expr& expr);

/// Warns of something that is safe, but that upstream refuses.
Diagnostic& WarnUnportable(Diagnostics& diagnostics, Span span, const char* code, std::string_view what);

/// The name by which a call is written.
std::string CalleeName(const Program& program, const Call& call);
/// Refers to a value in a message: "`items`", "the result of `load`", or "this value".
std::string Quote(const Program& program, const Expr& expr);
inline std::string Quote(const Program& program, ExprId id) {
  return Quote(program, Unwrapped(program, id));
}
/// As a `uses` clause would have it.
std::string Describe(const Program& program, const Effect& effect);
/// The function whose bare name this is; absent for any other value.
FunctionId NamedFunction(const Program& program, const Expr& expr);
bool IsClosure(const Program& program, const Function& function);

/// Restates the types in the clauses of one side of a conformance in the terms of the conforming type, and of the
/// signature's type parameters.
Substitution SubstitutionFor(const Program& program, const Conformance& conformance, const check::MethodRef& side);

}  // namespace august::analysis
