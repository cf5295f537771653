// The commands that come before a release is published: `package check`, `diff`, `release` and `workflow`.

#include <fmt/core.h>

#include "author/publish/diff.h"
#include "author/publish/release.h"
#include "author/publish/review.h"
#include "author/publish/workflow.h"
#include "cli/author/commands.h"
#include "cli/core/console.h"
#include "support/json.h"
#include "support/text.h"

namespace august::cli {
namespace {

std::vector<std::string> NotCompared() {
  return {"what the code does", "the packages that it depends on"};
}

Json ToJson(const author::PackageReview& review) {
  Json findings = Json::Array();
  for (const author::PackageReview::Finding& finding : review.findings) {
    findings.Append(Json::Object({{"check", finding.check}, {"message", finding.message}, {"help", finding.help}}));
  }
  return Json::Object({{"exports", review.exports}, {"tests", review.tests}, {"findings", findings}});
}

Json ToJson(const author::ReleaseDiff& diff) {
  Json changes = Json::Array();
  for (const driver::Change& change : diff.changes) {
    changes.Append(
        Json::Object({{"impact", driver::ImpactName(change.impact)}, {"area", change.area}, {"text", change.text}}));
  }
  return Json::Object({{"before", diff.before.Label()},
                       {"after", diff.after.Label()},
                       {"changes", changes},
                       {"lowestVersion", diff.lowest_version},
                       {"understated", diff.is_understated},
                       {"notChecked", NotCompared()}});
}

Json ToJson(const author::PreparedRelease& release) {
  Json uploads = Json::Array();
  for (const author::Upload& upload : release.uploads) {
    uploads.Append(Json::Object({{"file", upload.file}, {"url", upload.url}, {"sha256", upload.sha256}}));
  }
  return Json::Object({{"commit", release.commit}, {"uploads", uploads}});
}

void PrintDiff(const author::ReleaseDiff& diff) {
  PrintData(
      fmt::format("{} -> {}: {}\n", diff.before.Label(), diff.after.Label(), Count(diff.changes.size(), "change")));
  for (const driver::Change& change : diff.changes) {
    PrintData(
        fmt::format("  {:<10}  {:<10}  {}\n", driver::ImpactName(change.impact), change.area, Printable(change.text)));
  }
  PrintNote("not compared: " + Join(NotCompared(), "; "));
}

}  // namespace

Result<int> RunPackageCheck(const Arguments& arguments) {
  author::PackageReview review = AUG_TRY(author::ReviewPackage(arguments.Folder(), arguments.Has("--offline")));

  if (arguments.Has("--json")) {
    PrintData(ToJson(review).Pretty());
  } else if (review.findings.empty()) {
    PrintStatus("Checked", fmt::format("{} and {}", Count(review.exports, "export"), Count(review.tests, "test")));
  } else {
    for (const author::PackageReview::Finding& finding : review.findings) {
      PrintError(Error("PACKAGE_EXPORT", finding.message).Help(finding.help));
    }
  }
  return review.findings.empty() ? 0 : 1;
}

Result<int> RunPackageDiff(const Arguments& arguments) {
  author::ReleaseDiff diff =
      AUG_TRY(author::DiffReleases(arguments.All("OLD")[0], arguments.All("NEW")[0], arguments.Has("--offline")));

  if (arguments.Has("--json")) {
    PrintData(ToJson(diff).Pretty());
  } else {
    PrintDiff(diff);
  }
  AUG_TRY(diff.RequireHonestVersion());
  return 0;
}

Result<int> RunPackageRelease(const Arguments& arguments) {
  author::PreparedRelease release = AUG_TRY(author::PrepareRelease(arguments.Folder(), arguments.All("--tag")[0]));

  if (arguments.Has("--json")) {
    PrintData(ToJson(release).Pretty());
  } else {
    for (const author::Upload& upload : release.uploads) PrintData(fmt::format("{} -> {}\n", upload.file, upload.url));
  }
  PrintNote(release.uploads.empty() ? "push the tag; there is nothing to upload"
                                    : "push the tag, and upload the files listed");
  return 0;
}

Result<int> RunPackageWorkflow(const Arguments& arguments) {
  author::Workflow workflow = AUG_TRY(author::ReleaseWorkflow(arguments.Folder()));

  if (arguments.Has("--write")) {
    AUG_TRY(workflow.Save());
    PrintStatus("Wrote", workflow.file.string());
  } else {
    PrintData(workflow.text);
  }
  return 0;
}

}  // namespace august::cli
