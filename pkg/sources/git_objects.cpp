#include "pkg/sources/git_objects.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <unordered_set>

#include "pkg/sources/git_command.h"
#include "support/digest.h"
#include "support/text.h"

namespace august::pkg {
namespace {

using Kind = GitEntry::Kind;

constexpr size_t kLongestPath = 1024;

Error Damaged(std::string what) {
  return Error(kDamagedRepository, std::move(what)).Help("try again, or remove the folder that `cache` names");
}

Kind KindOfMode(std::string_view mode) {
  if (mode == "40000" || mode == "040000") return Kind::kFolder;
  if (mode == "120000") return Kind::kLink;
  return mode == "160000" ? Kind::kSubmodule : Kind::kFile;
}

/// Gathers what a package ships. The blobs are asked for together, once the walk has found them all.
class PackageReader {
 public:
  PackageReader(GitObjects& objects, const std::string& commit) : objects_(objects), commit_(commit) {}

  Result<SourceTree> Read(const std::string& folder) {
    std::optional<GitEntry> top = AUG_TRY(objects_.Find(commit_, folder));
    if (top && top->kind == Kind::kSubmodule) tree_.submodules.emplace_back(".");
    if (top && top->kind == Kind::kLink) tree_.linked_folders.emplace_back(".");
    if (!top || top->kind != Kind::kFolder) return std::move(tree_);

    AUG_TRY(Walk(top->id, ""));
    AUG_TRY(FindLicences(top->id, folder));
    AUG_TRY(ReadFiles());
    AUG_TRY(ReadOuterConfigs(folder));
    return std::move(tree_);
  }

 private:
  size_t CountFound() const {
    return files_.size() + tree_.links.size() + tree_.linked_folders.size() + tree_.submodules.size();
  }

  Result<void> Walk(const std::string& id, const std::string& prefix) {
    if (prefix.size() > kLongestPath) {
      return Error("PACKAGE", fmt::format("it has a folder whose path is longer than {} bytes", kLongestPath));
    }

    // A few trees that name one another can stand for any number of folders.
    if (barren_.contains(id)) return {};
    size_t found = CountFound();

    for (const GitEntry& entry : AUG_TRY(objects_.ListTree(id))) {
      if (entry.name.starts_with('.')) continue;
      std::string path = prefix + entry.name;
      if (entry.kind == Kind::kFolder) {
        AUG_TRY(Walk(entry.id, path + "/"));
      } else if (entry.kind == Kind::kSubmodule || (entry.kind == Kind::kLink && !IsShipped(path))) {
        AUG_TRY(stand_ins_.Spend(path, 0));
        (entry.kind == Kind::kLink ? tree_.linked_folders : tree_.submodules).push_back(path);
      } else if (IsShipped(path)) {
        AUG_TRY(names_.Spend(path, 0));
        if (entry.kind == Kind::kLink) tree_.links.push_back(path);
        if (entry.kind == Kind::kFile) files_.emplace(path, entry.id);
      }
    }

    if (CountFound() == found) barren_.insert(id);
    return {};
  }

  /// A package in a folder often has its licence only as a link, or only at the top of the repository.
  Result<void> FindLicences(const std::string& id, const std::string& folder) {
    auto take = [&](const std::string& tree, const std::string& prefix) -> Result<bool> {
      bool has_any = false;
      for (const GitEntry& entry : AUG_TRY(objects_.ListTree(tree))) {
        if (!IsLicenseName(entry.name) || entry.kind == Kind::kFolder || entry.kind == Kind::kSubmodule) continue;
        files_.emplace(entry.name, fmt::format("{}:{}{}", commit_, prefix, entry.name));
        has_any = true;
      }
      return has_any;
    };

    if (!AUG_TRY(take(id, FolderPrefix(folder))) && !folder.empty()) {
      AUG_TRY(take(AUG_TRY(objects_.Find(commit_, ""))->id, ""));
    }
    return {};
  }

  Result<void> ReadFiles() {
    std::vector<std::string> names;
    for (const auto& [path, name] : files_) names.push_back(name);
    if (!names.empty()) objects_.Ask(Join(names, "\n"));

    SourceBudget budget;
    for (const auto& [path, name] : files_) {
      GitObject object = AUG_TRY(objects_.Next());
      bool is_broken_link = object.type.empty() && name.find(':') != std::string::npos;
      if (is_broken_link) continue;
      if (object.type.empty()) return Damaged(fmt::format("git cannot read `{}`", path));

      AUG_TRY(budget.Spend(path, object.size));
      std::string contents = AUG_TRY(objects_.Contents(object));
      if (object.type == "blob") tree_.files.emplace(path, std::move(contents));
    }
    return {};
  }

  Result<void> ReadOuterConfigs(const Path& folder) {
    for (Path outer = folder; !outer.empty();) {
      outer = outer.parent_path();
      objects_.Ask(fmt::format("{}:{}main.yaml", commit_, FolderPrefix(outer.native())));
      GitObject object = AUG_TRY(objects_.Next());
      if (object.type.empty()) continue;

      AUG_TRY(SourceBudget().Spend("main.yaml", object.size));
      std::string path = outer.empty() ? folder : folder.lexically_relative(outer);
      tree_.outer_configs.push_back({path, AUG_TRY(objects_.Contents(object))});
    }
    return {};
  }

  GitObjects& objects_;
  const std::string& commit_;
  SourceTree tree_;
  /// What to ask git for, by path.
  std::map<std::string, std::string> files_;
  /// The trees that hold nothing of interest.
  std::unordered_set<std::string> barren_;
  SourceBudget names_;
  SourceBudget stand_ins_;
};

}  // namespace

Result<GitObject> GitObjects::Next() {
  std::optional<std::string> line = git_.ReadLine();
  if (!line) return Damaged("git stopped answering");
  if (line->ends_with(" missing") || line->ends_with(" ambiguous")) return GitObject{};

  std::vector<std::string_view> fields = Split(*line, ' ');
  auto size = static_cast<uint64_t>(ParseInteger(fields.back()).value_or(0));
  if (fields.size() == 3) return GitObject{std::string(fields[0]), std::string(fields[1]), size};

  // A link that leads to no object is answered with `WHY SIZE`, and then a path of that size.
  AUG_TRY(Contents({.size = size}));
  return GitObject{};
}

Result<std::string> GitObjects::Contents(const GitObject& object) {
  std::optional<std::string> bytes = git_.Read(object.size);
  if (!bytes || !git_.ReadLine()) return Damaged(fmt::format("git cannot read the object {}", object.id));
  return std::move(*bytes);
}

Result<std::string> GitObjects::Digest(const GitObject& object) {
  constexpr uint64_t kPiece = uint64_t{1} << 20;
  Hasher hasher;
  uint64_t left = object.size;
  for (; left > kPiece; left -= kPiece) hasher.Add(git_.Read(kPiece).value_or(""));
  return hasher.Add(AUG_TRY(Contents({object.id, object.type, left}))).FinishHex();
}

Result<std::string> GitObjects::Read(const std::string& name) {
  Ask(name);
  GitObject object = AUG_TRY(Next());
  if (object.type.empty()) return Damaged(fmt::format("git cannot find the object {}", name));
  return Contents(object);
}

Result<std::vector<GitEntry>> GitObjects::ListTree(const std::string& id) {
  std::string bytes = AUG_TRY(Read(id));
  size_t id_size = id.size() / 2;

  // Each entry is its mode, a space, its name, a NUL and its id in binary.
  std::vector<GitEntry> entries;
  for (std::string_view rest = bytes; !rest.empty();) {
    size_t space = rest.find(' ');
    size_t end = rest.find('\0');
    if (end == std::string_view::npos || space > end || rest.size() - end <= id_size) {
      return Damaged(fmt::format("the object {} is not a tree", id));
    }
    entries.push_back({KindOfMode(rest.substr(0, space)), std::string(rest.substr(space + 1, end - space - 1)),
                       ToHex(rest.substr(end + 1, id_size))});
    rest.remove_prefix(end + 1 + id_size);
  }
  return entries;
}

Result<std::optional<GitEntry>> GitObjects::Find(const std::string& commit, const std::string& path) {
  constexpr std::string_view kTreeLine = "tree ";
  std::string text = AUG_TRY(Read(commit));
  if (!text.starts_with(kTreeLine)) {
    return Error("PACKAGE_LOCK", fmt::format("{} is not a commit", commit))
        .Help("`august-pkg update` locks the request afresh");
  }

  GitEntry entry{Kind::kFolder, "", text.substr(kTreeLine.size(), commit.size())};
  for (std::string_view name : Split(path, '/')) {
    if (name.empty() || entry.kind != Kind::kFolder) break;
    std::vector<GitEntry> entries = AUG_TRY(ListTree(entry.id));
    auto found = std::ranges::find(entries, name, &GitEntry::name);
    if (found == entries.end()) return std::nullopt;
    entry = std::move(*found);
  }
  return entry;
}

Result<void> ReadRepository(const Path& repository, const GitReader& read) {
  Result<void> outcome;
  ProcessOptions options;
  options.talk = [&](Dialogue& git) {
    GitObjects objects(git);
    outcome = read(objects);
  };
  ProcessResult ended = AUG_TRY(RunGit(repository, {"cat-file", "--batch", "--follow-symlinks"}, options));

  if (outcome || outcome.error().code != kDamagedRepository || ended.errors.empty()) return outcome;
  return outcome.TakeError().Cause(GitComplaint(ended));
}

Result<SourceTree> ReadPackageFolder(GitObjects& objects, const std::string& commit, const std::string& folder) {
  return PackageReader(objects, commit).Read(folder);
}

}  // namespace august::pkg
