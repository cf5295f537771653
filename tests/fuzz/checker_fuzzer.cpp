// Any bytes as a project, cut into files at `// --- PATH` lines. A program that the checker accepts must keep the
// promises of compiler/check/model/code.h, and one that the analysis accepts too must lower to IR that verifies.

#include <cstdint>
#include <map>

#include "compiler/analysis/analysis.h"
#include "compiler/check/check.h"
#include "compiler/ir/verifier.h"
#include "compiler/lower/lower.h"
#include "support/text.h"

namespace august::check {
namespace {

std::vector<SourceText> CutIntoFiles(std::string_view input) {
  constexpr std::string_view kSection = "// --- ";
  std::map<std::string, std::string> files;
  std::string* current = &files["main.aug"];
  for (std::string_view line : SplitLines(input)) {
    if (line.starts_with(kSection)) {
      current = &files[std::string(line.substr(kSection.size()))];
    } else {
      current->append(line).push_back('\n');
    }
  }
  std::vector<SourceText> texts;
  for (auto& [path, text] : files) {
    if (path.ends_with(".aug")) texts.push_back({0, path, std::move(text)});
  }
  return texts;
}

void CheckPromises(const Program& program, const SourceSet& sources) {
  const auto require = [&](bool holds, Span span, const char* promise) {
    if (!holds) Panic(sources.Describe(span) + ": " + promise);
  };
  const auto is_known = [&](TypeId type) { return type && program.Describe(type).find('?') == std::string::npos; };
  for (const Expr& node : program.expressions) {
    require(node.kind != ExprKind::kInvalid && is_known(node.type), node.span, "every type is known");
    if (node.kind == ExprKind::kConvert) {
      require(program.IsAssignable(program[node.operands[0]].type, node.type), node.span, "conversions only widen");
    }
    for (const Arm& arm : node.arms) require(program[arm.value].type == node.type, arm.span, "arms share a type");
    if (!node.call) continue;
    for (const Argument& argument : program[node.call].arguments) {
      require(!argument.value || program[argument.value].type == argument.type, node.span, "arguments fit exactly");
    }
  }
  for (const Stmt& node : program.statements) {
    if (node.kind != StmtKind::kDeclare && node.kind != StmtKind::kAssign) continue;
    require(program[node.value].type == program[node.local].type, node.span, "values fit their locals exactly");
  }
  for (const Function& function : program.functions)
    require(is_known(function.result), function.span, "results are known");
}

void Compile(std::string_view input) {
  const compiler::SourcePlan plan = {.packages = {{}}};
  SourceSet sources;
  Diagnostics diagnostics;
  Result<Program> program = CheckTexts(plan, CutIntoFiles(input), sources, diagnostics);
  if (!program) Panic("the project was not read");
  if (!diagnostics.has_errors()) CheckPromises(*program, sources);
  analysis::Analyze(*program, plan, sources, diagnostics);
  diagnostics.Render(sources);
  if (diagnostics.has_errors()) return;
  const Result<ir::Program> lowered = lower::Lower(*program, sources, {.tests = !program->tests.empty()});
  if (!lowered) return;
  if (const Result<void> verdict = ir::Verify(*lowered); !verdict) Panic(verdict.error().Render());
}

}  // namespace
}  // namespace august::check

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  august::check::Compile({reinterpret_cast<const char*>(data), size});
  return 0;
}
