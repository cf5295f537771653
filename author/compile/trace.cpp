#include "author/compile/trace.h"

#include <algorithm>
#include <cstdint>
#include <set>

#include "support/text.h"

namespace august::author {
namespace {

constexpr char kCommands[] = "commands";
constexpr char kHeaders[] = "headers.txt";
constexpr char kLinked[] = "linked.d";
constexpr char kArchiveUse[] = "archives.tsv";

/// Empty if no tool wrote it: a Rust adapter may compile no C, and the linker for macOS keeps no notes.
Result<std::string> ReadNotes(const Workspace& workspace, const char* name) {
  Path file = workspace.scratch() / name;
  return IsFile(file) ? ReadFile(file, UINT64_MAX) : std::string();
}

/// A relative path starts from a folder in the workspace, where every step runs.
bool IsOutside(const Path& path, const Workspace& workspace) {
  return path.is_absolute() && !workspace.Holds(path);
}

}  // namespace

Words CompilerTraceFlags(const Workspace& workspace) {
  return {"-gen-cdb-fragment-path", workspace.scratch() / kCommands};
}

std::map<std::string, std::string> CompilerTraceVariables(const Workspace& workspace) {
  return {{"CC_PRINT_HEADERS", "1"}, {"CC_PRINT_HEADERS_FILE", workspace.scratch() / kHeaders}};
}

Words LinkerTraceOptions(const Workspace& workspace) {
  return {"--dependency-file=" + (workspace.scratch() / kLinked).string(),
          "--print-archive-stats=" + (workspace.scratch() / kArchiveUse).string()};
}

Result<std::vector<Compilation>> TracedCompilations(const Workspace& workspace) {
  Path folder = workspace.scratch() / kCommands;
  if (!IsDirectory(folder)) return std::vector<Compilation>();

  // Each file holds one entry of a compilation database, and then a comma.
  Words entries;
  std::vector<DirectoryEntry> fragments = AUG_TRY(ListDirectory(folder));
  for (const DirectoryEntry& fragment : fragments) {
    std::string text = AUG_TRY(ReadFile(folder / fragment.name));
    if (Trim(text).ends_with(',')) entries.push_back(text.substr(0, text.rfind(',')));
  }

  std::vector<Compilation> compilations = AUG_TRY(ReadCompilationDatabase("[" + Join(entries, ",") + "]", folder));
  std::ranges::stable_sort(compilations, {}, &Compilation::sources);
  return compilations;
}

Result<std::vector<Path>> TracedOutsideFiles(const Workspace& workspace) {
  std::string headers = AUG_TRY(ReadNotes(workspace, kHeaders));
  std::vector<std::string_view> lines = SplitLines(headers);
  std::set<std::string_view> distinct(lines.begin(), lines.end());

  std::vector<Path> files = ReadDependencyRule(AUG_TRY(ReadNotes(workspace, kLinked)));
  files.insert(files.end(), distinct.begin(), distinct.end());
  std::vector<Compilation> compilations = AUG_TRY(TracedCompilations(workspace));
  for (const Compilation& compilation : compilations) {
    files.insert(files.end(), compilation.sources.begin(), compilation.sources.end());
  }

  std::erase_if(files, [&](const Path& file) { return !IsOutside(file, workspace); });
  return files;
}

Result<std::vector<Path>> TracedStaticLibraries(const Workspace& workspace) {
  // The columns are the members, the extracted members and the path. A library that is linked whole has no row.
  std::map<Path, bool> is_used;
  std::string table = AUG_TRY(ReadNotes(workspace, kArchiveUse));
  for (std::string_view row : SplitLines(table)) {
    std::vector<std::string_view> columns = Split(row, '\t');
    if (columns.size() == 3) is_used[Path(columns[2]).lexically_normal()] |= columns[1] != "0";
  }

  std::set<Path> libraries;
  std::vector<Path> linked = ReadDependencyRule(AUG_TRY(ReadNotes(workspace, kLinked)));
  for (const Path& file : linked) {
    if (file.extension() != ".a" || !IsOutside(file, workspace)) continue;
    auto row = is_used.find(file.lexically_normal());
    if (row == is_used.end() || row->second) libraries.insert(file);
  }
  return std::vector<Path>(libraries.begin(), libraries.end());
}

}  // namespace august::author
