#include "pkg/supply/advisory.h"

#include "support/foreign_json.h"
#include "support/json_reader.h"

namespace august::pkg {
namespace {

/// Exporters write `null` for what they lack.
bool HasValue(const JsonField& field) {
  return field.present() && !field.json().is_null();
}

std::string OptionalText(const JsonField& field) {
  return HasValue(field) ? field.Text() : "";
}

std::vector<JsonField> OptionalItems(const JsonField& field) {
  return HasValue(field) ? field.Items(SIZE_MAX) : std::vector<JsonField>();
}

/// A list may have thousands of versions, so no field is made for each.
std::vector<std::string> OptionalTexts(const JsonField& field) {
  if (!HasValue(field)) return {};
  bool is_sound = field.json().is_array();
  for (const Json& item : field.json().items()) is_sound = is_sound && item.is_string();
  if (!is_sound) field.Fail("must be an array of strings");
  return field.json().strings();
}

AffectedRange ReadRange(const JsonField& field) {
  AffectedRange range{static_cast<AffectedRange::Type>(field["type"].OneOf({"SEMVER", "ECOSYSTEM", "GIT"}))};
  if (range.type == AffectedRange::Type::kGit) range.repository = field["repo"].String();

  for (const JsonField& event : field["events"].Items(SIZE_MAX)) {
    event.Object({"introduced", "fixed", "last_affected", "limit"});
    if (event.json().members().size() != 1) event.Fail("must have exactly one key");
    if (JsonField version = event["introduced"]) range.introduced.push_back(version.String());
    if (JsonField version = event["fixed"]) range.fixed.push_back(version.String());
    if (JsonField version = event["last_affected"]) range.last_affected.push_back(version.String());
    if (JsonField version = event["limit"]) range.limits.push_back(version.String());
  }

  // Without one, the range would silently include nothing.
  if (range.introduced.empty()) field["events"].Fail("must have an `introduced`");
  return range;
}

Affected ReadAffected(const JsonField& field) {
  Affected affected{.versions = OptionalTexts(field["versions"])};
  if (JsonField package = field["package"]; HasValue(package)) {
    affected.ecosystem = OptionalText(package["ecosystem"]);
    affected.name = OptionalText(package["name"]);
    affected.purl = OptionalText(package["purl"]);
  }
  for (const JsonField& range : OptionalItems(field["ranges"])) affected.ranges.push_back(ReadRange(range));
  return affected;
}

}  // namespace

Result<Advisory> ParseAdvisory(std::string text, const std::string& file) {
  Json json = AUG_TRY(ParseForeignJson(std::move(text), "AUDIT", file));
  JsonReader reader(json, "AUDIT", file, "correct the record or remove it; it must follow the OSV schema");
  JsonField top = reader.Root();

  Advisory advisory{.id = top["id"].String(),
                    .aliases = OptionalTexts(top["aliases"]),
                    .summary = OptionalText(top["summary"]),
                    .modified = OptionalText(top["modified"]),
                    .is_withdrawn = HasValue(top["withdrawn"])};
  for (const JsonField& entry : OptionalItems(top["affected"])) advisory.affected.push_back(ReadAffected(entry));

  AUG_TRY(reader.Finish());
  return advisory;
}

}  // namespace august::pkg
