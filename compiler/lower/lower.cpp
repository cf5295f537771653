#include "compiler/lower/lower.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "compiler/ir/passes.h"
#include "compiler/lower/body.h"

namespace august::lower {
namespace {

/// Generic code is written once for each list of type arguments, and a few lines can ask for millions of copies:
///
///   f<T>(T x): return g(x=[x]) + g(x=(x, 1))       // `g` calls `h` likewise, and so on
///
/// So the copies after each function's first have a budget.
class CopyBudget {
 public:
  explicit CopyBudget(Instances& instances) : instances_(instances) {
    for (const check::Module& module : instances.program().modules)
      limit_ += instances.sources()[module.file].text.size();
  }

  Result<void> Spend(const Instance& instance, ir::FunctionId written) {
    size_t& copies = copies_[{instance.function, instance.layer}];
    if (copies++ == 0) return {};

    for (const ir::Block& block : instances_.builder().program().functions[Index(written)].blocks) {
      spent_ += block.instructions.size();
    }
    if (spent_ > limit_) return Refusal();
    return {};
  }

 private:
  Error Refusal() const {
    const check::Program& program = instances_.program();
    const auto& [most, count] = *std::ranges::max_element(copies_, {}, [](const auto& entry) { return entry.second; });
    return Error("GENERIC", fmt::format("`{}` is used at too many different types", program.Describe(most.first)))
        .At(instances_.sources().Describe(program[most.first].span))
        .Cause(
            fmt::format("it has {} instances so far, and those of all generics exceed {} instructions", count, limit_))
        .Help("let its callers pass fewer different type arguments, or take an interface in place of a type parameter");
  }

  Instances& instances_;
  /// By function and layer.
  std::map<std::pair<check::FunctionId, uint32_t>, size_t> copies_;
  size_t spent_ = 0;
  /// In instructions. Each byte of source adds one.
  size_t limit_ = 500'000;
};

ir::FunctionId WriteTestEntry(Instances& instances) {
  const ir::FunctionId entry = instances.builder().AddFunction("tests", {}, ir::Type::kVoid, {});
  ir::FunctionBuilder code(instances.builder(), entry);
  const Value wanted = code.Emit(Op::kTestCase);
  const std::vector<check::TestCase>& tests = instances.program().tests;
  for (size_t index = 0; index < tests.size(); ++index) {
    EmitIf(code, code.Emit(Op::kEqual, {wanted, Value::Int(index)}), [&] {
      code.Call(instances.FunctionFor(Instance{tests[index].function}), {});
      code.Return();
    });
  }
  code.Emit(Op::kAssert, {Value::Bool(false), instances.builder().Text("AUG_TEST_CASE names no test case")});
  code.Return();
  return entry;
}

}  // namespace

Result<ir::Program> Lower(const check::Program& program, const SourceSet& sources, const Options& options) {
  Instances instances(program, sources, options);
  const ir::FunctionId entry =
      options.tests ? WriteTestEntry(instances) : instances.FunctionFor(Instance{program.main});

  // Writing one body declares the functions that it calls, whose bodies are then owed in turn.
  CopyBudget budget(instances);
  while (const auto owed = instances.NextOwed()) {
    Body body(instances, owed->second);
    std::visit([&](const auto& subject) { body.Write(subject); }, owed->first);
    if (const auto* instance = std::get_if<Instance>(&owed->first)) AUG_TRY(budget.Spend(*instance, owed->second));
  }
  if (instances.failure()) return std::move(*instances.failure());
  while (const auto owed = instances.NextOwedCast()) WriteCast(instances, owed->first, owed->second);

  ir::Program& lowered = instances.builder().program();
  lowered.entry = entry;
  ir::Finish(lowered);
  return std::move(lowered);
}

}  // namespace august::lower
