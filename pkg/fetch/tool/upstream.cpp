#include "pkg/fetch/tool/upstream.h"

#include <archive.h>
#include <archive_entry.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <functional>
#include <memory>

#include "pkg/fetch/tool/member_names.h"
#include "pkg/fetch/tool/tar_reader.h"
#include "pkg/zip/zip_reader.h"
#include "support/interrupt.h"

namespace august::pkg {
namespace {

using Archive = std::unique_ptr<archive, int (*)(archive*)>;
/// Gives the next piece of an entry's contents, and an empty one at their end.
using Contents = std::function<Result<std::string_view>()>;

constexpr size_t kPieceSize = size_t{128} << 10;

/// libarchive sees to it that nothing is written outside the current folder, by name or through a link.
Archive OpenDisk() {
  Archive disk(archive_write_disk_new(), archive_write_free);
  archive_write_disk_set_options(disk.get(), ARCHIVE_EXTRACT_TIME | ARCHIVE_EXTRACT_SECURE_SYMLINKS |
                                                 ARCHIVE_EXTRACT_SECURE_NODOTDOT |
                                                 ARCHIVE_EXTRACT_SECURE_NOABSOLUTEPATHS);
  return disk;
}

Result<void> WriteEntry(archive* disk, archive_entry* entry, const Contents& read) {
  AUG_TRY(CheckInterrupt());
  std::string name = archive_entry_pathname(entry);
  mode_t type = archive_entry_filetype(entry);
  const char* original = archive_entry_hardlink(entry);
  if (original == nullptr && type != AE_IFREG && type != AE_IFDIR && type != AE_IFLNK) {
    return EntryError(name, "is a device or a pipe");
  }
  // GNU tar stores a file that it was given twice as a link to itself.
  if (original != nullptr && Path(original).lexically_normal() == Path(name).lexically_normal()) return {};

  // A build moves, patches and removes these files, so none is read-only to their owner.
  archive_entry_set_perm(entry, archive_entry_perm(entry) | (type == AE_IFDIR ? S_IRWXU : S_IRUSR | S_IWUSR));

  auto failure = [&] { return EntryError(name, "cannot be unpacked").Cause(ArchiveMessage(disk)); };
  if (archive_write_header(disk, entry) != ARCHIVE_OK) return failure();
  for (std::string_view piece; !(piece = AUG_TRY(read())).empty();) {
    if (archive_write_data(disk, piece.data(), piece.size()) != std::ssize(piece)) return failure();
  }
  if (archive_write_finish_entry(disk) != ARCHIVE_OK) return failure();
  return {};
}

Result<void> ExtractTar(const Path& file, archive* disk) {
  Archive reader(archive_read_new(), archive_read_free);
  for (auto support :
       {archive_read_support_format_tar, archive_read_support_filter_gzip, archive_read_support_filter_bzip2,
        archive_read_support_filter_xz, archive_read_support_filter_zstd}) {
    support(reader.get());
  }
  auto damaged = [&] { return DamagedArchive(ArchiveMessage(reader.get())); };
  if (archive_read_open_filename(reader.get(), file.c_str(), kPieceSize) != ARCHIVE_OK) return damaged();

  std::vector<char> buffer(kPieceSize);
  auto read = [&]() -> Result<std::string_view> {
    la_ssize_t count = archive_read_data(reader.get(), buffer.data(), buffer.size());
    if (count < 0) return damaged();
    return std::string_view(buffer.data(), count);
  };

  while (true) {
    archive_entry* entry = nullptr;
    int status = ReadTarHeader(reader.get(), &entry);
    if (status == ARCHIVE_EOF) return {};
    if (status < ARCHIVE_WARN || archive_entry_pathname(entry) == nullptr) return damaged();
    AUG_TRY(WriteEntry(disk, entry, read));
  }
}

Result<void> ExtractZip(const Path& file, archive* disk) {
  ZipReader reader = AUG_TRY(ZipReader::Open(file));
  while (std::optional<ZipEntry> found = AUG_TRY(reader.Next())) {
    std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(archive_entry_new(), archive_entry_free);
    archive_entry_copy_pathname(entry.get(), found->name.c_str());
    archive_entry_set_mode(entry.get(), found->mode);
    archive_entry_set_mtime(entry.get(), found->modified, 0);

    // A zip keeps a link's target as its contents.
    if (S_ISLNK(found->mode)) archive_entry_copy_symlink(entry.get(), std::string(AUG_TRY(reader.Read())).c_str());
    AUG_TRY(WriteEntry(disk, entry.get(), [&] { return reader.Read(); }));
  }
  return {};
}

}  // namespace

Result<void> ExtractUpstreamArchive(const Path& file, const Path& folder) {
  // This process has no other job, so it can stay in the folder.
  Path archive_file = RealPath(file);
  AUG_TRY(CreateDirectories(folder));
  if (chdir(folder.c_str()) != 0) return FileError("enter", folder, errno);

  Archive disk = OpenDisk();
  return AUG_TRY(IsZip(archive_file)) ? ExtractZip(archive_file, disk.get()) : ExtractTar(archive_file, disk.get());
}

}  // namespace august::pkg
