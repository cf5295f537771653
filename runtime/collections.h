// Lists, sets and maps, for the rest of the runtime. Nothing here collects.
#pragma once

#include "runtime/context.h"

namespace august::runtime {

List* NewList(Context* context, Type element, Int capacity = 0);
void Append(Context* context, List* list, Word item);
inline void Append(Context* context, List* list, Ref item) { Append(context, list, ToWord(item)); }

/// A Set if `value` is void.
Table* NewTable(Context* context, Type key, Type value);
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

}  // namespace august::runtime
