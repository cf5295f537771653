// Literal collections, comprehensions and indexing.

#pragma once

#include <span>

#include "compiler/check/bodies/body.h"

namespace august::check {

ExprId InferCollection(Body& body, TypeKind kind, std::span<const syntax::Expr> elements, TypeId hint, Span span);
/// `List<int>(1, 2)` and the like, which are literals too.
ExprId InferCollectionCall(Body& body, const syntax::Expr& tree, TypeKind kind);
ExprId InferComprehension(Body& body, const syntax::Expr& tree, TypeId hint);
ExprId InferIndex(Body& body, const syntax::Expr& tree);

/// The index must be a literal within the tuple.
ExprId TupleCell(Context& context, ExprId tuple, ExprId index, Span span);
/// What `for` gives from the collection; kInvalidType after reporting that it cannot be walked.
TypeId ItemType(Context& context, ExprId collection);

}  // namespace august::check
