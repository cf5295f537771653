// Escape analysis: no reference is used after the object that it refers to has been dropped.
//
// An owned value enters no managed slot. But its methods see it as `self`, and a callee that it is lent to may pass it
// on, so references to it can still get out:
//
//   own Wallet wallet = Wallet()
//   account = wallet.view()        `view` returns `self`
//   close(wallet)                  the wallet ends here, so `account` dangles
//   account.balance()              refused
//
// The walk follows which places each variable may refer to. When an owner ends, the variables that lead to it become
// dangling, and using one is the mistake. It is a mistake at once if something that the body cannot watch leads to it:
// an input, a binding, a result, or an object whose own `drop` is still to run.

#pragma once

#include <functional>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

#include "compiler/analysis/drops/droppable.h"
#include "compiler/analysis/drops/places.h"
#include "compiler/analysis/drops/summary.h"
#include "compiler/analysis/flow/flow_walker.h"

namespace august::analysis {

/// The end of an owned value.
struct Ending {
  /// As Quote gives it.
  std::string name;
  Span span;
  /// What happens at `span`, as in "is moved here".
  const char* how = "";
};

struct Referents {
  struct Dangling {
    Ending ending;
    /// The variable may be the ended object itself, rather than something that leads to it.
    bool is_direct = false;
  };

  bool Join(const Referents& other);

  FactMap<LocalId, PlaceSet> variables;
  Holds holds;
  FactMap<LocalId, Dangling> dangling;
};

class Escapes : public FlowWalker<Referents> {
 public:
  /// `summaries` has what is known so far of each function. For an `around`, `kept` has the parameters whose value a
  /// target of it may return, throw or store.
  Escapes(const Program& program, const Function& function, const Droppable& droppable,
          const std::vector<Summary>& summaries, std::set<uint32_t> kept)
      : FlowWalker(program),
        function_(function),
        droppable_(droppable),
        summaries_(summaries),
        kept_(std::move(kept)) {}

  /// Once the body has been walked.
  Summary Summarize();

 private:
  /// An owned variable, or else the owned result of a call that nothing has taken over.
  struct Owner {
    LocalId local;
    const Expr* temporary = nullptr;
    /// The `x` of `x.drop()`, which moves it to a variable without a name.
    ExprId dropped_early;
  };

  /// A value that has been computed, and will be used once those after it have been.
  struct Operand {
    PlaceSet objects;
    Span span;
  };

  /// The variable that holds an error on its way to a `catch`.
  static constexpr LocalId kThrown{check::kNoIndex - 1};

  // escapes.cpp: statements, and the ends of owners.
  void BeginWalk() override;
  void Bind(LocalId local, ExprId subject) override;
  void BindItem(LocalId local, ExprId collection) override;
  void VisitBlock(const Block& block) override;
  void VisitStmt(const Stmt& stmt) override;
  void Set(LocalId local, PlaceSet objects);
  void SetLocal(const Stmt& stmt);
  void SetField(const Stmt& stmt);
  /// Lets an error that leads to these objects leave here. `types` are what it may be.
  void Throw(const PlaceSet& error, const std::vector<TypeId>& types, Span span);
  void RefuseLeaving(const PlaceSet& objects, Span span, std::string_view what);
  void RefuseLeavingConstructor(const PlaceSet& error, Span span);
  PlaceSet ObjectsOf(const Owner& owner, const Referents& known) const;
  Ending EndingOf(const Owner& owner) const;
  void End(Referents& known, const PlaceSet& objects, const Ending& ending, bool is_last = false);
  /// Whether the object was moved into one of these, directly or not, and so is dropped as a part of it.
  bool WasMovedInto(PlaceId object, const PlaceSet& owners) const;
  void RefuseHolders(Referents& known, const PlaceSet& ended, const Ending& ending, bool is_last);
  /// Ends what an `own` field or an owning collection holds.
  void Replace(const PlaceSet& parts, const Ending& ending);
  /// Runs `walk`, and ends what these expressions have moved if an error leaves it.
  void EndOnFailure(const std::vector<ExprId>& moved, const std::function<void()>& walk);
  void Use(const Expr& variable);

  // escapes_expressions.cpp
  void VisitExpr(const Expr& expr) override;
  void WalkParts(const Expr& expr);
  /// Walks an expression whose value must then last until `operands_` is cut back.
  void WalkOperand(ExprId operand);
  PlaceSet Evaluate(const Expr& expr);
  PlaceSet Collection(const Expr& expr);
  PlaceSet BuiltinResult(const Expr& expr);
  PlaceSet CallResult(const Expr& expr);
  PlaceSet NextResult(const Call& call);
  PlaceSet Injected(const Argument& argument);
  PlaceSet Elements(ExprId collection);
  /// The value of an expression that has been walked, which leaves its present owner.
  PlaceSet Take(ExprId value);
  void Transfer(const PlaceSet& objects, const PlaceSet& new_owner);
  void Connect(const PlaceSet& holders, const PlaceSet& held);
  void NoteAliased(const PlaceSet& objects);
  PlaceSet Allocate(const Expr& expr);
  PlaceSet Contents(const PlaceSet& objects) { return places_.Contents(objects, facts().holds); }
  const PlaceSet& Of(ExprId id) { return values_[&program()[id]]; }
  PlaceSet Of(LocalId local);

  // escapes_summary.cpp
  /// Whether the place belongs to the caller or to a binding, and so outlasts this body.
  bool IsForeign(const Place& place) const;
  std::set<Place> Exported(const PlaceSet& objects, const std::set<uint32_t>& results);

  const Function& function_;
  const Droppable& droppable_;
  const std::vector<Summary>& summaries_;
  const std::set<uint32_t> kept_;

  Places places_;
  /// The root of each expression that makes an object, and the other way round.
  std::map<const Expr*, uint32_t> roots_;
  std::map<uint32_t, const Expr*> makers_;
  /// The roots that have ever had a name or a holder besides their owner. Ending any other costs nothing.
  std::set<uint32_t> aliased_;
  std::unordered_map<const Expr*, PlaceSet> values_;

  /// Those of the open blocks, in the order in which they were made.
  std::vector<Owner> owners_;
  std::vector<Operand> operands_;
  /// The results and errors that have set out to leave the function, and for each `always` the first that passes it.
  std::vector<Operand> leaving_;
  std::map<const Block*, size_t> first_leaving_;
  /// The latest `try`, and the clauses of all whose bodies are open.
  const Stmt* try_ = nullptr;
  std::vector<TypeId> caught_;
  /// The call of the `start` that is being walked, and the errors of the tasks so far.
  const Expr* started_ = nullptr;
  PlaceSet task_errors_;
  std::vector<TypeId> task_error_types_;
  /// A variable that is read only for a part that leads to nothing droppable.
  const Expr* glanced_at_ = nullptr;

  // For the summary: what happens on any path.
  std::map<PlaceId, PlaceSet> ever_held_;
  /// The owners that each aliased object has been moved into.
  std::map<PlaceId, PlaceSet> moved_into_;
  PlaceSet returned_;
  PlaceSet thrown_;
  PlaceSet replaced_;
};

}  // namespace august::analysis
