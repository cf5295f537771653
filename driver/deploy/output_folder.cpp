#include "driver/deploy/output_folder.h"

#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <map>
#include <set>
#include <vector>

#include "driver/deploy/mapped_file.h"
#include "driver/deploy/plan.h"
#include "runtime/tag/image.h"
#include "support/digest.h"
#include "support/events.h"
#include "support/interrupt.h"

namespace august::driver {
namespace {

bool HasTag(std::string_view bytes) {
  tag::Image image{};
  tag::Refusal refusal{};
  return tag::ReadImage(bytes.data(), bytes.size(), image, refusal);
}

/// Whether the bytes are what `--emit ir` or `--emit llvm` writes.
bool IsEmittedText(std::string_view bytes) {
  return bytes.starts_with("august-ir ") ||
         (bytes.starts_with("; ModuleID") && bytes.find(tag::kSectionName) != std::string_view::npos);
}

/// Whether different files can want the path. All others have a digest in them.
bool IsContested(std::string_view path) {
  return IsLibraryPath(path) || path.starts_with("share/august-data/");
}

/// The digest of the file at the path, empty if there is nothing, and no digest at all if something else is there.
std::optional<std::string> DigestAt(const Path& path) {
  struct stat status{};
  if (lstat(path.c_str(), &status) != 0) return errno == ENOENT ? std::optional<std::string>("") : std::nullopt;
  if (!IsFile(path)) return std::nullopt;

  Result<std::string> digest = Sha256OfFile(path);
  return digest ? std::optional(*digest) : std::nullopt;
}

/// The other outputs in the folder.
class Neighbours {
 public:
  explicit Neighbours(const Path& output) : folder_(output.parent_path()) {
    Result<std::vector<DirectoryEntry>> entries = ListDirectory(folder_);
    if (!entries) return;

    for (const DirectoryEntry& entry : *entries) {
      if (entry.kind != DirectoryEntry::Kind::kFile || entry.name == output.filename()) continue;
      if (!entry.name.ends_with(kRecordSuffix)) {
        files_.push_back(entry.name);
        continue;
      }

      std::string name = entry.name.substr(0, entry.name.size() - kRecordSuffix.size());
      if (name == output.filename()) continue;

      // The record of a deleted output no longer needs its files, but still tells us that they are ours.
      BuildRecord record = ReadRecord(folder_ / name);
      owned_.merge(record.owned);
      if (!record.key.empty() && Exists(folder_ / name)) uses_[name] = std::move(record.files);
    }
  }

  bool Owns(const FileVersion& file) const { return owned_.contains(file); }

  /// The outputs whose records list the path, other than with this digest.
  std::vector<std::string> UsersOf(const std::string& path, std::string_view except_sha256 = {}) const {
    std::vector<std::string> users;
    for (const auto& [name, files] : uses_) {
      auto found = files.find(path);
      if (found != files.end() && found->second.sha256 != except_sha256) users.push_back(name);
    }
    return users;
  }

  /// Our programs that have no record, as after `cp app app.old`. They may use any file that is there.
  const std::vector<std::string>& Unrecorded() {
    if (unrecorded_) return *unrecorded_;

    unrecorded_.emplace();
    for (const std::string& name : files_) {
      if (uses_.contains(name)) continue;
      Result<MappedFile> file = MappedFile::Open(folder_ / name);
      if (file && HasTag(file->bytes())) unrecorded_->push_back(name);
    }
    return *unrecorded_;
  }

 private:
  Path folder_;
  std::vector<std::string> files_;
  std::map<std::string, pkg::Members> uses_;
  std::set<FileVersion> owned_;
  std::optional<std::vector<std::string>> unrecorded_;
};

/// Why a file cannot go to its usual place.
struct Obstacle {
  std::string path;
  /// The outputs that use what is there; none if it is the user's.
  std::vector<std::string> users;
};

class Publisher {
 public:
  explicit Publisher(const Publication& job)
      : job_(job), folder_(job.output.parent_path()), record_(ReadRecord(job.output)), neighbours_(job.output) {}

  Result<BuildRecord> Run() {
    record_.key = job_.key;
    record_.output_sha256 = job_.output_sha256;
    if (job_.staged_files) PlaceFiles(AUG_TRY(ChooseHome()));
    AUG_TRY(CheckInterrupt());

    // The record goes first. Wherever we are stopped, it then lists every file that a build has put here.
    AUG_TRY(WriteRecord(job_.output, record_, job_.staging));
    for (const auto& [staged, path] : moves_) {
      AUG_TRY(CreateDirectories((folder_ / path).parent_path()));
      AUG_TRY(Rename(job_.staging / staged, folder_ / path));
    }
    if (job_.staged_output) AUG_TRY(Rename(*job_.staged_output, job_.output));

    if (AUG_TRY(RemoveLeftovers())) AUG_TRY(WriteRecord(job_.output, record_, job_.staging));
    return record_;
  }

 private:
  /// The folder that takes `lib/` and the data: the private one, or none for the output's own.
  Result<Path> ChooseHome() {
    // The program looks there first, so a private folder that exists has to be the one that we keep right.
    bool has_private_folder = !job_.private_folder.empty();
    if (has_private_folder && IsDirectory(folder_ / job_.private_folder)) return job_.private_folder;

    for (const auto& [path, file] : *job_.staged_files) {
      std::optional<Obstacle> obstacle = IsContested(path) ? FindObstacle(path, file.sha256) : std::nullopt;
      if (obstacle && has_private_folder) return job_.private_folder;
      if (obstacle) AUG_TRY(Clear(*obstacle));
    }
    return Path();
  }

  std::optional<Obstacle> FindObstacle(const std::string& path, const std::string& sha256) {
    std::vector<std::string> users = neighbours_.UsersOf(path, sha256);
    if (!users.empty()) return Obstacle{path, users};

    const std::optional<std::string>& present = Present(path);
    if (present == "" || present == sha256) return std::nullopt;
    if (!present || !IsOurs({path, *present})) return Obstacle{path};
    if (!neighbours_.Unrecorded().empty()) return Obstacle{path, neighbours_.Unrecorded()};
    return std::nullopt;
  }

  /// An object has no private folder. In the build folder, the outputs in its way go, since they can be built again.
  Result<void> Clear(const Obstacle& obstacle) {
    if (!job_.in_build_folder) {
      return Error("OUTPUT", fmt::format("cannot replace `{}`", (folder_ / obstacle.path).native()))
          .Cause(obstacle.users.empty() ? "no build put that file there"
                                        : fmt::format("`{}` uses the one that is there", obstacle.users.front()))
          .Help("an object's libraries go in `lib/` beside it: remove what is in the way, or choose another folder");
    }

    for (const std::string& name : obstacle.users) {
      if (!Exists(folder_ / name)) continue;
      AUG_TRY(RemoveTree(folder_ / name));
      ReportNote(fmt::format("removed `{}`, which was built with another `{}`", name, obstacle.path));
    }
    return obstacle.users.empty() ? RemoveTree(folder_ / obstacle.path) : Result<void>();
  }

  /// Enters the staged files in the record, and lists the renames of those that are not there already.
  void PlaceFiles(const Path& home) {
    record_.files.clear();
    for (const auto& [staged, file] : *job_.staged_files) {
      std::string path = IsContested(staged) ? (home / staged).native() : staged;
      record_.files[path] = file;

      bool is_there = Present(path) == file.sha256;
      if (!is_there) moves_.emplace_back(staged, path);
      if (!is_there || IsOurs({path, file.sha256})) record_.owned.emplace(path, file.sha256);
    }
  }

  /// Says whether the record has changed.
  Result<bool> RemoveLeftovers() {
    size_t count = record_.owned.size();
    for (const FileVersion& leftover : record_.Leftovers()) {
      const std::string& path = leftover.first;
      bool is_unused = !record_.files.contains(path) && neighbours_.UsersOf(path).empty();
      if (is_unused && !neighbours_.Unrecorded().empty()) continue;

      // A file that has been changed since is the user's now.
      if (is_unused && DigestAt(folder_ / path) == leftover.second) unlink((folder_ / path).c_str());
      if (is_unused) RemoveEmptyFolders(Path(path).parent_path());

      // An interrupt makes the hashing fail, which must not pass for a change.
      AUG_TRY(CheckInterrupt());
      record_.owned.erase(leftover);
    }
    return record_.owned.size() != count;
  }

  void RemoveEmptyFolders(Path inner) const {
    while (!inner.empty() && rmdir((folder_ / inner).c_str()) == 0) inner = inner.parent_path();
  }

  /// A digest in the path already shows that a build made the file.
  bool IsOurs(const FileVersion& file) const {
    return job_.in_build_folder || !IsContested(file.first) || record_.owned.contains(file) || neighbours_.Owns(file);
  }

  /// DigestAt, before anything is moved. Each file is hashed once.
  const std::optional<std::string>& Present(const std::string& path) {
    auto [entry, is_new] = present_.try_emplace(path);
    if (is_new) entry->second = DigestAt(folder_ / path);
    return entry->second;
  }

  const Publication& job_;
  Path folder_;
  BuildRecord record_;
  Neighbours neighbours_;
  std::map<std::string, std::optional<std::string>> present_;
  /// From the staging folder to the output's.
  std::vector<std::pair<std::string, std::string>> moves_;
};

}  // namespace

Result<void> CheckReplaceable(const Path& output) {
  if (!Exists(output)) return {};
  MappedFile file = AUG_TRY(MappedFile::Open(output));
  if (file.bytes().empty() || HasTag(file.bytes()) || IsEmittedText(file.bytes())) return {};

  return Error("OUTPUT", fmt::format("cannot write the output to `{}`", output.native()))
      .Cause("the file that is there is not the output of a build")
      .Help("choose another name, or remove that file if you do not need it");
}

Result<BuildRecord> Publish(const Publication& publication) {
  return Publisher(publication).Run();
}

}  // namespace august::driver
