// Lists, sets and maps, for the rest of the runtime. Nothing here collects.
#pragma once

#include "runtime/context.h"

namespace august::runtime {

List* NewList(Context* context, Type element, Int capacity = 0);
void Append(Context* context, List* list, Word item);
inline void Append(Context* context, List* list, Ref item) {
  Append(context, list, ToWord(item));
}

/// A Set if `value` is void.
Table* NewTable(Context* context, Type key, Type value, const Class& map_class = kMapClass);
/// A copy of a table that never lost an entry. It shares the index, so neither may gain or lose a key afterwards.
Table* NewFixedCopy(Context* context, const Table* table);
/// The entry for a key, or null.
Word* Find(const Table* table, Word key);
/// The entry for a key, added at the end if need be.
Word* FindOrAdd(Context* context, Table* table, Word key);

/// Calls `visit` with each entry, in order.
template <typename Visitor>
void ForEachEntry(const Table* table, Visitor visit) {
  for (Int index = 0; index < table->used; ++index) {
    if (!table->IsRemoved(index)) visit(table->Entry(index));
  }
}

/// Calls `visit` with each item of a List, Set or Tuple, in order.
template <typename Visitor>
void ForEachItem(Ref object, Visitor visit) {
  if (object->type->kind == Kind::kList) {
    const auto* list = static_cast<List*>(object);
    for (Int index = 0; index < list->length; ++index) visit(Value(list->element, list->items[index]));
  } else if (object->type->kind == Kind::kSet) {
    const auto* set = static_cast<Table*>(object);
    ForEachEntry(set, [&](const Word* entry) { visit(Value(set->key, *entry)); });
  } else {
    ForEachField(object, [&](View, Int index) { visit(FieldOf(object, index)); });
  }
}

}  // namespace august::runtime
