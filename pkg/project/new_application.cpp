#include "pkg/project/new_application.h"

#include <fmt/core.h>

#include <utility>
#include <vector>

#include "compiler/format/format.h"
#include "pkg/project/project.h"
#include "pkg/project/style.h"
#include "pkg/project/yaml.h"
#include "support/text.h"

namespace august::pkg {
namespace {

constexpr char kMain[] = R"(import greeting from greetings

print(value=greeting(name="world"))
)";

constexpr char kModule[] = R"(greeting(string name) returns string:
    return "Hello, " + name + "!"

test greeting:
    when "given a name":
        it greets:
            assert(greeting(name="Ada") == "Hello, Ada!")
)";

constexpr char kConfigTemplate[] = "# Settings and dependencies. `august-pkg add URL` lists packages here.\n";

void AppendLine(std::string& text, std::string_view line) {
  std::string_view line_end = text.find("\r\n") != std::string::npos ? "\r\n" : "\n";
  text += fmt::format("{}{}{}", text.empty() || text.ends_with('\n') ? "" : line_end, line, line_end);
}

Result<std::string> ConfigText(const Path& file, const NewApplication& application) {
  std::string text = Exists(file) ? AUG_TRY(ReadFile(file)) : kConfigTemplate;

  // The manual's style is not the formatter's default, so a new project names it.
  if (application.block_style.empty() && !Exists(file)) AppendLine(text, "block_style: indent");

  for (const auto& [key, value] :
       {std::pair{"block_style", application.block_style}, std::pair{"indentation", application.indentation},
        std::pair{"assignment", application.assignment}}) {
    if (value.empty()) continue;
    std::string present = AUG_TRY(ParseYaml(text, kConfigFile))[key].string();
    if (present.empty()) AppendLine(text, fmt::format("{}: {}", key, value));
    if (present.empty() || present == value) continue;

    return Error("PROJECT", fmt::format("`{}` already says `{}: {}`", file.native(), key, present))
        .Help("change it there, or leave the option out");
  }
  return text;
}

Result<void> IgnoreOurFolders(const Path& file) {
  const std::string before = Exists(file) ? AUG_TRY(ReadFile(file)) : "";
  std::string text = before;
  for (const char* folder : {".aug-build", ".aug-packages"}) {
    if (before.find(folder) == std::string::npos) AppendLine(text, fmt::format("/{}/", folder));
  }
  return text == before ? Result<void>() : ReplaceFile(file, text);
}

}  // namespace

Result<void> StartApplication(const Path& folder, const NewApplication& application) {
  const std::string config = AUG_TRY(ConfigText(folder / kConfigFile, application));
  const std::string module = AUG_TRY(format::FormatGenerated("greetings.aug", kModule, AUG_TRY(ParseStyle(config))));

  // `main.aug` makes the folder a project, so it comes last.
  std::vector<std::pair<std::string, std::string>> sources = {{"main.aug", application.is_empty ? "" : kMain}};
  if (!application.is_empty) sources.insert(sources.begin(), {"greetings.aug", module});

  if (FindProject(folder)) {
    return Error("PROJECT", fmt::format("`{}` is already a project", folder.native())).Help("choose another folder");
  }
  for (const auto& [name, text] : sources) {
    if (!Exists(folder / name)) continue;
    return Error("PROJECT", fmt::format("`{}` is in the way", (folder / name).native())).Help("choose another folder");
  }

  AUG_TRY(ReplaceFile(folder / kConfigFile, config));
  AUG_TRY(IgnoreOurFolders(folder / ".gitignore"));
  for (const auto& [name, text] : sources) AUG_TRY(WriteFile(folder / name, text));
  return {};
}

}  // namespace august::pkg
