// A worker has a heap of its own, so all that goes in and out must be copyable, and all that it runs must be able to do
// without the main thread.

#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <functional>
#include <set>
#include <string>
#include <vector>

#include "abi/descriptor.h"
#include "compiler/analysis/flow/queries.h"
#include "compiler/analysis/flow/walker.h"
#include "compiler/analysis/tasks/passes.h"

namespace august::analysis {
namespace {

/// `visited` holds the error classes whose fields have been, or are being, looked at.
bool IsCopyable(const Program& program, TypeId id, std::set<DeclId>& visited) {
  const Type& type = program[id];
  if (id == check::kVoidType || program.IsData(id)) return true;
  if (type.kind == TypeKind::kTask || type.kind == TypeKind::kShared || type.owns_elements) return false;

  if (!std::ranges::all_of(type.arguments, [&](TypeId part) { return IsCopyable(program, part, visited); }))
    return false;
  if (type.kind != TypeKind::kNamed) return type.kind != TypeKind::kParameter;

  const TypeDecl& decl = program[type.decl];
  if (decl.kind != DeclKind::kClass || decl.drop.function || !program.IsAssignable(id, program.BuiltinType("Error"))) {
    return false;
  }

  return !visited.insert(type.decl).second || std::ranges::all_of(decl.fields, [&](FieldId field) {
    const bool is_plain = program[field].mode == Mode::kManaged && !program[field].is_resolve;
    return is_plain && IsCopyable(program, program.FieldType(id, field), visited);
  });
}

/// Why a function cannot run in a worker, whatever it calls; empty if it can.
std::string ObjectionTo(const Program& program, const Function& function) {
  if (function.kind == FunctionKind::kExtern && function.operation.empty()) {
    const abi::Descriptor* descriptor = program.packages[program[function.module].package].descriptor.get();
    if (function.native != check::kNoIndex && descriptor->functions[function.native].worker_safe) return {};
    return fmt::format("no descriptor marks `{}` as `workerSafe`", function.name);
  }

  if (function.kind == FunctionKind::kConstructor && std::ranges::any_of(function.parameters, &Parameter::is_resolve)) {
    return fmt::format("`{}` has `resolve` fields", function.name);
  }
  return {};
}

/// By function: the next on a shortest path of calls to one of interest, itself if it is one, and else absent.
using Paths = std::vector<FunctionId>;

Paths FindPaths(const Program& program, const CallGraph& graph, const std::function<bool(const Function&)>& is_goal) {
  Paths paths(program.functions.size());
  std::vector<std::vector<FunctionId>> led_from(program.functions.size());
  std::deque<FunctionId> waiting;
  for (FunctionId id : program.functions.ids()) {
    for (FunctionId callee : graph.CalleesOf(id)) led_from[callee.index].push_back(id);
    if (!is_goal(program[id])) continue;
    paths[id.index] = id;
    waiting.push_back(id);
  }

  // Beyond calls, an interface's method leads to its implementations, and a constructor to its class's `drop`.
  for (const TypeDecl& decl : program.decls) {
    for (const Conformance& conformance : decl.conformances) {
      led_from[conformance.implementation.function.index].push_back(conformance.signature.function);
    }
    if (decl.drop.function && decl.constructor) led_from[decl.drop.function.index].push_back(decl.constructor);
  }

  for (; !waiting.empty(); waiting.pop_front()) {
    for (FunctionId caller : led_from[waiting.front().index]) {
      if (paths[caller.index]) continue;
      paths[caller.index] = waiting.front();
      waiting.push_back(caller);
    }
  }
  return paths;
}

class StartFinder : public Walker {
 public:
  using Walker::Walker;

  bool IsIn(BlockId body) && {
    Walk(body);
    return found_;
  }

 private:
  void VisitExpr(const Expr& expr) override {
    found_ = found_ || IsStart(expr);
    Walker::VisitExpr(expr);
  }

  bool found_ = false;
};

bool IsMapWorkers(const Program& program, const Call& call) {
  return call.kind == CallKind::kFunction && program[call.function].name == "mapWorkers" &&
         program.IsStandard(program[call.function].module);
}

class Workers {
 public:
  Workers(const Program& program, const CallGraph& graph, Diagnostics& diagnostics)
      : program_(program), graph_(graph), diagnostics_(diagnostics) {
    towards_objection_ =
        FindPaths(program, graph, [&](const Function& each) { return !ObjectionTo(program, each).empty(); });
  }

  /// `mapWorkers` hands its function value to workers, which is sound only because of what is checked here.
  void CheckMap(const Call& call) {
    const auto is_transformation = [&](const Argument& each) {
      return LabelOf(program_, call, each) == "transformation";
    };
    const ExprId value = std::ranges::find_if(call.arguments, is_transformation)->value;
    const Span span = program_[value].span;
    const FunctionId function = NamedFunction(program_, Unwrapped(program_, value));
    if (!function) {
      diagnostics_.Error(span, "WORKER_MAP", "`mapWorkers` takes the name of a top-level function")
          .Help("declare a function that takes `value`, and pass its name");
      return;
    }

    if (towards_objection_[function.index]) return ReportReach(span, function);

    if (towards_start_.empty()) {
      towards_start_ =
          FindPaths(program_, graph_, [&](const Function& each) { return StartFinder(program_).IsIn(each.body); });
    }
    if (!towards_start_[function.index]) return;
    diagnostics_
        .Error(span, "WORKER", fmt::format("`{}` may start tasks or workers of its own", program_.Describe(function)))
        .Help("`mapWorkers` bounds the number of jobs, so its function must do its work itself");
  }

  void Check(const Expr& start) {
    const Expr& expr = program_[start.operands[0]];
    const Call& call = program_[expr.call];
    const std::string name = CalleeName(program_, call);

    if (call.kind != CallKind::kFunction) {
      diagnostics_.Error(start.span, "WORKER", fmt::format("`{}` is not a top-level function", name))
          .Help("a worker can only run a top-level function; pass it the data that it needs");
      return;
    }

    const Function& function = program_[call.function];
    for (const Argument& argument : call.arguments) {
      const Parameter& parameter = function.parameters[argument.parameter];
      if (!parameter.is_resolve && parameter.mode == Mode::kManaged) {
        RequireCopyable(program_[argument.value].span, "argument", argument.type);
        continue;
      }
      diagnostics_.Error(start.span, "WORKER", fmt::format("a worker cannot be given `{}`", parameter.label))
          .Related(parameter.span, "it is `resolve`, `own` or `borrow`")
          .Help("a worker gets copies of its arguments; return the outcome instead");
    }

    RequireCopyable(start.span, "result", expr.type);
    const Substitution substitution = program_.SubstitutionOf(call);
    for (TypeId error : function.errors) {
      RequireCopyable(start.span, "error", program_.types.Substitute(error, substitution));
    }

    if (towards_objection_[call.function.index]) ReportReach(start.span, call.function);
  }

 private:
  void RequireCopyable(Span span, std::string_view role, TypeId type) {
    if (std::set<DeclId> visited; IsCopyable(program_, type, visited)) return;
    diagnostics_
        .Error(span, "WORKER",
               fmt::format("a worker's {} is copied, which `{}` cannot be", role, program_.Describe(type)))
        .Help("use values, bytes, records, plain errors, or collections of those");
  }

  void ReportReach(Span span, FunctionId id) {
    constexpr size_t kShownLimit = 8;
    Diagnostic& diagnostic =
        diagnostics_.Error(span, "WORKER", fmt::format("`{}` cannot run in a worker", program_.Describe(id)));

    for (; towards_objection_[id.index] != id; id = towards_objection_[id.index]) {
      if (diagnostic.related.size() == kShownLimit) continue;
      diagnostic.Related(program_[id].span, fmt::format("`{}` leads to `{}`", program_.Describe(id),
                                                        program_.Describe(towards_objection_[id.index])));
    }

    diagnostic.Related(program_[id].span, ObjectionTo(program_, program_[id])).Help("use `start` without `worker`");
  }

  const Program& program_;
  const CallGraph& graph_;
  Diagnostics& diagnostics_;
  /// To the functions that cannot run in a worker, and to those that have a `start`.
  Paths towards_objection_;
  Paths towards_start_;
};

}  // namespace

void CheckWorkers(const Program& program, const CallGraph& graph, Diagnostics& diagnostics) {
  Workers workers(program, graph, diagnostics);
  for (const Expr& expr : program.expressions) {
    if (expr.kind == ExprKind::kCall && IsMapWorkers(program, program[expr.call])) workers.CheckMap(program[expr.call]);
    if (expr.kind == ExprKind::kStartWorker && !program.IsStandard(expr.span)) workers.Check(expr);
  }
}

}  // namespace august::analysis
