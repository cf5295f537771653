// `left + right` for strings.
//
// Programs build text with `text = text + word` in a loop. Copying all of `text` each time would cost the square of its
// final length. So a long result is a GrowingText: a length, and a buffer with room to spare. The next `+` writes into
// that room and makes a new GrowingText over the same buffer. The old one still has its old length, so nobody sees it
// change:
//
//   buffer   "one two three...."     used 13
//   before   length 7
//   after    length 13
//
// Only the string that reaches the buffer's `used` may add to it. Any other is copied.

#include "runtime/context.h"

namespace august::runtime {
namespace {

/// Copying a shorter string costs less than a second object does.
constexpr Int kShortestGrowing = 256;
/// Stands in `used` once the buffer must not change.
constexpr Int kSealed = -1;

TextBuffer* NewTextBuffer(Context* context, View start, Int capacity) {
  auto* buffer = static_cast<TextBuffer*>(NewBlob(context, kBufferClass, kWordSize + capacity));
  memcpy(buffer->text(), start.data, start.size);
  buffer->used = start.size;
  return buffer;
}

/// A buffer that holds exactly this text, and has room for `total` bytes.
TextBuffer* BufferToExtend(Context* context, Ref text, Int total) {
  const View bytes = ViewOf(text);
  TextBuffer* buffer = IsGrowing(text) ? static_cast<GrowingText*>(text)->buffer : nullptr;

  // Most strings are extended once or twice, so generous room is for one that has already filled its buffer.
  constexpr Int kFirstRoom = 64;
  if (buffer == nullptr || buffer->used != bytes.size) return NewTextBuffer(context, bytes, total + kFirstRoom);
  return total <= buffer->capacity() ? buffer : NewTextBuffer(context, bytes, total + total / 2);
}

}  // namespace

Ref AugTextConcat(Context* context, Ref left, Ref right) {
  PollAndDrop(context);
  const View first = ViewOf(left);
  const View second = ViewOf(right);
  if (first.size == 0 || second.size == 0) return first.size == 0 ? right : left;

  const Int total = first.size + second.size;
  if (first.size < kShortestGrowing) {
    Ref both = NewBlob(context, kTextClass, total);
    memcpy(InlineBytesOf(both), first.data, first.size);
    memcpy(InlineBytesOf(both) + first.size, second.data, second.size);
    return both;
  }

  TextBuffer* buffer = BufferToExtend(context, left, total);
  memcpy(buffer->text() + first.size, second.data, second.size);
  buffer->used = total;

  auto* both = New<GrowingText>(context, kGrowingTextClass);
  both->length = total;
  both->buffer = buffer;
  return both;
}

const char* Terminate(Context* context, GrowingText* text) {
  if (text->buffer->text()[text->length] != 0) text->buffer = NewTextBuffer(context, ViewOf(text), text->length);

  // C may call back into August while it holds the pointer, and the NUL must stay.
  if (text->buffer->used == text->length) text->buffer->used = kSealed;
  return text->buffer->text();
}

const char* AugShownText(Ref text) {
  return text != nullptr ? BytesOf(text) : nullptr;
}

}  // namespace august::runtime
