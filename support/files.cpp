#include "support/files.h"

#include <dirent.h>
#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <cstring>

#include "support/scratch.h"
#include "support/text.h"

namespace august {
namespace {

using Kind = DirectoryEntry::Kind;

mode_t ModeOf(const Path& path) {
  struct stat status{};
  return stat(path.c_str(), &status) == 0 ? status.st_mode : 0;
}

Kind KindOf(DIR* directory, const dirent& entry) {
  unsigned type = entry.d_type;
  struct stat status{};
  if (type == DT_UNKNOWN && fstatat(dirfd(directory), entry.d_name, &status, AT_SYMLINK_NOFOLLOW) == 0) {
    type = IFTODT(status.st_mode);
  }
  if (type == DT_REG) return Kind::kFile;
  if (type == DT_DIR) return Kind::kDirectory;
  return type == DT_LNK ? Kind::kLink : Kind::kOther;
}

void SortByName(std::vector<DirectoryEntry>& entries) {
  std::sort(entries.begin(), entries.end(), [](const auto& left, const auto& right) { return left.name < right.name; });
}

Result<File> CreateWithFolders(const Path& path, unsigned mode) {
  if (Result<File> file = File::Create(path, mode)) return file;
  AUG_TRY(CreateDirectories(path.parent_path()));
  return File::Create(path, mode);
}

Result<void> WriteReplacement(const Path& staged, const Path& target, std::string_view data, Durability durability) {
  File file = AUG_TRY(CreateWithFolders(staged, 0666));
  if (mode_t mode = ModeOf(target)) fchmod(file.descriptor(), mode & 0777);
  AUG_TRY(file.Write(data));
  if (durability == Durability::kSynced) AUG_TRY(file.Sync());
  AUG_TRY(file.Close());
  return Rename(staged, target);
}

}  // namespace

Error FileError(std::string_view verb, const Path& path, int error_number) {
  Error error = Error("IO", fmt::format("cannot {} `{}`", verb, path.native())).Cause(std::strerror(error_number));
  if (error_number == ENOSPC || error_number == EDQUOT) error.helps.emplace_back("free some disk space and try again");
  return error;
}

File& File::operator=(File&& other) noexcept {
  std::swap(descriptor_, other.descriptor_);
  path_.swap(other.path_);
  return *this;
}

File::~File() {
  if (descriptor_ >= 0) close(descriptor_);
}

Result<File> File::Open(const Path& path, int flags, unsigned mode) {
  int descriptor = open(path.c_str(), flags | O_CLOEXEC, mode);
  if (descriptor < 0) return FileError((flags & O_ACCMODE) == O_RDONLY ? "read" : "write", path, errno);
  return File(descriptor, path);
}

Result<File> File::OpenForReading(const Path& path) {
  return Open(path, O_RDONLY | O_NONBLOCK);  // A named pipe must not hang the open.
}

Result<File> File::Create(const Path& path, unsigned mode) {
  return Open(path, O_WRONLY | O_CREAT | O_TRUNC, mode);
}

Result<size_t> File::Read(char* buffer, size_t capacity) {
  for (;;) {
    ssize_t count = read(descriptor_, buffer, capacity);
    if (count >= 0) return static_cast<size_t>(count);
    if (errno != EINTR) return FileError("read", path_, errno);
  }
}

Result<void> File::Write(std::string_view data) {
  while (!data.empty()) {
    ssize_t count = write(descriptor_, data.data(), data.size());
    if (count < 0 && errno != EINTR) return FileError("write", path_, errno);
    if (count > 0) data.remove_prefix(count);
  }
  return {};
}

Result<void> File::Sync() {
  if (fsync(descriptor_) != 0 && errno != EINVAL) return FileError("write", path_, errno);
  return {};
}

Result<void> File::Close() {
  if (close(std::exchange(descriptor_, -1)) != 0) return FileError("write", path_, errno);
  return {};
}

bool Exists(const Path& path) {
  return ModeOf(path) != 0;
}

bool IsFile(const Path& path) {
  return S_ISREG(ModeOf(path));
}

bool IsDirectory(const Path& path) {
  return S_ISDIR(ModeOf(path));
}

Result<std::string> ReadFile(const Path& path, uint64_t limit) {
  auto too_large = [&] {
    return Error("IO", fmt::format("cannot read `{}`", path.native()))
        .Cause(fmt::format("it is larger than the limit of {}", FormatSize(limit)));
  };
  File file = AUG_TRY(File::OpenForReading(path));
  struct stat status{};
  if (fstat(file.descriptor(), &status) != 0) return FileError("read", path, errno);
  if (static_cast<uint64_t>(status.st_size) > limit) return too_large();
  std::string data(status.st_size + 1, '\0');
  size_t filled = 0;
  while (size_t count = AUG_TRY(file.Read(data.data() + filled, data.size() - filled))) {
    filled += count;
    if (filled > limit) return too_large();
    // There was room for a byte more, so a regular file has ended and need not be asked again.
    if (S_ISREG(status.st_mode) && filled == static_cast<size_t>(status.st_size)) break;
    if (filled == data.size()) data.resize(filled * 2 + 4096);
  }
  data.resize(filled);
  return data;
}

Result<std::string> ReadTextFile(const Path& path, uint64_t limit) {
  std::string text = AUG_TRY(ReadFile(path, limit));
  text.erase(0, text.size() - WithoutByteOrderMark(text).size());
  return text;
}

Result<void> WriteFile(const Path& path, std::string_view data, unsigned mode) {
  File file = AUG_TRY(CreateWithFolders(path, mode));
  AUG_TRY(file.Write(data));
  return file.Close();
}

Result<void> ReplaceFile(const Path& path, std::string_view data, Durability durability) {
  Path target = RealPath(path);
  Path staged = target.parent_path() / (".aug-install-" + RandomSuffix());
  Result<void> written = WriteReplacement(staged, target, data, durability);
  if (!written) {
    unlink(staged.c_str());
    Error error = written.TakeError();
    error.message = fmt::format("cannot write `{}`", path.native());
    return error;
  }
  if (durability == Durability::kCache) return {};
  return AUG_TRY(File::OpenForReading(target.parent_path())).Sync();
}

Result<void> CreateDirectories(const Path& path) {
  std::error_code status;
  if (!path.empty()) std::filesystem::create_directories(path, status);
  if (status) return FileError("create the folder", path, status.value());
  return {};
}

Result<void> Rename(const Path& from, const Path& to) {
  if (rename(from.c_str(), to.c_str()) != 0) return FileError("write", to, errno);
  return {};
}

Result<void> CopyFile(const Path& from, const Path& to, unsigned mode) {
  File source = AUG_TRY(File::OpenForReading(from));
  File copy = AUG_TRY(CreateWithFolders(to, mode));
  char buffer[1 << 16];
  while (size_t count = AUG_TRY(source.Read(buffer, sizeof buffer))) AUG_TRY(copy.Write({buffer, count}));
  return copy.Close();
}

Result<void> RemoveTree(const Path& path) {
  struct stat status{};
  if (lstat(path.c_str(), &status) != 0) return {};
  if (S_ISDIR(status.st_mode)) {
    if ((status.st_mode & S_IRWXU) != S_IRWXU) chmod(path.c_str(), status.st_mode | S_IRWXU);
    for (const DirectoryEntry& entry : AUG_TRY(ListDirectory(path))) AUG_TRY(RemoveTree(path / entry.name));
  }
  if (remove(path.c_str()) != 0 && errno != ENOENT) return FileError("remove", path, errno);
  return {};
}

Path RealPath(const Path& path) {
  std::error_code status;
  Path absolute = std::filesystem::absolute(path, status);
  Path real = std::filesystem::weakly_canonical(absolute, status);
  if (status) real = absolute.lexically_normal();
  return real.has_filename() ? real : real.parent_path();
}

Result<std::vector<DirectoryEntry>> ListDirectory(const Path& path) {
  DIR* directory = opendir(path.c_str());
  if (directory == nullptr) return FileError("list", path, errno);
  std::vector<DirectoryEntry> entries;
  while (const dirent* entry = readdir(directory)) {
    std::string_view name = entry->d_name;
    if (name != "." && name != "..") entries.push_back({std::string(name), KindOf(directory, *entry)});
  }
  closedir(directory);
  SortByName(entries);
  return entries;
}

Result<std::vector<DirectoryEntry>> ListTree(const Path& root) {
  std::vector<DirectoryEntry> found;
  std::vector<std::string> pending = {""};
  while (!pending.empty()) {
    std::string prefix = std::move(pending.back());
    pending.pop_back();
    for (const DirectoryEntry& entry : AUG_TRY(ListDirectory(root / prefix))) {
      if (entry.kind == Kind::kDirectory) {
        pending.push_back(prefix + entry.name + "/");
      } else {
        found.push_back({prefix + entry.name, entry.kind});
      }
    }
  }
  SortByName(found);
  return found;
}

Result<TemporaryDirectory> TemporaryDirectory::Create(const Path& parent, std::string_view prefix) {
  AUG_TRY(CreateDirectories(parent));
  Path path = parent / (std::string(prefix) + RandomSuffix());
  if (mkdir(path.c_str(), 0777) != 0) return FileError("write to", parent, errno);
  return TemporaryDirectory(std::move(path));
}

Result<TemporaryDirectory> TemporaryDirectory::CreatePrivate() {
  Path parent = ScratchFolder();
  std::string path = parent / fmt::format("{}{}-XXXXXX", kScratchPrefix, getpid());
  if (mkdtemp(path.data()) == nullptr) return FileError("write to", parent, errno);
  return TemporaryDirectory(path);
}

TemporaryDirectory& TemporaryDirectory::operator=(TemporaryDirectory&& other) noexcept {
  path_.swap(other.path_);
  return *this;
}

TemporaryDirectory::~TemporaryDirectory() {
  if (!path_.empty()) static_cast<void>(RemoveTree(path_));
}

Result<void> TemporaryDirectory::Publish(const Path& destination) {
  AUG_TRY(Rename(path_, destination));
  path_.clear();
  return {};
}

std::string RandomSuffix() {
  uint64_t bits = 0;
  if (getentropy(&bits, sizeof bits) != 0) Panic("the system gives no random bytes");
  return fmt::format("{:012x}", bits >> 16);
}

}  // namespace august
