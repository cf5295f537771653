#include "driver/program/program.h"

#include <fmt/core.h>

#include <cctype>

#include "abi/descriptor.h"
#include "compiler/check/model/program.h"
#include "compiler/ir/text.h"
#include "compiler/lower/lower.h"
#include "driver/program/coverage.h"
#include "driver/program/front_end.h"
#include "support/digest.h"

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
  CheckedProject checked = AUG_TRY(CheckProject(project, installation));
  AUG_TRY(ReportDiagnostics(checked));

  bool is_tests = options.product == Product::kTests;
  ir::Program lowered =
      AUG_TRY(lower::Lower(*checked.program, checked.sources, {.tests = is_tests, .coverage = options.coverage}));

  Hasher sources;
  for (uint32_t file = 0; file < checked.sources.size(); ++file) sources.AddField(checked.sources[file].text);

  SerialisedProgram program{ir::Print(lowered), sources.FinishHex()};
  if (is_tests) program.cases = ListCases(checked);
  if (options.coverage) program.countable_lines = ListCountableLines(checked);

  // The checker keeps the packages in the installation's order.
  for (size_t index = 0; index < installation.packages.size(); ++index) {
    const auto& descriptor = checked.program->packages[index].descriptor;
    if (descriptor) program.native_symbols[installation.packages[index].descriptor] = descriptor->Symbols();
  }
  return program;
}

Result<SerialisedProgram> ReadProgram(const Path& file) {
  return SerialisedProgram{ir::Print(AUG_TRY(ir::Parse(AUG_TRY(ReadTextFile(file)), file.native())))};
}

}  // namespace august::driver
