#include "author/start/starter.h"

#include <fmt/core.h>

#include <cctype>
#include <map>

#include "author/compile/tools.h"
#include "pkg/manifest/manifest.h"
#include "support/events.h"
#include "support/json.h"
#include "support/text.h"
#include "support/toolchain.h"

namespace august::author {
namespace {

constexpr std::string_view kBuildTables = "build.toml";

using Fillings = std::map<std::string, std::string>;

Path Templates(const std::string& part) {
  return ToolchainRoot() / "share/august/starters" / part;
}

Result<std::string> ChooseName(const Path& folder, const StarterOptions& options) {
  Path real = RealPath(folder);
  std::string folder_name = (real.has_filename() ? real : real.parent_path()).filename();
  std::string name = options.name.value_or(ReplaceAll(ToLower(folder_name), " ", "-"));
  if (pkg::IsPackageName(name)) return name;
  return Error("NATIVE_INIT", fmt::format("`{}` cannot be a package's name", name))
      .Help("give `--name` lowercase letters, digits, `.`, `_` and `-`, such as `geo` or `@acme/geo`");
}

/// The start of the package's C symbols. It keeps any scope, since two packages in a program cannot share a symbol.
std::string Identifier(std::string_view name) {
  std::string identifier = std::isdigit(name[name.starts_with('@') ? 1 : 0]) != 0 ? "lib" : "";
  for (char character : name.substr(name.starts_with('@') ? 1 : 0)) {
    identifier += std::isalnum(character) != 0 ? character : '_';
  }
  return identifier;
}

Result<Fillings> RecipeFillings(const std::string& name, const StarterOptions& options) {
  std::string repository = options.repository.value_or("https://example.invalid/" + Identifier(name));
  if (repository.ends_with('/')) repository.pop_back();
  if (repository.ends_with(".git")) repository.resize(repository.size() - 4);
  return Fillings{
      {"@BUILD@", AUG_TRY(StarterBuildTables(*options.language))},
      {"@TRIPLE@", std::string(abi::CurrentHost().target->triple)},
      {"@REPOSITORY@", TomlString(repository)},
      {"@URL@", TomlString(options.artifact_url.value_or(repository + "/releases/download/v{version}/{archive}"))},
  };
}

Result<void> CopyTemplates(const std::string& part, const Path& staging, const std::string& name,
                           const Fillings& fillings) {
  std::vector<DirectoryEntry> files = AUG_TRY(ListTree(Templates(part)));
  for (const DirectoryEntry& file : files) {
    if (file.name == kBuildTables) continue;
    std::string text = ReplaceAll(AUG_TRY(ReadFile(Templates(part) / file.name)), "starter", Identifier(name));
    for (const auto& [marker, value] : fillings) text = ReplaceAll(text, marker, value);
    // Under its real name it would apply to the templates themselves.
    AUG_TRY(WriteFile(staging / (file.name == "gitignore" ? ".gitignore" : file.name), text));
  }
  return {};
}

/// The recipe's line for a program that the user has named.
Result<std::string> ProgramLine(std::string_view key, const std::string& given) {
  std::optional<Path> program = FindProgram(given);
  if (!program || !IsFile(*program)) return Error("NATIVE_INIT", fmt::format("there is no program `{}`", given));

  // Links are kept, since a compiler goes by the name under which it is run.
  Path path = RealPath(program->has_parent_path() ? program->parent_path() : ".") / program->filename();
  return fmt::format("{} = {}\n", key, TomlString(path));
}

/// A chosen Clang takes the place of the pin on ours.
Result<void> NamePrograms(const Path& recipe, const StarterOptions& options) {
  std::string pin = fmt::format("clang = \"{}\"\n", AUG_TRY(OwnLlvmMajor()));
  std::string lines = options.clang ? AUG_TRY(ProgramLine("clang_path", *options.clang)) : pin;
  if (options.ar) lines += AUG_TRY(ProgramLine("ar_path", *options.ar));
  return WriteFile(recipe, ReplaceAll(AUG_TRY(ReadFile(recipe)), pin, lines));
}

}  // namespace

// JSON's escapes are all TOML's too.
std::string TomlString(const std::string& text) {
  return Json(text).Compact();
}

Result<std::string> StarterBuildTables(const std::string& language) {
  return ReplaceAll(AUG_TRY(ReadFile(Templates(language) / kBuildTables)), "@CLANG@", AUG_TRY(OwnLlvmMajor()));
}

Result<std::string> WriteStarter(const Path& folder, const Path& staging, const StarterOptions& options) {
  std::string name = AUG_TRY(ChooseName(folder, options));
  std::vector<std::string> parts = {"common", "source"};
  Fillings fillings;
  if (options.language) {
    parts = {"common", "native", "wrappers", *options.language};
    if (*options.language == "rust") std::erase(parts, "wrappers");
    fillings = AUG_TRY(RecipeFillings(name, options));
  }
  if (!options.library.headers.empty()) {
    parts = {"common", "rules"};
    fillings.merge(AUG_TRY(TakeInLibrary(options.library, staging / "native")));
  }

  fillings["@NAME@"] = name;
  for (const std::string& part : parts) AUG_TRY(CopyTemplates(part, staging, name, fillings));
  if (options.clang || options.ar) AUG_TRY(NamePrograms(staging / "native/recipe.toml", options));
  if (options.license) AUG_TRY(CopyFile(*options.license, staging / "LICENSE"));
  return name;
}

Result<void> PublishStarter(const Path& staging, const Path& folder) {
  std::vector<DirectoryEntry> files = AUG_TRY(ListTree(staging));
  for (const DirectoryEntry& file : files) {
    bool yields =
        file.name == "README.md" || file.name == "LICENSE" || file.name == ".gitignore" || file.name == "main.yaml";
    if (yields || !Exists(folder / file.name)) continue;
    return Error("NATIVE_INIT", fmt::format("`{}` already exists", (folder / file.name).lexically_normal().string()))
        .Help("choose another folder, or give an existing native package a recipe with `--adopt`");
  }
  for (const DirectoryEntry& file : files) {
    if (Exists(folder / file.name)) {
      ReportNote(fmt::format("kept the existing `{}`", file.name));
      continue;
    }
    AUG_TRY(CreateDirectories((folder / file.name).parent_path()));
    AUG_TRY(Rename(staging / file.name, folder / file.name));
  }
  return {};
}

}  // namespace august::author
