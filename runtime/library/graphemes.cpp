// Extended grapheme clusters, by the rules of Unicode Standard Annex 29. Only programs that ask for them link this file
// and its table.

#include "runtime/collections.h"
#include "runtime/library/code_point_table.h"
#include "runtime/text.h"

namespace august::runtime {
namespace {

enum class Break : unsigned char {
  kOther,
  kCR,
  kLF,
  kControl,
  kExtend,
  kZWJ,
  kRegionalIndicator,
  kPrepend,
  kSpacingMark,
  kL,
  kV,
  kT,
  kLV,
  kLVT,
  kPictographic,
};

enum class Conjunct : unsigned char { kNone, kConsonant, kExtend, kLinker };

struct Range {
  int first;
  Break kind;
  Conjunct conjunct;
};

constexpr Range kRanges[] = {
#include "runtime/grapheme_table.inc"
};

bool IsControl(Break kind) {
  return kind == Break::kCR || kind == Break::kLF || kind == Break::kControl;
}

bool ContinuesSyllable(Break before, Break after) {
  const bool is_vowel_or_final = after == Break::kV || after == Break::kT;
  if (before == Break::kL)
    return after == Break::kL || after == Break::kV || after == Break::kLV || after == Break::kLVT;
  if (before == Break::kLV || before == Break::kV) return is_vowel_or_final;
  return (before == Break::kLVT || before == Break::kT) && after == Break::kT;
}

/// What the rules need to know of the cluster so far.
class Cluster {
 public:
  bool Accepts(const Range& next) const {
    if (IsControl(last_) || IsControl(next.kind)) return last_ == Break::kCR && next.kind == Break::kLF;
    if (next.kind == Break::kExtend || next.kind == Break::kZWJ || next.kind == Break::kSpacingMark) return true;
    if (last_ == Break::kPrepend || ContinuesSyllable(last_, next.kind)) return true;
    if (next.conjunct == Conjunct::kConsonant && is_linked_) return true;
    if (next.kind == Break::kPictographic) return is_joining_emoji_;
    return next.kind == Break::kRegionalIndicator && is_half_flag_;
  }

  void Add(const Range& next) {
    is_joining_emoji_ = in_emoji_ && next.kind == Break::kZWJ;
    in_emoji_ = next.kind == Break::kPictographic || (in_emoji_ && next.kind == Break::kExtend);
    is_half_flag_ = next.kind == Break::kRegionalIndicator && !is_half_flag_;
    // Since Unicode 18, no consonant need come before the linker.
    is_linked_ = next.conjunct == Conjunct::kLinker || (is_linked_ && next.conjunct == Conjunct::kExtend);
    last_ = next.kind;
  }

 private:
  Break last_ = Break::kOther;
  bool in_emoji_ = false;
  bool is_joining_emoji_ = false;
  bool is_half_flag_ = false;
  bool is_linked_ = false;
};

/// Removes the first cluster from valid text that is not empty, and gives it.
View TakeCluster(View& text) {
  Cluster cluster;
  Int size = 0;
  while (size < text.size) {
    const CodePoint next = Decode(text.From(size));
    const Range& range = RowFor(kRanges, next.value);
    if (size != 0 && !cluster.Accepts(range)) break;
    cluster.Add(range);
    size += next.size;
  }
  const View taken = text.First(size);
  text = text.From(size);
  return taken;
}

}  // namespace

Int AugTextGraphemeLength(Context* context, Site site, Ref text) {
  if (!IsUtf8(ViewOf(text))) return Fail(context, site, Builtin::kConversionError);
  Int count = 0;
  for (View rest = ViewOf(text); rest.size != 0; ++count) TakeCluster(rest);
  return count;
}

Ref AugTextGraphemes(Context* context, Site site, Ref text) {
  Poll(context);
  if (!IsUtf8(ViewOf(text))) return FailWithNull(context, site, Builtin::kConversionError);
  List* clusters = NewList(context, Type::kRef);
  for (View rest = ViewOf(text); rest.size != 0;) Append(context, clusters, NewText(context, TakeCluster(rest)));
  return clusters;
}

}  // namespace august::runtime
