// Statements, and what happens when an owner ends.

#include "compiler/analysis/drops/escapes.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "compiler/analysis/flow/queries.h"

namespace august::analysis {
namespace {

constexpr const char* kAdvice =
    "keep the owner for longer, or make the object managed, so that it lasts while anything refers to it";

bool Unite(PlaceSet& ours, const PlaceSet* theirs) {
  const size_t before = ours.size();
  if (theirs != nullptr) ours.insert(theirs->begin(), theirs->end());
  return ours.size() > before;
}

}  // namespace

bool Referents::Join(const Referents& other) {
  const bool has_new_variables = variables.Join(other.variables, Unite);
  const bool has_new_holds = holds.Join(other.holds, Unite);
  return dangling.Join(other.dangling) || has_new_variables || has_new_holds;
}

void Escapes::BeginWalk() {
  task_errors_.clear();
  task_error_types_.clear();
  leaving_.clear();

  const bool is_constructor = function_.kind == FunctionKind::kConstructor;
  if (function_.self) Set(function_.self, {places_.Of({is_constructor ? Place::kResult : Place::kSelf})});
  for (uint32_t index = 0; index < function_.parameters.size(); ++index) {
    Set(function_.parameters[index].local, {places_.Of({Place::kFirstParameter + index})});
  }
}

void Escapes::Set(LocalId local, PlaceSet objects) {
  if (!droppable_.MayLeadTo(program()[local].type)) return;
  if (program()[local].mode != Mode::kOwn) NoteAliased(objects);
  facts().dangling.Erase(local);
  facts().variables.Set(local, std::move(objects));
}

void Escapes::Bind(LocalId local, ExprId subject) {
  Set(local, subject ? Of(subject) : Of(kThrown));
  if (subject || !droppable_.MayLeadTo(program()[local].type)) return;

  // The blocks that the error left may have dropped what it refers to.
  if (const Referents::Dangling* dangling = facts().dangling.Find(kThrown)) facts().dangling.Set(local, *dangling);
}

void Escapes::BindItem(LocalId local, ExprId collection) {
  Set(local, Elements(collection));
  // The loop walks a copy of the collection, so every item must outlast it.
  if (droppable_.MayLeadTo(program()[local].type))
    operands_.push_back({Elements(collection), program()[collection].span});
}

void Escapes::VisitBlock(const Block& block) {
  const size_t first = owners_.size();
  const bool is_body = &block == &program()[function_.body];
  for (size_t index = 0; is_body && index < function_.parameters.size(); ++index) {
    if (function_.parameters[index].mode == Mode::kOwn) owners_.push_back({function_.parameters[index].local});
  }

  const auto leave = [&](Referents& known, bool /*is_failing*/) {
    for (size_t index = first; index < owners_.size(); ++index) {
      const PlaceSet objects = ObjectsOf(owners_[index], known);
      if (!objects.empty()) End(known, objects, EndingOf(owners_[index]), is_body && function_.is_root());
    }
    for (StmtId id : block.statements) {
      if (program()[id].kind != StmtKind::kDeclare) continue;
      known.variables.Erase(program()[id].local);
      known.dangling.Erase(program()[id].local);
    }
  };

  const size_t outer_clauses = caught_.size();
  if (try_ != nullptr && &block == &program()[try_->body]) {
    for (const Arm& arm : try_->arms) caught_.push_back(arm.type);
  }

  // A result or an error waits while `always` runs.
  const size_t outer_operands = operands_.size();
  if (const auto always = first_leaving_.find(&block); always != first_leaving_.end()) {
    for (size_t index = always->second; index < leaving_.size(); ++index) operands_.push_back(leaving_[index]);
  }

  Enclose([&] { FlowWalker::VisitBlock(block); }, leave);
  operands_.resize(outer_operands);
  caught_.resize(outer_clauses);
  owners_.resize(first);
}

void Escapes::VisitStmt(const Stmt& stmt) {
  switch (stmt.kind) {
    case StmtKind::kDeclare:
    case StmtKind::kAssign:
      return SetLocal(stmt);
    case StmtKind::kAssignField:
    case StmtKind::kInitField:
      return SetField(stmt);
    case StmtKind::kTry:
      try_ = &stmt;
      if (stmt.other) first_leaving_[&program()[stmt.other]] = leaving_.size();
      return FlowWalker::VisitStmt(stmt);

    case StmtKind::kEvaluate:
      Walk(stmt.value);
      // An owned result that is ignored is dropped at once.
      if (!owners_.empty() && owners_.back().temporary == &program()[stmt.value]) {
        const Owner owner = owners_.back();
        owners_.pop_back();
        End(facts(), ObjectsOf(owner, facts()), EndingOf(owner));
      }
      return;

    case StmtKind::kReturn:
      Walk(stmt.value);
      if (stmt.value) {
        const PlaceSet objects = function_.returns_own ? Take(stmt.value) : Of(stmt.value);
        returned_.insert(objects.begin(), objects.end());
        RefuseLeaving(objects, program()[stmt.value].span, "this result");
      }
      return Jump(stmt);

    case StmtKind::kThrow:
      Walk(stmt.value);
      Throw(Take(stmt.value), {program()[stmt.value].type}, program()[stmt.value].span);
      return Jump(stmt);

    case StmtKind::kLock:
      Walk(stmt.value);
      Set(stmt.local, places_.Owned(Of(stmt.value), Place::kContents));
      return Walk(stmt.body);

    case StmtKind::kScope:
      Walk(stmt.body);
      Throw(std::exchange(task_errors_, {}), std::exchange(task_error_types_, {}), stmt.span);
      return;

    case StmtKind::kFor: {
      const size_t first = operands_.size();
      FlowWalker::VisitStmt(stmt);
      return operands_.resize(first);
    }

    default:
      FlowWalker::VisitStmt(stmt);
  }
}

void Escapes::SetLocal(const Stmt& stmt) {
  const Local& local = program()[stmt.local];
  Walk(stmt.value);
  if (local.mode != Mode::kOwn) return Set(stmt.local, Of(stmt.value));

  const PlaceSet objects = Take(stmt.value);
  if (stmt.kind == StmtKind::kDeclare) {
    owners_.push_back({.local = stmt.local, .dropped_early = local.name.empty() ? stmt.value : ExprId()});
  } else {
    // In a loop the old value and the new may come from one expression. Ending the old must not disturb the new.
    const PlaceSet held = Contents(objects);
    const PlaceSet old = ObjectsOf({stmt.local}, facts());
    End(facts(), old, {"`" + local.name + "`", stmt.span, "is replaced here"});
    if (Overlap(old, objects)) Connect(objects, held);
  }
  Set(stmt.local, objects);
}

void Escapes::SetField(const Stmt& stmt) {
  const Field& field = program()[stmt.field];
  const size_t first = operands_.size();
  WalkOperand(stmt.value);
  Walk(stmt.object);
  operands_.resize(first);

  const PlaceSet objects = stmt.object ? Of(stmt.object) : Of(function_.self);
  if (field.mode != Mode::kOwn) return Connect(objects, Of(stmt.value));

  const PlaceSet slot = places_.Owned(objects, stmt.field);
  const PlaceSet value = Take(stmt.value);
  if (stmt.kind == StmtKind::kAssignField && droppable_.Is(field.type)) {
    Replace(slot, {"`" + field.name + "`", stmt.span, "is replaced here"});
  }
  Transfer(value, slot);
}

void Escapes::Throw(const PlaceSet& error, const std::vector<TypeId>& types, Span span) {
  if (error.empty()) return MayThrow();

  const auto escapes = [&](TypeId type) {
    return droppable_.MayLeadTo(type) &&
           std::ranges::none_of(caught_, [&](TypeId caught) { return program().IsAssignable(type, caught); });
  };
  if (std::ranges::any_of(types, escapes) && !function_.is_root()) {
    thrown_.insert(error.begin(), error.end());
    RefuseLeaving(error, span, "an error from here");
    if (function_.kind == FunctionKind::kConstructor) RefuseLeavingConstructor(error, span);
  }

  NoteAliased(error);
  facts().variables.Set(kThrown, error);
  facts().dangling.Erase(kThrown);
  MayThrow();
  facts().variables.Erase(kThrown);
}

void Escapes::RefuseLeaving(const PlaceSet& objects, Span span, std::string_view what) {
  if (objects.empty()) return;
  leaving_.push_back({objects, span});
  PlaceSet reached = Contents(objects);
  reached.insert(objects.begin(), objects.end());

  for (const Owner& owner : owners_) {
    if (!Overlap(places_.Enclosed(ObjectsOf(owner, facts())), reached)) continue;
    const Ending ending = EndingOf(owner);
    Report(span, "OWN",
           fmt::format("{} may refer to {}, which is dropped when `{}` ends", what, ending.name, function_.name))
        .Related(ending.span, "it is owned here")
        .Help("hand over the owner itself with `returns own`, or only the values that are needed");
  }
}

/// A constructor that fails drops what its object owns by then.
void Escapes::RefuseLeavingConstructor(const PlaceSet& error, Span span) {
  const PlaceSet self = Of(function_.self);
  for (FieldId id : program()[function_.owner].fields) {
    const Field& field = program()[id];
    if (field.mode != Mode::kOwn || !droppable_.Is(field.type)) continue;

    PlaceSet ended = places_.Enclosed(places_.Owned(self, id));
    ended.insert(self.begin(), self.end());
    if (!places_.Reach(error, ended, facts().holds)) continue;
    Report(span, "OWN",
           fmt::format("an error from here may refer to `{}`, which is dropped when the constructor fails", field.name))
        .Related(field.span, "it is owned here")
        .Help("give the error only the values that are needed");
  }
}

/// Empty if it has moved, or if its end cannot be noticed.
PlaceSet Escapes::ObjectsOf(const Owner& owner, const Referents& known) const {
  if (!droppable_.Is(owner.local ? program()[owner.local].type : owner.temporary->type)) return {};
  if (!owner.local) return values_.at(owner.temporary);
  const PlaceSet* objects = known.variables.Find(owner.local);
  return objects != nullptr ? *objects : PlaceSet();
}

Ending Escapes::EndingOf(const Owner& owner) const {
  if (!owner.local)
    return {Quote(program(), *owner.temporary), owner.temporary->span, "is made here, and nothing keeps it"};
  const Local& local = program()[owner.local];
  if (owner.dropped_early) return {Quote(program(), owner.dropped_early), local.span, "is dropped here"};
  return {"`" + local.name + "`", local.span, "is dropped at the end of the block that declares it here"};
}

/// `is_last` says that the program ends next.
void Escapes::End(Referents& known, const PlaceSet& objects, const Ending& ending, bool is_last) {
  const PlaceSet ended = places_.Enclosed(objects);
  for (PlaceId id : ended) known.holds.Erase(id);

  for (const Operand& operand : operands_) {
    if (!places_.Reach(operand.objects, ended, known.holds)) continue;
    Report(operand.span, "OWN", fmt::format("this is still in use when {} ends", ending.name))
        .Related(ending.span, fmt::format("it {}", ending.how))
        .Help("finish with it first, and end it in a later statement");
  }

  if (std::ranges::none_of(ended, [&](PlaceId id) { return aliased_.contains(places_[id].root); })) return;
  RefuseHolders(known, ended, ending, is_last);

  known.variables.ForEach([&](LocalId local, const PlaceSet& referents) {
    const bool is_direct = Overlap(referents, ended);
    const bool is_owner = is_direct && local != kThrown && program()[local].mode == Mode::kOwn;
    if (is_owner || !places_.Reach(referents, ended, known.holds)) return;
    if (known.dangling.Find(local) == nullptr) known.dangling.Set(local, {ending, is_direct});
  });
}

bool Escapes::WasMovedInto(PlaceId object, const PlaceSet& owners) const {
  PlaceSet seen;
  for (std::vector<PlaceId> waiting = {object}; !waiting.empty();) {
    const auto next = moved_into_.find(waiting.back());
    waiting.pop_back();
    if (next == moved_into_.end()) continue;

    for (PlaceId owner : next->second) {
      if (seen.insert(owner).second) waiting.push_back(owner);
    }
  }
  return Overlap(seen, owners);
}

void Escapes::RefuseHolders(Referents& known, const PlaceSet& ended, const Ending& ending, bool is_last) {
  known.holds.ForEach([&](PlaceId id, const PlaceSet& /*held*/) {
    const Place& holder = places_[id];
    const auto maker = makers_.find(holder.root);
    const bool is_foreign = IsForeign(holder) && !is_last;
    const bool will_look = maker != makers_.end() && droppable_.DropLooksOutside(maker->second->type);
    if (!(is_foreign || will_look) || !places_.Reach({id}, ended, known.holds)) return;

    if (!is_foreign) {
      if (WasMovedInto(id, ended)) return;
      Report(maker->second->span, "OWN",
             fmt::format("the `drop` of this object may use {}, which has ended by then", ending.name))
          .Related(ending.span, fmt::format("it {}", ending.how))
          .Help("end this object first: own it in an inner block, or call its `drop()`");
      return;
    }

    const std::string name = holder.root == Place::kBindings ? "a binding"
                             : holder.root == Place::kSelf
                                 ? "`self`"
                                 : "`" + function_.parameters[holder.root - Place::kFirstParameter].label + "`";
    Report(ending.span, "OWN", fmt::format("{} {}, but {} may still refer to it", ending.name, ending.how, name))
        .Help(kAdvice);
  });
}

void Escapes::Replace(const PlaceSet& parts, const Ending& ending) {
  replaced_.insert(parts.begin(), parts.end());
  End(facts(), parts, ending);
}

void Escapes::EndOnFailure(const std::vector<ExprId>& moved, const std::function<void()>& walk) {
  Enclose(walk, [&](Referents& known, bool is_failing) {
    if (!is_failing) return;

    // The error abandons the rest of the expression.
    std::vector<Operand> operands = std::exchange(operands_, {});
    for (ExprId value : moved) {
      if (!droppable_.Is(program()[value].type)) continue;
      End(known, Of(value), {Quote(program(), value), program()[value].span, "is moved here, and dropped on an error"});
    }
    operands_ = std::move(operands);
  });
}

void Escapes::Use(const Expr& variable) {
  const Referents::Dangling* dangling = facts().dangling.Find(variable.local);
  if (dangling == nullptr || (&variable == glanced_at_ && !dangling->is_direct)) return;

  const Ending& ending = dangling->ending;
  Report(variable.span, "OWN",
         fmt::format("{} may refer to {}, which has ended", Quote(program(), variable), ending.name))
      .Related(ending.span, fmt::format("it {}", ending.how))
      .Help(kAdvice);
}

}  // namespace august::analysis
