// Files and the standard streams, a piece at a time. compiler/std/io/channels.aug describes the handles.
//
// The collector may close a file whose object is no longer in use. So each read is done before it polls.

#include "runtime/library/files.h"
#include "runtime/text.h"

namespace august::runtime {
namespace {

Stream*& StreamIn(Ref handle) {
  return *reinterpret_cast<Stream**>(BytesOf(handle));
}

Ref NewHandle(Context* context, Stream* stream) {
  Ref handle = NewBlob(context, kBytesClass, Int{sizeof(stream)});
  StreamIn(handle) = stream;
  return handle;
}

/// Null, with a FileError pending, if it was closed.
Stream* OpenStream(Context* context, Site site, Ref handle, Ref path) {
  if (StreamIn(handle) == nullptr) FailFile(context, site, ViewOf(path), "It has been closed");
  return StreamIn(handle);
}

/// The program hears of this failure now, so the stream forgets it.
Ref FailStream(Context* context, Site site, Stream* stream, Ref path) {
  FailFile(context, site, ViewOf(path));
  clearerr(stream);
  return nullptr;
}

Ref ReadLine(Context* context, Site site, Ref handle, Ref path, const Class& type) {
  Stream* stream = OpenStream(context, site, handle, path);
  if (stream == nullptr) return nullptr;

  char* buffer = nullptr;
  Size capacity = 0;
  const long size = getline(&buffer, &capacity, stream);

  // A line that a failure cut short is no line, and nor is one that is too long for memory the end.
  Ref line = nullptr;
  if (ferror(stream) != 0 || (size < 0 && feof(stream) == 0)) {
    FailStream(context, site, stream, path);
  } else if (size >= 0 && type.kind == Kind::kText && !IsUtf8({buffer, size})) {
    FailFile(context, site, ViewOf(path), "A line is not UTF-8");
  } else if (size >= 0) {
    Poll(context);
    line = NewBlob(context, type, WithoutLineEnd({buffer, size}));
  }
  free(buffer);
  return line;
}

Ref ReadBytes(Context* context, Site site, Ref handle, Ref path, Int most) {
  Stream* stream = OpenStream(context, site, handle, path);
  if (stream == nullptr) return nullptr;

  // A block of a usual size is mostly filled, so it is read in place. A larger limit says little of what is to come.
  constexpr Int kUsualBlock = 64 << 10;
  if (most > 0 && most <= kUsualBlock) {
    Poll(context);
    Ref room = NewBlob(context, kBytesClass, most);
    const auto count = static_cast<Int>(fread(InlineBytesOf(room), 1, most, stream));
    if (count == most) return room;
    if (ferror(stream) != 0) return FailStream(context, site, stream, path);
    return NewBlob(context, kBytesClass, ViewOf(room).First(count));
  }

  Writer block;
  if (!ReadInto(block, stream, most)) return FailStream(context, site, stream, path);
  Poll(context);
  return NewBlob(context, kBytesClass, block.view());
}

bool Close(Ref handle) {
  Stream* stream = StreamIn(handle);
  StreamIn(handle) = nullptr;
  return stream == nullptr || fclose(stream) == 0;
}

}  // namespace

Ref AugStreamStandard(Context* context, Int number) {
  Poll(context);
  return NewHandle(context, StandardStream(number));
}

Ref AugStreamOpen(Context* context, Site site, Ref path, Ref mode) {
  Poll(context);
  const char* name = PathOf(context, site, path);
  if (name == nullptr) return nullptr;

  // A folder opens for reading, and would fail only later.
  if (FileFacts facts = {}; ReadFileFacts(name, /*follow_links=*/true, facts) && facts.is_folder()) {
    return FailFile(context, site, ViewOf(path), strerror(kIsAFolder));
  }

  Stream* stream = fopen(name, BytesOf(mode));
  return stream != nullptr ? NewHandle(context, stream) : FailFile(context, site, ViewOf(path));
}

Ref AugStreamReadLine(Context* context, Site site, Ref handle, Ref path) {
  return ReadLine(context, site, handle, path, kTextClass);
}

Ref AugStreamReadLineBytes(Context* context, Site site, Ref handle, Ref path) {
  return ReadLine(context, site, handle, path, kBytesClass);
}

Ref AugStreamReadBlock(Context* context, Site site, Ref handle, Ref path, Int size) {
  if (size < 0) return FailFile(context, site, ViewOf(path), "The size of a block is negative");

  // Formats that give each part's length have empty parts too, and reading one is not the end.
  Ref block = ReadBytes(context, site, handle, path, size);
  return block != nullptr && (size == 0 || ViewOf(block).size != 0) ? block : nullptr;
}

Ref AugStreamReadAll(Context* context, Site site, Ref handle, Ref path) {
  return ReadBytes(context, site, handle, path, kAllOfIt);
}

void AugStreamWrite(Context* context, Site site, Ref handle, Ref path, Ref data) {
  Stream* stream = OpenStream(context, site, handle, path);
  const View bytes = ViewOf(data);
  if (stream != nullptr && fwrite(bytes.data, 1, bytes.size, stream) != static_cast<Size>(bytes.size)) {
    FailStream(context, site, stream, path);
  }
}

void AugStreamFlush(Context* context, Site site, Ref handle, Ref path) {
  Stream* stream = OpenStream(context, site, handle, path);
  if (stream != nullptr && fflush(stream) != 0) FailStream(context, site, stream, path);
}

void AugStreamClose(Context* context, Site site, Ref handle, Ref path) {
  if (!Close(handle)) FailFile(context, site, ViewOf(path));
}

// A `drop` cannot throw, and data must not be lost in silence.
void AugStreamRelease(Context*, Ref handle, Ref path) {
  if (Close(handle)) return;
  const View reason = strerror(LastError());
  Writer message;
  Fatal((message << "cannot write `" << ViewOf(path) << "`: " << reason).view());
}

void AugPrintError(Context*, Ref boxed) {
  PrintLine(StandardStream(2), boxed);
}

}  // namespace august::runtime
