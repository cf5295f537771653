#include "author/publish/review.h"

#include <fmt/core.h>

#include "author/archive/binding.h"
#include "author/make/make.h"
#include "compiler/check/model/api.h"
#include "driver/program/front_end.h"
#include "pkg/project/overlay.h"

namespace august::author {
namespace {

std::vector<PackageReview::Finding> FindOmissions(const Path& folder, const check::Api& api, bool is_native) {
  std::vector<PackageReview::Finding> findings;
  if (api.items.empty()) {
    findings.push_back({"exports", "the package exports nothing", "list what it offers in `export.aug`"});
  }
  for (const check::ApiItem& item : api.items) {
    // A resource is declared in a generated file, which has no comments.
    if (item.has_doc || item.kind == "resource") continue;
    findings.push_back({"docs", fmt::format("`{}` has no documentation", item.name), "put `/** ... */` above it"});
  }
  if (api.test_cases == 0) {
    findings.push_back({"tests", "the package has no test", "add a `test` block beside its code"});
  }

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

Result<PackageReview> ReviewPackage(const Path& folder, bool offline) {
  const Json manifest = AUG_TRY(ReadOwnManifest(folder));
  AUG_TRY(EnsureFreshArtifact(folder, offline));

  driver::CheckedProject checked = AUG_TRY(driver::CheckFolder(folder, {.offline = offline, .artifacts = false}));
  AUG_TRY(driver::ReportDiagnostics(checked));

  check::Api api = check::ExportedApi(*checked.program);
  bool is_native = pkg::HasRecipe(folder) || !manifest["native"].is_null();
  return PackageReview{api.items.size(), api.test_cases, FindOmissions(folder, api, is_native)};
}

}  // namespace august::author
