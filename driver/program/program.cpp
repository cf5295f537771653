#include "driver/program/program.h"

#include <fmt/core.h>

#include <cctype>

#include "compiler/check/model/program.h"
#include "compiler/ir/text.h"
#include "compiler/lower/lower.h"
#include "driver/program/coverage.h"
#include "driver/program/excerpt.h"
#include "driver/program/layout.h"

namespace august::driver {
namespace {

/// As JavaScript's `encodeURIComponent`, so that ids are those of the original toolchain.
std::string PercentEncode(std::string_view text) {
  std::string encoded;
  for (unsigned char byte : text) {
    bool is_plain = std::isalnum(byte) != 0 || std::string_view("-_.!~*'()").find(byte) != std::string_view::npos;
    encoded += is_plain ? std::string(1, static_cast<char>(byte)) : fmt::format("%{:02X}", byte);
  }
  return encoded;
}

std::vector<TestCase> ListCases(const CheckedProject& checked) {
  const check::Program& program = *checked.program;
  std::vector<TestCase> cases;
  for (const check::TestCase& test : program.tests) {
    const std::string& file = checked.sources[program[program[test.function].module].file].path;
    std::string id = fmt::format("{}:{}:{}:{}", file, PercentEncode(test.subject), PercentEncode(test.group),
                                 PercentEncode(test.name));
    if (test.row != 0) id += fmt::format(":{}", test.row);

    cases.push_back({id, test.group, test.name,
                     fmt::format("{} › {} › {} › {}", file, test.subject, test.group, test.name), test.row_values});
  }
  return cases;
}

}  // namespace

Result<SerialisedProgram> LowerProject(const pkg::Project& project, const pkg::Installation& installation,
                                       const BuildOptions& options) {
  // Tests may have packages of their own, and so keep an outline of their own.
  bool is_tests = options.product == Product::kTests;
  std::string_view outline = is_tests ? "tests-outline" : "outline";
  auto [checked, sources_sha256, native_symbols] =
      AUG_TRY(CheckForBuild(PlanSources(project, installation, project.root), project.root / kBuildFolder, outline));
  AUG_TRY(ReportDiagnostics(checked));

  ir::Program lowered =
      AUG_TRY(lower::Lower(*checked.program, checked.sources, {.tests = is_tests, .coverage = options.coverage}));

  SerialisedProgram program{
      .ir = ir::Print(lowered), .sources_sha256 = sources_sha256, .native_symbols = std::move(native_symbols)};
  if (is_tests) program.cases = ListCases(checked);
  if (options.coverage) program.countable_lines = ListCountableLines(checked);
  return program;
}

Result<SerialisedProgram> ReadProgram(const Path& file) {
  return SerialisedProgram{ir::Print(AUG_TRY(ir::Parse(AUG_TRY(ReadTextFile(file)), file.native())))};
}

}  // namespace august::driver
