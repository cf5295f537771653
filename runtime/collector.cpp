// Finds what is live: all that can be reached from the root cells of running functions, from globals and from tasks.
//
// An unreachable object that needs dropping cannot be freed yet, nor can anything that its `drop` may read. It is moved
// to the doomed list, which counts as a root until drops.cpp has dropped it. A later collection frees it.

#include "runtime/drops.h"

namespace august::runtime {
namespace {

class Marker {
 public:
  explicit Marker(Context* context) : heap_(context->heap), stack_(context->mark_stack) {}

  /// Marks a value and all that it reaches.
  void MarkFrom(Ref value) {
    Push(value);
    Drain();
  }

  void MarkRoots(Context* context) {
    PushFrames(context->frames);
    PushTaskState(&context->root);
    Push(context->root.result);
    Push(context->root.error);
    Push(context->error);
    for (Ref value : context->globals) Push(value);
    for (Ref object : context->doomed) Push(object);
    if (context->callbacks != nullptr) {
      for (Ref object : context->callbacks->objects) Push(object);
    }
    Drain();
  }

  /// The size of the large strings and Bytes that it has marked.
  Int large_text_bytes() const { return large_text_bytes_; }

 private:
  void Push(Ref value) {
    if (IsObject(value)) stack_.Push(value);
  }

  void Drain() {
    while (!stack_.empty()) {
      Ref object = stack_.Pop();
      const Class* type = object->type;
      if ((type->flags & kStatic) != 0 || !heap_.Mark(object, SizeOf(object))) continue;

      for (Int index = 0; type->fields[index] != 0; ++index) {
        const char field = type->fields[index];
        if (field == kRefField || field == kOwnedField) Push(ToRef(FieldsOf(object)[index]));
      }
      if (type->kind >= Kind::kList) PushContents(object);
      if (type->size == 0 && type->kind != Kind::kBuffer && SizeOf(object) > kLargestCell)
        large_text_bytes_ += SizeOf(object);
    }
  }

  void PushContents(Ref object) {
    const Kind kind = object->type->kind;
    if (kind == Kind::kList) PushItems(static_cast<List*>(object));
    if (kind == Kind::kSet || kind == Kind::kMap) PushEntries(static_cast<Table*>(object));
    if (kind == Kind::kTask) PushTaskState(static_cast<Task*>(object));
  }

  void PushBuffer(void* bytes) {
    if (bytes != nullptr) Push(BlobAround(bytes));
  }

  void PushItems(const List* list) {
    PushBuffer(list->items);
    if (list->element != Type::kRef) return;
    for (Int index = 0; index < list->length; ++index) Push(ToRef(list->items[index]));
  }

  // A removed entry is zeroed.
  void PushEntries(const Table* table) {
    PushBuffer(table->entries);
    PushBuffer(table->slots);
    PushBuffer(table->removed);
    if (table->key != Type::kRef && table->value != Type::kRef) return;
    for (Int index = 0; index < table->used; ++index) {
      if (table->key == Type::kRef) Push(ToRef(table->Entry(index)[0]));
      if (table->value == Type::kRef) Push(ToRef(table->Entry(index)[1]));
    }
  }

  // Every unfinished task is listed in an open scope, so all are reached from the root task.
  void PushTaskState(const Task* task) {
    PushFrames(task->frames);
    for (const Scope* scope = task->open_scope; scope != nullptr; scope = scope->outer) {
      for (Task* child = scope->newest; child != nullptr; child = child->older) Push(child);
    }
  }

  void PushFrames(const Frame* innermost) {
    for (const Frame* frame = innermost; frame != nullptr; frame = frame->caller) {
      const auto* cells = reinterpret_cast<const Ref*>(frame + 1);
      for (Int index = 0; index < frame->count; ++index) Push(cells[index]);
    }
  }

  Heap& heap_;
  Array<Ref>& stack_;
  Int large_text_bytes_ = 0;
};

/// Code may still be using an owned field after its last use of the owner, so the owner must stay undropped.
bool OwnsLiveObject(const Heap& heap, Ref object) {
  bool owns = false;
  ForEachOwnedField(object,
                    [&](Ref field) { owns = owns || (AwaitsDrop(field) && heap.IsMarked(field, SizeOf(field))); });
  return owns;
}

/// What a surviving owner reaches survives too, and that may keep other owners.
void MarkOwnersOfLiveObjects(Context* context, Marker& marker) {
  const Heap& heap = context->heap;
  for (bool changed = true; changed;) {
    changed = false;
    for (Ref object : context->droppable) {
      if (TrailerOf(object).dropped || heap.IsMarked(object, SizeOf(object)) || !OwnsLiveObject(heap, object)) continue;
      marker.MarkFrom(object);
      changed = true;
    }
  }
}

}  // namespace

void Collect(Context* context) {
  Heap& heap = context->heap;
  heap.BeginMarking();
  Marker marker(context);
  marker.MarkRoots(context);
  MarkOwnersOfLiveObjects(context, marker);

  Doom(context, [&](Ref object) { return !heap.IsMarked(object, SizeOf(object)); });
  for (Ref object : context->doomed) marker.MarkFrom(object);

  Int live_resources = 0;
  for (Ref object : context->droppable) live_resources += object->type->kind == Kind::kResource ? 1 : 0;

  // The heap may grow by as much as is live, to pay for marking that. A file in one string costs nothing to mark.
  heap.FinishMarking(live_resources * kResourceBytes - marker.large_text_bytes() / 8 * 7);
  ResetResourceWatch(context);
}

}  // namespace august::runtime
