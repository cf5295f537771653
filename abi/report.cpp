#include "abi/report.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "support/text.h"

namespace august::abi {
namespace {

constexpr std::array<std::string_view, 3> kSeverities = {"error", "warning", "note"};

std::string_view NameOf(Severity severity) {
  return kSeverities[static_cast<size_t>(severity)];
}

void AddNew(std::vector<std::string>& phrases, const std::vector<std::string>& more) {
  for (const std::string& phrase : more) {
    if (std::find(phrases.begin(), phrases.end(), phrase) == phrases.end()) phrases.push_back(phrase);
  }
}

}  // namespace

Finding& Finding::At(std::string where) {
  place = std::move(where);
  return *this;
}

Finding& Finding::Detail(std::string text) {
  details.push_back(std::move(text));
  return *this;
}

Finding& Finding::Help(std::string text) {
  help = std::move(text);
  return *this;
}

Finding& Report::Add(Severity severity, std::string rule, std::string subject, std::string message) {
  return findings.emplace_back(Finding{severity, std::move(rule), std::move(subject), std::move(message)});
}

Finding& Report::Fail(std::string rule, std::string subject, std::string message) {
  return Add(Severity::kError, std::move(rule), std::move(subject), std::move(message));
}

void Report::Merge(const Report& other, std::string_view triple) {
  for (const Finding& finding : other.findings) {
    auto same = std::find_if(findings.begin(), findings.end(), [&](const Finding& known) {
      return known.message == finding.message && known.place == finding.place && known.details == finding.details;
    });
    Finding& kept = same == findings.end() ? findings.emplace_back(finding) : *same;
    AddNew(kept.targets, triple.empty() ? finding.targets : std::vector{std::string(triple)});
  }

  AddNew(checked, other.checked);
  AddNew(unchecked, other.unchecked);
}

size_t Report::CountOf(Severity severity) const {
  return static_cast<size_t>(std::count_if(findings.begin(), findings.end(),
                                           [&](const Finding& finding) { return finding.severity == severity; }));
}

std::string Report::Render(std::string_view code) const {
  std::string text;
  for (const Finding& finding : findings) {
    text += fmt::format("{}: {}\n", finding.severity == Severity::kError ? code : NameOf(finding.severity),
                        finding.message);

    if (!finding.place.empty()) text += fmt::format("  at: {}\n", finding.place);
    for (const std::string& detail : finding.details) text += "  " + ReplaceAll(detail, "\n", "\n    ") + "\n";
    if (!finding.targets.empty()) text += fmt::format("  for: {}\n", Join(finding.targets, ", "));
    if (!finding.help.empty()) text += fmt::format("  help: {}\n", finding.help);
  }
  return Printable(text);
}

Json Report::ToJson() const {
  Json list = Json::Array();
  for (const Finding& finding : findings) {
    list.Append(Json::Object({{"severity", NameOf(finding.severity)},
                              {"rule", finding.rule},
                              {"subject", finding.subject},
                              {"message", finding.message},
                              {"place", finding.place},
                              {"details", finding.details},
                              {"help", finding.help},
                              {"targets", finding.targets}}));
  }
  return Json::Object({{"passed", passed()}, {"findings", list}, {"checked", checked}, {"unchecked", unchecked}});
}

Report Report::FromJson(const Json& json) {
  Report report{.checked = json["checked"].strings(), .unchecked = json["unchecked"].strings()};
  for (const Json& item : json["findings"].items()) {
    auto severity = std::find(kSeverities.begin(), kSeverities.end() - 1, item["severity"].string());
    report.findings.push_back({static_cast<Severity>(severity - kSeverities.begin()), item["rule"].string(),
                               item["subject"].string(), item["message"].string(), item["place"].string(),
                               item["details"].strings(), item["help"].string(), item["targets"].strings()});
  }
  return report;
}

}  // namespace august::abi
