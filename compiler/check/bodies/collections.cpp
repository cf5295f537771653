#include "compiler/check/bodies/collections.h"

#include <algorithm>
#include <utility>

#include "compiler/check/bodies/arguments.h"
#include "compiler/check/bodies/conversions.h"
#include "compiler/check/bodies/expressions.h"
#include "compiler/check/bodies/library_methods.h"
#include "compiler/check/bodies/nodes.h"
#include "compiler/check/bodies/operators.h"
#include "compiler/check/bodies/patterns.h"
#include "compiler/check/model/namesakes.h"
#include "compiler/check/types/type_names.h"
#include "compiler/check/types/unify.h"
#include "support/text.h"

namespace august::check {
namespace {

ExprKind LiteralKind(TypeKind kind) {
  if (kind == TypeKind::kList) return ExprKind::kList;
  if (kind == TypeKind::kSet) return ExprKind::kSet;
  return kind == TypeKind::kMap ? ExprKind::kMap : ExprKind::kTuple;
}

/// Checks every `stride`th element from `first`, and gives the type that they share.
TypeId InferElements(Body& body, std::span<const syntax::Expr> trees, size_t first, size_t stride, TypeId hint,
                     std::span<ExprId> elements) {
  const bool is_fixed = !HasHole(body.context, hint);
  TypeId shared;
  for (size_t index = first; index < trees.size(); index += stride) {
    ExprId& element = elements[index];
    element = Infer(body, trees[index], hint);

    const TypeId type = body.TypeOf(element);
    if (type == kVoidType) {
      body.context.Error(trees[index].span, "COLLECTION", "this gives no value for the collection to hold");
      element = Invalid(body.context, trees[index].span);
      shared = kInvalidType;
    } else if (!is_fixed) {
      const TypeId widest = shared ? Widest(body.context, shared, type) : type;
      if (!widest) {
        body.context
            .Error(trees[index].span, "COLLECTION", "this is `{}`, but what comes before it is `{}`{}",
                   body.context.Describe(type), body.context.Describe(shared), TellApart(body.program, type, shared))
            .Help("if they share an interface or a choice, declare the collection's type");
      }
      shared = widest ? widest : kInvalidType;
    }
  }

  return is_fixed || !shared ? hint : shared;
}

}  // namespace

ExprId InferCollection(Body& body, TypeKind kind, std::span<const syntax::Expr> elements, TypeId hint, Span span) {
  const Type& wanted = body.program[hint ? body.types.WithoutOptional(hint) : kVoidType];
  if (kind == TypeKind::kMap && elements.empty() && wanted.kind == TypeKind::kSet) kind = TypeKind::kSet;
  const size_t arity = kind == TypeKind::kTuple ? elements.size() : kind == TypeKind::kMap ? 2 : 1;
  const bool is_guided = wanted.kind == kind && wanted.arguments.size() == arity;
  const TypeId unguided = wanted.has_invalid ? kInvalidType : body.context.hole;

  Expr node = {.kind = LiteralKind(kind), .span = span};
  for (size_t index = 0; index < elements.size(); ++index) node.operands.push_back({});
  std::vector<TypeId> arguments;
  for (size_t slot = 0; slot < arity; ++slot) {
    arguments.push_back(
        InferElements(body, elements, slot, arity, is_guided ? wanted.arguments[slot] : unguided, node.operands));
  }

  node.type = WithinSizeLimit(body.context, body.types.Make(kind, arguments), span);
  if (body.program[node.type].has_invalid) return Invalid(body.context, span);
  if (is_guided && wanted.owns_elements) node.type = body.types.Owning(node.type);
  if (!HasHole(body.context, node.type)) {
    for (size_t index = 0; index < elements.size(); ++index) {
      node.operands[index] = Coerce(body.context, node.operands[index], arguments[index % arity], "COLLECTION");
    }
  }

  return Add(body.context, std::move(node));
}

ExprId InferCollectionCall(Body& body, const syntax::Expr& tree, TypeKind kind) {
  const syntax::Name& name = tree.operands[0].name;
  const std::span<const syntax::Expr> elements = std::span(tree.operands).subspan(1);
  TypeId type;
  if (!tree.rare().types.empty()) {
    type =
        ResolveType(body.context, body.type_scope, {.span = name.span, .name = name, .arguments = tree.rare().types});
    if (type == kInvalidType) return Abandon(body, tree);
  }

  for (const syntax::Expr& element : elements) {
    if (element.label)
      body.context.Error(element.label.span, "CALL", "the elements of a `{}` have no labels", name.text);
  }
  if (kind == TypeKind::kMap && !elements.empty()) {
    body.context.Error(elements[0].span, "COLLECTION", "`Map` takes no arguments").Help("write `{key: value}`");
    return Abandon(body, tree);
  }
  if (kind == TypeKind::kTuple && type && body.program[type].arguments.size() != elements.size()) {
    body.context.Error(tree.span, "COLLECTION", "`{}` needs {}, but has {}", body.context.Describe(type),
                       Count(body.program[type].arguments.size(), "value"), elements.size());
    return Abandon(body, tree);
  }

  return InferCollection(body, kind, elements, type, tree.span);
}

ExprId InferComprehension(Body& body, const syntax::Expr& tree, TypeId hint) {
  const ExprId source = Present(body, tree.operands[1]);
  const Facts before = body.names.facts();
  const Names::Scope scope(body.names);
  Block block = {.span = tree.span};
  const LocalId item = BindPattern(body, tree.rare().patterns[0], ItemType(body.context, source), block);

  ExprId filter;
  if (tree.operands.size() == 3) {
    Condition condition = CheckCondition(body, tree.operands[2]);
    filter = condition.value;
    body.names.facts() = std::move(condition.if_true);
  }

  const Type& wanted = body.program[hint ? body.types.WithoutOptional(hint) : kVoidType];
  const TypeId slot = wanted.kind == TypeKind::kList ? wanted.arguments[0] : body.context.hole;
  const ExprId element = HasHole(body.context, slot) ? RefuseVoid(body.context, Infer(body, tree.operands[0], slot))
                                                     : Check(body, tree.operands[0], slot, "COLLECTION");

  body.names.facts() = before;
  if (body.TypeOf(element) == kInvalidType) return Invalid(body.context, tree.span);

  Expr node = {.kind = ExprKind::kComprehension,
               .type = WithinSizeLimit(body.context, body.types.List(body.TypeOf(element)), tree.span),
               .span = tree.span,
               .local = item,
               .block = body.program.blocks.Add(std::move(block)),
               .operands = {source, element}};
  if (wanted.owns_elements && wanted.kind == TypeKind::kList && node.type != kInvalidType)
    node.type = body.types.Owning(node.type);
  if (filter) node.operands.push_back(filter);
  return Add(body.context, std::move(node));
}

TypeId ItemType(Context& context, ExprId collection) {
  const TypeId id = context.TypeOf(collection);
  const Type& type = context.program[id];
  const std::vector<TypeId>& parts = type.arguments;
  if (type.kind == TypeKind::kMap && type.owns_elements) {
    context.Error(context.program[collection].span, "ITERATION", "`for` cannot walk a map that owns its values")
        .Help("walk its `keys()`, and `match` on what each of them gives");
    return kInvalidType;
  }
  if (type.kind == TypeKind::kMap) return context.program.types.Make(TypeKind::kTuple, parts);
  if (id == kBytesType) return kIntType;
  if (type.is_collection() && !parts.empty() && std::count(parts.begin(), parts.end(), parts[0]) == std::ssize(parts)) {
    return parts[0];
  }

  if (!type.has_invalid) {
    context.Error(context.program[collection].span, "ITERATION", "`for` cannot walk `{}`", context.Describe(id))
        .Help("it walks a List, a Set, a Map, Bytes, or a Tuple whose cells have one type");
  }
  return kInvalidType;
}

ExprId InferIndex(Body& body, const syntax::Expr& tree) {
  const ExprId collection = Present(body, tree.operands[0]);
  const TypeId type = body.TypeOf(collection);
  const TypeKind kind = body.program[type].kind;

  if (kind == TypeKind::kTuple)
    return TupleCell(body.context, collection, Check(body, tree.operands[1], kIntType), tree.span);
  if (kind != TypeKind::kList && kind != TypeKind::kMap && kind != TypeKind::kBytes) {
    if (type != kInvalidType) {
      body.context.Error(tree.span, "TYPE", "`{}` cannot be indexed", body.context.Describe(type))
          .Help(kind == TypeKind::kString ? "use `substring`, `graphemes()` or `bytes()`"
                                          : "only a List, Map, Tuple or Bytes can");
    }
    return Abandon(body, tree);
  }

  return InferLibraryIndex(body, tree, collection);
}

ExprId TupleCell(Context& context, ExprId tuple, ExprId index, Span span) {
  const Expr& literal = context.program[index];
  const std::vector<TypeId>& cells = context.program[context.TypeOf(tuple)].arguments;
  if (literal.kind == ExprKind::kInt && literal.integer >= 0 && literal.integer < std::ssize(cells)) {
    return Cell(context, tuple, static_cast<size_t>(literal.integer), span);
  }

  if (literal.type != kInvalidType) {
    context.Error(literal.span, "COLLECTION", "the index of a cell of `{}` must be a literal number below {}",
                  context.Describe(context.TypeOf(tuple)), cells.size());
  }
  return Invalid(context, span);
}

}  // namespace august::check
