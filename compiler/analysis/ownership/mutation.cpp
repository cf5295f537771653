// What may be changed: nothing that is read-only, and anything else only through a name that is owned or borrowed.

#include <fmt/format.h>

#include <string>
#include <string_view>

#include "compiler/analysis/flow/queries.h"
#include "compiler/analysis/ownership/inert_body.h"
#include "compiler/analysis/ownership/passes.h"
#include "compiler/analysis/ownership/tracer.h"

namespace august::analysis {
namespace {

struct Explanation {
  std::string_view reason;
  std::string_view help;
};

Explanation Explain(ReadOnly read_only) {
  switch (read_only) {
    case ReadOnly::kParameter:
      return {"a managed parameter is read-only", "make the parameter `borrow` or `own`, or work on a copy"};
    case ReadOnly::kField:
      return {"a field without `mutable` is read-only", "declare the field `mutable`, or work on a copy"};
    case ReadOnly::kPattern:
      return {"a name bound by a pattern, loop or arm is read-only", "build a new value instead"};
    case ReadOnly::kElement:
      return {"what is read from a collection is read-only", "build a new value, and put that in the collection"};
    case ReadOnly::kResult:
      return {"this result is neither fresh nor owned", "have the function return a new value, or work on a copy"};
    default:
      return {"it is frozen here", "work on a copy"};
  }
}

class Mutation : public Tracer {
 public:
  using Tracer::Tracer;

 private:
  void VisitStmt(const Stmt& stmt) override {
    Tracer::VisitStmt(stmt);

    if (stmt.kind == StmtKind::kAssign && program()[stmt.local].kind == LocalKind::kPattern) {
      const Local& local = program()[stmt.local];
      Report(stmt.span, "MUTABILITY", fmt::format("`{}` is read-only, so it cannot be assigned", local.name))
          .Related(local.span, std::string(Explain(ReadOnly::kPattern).reason))
          .Help("use a new variable");
    }

    if (stmt.kind != StmtKind::kAssignField) return;

    const Field& field = program()[stmt.field];
    const bool is_record = program()[field.owner].kind == DeclKind::kRecord;
    const bool is_initializing =
        function().kind == FunctionKind::kConstructor && Unwrapped(program(), stmt.object).local == function().self;
    if (!field.is_mutable && !is_initializing) {
      Report(stmt.span, "MUTABILITY", fmt::format("the field `{}` is not `mutable`", field.name))
          .Related(field.span, "declared here")
          .Help(is_record ? "make a new record with `with`" : "declare it `mutable`");
    }
  }

  void OnMutate(ExprId target) override {
    const Expr& expr = Unwrapped(program(), target);
    // Assigning a record's field has a message of its own.
    if (program().Is(expr.type, DeclKind::kRecord)) return;

    const bool is_read_only = RefuseReadOnly(target, "changed");

    if (HasPermission(target)) return;

    const std::string& name = program()[RootOf(program(), target)].name;
    Diagnostic& diagnostic =
        Report(expr.span, "BORROW", fmt::format("`{}` is changed here, but is neither owned nor borrowed", name));
    if (!is_read_only) diagnostic.Help(fmt::format("put this in a `borrow {}` block, or declare it `own`", name));
  }

  /// A callee may change all that it can reach through what it is lent.
  void OnCall(const Expr& call, const std::vector<Input>& inputs) override {
    if (program()[call.call].kind == CallKind::kBuiltin) return;
    for (const Input& input : inputs) {
      if (input.mode != Mode::kBorrow) continue;

      for (OriginId id : origins().Writable(input.reference.objects)) {
        const Aliases::Frozen* frozen = facts().frozen.Find(id);
        if (frozen == nullptr || input.reference.objects.contains(id)) continue;
        Report(input.span, "MUTABILITY", fmt::format("this call may change a frozen part of {}", input.name))
            .Related(frozen->span, std::string(Explain(ReadOnly::kFrozen).reason))
            .Help("freeze a copy of that part, such as `[item for item in items]`");
        break;
      }
    }
  }

  void OnBorrow(const Stmt& borrow) override {
    if (!RefuseReadOnly(borrow.value, "changed")) return;
    Report(program()[borrow.value].span, "BORROW",
           fmt::format("{} cannot be borrowed, as it is read-only", Quote(program(), borrow.value)));
  }

  void OnStore(ExprId value, const OriginSet& /*container*/, FieldId field) override {
    if (!field || !program()[field].is_mutable) return;

    // Through these types nothing can be changed, or only under a lock.
    const TypeId type = program()[value].type;
    const TypeKind kind = KindOf(program(), type);
    if (IsInert(program(), type) || (kind != TypeKind::kNamed && (kind < TypeKind::kList || kind > TypeKind::kMap)))
      return;

    RefuseReadOnly(value, fmt::format("stored in the `mutable` field `{}`", program()[field].name));
  }

  bool RefuseReadOnly(ExprId value, std::string_view deed) {
    ReadOnly read_only = Of(value).read_only;
    Span cause = Of(value).read_only_span;
    for (OriginId id : Of(value).objects) {
      if (const Aliases::Frozen* frozen = facts().frozen.Find(id)) {
        read_only = ReadOnly::kFrozen;
        cause = frozen->span;
      }
    }

    if (read_only == ReadOnly::kNo) return false;

    const Span span = program()[value].span;
    const auto [reason, help] = Explain(read_only);
    Diagnostic& diagnostic =
        Report(span, "MUTABILITY", fmt::format("{} is read-only, so it cannot be {}", Quote(program(), value), deed));
    if (cause != span || read_only != ReadOnly::kFrozen) diagnostic.Related(cause, std::string(reason));
    diagnostic.Help(std::string(help));
    return true;
  }
};

}  // namespace

void CheckMutation(const Program& program, const Freshness& freshness, Diagnostics& diagnostics) {
  for (const Function& function : program.functions) {
    if (!program[function.module].is_of_interest || HasInertBody(program, function)) continue;
    Mutation(program, function, freshness).Solve(function.body, diagnostics);
  }
}

}  // namespace august::analysis
