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

Json MeasureCoverage(const LinesByFile& countable, std::string_view log) {
  std::vector<std::string_view> entries = SplitLines(log);
  const std::unordered_set<std::string_view> reached(entries.begin(), entries.end());
  Json files = Json::Array();
  size_t all_covered = 0;
  size_t all_lines = 0;
  for (const auto& [path, lines] : countable) {
    Json missed = Json::Array();
    for (uint32_t line : lines) {
      if (!reached.contains(fmt::format("{}:{}", path, line))) missed.Append(line);
    }
    size_t covered = lines.size() - missed.items().size();
    files.Append(Json::Object({{"path", path}, {"covered", covered}, {"total", lines.size()}, {"missed", missed}}));
    all_covered += covered;
    all_lines += lines.size();
  }
  return Json::Object({{"covered", all_covered}, {"total", all_lines}, {"files", files}});
}

std::string RenderCoverage(const Json& coverage) {
  std::string text = fmt::format("{} of {} lines run\n", coverage["covered"].integer(), coverage["total"].integer());
  for (const Json& file : coverage["files"].items()) {
    std::vector<std::string> missed;
    for (const Json& line : file["missed"].items()) missed.push_back(line.Compact());
    text += fmt::format("  {}: {} of {}{}{}\n", file["path"].string(), file["covered"].integer(),
                        file["total"].integer(), missed.empty() ? "" : "; not run: ", Join(missed, ", "));
  }
  return text;
}

}  // namespace august::driver
