// Unicode's full case mappings, for no language in particular. Only programs that ask for them link the tables.

#include "runtime/context.h"
#include "runtime/library/code_point_table.h"
#include "runtime/text.h"

namespace august::runtime {
namespace {

/// One code point may become up to three, as `ß` becomes `SS`.
struct Mapping {
  int first;
  int targets[3];
};

enum class Role : unsigned char { kOther, kCased, kIgnorable };

struct RoleRange {
  int first;
  Role role;
};

#include "runtime/case_table.inc"

constexpr int kCapitalSigma = 0x3a3;
constexpr int kFinalSigma = 0x3c2;

/// Whether the next letter has a case, past any accents and apostrophes.
bool OpensWithCased(View text) {
  while (text.size != 0) {
    const CodePoint next = Decode(text);
    const Role role = RowFor(kRoles, next.value).role;
    if (role != Role::kIgnorable) return role == Role::kCased;
    text = text.From(next.size);
  }
  return false;
}

bool IsAscii(View text) {
  char all = 0;
  for (const char byte : text) all = static_cast<char>(all | byte);
  return (all & 0x80) == 0;
}

Ref ConvertAscii(Context* context, View text, bool to_lower) {
  Ref result = NewText(context, text);
  const char first = to_lower ? 'A' : 'a';
  char* bytes = BytesOf(result);
  for (Int index = 0; index < text.size; ++index) {
    const bool changes = static_cast<unsigned char>(bytes[index] - first) < 26;
    bytes[index] = static_cast<char>(bytes[index] ^ (changes ? 'a' - 'A' : 0));
  }
  return result;
}

Ref Convert(Context* context, View text, bool to_lower) {
  if (IsAscii(text)) return ConvertAscii(context, text, to_lower);

  Writer out;
  bool follows_cased = false;
  while (text.size != 0) {
    const CodePoint next = Decode(text);
    const View spelled = text.First(next.size);
    text = text.From(next.size);

    const Mapping& mapping = to_lower ? RowFor(kLower, next.value) : RowFor(kUpper, next.value);
    if (to_lower && next.value == kCapitalSigma && follows_cased && !OpensWithCased(text)) {
      WriteCodePoint(out, kFinalSigma);
    } else if (mapping.first == next.value) {
      for (const int target : mapping.targets) {
        if (target != 0) WriteCodePoint(out, target);
      }
    } else {
      out << spelled;
    }

    const Role role = RowFor(kRoles, next.value).role;
    if (role != Role::kIgnorable) follows_cased = role == Role::kCased;
  }
  return NewText(context, out.view());
}

}  // namespace

Ref AugTextToUpper(Context* context, Ref text) {
  Poll(context);
  return Convert(context, ViewOf(text), /*to_lower=*/false);
}

Ref AugTextToLower(Context* context, Ref text) {
  Poll(context);
  return Convert(context, ViewOf(text), /*to_lower=*/true);
}

}  // namespace august::runtime
