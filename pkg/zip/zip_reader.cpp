#include "pkg/zip/zip_reader.h"

#include <minizip/unzip.h>
#include <sys/stat.h>

#include <algorithm>
#include <array>
#include <utility>

namespace august::pkg {
namespace {

/// Also holds the longest name that a zip can have.
constexpr size_t kPieceSize = size_t{128} << 10;
/// The top byte of "version made by", where the top half of the attributes is a mode.
constexpr unsigned kMadeOnUnix = 3;
constexpr unsigned kEncryptedFlag = 1;

Error Unreadable(std::string reason) {
  return Error("NATIVE_INTEGRITY", "the archive cannot be read").Cause(std::move(reason));
}

ZipEntry Describe(const unz_file_info64& info, std::string name) {
  bool is_unix = info.version >> 8 == kMadeOnUnix;
  // Some of Windows' tools write its own separator.
  if (!is_unix && name.find('/') == std::string::npos) std::ranges::replace(name, '\\', '/');

  auto mode = static_cast<mode_t>(is_unix ? info.external_fa >> 16 : 0666);
  if (name.ends_with('/')) mode = S_IFDIR | 0777;
  if ((mode & S_IFMT) == 0) mode |= S_IFREG;

  const tm_unz& date = info.tmu_date;
  std::tm time{.tm_sec = static_cast<int>(date.tm_sec),
               .tm_min = static_cast<int>(date.tm_min),
               .tm_hour = static_cast<int>(date.tm_hour),
               .tm_mday = static_cast<int>(date.tm_mday),
               .tm_mon = static_cast<int>(date.tm_mon),
               .tm_year = static_cast<int>(date.tm_year) - 1900};
  return {std::move(name), mode, timegm(&time)};
}

}  // namespace

Result<bool> IsZip(const Path& file) {
  std::array<char, 4> start{};
  AUG_TRY(AUG_TRY(File::OpenForReading(file)).Read(start.data(), start.size()));
  return std::string_view(start.data(), start.size()) == "PK\3\4";
}

ZipReader::ZipReader(void* zip) : zip_(zip, unzClose), buffer_(kPieceSize) {}

Result<ZipReader> ZipReader::Open(const Path& file) {
  unzFile zip = unzOpen64(file.c_str());
  if (zip == nullptr) return Unreadable("it is not a zip file, or is cut short");
  return ZipReader(zip);
}

Result<std::optional<ZipEntry>> ZipReader::Next() {
  int status = std::exchange(started_, true) ? unzGoToNextFile(zip_.get()) : unzGoToFirstFile(zip_.get());
  if (status == UNZ_END_OF_LIST_OF_FILE) return std::nullopt;

  unz_file_info64 info{};
  if (status != UNZ_OK ||
      unzGetCurrentFileInfo64(zip_.get(), &info, buffer_.data(), buffer_.size(), nullptr, 0, nullptr, 0) != UNZ_OK) {
    return Unreadable("its list of entries is not valid");
  }
  std::string name(buffer_.data(), info.size_filename);

  bool is_usual =
      (info.flag & kEncryptedFlag) == 0 && (info.compression_method == 0 || info.compression_method == Z_DEFLATED);
  if (!is_usual) return Unreadable("`" + name + "` is encrypted, or compressed by another method than deflate");
  if (unzOpenCurrentFile(zip_.get()) != UNZ_OK) return Unreadable("`" + name + "` is damaged");
  is_reading_ = true;
  return Describe(info, std::move(name));
}

Result<std::string_view> ZipReader::Read() {
  if (!is_reading_) return std::string_view();
  int count = unzReadCurrentFile(zip_.get(), buffer_.data(), kPieceSize);
  if (count < 0) return Unreadable("its compressed data is not valid");
  if (count > 0) return std::string_view(buffer_.data(), count);

  is_reading_ = false;
  if (unzCloseCurrentFile(zip_.get()) != UNZ_OK) return Unreadable("an entry's checksum is wrong");
  return std::string_view();
}

}  // namespace august::pkg
