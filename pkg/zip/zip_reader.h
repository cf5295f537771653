// Reads a zip file through minizip, which is small enough for `august-pkg` itself. Failures are `NATIVE_INTEGRITY`.
// libarchive reads them too, but gives a name that is not ASCII only in a UTF-8
// locale, and then not byte for byte.

#pragma once

#include <sys/types.h>

#include <ctime>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "support/files.h"

namespace august::pkg {

/// Whether the file starts as a zip does.
Result<bool> IsZip(const Path& file);

struct ZipEntry {
  /// Not yet checked in any way.
  std::string name;
  /// Its type and permissions, as in stat(2).
  mode_t mode = 0;
  time_t modified = 0;
};

class ZipReader {
 public:
  static Result<ZipReader> Open(const Path& file);

  /// Empty at the end.
  Result<std::optional<ZipEntry>> Next();
  /// The next piece of the entry's contents, valid until the next call. Empty only at their end, once their checksum
  /// has matched.
  Result<std::string_view> Read();

 private:
  explicit ZipReader(void* zip);

  std::unique_ptr<void, int (*)(void*)> zip_;
  std::vector<char> buffer_;
  bool started_ = false;
  bool is_reading_ = false;
};

}  // namespace august::pkg
