#include "author/archive/notices.h"

#include <fmt/core.h>
#include <fnmatch.h>

#include <algorithm>
#include <cctype>
#include <set>

#include "author/compile/origin.h"
#include "support/events.h"
#include "support/text.h"

namespace august::author {
namespace {

using Components = std::vector<RecipeComponent>;

Result<void> FillFromDebian(RecipeComponent& component, const abi::Target& platform) {
  if (platform.is_macos()) {
    if (!component.version.empty() && !component.notices.empty()) return {};
    return Error("NATIVE_RECIPE", fmt::format("the component `{}` needs `version` and `notices`", component.id))
        .Cause("a Debian package says nothing about a library for macOS");
  }

  std::string version = AUG_TRY(DebianVersion(component.debian_package, platform));
  component.origin = AUG_TRY(DebianOrigin(component.debian_package, version));
  if (component.version.empty()) component.version = version;
  if (component.notices.empty()) component.notices = {DebianCopyrightFile(component.debian_package)};
  return {};
}

bool IsCovered(const std::string& library, const Components& components) {
  return std::ranges::any_of(components, [&](const RecipeComponent& component) {
    return std::ranges::any_of(component.libraries, [&](const std::string& pattern) {
      return fnmatch(pattern.c_str(), library.c_str(), 0) == 0;
    });
  });
}

/// Lists the library under its owner, which is added if it is new.
void AddLibrary(const std::string& library, const RecipeComponent& owner, Components& components) {
  auto known = std::ranges::find(components, owner.id, &RecipeComponent::id);
  RecipeComponent& component = known == components.end() ? components.emplace_back(owner) : *known;
  component.libraries.push_back(library);
}

Error UnknownOrigin(std::string_view kind, const std::string& name, const Path& origin) {
  return Error("NATIVE_RECIPE", fmt::format("no component covers the {} library `{}`", kind, name))
      .Cause(fmt::format("no Debian or conda package installed `{}`, so its licence is unknown", origin.string()))
      .Help(fmt::format("add `[[components]]` with `libraries = [\"{}\"]` to `native/recipe.toml`", name));
}

/// What the compiler puts into every program, under terms that ask for no notice.
bool IsCompilerSupport(std::string_view name) {
  return name.starts_with("libgcc") || name.starts_with("libclang_rt.") || name.ends_with("_nonshared.a");
}

/// A name for an archive member, from any text.
std::string MemberName(std::string_view text) {
  std::string name;
  for (char character : text) {
    bool kept = std::isalnum(static_cast<unsigned char>(character)) != 0 || (character == '.' && !name.empty());
    name += kept || character == '+' ? character : '-';
  }
  return name;
}

/// Copies a notice into `licenses/`, under a name that no other has in any letter case, and returns that member.
Result<std::string> CopyNotice(std::string_view id, const Path& notice, const Path& stage,
                               std::set<std::string>& taken) {
  std::string folder = "licenses/" + ToLower(MemberName(Split(id, '/').back())) + "/";
  if (folder == "licenses//") folder = "licenses/";
  std::string name = MemberName(notice.filename().string());

  std::string member = folder + name;
  for (int copy = 2; !taken.insert(ToLower(member)).second; ++copy) member = fmt::format("{}{}-{}", folder, copy, name);
  AUG_TRY(CopyFile(notice, stage / member));
  return member;
}

/// A source from which no component takes a notice may be linked in all the same, so its own terms go along.
Result<std::string> UnlistedSourceNotices(const Job& job, const Components& components, std::set<std::string>& taken) {
  std::string text;
  for (const RecipeSource& source : job.recipe.sources) {
    Path folder = job.workspace.sources() / source.name;
    bool is_listed = std::ranges::any_of(components, [&](const RecipeComponent& component) {
      return component.id == source.name ||
             std::ranges::any_of(component.notices, [&](const std::string& file) { return IsWithin(file, folder); });
    });
    if (is_listed) continue;

    text += fmt::format("\n## {}\n\n- A source of the build, for which the recipe lists no component\n", source.name);
    Words notices = AUG_TRY(FindLicenseFiles(folder));
    for (const std::string& notice : notices) {
      text += fmt::format("- Notice: `{}`\n", AUG_TRY(CopyNotice(source.name, notice, job.workspace.stage(), taken)));
    }
  }
  return text;
}

}  // namespace

Result<Components> ResolveComponents(const Job& job) {
  Components components = job.recipe.components;
  for (RecipeComponent& component : components) {
    component.notices = AUG_TRY(ExpandWords(component.notices, job.placeholders));
    if (!component.debian_package.empty()) AUG_TRY(FillFromDebian(component, *job.target.platform));

    for (std::string& notice : component.notices) {
      if (!IsFile(job.workspace.native() / notice)) {
        return Error("NATIVE_RECIPE", fmt::format("the notice `{}` of `{}` is missing", notice, component.id))
            .Help("`notices` in `native/recipe.toml` names files from `native/`, or from `{sources}`");
      }
      notice = job.workspace.native() / notice;
    }
  }
  return components;
}

Result<void> CoverBundledLibraries(const std::vector<BundledLibrary>& bundled, Components& components) {
  LibraryOrigins origins;
  for (const BundledLibrary& library : bundled) {
    if (IsCovered(library.name, components)) continue;
    std::optional<RecipeComponent> owner = AUG_TRY(origins.FindOwner(RealPath(library.origin)));
    if (!owner) return UnknownOrigin("bundled", library.name, library.origin);
    AddLibrary(library.name, *owner, components);
  }
  return {};
}

Result<void> CoverStaticLibraries(const std::vector<Path>& libraries, Components& components) {
  // A static component need not name its files. It then speaks for any that we cannot trace.
  bool has_blanket = std::ranges::any_of(components, [](const RecipeComponent& component) {
    return component.linkage == "static" && component.libraries.empty() && component.origin.type.empty();
  });

  LibraryOrigins origins;
  for (const Path& library : libraries) {
    std::string name = library.filename();
    if (IsCompilerSupport(name) || IsCovered(name, components)) continue;

    std::optional<RecipeComponent> owner = AUG_TRY(origins.FindOwner(RealPath(library)));
    // The C++ runtime is the compiler's too, but worth naming where its package is known.
    if (!owner && (has_blanket || name == "libstdc++.a")) continue;
    if (!owner) return UnknownOrigin("static", name, library);

    if (std::ranges::count(components, owner->id, &RecipeComponent::debian_package) > 0) continue;
    owner->linkage = "static";
    AddLibrary(name, *owner, components);
  }
  return {};
}

Result<void> WriteNotices(const Job& job, Components& components) {
  Path stage = job.workspace.stage();
  std::set<std::string> taken;
  std::string unlisted = AUG_TRY(UnlistedSourceNotices(job, components, taken));

  std::string sections;
  for (RecipeComponent& component : components) {
    sections += fmt::format("\n## {} {}\n\n- Licence: {}\n- Linkage: {}\n", component.id, component.version,
                            component.license, component.linkage);
    if (!component.libraries.empty()) sections += fmt::format("- Libraries: `{}`\n", Join(component.libraries, "`, `"));
    for (std::string& notice : component.notices) {
      notice = AUG_TRY(CopyNotice(component.id, notice, stage, taken));
      sections += fmt::format("- Notice: `{}`\n", notice);
    }
    if (component.notices.empty()) {
      ReportWarning(fmt::format("found no licence text for `{}`; list it under `[[components]]`", component.id));
    }
  }
  sections += unlisted;

  const char* summary =
      sections.empty() ? "The recipe lists no third-party code." : "This archive holds the following code.";
  return WriteFile(stage / "THIRD_PARTY_NOTICES.md", fmt::format("# Third-party notices\n\n{}\n{}", summary, sections));
}

}  // namespace august::author
