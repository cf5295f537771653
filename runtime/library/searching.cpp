// Comparing, searching, splitting and joining, for `string` and `Bytes` alike.

#include "runtime/library/blobs.h"

namespace august::runtime {
namespace {

Ref Join(Context* context, const Class& type, Ref receiver, Ref optional_separator) {
  Poll(context);
  const auto* list = static_cast<List*>(receiver);
  const View separator = optional_separator != nullptr ? ViewOf(optional_separator) : View();

  Int size = list->length == 0 ? 0 : separator.size * (list->length - 1);
  for (Int index = 0; index < list->length; ++index) size += ViewOf(ToRef(list->items[index])).size;

  Ref joined = NewBlob(context, type, size);
  char* out = BytesOf(joined);
  const auto put = [&](View piece) { out = static_cast<char*>(memcpy(out, piece.data, piece.size)) + piece.size; };
  for (Int index = 0; index < list->length; ++index) {
    if (index != 0) put(separator);
    put(ViewOf(ToRef(list->items[index])));
  }
  return joined;
}

/// The last position of `search`, or -1. Only where a rolling hash agrees are bytes compared, so near misses are cheap.
Int FindLast(View text, View search) {
  constexpr Word kFactor = 0x100000001b3;
  if (search.size > text.size) return -1;

  Word wanted = 0;
  Word seen = 0;
  Word leaving_factor = 1;
  Int position = text.size - search.size;
  for (Int index = search.size - 1; index >= 0; --index) {
    wanted = wanted * kFactor + search.data[index];
    seen = seen * kFactor + text.data[position + index];
    leaving_factor *= kFactor;
  }

  while (seen != wanted || text.From(position).First(search.size) != search) {
    if (--position < 0) break;
    seen = seen * kFactor + text.data[position] - leaving_factor * text.data[position + search.size];
  }
  return position;
}

/// The piece at `offset`, which moves past the separator after it. Null once it has passed the end.
Ref TakePiece(Context* context, Ref whole, View separator, Int& offset) {
  if (offset > ViewOf(whole).size) return nullptr;

  const View rest = ViewOf(whole).From(offset);
  const void* found = separator.size == 0   ? nullptr
                      : separator.size == 1 ? memchr(rest.data, separator.data[0], rest.size)
                                            : memmem(rest.data, rest.size, separator.data, separator.size);
  const Int size = found != nullptr ? static_cast<const char*>(found) - rest.data : rest.size;
  offset += size + (found != nullptr ? separator.size : 1);
  return size == ViewOf(whole).size ? whole : NewBlob(context, ClassLike(whole), rest.First(size));
}

}  // namespace

Bool AugTextStartsWith(Context*, Ref text, Ref prefix) {
  return ViewOf(text).size >= ViewOf(prefix).size && ViewOf(text).First(ViewOf(prefix).size) == ViewOf(prefix);
}

Bool AugTextEndsWith(Context*, Ref text, Ref suffix) {
  const Int start = ViewOf(text).size - ViewOf(suffix).size;
  return start >= 0 && ViewOf(text).From(start) == ViewOf(suffix);
}

Int AugTextCompare(Context*, Ref left, Ref right) {
  const View first = ViewOf(left);
  const View second = ViewOf(right);
  const int order = memcmp(first.data, second.data, first.size < second.size ? first.size : second.size);
  const Int difference = order != 0 ? order : first.size - second.size;
  return difference < 0 ? -1 : difference > 0 ? 1 : 0;
}

Ref AugTextIndexOf(Context*, Ref text, Ref search, Int start) {
  if (start > ViewOf(text).size) return nullptr;
  const View rest = ViewOf(text).From(start < 0 ? 0 : start);
  // Systems disagree on whether `memmem` finds the empty string.
  const View wanted = ViewOf(search);
  const void* found = wanted.size == 0 ? rest.data : memmem(rest.data, rest.size, wanted.data, wanted.size);
  return found == nullptr ? nullptr : SmallInt(static_cast<const char*>(found) - ViewOf(text).data);
}

Ref AugTextLastIndexOf(Context*, Ref text, Ref search) {
  const Int position = FindLast(ViewOf(text), ViewOf(search));
  return position < 0 ? nullptr : SmallInt(position);
}

Ref AugTextSplit(Context* context, Ref whole, Ref separator) {
  Poll(context);
  List* pieces = NewList(context, Type::kRef);
  Int offset = 0;
  while (Ref piece = TakePiece(context, whole, ViewOf(separator), offset)) Append(context, pieces, piece);
  return pieces;
}

Ref AugNextPiece(Context* context, Ref whole, Ref separator, Int offset_address) {
  Poll(context);
  return TakePiece(context, whole, ViewOf(separator), *reinterpret_cast<Int*>(offset_address));
}

Ref AugListJoin(Context* context, Ref list, Ref separator) {
  return Join(context, kTextClass, list, separator);
}

Ref AugBytesJoin(Context* context, Ref list, Ref separator) {
  return Join(context, kBytesClass, list, separator);
}

Ref AugTextRepeat(Context* context, Site site, Ref blob, Int times) {
  Poll(context);
  const View unit = ViewOf(blob);
  if (times < 0 || (unit.size != 0 && times > kMostRepeated / unit.size)) {
    return FailWithNull(context, site, Builtin::kConversionError);
  }

  const Int size = unit.size * times;
  Ref repeated = NewBlob(context, ClassLike(blob), size);
  for (Int done = 0; done < size; done += unit.size) memcpy(BytesOf(repeated) + done, unit.data, unit.size);
  return repeated;
}

}  // namespace august::runtime
