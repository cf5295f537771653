// Finds the result of each function that does not write one.
//
// A trial checks a body, notes what it returns, and throws away what it built. A call of a function whose result is
// not known yet counts for nothing, so in
//
//   size(optional Node node):
//       if node == null:
//           return 0
//       return 1 + size(node=node.rest)
//
// the first trial finds `int` from the first `return` alone. Callees are tried before callers, and a function is tried
// again whenever a result that it consulted changes, which only recursion brings about.

#include <algorithm>
#include <deque>
#include <set>

#include "compiler/check/bodies/statements.h"
#include "compiler/check/bodies/steps.h"
#include "compiler/check/context/ordering.h"
#include "compiler/check/declarations/signatures.h"
#include "compiler/check/types/unify.h"

namespace august::check {
namespace {

/// A result that has changed this often grows without end.
constexpr int kChangeLimit = 12;

bool ReturnsValue(const syntax::Block& block) {
  return std::any_of(block.statements.begin(), block.statements.end(), [](const syntax::Stmt& statement) {
    if (statement.kind == syntax::StmtKind::kReturn) return !statement.values.empty();
    return std::any_of(statement.blocks.begin(), statement.blocks.end(), ReturnsValue) ||
           std::any_of(statement.arms.begin(), statement.arms.end(),
                       [](const syntax::Arm& arm) { return ReturnsValue(arm.body); });
  });
}

class ResultInference {
 public:
  explicit ResultInference(Context& context)
      : context_(context), program_(context.program), states_(context.function_sources.size()) {}

  void Run() {
    const auto count = static_cast<uint32_t>(states_.size());
    for (uint32_t index = 0; index < count; ++index) Prepare({index});

    context_.is_trial = true;
    VisitInOrder(
        count, [&](uint32_t index) { return Try({index}); }, [](std::span<const uint32_t>, size_t) {},
        [&](uint32_t index) {
          if (states_[index].is_stale) Try({index});
        });

    RetryStale();

    for (uint32_t index = 0; index < count; ++index) {
      if (IsUnknown(index) && IsAround(program_, program_[FunctionId{index}])) TakeResultOfTarget({index});
    }
    RetryStale();

    context_.is_trial = false;
    Report();
  }

 private:
  struct State {
    /// The functions whose trials consulted this one.
    std::set<uint32_t> readers;
    int changes = 0;
    bool is_stale = false;
    /// Its last trial found a mistake, which explains an unknown result.
    bool has_mistakes = false;
    bool returns_empty = false;
  };

  void RetryStale() {
    for (; !queue_.empty(); queue_.pop_front()) {
      if (states_[queue_.front()].is_stale) Try({queue_.front()});
    }
  }

  /// An `around` that returns only what comes from `next` has the result of whichever target it wraps. It gets a type
  /// parameter for that, which nobody writes.
  void TakeResultOfTarget(FunctionId id) {
    if (!states_[id.index].readers.contains(id.index) || !program_[id].type_parameters.empty()) return;

    const TypeParameterId result = program_.type_parameters.Add({.name = "result of next", .span = program_[id].span});
    program_[id].type_parameters = {result};
    context_[id].infers_result = false;
    Update(id, program_.types.Parameter(result));
  }

  void Prepare(FunctionId id) {
    Function& function = program_[id];
    FunctionSource& source = context_[id];
    if (function.result) return;

    source.infers_result =
        source.model.function || (source.function != nullptr && ReturnsValue(*source.function->body));
    function.result = source.infers_result || source.forward != nullptr ? kInvalidType : kVoidType;
  }

  /// Returns the functions that were consulted.
  std::vector<uint32_t> Try(FunctionId id) {
    const FunctionSource& source = context_[id];
    if (!source.infers_result) return {};

    State& state = states_[id.index];
    state.is_stale = false;

    std::vector<uint32_t> consulted;
    TypeId result;
    if (const FunctionId model = source.model.function) {
      consulted.push_back(model.index);
      result = program_.types.Substitute(program_[model].result, ViewFrom(program_, program_[id], source.model));
    } else {
      const Checkpoint checkpoint(context_);
      const size_t findings = context_.findings.size();
      Body body(context_, id);
      result = StatementChecker(body).TryForResult(*source.function->body);
      for (FunctionId callee : body.consulted) consulted.push_back(callee.index);
      state.has_mistakes = context_.findings.size() > findings;
      checkpoint.Restore();
    }

    for (uint32_t callee : consulted) states_[callee].readers.insert(id.index);
    state.returns_empty = result && HasHole(context_, result);
    Update(id, result && !state.returns_empty ? result : kInvalidType);
    return consulted;
  }

  void Update(FunctionId id, TypeId result) {
    State& state = states_[id.index];
    if (result == program_[id].result || state.changes == kChangeLimit) return;
    program_[id].result = ++state.changes == kChangeLimit ? kInvalidType : result;

    for (uint32_t reader : state.readers) {
      if (!std::exchange(states_[reader].is_stale, true)) queue_.push_back(reader);
    }
  }

  /// A result that is unknown only because another is, or because of some other mistake, is passed over.
  void Report() {
    const auto count = static_cast<uint32_t>(states_.size());
    bool has_mistakes = false;
    for (const Unit& unit : context_.units) has_mistakes |= unit.tree.has_errors;

    for (uint32_t index = 0; index < count; ++index) {
      if (!IsUnknown(index)) continue;
      if (states_[index].returns_empty) Refuse({index}, "it returns only empty collections");
      if (states_[index].changes == kChangeLimit) Refuse({index}, "its type would have to contain itself");
      has_mistakes |= states_[index].has_mistakes;
    }

    if (has_mistakes || !context_.findings.empty()) return;

    std::set<uint32_t> circular;
    const auto unknown_readers = [&](uint32_t index) {
      const std::set<uint32_t>& readers = states_[index].readers;
      return IsUnknown(index) ? std::vector(readers.begin(), readers.end()) : std::vector<uint32_t>();
    };

    VisitInOrder(
        count, unknown_readers, [&](std::span<const uint32_t> path, size_t) { circular.insert(path[0]); },
        [](uint32_t) {});
    for (uint32_t index : circular) Refuse({index}, "all that it returns comes from recursive calls");
  }

  bool IsUnknown(uint32_t index) const {
    return context_[FunctionId{index}].infers_result && program_[FunctionId{index}].result == kInvalidType;
  }

  void Refuse(FunctionId id, std::string_view reason) {
    context_
        .Error(program_[id].span, "INFERENCE", "the result of `{}` cannot be inferred: {}", program_.Describe(id),
               reason)
        .Help("write `returns` and the type");
  }

  Context& context_;
  Program& program_;
  std::vector<State> states_;
  std::deque<uint32_t> queue_;
};

}  // namespace

void InferResults(Context& context) {
  ResultInference(context).Run();
}

}  // namespace august::check
