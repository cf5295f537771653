// Files and folders. Every failure has the code `IO` and names the path and the system's reason.

#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "support/result.h"

namespace august {

using Path = std::filesystem::path;

/// "cannot VERB `PATH`", caused by the errno value.
Error FileError(std::string_view verb, const Path& path, int error_number);

/// An open file, closed on destruction and never inherited by child processes.
class File {
 public:
  File() = default;
  File(int descriptor, Path path) : descriptor_(descriptor), path_(std::move(path)) {}
  File(File&& other) noexcept { *this = std::move(other); }
  File& operator=(File&& other) noexcept;
  ~File();

  /// Opens with the flags of open(2).
  static Result<File> Open(const Path& path, int flags, unsigned mode = 0666);
  static Result<File> OpenForReading(const Path& path);
  /// Creates or truncates.
  static Result<File> Create(const Path& path, unsigned mode = 0666);

  /// Returns 0 only at the end of the file.
  Result<size_t> Read(char* buffer, size_t capacity);
  Result<void> Write(std::string_view data);
  Result<void> Sync();
  /// Closes now, reporting the late write errors of network file systems.
  Result<void> Close();

  int descriptor() const { return descriptor_; }
  const Path& path() const { return path_; }

 private:
  int descriptor_ = -1;
  Path path_;
};

/// These follow symbolic links, and are false for a path that cannot be examined.
bool Exists(const Path& path);
bool IsFile(const Path& path);
bool IsDirectory(const Path& path);

inline constexpr uint64_t kDefaultReadLimit = uint64_t{64} << 20;

/// A file's bytes. One larger than the limit is refused without being read.
Result<std::string> ReadFile(const Path& path, uint64_t limit = kDefaultReadLimit);
/// The same, less any byte-order mark.
Result<std::string> ReadTextFile(const Path& path, uint64_t limit = kDefaultReadLimit);

/// Writes in place, creating missing folders. For staging, where nobody else looks.
Result<void> WriteFile(const Path& path, std::string_view data, unsigned mode = 0666);

enum class Durability : uint8_t { kCache, kSynced };

/// Replaces a file by one rename, so that readers see the old bytes or the new. A symbolic link is written through,
/// and an existing file keeps its permissions. `kSynced` also survives a power cut.
Result<void> ReplaceFile(const Path& path, std::string_view data, Durability durability = Durability::kCache);

Result<void> CreateDirectories(const Path& path);
Result<void> Rename(const Path& from, const Path& to);
/// Copies the bytes to a new file, creating missing folders.
Result<void> CopyFile(const Path& from, const Path& to, unsigned mode = 0666);
/// Removes a file, link or whole folder, read-only parts included. An absent path is no error.
Result<void> RemoveTree(const Path& path);
/// The absolute path, with links resolved as far as it exists.
Path RealPath(const Path& path);

struct DirectoryEntry {
  enum class Kind : uint8_t { kFile, kDirectory, kLink, kOther };
  std::string name;
  Kind kind;
};

/// A folder's entries, sorted by name.
Result<std::vector<DirectoryEntry>> ListDirectory(const Path& path);
/// Everything below a folder that is not itself a folder, named by its path from there, sorted.
Result<std::vector<DirectoryEntry>> ListTree(const Path& root);

/// A new, uniquely named folder that is removed on destruction unless it was published.
class TemporaryDirectory {
 public:
  /// Makes `PARENT/PREFIXxxxxxx`. Stage beside the destination, so that publishing is one rename.
  static Result<TemporaryDirectory> Create(const Path& parent, std::string_view prefix);
  /// Makes a private folder under `$TMPDIR`.
  static Result<TemporaryDirectory> CreatePrivate();

  TemporaryDirectory(TemporaryDirectory&& other) noexcept : path_(std::exchange(other.path_, {})) {}
  TemporaryDirectory& operator=(TemporaryDirectory&& other) noexcept;
  ~TemporaryDirectory();

  const Path& path() const { return path_; }
  /// Renames the folder to its destination, which must be absent or empty.
  Result<void> Publish(const Path& destination);

 private:
  explicit TemporaryDirectory(Path path) : path_(std::move(path)) {}

  Path path_;
};

/// Twelve random hexadecimal digits, for naming staging files.
std::string RandomSuffix();

}  // namespace august
