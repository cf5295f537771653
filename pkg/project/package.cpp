#include "pkg/project/package.h"

#include <fmt/core.h>

#include <algorithm>

#include "compiler/syntax/url_imports.h"
#include "pkg/project/config.h"
#include "pkg/project/overlay.h"
#include "pkg/project/workspace.h"
#include "support/digest.h"
#include "support/foreign_json.h"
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

/// Whether a link or a submodule stands where sources are needed: it holds the source folder, or lies in that under a
/// name that the sources mention.
bool NeedsFolder(const SourceTree& tree, std::string_view source, const std::string& folder) {
  std::string prefix = FolderPrefix(source);
  if (prefix.starts_with(FolderPrefix(folder))) return true;
  if (!folder.starts_with(prefix)) return false;

  std::string name = Path(folder).filename();
  return std::ranges::any_of(tree.files, [&](const auto& file) {
    if (!IsSourceFile(file.first, source) || file.second.find(name) == std::string::npos) return false;
    return std::ranges::any_of(SplitLines(file.second), [&](std::string_view line) {
      return Trim(line) == "export folder " + name || (line.starts_with("import ") && line.ends_with(" from " + name));
    });
  });
}

/// An import of that name finds a package or a file first, so a link beside them is no matter.
bool IsShadowed(const SourceTree& tree, const Json& manifest, const std::string& folder) {
  return tree.Find(folder + ".aug") != nullptr ||
         manifest["dependencies"].Find(Path(folder).filename().native()) != nullptr;
}

Result<void> CheckContents(const std::string& path, std::string_view contents) {
  if (IsLfsPointer(contents)) {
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
  AUG_TRY(CheckLinkedFolders(tree, json, manifest.source));
  AUG_TRY(CheckSources(tree, manifest.source));
  if (manifest.native) AUG_TRY(CheckDescriptor(tree, *manifest.native));

  Package package{std::move(tree), std::move(manifest)};
  for (const auto& [alias, request] : json["dependencies"].members()) package.dependencies[alias] = request.string();
  if (Json* native = json.Find("native")) package.native_json = std::move(*native);
  package.test_aliases = json["testAliases"].strings();
  package.digest = DigestSources(package.tree, package.manifest.source);
  return package;
}

}  // namespace

bool IsLfsPointer(std::string_view contents) {
  return contents.starts_with("version https://git-lfs.github.com/spec/");
}

Result<Json> ParseTopFile(const SourceTree& tree, const char* name) {
  const std::string* text = tree.Find(name);
  if (text == nullptr) return Json();
  AUG_TRY(CheckContents(name, *text));
  bool is_npms = std::string_view(name) == kNpmManifestName;
  Json json = AUG_TRY(is_npms ? ParseForeignJson(*text, "PACKAGE", name) : ParseJson(*text, "PACKAGE", name));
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

Result<void> CheckLinkedFolders(const SourceTree& tree, const Json& manifest, std::string_view source) {
  for (const std::string& link : tree.linked_folders) {
    if (IsShadowed(tree, manifest, link) || !NeedsFolder(tree, source, link)) continue;
    return Error("PACKAGE", fmt::format("{} is a symbolic link, and a package's folders are never followed through one",
                                        link == "." ? "its folder" : "`" + link + "`"))
        .Help("put the folder itself in its place, or request the folder that it leads to");
  }
  return {};
}

Result<void> CheckSources(const SourceTree& tree, std::string_view source) {
  for (const std::string& link : tree.links) {
    if (!IsDigested(link, source)) continue;
    return Error("PACKAGE", fmt::format("`{}` is a link, or otherwise not a regular file", link))
        .Help("put a copy of the file in its place");
  }

  for (const std::string& submodule : tree.submodules) {
    if (!NeedsFolder(tree, source, submodule)) continue;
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
  Requests for_tests = config != nullptr ? AUG_TRY(ParseConfigPackages(*config, kTestPackagesKey)) : Requests();
  if (const OuterConfig* workspace = AUG_TRY(FindWorkspace(tree.outer_configs))) {
    for (const auto& [alias, request] : json["dependencies"].members()) declared[alias] = request.string();
    AUG_TRY(TakeShared(*workspace, tree, manifest.source, declared, for_tests));
  }

  // The compiler must know which imports to pass over, and `main.yaml` is no part of the digest.
  for (const std::string& alias : json["testAliases"].strings()) for_tests[alias];
  std::vector<std::string> test_aliases;
  for (const auto& [alias, request] : for_tests) test_aliases.push_back(alias);
  if (!test_aliases.empty()) json.Set("testAliases", test_aliases);

  Json dependencies = Json::Object();
  for (const auto& [alias, request] : AUG_TRY(GatherSpecifications(declared, json, tree, manifest.source))) {
    dependencies.members().emplace_back(alias, request);
  }

  json.Set("dependencies", dependencies);
  JoinLicenses(tree);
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
