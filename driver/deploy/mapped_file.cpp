#include "driver/deploy/mapped_file.h"

#include <sys/mman.h>
#include <sys/stat.h>

#include <cerrno>

namespace august::driver {

Result<MappedFile> MappedFile::Open(const Path& path) {
  File file = AUG_TRY(File::OpenForReading(path));
  struct stat status{};
  if (fstat(file.descriptor(), &status) != 0) return FileError("read", path, errno);
  if (S_ISDIR(status.st_mode)) return FileError("read", path, EISDIR);

  MappedFile mapped;
  size_t size = mapped.size_ = status.st_size;
  if (size == 0) return mapped;

  void* data = mmap(nullptr, size, PROT_READ, MAP_PRIVATE, file.descriptor(), 0);
  if (data == MAP_FAILED) return FileError("read", path, errno);
  mapped.data_.reset(static_cast<char*>(data), [size](char* start) { munmap(start, size); });
  return mapped;
}

}  // namespace august::driver
