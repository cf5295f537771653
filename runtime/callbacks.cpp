// Lets native code call August objects.
//
// C cannot be given an object's address: the collector would not know of it, and a library that kept it too long would
// reach freed memory. So each object goes into a registry, which is a root, and C gets a token:
//
//   | which context's registry (16 bits) | how often the slot was used before (24) | the slot (24) |
//
// A token that is stale, or another thread's, matches nothing, and the program stops with the callback's name.
//
// Generated code brackets each native call that may run callbacks with ReentryBegin and ReentryEnd, and keeps its root
// cells true in between. At any other time the cells may be out of date, so no callback may run.

#include "runtime/context.h"
#include "runtime/float_mode.h"
#include "runtime/text.h"

namespace august::runtime {
namespace {

constexpr int kFieldBits = 24;
constexpr Word kFieldMask = (Word{1} << kFieldBits) - 1;
constexpr int kRegistryShift = 2 * kFieldBits;

enum class Stage : unsigned char {
  kFree,
  /// Given up by the adapter, and waiting to be dropped. The stages after this one may run.
  kReleased,
  /// Lent for one call.
  kBorrowed,
  /// The adapter owns it.
  kKept,
  /// The same, at the end of a program in which only the callback itself led to its keeper.
  kLeaked,
};

struct Slot {
  Word token;
  Code entry;
  /// The number of the native call that it was passed to.
  Int passed_to;
  Stage stage;
  bool is_running;
};

/// `objects` is in step with `slots`.
struct Registry : Callbacks {
  Context* context;
  /// The top bits of its tokens.
  Word mark;
  Array<Slot> slots;
  Array<Int> free_slots;
  Array<Int> released;

  Int call_count;
  /// If the callback that is starting is not to run, perhaps the adapter's reason.
  const char* refusal;
};

/// A context stays on one thread from its start to its shut-down. With this model, reading the variable takes no call.
[[gnu::tls_model("initial-exec")]] thread_local Registry* thread_registry = nullptr;

/// The registry of this thread, if the token could be one of its own.
Registry* RegistryFor(Word token) {
  Registry* registry = thread_registry;
  return registry != nullptr && (token == 0 || token >> kRegistryShift == registry->mark) ? registry : nullptr;
}

/// The slot of a token that may still be used, or -1.
Int FindSlot(const Registry* registry, Word token) {
  const auto index = static_cast<Int>(token & kFieldMask);
  if (index >= registry->slots.size() || registry->slots[index].token != token) return -1;

  return registry->slots[index].stage > Stage::kReleased ? index : -1;
}

void FreeSlot(Registry* registry, Int index) {
  registry->slots[index].stage = Stage::kFree;
  registry->objects[index] = nullptr;
  registry->free_slots.Push(index);
}

constexpr const char* kElsewhere = "on another thread, or after the program had ended";

[[noreturn, gnu::cold]] void Stop(const char* name, const char* when) {
  Writer reason;
  reason << "the library called the callback `" << name << "` " << when;
  Fatal(reason.view());
}

/// Runs August code with the library's way with floats set aside.
[[gnu::noinline]] void EnterWithUsualFloats(Context* context, Ref object, Code entry) {
  const FloatMode native_mode = ReadFloatMode();
  if (native_mode != kUsualFloatMode) SetFloatMode(kUsualFloatMode);
  entry(context, object);
  if (native_mode != kUsualFloatMode) SetFloatMode(native_mode);
}

/// Runs a slot's entry, and gives 1 if it threw.
[[gnu::always_inline]] inline int Enter(Registry* registry, Int index, Word* words) {
  Context* context = registry->context;
  Reentry* call = registry->call;
  registry->call = nullptr;
  context->callback_words = words;

  if (call->is_float_free != 0) [[likely]] {
    registry->slots[index].entry(context, registry->objects[index]);
  } else {
    EnterWithUsualFloats(context, registry->objects[index], registry->slots[index].entry);
  }

  registry->call = call;
  if (context->error == nullptr) [[likely]]
    return 0;

  call->thrown = context->error;
  context->error = nullptr;
  return 1;
}

/// With no arguments, the entry of a callback that is already running throws.
[[gnu::cold, gnu::noinline]] int EnterAgain(Registry* registry, Int index) {
  return Enter(registry, index, nullptr);
}

[[noreturn, gnu::cold, gnu::noinline]] void StopForToken(Word token, const char* name) {
  Stop(name, RegistryFor(token) == nullptr ? kElsewhere : "after its scope had ended");
}

int Run(Word token, const char* name, Word* words) {
  // Another thread's token differs from every slot's in its mark.
  Registry* registry = thread_registry;
  const Int index = registry != nullptr ? FindSlot(registry, token) : -1;
  if (index < 0) StopForToken(token, name);

  const Reentry* call = registry->call;
  Slot& slot = registry->slots[index];
  if (call == nullptr || !(slot.passed_to == call->number || (slot.stage != Stage::kBorrowed && call->runs_kept))) {
    Stop(name, "outside its scope, from a function that is not declared to run it");
  }
  // No August code runs between a throw and the end of its call, so the error needs no root.
  if (call->thrown != nullptr) return 1;
  if (slot.is_running) return EnterAgain(registry, index);

  slot.is_running = true;
  const int status = Enter(registry, index, words);
  // The callback may have added slots, and so moved them.
  registry->slots[index].is_running = false;
  return status;
}

void Refuse(Word token, const char* name, const char* message) {
  Registry* registry = RegistryFor(token);
  if (registry == nullptr) Stop(name, kElsewhere);

  registry->refusal = message;
  Run(token, name, nullptr);
  registry->refusal = nullptr;
}

/// This may come from any native call, so it runs no August code. If no drop follows, the collector sees to it.
void Release(Word token) {
  Registry* registry = RegistryFor(token);
  const Int index = registry != nullptr ? FindSlot(registry, token) : -1;
  if (index < 0 || registry->slots[index].stage == Stage::kBorrowed) return;

  if (registry->call == nullptr && !registry->slots[index].is_running) return FreeSlot(registry, index);
  registry->slots[index].stage = Stage::kReleased;
  registry->released.Push(index);
}

unsigned char HasLeaked(Word token) {
  const Registry* registry = RegistryFor(token);
  const Int index = registry != nullptr ? FindSlot(registry, token) : -1;
  return index >= 0 && registry->slots[index].stage == Stage::kLeaked ? 1 : 0;
}

/// `aug_host_v2`.
constexpr struct {
  int (*run)(Word, const char*, Word*);
  void (*release)(Word);
  void (*refuse)(Word, const char*, const char*);
  unsigned char (*has_leaked)(Word);
} kHost = {Run, Release, Refuse, HasLeaked};

void ReleaseResource(Context* context, Ref resource, void* handle) {
  // A drop often comes while an error is on its way.
  const Rooted keep(context, resource);
  const Rooted pending(context, context->error);
  context->error = nullptr;

  Reentry call = {};
  AugReentryBegin(context, reinterpret_cast<Int>(&call), 1);
  resource->type->release(handle);

  // A drop cannot fail, so what a callback threw is discarded.
  AugReentryEnd(context, reinterpret_cast<Int>(&call));
  context->error = pending.value();
  AugDropCallbacks(context);
}

/// Drops all that the kept callbacks do not reach. Those that are still kept then are keeping their own keepers.
void FindLeaks(Registry* registry) {
  Context* context = registry->context;
  context->frames = nullptr;
  context->globals.Truncate(0);

  for (Int free_before = -1; registry->free_slots.size() != free_before;) {
    free_before = registry->free_slots.size();
    if (free_before == registry->slots.size()) break;
    Collect(context);
    DropDoomed(context);
  }
  for (Slot& slot : registry->slots) {
    if (slot.stage == Stage::kKept) slot.stage = Stage::kLeaked;
  }
}

void ShutDownCallbacks(Context* context) {
  auto* registry = static_cast<Registry*>(context->callbacks);
  FindLeaks(registry);
  DropEverything(context);

  thread_registry = nullptr;
  context->callbacks = nullptr;
  registry->objects.Free();
  registry->slots.Free();
  registry->free_slots.Free();
  registry->released.Free();
  free(registry);
}

Registry* RegistryOf(Context* context) {
  return static_cast<Registry*>(context->callbacks);
}

[[gnu::cold]] void MakeRegistry(Context* context) {
  static Word registry_count = 0;
  constexpr Word kMarkCount = 0xFFFF;
  auto* registry = NewZeroed<Registry>();
  registry->release_resource = ReleaseResource;
  registry->shut_down = ShutDownCallbacks;
  registry->context = context;
  registry->mark = __atomic_fetch_add(&registry_count, 1, __ATOMIC_RELAXED) % kMarkCount + 1;

  thread_registry = registry;
  context->callbacks = registry;
}

}  // namespace

void AugReentryBegin(Context* context, Int address, Bool runs_kept) {
  if (context->callbacks == nullptr) MakeRegistry(context);

  // Callbacks neither yield nor hear of a cancellation.
  HoldTurn(context->task);
  ++context->task->cleanup_depth;

  Registry* registry = RegistryOf(context);
  registry->call = reinterpret_cast<Reentry*>(address);
  registry->call->number = ++registry->call_count;
  registry->call->runs_kept = runs_kept;
}

Ref AugReentryEnd(Context* context, Int address) {
  --context->task->cleanup_depth;
  ReleaseTurn(context->task);
  RegistryOf(context)->call = nullptr;
  return reinterpret_cast<Reentry*>(address)->thrown;
}

Int AugCallbackHost(Context*) {
  return reinterpret_cast<Int>(&kHost);
}

Int AugCallbackNew(Context* context, Code entry, Ref object, Bool is_kept) {
  Registry* registry = RegistryOf(context);
  if (registry->free_slots.empty()) {
    if (static_cast<Word>(registry->slots.size()) > kFieldMask) Fatal("native code holds too many callbacks");
    registry->free_slots.Push(registry->slots.size());
    registry->slots.Push({});
    registry->objects.Push(nullptr);
  }

  const Int index = registry->free_slots.Pop();
  const Word uses = ((registry->slots[index].token >> kFieldBits) + 1) & kFieldMask;
  const Word token = registry->mark << kRegistryShift | uses << kFieldBits | static_cast<Word>(index);
  registry->slots[index] = {token, entry, registry->call->number, is_kept != 0 ? Stage::kKept : Stage::kBorrowed};
  registry->objects[index] = object;
  return static_cast<Int>(token);
}

void AugCallbackEnd(Context* context, Int token) {
  if (token != 0) FreeSlot(RegistryOf(context), static_cast<Int>(static_cast<Word>(token) & kFieldMask));
}

Ref AugCallbackRefusal(Context* context, Ref otherwise) {
  const char* refusal = RegistryOf(context)->refusal;
  return refusal != nullptr ? NewText(context, IsUtf8(refusal) ? refusal : "the callback was refused") : otherwise;
}

void AugDropCallbacks(Context* context) {
  Registry* registry = RegistryOf(context);
  if (registry->released.empty()) [[likely]]
    return;

  // A drop may release more of them. One that is still running waits for the call that ran it to return.
  Array<Int> running;
  while (!registry->released.empty()) {
    const Int index = registry->released.Pop();
    if (registry->slots[index].is_running) {
      running.Push(index);
      continue;
    }
    AugDrop(context, registry->objects[index]);
    FreeSlot(registry, index);
  }

  if (running.empty()) return;
  for (const Int index : running) registry->released.Push(index);
  running.Free();
}

}  // namespace august::runtime
