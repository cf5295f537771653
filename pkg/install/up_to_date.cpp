#include "pkg/install/up_to_date.h"

#include <fmt/core.h>

#include "pkg/graph/loader.h"
#include "pkg/install/edits.h"
#include "pkg/project/workspace.h"
#include "support/process.h"
#include "support/text.h"
#include "support/toolchain.h"

namespace august::pkg {
namespace {

/// The project's folder changes with every install and build, so its times say nothing. The names in it do.
std::string NamesThatMatter(const Path& root) {
  std::string names;
  Result<std::vector<DirectoryEntry>> entries = ListDirectory(root);
  if (!entries) return names;
  for (const DirectoryEntry& entry : *entries) {
    bool is_folder = entry.kind == DirectoryEntry::Kind::kDirectory;
    if (is_folder ? !IsSkippedName(entry.name) : IsShipped(entry.name)) names += entry.name + "/";
  }
  return names;
}

}  // namespace

InstallStamp::InstallStamp(Path root, const InstallOptions& options) : root_(std::move(root)) {
  const abi::Host& host = abi::CurrentHost();
  file_ = root_ / kInstalledFolder / fmt::format("{}.stamp", (options.target ? options.target : host.target)->triple);
  key_ = fmt::format("{}\n{}\n{}\n{}", root_.native(), NamesThatMatter(root_), host.version, ToolchainRoot().native());
  for (const char* name : {"AUG_NATIVE_ARTIFACT_CACHE", "XDG_CACHE_HOME", "HOME"}) {
    key_ += "\n" + Environment(name).value_or("");
  }
}

std::optional<InstallStamp::Facts> InstallStamp::Check() const {
  std::optional<std::string> payload = Stamp::Check(file_, key_);
  std::vector<std::string_view> fields = Split(payload ? std::string_view(*payload) : "", ' ');
  if (fields.size() != 4) return std::nullopt;
  return Facts{static_cast<size_t>(ParseInteger(fields[0]).value_or(0)), fields[1] == "true", fields[2] == "true",
               fields[3] == "true"};
}

void InstallStamp::WatchInput(const Path& path) {
  if (path.native() == root_.native()) return;
  std::lock_guard guard(mutex_);
  if (watched_.insert(path.native()).second) stamp_.WatchInput(path);
}

void InstallStamp::Save(Facts facts) const {
  stamp_.Save(
      file_, key_,
      fmt::format("{} {} {} {}", facts.package_count, facts.has_artifacts, facts.lock_is_newest, facts.has_views));
}

std::optional<size_t> CountIfNothingToInstall(const Path& folder, const InstallOptions& options) {
  Path root = LockRootOf(folder);
  std::optional<InstallStamp::Facts> facts = InstallStamp(root, options).Check();
  if (!facts || HasEdits(root) || !facts->has_artifacts || !(facts->lock_is_newest || options.frozen))
    return std::nullopt;
  return facts->package_count;
}

bool IsInstalled(const Path& root, const InstallOptions& options) {
  std::optional<InstallStamp::Facts> facts = InstallStamp(LockRootOf(root), options).Check();
  return facts && (facts->has_artifacts || facts->has_views || !options.artifacts);
}

}  // namespace august::pkg
