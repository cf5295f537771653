#include "compiler/lower/lower.h"

#include "compiler/ir/passes.h"
#include "compiler/lower/body.h"

namespace august::lower {
namespace {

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
  while (const auto owed = instances.NextOwed()) {
    Body body(instances, owed->second);
    std::visit([&](const auto& subject) { body.Write(subject); }, owed->first);
  }
  if (instances.failure()) return std::move(*instances.failure());
  while (const auto owed = instances.NextOwedCast()) WriteCast(instances, owed->first, owed->second);

  ir::Program& lowered = instances.builder().program();
  lowered.entry = entry;
  ir::Finish(lowered);
  return std::move(lowered);
}

}  // namespace august::lower
