// Reads a tar, plain or gzipped, more strictly than libarchive does alone: it must end properly and keep to the limits.

#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "pkg/fetch/tool/tar_stream.h"

struct archive;
struct archive_entry;

namespace august::pkg {

/// Folders and extension headers count too.
inline constexpr size_t kTarHeaderLimit = 20'000;
inline constexpr uint64_t kTarExtensionByteLimit = uint64_t{1} << 20;

/// archive_read_next_header, for a name's own bytes. This program stays in the C locale, where libarchive cannot
/// convert a name that is not ASCII: it warns with EILSEQ, and leaves the name as it is. In a UTF-8 locale it would
/// compose the accents, and the name would differ from the one in the file manifest.
int ReadTarHeader(archive* reader, archive_entry** entry);

/// What libarchive last said.
std::string ArchiveMessage(archive* handle);

struct TarEntry {
  /// Confined, and never empty.
  std::string name;
  uint64_t size = 0;
  bool is_folder = false;
  /// Such as "a symbolic link", for anything but a regular file or a folder.
  std::string_view oddity;
};

class TarReader {
 public:
  /// `content_limit` is the most that the caller would accept of the entries' summed sizes.
  TarReader(File file, uint64_t content_limit);
  TarReader(const TarReader&) = delete;
  TarReader& operator=(const TarReader&) = delete;

  /// Empty at the end, once all the rest of the file has been checked.
  Result<std::optional<TarEntry>> Next();
  /// The next piece of the entry's contents, valid until the next call. Empty only at their end.
  Result<std::string_view> Read();

 private:
  Result<void> Open();
  Result<void> CountHeaders();
  Result<void> CheckEnd();
  Error Failure();

  TarStream stream_;
  std::optional<Error> stream_error_;
  std::unique_ptr<archive, int (*)(archive*)> reader_;
  size_t headers_ = 0;
  uint64_t extension_bytes_ = 0;
};

}  // namespace august::pkg
