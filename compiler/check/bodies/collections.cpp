// Literal collections, comprehensions and indexing.

#include <algorithm>

#include "compiler/check/bodies/body.h"
#include "compiler/check/bodies/unify.h"
#include "compiler/check/declarations/type_names.h"
#include "support/text.h"

namespace august::check {
namespace {

ExprKind LiteralKind(TypeKind kind) {
  if (kind == TypeKind::kList) return ExprKind::kList;
  if (kind == TypeKind::kSet) return ExprKind::kSet;
  return kind == TypeKind::kMap ? ExprKind::kMap : ExprKind::kTuple;
}

}  // namespace

ExprId BodyChecker::InferCollection(TypeKind kind, Trees elements, TypeId hint, Span span) {
  const Type& wanted = program_[hint ? types_.WithoutOptional(hint) : kVoidType];
  if (kind == TypeKind::kMap && elements.empty() && wanted.kind == TypeKind::kSet) kind = TypeKind::kSet;
  const size_t arity = kind == TypeKind::kTuple ? elements.size() : kind == TypeKind::kMap ? 2 : 1;
  const bool is_guided = wanted.kind == kind && wanted.arguments.size() == arity;
  const TypeId unguided = wanted.has_invalid ? kInvalidType : context_.hole;

  Expr node = {.kind = LiteralKind(kind), .span = span, .operands = std::vector<ExprId>(elements.size())};
  std::vector<TypeId> arguments;
  for (size_t slot = 0; slot < arity; ++slot) {
    arguments.push_back(
        InferElements(elements, slot, arity, is_guided ? wanted.arguments[slot] : unguided, node.operands));
  }
  node.type = WithinSizeLimit(context_, types_.Make(kind, arguments), span);
  if (program_[node.type].has_invalid) return Invalid(span);
  if (!HasHole(context_, node.type)) {
    for (size_t index = 0; index < elements.size(); ++index) {
      node.operands[index] = Coerce(node.operands[index], arguments[index % arity], "COLLECTION");
    }
  }
  return Add(std::move(node));
}

TypeId BodyChecker::InferElements(Trees trees, size_t first, size_t stride, TypeId hint,
                                  std::vector<ExprId>& elements) {
  const bool is_fixed = !HasHole(context_, hint);
  TypeId shared;
  for (size_t index = first; index < trees.size(); index += stride) {
    ExprId& element = elements[index];
    element = Infer(trees[index], hint);
    const TypeId type = TypeOf(element);
    if (type == kVoidType) {
      context_.Error(trees[index].span, "COLLECTION", "this gives no value for the collection to hold");
      element = Invalid(trees[index].span);
      shared = kInvalidType;
    } else if (!is_fixed) {
      const TypeId widest = shared ? Widest(context_, shared, type) : type;
      if (!widest) {
        context_
            .Error(trees[index].span, "COLLECTION", "this is `{}`, but what comes before it is `{}`",
                   context_.Describe(type), context_.Describe(shared))
            .Help("if they share an interface or a choice, declare the collection's type");
      }
      shared = widest ? widest : kInvalidType;
    }
  }
  return is_fixed || !shared ? hint : shared;
}

ExprId BodyChecker::InferCollectionCall(const syntax::Expr& tree, TypeKind kind) {
  const syntax::Name& name = tree.operands[0].name;
  const Trees elements = Trees(tree.operands).subspan(1);
  TypeId type;
  if (!tree.types.empty()) {
    type = ResolveType(context_, type_scope_, {.span = name.span, .name = name, .arguments = tree.types});
    if (type == kInvalidType) return Abandon(tree);
  }
  for (const syntax::Expr& element : elements) {
    if (element.label) context_.Error(element.label.span, "CALL", "the elements of a `{}` have no labels", name.text);
  }
  if (kind == TypeKind::kMap && !elements.empty()) {
    context_.Error(elements[0].span, "COLLECTION", "`Map` takes no arguments").Help("write `{key: value}`");
    return Abandon(tree);
  }
  if (kind == TypeKind::kTuple && type && program_[type].arguments.size() != elements.size()) {
    context_.Error(tree.span, "COLLECTION", "`{}` needs {}, but has {}", context_.Describe(type),
                   Count(program_[type].arguments.size(), "value"), elements.size());
    return Abandon(tree);
  }
  return InferCollection(kind, elements, type, tree.span);
}

ExprId BodyChecker::InferComprehension(const syntax::Expr& tree, TypeId hint) {
  const ExprId source = Present(tree.operands[1]);
  const Facts before = facts_;
  const Scope scope(*this);
  Block block = {.span = tree.span};
  const LocalId item = BindPattern(tree.patterns[0], ItemType(source), block);
  ExprId filter;
  if (tree.operands.size() == 3) {
    Condition condition = CheckCondition(tree.operands[2]);
    filter = condition.value;
    facts_ = std::move(condition.if_true);
  }
  const Type& wanted = program_[hint ? types_.WithoutOptional(hint) : kVoidType];
  const TypeId slot = wanted.kind == TypeKind::kList ? wanted.arguments[0] : context_.hole;
  const ExprId element =
      HasHole(context_, slot) ? Value(tree.operands[0], slot) : Check(tree.operands[0], slot, "COLLECTION");
  facts_ = before;
  if (TypeOf(element) == kInvalidType) return Invalid(tree.span);
  Expr node = {.kind = ExprKind::kComprehension,
               .type = WithinSizeLimit(context_, types_.List(TypeOf(element)), tree.span),
               .span = tree.span,
               .local = item,
               .block = program_.blocks.Add(std::move(block)),
               .operands = {source, element}};
  if (filter) node.operands.push_back(filter);
  return Add(std::move(node));
}

TypeId BodyChecker::ItemType(ExprId collection) {
  const TypeId id = TypeOf(collection);
  const Type& type = program_[id];
  const std::vector<TypeId>& parts = type.arguments;
  if (type.kind == TypeKind::kMap) return types_.Make(TypeKind::kTuple, parts);
  if (type.is_collection() && !parts.empty() && std::count(parts.begin(), parts.end(), parts[0]) == std::ssize(parts)) {
    return parts[0];
  }
  if (!type.has_invalid) {
    context_.Error(program_[collection].span, "ITERATION", "`for` cannot walk `{}`", context_.Describe(id))
        .Help("it walks a List, a Set, a Map, or a Tuple whose cells have one type");
  }
  return kInvalidType;
}

ExprId BodyChecker::InferIndex(const syntax::Expr& tree) {
  const ExprId collection = Present(tree.operands[0]);
  const TypeId type = TypeOf(collection);
  const TypeKind kind = program_[type].kind;
  if (kind == TypeKind::kTuple) return TupleCell(collection, Check(tree.operands[1], kIntType), tree.span);
  if (kind != TypeKind::kList && kind != TypeKind::kMap) {
    if (type != kInvalidType) {
      context_.Error(tree.span, "TYPE", "`{}` cannot be indexed", context_.Describe(type))
          .Help("only a List, Map or Tuple can");
    }
    return Abandon(tree);
  }
  const BuiltinInfo& get = *FindBuiltin(kind, "get");
  const TypeId key = TypeOfShape(get.inputs[0].shape, collection);
  return AddCall({.kind = CallKind::kBuiltin,
                  .builtin = get.id,
                  .receiver = collection,
                  .arguments = {{.type = key, .value = Check(tree.operands[1], key)}}},
                 TypeOfShape(get.result, collection), tree.span);
}

ExprId BodyChecker::TupleCell(ExprId tuple, ExprId index, Span span) {
  const Expr& literal = program_[index];
  const std::vector<TypeId>& cells = program_[TypeOf(tuple)].arguments;
  if (literal.kind == ExprKind::kInt && literal.integer >= 0 && literal.integer < std::ssize(cells)) {
    return Cell(tuple, static_cast<size_t>(literal.integer), span);
  }
  if (literal.type != kInvalidType) {
    context_.Error(literal.span, "COLLECTION", "the index of a cell of `{}` must be a literal number below {}",
                   context_.Describe(TypeOf(tuple)), cells.size());
  }
  return Invalid(span);
}

ExprId BodyChecker::Cell(ExprId tuple, size_t index, Span span) {
  return Add({.kind = ExprKind::kTupleCell,
              .type = program_[TypeOf(tuple)].arguments[index],
              .span = span,
              .integer = static_cast<int64_t>(index),
              .operands = {tuple}});
}

}  // namespace august::check
