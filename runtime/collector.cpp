// Finds what is live, and drops objects: for their owners, or because nobody can reach them.

#include "runtime/context.h"

namespace august::runtime {
namespace {

bool AwaitsDrop(Ref value) {
  return IsObject(value) && (value->type->flags & kNeedsDrop) != 0 && !TrailerOf(value).dropped;
}

template <typename Visitor>
void ForEachOwnedField(Ref object, Visitor visit) {
  const char* fields = object->type->fields;
  for (Int index = 0; fields[index] != 0; ++index) {
    if (fields[index] == kOwnedField) visit(ToRef(FieldsOf(object)[index]));
  }
}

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
};

/// Code may still be using an owned field after its last use of the owner, so the owner must stay undropped.
bool OwnsLiveObject(const Heap& heap, Ref object) {
  bool owns = false;
  ForEachOwnedField(object,
                    [&](Ref field) { owns = owns || (AwaitsDrop(field) && heap.IsMarked(field, SizeOf(field))); });
  return owns;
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

/// Drops oldest first, leaving what is owned to its owner. A `drop` may collect, and so add to the list.
void DropDoomed(Context* context) {
  if (context->is_dropping_doomed) return;
  context->is_dropping_doomed = true;
  for (Int index = 0; index < context->doomed.size(); ++index) {
    if (Ref object = context->doomed[index]; !TrailerOf(object).has_owner) AugDrop(context, object);
  }
  for (Int index = 0; index < context->doomed.size(); ++index) AugDrop(context, context->doomed[index]);
  context->doomed.Truncate(0);
  context->is_dropping_doomed = false;
}

/// Runs `drop()` with any pending error, cancellation and preemption set aside.
void CallDrop(Context* context, Ref object) {
  const Rooted keep(context, object);
  const Rooted pending(context, context->error);
  context->error = nullptr;
  ++context->task->cleanup_depth;
  HoldTurn(context->task);
  object->type->drop(context, object);
  ReleaseTurn(context->task);
  --context->task->cleanup_depth;
  context->error = pending.value();
}

/// Returns whether this is the first time.
bool MarkDropped(Ref object) {
  if ((object->type->flags & kHasTrailer) == 0) return true;
  const bool was_dropped = TrailerOf(object).dropped;
  TrailerOf(object).dropped = true;
  return !was_dropped;
}

/// Drops an object but not what it owns. Returns whether there was anything to drop.
bool DropAlone(Context* context, Ref value) {
  if (!IsObject(value) || !MarkDropped(value)) return false;
  const Class* type = value->type;
  if (type->kind == Kind::kResource) {
    void* handle = static_cast<Resource*>(value)->handle;
    static_cast<Resource*>(value)->handle = nullptr;
    if (handle != nullptr) {
      context->callbacks != nullptr ? context->callbacks->release_resource(context, value, handle)
                                    : type->release(handle);
    }
  }
  if (process.trace_drops &&
      (type->kind == Kind::kObject || type->kind == Kind::kError || type->kind == Kind::kShared)) {
    Writer line;
    line << "drop: " << type->name << "\n";
    WriteToStandardError(line.view());
  }
  if (type->drop != nullptr) CallDrop(context, value);
  return true;
}

/// Depth first and in field order, on a stack of its own because a chain of owners can be of any length.
void DropOwnedFields(Context* context, Ref owner) {
  if ((owner->type->flags & kNeedsDrop) == 0 && owner->type->kind != Kind::kCapture) return;
  Array<Ref> waiting;
  const auto push_fields = [&](Ref object) {
    for (auto index = static_cast<Int>(strlen(object->type->fields)); index-- > 0;) {
      if (object->type->fields[index] == kOwnedField) waiting.Push(ToRef(FieldsOf(object)[index]));
    }
  };
  for (push_fields(owner); !waiting.empty();) {
    if (Ref next = waiting.Pop(); DropAlone(context, next)) push_fields(next);
  }
  waiting.Free();
}

}  // namespace

void Collect(Context* context) {
  Heap& heap = context->heap;
  heap.BeginMarking();
  Marker marker(context);
  marker.MarkRoots(context);
  // What a surviving owner reaches survives too, and that may keep other owners.
  for (bool changed = true; changed;) {
    changed = false;
    for (Ref object : context->droppable) {
      if (TrailerOf(object).dropped || heap.IsMarked(object, SizeOf(object)) || !OwnsLiveObject(heap, object)) continue;
      marker.MarkFrom(object);
      changed = true;
    }
  }
  Doom(context, [&](Ref object) { return !heap.IsMarked(object, SizeOf(object)); });
  for (Ref object : context->doomed) marker.MarkFrom(object);
  heap.FinishMarking();
  DropDoomed(context);
}

void DropEverything(Context* context) {
  while (!context->droppable.empty()) {
    Doom(context, [](Ref) { return true; });
    DropDoomed(context);
  }
}

void AugDrop(Context* context, Ref value) {
  if (DropAlone(context, value)) DropOwnedFields(context, value);
}

void AugDropFields(Context* context, Ref value) {
  if (IsObject(value) && MarkDropped(value)) DropOwnedFields(context, value);
}

}  // namespace august::runtime
