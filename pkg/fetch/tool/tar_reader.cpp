#include "pkg/fetch/tool/tar_reader.h"

#include <archive.h>
#include <archive_entry.h>
#include <fmt/core.h>

#include <cerrno>

#include "pkg/fetch/tool/member_names.h"
#include "support/text.h"

namespace august::pkg {
namespace {

constexpr uint64_t kBlock = 512;
/// Room for as many headers as are allowed, with their padding.
constexpr uint64_t kOverheadLimit = kTarHeaderLimit * 2 * kBlock + 2 * kTarExtensionByteLimit;

std::string_view OddityOf(archive_entry* entry) {
  // A hard link may claim any type.
  if (archive_entry_hardlink(entry) != nullptr) return "a hard link";
  if (archive_entry_sparse_count(entry) > 0) return "a sparse file";
  mode_t type = archive_entry_filetype(entry);
  if (type == AE_IFREG || type == AE_IFDIR) return "";
  return type == AE_IFLNK ? "a symbolic link" : "a device or a pipe";
}

}  // namespace

int ReadTarHeader(archive* reader, archive_entry** entry) {
  int status = archive_read_next_header(reader, entry);
  return status == ARCHIVE_WARN && archive_errno(reader) == EILSEQ ? ARCHIVE_OK : status;
}

std::string ArchiveMessage(archive* handle) {
  const char* message = archive_error_string(handle);
  return message != nullptr ? message : "no reason was given";
}

TarReader::TarReader(File file, uint64_t content_limit)
    : stream_(std::move(file), content_limit + kOverheadLimit), reader_(nullptr, archive_read_free) {}

Result<void> TarReader::Open() {
  reader_.reset(archive_read_new());
  archive_read_support_format_tar(reader_.get());
  auto supply = [](archive*, void* context, const void** data) -> la_ssize_t {
    auto& self = *static_cast<TarReader*>(context);
    Result<std::string_view> piece = self.stream_.Read();
    if (!piece) {
      self.stream_error_ = piece.TakeError();
      return ARCHIVE_FATAL;
    }
    *data = piece->data();
    return static_cast<la_ssize_t>(piece->size());
  };

  if (archive_read_open(reader_.get(), this, nullptr, supply, nullptr) == ARCHIVE_OK) return {};
  return stream_error_.value_or(Error("NATIVE_INTEGRITY", "the archive is not a tar file, plain or gzipped"));
}

Result<std::optional<TarEntry>> TarReader::Next() {
  if (!reader_) AUG_TRY(Open());
  while (true) {
    archive_entry* entry = nullptr;
    int status = ReadTarHeader(reader_.get(), &entry);
    if (status == ARCHIVE_EOF) break;
    if (status != ARCHIVE_OK || archive_entry_pathname(entry) == nullptr) return Failure();
    AUG_TRY(CountHeaders());

    TarEntry found{AUG_TRY(ConfineName(archive_entry_pathname(entry))),
                   static_cast<uint64_t>(archive_entry_size(entry)), archive_entry_filetype(entry) == AE_IFDIR,
                   OddityOf(entry)};
    if (!found.name.empty()) return found;
    if (!found.is_folder) return EntryError(".", "is not a folder");
  }
  AUG_TRY(CheckEnd());
  return std::nullopt;
}

Result<std::string_view> TarReader::Read() {
  const void* data = nullptr;
  size_t size = 0;
  la_int64_t offset = 0;
  int status = archive_read_data_block(reader_.get(), &data, &size, &offset);
  if (status == ARCHIVE_EOF) return std::string_view();
  if (status != ARCHIVE_OK) return Failure();
  return std::string_view(static_cast<const char*>(data), size);
}

Result<void> TarReader::CountHeaders() {
  auto taken =
      static_cast<uint64_t>(archive_filter_bytes(reader_.get(), 0) - archive_read_header_position(reader_.get()));
  headers_ += taken > kBlock ? 2 : 1;
  // libarchive shows only how many blocks an extension took, and its last block may be nearly all padding.
  if (taken > 3 * kBlock) extension_bytes_ += taken - 3 * kBlock;

  if (headers_ > kTarHeaderLimit) {
    return Error("NATIVE_INTEGRITY", fmt::format("the archive has more than the limit of {} headers", kTarHeaderLimit));
  }
  if (extension_bytes_ > kTarExtensionByteLimit) {
    return Error("NATIVE_INTEGRITY",
                 "the archive's extension headers pass the limit of " + FormatSize(kTarExtensionByteLimit));
  }
  return {};
}

Result<void> TarReader::CheckEnd() {
  if (stream_error_) return Failure();
  auto end = static_cast<uint64_t>(archive_read_header_position(reader_.get()));
  for (bool more = true; more && stream_.content_end() <= end;) more = !AUG_TRY(stream_.Read()).empty();

  if (stream_.content_end() > end) return DamagedArchive("data follows its end marker");
  if (stream_.size() < end + 2 * kBlock) return DamagedArchive("it is cut short before its end marker");
  return {};
}

Error TarReader::Failure() {
  return stream_error_.value_or(DamagedArchive(ArchiveMessage(reader_.get())));
}

}  // namespace august::pkg
