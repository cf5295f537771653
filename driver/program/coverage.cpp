#include "driver/program/coverage.h"

#include <fmt/core.h>

#include <unordered_set>

#include "compiler/analysis/flow/walker.h"
#include "support/text.h"

namespace august::driver {
namespace {

class LineCollector : public analysis::Walker {
 public:
  LineCollector(const CheckedProject& checked, LinesByFile& lines)
      : Walker(*checked.program), sources_(checked.sources), lines_(lines) {}

 private:
  void VisitStmt(const check::Stmt& stmt) override {
    if (stmt.kind != check::StmtKind::kInitField) {
      lines_[sources_[stmt.span.file].path].insert(sources_.PositionOf(stmt.span).line);
    }
    Walker::VisitStmt(stmt);
  }

  const SourceSet& sources_;
  LinesByFile& lines_;
};

}  // namespace

LinesByFile ListCountableLines(const CheckedProject& checked) {
  const check::Program& program = *checked.program;
  LinesByFile lines;
  LineCollector collector(checked, lines);
  for (const check::Function& function : program.functions) {
    if (!function.is_root() && function.module && program[function.module].package == 0) collector.Walk(function.body);
  }
  return lines;
}

Result<CoverageLog> CoverageLog::Create() {
  CoverageLog log(AUG_TRY(TemporaryDirectory::CreatePrivate()));
  AUG_TRY(WriteFile(log.file(), ""));
  return log;
}

void CoverageLog::Attach(ProcessOptions& process) const {
  process.environment["AUG_COVERAGE"] = file();
}

Result<Coverage> CoverageLog::Measure(const LinesByFile& countable) const {
  std::string text = AUG_TRY(ReadFile(file(), UINT64_MAX));
  std::vector<std::string_view> entries = SplitLines(text);
  const std::unordered_set<std::string_view> reached(entries.begin(), entries.end());

  Coverage coverage;
  for (const auto& [path, lines] : countable) {
    FileCoverage file{.path = path, .total = lines.size()};
    for (uint32_t line : lines) {
      if (!reached.contains(fmt::format("{}:{}", path, line))) file.missed.push_back(line);
    }

    coverage.covered += file.covered();
    coverage.total += file.total;
    coverage.files.push_back(std::move(file));
  }
  return coverage;
}

}  // namespace august::driver
