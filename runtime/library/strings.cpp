// The methods of `string` that know of characters.

#include "runtime/library/blobs.h"
#include "runtime/text.h"

namespace august::runtime {
namespace {

bool IsSpace(int code) {
  return (code >= 0x9 && code <= 0xd) || code == 0x20 || code == 0xa0 || code == 0x1680 ||
         (code >= 0x2000 && code <= 0x200a) || code == 0x2028 || code == 0x2029 || code == 0x202f || code == 0x205f ||
         code == 0x3000 || code == 0xfeff;
}

bool IsContinuation(char byte) {
  return (byte & 0xc0) == 0x80;
}

Int CountCodePoints(View text) {
  Int count = 0;
  for (const char byte : text) count += IsContinuation(byte) ? 0 : 1;
  return count;
}

/// The size of the white space, or of anything else, that opens the text.
Int SizeOfRun(View text, bool of_space) {
  Int size = 0;
  while (size < text.size) {
    const char byte = text.data[size];
    const CodePoint next = (byte & 0x80) == 0 ? CodePoint{byte, 1} : Decode(text.From(size));
    if (IsSpace(next.value) != of_space) break;
    size += next.size;
  }
  return size;
}

View WithoutLeadingSpace(View text) {
  return text.From(SizeOfRun(text, /*of_space=*/true));
}

View WithoutTrailingSpace(View text) {
  while (text.size != 0) {
    Int last = text.size - 1;
    while (last > 0 && IsContinuation(text.data[last])) --last;
    if (SizeOfRun(text.From(last), /*of_space=*/true) != text.size - last) break;
    text = text.First(last);
  }
  return text;
}

Int SizeOfWord(View text) {
  // Visible ASCII is passed over eight bytes at a time.
  Int size = 0;
  for (; size + kWordSize <= text.size; size += kWordSize) {
    const Word bytes = LoadWord(text.data + size);
    const Word others = (BytesBelow(bytes, '!') | bytes) & kTopBits;
    if (others == 0) continue;

    size += __builtin_ctzll(others) / 8;
    if (text.data[size] == ' ') return size;
    break;
  }
  return size + SizeOfRun(text.From(size), /*of_space=*/false);
}

// These two give what comes next at `offset`, and move it on; or null at the end.

Ref TakeLine(Context* context, View text, Int& offset) {
  const View rest = text.From(offset);
  if (rest.size == 0) return nullptr;

  const auto* feed = static_cast<const char*>(memchr(rest.data, '\n', rest.size));
  const Int size = feed != nullptr ? feed + 1 - rest.data : rest.size;
  offset += size;
  return NewText(context, WithoutLineEnd(rest.First(size)));
}

Ref TakeWord(Context* context, View text, Int& offset) {
  for (View rest = text.From(offset); rest.size != 0; rest = WithoutLeadingSpace(rest)) {
    Skip(rest, ' ');
    const Int size = SizeOfWord(rest);
    if (size == 0) continue;

    offset = text.size - rest.size + size;
    return NewText(context, rest.First(size));
  }
  return nullptr;
}

/// Writes as much of `fill`, repeated, as the text lacks of `width` code points.
void WritePadding(Writer& out, View text, Int width, View fill) {
  if (fill.size == 0 || width < 0) return;
  if (width > kMostRepeated) Fatal("out of memory");

  View rest = fill;
  for (Int count = CountCodePoints(text); count < width; ++count) {
    const Int size = Decode(rest).size;
    out << rest.First(size);
    rest = size == rest.size ? fill : rest.From(size);
  }
}

}  // namespace

Ref AugTextBytes(Context* context, Ref text) {
  Poll(context);
  return NewBlob(context, kBytesClass, ViewOf(text));
}

Int AugTextUtf16Length(Context*, Ref text) {
  Int count = 0;
  for (View rest = ViewOf(text); rest.size != 0;) {
    const CodePoint next = Decode(rest);
    count += next.value > 0xffff ? 2 : 1;
    rest = rest.From(next.size);
  }
  return count;
}

Int AugTextCodePointLength(Context* context, Site site, Ref text) {
  return IsUtf8(ViewOf(text)) ? CountCodePoints(ViewOf(text)) : Fail(context, site, Builtin::kConversionError);
}

Ref AugTextCodePoints(Context* context, Site site, Ref text) {
  Poll(context);
  List* codes = NewList(context, Type::kInt, CountCodePoints(ViewOf(text)));
  for (View rest = ViewOf(text); rest.size != 0;) {
    const CodePoint next = Decode(rest);
    if (next.value < 0) return FailWithNull(context, site, Builtin::kConversionError);
    Append(context, codes, static_cast<Word>(next.value));
    rest = rest.From(next.size);
  }
  return codes;
}

Ref AugIntCharacter(Context* context, Site site, Int code) {
  Poll(context);
  if (code < 0 || code > 0x10ffff || (code >= 0xd800 && code <= 0xdfff)) {
    return FailWithNull(context, site, Builtin::kConversionError);
  }

  Writer out;
  WriteCodePoint(out, static_cast<int>(code));
  return NewText(context, out.view());
}

Ref AugTextSubstring(Context* context, Site site, Ref receiver, Int start, Ref optional_end) {
  Poll(context);
  const View text = ViewOf(receiver);
  const Int end = EndOfSlice(start, optional_end, text.size);
  const auto is_inside_character = [&](Int position) {
    return position < text.size && IsContinuation(text.data[position]);
  };
  if (end < 0 || is_inside_character(start) || is_inside_character(end)) {
    return FailWithNull(context, site, Builtin::kIndexError);
  }
  return NewText(context, text.First(end).From(start));
}

Ref AugTextLines(Context* context, Ref text) {
  Poll(context);
  List* lines = NewList(context, Type::kRef);
  Int offset = 0;
  while (Ref line = TakeLine(context, ViewOf(text), offset)) Append(context, lines, line);
  return lines;
}

Ref AugNextLine(Context* context, Ref text, Int offset_address) {
  Poll(context);
  return TakeLine(context, ViewOf(text), *reinterpret_cast<Int*>(offset_address));
}

Ref AugTextWords(Context* context, Ref text) {
  Poll(context);
  List* words = NewList(context, Type::kRef);
  Int offset = 0;
  while (Ref word = TakeWord(context, ViewOf(text), offset)) Append(context, words, word);
  return words;
}

Ref AugNextWord(Context* context, Ref text, Int offset_address) {
  Poll(context);
  return TakeWord(context, ViewOf(text), *reinterpret_cast<Int*>(offset_address));
}

Ref AugTextTrim(Context* context, Ref text) {
  Poll(context);
  return NewText(context, WithoutTrailingSpace(WithoutLeadingSpace(ViewOf(text))));
}

Ref AugTextTrimStart(Context* context, Ref text) {
  Poll(context);
  return NewText(context, WithoutLeadingSpace(ViewOf(text)));
}

Ref AugTextTrimEnd(Context* context, Ref text) {
  Poll(context);
  return NewText(context, WithoutTrailingSpace(ViewOf(text)));
}

Ref AugTextPadStart(Context* context, Ref text, Int width, Ref fill) {
  Poll(context);
  Writer out;
  WritePadding(out, ViewOf(text), width, ViewOf(fill));
  return NewText(context, (out << ViewOf(text)).view());
}

Ref AugTextPadEnd(Context* context, Ref text, Int width, Ref fill) {
  Poll(context);
  Writer out;
  WritePadding(out << ViewOf(text), ViewOf(text), width, ViewOf(fill));
  return NewText(context, out.view());
}

Ref AugTextReplace(Context* context, Site site, Ref text, Ref search, Ref replacement) {
  Poll(context);
  if (ViewOf(search).size == 0) return FailWithNull(context, site, Builtin::kConversionError);

  Writer out;
  View before;
  ForEachPiece(ViewOf(text), ViewOf(search), [&](View piece) {
    out << before << piece;
    before = ViewOf(replacement);
  });
  return NewText(context, out.view());
}

Bool AugTextIsToken(Context*, Ref text, Int least, Int most) {
  if (least < 0 || ViewOf(text).size < least || ViewOf(text).size > most) return false;
  for (const char letter : ViewOf(text)) {
    const bool is_letter = (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z');
    if (!is_letter && !IsDigit(letter) && letter != '-' && letter != '_' && letter != '.' && letter != '~')
      return false;
  }
  return true;
}

}  // namespace august::runtime
