// Tracer's statements. Its expressions are in tracer_expressions.cpp.

#include "compiler/analysis/ownership/tracer.h"

#include <utility>

#include "compiler/analysis/flow/queries.h"

namespace august::analysis {
namespace {

const Reference& InertReference() {
  static const Reference kInert;
  return kInert;
}

}  // namespace

bool Reference::Join(const Reference& other) {
  const auto size = [&] {
    return objects.size() + shares.size() + (read_only != ReadOnly::kNo) + lent_at.has_value() + is_unfrozen_original +
           static_cast<bool>(generic_field);
  };
  const size_t before = size();

  objects.insert(other.objects.begin(), other.objects.end());
  shares.insert(other.shares.begin(), other.shares.end());
  if (read_only == ReadOnly::kNo) std::tie(read_only, read_only_span) = std::tie(other.read_only, other.read_only_span);
  if (!lent_at) std::tie(lent_at, lent_since) = std::tie(other.lent_at, other.lent_since);

  is_unfrozen_original |= other.is_unfrozen_original;
  if (!generic_field) generic_field = other.generic_field;
  return size() > before;
}

bool Aliases::Join(const Aliases& other) {
  const bool has_new_aliases = variables.Join(other.variables, [](Reference& ours, const Reference* theirs) {
    return theirs != nullptr && ours.Join(*theirs);
  });

  const bool has_new_frozen = frozen.Join(other.frozen, [](Frozen& ours, const Frozen* theirs) {
    const bool gains_copy = theirs != nullptr && theirs->is_copied && !std::exchange(ours.is_copied, true);
    return ((theirs == nullptr || !theirs->is_on_every_path) && std::exchange(ours.is_on_every_path, false)) ||
           gains_copy;
  });
  return has_new_aliases || has_new_frozen;
}

const Reference& Tracer::Of(const Expr& expr) const {
  const auto found = references_.find(&expr);
  return found == references_.end() ? InertReference() : found->second;
}

const Reference& Tracer::Of(LocalId local) {
  const Reference* found = facts().variables.Find(local);
  return found == nullptr ? InertReference() : *found;
}

bool Tracer::IsFrozen(const Reference& reference) {
  return std::ranges::all_of(reference.objects, [&](OriginId id) {
    const Aliases::Frozen* frozen = facts().frozen.Find(id);
    return frozen != nullptr && frozen->is_on_every_path;
  });
}

void Tracer::BeginWalk() {
  origins_.Rewind();
  const auto declare = [&](LocalId id) {
    const Local& local = program()[id];
    if (IsInert(program(), local.type)) return;
    const bool is_new = function_.kind == FunctionKind::kConstructor && id == function_.self;

    Reference reference;
    reference.objects = {Allocate(&local, local.type, local.mode != Mode::kOwn && !is_new)};
    origins_.SetTracked(*reference.objects.begin(), freshness_.IsLeftToCaller(id));
    if (id != function_.self && local.mode == Mode::kBorrow) reference.lent_at = local.span;
    if (id != function_.self && local.mode == Mode::kManaged) reference.read_only = ReadOnly::kParameter;
    reference.read_only_span = local.span;
    Declare(id, std::move(reference));
  };

  if (function_.self) declare(function_.self);
  for (const Parameter& parameter : function_.parameters) declare(parameter.local);
}

OriginId Tracer::Allocate(const void* place, TypeId type, bool is_foreign) {
  const OriginId id = origins_.At(place, nullptr, {type, origins_.now(), loop_depth(), is_foreign});
  // In a loop this is a new object, whatever became of the last one.
  facts().frozen.Erase(id);
  return id;
}

void Tracer::Declare(LocalId local, Reference reference) {
  declared_at_[local] = origins_.now();
  if (IsInert(program(), program()[local].type)) return;

  if (program()[local].kind == LocalKind::kPattern && reference.read_only != ReadOnly::kFrozen &&
      !reference.is_owned_element) {
    reference.read_only = ReadOnly::kPattern;
    reference.read_only_span = program()[local].span;
  }

  facts().variables.Set(local, std::move(reference));
}

void Tracer::Bind(LocalId local, ExprId subject) {
  Reference reference = subject ? Of(subject) : Reference{};
  if (!subject) reference.objects = {Allocate(&program()[local], program()[local].type)};
  Declare(local, std::move(reference));
}

void Tracer::BindItem(LocalId local, ExprId collection) {
  Declare(local, ElementOf(collection, program()[local].type, program()[local].span));
}

void Tracer::Connect(const OriginSet& container, Link link, const OriginSet& contents) {
  for (OriginId to : contents) {
    // The link bears on all of a loop whose next pass can see the same object.
    const uint32_t depth = origins_[to].loop_depth;
    const Time since = depth < loop_starts_.size() ? loop_starts_[depth] : origins_.now();
    for (OriginId from : container) {
      const Time earliest = std::max(since, origins_[from].born);
      if (origins_.Connect(from, link, to, earliest) && earliest < origins_.now()) WalkAgain();
    }
  }
}

void Tracer::Store(ExprId value, const OriginSet& container, FieldId field) {
  if (field && program()[field].mode == Mode::kOwn) OnMove(value);
  OnStore(value, container, field);
  if (field && (program()[field].is_mutable || program()[field].mode == Mode::kOwn)) LoseTrack(Of(value).objects);
  if (Of(value).is_unfrozen_original) LoseTrack(container);
  Connect(container, {field ? Link::Kind::kField : Link::Kind::kElement, field}, Of(value).objects);
}

void Tracer::Freeze(ExprId value, const Expr* proof, Span span) {
  OnFreeze(value, proof);
  MarkFrozen(value, span);
}

void Tracer::MarkFrozen(ExprId value, Span span) {
  const OriginSet objects = origins_.Readable(Of(value).objects);
  OnFrozen(objects);
  const bool is_copied = !CanFreezeInPlace(Of(value), objects);
  if (is_copied) OnCopy(value);

  for (OriginId id : objects) {
    if (origins_[id].is_foreign || !program().IsData(origins_[id].type)) continue;
    facts().frozen.Set(id, {.span = span, .is_copied = is_copied});
  }
}

bool Tracer::CanFreezeInPlace(const Reference& reference, const OriginSet& objects) const {
  return !reference.is_unfrozen_original && std::ranges::all_of(objects, [&](OriginId id) {
    // Elements are vouched for by their collection, if that is frozen with them.
    const Origin& origin = origins_[id];
    return (origin.is_element ? objects.contains(origin.parent) : origin.is_tracked) && !untracked_.contains(id);
  });
}

void Tracer::LoseTrack(const OriginSet& objects) {
  for (OriginId id : objects) {
    const bool is_data = program().IsData(origins_[id].type);
    if (is_data && untracked_.insert(id).second && loop_depth() > origins_[id].loop_depth) WalkAgain();
  }
}

bool Tracer::HasPermission(ExprId path) const {
  const LocalId root = RootOf(program(), path);
  if (!root) return true;
  const Local& local = program()[root];
  if (local.mode != Mode::kManaged || local.kind == LocalKind::kSelf || local.kind == LocalKind::kLocked) return true;

  const Expr* step = &Unwrapped(program(), path);
  while (step->kind != ExprKind::kLocal) {
    step = &Unwrapped(program(), step->kind == ExprKind::kCall ? program()[step->call].receiver : step->operands[0]);
  }
  return Of(*step).lent_at.has_value();
}

void Tracer::VisitBlock(const Block& block) {
  FlowWalker::VisitBlock(block);
  OnBlockEnd(block);

  for (StmtId id : block.statements) {
    if (program()[id].kind == StmtKind::kDeclare) facts().variables.Erase(program()[id].local);
  }
}

void Tracer::VisitStmt(const Stmt& stmt) {
  origins_.Tick();
  switch (stmt.kind) {
    case StmtKind::kDeclare:
    case StmtKind::kAssign:
      return SetLocal(stmt);
    case StmtKind::kAssignField:
      Walk(stmt.value);
      partial_ = &Unwrapped(program(), stmt.object);
      Walk(stmt.object);
      OnMutate(stmt.object);
      return Store(stmt.value, Of(stmt.object).objects, stmt.field);
    case StmtKind::kInitField:
      Walk(stmt.value);
      // What goes into a header field is checked where the constructor is called.
      if (program()[stmt.field].index < function_.parameters.size()) return;
      return Store(stmt.value, Of(function_.self).objects, stmt.field);
    case StmtKind::kFreeze:
      Walk(stmt.value);
      Freeze(stmt.value, nullptr, stmt.span);
      return Declare(stmt.local, {{}, ReadOnly::kFrozen, stmt.span});
    case StmtKind::kReturn:
    case StmtKind::kThrow:
      Walk(stmt.value);
      if (stmt.value) OnEscape(stmt.value);
      return Jump(stmt);
    case StmtKind::kWhile:
    case StmtKind::kFor:
      return Repeat(stmt);
    case StmtKind::kScope: {
      const Stmt* outer = std::exchange(scope_, &stmt);
      began_[&stmt] = origins_.now();
      Walk(stmt.body);
      scope_ = outer;
      return MayThrow();
    }
    case StmtKind::kBorrow:
      return Lend(stmt);
    case StmtKind::kLock:
      return Lock(stmt);
    default:
      FlowWalker::VisitStmt(stmt);
  }
}

void Tracer::SetLocal(const Stmt& stmt) {
  Walk(stmt.value);

  if (program()[stmt.local].mode == Mode::kOwn) OnMove(stmt.value);
  if (stmt.kind == StmtKind::kDeclare) return Declare(stmt.local, Of(stmt.value));

  if (IsInert(program(), program()[stmt.local].type)) return;
  OnAssign(stmt);

  if (!assigned_.empty()) assigned_.back().insert(stmt.local);
  facts().variables.Set(stmt.local, Of(stmt.value));
}

void Tracer::Repeat(const Stmt& loop) {
  loop_starts_.push_back(origins_.now());
  assigned_.emplace_back();

  FlowWalker::VisitStmt(loop);

  if (assigned_.size() > 1) assigned_[assigned_.size() - 2].merge(assigned_.back());
  assigned_.pop_back();
  loop_starts_.pop_back();
}

/// What a variable carries round a loop is not what the next pass allocates at the same place.
void Tracer::CrossBackEdge(Aliases& aliases) {
  const bool is_comprehension = loop_depth() != loop_starts_.size();
  if (is_comprehension) return;

  for (LocalId local : assigned_.back()) {
    if (aliases.variables.Find(local) == nullptr) continue;
    Reference reference = *aliases.variables.Find(local);

    for (OriginId id : std::exchange(reference.objects, {})) {
      const bool is_of_this_loop = origins_[id].loop_depth >= loop_depth();
      const OriginId carried = is_of_this_loop ? origins_.Earlier(id, loop_starts_.back(), loop_depth()) : id;
      reference.objects.insert(carried);
      if (const Aliases::Frozen* frozen = aliases.frozen.Find(id)) aliases.frozen.Set(carried, *frozen);
    }

    aliases.variables.Set(local, std::move(reference));
  }
}

void Tracer::Lend(const Stmt& stmt) {
  Walk(stmt.value);
  OnBorrow(stmt);

  began_[&stmt] = origins_.now();
  loans_.push_back(&stmt);
  Walk(stmt.body);
  loans_.pop_back();
}

void Tracer::Lock(const Stmt& stmt) {
  Walk(stmt.value);

  const Local& local = program()[stmt.local];
  Declare(stmt.local, {{Allocate(&local, local.type, true)}, ReadOnly::kNo, {}, {}, local.span, origins_.now()});
  Walk(stmt.body);
}

}  // namespace august::analysis
