// The methods of `List` that move its items, and the lists that are made from a count.

#include "runtime/library/blobs.h"

namespace august::runtime {
namespace {

List* CopyOf(Context* context, const List* list, Int start, Int end) {
  List* copy = NewList(context, list->element, end - start);
  for (Int index = start; index < end; ++index) copy->items[copy->length++] = list->items[index];
  return copy;
}

/// `last_index` is one less than the count, which for all 2^64 integers would not fit.
Ref Progression(Context* context, Int first, Word last_index, Int step) {
  if (last_index >= kMostRepeated) Fatal("out of memory");
  List* list = NewList(context, Type::kInt, static_cast<Int>(last_index) + 1);
  for (Word index = 0; index <= last_index; ++index) list->items[list->length++] = first + index * step;
  return list;
}

}  // namespace

Ref AugListCopy(Context* context, Ref list) {
  Poll(context);
  return CopyOf(context, static_cast<List*>(list), 0, static_cast<List*>(list)->length);
}

Ref AugListSlice(Context* context, Site site, Ref receiver, Int start, Ref optional_end) {
  Poll(context);
  const auto* list = static_cast<List*>(receiver);
  const Int end = EndOfSlice(start, optional_end, list->length);
  return end < 0 ? FailWithNull(context, site, Builtin::kIndexError) : CopyOf(context, list, start, end);
}

Ref AugListRepeat(Context* context, Site site, Ref receiver, Int times) {
  Poll(context);
  const auto* unit = static_cast<List*>(receiver);
  if (times < 0 || (unit->length != 0 && times > kMostRepeated / unit->length)) {
    return FailWithNull(context, site, Builtin::kConversionError);
  }

  List* list = NewList(context, unit->element, unit->length * times);
  while (list->length < list->capacity) {
    for (Int index = 0; index < unit->length; ++index) list->items[list->length++] = unit->items[index];
  }
  return list;
}

void AugListInsert(Context* context, Site site, Ref receiver, Int index, Word item) {
  auto* list = static_cast<List*>(receiver);
  if (index < 0 || index > list->length) {
    Fail(context, site, Builtin::kIndexError);
    return;
  }

  Append(context, list, item);
  memmove(list->items + index + 1, list->items + index, (list->length - 1 - index) * kWordSize);
  list->items[index] = item;
}

Word AugListRemoveAt(Context* context, Site site, Ref receiver, Int index) {
  auto* list = static_cast<List*>(receiver);
  if (index < 0 || index >= list->length) return Fail(context, site, Builtin::kIndexError);

  const Word item = list->items[index];
  memmove(list->items + index, list->items + index + 1, (--list->length - index) * kWordSize);
  return item;
}

Ref AugListPop(Context* context, Ref receiver) {
  Poll(context);
  auto* list = static_cast<List*>(receiver);
  return list->length == 0 ? nullptr : NewBox(context, list->element, list->items[--list->length]);
}

void AugListClear(Context*, Ref list) {
  static_cast<List*>(list)->length = 0;
}

void AugListReverse(Context*, Ref receiver) {
  const auto* list = static_cast<List*>(receiver);
  for (Int low = 0, high = list->length - 1; low < high; ++low, --high) {
    const Word item = list->items[low];
    list->items[low] = list->items[high];
    list->items[high] = item;
  }
}

Ref AugIntUntil(Context* context, Int first, Int end) {
  Poll(context);
  return first < end ? Progression(context, first, static_cast<Word>(end) - first - 1, 1)
                     : NewList(context, Type::kInt);
}

Ref AugIntDownTo(Context* context, Int first, Int last) {
  Poll(context);
  return first >= last ? Progression(context, first, static_cast<Word>(first) - last, -1)
                       : NewList(context, Type::kInt);
}

}  // namespace august::runtime
