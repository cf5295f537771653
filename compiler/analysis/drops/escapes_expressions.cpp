// What each expression may refer to, and what a call does to the objects that it is given.

#include <algorithm>
#include <utility>
#include <vector>

#include "compiler/analysis/drops/escapes.h"
#include "compiler/analysis/flow/queries.h"

namespace august::analysis {

void Escapes::VisitExpr(const Expr& expr) {
  const bool is_traced = droppable_.MayLeadTo(expr.type);
  if (expr.kind == ExprKind::kField && !is_traced) glanced_at_ = &Unwrapped(program(), expr.operands[0]);
  if (IsStart(expr)) started_ = &program()[expr.operands[0]];

  const size_t first = operands_.size();
  WalkParts(expr);
  operands_.resize(first);

  PlaceSet objects = Evaluate(expr);
  if (!is_traced) return;
  values_[&expr] = std::move(objects);
  if (expr.kind == ExprKind::kCall && program().ReturnsOwn(program()[expr.call]))
    owners_.push_back({.temporary = &expr});
  if (MakesOwningCollection(program(), expr)) owners_.push_back({.temporary = &expr});
}

void Escapes::WalkParts(const Expr& expr) {
  if (expr.kind == ExprKind::kCall) {
    const Call& call = program()[expr.call];
    if (call.kind == CallKind::kBuiltin && call.receiver && !droppable_.MayLeadTo(expr.type))
      glanced_at_ = &Unwrapped(program(), call.receiver);
    WalkOperand(call.receiver);
    for (const Argument& argument : call.arguments) WalkOperand(argument.value);

  } else if (IsCollectionLiteral(expr)) {
    std::vector<ExprId> moved;
    for (size_t index = 0; index < expr.operands.size(); ++index) {
      if (IsMovedIntoCollection(program(), expr, index)) moved.push_back(expr.operands[index]);
    }
    EndOnFailure(moved, [&] {
      for (ExprId operand : expr.operands) WalkOperand(operand);
    });

  } else if (expr.kind == ExprKind::kComprehension) {
    // The items of earlier passes wait for the later ones. Only the previous walk knows what they are.
    const ExprId item = expr.operands[1];
    const PlaceSet earlier = Of(item);
    if (!earlier.empty()) operands_.push_back({earlier, program()[item].span});
    FlowWalker::VisitExpr(expr);
    if (!std::ranges::includes(earlier, Of(item))) WalkAgain();

  } else {
    FlowWalker::VisitExpr(expr);
  }
}

void Escapes::WalkOperand(ExprId operand) {
  Walk(operand);
  if (operand && !Of(operand).empty()) operands_.push_back({Of(operand), program()[operand].span});
}

PlaceSet Escapes::Evaluate(const Expr& expr) {
  if (expr.kind == ExprKind::kCall) {
    return program()[expr.call].kind == CallKind::kBuiltin ? BuiltinResult(expr) : CallResult(expr);
  }
  if (expr.kind == ExprKind::kWait) {
    Throw(std::exchange(task_errors_, {}), task_error_types_, expr.span);
  } else if (MayRaise(program(), expr)) {
    MayThrow();
  }
  if (!droppable_.MayLeadTo(expr.type)) return {};

  PlaceSet objects;
  switch (expr.kind) {
    case ExprKind::kLocal:
      Use(expr);
      return Of(expr.local);
    case ExprKind::kField:
      if (program()[expr.field].mode == Mode::kOwn) return places_.Owned(Of(expr.operands[0]), expr.field);
      return Contents(Of(expr.operands[0]));
    case ExprKind::kResolve:
      return {places_.Of({Place::kBindings})};
    case ExprKind::kList:
    case ExprKind::kSet:
    case ExprKind::kMap:
    case ExprKind::kComprehension:
      return Collection(expr);
    case ExprKind::kMatch:
      for (const Arm& arm : expr.arms) objects.insert(Of(arm.value).begin(), Of(arm.value).end());
      return objects;
    default:
      // A tuple or a task stands for what it holds, and a conversion for its operand.
      for (ExprId operand : expr.operands) objects.insert(Of(operand).begin(), Of(operand).end());
      if (expr.kind == ExprKind::kWait || expr.kind == ExprKind::kTupleCell) objects.merge(Contents(objects));
      return objects;
  }
}

PlaceSet Escapes::Collection(const Expr& expr) {
  const PlaceSet collection = Allocate(expr);
  for (size_t index = 0; index < expr.operands.size(); ++index) {
    if (expr.kind == ExprKind::kComprehension && index != 1) continue;
    if (IsMovedIntoCollection(program(), expr, index)) {
      const ExprId value = expr.operands[index];
      const PlaceSet objects = Take(value);
      Transfer(objects, places_.Owned(collection, Place::kContents));
      if (expr.kind == ExprKind::kMap && index + 1 < expr.operands.size() && droppable_.Is(program()[value].type)) {
        End(facts(), objects,
            {Quote(program(), value), program()[value].span, "is moved here, and a later key may replace it"});
      }
    } else {
      Connect(collection, Of(expr.operands[index]));
    }
  }
  return collection;
}

PlaceSet Escapes::Elements(ExprId collection) {
  const Type& type = program()[program()[collection].type];
  if (type.owns_elements) return places_.Owned(Of(collection), Place::kContents);

  PlaceSet elements = Contents(Of(collection));
  if (type.kind == TypeKind::kTuple) elements.insert(Of(collection).begin(), Of(collection).end());
  return elements;
}

PlaceSet Escapes::BuiltinResult(const Expr& expr) {
  const Call& call = program()[expr.call];
  if (MayRaise(program(), expr)) MayThrow();
  if (call.builtin == Builtin::kShared) {
    Transfer(Take(call.arguments[0].value), places_.Owned(Allocate(expr), Place::kContents));
    return Allocate(expr);
  }
  if (!call.receiver || Of(call.receiver).empty()) return {};

  const PlaceSet& receiver = Of(call.receiver);
  const PlaceSet contents = Contents(receiver);
  if (RemovesOwnedElements(program(), call)) {
    Replace(Elements(call.receiver),
            {"an element of " + Quote(program(), call.receiver), expr.span, "may be removed here"});
  }
  for (const Argument& argument : call.arguments) {
    if (program().ModeOf(call, argument) == Mode::kOwn) {
      Transfer(Take(argument.value), Elements(call.receiver));
    } else if (MutatesReceiver(program(), call)) {
      Connect(receiver, Of(argument.value));
    }
  }

  if (ReadsElement(call)) return Elements(call.receiver);
  if (!droppable_.MayLeadTo(expr.type)) return {};
  Connect(Allocate(expr), contents);
  return Allocate(expr);
}

PlaceSet Escapes::CallResult(const Expr& expr) {
  const Call& call = program()[expr.call];
  if (call.kind == CallKind::kNext) return NextResult(call);

  // Say what each root of the callee's summary is here.
  std::map<uint32_t, PlaceSet> inputs = {{Place::kBindings, {places_.Of({Place::kBindings})}}};
  if (droppable_.MayLeadTo(expr.type)) inputs[Place::kResult] = Allocate(expr);
  if (call.receiver) inputs[Place::kSelf] = Of(call.receiver);
  for (const Argument& argument : call.arguments) {
    inputs[Place::kFirstParameter + argument.parameter] = argument.value ? Of(argument.value) : Injected(argument);
  }
  const auto resolve = [&](const Place& place) {
    PlaceSet objects = place.is_managed ? Contents(inputs[place.root]) : inputs[place.root];
    for (FieldId field : place.path) {
      if (field) objects = places_.Owned(objects, field);
    }
    return objects;
  };

  // The summary speaks of the inputs as they were, so it is read in full before anything changes.
  const Summary& summary = summaries_[call.function.index];
  PlaceSet result = inputs[Place::kResult];
  PlaceSet error;
  PlaceSet replaced;
  std::vector<std::pair<PlaceSet, PlaceSet>> links;
  for (const Place& place : summary.result) result.merge(resolve(place));
  for (const Place& place : summary.error) error.merge(resolve(place));
  for (const Place& place : summary.ends) replaced.merge(resolve(place));
  for (const auto& [holder, held] : summary.holds) links.emplace_back(resolve(holder), resolve(held));

  if (!replaced.empty()) Replace(replaced, {"an owned part", expr.span, "may be replaced by this call"});
  std::vector<ExprId> moved_into_fields;
  for (const Argument& argument : call.arguments) {
    if (!argument.value || program().ModeOf(call, argument) != Mode::kOwn) continue;
    const PlaceSet moved = Take(argument.value);
    if (call.kind == CallKind::kConstruct) {
      moved_into_fields.push_back(argument.value);
      Transfer(moved, places_.Owned(inputs[Place::kResult], program().DeclOf(call.owner)->fields[argument.parameter]));
    } else if (droppable_.Is(argument.type)) {
      End(facts(), moved, {Quote(program(), argument.value), program()[argument.value].span, "is moved here"});
    }
  }
  for (const auto& [holders, held] : links) Connect(holders, held);

  // An error is an object of its own, whose fields lead to what the summary lists.
  PlaceSet thrown;
  if (!error.empty()) {
    thrown = {places_.Of({places_[*Allocate(expr).begin()].root, /*is_managed=*/true})};
    Connect(thrown, error);
  }
  const std::vector<TypeId>& types = program()[call.function].errors;
  if (&expr == started_) {
    task_errors_.merge(thrown);
    task_error_types_.insert(task_error_types_.end(), types.begin(), types.end());
  } else if (!types.empty()) {
    EndOnFailure(moved_into_fields, [&] { Throw(thrown, types, expr.span); });
  }
  return result;
}

/// What the target does is in its own summary, which speaks of its parameters. So one that `next` overrides is taken to
/// refer to its new value.
PlaceSet Escapes::NextResult(const Call& call) {
  for (const Argument& argument : call.arguments) {
    if (!kept_.contains(argument.parameter) || program().ModeOf(call, argument) == Mode::kOwn) continue;
    Connect({places_.Of({Place::kFirstParameter + argument.parameter})}, Of(argument.value));
  }

  MayThrow();
  return {places_.Of({Place::kResult})};
}

PlaceSet Escapes::Injected(const Argument& argument) {
  if (!droppable_.MayLeadTo(argument.type)) return {};
  if (argument.injection.local) return Of(argument.injection.local);
  return argument.injection.field ? Contents(Of(function_.self)) : PlaceSet{places_.Of({Place::kBindings})};
}

PlaceSet Escapes::Of(LocalId local) {
  const PlaceSet* objects = facts().variables.Find(local);
  return objects != nullptr ? *objects : PlaceSet();
}

PlaceSet Escapes::Take(ExprId value) {
  const Expr& source = Unwrapped(program(), value);
  if (source.kind == ExprKind::kLocal && program()[source.local].mode == Mode::kOwn)
    facts().variables.Erase(source.local);

  const auto is_it = [&](const Owner& owner) { return owner.temporary == &source; };
  if (source.kind != ExprKind::kLocal && !Of(value).empty()) std::erase_if(owners_, is_it);
  return Of(value);
}

void Escapes::Transfer(const PlaceSet& objects, const PlaceSet& new_owner) {
  Connect(new_owner, Contents(objects));

  // Whatever still refers to the objects now depends on their new owner.
  for (PlaceId id : places_.Enclosed(objects)) {
    if (!aliased_.contains(places_[id].root)) continue;
    Connect({id}, new_owner);
    moved_into_[id].insert(new_owner.begin(), new_owner.end());
  }
}

void Escapes::Connect(const PlaceSet& holders, const PlaceSet& held) {
  if (held.empty()) return;
  NoteAliased(held);

  for (PlaceId holder : holders) {
    const PlaceSet* known = facts().holds.Find(holder);
    PlaceSet all = known != nullptr ? *known : PlaceSet();
    all.insert(held.begin(), held.end());
    if (known != nullptr && all.size() == known->size()) continue;

    facts().holds.Set(holder, std::move(all));
    ever_held_[holder].insert(held.begin(), held.end());
  }
}

void Escapes::NoteAliased(const PlaceSet& objects) {
  for (PlaceId id : objects) {
    const Place& place = places_[id];
    const bool can_end = !place.is_managed || place.path[0];
    // An earlier statement of the loop took it for unaliased.
    if (can_end && aliased_.insert(place.root).second && loop_depth() > 0) WalkAgain();
  }
}

PlaceSet Escapes::Allocate(const Expr& expr) {
  const auto next = static_cast<uint32_t>(Place::kFirstParameter + function_.parameters.size() + roots_.size());
  const uint32_t root = roots_.try_emplace(&expr, next).first->second;
  makers_[root] = &expr;
  return {places_.Of({root})};
}

}  // namespace august::analysis
