#include "pkg/supply/audit.h"

#include <fmt/core.h>

#include <algorithm>

#include "cli/core/console.h"
#include "cli/core/lock_options.h"
#include "cli/supply/commands.h"
#include "cli/supply/material_output.h"

namespace august::cli {
namespace {

using pkg::AuditFinding;

bool IsCertain(const AuditFinding& finding) {
  return finding.verdict.kind == pkg::Verdict::Kind::kAffected;
}

Json OrNull(const std::string& text) {
  return text.empty() ? Json() : Json(text);
}

Json FindingJson(const AuditFinding& finding) {
  Json json = Json::Object({{"id", finding.advisory.id},
                            {"aliases", finding.advisory.aliases},
                            {"summary", finding.advisory.summary},
                            {"subject", MaterialJson(*finding.material)},
                            {"certain", IsCertain(finding)},
                            {"fixed", OrNull(finding.verdict.fixed)}});
  if (!IsCertain(finding)) json.Set("doubt", finding.verdict.doubt);
  if (!finding.ignored_because.empty()) json.Set("reason", finding.ignored_because);

  Json& routes = json.Set("routes", Json::Array());
  for (const auto& [chain, remedy] : finding.routes) {
    routes.Append(
        Json::Object({{"chain", chain}, {"command", OrNull(remedy.command)}, {"advice", OrNull(remedy.advice)}}));
  }
  return json;
}

Json AuditJson(const pkg::AuditReport& report) {
  Json json = Json::Object({{"records", report.record_count},
                            {"findings", Json::Array()},
                            {"ignored", Json::Array()},
                            {"unidentified", Json::Array()},
                            {"uncovered", report.uncovered}});
  for (const AuditFinding& finding : report.findings) {
    json.Find(finding.ignored_because.empty() ? "findings" : "ignored")->Append(FindingJson(finding));
  }
  for (const auto& [material, reason] : report.unidentified) {
    json.Find("unidentified")->Append(MaterialJson(*material)).Set("reason", reason);
  }
  return json;
}

std::string FindingText(const AuditFinding& finding) {
  const pkg::Advisory& advisory = finding.advisory;
  const pkg::Verdict& verdict = finding.verdict;
  std::string aliases = advisory.aliases.empty() ? "" : fmt::format(" ({})", Join(advisory.aliases, ", "));
  std::string text = fmt::format("{}{} {} {}\n", advisory.id, aliases, IsCertain(finding) ? "affects" : "may affect",
                                 finding.material->Label());

  if (!advisory.summary.empty()) text += fmt::format("  {}\n", ReplaceAll(advisory.summary, "\n", " "));
  if (!verdict.fixed.empty()) text += fmt::format("  fixed in: {}\n", verdict.fixed);
  if (!IsCertain(finding)) text += fmt::format("  because: {}\n", verdict.doubt);

  for (auto [chain, remedy] : finding.routes) {
    if (finding.material->kind != pkg::Material::Kind::kPackage) chain.push_back(finding.material->Label());
    text += fmt::format("  chain: {}\n", pkg::ChainText(chain));
    if (!remedy.command.empty()) text += fmt::format("  fix: {}\n", remedy.command);
    if (!remedy.advice.empty()) text += fmt::format("  help: {}\n", remedy.advice);
  }
  return text;
}

std::string AuditText(const pkg::AuditReport& report) {
  std::vector<std::string> blocks;
  std::string ignored;
  for (const AuditFinding& finding : report.findings) {
    if (finding.ignored_because.empty()) {
      blocks.push_back(FindingText(finding));
    } else {
      ignored +=
          fmt::format("  {} in {}: {}\n", finding.advisory.id, finding.material->Label(), finding.ignored_because);
    }
  }
  if (!ignored.empty()) blocks.push_back("Ignored:\n" + ignored);

  if (!report.unidentified.empty()) blocks.emplace_back("Could not identify:\n");
  for (const auto& [material, reason] : report.unidentified)
    blocks.back() += fmt::format("  {}: {}\n", material->Label(), reason);
  return Printable(Join(blocks, "\n"));
}

}  // namespace

Result<int> RunAdvisoryAudit(const Arguments& arguments) {
  pkg::InstallOptions options = ReadLockOptions(arguments);
  pkg::Materials materials = AUG_TRY(pkg::ListMaterials(arguments.Folder(), options));
  pkg::AuditReport report = AUG_TRY(pkg::Audit(materials, arguments.Get("--db").value_or(""), options.offline));
  PrintData(arguments.Has("--json") ? AuditJson(report).Pretty() : AuditText(report));

  if (!report.uncovered.empty()) {
    PrintNote(fmt::format("the database has no record at all for `{}`, where parts of the program come from",
                          Join(report.uncovered, "`, `")));
  }
  size_t packages = materials.lock.packages.size();
  size_t findings = std::ranges::count(report.findings, "", &AuditFinding::ignored_because);
  PrintStatus("Audited", fmt::format("{} and {} against {}: {}", Count(packages, "package"),
                                     Count(materials.all.size() - packages, "component"),
                                     Count(report.record_count, "record"), Count(findings, "finding")));
  return findings == 0 ? 0 : 1;
}

}  // namespace august::cli
