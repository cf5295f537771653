// What each kind of expression may refer to.

#include <utility>

#include "compiler/analysis/flow/queries.h"
#include "compiler/analysis/ownership/tracer.h"

namespace august::analysis {
namespace {

void Restrict(Reference& reference, ReadOnly reason, Span span) {
  if (reference.read_only == ReadOnly::kFrozen) return;
  reference.read_only = reason;
  reference.read_only_span = span;
}

}  // namespace

void Tracer::VisitExpr(const Expr& expr) {
  const bool is_whole = &expr != partial_;
  if (expr.kind == ExprKind::kField) partial_ = &Unwrapped(program(), expr.operands[0]);
  FlowWalker::VisitExpr(expr);

  Reference reference = Evaluate(expr);
  if (!IsInert(program(), expr.type)) {
    references_[&expr] = std::move(reference);
    if (expr.kind == ExprKind::kLocal || expr.kind == ExprKind::kField) OnRead(expr, is_whole);
  } else if (!IsPlainValue(program(), expr.type)) {
    references_[&expr] = {{}, ReadOnly::kFrozen, expr.span};
  }

  if (MayRaise(program(), expr)) MayThrow();
}

Reference Tracer::Evaluate(const Expr& expr) {
  Reference reference;
  switch (expr.kind) {
    case ExprKind::kLocal:
      return Name(expr, Of(expr.local));
    case ExprKind::kField:
      return Name(expr, FieldOf(expr));
    case ExprKind::kTupleCell:
      return ElementOf(expr.operands[0], expr.type, expr.span);
    case ExprKind::kCall:
      return Result(expr);
    case ExprKind::kResolve:
      return Request(expr.binding, &expr);
    case ExprKind::kConvert:
    case ExprKind::kNarrow:
      return Of(expr.operands[0]);
    case ExprKind::kFrozen:
      Freeze(expr.operands[0], &expr, expr.span);
      Restrict(reference, ReadOnly::kFrozen, expr.span);
      return reference;
    case ExprKind::kMatch:
      for (const Arm& arm : expr.arms) reference.Join(Of(arm.value));
      return reference;
    case ExprKind::kStart:
    case ExprKind::kStartWorker:
      reference.objects = {Allocate(&expr, expr.type)};
      task_results_[*reference.objects.begin()] =
          expr.kind == ExprKind::kStart ? Of(expr.operands[0])
                                        : Reference{{Allocate(&expr.operands, program()[expr.operands[0]].type)}};
      return reference;
    case ExprKind::kWait:
      return Awaited(expr);
    default:
      return IsCollectionLiteral(expr) || expr.kind == ExprKind::kComprehension ? Collection(expr) : reference;
  }
}

/// Marks a variable or field that an enclosing `borrow` block names.
Reference Tracer::Name(const Expr& path, Reference reference) const {
  for (const Stmt* loan : loans_) {
    const Expr& named = Unwrapped(program(), loan->value);
    if (named.kind != path.kind || named.local != path.local || named.field != path.field) continue;

    if (path.kind == ExprKind::kField && Unwrapped(program(), path.operands[0]).local != function_.self) continue;
    reference.shares.insert(loan);
    reference.lent_at = named.span;
    reference.lent_since = began_.at(loan);
  }
  return reference;
}

Reference Tracer::FieldOf(const Expr& expr) {
  if (IsInert(program(), expr.type)) return {};

  const Field& field = program()[expr.field];
  Reference reference = Of(expr.operands[0]);
  reference.objects = origins_.Follow(reference.objects, {Link::Kind::kField, expr.field}, expr.type);

  reference.is_owned_element = false;
  if (field.is_mutable && KindOf(program(), field.type) == TypeKind::kParameter) reference.generic_field = expr.field;

  const bool is_being_built = function_.kind == FunctionKind::kConstructor && field.owner == function_.owner &&
                              field.index >= function_.parameters.size();
  if (!field.is_mutable && field.mode != Mode::kOwn && !is_being_built) {
    Restrict(reference, ReadOnly::kField, field.span);
    reference.lent_at.reset();
  }
  return reference;
}

Reference Tracer::ElementOf(ExprId collection, TypeId type, Span span) {
  if (IsInert(program(), type)) return {};
  const Reference& whole = Of(collection);
  Reference reference = whole;
  reference.objects = origins_.Follow(whole.objects, {Link::Kind::kElement, {}}, type);

  // An element that is owned is on loan from its collection, as an `own` field would be.
  reference.is_owned_element = program()[program()[collection].type].owns_elements && whole.read_only == ReadOnly::kNo;
  if (reference.is_owned_element) {
    if (!reference.lent_at && HasPermission(collection)) reference.lent_at = program()[collection].span;
    reference.lent_since = origins_.now();
    return reference;
  }

  if (IsFrozen(whole)) {
    reference.objects.clear();
    for (OriginId id : whole.objects) reference.is_unfrozen_original |= facts().frozen.Find(id)->is_copied;
  }
  reference.lent_at.reset();
  Restrict(reference, ReadOnly::kElement, span);
  return reference;
}

Reference Tracer::Collection(const Expr& expr) {
  Reference reference;
  reference.objects = {Allocate(&expr, expr.type)};
  origins_.SetTracked(*reference.objects.begin(), true);

  for (ExprId element : expr.kind == ExprKind::kComprehension ? ThinList{expr.operands[1]} : expr.operands) {
    if (MakesOwningCollection(program(), expr)) OnMove(element);
    Store(element, reference.objects, {});
    reference.shares.insert(Of(element).shares.begin(), Of(element).shares.end());
  }
  return reference;
}

Reference Tracer::Awaited(const Expr& wait) {
  Reference results;
  for (ExprId operand : wait.operands) {
    for (OriginId id : origins_.Readable(Of(operand).objects)) {
      if (const auto task = task_results_.find(id); task != task_results_.end()) results.Join(task->second);
    }
  }

  const bool is_one =
      wait.operands.size() == 1 && KindOf(program(), program()[wait.operands[0]].type) == TypeKind::kTask;
  if (is_one && !results.objects.empty()) return results;

  Reference reference;
  reference.objects = {Allocate(&wait, wait.type)};
  Connect(reference.objects, {}, results.objects);
  if (is_one) Restrict(reference, ReadOnly::kResult, wait.span);
  return reference;
}

Reference Tracer::Request(BindingId root, const void* place) {
  const auto origin_of = [&](BindingId id) {
    const Binding& binding = program()[id];
    const Stmt* scope = binding.needs_scope ? scope_ : nullptr;
    const bool is_own_copy = binding.lifetime == Lifetime::kFresh && id == root;
    return origins_.At(is_own_copy ? place : &binding, is_own_copy ? static_cast<const void*>(&binding) : scope,
                       {binding.provider, is_own_copy ? origins_.now() : 0, 0, true, scope ? began_.at(scope) : 0});
  };

  if (!root) return {};
  for (std::vector<BindingId> waiting{root}; !waiting.empty();) {
    const BindingId id = waiting.back();
    waiting.pop_back();
    for (BindingId dependency : program()[id].dependencies) {
      if (dependency && origins_.Connect(origin_of(id), {}, origin_of(dependency), 0)) waiting.push_back(dependency);
    }
  }

  return {{origin_of(root)}};
}

std::vector<Tracer::Input> Tracer::InputsOf(const Expr& expr) {
  const Call& call = program()[expr.call];
  std::vector<Input> inputs;
  const auto add = [&](ExprId value, Mode mode) {
    if (IsPlainValue(program(), program()[value].type)) return;
    inputs.push_back({value, Of(value), mode, Quote(program(), value), program()[value].span});
  };

  if (call.receiver) add(call.receiver, MutatesReceiver(program(), call) ? Mode::kBorrow : Mode::kManaged);

  for (const Argument& argument : call.arguments) {
    const Mode mode = program().ModeOf(call, argument);
    if (argument.value) {
      add(argument.value, mode);
      continue;
    }

    const auto& [binding, local, field] = argument.injection;
    Reference reference = local ? Of(local) : Request(binding, &argument);
    if (field)
      reference.objects = origins_.Follow(Of(function_.self).objects, {Link::Kind::kField, field}, argument.type);
    const std::string name = "the injected `" + std::string(LabelOf(program(), call, argument)) + "`";
    inputs.push_back({{}, std::move(reference), mode, name, expr.span});
  }
  return inputs;
}

void Tracer::UseInputs(const Expr& expr, const std::vector<Input>& inputs) {
  const Call& call = program()[expr.call];

  for (const Input& input : inputs) {
    if (input.value && input.mode == Mode::kBorrow) OnMutate(input.value);
    if (input.value && input.mode == Mode::kOwn && call.kind != CallKind::kConstruct) OnMove(input.value);

    const bool may_gain_parts = input.value && input.mode == Mode::kBorrow && call.kind != CallKind::kBuiltin;
    if (may_gain_parts && CanHoldReferences(program(), program()[input.value].type)) LoseTrack(input.reference.objects);
  }
  OnCall(expr, inputs);

  for (const Argument& argument : call.arguments) {
    if (!call.function || !argument.value) continue;
    const LocalId parameter = program()[call.function].parameters[argument.parameter].local;
    if (freshness_.IsFrozenByCall(parameter)) MarkFrozen(argument.value, expr.span);
  }
}

Reference Tracer::Result(const Expr& expr) {
  const Call& call = program()[expr.call];
  const std::vector<Input> inputs = InputsOf(expr);
  UseInputs(expr, inputs);

  if (ReadsElement(call)) return ElementOf(call.receiver, expr.type, expr.span);
  if (call.kind == CallKind::kBuiltin && MutatesReceiver(program(), call)) {
    for (const Argument& argument : call.arguments) Store(argument.value, Of(call.receiver).objects, {});
  }

  if (IsInert(program(), expr.type)) return {};

  Reference result;
  result.objects = {Allocate(&expr, expr.type)};
  const bool is_fresh = freshness_.IsFresh(call);
  if (!is_fresh) Restrict(result, ReadOnly::kResult, expr.span);

  if (call.kind == CallKind::kConstruct) {
    for (const Argument& argument : call.arguments) {
      if (argument.value)
        Store(argument.value, result.objects, program().DeclOf(call.owner)->fields[argument.parameter]);
    }
  }

  if (is_fresh && !CanHoldReferences(program(), expr.type)) {
    origins_.SetTracked(*result.objects.begin(), true);
    return result;
  }
  for (const Input& input : inputs) {
    result.shares.insert(input.reference.shares.begin(), input.reference.shares.end());
    // What is only lent cannot be kept, though it can be handed back by way of a managed parameter. A constructor's
    // written arguments are in known fields.
    const bool may_be_it = !is_fresh && input.value && program().IsAssignable(program()[input.value].type, expr.type);
    const bool is_kept = !input.value || (call.kind != CallKind::kConstruct &&
                                          (input.mode != Mode::kBorrow || input.value == call.receiver || may_be_it));
    if (is_kept) Connect(result.objects, {}, input.reference.objects);
  }
  return result;
}

}  // namespace august::analysis
