// The bytes of a tar file, inflated if it is gzipped. ISA-L does that twice as fast as the zlib behind libarchive, and
// unlike libarchive it checks the CRC.

#pragma once

#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

#include "support/files.h"

struct inflate_state;  // NOLINT(readability-identifier-naming): ISA-L names it.

namespace august::pkg {

/// "the archive is damaged", for this reason.
Error DamagedArchive(std::string reason);

class TarStream {
 public:
  /// Fails once more than `limit` bytes have come out.
  TarStream(File file, uint64_t limit);
  ~TarStream();

  /// The next piece, valid until the next call. Empty only at the end.
  Result<std::string_view> Read();

  /// How many bytes have come out, and the offset after the last of them that was not zero.
  uint64_t size() const { return size_; }
  uint64_t content_end() const { return content_end_; }

 private:
  Result<void> Refill();
  Result<std::string_view> Inflate();
  Result<void> StartGzipMember();
  /// Takes so many bytes of a gzip header, and returns the first four as a little-endian number.
  Result<uint32_t> ReadHeaderField(size_t size);

  File file_;
  uint64_t limit_;
  std::vector<char> input_;
  std::vector<char> output_;
  /// The part of `input_` that is yet to be used.
  std::string_view pending_;
  /// Null for a plain tar.
  std::unique_ptr<inflate_state> inflater_;
  uint32_t header_checksum_ = 0;
  bool started_ = false;
  uint64_t size_ = 0;
  uint64_t content_end_ = 0;
};

}  // namespace august::pkg
