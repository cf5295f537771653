// Ends objects: runs `drop()` or a resource's release function, and then ends what the object owns.
//
// An owned object is dropped by the code of its owner. A managed one is dropped some time after the collector has found
// it unreachable, and that time must be chosen with care. Here, a collection inside the `lock` would deadlock:
//
//   Session(log)                        // forgotten at once; its `drop` locks `log`
//   lock log as lines:
//       lines.append(value=$"{n}")      // allocates
//
// So the collector only lists such objects as doomed. They are dropped when the program next makes an object or joins
// strings outside any lock, takes a result from native code, or leaves a lock.

#include "runtime/drops.h"

#include "runtime/float_mode.h"
#include "runtime/system.h"

namespace august::runtime {
namespace {

/// How many more resources must be open before we look again whether to collect.
constexpr Int kResourcesInCheck = 16;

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

void Release(Context* context, Resource* resource) {
  --context->open_resources;
  void* handle = resource->handle;
  if (handle == nullptr) return;

  resource->handle = nullptr;
  context->callbacks != nullptr ? context->callbacks->release_resource(context, resource, handle)
                                : resource->type->release(handle);
  ResetFloatMode();
}

/// Drops an object but not what it owns. Returns whether there was anything to drop.
bool DropAlone(Context* context, Ref value) {
  if (!IsObject(value) || !MarkDropped(value)) return false;

  const Class* type = value->type;
  const bool is_traced = type->kind == Kind::kObject || type->kind == Kind::kError || type->kind == Kind::kShared;
  if (process.trace_drops && is_traced) {
    Writer line;
    line << "drop: " << type->name << "\n";
    WriteToStandardError(line.view());
  }

  if (type->kind == Kind::kResource) Release(context, static_cast<Resource*>(value));
  if (type->drop != nullptr) CallDrop(context, value);
  return true;
}

/// Depth first and in field order, on a stack of its own because a chain of owners can be of any length.
void DropOwnedFields(Context* context, Ref owner) {
  if ((owner->type->flags & kNeedsDrop) == 0 && owner->type->kind != Kind::kCapture) return;

  Array<Ref> waiting;
  const auto push_fields = [&](Ref object) {
    Int first = waiting.size();
    ForEachOwnedField(object, [&](Ref field) { waiting.Push(field); });

    // The first must come off the stack first.
    for (Int last = waiting.size() - 1; first < last; ++first, --last) {
      Ref swapped = waiting[first];
      waiting[first] = waiting[last];
      waiting[last] = swapped;
    }
  };

  for (push_fields(owner); !waiting.empty();) {
    if (Ref next = waiting.Pop(); DropAlone(context, next)) push_fields(next);
  }
  waiting.Free();
}

/// Oldest first, leaving what is owned to its owner. A `drop` may collect, and so add to the list.
void DropAllDoomed(Context* context) {
  context->is_dropping_doomed = true;
  for (Int index = 0; index < context->doomed.size(); ++index) {
    if (Ref object = context->doomed[index]; !TrailerOf(object).has_owner) AugDrop(context, object);
  }

  // What is left had an owner that was dropped without it.
  for (Int index = 0; index < context->doomed.size(); ++index) AugDrop(context, context->doomed[index]);
  context->doomed.Truncate(0);
  context->is_dropping_doomed = false;
  ResetResourceWatch(context);
}

/// Whether half of the file descriptors that were free after the last collection have been taken.
bool AreDescriptorsScarce(Context* context) {
  // A new descriptor is always the lowest that is free.
  const int lowest_free = dup(2);
  if (lowest_free < 0) return true;
  close(lowest_free);

  if (context->descriptor_alarm == 0) context->descriptor_alarm = lowest_free + (DescriptorLimit() - lowest_free) / 2;
  return lowest_free >= context->descriptor_alarm;
}

/// A resource is a few bytes of our heap, but may be an open file or megabytes of another. A program that forgets
/// them would run out long before the heap asked for a collection. One that drops its own never adds to the count.
void NoteNewResource(Context* context) {
  if (++context->open_resources <= context->next_resource_check) return;

  context->next_resource_check += kResourcesInCheck;
  context->heap.Charge(kResourcesInCheck * kResourceBytes);
  if (AreDescriptorsScarce(context)) Collect(context);
}

}  // namespace

void ResetResourceWatch(Context* context) {
  context->next_resource_check = context->open_resources + kResourcesInCheck;
  context->descriptor_alarm = 0;
}

void DropDoomed(Context* context) {
  if (context->locks_held == 0 && !context->is_dropping_doomed) DropAllDoomed(context);
}

Ref CollectAndAllocate(Context* context, const Class* type) {
  if (type->kind == Kind::kResource) NoteNewResource(context);
  PollAndDrop(context);
  return NewObject(context, type);
}

void DropEverything(Context* context) {
  while (!context->droppable.empty() || !context->doomed.empty()) {
    Doom(context, [](Ref) { return true; });
    DropAllDoomed(context);
  }
}

void AugDrop(Context* context, Ref value) {
  if (DropAlone(context, value)) DropOwnedFields(context, value);
}

void AugDropFields(Context* context, Ref value) {
  if (IsObject(value) && MarkDropped(value)) DropOwnedFields(context, value);
}

}  // namespace august::runtime
