#include "cli/packages/review_output.h"

#include <fmt/core.h>

#include "support/text.h"

namespace august::cli {
namespace {

using driver::Change;
using driver::Impact;

Json SideJson(const pkg::LockedPackage* package) {
  if (package == nullptr) return {};
  Json json = Json::Object({{"name", package->name}, {"version", package->version}, {"digest", package->digest}});
  if (!package->request.empty()) json.Set("request", package->request);
  if (!package->commit.empty()) json.Set("commit", package->commit);
  return json;
}

}  // namespace

std::string NameWithCommit(const pkg::LockedPackage& package) {
  if (package.commit.empty()) return package.Label();
  return fmt::format("{} ({})", package.Label(), pkg::ShortCommit(package.commit));
}

std::string ReviewText(const driver::Review& review, bool detail_additions) {
  std::string text;
  for (const auto& [before, after, findings] : review.changes) {
    if (before != nullptr && after != nullptr) {
      text += fmt::format("~ {} -> {}\n", NameWithCommit(*before), NameWithCommit(*after));
    } else {
      text += fmt::format("{} {}\n", after != nullptr ? '+' : '-', NameWithCommit(after != nullptr ? *after : *before));
    }

    if (before == nullptr && !detail_additions) continue;
    for (const Change& finding : findings) {
      text += fmt::format("    {}{}\n", finding.impact == Impact::kBreaking ? "breaking: " : "", finding.text);
    }
  }
  return Printable(text) + (review.verdict ? review.verdict->text : "");
}

Json ReviewJson(const driver::Review& review) {
  Json changes = Json::Array();
  for (const auto& [before, after, findings] : review.changes) {
    Json list = Json::Array();
    for (const auto& [impact, area, text] : findings) {
      list.Append(Json::Object({{"kind", area}, {"breaking", impact == Impact::kBreaking}, {"text", text}}));
    }
    changes.Append(Json::Object({{"before", SideJson(before)}, {"after", SideJson(after)}, {"findings", list}}));
  }

  Json json = Json::Object({{"changes", changes}, {"breaking", review.IsBreaking()}});
  if (review.verdict) json.Set("check", review.verdict->json);
  return json;
}

}  // namespace august::cli
