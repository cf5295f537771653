// Gives each expression its type.
//
// Types flow up from the leaves, and a hint flows down to say what a literal collection or a function value should be.
// A part of a type that is not known yet is a hole:
//
//   List<int> a = []      the hint is List<int>, so that is the literal's type
//   b = [[], [1]]         `[]` is a List of a hole, until its sibling fills that with int
//   c = []                nothing fills the hole, which Settle reports

#pragma once

#include "compiler/check/bodies/body.h"

namespace august::check {

/// The type may have holes, or be void.
ExprId Infer(Body& body, const syntax::Expr& tree, TypeId hint = {});
/// An expression of exactly that type.
ExprId Check(Body& body, const syntax::Expr& tree, TypeId type, const char* code = "TYPE");
/// An expression of any type that is fully known and not void.
ExprId Value(Body& body, const syntax::Expr& tree, TypeId hint = {});
/// The same, but not optional either.
ExprId Present(Body& body, const syntax::Expr& tree);

/// A variable, a field of `self`, or a function used as a value.
ExprId InferName(Body& body, const syntax::Expr& tree, TypeId hint);

}  // namespace august::check
