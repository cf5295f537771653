#include "compiler/analysis/drops/droppable.h"

#include <algorithm>

#include "compiler/analysis/flow/queries.h"
#include "compiler/analysis/flow/walker.h"

namespace august::analysis {
namespace {

/// Finds whether a `drop` reads a managed field that may lead to a droppable object, or hands `self` to other code.
class OutsideReads : public Walker {
 public:
  OutsideReads(const Program& program, const Holders& referrers) : Walker(program), referrers_(referrers) {}

  bool AreIn(BlockId body) && {
    Walk(body);
    return found_;
  }

 private:
  void VisitStmt(const Stmt& stmt) override {
    // Setting a field of `self` reads nothing of it, unless that drops the old value.
    const bool only_writes = stmt.kind == StmtKind::kAssignField && program()[stmt.field].mode != Mode::kOwn &&
                             Unwrapped(program(), stmt.object).kind == ExprKind::kLocal;
    only_writes ? Walk(stmt.value) : Walker::VisitStmt(stmt);
  }

  void VisitExpr(const Expr& expr) override {
    if (expr.kind == ExprKind::kLocal) found_ |= program()[expr.local].kind == LocalKind::kSelf;
    if (expr.kind != ExprKind::kField) return Walker::VisitExpr(expr);

    found_ |= program()[expr.field].mode != Mode::kOwn && referrers_.Has(expr.type);
    if (Unwrapped(program(), expr.operands[0]).kind != ExprKind::kLocal) Walker::VisitExpr(expr);
  }

  const Holders& referrers_;
  bool found_ = false;
};

void AddMentioned(const Program& program, TypeId type, std::vector<DeclId>& decls) {
  if (program[type].decl) decls.push_back(program[type].decl);
  for (TypeId argument : program[type].arguments) AddMentioned(program, argument, decls);
}

}  // namespace

Holders::Holders(const Program& program, Through through, const std::function<bool(const TypeDecl&)>& is_seed,
                 bool has_type_parameters)
    : program_(program), through_(through), has_type_parameters_(has_type_parameters), by_decl_(program.decls.size()) {
  std::vector<DeclId> waiting;
  const auto add = [&](DeclId id) {
    by_decl_[id.index] = true;
    waiting.push_back(id);
  };

  std::vector<std::vector<DeclId>> mentioned_by(by_decl_.size());
  for (DeclId id : program.decls.ids()) {
    std::vector<DeclId> mentioned;
    for (FieldId field : program[id].fields) AddMentioned(program, program[field].type, mentioned);
    for (DeclId held : mentioned) mentioned_by[held.index].push_back(id);
    if (is_seed(program[id]) || HasFieldInside(id)) add(id);
  }

  while (!waiting.empty()) {
    const DeclId id = waiting.back();
    waiting.pop_back();
    for (TypeId supertype : program[id].supertypes) {
      if (!by_decl_[program[supertype].decl.index]) add(program[supertype].decl);
    }
    for (DeclId holder : mentioned_by[id.index]) {
      if (!by_decl_[holder.index] && HasFieldInside(holder)) add(holder);
    }
  }
}

bool Holders::Has(TypeId id) const {
  const Type& type = program_[id];
  if (type.decl) return by_decl_[type.decl.index];
  if (type.kind == TypeKind::kParameter) return has_type_parameters_ && !program_.IsData(id);

  const bool owns_parts = type.kind == TypeKind::kOptional || type.kind == TypeKind::kShared || type.owns_elements;
  return (owns_parts || through_ == Through::kAnyReference) &&
         std::ranges::any_of(type.arguments, [&](TypeId part) { return Has(part); });
}

bool Holders::HasFieldInside(DeclId decl) const {
  return std::ranges::any_of(program_[decl].fields, [&](FieldId field) {
    return (through_ == Through::kAnyReference || program_[field].mode == Mode::kOwn) && Has(program_[field].type);
  });
}

// Generic code cannot be blamed for what the `drop` of its type argument looks at.
Droppable::Droppable(const Program& program)
    : owners_(program, Holders::Through::kOwnership, HasDrop, /*has_type_parameters=*/true),
      referrers_(program, Holders::Through::kAnyReference, HasDrop, /*has_type_parameters=*/true),
      lookers_(
          program, Holders::Through::kOwnership,
          [&](const TypeDecl& decl) {
            return decl.drop.function && OutsideReads(program, referrers_).AreIn(program[decl.drop.function].body);
          },
          /*has_type_parameters=*/false) {}

}  // namespace august::analysis
