#include "pkg/fetch/tool/pack.h"

#include <archive.h>
#include <archive_entry.h>
#include <fmt/core.h>
#include <sys/stat.h>

#include <memory>

#include "pkg/fetch/tool/member_names.h"
#include "pkg/fetch/tool/tar_reader.h"
#include "support/interrupt.h"

namespace august::pkg {
namespace {

using Archive = std::unique_ptr<archive, int (*)(archive*)>;

constexpr size_t kPieceSize = size_t{128} << 10;
/// A longer name takes a header of its own.
constexpr size_t kShortNameLimit = 100;

Result<std::vector<std::string>> ListMembers(const Path& folder) {
  MemberNames names;
  std::vector<std::string> members;
  size_t headers = 0;
  for (const DirectoryEntry& entry : AUG_TRY(ListTree(folder))) {
    if (Path(entry.name).filename().native().starts_with("._")) continue;
    if (!IsFile(folder / entry.name)) return EntryError(entry.name, "is neither a file nor a link to one");
    AUG_TRY(names.Add(AUG_TRY(ConfineName(entry.name)), /*is_folder=*/false));
    members.push_back(entry.name);
    headers += entry.name.size() > kShortNameLimit ? 2 : 1;
  }

  if (headers <= kTarHeaderLimit) return members;
  return Error("NATIVE_INTEGRITY", fmt::format("the archive would pass the limit of {} headers", kTarHeaderLimit));
}

Error WriteError(archive* writer, const Path& file) {
  if (archive_errno(writer) > 0) return FileError("write", file, archive_errno(writer));
  return Error("IO", fmt::format("cannot write `{}`", file.native())).Cause(ArchiveMessage(writer));
}

/// Every member has the same owner, time and mode.
Result<void> WriteMember(archive* writer, const Path& folder, const std::string& name, const Path& file) {
  File source = AUG_TRY(File::OpenForReading(folder / name));
  struct stat status{};
  if (fstat(source.descriptor(), &status) != 0) return FileError("examine", source.path(), errno);

  std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(archive_entry_new(), archive_entry_free);
  archive_entry_set_pathname(entry.get(), name.c_str());
  archive_entry_set_mode(entry.get(), AE_IFREG | 0644);
  archive_entry_set_size(entry.get(), status.st_size);
  if (archive_write_header(writer, entry.get()) != ARCHIVE_OK) return WriteError(writer, file);

  std::vector<char> buffer(kPieceSize);
  while (size_t count = AUG_TRY(source.Read(buffer.data(), buffer.size()))) {
    AUG_TRY(CheckInterrupt());
    if (archive_write_data(writer, buffer.data(), count) != static_cast<la_ssize_t>(count))
      return WriteError(writer, file);
  }
  return {};
}

}  // namespace

Result<void> WriteArchive(const Path& folder, const Path& file) {
  Result<std::vector<std::string>> members = ListMembers(folder);
  if (!members) {
    return members.TakeError()
        .Context(fmt::format("cannot pack `{}`", file.filename().native()))
        .Help("rename or remove it, since no install would accept the archive");
  }

  TemporaryDirectory staging = AUG_TRY(TemporaryDirectory::Create(RealPath(file).parent_path(), ".staging-"));
  Path staged = staging.path() / "archive";
  Archive writer(archive_write_new(), archive_write_free);
  // GNU's format stores names as they are, and needs no extension header for those that are not ASCII.
  if (archive_write_set_format_gnutar(writer.get()) != ARCHIVE_OK ||
      archive_write_add_filter_gzip(writer.get()) != ARCHIVE_OK ||
      archive_write_set_options(writer.get(), "gzip:!timestamp") != ARCHIVE_OK ||
      archive_write_open_filename(writer.get(), staged.c_str()) != ARCHIVE_OK) {
    return WriteError(writer.get(), file);
  }

  for (const std::string& name : *members) AUG_TRY(WriteMember(writer.get(), folder, name, file));
  if (archive_write_close(writer.get()) != ARCHIVE_OK) return WriteError(writer.get(), file);
  return Rename(staged, file);
}

}  // namespace august::pkg
