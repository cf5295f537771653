#include "pkg/sources/spares.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>

namespace august::pkg {
namespace {

Result<File> OpenFolder(const Path& folder) {
  return File::Open(folder, O_RDONLY | O_DIRECTORY | O_NOFOLLOW);
}

/// Even in a shared cache nobody else may enter it: a spare is a project's very file, and may be of a private folder.
Result<File> OpenOwnFolder(const Path& folder) {
  if (Result<File> opened = OpenFolder(folder)) return opened;
  AUG_TRY(CreateDirectories(folder.parent_path()));
  mkdir(folder.c_str(), S_IRWXU);
  return OpenFolder(folder);
}

bool Holds(File& file, const std::string& contents) {
  std::string found(contents.size(), '\0');
  Result<size_t> count = file.Read(found.data(), found.size());
  return count && *count == found.size() && found == contents;
}

}  // namespace

Path SparesFolder(const Path& source_cache) {
  return source_cache / "spares-v1" / std::to_string(geteuid());
}

std::optional<Spares> Spares::Open(const Path& source_cache, const Path& destination) {
  Result<File> folder = OpenOwnFolder(SparesFolder(source_cache));
  Result<File> target = OpenFolder(destination);
  if (!folder || !target) return std::nullopt;

  Spares spares;
  struct stat status{};
  if (fstat(folder->descriptor(), &status) != 0 || fstat(target->descriptor(), &spares.model_) != 0)
    return std::nullopt;
  bool is_private = status.st_uid == geteuid() && (status.st_mode & (S_IRWXG | S_IRWXO)) == 0;
  if (!is_private || status.st_dev != spares.model_.st_dev) return std::nullopt;
  if (flock(folder->descriptor(), LOCK_EX | LOCK_NB) != 0) return std::nullopt;

  spares.folder_ = folder.Take();
  spares.destination_ = target.Take();
  return spares;
}

Spares::Outcome Spares::Borrow(const std::string& spare, const std::string& file, const std::string& contents) const {
  int descriptor = openat(folder_.descriptor(), spare.c_str(), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
  if (descriptor < 0) return errno == ENOENT ? Outcome::kAbsent : Outcome::kUnfit;
  File opened(descriptor, {});
  struct stat status{};
  if (fstat(descriptor, &status) != 0 || status.st_nlink > 1) return Outcome::kUnavailable;

  // It must be just what writing the file would give, whatever the umask or a `chmod` was at the time.
  bool is_alike = status.st_mode == (S_IFREG | (model_.st_mode & 0666)) && status.st_uid == model_.st_uid &&
                  status.st_gid == model_.st_gid && static_cast<size_t>(status.st_size) == contents.size();
  if (!is_alike || !Holds(opened, contents)) return Outcome::kUnfit;

  // The names are counted again, since some file systems always say one, and on some a lock binds only one machine.
  if (linkat(folder_.descriptor(), spare.c_str(), destination_.descriptor(), file.c_str(), 0) != 0) {
    return Outcome::kUnavailable;
  }
  if (fstat(descriptor, &status) == 0 && status.st_nlink == 2) return Outcome::kLinked;
  unlinkat(destination_.descriptor(), file.c_str(), 0);
  return Outcome::kUnavailable;
}

/// A spare only saves time, so a failure is not reported.
void Spares::Keep(const std::string& file, const std::string& digest, const std::string& spare) const {
  auto link = [&] {
    return linkat(destination_.descriptor(), file.c_str(), folder_.descriptor(), spare.c_str(), 0) == 0;
  };
  if (link() || errno != ENOENT || mkdirat(folder_.descriptor(), digest.c_str(), S_IRWXU) != 0) return;

  // Two mounts of one file system have one device number, and yet refuse links between them.
  if (!link()) unlinkat(folder_.descriptor(), digest.c_str(), AT_REMOVEDIR);
}

Result<void> Spares::WritePackage(const SourceTree& tree, const std::string& digest, const std::string& key) const {
  const std::string top = key + "/";
  for (const std::string& inner : ListFolders(tree)) {
    if (mkdirat(destination_.descriptor(), (top + inner).c_str(), 0777) == 0) continue;
    int reason = errno;
    return FileError("create the folder", destination_.path() / key / inner, reason);
  }

  for (size_t index = 0; const auto& [path, contents] : tree.files) {
    std::string spare = digest + "/" + std::to_string(index++);
    std::string file = top + path;
    Outcome outcome = Borrow(spare, file, contents);
    if (outcome == Outcome::kLinked) continue;

    // Exclusively, so that it is never written through a link that could not be taken back.
    File written = AUG_TRY(File::Open(destination_.path() / file, O_WRONLY | O_CREAT | O_EXCL));
    AUG_TRY(written.Write(contents));
    AUG_TRY(written.Close());

    if (outcome == Outcome::kUnfit) unlinkat(folder_.descriptor(), spare.c_str(), 0);
    if (outcome != Outcome::kUnavailable) Keep(file, digest, spare);
  }
  return {};
}

}  // namespace august::pkg
