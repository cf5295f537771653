#include "pkg/project/style.h"

#include "pkg/project/yaml.h"
#include "support/json_reader.h"

namespace august::pkg {

Result<format::Style> ReadStyle(const Project& project) {
  format::Style style;
  for (const Path& folder : {project.lock_root(), project.root}) {
    if (!Exists(folder / kConfigFile)) continue;
    const Json document = AUG_TRY(ParseYaml(AUG_TRY(ReadFile(folder / kConfigFile)), kConfigFile));
    if (document.is_null()) continue;

    JsonReader reader(document, "CONFIG", kConfigFile, "correct or remove that setting");
    const JsonField top = reader.Root();
    if (JsonField field = top["block_style"]) style.uses_colons = field.OneOf({"braces", "indent"}) == 1;
    if (JsonField field = top["indentation"]) style.uses_tabs = field.OneOf({"spaces", "tabs"}) == 1;
    if (JsonField field = top["assignment"]) style.assigns_with_to = field.OneOf({"equals", "to"}) == 1;
    AUG_TRY(reader.Finish());
  }
  return style;
}

}  // namespace august::pkg
