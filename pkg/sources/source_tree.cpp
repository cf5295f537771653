#include "pkg/sources/source_tree.h"

#include <fmt/core.h>
#include <sys/stat.h>

#include <algorithm>
#include <cerrno>

#include "support/digest.h"
#include "support/interrupt.h"
#include "support/text.h"

namespace august::pkg {
namespace {

constexpr std::string_view kEncodingName = "august sources ";
constexpr std::string_view kEncodingVersion = "1";
constexpr size_t kNone = std::string_view::npos;

bool IsDigestedAtTop(std::string_view path) {
  return path == kManifestName || path == kNpmManifestName || path == kDescriptorName ||
         path == "THIRD_PARTY_NOTICES.md";
}

/// UTF-8 sorts like UTF-16, except that U+E000 to U+FFFF follow the characters that take four bytes.
bool PrecedesInUtf16(std::string_view left, std::string_view right) {
  auto rank = [](unsigned char byte) { return byte == 0xEE || byte == 0xEF ? byte + 0x100 : byte; };
  return std::lexicographical_compare(left.begin(), left.end(), right.begin(), right.end(),
                                      [&](char first, char second) { return rank(first) < rank(second); });
}

Result<SourceTree> Walk(const Path& top, bool authored, const Watcher& watch) {
  SourceTree tree;
  SourceBudget budget;
  std::vector<std::string> pending = {""};
  while (!pending.empty()) {
    AUG_TRY(CheckInterrupt());
    std::string prefix = std::move(pending.back());
    pending.pop_back();
    Path folder = prefix.empty() ? top : top / prefix;
    if (watch) watch(folder);
    for (const DirectoryEntry& entry : AUG_TRY(ListDirectory(folder))) {
      if (authored ? IsSkippedName(entry.name) : entry.name.starts_with('.')) continue;
      std::string path = prefix + entry.name;
      if (entry.kind == DirectoryEntry::Kind::kDirectory) {
        pending.push_back(path + "/");
        continue;
      }
      if (entry.kind == DirectoryEntry::Kind::kLink && IsDirectory(top / path)) tree.linked_folders.push_back(path);
      if (!IsShipped(path)) continue;
      Path file = folder / entry.name;
      if (watch) watch(file);

      if (entry.kind != DirectoryEntry::Kind::kFile && !(authored && IsLicenseFile(file))) {
        tree.links.push_back(path);
        continue;
      }
      std::string contents = AUG_TRY(ReadFile(file, kSourceByteLimit));
      AUG_TRY(budget.Spend(path, contents.size()));
      tree.files.emplace(std::move(path), std::move(contents));
    }
  }
  return tree;
}

std::string_view TakeLine(std::string_view& text) {
  std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(line.size() + 1, text.size()));
  return line;
}

}  // namespace

const std::string* SourceTree::Find(std::string_view path) const {
  auto found = files.find(path);
  return found == files.end() ? nullptr : &found->second;
}

Result<void> SourceBudget::Spend(std::string_view path, uint64_t bytes) {
  std::string_view name = path.substr(path.rfind('/') + 1);
  Spent& spent = name == kManifestName || name == kNpmManifestName ? manifests_ : sources_;
  spent.files += 1;
  spent.bytes += std::min(bytes, kSourceByteLimit + 1);

  if (spent.files <= kSourceFileLimit && spent.bytes <= kSourceByteLimit) return {};
  return Error("PACKAGE", fmt::format("its sources pass the limit of {} files and {}", kSourceFileLimit,
                                      FormatSize(kSourceByteLimit)))
      .Help("split the package, or move generated sources under `dist`");
}

bool IsSkippedName(std::string_view name) {
  return name.starts_with('.') || name == "node_modules" || name == "dist";
}

bool IsLicenseName(std::string_view name) {
  size_t stem_end = std::min(name.find_first_of(".-_"), name.size());
  std::string stem = ToLower(name.substr(0, stem_end));
  if (stem != "license" && stem != "licence" && stem != "unlicense" && stem != "copying" && stem != "notice")
    return false;
  if (name.find_first_of(std::string_view("/\\:\r\n\0", 6)) != kNone) return false;

  // `LICENSE.APACHE2` is a text, and `license.c` and `notice_board.png` are not.
  bool is_capitals = std::ranges::all_of(name.substr(0, stem_end), [](char letter) { return letter <= 'Z'; });
  std::string_view rest = name.substr(stem_end);
  return is_capitals ? !name.ends_with(".aug") : rest.empty() || rest == ".md" || rest == ".txt";
}

bool IsLicenseFile(const Path& file) {
  return IsLicenseName(file.filename().native()) && IsFile(file) && IsLicenseName(RealPath(file).filename().native());
}

void JoinLicenses(SourceTree& tree) {
  std::map<std::string, std::string> texts;
  std::erase_if(tree.files, [&](const auto& file) { return IsLicenseName(file.first) && texts.insert(file).second; });
  std::erase_if(tree.links, IsLicenseName);

  for (const auto& [name, text] : texts) {
    tree.files[kLicenseName] += texts.size() == 1 ? text : fmt::format("==> {} <==\n\n{}\n", name, text);
  }
}

bool IsShipped(std::string_view path) {
  if (IsDigestedAtTop(path) || path == "main.yaml" || path == "README.md" || IsLicenseName(path)) return true;
  if (!path.ends_with(".aug") || path.find_first_of(std::string_view("\\\n\0", 3)) != kNone) return false;
  std::vector<std::string_view> segments = Split(path, '/');
  return std::none_of(segments.begin(), segments.end(),
                      [](std::string_view segment) { return segment.empty() || segment.starts_with('.'); });
}

std::string FolderPrefix(std::string_view folder) {
  // This is asked for each file of each package, and nearly always of `.` or a plain name.
  if (folder.empty() || folder == ".") return "";
  if (folder.find_first_of("./") == kNone) return std::string(folder) + "/";

  std::string normal = Path(folder).lexically_normal();
  if (normal.empty() || normal == ".") return "";
  return normal.ends_with('/') ? normal : normal + "/";
}

bool IsSourceFile(std::string_view path, std::string_view source) {
  std::string prefix = FolderPrefix(source);
  if (!path.ends_with(".aug") || !path.starts_with(prefix)) return false;
  std::vector<std::string_view> segments = Split(path.substr(prefix.size()), '/');
  return std::none_of(segments.begin(), segments.end(), IsSkippedName);
}

bool IsDigested(std::string_view path, std::string_view source) {
  return IsDigestedAtTop(path) || IsSourceFile(path, source);
}

Result<SourceTree> ReadFolder(const Path& folder, const Watcher& watch) {
  return Walk(folder, /*authored=*/true, watch);
}

Result<SourceTree> ReadUnpackedFolder(const Path& folder) {
  return Walk(folder, /*authored=*/false, {});
}

std::set<std::string> ListFolders(const SourceTree& tree) {
  std::set<std::string> folders = {""};
  for (const auto& [path, contents] : tree.files) {
    for (size_t slash = path.find('/'); slash != kNone; slash = path.find('/', slash + 1)) {
      folders.insert(path.substr(0, slash));
    }
  }
  return folders;
}

Result<void> WriteFolder(const SourceTree& tree, const Path& folder) {
  for (const std::string& inner : ListFolders(tree)) {
    Path path = folder / inner;
    if (mkdir(path.c_str(), 0777) != 0) return FileError("create the folder", path, errno);
  }
  for (const auto& [path, contents] : tree.files) AUG_TRY(WriteFile(folder / path, contents));
  return {};
}

std::string DigestSources(const SourceTree& tree, std::string_view source) {
  std::vector<std::string_view> paths;
  for (const auto& [path, contents] : tree.files) {
    if (IsDigested(path, source)) paths.push_back(path);
  }
  std::sort(paths.begin(), paths.end(), PrecedesInUtf16);
  constexpr std::string_view kNul("\0", 1);
  Hasher hasher;
  for (std::string_view path : paths) hasher.Add(path).Add(kNul).Add(*tree.Find(path)).Add(kNul);
  return hasher.FinishHex();
}

std::string EncodeTree(const SourceTree& tree) {
  std::string bytes = fmt::format("{}{}\n", kEncodingName, kEncodingVersion);
  for (const auto& [path, contents] : tree.files) bytes += fmt::format("{}\n{}\n{}", path, contents.size(), contents);
  return bytes;
}

Result<SourceTree> DecodeTree(std::string_view bytes) {
  std::string_view heading = TakeLine(bytes);
  if (!heading.starts_with(kEncodingName) || heading.substr(kEncodingName.size()) != kEncodingVersion) {
    return Error("PACKAGE", fmt::format("it does not begin with `{}{}`", kEncodingName, kEncodingVersion));
  }
  SourceTree tree;
  SourceBudget budget;
  while (!bytes.empty()) {
    std::string_view path = TakeLine(bytes);
    auto size = static_cast<uint64_t>(ParseInteger(TakeLine(bytes)).value_or(-1));
    if (size > bytes.size()) return Error("PACKAGE", "it is cut short");
    AUG_TRY(budget.Spend(path, size));
    if (!IsShipped(path) || !tree.files.emplace(path, bytes.substr(0, size)).second) {
      return Error("PACKAGE", fmt::format("it may not hold `{}`", path));
    }
    bytes.remove_prefix(size);
  }
  return tree;
}

}  // namespace august::pkg
