// What the library's functions on files share.
#pragma once

#include "runtime/context.h"
#include "runtime/library/posix.h"

namespace august::runtime {

/// Makes a FileError pending, and returns null for the failing operation to return.
Ref FailFile(Context* context, Site site, View path, View reason);
/// The same, with the reason that the system gave last.
Ref FailFile(Context* context, Site site, View path);

inline bool HasNul(View text) {
  return memchr(text.data, 0, text.size) != nullptr;
}

/// The path for a C function; null, with a FileError pending, if C would see only a part of it.
const char* PathOf(Context* context, Site site, Ref path);

/// Appends up to `most` bytes of a stream. Says whether it could be read.
bool ReadInto(Writer& out, Stream* stream, Int most);
inline constexpr Int kAllOfIt = __INT64_MAX__;

}  // namespace august::runtime
