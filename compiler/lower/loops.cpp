// `for` loops and comprehensions.
//
// The language walks a copy of the collection, so that the body may change the original:
//
//   for item in items:
//       items.removeAt(index=0)      // the loop still sees every item
//
// Most loops need no real copy. While a list only grows, its first `length` items are that copy. So one is made only if
// the body has a call that might rewrite a list of this type: see rewrites.h.

#include <algorithm>
#include <utility>
#include <vector>

#include "compiler/lower/body.h"

namespace august::lower {

void Body::Iterate(check::ExprId collection, check::LocalId item, Span extent, const Emitter& body) {
  const ir::Location location = code_.location();
  const Walk walk = PlanWalk(collection, Concrete(program_[item].type), extent);

  const Loop loop = {regions_.depth(), code_.AddBlock(), code_.AddBlock()};
  const ir::BlockId test = code_.AddBlock();
  const ir::BlockId pass = code_.AddBlock();
  code_.Jump(test);
  code_.Enter(test);
  code_.Emit(Op::kLoopCheck);
  code_.Branch(walk.has_item(), pass, loop.done);

  code_.Enter(pass);
  loops_.push_back(loop);
  code_.OpenScope();
  regions_.OpenBlock();
  Declare(item, walk.item());
  body();
  regions_.Close();
  code_.CloseScope();
  loops_.pop_back();
  code_.Jump(loop.next);

  code_.Enter(loop.next);
  code_.SetLocation(location);
  walk.advance(loop.done);
  code_.Jump(test);
  code_.Enter(loop.done);
}

Body::Walk Body::PlanWalk(check::ExprId collection, TypeId item_type, Span extent) {
  if (const check::CallId id = program_[collection].call; id && program_[id].function) {
    const std::string& operation = program_[program_[id].function].operation;
    if (operation == "IntUntil" || operation == "IntDownTo") return PlanCount(program_[id], operation == "IntDownTo");
    if (operation == "TextSplit") return PlanPieces(program_[id], Op::kNextPiece);
    if (operation == "TextLines") return PlanPieces(program_[id], Op::kNextLine);
    if (operation == "TextWords") return PlanPieces(program_[id], Op::kNextWord);
  }

  const check::Type& type = program_[TypeOf(collection)];
  const ir::Type element = Representation(item_type);
  const Value items = code_.Snapshot(Evaluate(collection));
  const Rewrites& rewrites = instances_.rewrites();

  switch (type.kind) {
    case TypeKind::kBytes:
      return WalkUpTo(code_.Emit(Op::kTextLength, {items}),
                      [=, this](Value index) { return code_.Emit(Op::kBytesItem, {items, index}); });

    case TypeKind::kSet:
      if (rewrites.shrinks_sets()) return WalkList(code_.Emit(Op::kMapKeys, {items}), element);
      return WalkUpTo(code_.Emit(Op::kTableLength, {items}),
                      [=, this](Value index) { return code_.Emit(Op::kSetItem, {items, index}, element); });

    case TypeKind::kMap: {
      const Value values = code_.Emit(Op::kMapValues, {items});
      const Value keys = code_.Emit(Op::kMapKeys, {items});
      return WalkUpTo(code_.Emit(Op::kListLength, {keys}), [=, this, &type](Value index) {
        return code_.New(instances_.ClassOf(item_type),
                         {code_.Emit(Op::kListItem, {keys, index}, Representation(type.arguments[0])),
                          code_.Emit(Op::kListItem, {values, index}, Representation(type.arguments[1]))});
      });
    }

    case TypeKind::kTuple: {
      const Value cells = code_.Emit(Op::kListNew, {Value::Of(element)});
      for (uint32_t index = 0; index < type.arguments.size(); ++index) {
        code_.Emit(Op::kListAppend, {cells, code_.GetField(items, index, element)});
      }
      return WalkList(cells, element);
    }

    default:
      if (type.is_immutable || !rewrites.rewrites_lists()) return WalkList(items, element);
      if (MayRewrite(extent, TypeOf(collection))) return WalkList(code_.Emit(Op::kListCopy, {items}), element);
      // A `drop` can run without a call in the source, and must not make the loop read past the end.
      return WalkList(items, element, /*may_shrink=*/true);
  }
}

Body::Walk Body::PlanCount(const check::Call& call, bool is_descending) {
  const Value counter = code_.Emit(Op::kCopy, {Evaluate(call.receiver)});
  const Value bound = code_.Snapshot(Evaluate(call.arguments[0].value));

  const auto advance = [=, this](ir::BlockId done) {
    // The bound may be the smallest integer, below which the counter would wrap around.
    if (is_descending) EmitIf(code_, code_.Emit(Op::kEqual, {counter, bound}), [&] { code_.Jump(done); });
    code_.Assign(counter, code_.Emit(Op::kAdd, {counter, Value::Int(is_descending ? -1 : 1)}));
  };
  return {.has_item = [=, this] { return code_.Emit(is_descending ? Op::kGreaterEqual : Op::kLess, {counter, bound}); },
          .item = [=] { return counter; },
          .advance = advance};
}

// The list of all words of a large text is several times its size. The text cannot change, so none is needed.
Body::Walk Body::PlanPieces(const check::Call& call, Op next) {
  std::vector<Value> operands = {code_.Snapshot(Evaluate(call.receiver))};
  for (const check::Argument& argument : call.arguments) operands.push_back(code_.Snapshot(Evaluate(argument.value)));
  operands.push_back(code_.Scratch(sizeof(int64_t)));

  const Value piece = code_.AddLocal(ir::Type::kRef);
  const auto has_item = [=, this] {
    code_.Assign(piece, code_.Emit(next, operands));
    return IsSome(code_, piece);
  };
  return {.has_item = has_item, .item = [=] { return piece; }, .advance = [](ir::BlockId) {}};
}

Body::Walk Body::WalkList(Value list, ir::Type element, bool may_shrink) {
  const Value length = code_.Emit(Op::kListLength, {list});
  Walk walk = WalkUpTo(length, [=, this](Value index) { return code_.Emit(Op::kListItem, {list, index}, element); });
  if (!may_shrink) return walk;

  walk.has_item = [=, this, has_item = walk.has_item] {
    const Value now = code_.Emit(Op::kListLength, {list});
    EmitIf(code_, code_.Emit(Op::kLess, {now, length}), [&] { code_.Assign(length, now); });
    return has_item();
  };
  return walk;
}

Body::Walk Body::WalkUpTo(Value length, const std::function<Value(Value)>& item_at) {
  const Value index = code_.Emit(Op::kCopy, {Value::Int(0)});
  return {.has_item = [=, this] { return code_.Emit(Op::kLess, {index, length}); },
          .item = [=] { return item_at(index); },
          .advance = [=, this](ir::BlockId) { code_.Assign(index, code_.Emit(Op::kAdd, {index, Value::Int(1)})); }};
}

bool Body::MayRewrite(Span extent, TypeId list) const {
  return std::ranges::any_of(instances_.rewrites().Within(extent), [&](const Rewrites::Site& site) {
    if (!site.changed) return true;
    // Nothing can be changed through the elements of a collection, but an object may hold any list.
    const TypeId changed = program_.types.WithoutOptional(Concrete(site.changed));
    return program_[changed].is_collection() ? changed == list : !check::IsValue(changed);
  });
}

}  // namespace august::lower
