#include "pkg/project/package.h"

#include <fmt/core.h>

#include <algorithm>

#include "compiler/syntax/url_imports.h"
#include "pkg/project/config.h"
#include "pkg/project/overlay.h"
#include "support/digest.h"
#include "support/text.h"

namespace august::pkg {
namespace {

Result<Json> GenerateManifest(const SourceTree& tree, const PackageDefaults& defaults) {
  Json about = AUG_TRY(ParseTopFile(tree, kNpmManifestName));
  auto stated = [&](std::string_view key, const Json& otherwise) { return about.Find(key) ? about[key] : otherwise; };
  return Json::Object({{"format", 1},
                       {"name", stated("name", defaults.name)},
                       {"version", stated("version", defaults.version)},
                       {"compiler", defaults.level},
                       {"source", DefaultSource(tree)},
                       {"dependencies", stated("dependencies", Json::Object())}});
}

bool HasFolder(const SourceTree& tree, const std::string& folder) {
  auto first = tree.files.lower_bound(folder + "/");
  return first != tree.files.end() && first->first.starts_with(folder + "/");
}

/// A submodule is needed if it holds the source folder, or lies in it under a name that the sources mention.
bool NeedsSubmodule(const SourceTree& tree, std::string_view source, const std::string& submodule) {
  std::string prefix = FolderPrefix(source);
  if (prefix.starts_with(FolderPrefix(submodule))) return true;
  if (!submodule.starts_with(prefix)) return false;
  std::string name = Path(submodule).filename();
  return std::any_of(tree.files.begin(), tree.files.end(), [&](const auto& file) {
    if (!IsSourceFile(file.first, source)) return false;
    std::vector<std::string_view> lines = SplitLines(file.second);
    return std::any_of(lines.begin(), lines.end(), [&](std::string_view line) {
      return Trim(line) == "export folder " + name || (line.starts_with("import ") && line.ends_with(" from " + name));
    });
  });
}

Result<void> CheckContents(const std::string& path, std::string_view contents) {
  if (contents.starts_with("version https://git-lfs.github.com/spec/")) {
    return Error("PACKAGE", fmt::format("`{}` is a Git LFS pointer, not the file itself", path))
        .Help("ask the package's author to keep it in git proper");
  }
  // The digest ends each file with a NUL, so one inside would let two different trees share a digest.
  if (contents.find('\0') != std::string_view::npos) {
    return Error("PACKAGE", fmt::format("`{}` holds a NUL byte", path)).Help("save it as UTF-8");
  }
  return {};
}

Result<Package> Assemble(SourceTree tree, Manifest manifest, Json& json) {
  AUG_TRY(CheckSources(tree, manifest.source));
  if (manifest.native) AUG_TRY(CheckDescriptor(tree, *manifest.native));
  Package package{std::move(tree), std::move(manifest)};
  for (const auto& [alias, request] : json["dependencies"].members()) package.dependencies[alias] = request.string();
  if (Json* native = json.Find("native")) package.native_json = std::move(*native);
  package.digest = DigestSources(package.tree, package.manifest.source);
  return package;
}

}  // namespace

Result<Json> ParseTopFile(const SourceTree& tree, const char* name) {
  const std::string* text = tree.Find(name);
  if (text == nullptr) return Json();
  AUG_TRY(CheckContents(name, *text));
  Json json = AUG_TRY(ParseJson(*text, "PACKAGE", name));
  if (!json.is_object()) return Error("PACKAGE", fmt::format("`{}` must hold a JSON object", name));
  return json;
}

std::string DefaultSource(const SourceTree& tree) {
  return tree.Find("export.aug") != nullptr ? "." : "src";
}

Result<Requests> GatherSpecifications(Requests declared, const Json& manifest, const SourceTree& tree,
                                      std::string_view source) {
  for (const auto& [alias, request] : manifest["dependencies"].members()) declared[alias] = request.string();
  for (const auto& [path, contents] : tree.files) {
    if (contents.find("://") == std::string::npos || !IsSourceFile(path, source)) continue;
    for (const std::string& text : syntax::UrlImports(contents)) {
      if (!text.starts_with("https://") && !text.starts_with("git+")) continue;  // The compiler says what is wrong.
      if (Result<Request> request = ParseRequest(text); !request) return request.TakeError().At(path);
      declared[UrlKey(text)] = text;
    }
  }
  for (const auto& [alias, request] : declared) {
    std::string own = FolderPrefix(source) + alias;
    bool is_file = tree.Find(own + ".aug") != nullptr;
    if (!is_file && !HasFolder(tree, own)) continue;
    return Error("CONFIG", fmt::format("the alias `{}` would hide `{}{}`", alias, own, is_file ? ".aug" : "/"))
        .Help("choose another alias, or rename that");
  }
  return declared;
}

Result<void> CheckSources(const SourceTree& tree, std::string_view source) {
  for (const std::string& link : tree.links) {
    if (!IsDigested(link, source)) continue;
    return Error("PACKAGE", fmt::format("`{}` is a link, or otherwise not a regular file", link))
        .Help("put a copy of the file in its place");
  }
  for (const std::string& submodule : tree.submodules) {
    if (!NeedsSubmodule(tree, source, submodule)) continue;
    return Error("PACKAGE", fmt::format("`{}` is a git submodule, and those are never fetched", submodule))
        .Help("request the submodule's own repository, or commit its files");
  }
  for (const auto& [path, contents] : tree.files) {
    if (IsDigested(path, source)) AUG_TRY(CheckContents(path, contents));
  }
  std::string exports = FolderPrefix(source) + "export.aug";
  if (tree.Find(exports) != nullptr) return {};
  return Error("PACKAGE", fmt::format("it has no `{}`", exports))
      .Help("a package lists what it offers in `export.aug`; if it lies in a subfolder, request that folder");
}

Result<void> CheckDescriptor(const SourceTree& tree, const Native& native) {
  const std::string* descriptor = tree.Find(kDescriptorName);
  if (descriptor == nullptr) return Error("NATIVE_ABI", fmt::format("it has no `{}`", kDescriptorName));
  std::string digest = Sha256(*descriptor);
  if (digest == native.bindings_sha256) return {};
  return Error("NATIVE_ABI", fmt::format("`{}` is not the descriptor that the manifest names", kDescriptorName))
      .Cause(fmt::format("`bindingsSha256` is {}\nthe file's is {}", native.bindings_sha256, digest))
      .Help("its author must record the descriptor again; a checkout that changes line ends also causes this");
}

Result<Package> PreparePackage(SourceTree tree, const PackageDefaults& defaults, const Path& folder) {
  Json json = AUG_TRY(ParseTopFile(tree, kManifestName));
  if (json.is_null()) {
    json = AUG_TRY(GenerateManifest(tree, defaults));
  } else if (!folder.empty()) {
    AUG_TRY(ApplyOverlay(folder, json));
  }
  Manifest manifest = AUG_TRY(ParseManifest(json, kManifestName));

  const std::string* config = tree.Find(kConfigFile);
  Requests declared = config != nullptr ? AUG_TRY(ParseConfigPackages(*config)) : Requests();
  Json dependencies = Json::Object();
  for (const auto& [alias, request] : AUG_TRY(GatherSpecifications(declared, json, tree, manifest.source))) {
    dependencies.members().emplace_back(alias, request);
  }
  json.Set("dependencies", dependencies);
  tree.files[kManifestName] = json.Pretty();
  tree.files[kNpmManifestName] =
      Json::Object(
          {{"name", manifest.name}, {"version", manifest.version}, {"private", true}, {"dependencies", dependencies}})
          .Pretty();
  return Assemble(std::move(tree), std::move(manifest), json);
}

Result<Package> OpenPackage(SourceTree tree) {
  Json json = AUG_TRY(ParseTopFile(tree, kManifestName));
  Manifest manifest = AUG_TRY(ParseManifest(json, kManifestName));
  return Assemble(std::move(tree), std::move(manifest), json);
}

}  // namespace august::pkg
