// What the collector and the code that drops objects share.
#pragma once

#include "runtime/collections.h"

namespace august::runtime {

/// What a native resource is taken to hold outside the heap, in deciding when to collect.
inline constexpr Int kResourceBytes = 4096;

inline bool AwaitsDrop(Ref value) {
  return IsObject(value) && (value->type->flags & kNeedsDrop) != 0 && !TrailerOf(value).dropped;
}

/// Also visits what an owning collection holds.
template <typename Visitor>
void ForEachOwnedField(Ref object, Visitor visit) {
  const char* fields = object->type->fields;
  for (Int index = 0; fields[index] != 0; ++index) {
    if (fields[index] == kOwnedField) visit(ToRef(FieldsOf(object)[index]));
  }

  if (const auto* list = static_cast<List*>(object); object->type == &kOwningListClass && list->element == Type::kRef) {
    for (Int index = 0; index < list->length; ++index) visit(ToRef(list->items[index]));
  }
  if (const auto* map = static_cast<Table*>(object); object->type == &kOwningMapClass && map->value == Type::kRef) {
    ForEachEntry(map, [&](const Word* entry) { visit(ToRef(entry[1])); });
  }
}

/// Moves the droppable objects that `is_doomed` picks to the doomed list, and forgets those already dropped.
template <typename Predicate>
void Doom(Context* context, Predicate is_doomed) {
  Int kept = 0;
  for (Ref object : context->droppable) {
    if (TrailerOf(object).dropped) continue;
    if (is_doomed(object)) {
      context->doomed.Push(object);
      ForEachOwnedField(object, [](Ref field) {
        if (AwaitsDrop(field)) TrailerOf(field).has_owner = true;
      });
    } else {
      context->droppable[kept++] = object;
    }
  }
  context->droppable.Truncate(kept);
}

/// Starts afresh to watch for forgotten resources, since those that are open now are wanted.
void ResetResourceWatch(Context* context);

}  // namespace august::runtime
