// Whole files.
//
// A file that is replaced is written in place, so that its links, owner, mode and attributes stay. For a failure to
// leave it as it was, the new contents go in in this order:
//
//   old   [ a a a a ]
//   new   [ b b b b | b b b ]
//            second   first      only the first part needs new room, and cutting it off undoes it
//
// Should the second fail all the same, the old bytes that were read beforehand are put back.

#include "runtime/library/files.h"

#include "runtime/text.h"

namespace august::runtime {
namespace {

constexpr Int kStep = 64 << 10;

/// Text is given up at its first NUL, so that a device without end is refused.
/// Null if reading fails. Reading for a string stops early at a NUL, which will be refused anyway.
Ref ReadRest(Context* context, const Class& type, Stream* file, Int expected_size) {
  // A regular file goes straight into its object, so that it is never in memory twice.
  Ref first = NewBlob(context, type, expected_size);
  const auto count = static_cast<Int>(fread(InlineBytesOf(first), 1, expected_size, file));

  // Its size may have changed, though, and a pipe or a device has none.
  Writer more;
  for (Int done = 0;; done += kStep) {
    if (!ReadInto(more, file, kStep)) return nullptr;
    const View added = more.view().From(done);
    if (added.size < kStep || (type.kind == Kind::kText && HasNul(added))) break;
  }
  if (count == expected_size && more.view().size == 0) return first;

  Ref whole = NewBlob(context, type, count + more.view().size);
  memcpy(InlineBytesOf(whole), InlineBytesOf(first), count);
  memcpy(InlineBytesOf(whole) + count, more.view().data, more.view().size);
  return whole;
}

Ref ReadWhole(Context* context, Site site, Ref path, const Class& type) {
  Poll(context);
  const char* name = PathOf(context, site, path);
  if (name == nullptr) return nullptr;

  Stream* file = fopen(name, "rb");
  if (file == nullptr) return FailFile(context, site, ViewOf(path));

  // A file of many gigabytes is more likely a disk image, which should be refused as text before it fills memory.
  constexpr Int kMostExpected = Int{1} << 30;
  FileFacts facts = {};
  const bool has_size =
      ReadFileFacts(name, /*follow_links=*/true, facts) && facts.is_regular() && facts.size < kMostExpected;

  Ref content = ReadRest(context, type, file, has_size ? facts.size : 0);
  if (content == nullptr) FailFile(context, site, ViewOf(path));
  fclose(file);
  return content;
}

bool WriteAt(int file, View bytes, Int offset) {
  while (bytes.size != 0) {
    const long written = pwrite(file, bytes.data, bytes.size, offset);
    if (written <= 0) return false;
    bytes = bytes.From(written);
    offset += written;
  }
  return true;
}

/// As much of a file's first bytes as can be read.
void ReadStart(int file, Int size, Writer& out) {
  char* bytes = out.bytes().Extend(size);
  Int done = 0;
  for (long count = 1; count > 0 && done < size; done += count > 0 ? count : 0) {
    count = pread(file, bytes + done, size - done, done);
  }
  out.bytes().Truncate(done);
}

/// Gives the system's error, or 0.
int Replace(const char* path, Int old_size, View content) {
  // A file may be writable and not readable.
  int file = open(path, kReadAndWrite);
  if (file < 0) file = open(path, kWriteOnly);
  if (file < 0) return LastError();

  const Int overlap = old_size < content.size ? old_size : content.size;
  Writer old;
  ReadStart(file, overlap, old);

  int error = 0;
  if (!WriteAt(file, content.From(overlap), overlap)) {
    error = LastError();
  } else if (!WriteAt(file, content.First(overlap), 0) ||
             (content.size < old_size && ftruncate(file, content.size) != 0)) {
    error = LastError();
    WriteAt(file, old.view(), 0);
  }
  if (error != 0) ftruncate(file, old_size);

  return close(file) != 0 && error == 0 ? LastError() : error;
}

/// For a new file, a device or a pipe. Gives the system's error, or 0.
int WriteStream(const char* path, View content, bool is_new) {
  Stream* file = fopen(path, "wb");
  if (file == nullptr) return LastError();

  int error = fwrite(content.data, 1, content.size, file) == static_cast<Size>(content.size) ? 0 : LastError();
  if (fclose(file) != 0 && error == 0) error = LastError();

  // The path may be a link that led nowhere, and that stays.
  if (char* created = error != 0 && is_new ? realpath(path, nullptr) : nullptr) {
    remove(created);
    free(created);
  }
  return error;
}

}  // namespace

Ref FailFile(Context* context, Site site, View path, View reason) {
  Fail(context, site, Builtin::kFileError);
  auto* error = static_cast<FileError*>(context->error);
  error->path = NewText(context, path);
  error->reason = NewText(context, reason);
  return nullptr;
}

Ref FailFile(Context* context, Site site, View path) {
  return FailFile(context, site, path, strerror(LastError()));
}

const char* PathOf(Context* context, Site site, Ref path) {
  if (!HasNul(ViewOf(path))) return CStringOf(context, path);
  FailFile(context, site, ViewOf(path), "The path holds a NUL");
  return nullptr;
}

bool ReadInto(Writer& out, Stream* stream, Int most) {
  Array<char>& bytes = out.bytes();
  while (most > 0) {
    const Int wanted = most < kStep ? most : kStep;
    const auto count = static_cast<Int>(fread(bytes.Extend(wanted), 1, wanted, stream));
    bytes.Truncate(bytes.size() - wanted + count);
    if (count < wanted) return ferror(stream) == 0;
    most -= count;
  }
  return true;
}

Ref AugReadFile(Context* context, Site site, Ref path) {
  Ref text = ReadWhole(context, site, path, kTextClass);
  if (text == nullptr) return nullptr;

  if (HasNul(ViewOf(text))) return FailFile(context, site, ViewOf(path), "It is not text: it holds a NUL");
  if (!IsUtf8(ViewOf(text))) return FailFile(context, site, ViewOf(path), "It is not UTF-8");
  return text;
}

Ref AugFileReadBytes(Context* context, Site site, Ref path) {
  return ReadWhole(context, site, path, kBytesClass);
}

void AugWriteFile(Context* context, Site site, Ref path, Ref content) {
  const char* name = PathOf(context, site, path);
  if (name == nullptr) return;

  FileFacts facts = {};
  const bool exists = ReadFileFacts(name, /*follow_links=*/true, facts);
  const int error =
      facts.is_regular() ? Replace(name, facts.size, ViewOf(content)) : WriteStream(name, ViewOf(content), !exists);
  if (error != 0) FailFile(context, site, ViewOf(path), strerror(error));
}

}  // namespace august::runtime
