#include "pkg/project/workspace.h"

#include <fmt/core.h>
#include <fnmatch.h>

#include <algorithm>
#include <array>
#include <set>

#include "compiler/syntax/url_imports.h"
#include "support/text.h"

namespace august::pkg {
namespace {

constexpr size_t kMemberLimit = 1000;

bool Matches(const std::string& pattern, const std::string& path) {
  return fnmatch(pattern.c_str(), path.c_str(), FNM_PATHNAME | FNM_PERIOD) == 0;
}

bool IsPattern(std::string_view text) {
  return text.find_first_of("*?[") != std::string_view::npos;
}

/// `../../` for `apps/web`.
std::string WayUp(std::string_view path) {
  std::string way;
  for (size_t depth = Split(path, '/').size(); depth > 0; --depth) way += "../";
  return way;
}

Error BadMember(const std::string& member, std::string_view problem, std::string help) {
  return Error("CONFIG", fmt::format("the workspace's member `{}` {}", member, problem))
      .At(kConfigFile)
      .Help(std::move(help));
}

/// A member finds its workspace by going up from its real path, which a link would lead astray.
Error LinkedMember(const Path& root, const std::string& path) {
  bool is_inside = RealPath(root / path).native().starts_with((root / "").native());
  return BadMember(path,
                   is_inside ? "is a symbolic link" : "is a symbolic link, and lies outside the workspace's folder",
                   "list only real folders below the root; request any other package by its path");
}

/// The folders that a pattern names, a level at a time.
Result<std::vector<std::string>> Expand(const Path& root, const std::string& pattern, const Watcher& watch) {
  std::vector<std::string> found = {""};
  for (std::string_view segment : Split(pattern, '/')) {
    std::vector<std::string> next;
    for (const std::string& parent : found) {
      Path folder = parent.empty() ? root : root / parent;
      if (watch) watch(folder);

      for (const DirectoryEntry& entry : AUG_TRY(ListDirectory(folder))) {
        if (!Matches(std::string(segment), entry.name)) continue;
        std::string path = FolderPrefix(parent) + entry.name;
        if (entry.kind == DirectoryEntry::Kind::kLink && IsDirectory(root / path)) return LinkedMember(root, path);
        if (entry.kind == DirectoryEntry::Kind::kDirectory) next.push_back(path);
      }
    }
    found = std::move(next);
  }
  return found;
}

/// Whether an import of this name, in this file, finds one of the package's own files or folders.
bool IsOwnModule(const SourceTree& tree, std::string_view source, const std::string& file, const std::string& name) {
  auto has_folder = [&](const std::string& folder) {
    auto first = tree.files.lower_bound(folder + "/");
    return first != tree.files.end() && first->first.starts_with(folder + "/");
  };
  std::string beside = file.substr(0, file.rfind('/') + 1) + name;
  return tree.Find(beside + ".aug") != nullptr || has_folder(beside) || has_folder(FolderPrefix(source) + name);
}

std::set<std::string> ListOutsideImports(const SourceTree& tree, std::string_view source) {
  std::set<std::string> names;
  for (const auto& [path, contents] : tree.files) {
    if (!IsSourceFile(path, source)) continue;
    for (const std::string& name : syntax::NamedImports(contents)) {
      if (!IsOwnModule(tree, source, path, name)) names.insert(name);
    }
  }
  return names;
}

std::string FromMember(const std::string& text, const std::string& member) {
  Result<Request> request = ParseRequest(text);
  if (!request || request->kind != Request::Kind::kLocal || request->path.starts_with('/')) return text;
  return PathRequest(Path(request->path).lexically_normal().lexically_relative(member));
}

}  // namespace

Error SeenFrom(Error error, const std::string& prefix) {
  if (!error.place.empty() && !error.place.starts_with('/')) error.place.insert(0, prefix);
  return error;
}

std::string PathRequest(const Path& path) {
  return path.native().starts_with("../") || path == ".." || path == "." ? path.string() : "./" + path.string();
}

std::vector<OuterConfig> ReadOuterConfigs(const Path& folder, const Watcher& watch) {
  std::vector<OuterConfig> configs;
  std::string_view whole = folder.native();
  for (size_t slash = whole.size(); slash > 0 && (slash = whole.rfind('/', slash - 1)) != std::string_view::npos;) {
    Path file = fmt::format("{}/{}", whole.substr(0, slash), kConfigFile);
    if (watch) watch(file);

    // A folder above may be somebody else's, with a file of that name that we cannot read.
    Result<std::string> text = IsFile(file) ? ReadFile(file) : Result<std::string>("");
    if (text && !text->empty()) configs.push_back({std::string(whole.substr(slash + 1)), text.Take()});
  }
  return configs;
}

Result<const OuterConfig*> FindWorkspace(const std::vector<OuterConfig>& outer_configs) {
  for (const OuterConfig& config : outer_configs) {
    Result<std::vector<std::string>> patterns = ParseConfigWorkspace(config.text);
    if (!patterns) {
      return SeenFrom(patterns.TakeError(), WayUp(config.path));
    }
    if (std::ranges::any_of(*patterns, [&](const std::string& pattern) { return Matches(pattern, config.path); })) {
      return &config;
    }
  }
  return nullptr;
}

Path WorkspaceFolder(const Path& member, const OuterConfig& workspace) {
  return Path(member.native().substr(0, member.native().size() - workspace.path.size())).parent_path();
}

bool IsWorkspaceRoot(const Path& folder) {
  Result<std::string> text = ReadFile(folder / kConfigFile);
  if (!text) return false;
  Result<std::vector<std::string>> patterns = ParseConfigWorkspace(*text);
  return !patterns || !patterns->empty();
}

Path LockRootOf(const Path& folder) {
  // Whatever is wrong with the workspace is for LoadProject to say.
  Path root = RealPath(folder);
  std::vector<OuterConfig> configs = ReadOuterConfigs(root);
  Result<const OuterConfig*> workspace = FindWorkspace(configs);
  return workspace && *workspace != nullptr ? WorkspaceFolder(root, **workspace) : root;
}

bool HasProjectFiles(const Path& folder) {
  return std::ranges::any_of(std::array{"main.aug", kManifestName, "export.aug", "src/export.aug"},
                             [&](const char* mark) { return Exists(folder / mark); });
}

bool IsLibrary(const Path& folder) {
  return Exists(folder / kManifestName) || !Exists(folder / "main.aug");
}

Result<std::vector<std::string>> ListMembers(const Path& root, const std::vector<std::string>& patterns,
                                             const Watcher& watch) {
  std::set<std::string> members;
  for (const std::string& pattern : patterns) {
    for (const std::string& path : AUG_TRY(Expand(root, pattern, watch))) {
      if (HasProjectFiles(root / path)) {
        members.insert(path);
      } else if (watch) {
        for (const char* mark : {".", "src"}) watch(root / path / mark);
      }
    }
    if (!IsPattern(pattern) && !members.contains(pattern)) {
      return BadMember(pattern, IsDirectory(root / pattern) ? "is not a project" : "does not exist",
                       "a member has `main.aug`, `export.aug` or `aug-package.json`");
    }
  }

  if (members.size() > kMemberLimit) {
    return Error("CONFIG", fmt::format("the workspace has more than the limit of {} members", kMemberLimit));
  }
  return std::vector(members.begin(), members.end());
}

Result<Workspace> ReadWorkspace(const Path& folder) {
  Path root = LockRootOf(folder);
  std::vector<std::string> patterns =
      AUG_TRY(ParseConfigWorkspace(Exists(root / kConfigFile) ? AUG_TRY(ReadFile(root / kConfigFile)) : ""));
  if (!patterns.empty()) return Workspace{root, AUG_TRY(ListMembers(root, patterns))};

  std::vector<OuterConfig> outer = ReadOuterConfigs(root);
  AUG_TRY(FindWorkspace(outer));
  return Error("PROJECT", fmt::format("`{}` is not part of a workspace", root.native()))
      .Help("list it under `workspace` in the `main.yaml` of a folder above it");
}

Result<void> TakeShared(const OuterConfig& workspace, const SourceTree& tree, std::string_view source,
                        Requests& packages, Requests& test_packages) {
  Requests shared = AUG_TRY(ParseConfigPackages(workspace.text));
  Requests shared_for_tests = AUG_TRY(ParseConfigPackages(workspace.text, kTestPackagesKey));
  if (shared.empty() && shared_for_tests.empty()) return {};

  for (const std::string& name : ListOutsideImports(tree, source)) {
    if (packages.contains(name) || test_packages.contains(name)) continue;
    if (shared.contains(name)) packages[name] = FromMember(shared[name], workspace.path);
    if (shared_for_tests.contains(name)) test_packages[name] = FromMember(shared_for_tests[name], workspace.path);
  }
  return {};
}

}  // namespace august::pkg
