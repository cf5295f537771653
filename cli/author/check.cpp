// `package check`: what a package needs before others can rely on it.

#include <fmt/core.h>

#include "author/recipe/binding.h"
#include "cli/author/commands.h"
#include "cli/author/fresh_artifact.h"
#include "cli/console.h"
#include "compiler/check/model/api.h"
#include "driver/program/front_end.h"
#include "pkg/project/overlay.h"
#include "support/text.h"

namespace august::cli {
namespace {

struct Finding {
  std::string check;
  std::string message;
  std::string help;
};

std::vector<Finding> Review(const Path& folder, const check::Api& api, bool is_native) {
  std::vector<Finding> findings;
  if (api.items.empty()) {
    findings.push_back({"exports", "the package exports nothing", "list what it offers in `export.aug`"});
  }
  for (const check::ApiItem& item : api.items) {
    // A resource is declared in a generated file, which has no comments.
    if (item.has_doc || item.kind == "resource") continue;
    findings.push_back({"docs", fmt::format("`{}` has no documentation", item.name), "put `/** ... */` above it"});
  }
  if (api.test_cases == 0)
    findings.push_back({"tests", "the package has no test", "add a `test` block beside its code"});
  if (!IsFile(folder / "LICENSE")) {
    findings.push_back({"license", "there is no `LICENSE`", "add the terms under which others may use the package"});
  }
  if (is_native && !IsFile(folder / "THIRD_PARTY_NOTICES.md")) {
    findings.push_back(
        {"notices", "there is no `THIRD_PARTY_NOTICES.md`", "name in it each library that the archives hold"});
  }
  return findings;
}

}  // namespace

Result<int> RunPackageCheck(const Arguments& arguments) {
  Path folder = arguments.Folder();
  const Json manifest = AUG_TRY(author::ReadOwnManifest(folder));
  bool offline = arguments.Has("--offline");
  AUG_TRY(EnsureFreshArtifact(folder, offline));
  driver::CheckedProject checked = AUG_TRY(driver::CheckFolder(folder, {.offline = offline, .artifacts = false}));
  AUG_TRY(driver::ReportDiagnostics(checked));
  check::Api api = check::ExportedApi(*checked.program);
  std::vector<Finding> findings = Review(folder, api, pkg::HasRecipe(folder) || !manifest["native"].is_null());

  if (arguments.Has("--json")) {
    Json list = Json::Array();
    for (const Finding& finding : findings) {
      list.Append(Json::Object({{"check", finding.check}, {"message", finding.message}, {"help", finding.help}}));
    }
    PrintData(Json::Object({{"exports", api.items.size()}, {"tests", api.test_cases}, {"findings", list}}).Pretty());
  } else if (findings.empty()) {
    PrintStatus("Checked", fmt::format("{} and {}", Count(api.items.size(), "export"), Count(api.test_cases, "test")));
  } else {
    for (const Finding& finding : findings) PrintError(Error("PACKAGE_EXPORT", finding.message).Help(finding.help));
  }
  return findings.empty() ? 0 : 1;
}

}  // namespace august::cli
