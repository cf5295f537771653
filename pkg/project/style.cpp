#include "pkg/project/style.h"

#include "pkg/project/yaml.h"
#include "support/json_reader.h"

namespace august::pkg {

Result<format::Style> ParseStyle(const std::string& config, format::Style style) {
  const Json document = AUG_TRY(ParseYaml(config, kConfigFile));
  if (document.is_null()) return style;

  JsonReader reader(document, "CONFIG", kConfigFile, "correct or remove that setting");
  const JsonField top = reader.Root();
  if (JsonField field = top["block_style"]) style.uses_colons = field.OneOf({"braces", "indent"}) == 1;
  if (JsonField field = top["indentation"]) style.uses_tabs = field.OneOf({"spaces", "tabs"}) == 1;
  if (JsonField field = top["assignment"]) style.assigns_with_to = field.OneOf({"equals", "to"}) == 1;
  AUG_TRY(reader.Finish());
  return style;
}

Result<format::Style> ReadStyle(const Path& folder, format::Style style) {
  if (!Exists(folder / kConfigFile)) return style;
  return ParseStyle(AUG_TRY(ReadFile(folder / kConfigFile)), style);
}

Result<format::Style> ReadStyle(const Project& project) {
  return ReadStyle(project.root, AUG_TRY(ReadStyle(project.lock_root())));
}

}  // namespace august::pkg
