// A loan is the right to change something for a while: in a `borrow` or `lock` block, or as a `borrow` parameter.
// Loans are exclusive and temporary: what is lent has no other name meanwhile, and is not kept afterwards.
//
//   alias = items
//   borrow items:
//       print(value=alias.length())    refused: `alias` may be the same list
//       kept = Box(items)              refused: the box would go on holding it
//
// The instances of scoped bindings must not be kept beyond their `scope` either.

#include <fmt/format.h>

#include <algorithm>
#include <string_view>

#include "compiler/analysis/flow/queries.h"
#include "compiler/analysis/ownership/inert_body.h"
#include "compiler/analysis/ownership/passes.h"
#include "compiler/analysis/ownership/tracer.h"

namespace august::analysis {
namespace {

class Loans : public Tracer {
 public:
  Loans(const Program& program, const Function& function, const Freshness& freshness)
      : Tracer(program, function, freshness),
        has_scoped_(std::ranges::any_of(function.bindings, [&](BindingId id) { return program[id].needs_scope; })) {}

 private:
  void OnRead(const Expr& path, bool is_whole) override {
    const Reference& reference = Of(path);
    for (const Stmt* loan : loans()) {
      if (reference.shares.contains(loan)) continue;
      const OriginSet& lent = Of(loan->value).objects;
      if (is_whole ? origins().Conflict(lent, reference.objects)
                   : Intersects(origins().Writable(lent), reference.objects)) {
        ReportOverlap(path, *loan, "read");
      }
    }
  }

  void OnBorrow(const Stmt& borrow) override { RefuseWhileLent(borrow.value, "borrowed again"); }
  void OnMove(ExprId value) override { RefuseWhileLent(value, "moved"); }
  void OnFreeze(ExprId value, const Expr* /*proof*/) override { RefuseWhileLent(value, "frozen"); }

  /// Under another name it has been reported already, as a read.

  void RefuseWhileLent(ExprId value, std::string_view deed) {
    for (const Stmt* loan : loans()) {
      if (Of(value).shares.contains(loan) &&
          Intersects(origins().Writable(Of(loan->value).objects), Of(value).objects)) {
        ReportOverlap(Unwrapped(program(), value), *loan, deed);
      }
    }
  }

  void ReportOverlap(const Expr& expr, const Stmt& loan, std::string_view deed) {
    const std::string name = Quote(program(), expr);
    const std::string lent = Quote(program(), loan.value);

    Report(expr.span, "BORROW",
           name == lent && expr.kind == Unwrapped(program(), loan.value).kind
               ? fmt::format("{} cannot be {} while it is borrowed", name, deed)
               : fmt::format("{} cannot be {} while {} is borrowed, as they may overlap", name, deed, lent))
        .Related(program()[loan.value].span, "borrowed here")
        .Help("do this before or after the `borrow` block");
  }

  void OnAssign(const Stmt& assignment) override {
    const std::string& name = program()[assignment.local].name;
    for (const Stmt* loan : loans()) {
      if (Unwrapped(program(), loan->value).local != assignment.local) continue;
      Report(assignment.span, "BORROW", fmt::format("`{}` cannot be assigned while it is borrowed", name))
          .Related(program()[loan->value].span, "borrowed here")
          .Help("do this before or after the `borrow` block");
    }

    const Time declared = DeclaredAt(assignment.local);
    const std::string deed = fmt::format("assigned to `{}`, which lasts longer", name);
    if (declared < Of(assignment.value).lent_since) RefuseLent(assignment.value, deed);
    RefuseScoped(assignment.value, declared, deed);
  }

  void OnStore(ExprId value, const OriginSet& container, FieldId /*field*/) override {
    RefuseLent(value, "stored");
    for (OriginId id : container) {
      if (origins()[id].scope == 0) RefuseScoped(value, origins()[id].born, "stored in something that lasts longer");
    }
  }

  void OnEscape(ExprId value) override {
    RefuseLent(value, "returned or thrown");
    RefuseScoped(value, 0, "thrown");
  }

  void RefuseLent(ExprId value, std::string_view deed) {
    if (!Of(value).lent_at) return;
    Report(program()[value].span, "BORROW",
           fmt::format("{} is only on loan, so it cannot be {}", Quote(program(), value), deed))
        .Related(*Of(value).lent_at, "lent here")
        .Help("use a copy, or do this once the loan has ended");
  }

  /// `since` is when the value's new holder came to be.
  void RefuseScoped(ExprId value, Time since, std::string_view deed) {
    if (!has_scoped_) return;

    for (OriginId id : origins().Readable(Of(value).objects)) {
      if (origins()[id].scope <= since) continue;
      Report(program()[value].span, "BORROW",
             fmt::format("{} belongs to its `scope`, so it cannot be {}", Quote(program(), value), deed))
          .Help("take only plain values or records out of the scope");
      return;
    }
  }

  void OnCall(const Expr& call, const std::vector<Input>& inputs) override {
    // A built-in only keeps or compares its arguments.
    if (program()[call.call].kind == CallKind::kBuiltin) return;

    for (const Input& writer : inputs) {
      if (writer.mode == Mode::kManaged) continue;
      for (const Input& reader : inputs) {
        const bool is_reported = &reader < &writer && reader.mode != Mode::kManaged && Conflict(reader, writer);
        if (&reader == &writer || is_reported || !Conflict(writer, reader)) continue;
        Report(reader.span, "BORROW",
               fmt::format("{} may overlap {}, which `{}` needs to itself", reader.name,
                           writer.name == reader.name ? "another input" : writer.name,
                           CalleeName(program(), program()[call.call])))
            .Related(writer.span, writer.mode == Mode::kOwn ? "moved here" : "lent here")
            .Help("pass a copy for one of the two");
      }
    }
  }

  bool Conflict(const Input& writer, const Input& reader) const {
    return origins().Conflict(writer.reference.objects, reader.reference.objects);
  }

  bool has_scoped_;
};

}  // namespace

void CheckLoans(const Program& program, const Freshness& freshness, Diagnostics& diagnostics) {
  for (const Function& function : program.functions) {
    if (!program[function.module].is_of_interest || HasInertBody(program, function)) continue;
    Loans(program, function, freshness).Solve(function.body, diagnostics);
  }
}

}  // namespace august::analysis
