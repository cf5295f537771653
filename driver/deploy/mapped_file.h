// A file's bytes without reading them all: of a large binary, only the pages that are looked at are loaded.

#pragma once

#include <memory>
#include <string_view>

#include "support/files.h"

namespace august::driver {

class MappedFile {
 public:
  static Result<MappedFile> Open(const Path& path);

  std::string_view bytes() const { return {data_.get(), size_}; }

 private:
  std::shared_ptr<const char> data_;
  size_t size_ = 0;
};

}  // namespace august::driver
