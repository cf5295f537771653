#include "driver/source/format.h"

#include <fmt/core.h>

#include <span>
#include <utility>

#include "compiler/check/check.h"
#include "compiler/format/format.h"
#include "pkg/project/project.h"
#include "pkg/project/style.h"
#include "support/events.h"
#include "support/reported.h"

namespace august::driver {

Result<std::vector<FormattedFile>> FormatProject(const Path& folder, const std::optional<Path>& only) {
  const pkg::Project project = AUG_TRY(pkg::LoadProject(folder));
  // A relative name is tried in the project, and then where the user is.
  const Path wanted = !only ? Path() : RealPath(Exists(project.root / *only) ? project.root / *only : *only);

  SourceSet sources;
  Diagnostics diagnostics;
  std::vector<FormattedFile> files;
  for (const pkg::Project& each : project.is_workspace_root() ? std::span(project.members) : std::span(&project, 1)) {
    const format::Style style = AUG_TRY(pkg::ReadStyle(each));
    for (check::SourceText& source : AUG_TRY(check::ReadSources({.packages = {{.source_root = each.source_root()}}}))) {
      const Path path = each.source_root() / source.path;
      if (only && RealPath(path) != wanted) continue;

      const std::string name = path.lexically_relative(project.root);
      const uint32_t file = sources.Add(name, source.text);
      std::string text = source.text;
      if (!text.starts_with(pkg::kGeneratedMark)) {
        text = format::Format(sources, file, source.path == "main.aug", style, diagnostics).value_or("");
      }
      const bool is_changed = text != source.text;
      files.push_back({name, path, std::move(text), is_changed});
    }
  }

  if (only && files.empty()) {
    return Error("PROJECT", fmt::format("`{}` is not a source file of the project", only->native()))
        .At(project.root.native());
  }
  if (!diagnostics.has_errors()) return files;
  ReportDiagnostics(diagnostics, sources);
  return AlreadyReported();
}

}  // namespace august::driver
