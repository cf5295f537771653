#include "pkg/project/alias.h"

#include <fmt/core.h>

#include "compiler/syntax/lexer.h"
#include "support/text.h"

namespace august::pkg {
namespace {

bool IsReservedWord(const std::string& word) {
  Diagnostics ignored;
  return !syntax::Lex(word, 0, ignored).tokens.front().IsName();
}

std::string NameOfLocal(const Path& path) {
  if (!IsDirectory(path)) return path.stem();

  Result<std::string> text = ReadFile(path / kManifestName);
  Result<Json> manifest = ParseJson(text ? *text : "", "", "");
  return manifest && (*manifest)["name"].is_string() ? (*manifest)["name"].string() : path.filename().string();
}

std::string NameOf(const Request& request, const Path& root) {
  if (request.kind == Request::Kind::kLocal) return NameOfLocal(RealPath(root / request.path));
  if (request.kind == Request::Kind::kNpm) return request.name;

  std::string_view name = request.folder.empty() ? request.repository : request.folder;
  for (std::string_view ending : {"/", ".git", "/"}) {
    if (name.ends_with(ending)) name.remove_suffix(ending.size());
  }
  return std::string(name);
}

/// Whether the two differ in nothing but the version.
bool IsSameSource(const Request& request, const std::string& other_text) {
  Result<Request> other = ParseRequest(other_text);
  return other && std::tie(request.repository, request.folder, request.name, request.path) ==
                      std::tie(other->repository, other->folder, other->name, other->path);
}

}  // namespace

Result<void> CheckAlias(const std::string& alias) {
  Error refusal("CONFIG", fmt::format("`{}` cannot be an alias", alias));
  if (!IsAlias(alias)) {
    return std::move(refusal).Help("use lower-case letters, digits and `_`, start with a letter, and avoid `august`");
  }
  if (IsReservedWord(alias)) return std::move(refusal).Cause("it is a reserved word, which no import can name");
  return {};
}

Result<std::string> DeriveAlias(const Request& request, const Project& project) {
  std::string alias = AliasFromName(NameOf(request, project.root));
  if (!IsAlias(alias)) {
    return Error("CONFIG", fmt::format("`{}` cannot be the alias of `{}`", alias, request.text))
        .Help("give one with `--as`");
  }
  if (IsReservedWord(alias)) alias += "_lib";

  auto taken = project.specifications.find(alias);
  if (taken == project.specifications.end() || IsSameSource(request, taken->second)) return alias;
  return Error("CONFIG", fmt::format("the alias `{}` already stands for `{}`", alias, taken->second))
      .Help(fmt::format("choose another with `--as`, or replace that one with `--as {}`", alias));
}

bool IsDeclared(const Project& project, const std::string& alias) {
  return project.config.packages.contains(alias) || project.config.test_packages.contains(alias) ||
         project.manifest["dependencies"].Find(alias) != nullptr;
}

Result<void> CheckRemovable(const Project& project, const std::string& alias) {
  if (IsDeclared(project, alias)) return {};

  std::vector<std::string> known;
  for (const auto& [other, request] : project.specifications) {
    known.push_back(other);
    if (other != alias && !(request == alias && other.starts_with("url_"))) continue;
    if (!other.starts_with("url_")) {
      return Error("CONFIG", fmt::format("`{}` is shared by the whole workspace", alias))
          .Help(fmt::format("stop importing it here, or remove it in `{}`", project.workspace.native()));
    }
    return Error("CONFIG", fmt::format("`{}` is imported by its URL", request))
        .Help("delete that import, then run `august-pkg install`");
  }
  return UnknownNameError(alias, known);
}

Error UnknownNameError(const std::string& name, const std::vector<std::string>& known) {
  std::optional<std::string> meant = ClosestSpelling(name, known);
  return Error("PACKAGE", fmt::format("the project has no dependency called `{}`", name))
      .Help(meant ? fmt::format("did you mean `{}`?", *meant) : "`august-pkg tree` lists them");
}

}  // namespace august::pkg
