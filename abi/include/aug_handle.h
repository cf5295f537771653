// Handles: the books that keep an August program away from a library's freed objects.
//
// August releases each resource exactly once, but in any order, and knows nothing of how they depend on each other:
//
//   own Database database = open()
//   own Statement statement = prepare(database)     # the library needs this to end first
//
// So the resource that August holds is a record of ours, which points to the library's object and to what that needs.
// A record lives while August or another record holds it. Its object may end sooner, and using it then fails.
//
// A function that takes handles has this shape:
//
//   aug_handle_use uses[] = {{database, AUG_HANDLE_CHANGE, "database"}};
//   int32_t status = aug_handles_enter(uses, 1, error);
//   if (status == 0) {
//     aug_handles_hand_over(uses, 1);
//     ... call the library with database->object; read its error; make the result, such as `made` ...
//   }
//   aug_handles_leave(uses, 1, made);
//
// One that only reads its handles, and runs no callback, needs just `aug_handles_check`: nothing can happen meanwhile.
//
// The layout of the records is part of the profile august-pkg-abi-2, so that one package can take another's handles.
// A handle stays on one thread, so nothing here locks. Chains of handles may be long, so nothing here recurses on one.

#ifndef AUG_HANDLE_H
#define AUG_HANDLE_H

#include <stdio.h>

#include "aug_address_index.h"
#include "aug_buffer.h"
#include "aug_native_util.h"

#define AUG_HANDLE_TAG 0x32475541u

/// Who ends a handle's object.
enum {
  /// We do.
  AUG_HANDLE_OWNED,
  /// The library does, no sooner than its parents.
  AUG_HANDLE_STABLE,
  /// The library does, perhaps in any call that changes one of its ancestors.
  AUG_HANDLE_FRAGILE,
};

typedef struct aug_handle_v2 aug_handle_v2;

/// One thing that a handle holds: another handle, or data.
typedef struct aug_hold_v2 {
  aug_handle_v2* holder;
  struct aug_hold_v2* next_of_holder;
  /// Where the library keeps it, so that a later one can replace it. `object` is null for the holder's own.
  const void* object;
  const char* slot;
  int64_t index;

  void* data;
  void (*release)(void* data);

  /// The other handle, and this hold's place in that one's `dependents` or `watchers`.
  aug_handle_v2* target;
  uint8_t is_parent;
  struct aug_hold_v2* next_of_target;
  struct aug_hold_v2** place_in_target;
} aug_hold_v2;

struct aug_handle_v2 {
  /// AUG_HANDLE_TAG.
  uint32_t tag;
  uint8_t kind;
  /// Set while a walk has it in its list.
  uint8_t listed;
  /// How many uses of it are under way.
  uint16_t busy;
  /// August, the calls under way, and each hold whose target it is.
  uint64_t holders;

  /// Null once it has ended.
  void* object;
  void (*release)(void* object);
  /// Its type's name, a constant.
  const char* type;
  /// The ancestor that has the same object, if there is one.
  aug_handle_v2* original;

  /// Newest first.
  aug_hold_v2* holds;
  /// The handles that must end before it does, and the fragile ones that end when it changes.
  aug_hold_v2* dependents;
  aug_hold_v2* watchers;
  /// The next in the list of a walk.
  aug_handle_v2* next;
};

enum { AUG_HANDLE_READ, AUG_HANDLE_CHANGE, AUG_HANDLE_CONSUME };

/// One handle input of a call.
typedef struct aug_handle_use {
  /// Null for an absent optional, which is passed over.
  aug_handle_v2* handle;
  int mode;
  /// The input's label, a constant.
  const char* label;
  /// Leave it zero. It says that the handle was marked busy.
  int entered;
} aug_handle_use;

// The workings. An adapter calls nothing whose name ends in `_`.

// Every call passes through the few steps that are QUICK. In line, with the number and modes of its uses as constants,
// they fold to some comparisons. What they seldom need is SLOW, and takes no `aug_handle_use` by address, which would
// force those into memory.
#define AUG_QUICK_ __attribute__((always_inline)) static inline
#define AUG_SLOW_ __attribute__((noinline, cold, unused)) static

static inline void* aug_handle_allocate_(size_t size) {
  // The library has already acted on what this is to record, so there is no way back.
  void* memory = calloc(1, size);
  if (!memory) abort();
  return memory;
}

static inline aug_hold_v2* aug_hold_new_(aug_handle_v2* holder) {
  aug_hold_v2* hold = (aug_hold_v2*)aug_handle_allocate_(sizeof *hold);
  hold->holder = holder;
  hold->next_of_holder = holder->holds;
  holder->holds = hold;
  return hold;
}

/// `list` is the target's `dependents` or `watchers`.
static inline void aug_hold_link_(aug_hold_v2* hold, aug_handle_v2* target, aug_hold_v2** list) {
  hold->target = target;
  ++target->holders;

  hold->next_of_target = *list;
  if (*list) (*list)->place_in_target = &hold->next_of_target;
  hold->place_in_target = list;
  *list = hold;
}

/// The holder of what the library keeps in objects whose end we cannot see.
static inline aug_handle_v2* aug_handle_everlasting_(void) {
  static __thread aug_handle_v2* everlasting;
  if (!everlasting) {
    everlasting = (aug_handle_v2*)aug_handle_allocate_(sizeof *everlasting);
    everlasting->holders = 1;
  }
  return everlasting;
}

/// Who holds what the library keeps in this handle's object. A borrowed object outlives its record, so that is the
/// owned ancestor that it is part of.
static inline aug_handle_v2* aug_handle_owner(aug_handle_v2* handle) {
  while (handle->kind != AUG_HANDLE_OWNED) {
    aug_handle_v2* parent = NULL;
    int is_sole = 1;
    for (aug_hold_v2* hold = handle->holds; hold; hold = hold->next_of_holder) {
      if (!hold->is_parent) continue;
      is_sole = is_sole && (!parent || parent == hold->target);
      parent = hold->target;
    }

    if (!handle->original && (!parent || !is_sole)) return aug_handle_everlasting_();
    handle = handle->original ? handle->original : parent;
  }
  return handle;
}

static inline aug_hold_v2* aug_hold_in_slot_(aug_handle_v2* handle, const char* slot, int64_t index) {
  aug_hold_v2* hold = aug_hold_new_(aug_handle_owner(handle));
  hold->object = handle->kind == AUG_HANDLE_OWNED || handle->original == hold->holder ? NULL : handle->object;
  hold->slot = slot;
  hold->index = index;
  return hold;
}

static inline int aug_hold_is_in_(const aug_hold_v2* hold, const aug_handle_v2* handle, const char* slot,
                                  int64_t index) {
  int is_owner = handle == hold->holder || handle->original == hold->holder;
  return hold->slot && hold->object == (is_owner ? NULL : handle->object) && hold->index == index &&
         (hold->slot == slot || strcmp(hold->slot, slot) == 0);
}

/// Counts one holder less. With the last, the handle joins the list `*unheld`.
static inline void aug_handle_let_go_(aug_handle_v2* handle, aug_handle_v2** unheld) {
  if (--handle->holders != 0) return;
  ++handle->busy;
  handle->next = *unheld;
  *unheld = handle;
}

/// Frees the hold at `*place`, which is in its holder's list.
static inline void aug_hold_free_(aug_hold_v2** place, aug_handle_v2** unheld) {
  aug_hold_v2* hold = *place;
  *place = hold->next_of_holder;

  if (hold->target) {
    *hold->place_in_target = hold->next_of_target;
    if (hold->next_of_target) hold->next_of_target->place_in_target = hold->place_in_target;
    aug_handle_let_go_(hold->target, unheld);
  } else if (hold->data && hold->release) {
    hold->release(hold->data);
  }
  free(hold);
}

/// Takes the object out of a handle, for whoever is about to end it.
static inline void* aug_handle_give_up_(aug_handle_v2* handle) {
  void* object = handle->object;
  handle->object = NULL;
  if (object && handle->kind == AUG_HANDLE_OWNED && aug_watcher()) aug_watcher()->release(object, handle->type);
  return object;
}

/// Ends the object, and only then what it held.
static inline void aug_handle_close_(aug_handle_v2* handle, aug_handle_v2** unheld) {
  void* object = aug_handle_give_up_(handle);
  if (object && handle->release) handle->release(object);

  handle->original = NULL;
  while (handle->holds) aug_hold_free_(&handle->holds, unheld);
}

/// Closes and frees each handle of the list, and those that only they held.
static inline void aug_handle_free_all_(aug_handle_v2* unheld) {
  while (unheld) {
    aug_handle_v2* handle = unheld;
    unheld = handle->next;
    aug_handle_close_(handle, &unheld);
    free(handle);
  }
}

/// Adds a handle to the list of a walk, unless it is there. Gives the list's last item.
static inline aug_handle_v2* aug_handle_list_(aug_handle_v2* last, aug_handle_v2* handle) {
  if (handle->listed) return last;
  handle->listed = 1;
  handle->next = NULL;
  if (last) last->next = handle;
  return handle;
}

static inline void aug_handle_unlist_(aug_handle_v2* first) {
  for (; first; first = first->next) first->listed = 0;
}

/// Whether ending this handle would end one that is in use.
static inline int aug_handle_is_needed_(aug_handle_v2* handle) {
  if (handle->busy) return 1;

  int found = 0;
  aug_handle_v2* last = aug_handle_list_(NULL, handle);
  for (aug_handle_v2* each = handle; each && !found; each = each->next) {
    for (aug_hold_v2* hold = each->dependents; hold && !found; hold = hold->next_of_target) {
      found = hold->holder->busy != 0;
      if (!found) last = aug_handle_list_(last, hold->holder);
    }
  }
  aug_handle_unlist_(handle);
  return found;
}

/// Ends all that depends on a busy handle, the most distant first.
static inline void aug_handle_end_dependents_(aug_handle_v2* root) {
  // The path from the root is linked by `next`. Its handles are busy, which keeps the walk out of a cycle. They are
  // also listed, since a release may run a callback, whose own walks must leave those links alone.
  aug_handle_v2* unheld = NULL;
  aug_handle_v2* handle = root;
  for (;;) {
    aug_hold_v2* hold = handle->dependents;
    while (hold && hold->holder->busy) hold = hold->next_of_target;

    if (hold) {
      ++hold->holder->holders;
      ++hold->holder->busy;
      hold->holder->listed = 1;
      hold->holder->next = handle;
      handle = hold->holder;
    } else if (handle != root) {
      aug_handle_v2* above = handle->next;
      aug_handle_close_(handle, &unheld);
      handle->listed = 0;
      --handle->busy;
      aug_handle_let_go_(handle, &unheld);
      handle = above;
    } else {
      break;
    }

    // What was held only by the handle just closed may itself depend on the path.
    aug_handle_free_all_(unheld);
    unheld = NULL;
  }
}

static inline void aug_handle_end_(aug_handle_v2* handle) {
  aug_handle_v2* unheld = NULL;
  ++handle->holders;
  ++handle->busy;
  aug_handle_end_dependents_(handle);
  aug_handle_close_(handle, &unheld);

  --handle->busy;
  aug_handle_let_go_(handle, &unheld);
  aug_handle_free_all_(unheld);
}

/// The handles that have had watchers, by their objects. One object can have several handles, as when an accessor is
/// called twice, and a change through one of them endangers what the others have lent.
static inline aug_index* aug_handle_lenders_(void) {
  static __thread aug_index lenders;
  return &lenders;
}

/// How many lenders all threads have. It is mostly zero, and a shared library needs a call to reach a thread's own.
static inline size_t* aug_handle_lender_total_(void) {
  static size_t total;
  return &total;
}

static inline void aug_handle_forget_lender_(void* entry) {
  aug_index_remove_(aug_handle_lenders_(), (aug_index_entry*)entry);
  __atomic_fetch_sub(aug_handle_lender_total_(), 1, __ATOMIC_RELAXED);
  free(entry);
}

static inline void aug_handle_note_lender_(aug_handle_v2* handle) {
  if (!handle->object) return;
  for (aug_index_entry* entry = aug_index_first_(aug_handle_lenders_(), handle->object); entry; entry = entry->next) {
    if (entry->value == handle) return;
  }

  aug_index_entry* entry = (aug_index_entry*)aug_handle_allocate_(sizeof *entry);
  entry->address = handle->object;
  entry->value = handle;
  aug_index_add_(aug_handle_lenders_(), entry);
  __atomic_fetch_add(aug_handle_lender_total_(), 1, __ATOMIC_RELAXED);

  aug_hold_v2* hold = aug_hold_new_(handle);
  hold->data = entry;
  hold->release = aug_handle_forget_lender_;
}

static inline aug_handle_v2* aug_handle_watcher_(aug_handle_v2* lender, const aug_handle_v2* spared, int is_needed) {
  for (aug_hold_v2* hold = lender->watchers; hold; hold = hold->next_of_target) {
    if (hold->holder != spared && aug_handle_is_needed_(hold->holder) == is_needed) return hold->holder;
  }
  return NULL;
}

/// A fragile handle other than `spared` that a change of this one endangers, or null. `is_needed` says whether to look
/// for one that is in use, or one that is not.
static inline aug_handle_v2* aug_handle_endangered_(aug_handle_v2* handle, const aug_handle_v2* spared, int is_needed) {
  // These may be another package's, which has lenders of its own.
  aug_handle_v2* found = NULL;
  for (aug_handle_v2* each = handle; each && !found; each = each->original) {
    found = aug_handle_watcher_(each, spared, is_needed);
  }

  aug_index_entry* entry = handle->object ? aug_index_first_(aug_handle_lenders_(), handle->object) : NULL;
  for (; entry && !found; entry = entry->next) {
    aug_handle_v2* lender = (aug_handle_v2*)entry->value;
    if (lender->object == handle->object) found = aug_handle_watcher_(lender, spared, is_needed);
  }
  return found;
}

/// False if a change of this handle plainly endangers no other.
AUG_QUICK_ int aug_handle_may_have_lent_(const aug_handle_v2* handle) {
  return handle->watchers || handle->original || __atomic_load_n(aug_handle_lender_total_(), __ATOMIC_RELAXED) != 0;
}

/// Ends the fragile handles that a change of this one endangers, but for `spared` and those in use.
AUG_SLOW_ void aug_handle_end_watchers_(aug_handle_v2* handle, const aug_handle_v2* spared) {
  // The handle may be one of them itself. It goes last, since it is what leads to the others.
  ++handle->busy;
  for (aug_handle_v2* each; (each = aug_handle_endangered_(handle, spared, 0));) aug_handle_end_(each);
  --handle->busy;
  for (aug_handle_v2* each; (each = aug_handle_endangered_(handle, spared, 0));) aug_handle_end_(each);
}

/// The nearest ancestor that has this object. An accessor gives a close relative, so `depth` is small.
static inline aug_handle_v2* aug_handle_find_(aug_handle_v2* handle, const void* object, int depth) {
  if (handle->object == object) return handle->original ? handle->original : handle;

  for (aug_hold_v2* hold = handle->holds; hold && depth > 0; hold = hold->next_of_holder) {
    aug_handle_v2* found = hold->is_parent ? aug_handle_find_(hold->target, object, depth - 1) : NULL;
    if (found) return found;
  }
  return NULL;
}

/// Makes a fragile handle a watcher of `parent` and its ancestors. Above a fragile one, that one watches for both.
static inline void aug_handle_watch_(aug_handle_v2* handle, aug_handle_v2* parent) {
  aug_handle_v2* last = aug_handle_list_(NULL, parent);
  for (aug_handle_v2* each = parent; each; each = each->next) {
    aug_hold_link_(aug_hold_new_(handle), each, &each->watchers);
    aug_handle_note_lender_(each);
    if (each->kind == AUG_HANDLE_FRAGILE) continue;

    for (aug_hold_v2* hold = each->holds; hold; hold = hold->next_of_holder) {
      if (hold->is_parent) last = aug_handle_list_(last, hold->target);
    }
  }
  aug_handle_unlist_(parent);
}

/// Why a use cannot begin, or null.
static inline const char* aug_handle_obstacle_(aug_handle_v2* handle, int mode) {
  if (!handle->object) return "has ended";
  if (mode == AUG_HANDLE_CONSUME && handle->kind != AUG_HANDLE_OWNED) return "is borrowed, so it cannot be ended";

  for (const aug_handle_v2* each = handle; each; each = each->original) {
    if (each->busy) return "is in use by a call that has not returned";
  }
  if (mode != AUG_HANDLE_READ && aug_handle_endangered_(handle, NULL, 1)) return "has lent a handle that is in use";
  return NULL;
}

/// True if a use plainly has no obstacle, and `bind test` is not watching.
AUG_QUICK_ int aug_handle_is_clear_(const aug_handle_v2* handle, int mode) {
  if (!handle->object || handle->busy || handle->original || aug_watcher()) return 0;
  return mode == AUG_HANDLE_READ || (mode == AUG_HANDLE_CHANGE && !aug_handle_may_have_lent_(handle));
}

AUG_SLOW_ int32_t aug_handle_refuse_(aug_native_error_v1* error, const char* label, const char* reason) {
  char message[AUG_NATIVE_ERROR_MESSAGE_CAPACITY];
  snprintf(message, sizeof message, "`%s` %s", label, reason);
  return aug_fail(error, -1, message);
}

AUG_SLOW_ int32_t aug_handle_check_(aug_handle_v2* handle, int mode, const char* label, aug_native_error_v1* error) {
  const char* obstacle = aug_handle_obstacle_(handle, mode);
  if (obstacle) return aug_handle_refuse_(error, label, obstacle);

  if (aug_watcher()) aug_watcher()->use(handle->object, handle->type);
  return 0;
}

/// Lets go of a handle for its last holder.
__attribute__((noinline, unused)) static void aug_handle_drop_last_(aug_handle_v2* handle) {
  aug_handle_v2* unheld = NULL;
  aug_handle_let_go_(handle, &unheld);
  aug_handle_free_all_(unheld);
}

// Making and ending handles.

/// A record for an object that is not null, held by its caller. `release` may be null, and is unless it is owned.
static inline aug_handle_v2* aug_handle_new(void* object, int kind, void (*release)(void*), const char* type) {
  aug_handle_v2* handle = (aug_handle_v2*)aug_handle_allocate_(sizeof *handle);
  handle->tag = AUG_HANDLE_TAG;
  handle->kind = (uint8_t)kind;
  handle->holders = 1;
  handle->object = object;
  handle->release = release;
  handle->type = type;

  if (kind == AUG_HANDLE_OWNED && aug_watcher()) aug_watcher()->acquire(object, type);
  return handle;
}

/// Says that a new handle needs `parent`, which may be null. If the call consumed the parent, the new handle inherits
/// what that held.
static inline void aug_handle_add_parent(aug_handle_v2* handle, aug_handle_v2* parent) {
  if (!parent) return;
  aug_hold_v2* hold = aug_hold_new_(handle);
  hold->is_parent = 1;
  aug_hold_link_(hold, parent, &parent->dependents);

  if (handle->kind != AUG_HANDLE_OWNED && !handle->original) {
    handle->original = aug_handle_find_(parent, handle->object, 3);
  }
  if (handle->kind == AUG_HANDLE_FRAGILE) aug_handle_watch_(handle, parent);
}

/// Gives up the caller's hold. This is what a resource's release function does. Accepts null.
AUG_QUICK_ void aug_handle_drop(aug_handle_v2* handle) {
  if (!handle) return;
  if (handle->holders > 1) {
    --handle->holders;
  } else {
    aug_handle_drop_last_(handle);
  }
}

/// Ends a handle now, after all that depends on it, and drops it: for one that was lent to a callback. Accepts null.
static inline void aug_handle_revoke(aug_handle_v2* handle) {
  if (!handle) return;
  ++handle->holders;
  aug_handle_end_(handle);
  --handle->holders;
  aug_handle_drop(handle);
}

// What the library keeps. A slot is a constant that is not null, with an index for slots that come in rows.

/// The holder keeps `data` until its object has ended, and then passes it to `release`. Either may be null.
static inline void aug_handle_keep(aug_handle_v2* holder, const char* slot, int64_t index, void* data,
                                   void (*release)(void*)) {
  aug_hold_v2* hold = aug_hold_in_slot_(holder, slot, index);
  hold->data = data;
  hold->release = release;
}

/// Whether `kept` already needs the holder, so that neither could ever end if the holder kept it. Refuse the call then.
static inline int aug_handle_would_cycle(aug_handle_v2* holder, aug_handle_v2* kept) {
  aug_handle_v2* owner = aug_handle_owner(holder);
  if (!kept || kept == owner) return 0;

  aug_handle_v2* last = aug_handle_list_(NULL, kept);
  for (aug_handle_v2* each = kept; each; each = each->next) {
    for (aug_hold_v2* hold = each->holds; hold; hold = hold->next_of_holder) {
      if (hold->target) last = aug_handle_list_(last, hold->target);
    }
  }
  int found = owner->listed;
  aug_handle_unlist_(kept);
  return found;
}

/// The holder keeps another handle alive, and ends first if that one is consumed. `kept` may be null.
static inline void aug_handle_keep_handle(aug_handle_v2* holder, const char* slot, int64_t index, aug_handle_v2* kept) {
  aug_hold_v2* hold = aug_hold_in_slot_(holder, slot, index);
  if (kept && kept != hold->holder) aug_hold_link_(hold, kept, &kept->dependents);
}

/// The data that was last put in a slot, or null.
static inline void* aug_handle_kept(aug_handle_v2* holder, const char* slot, int64_t index) {
  for (const aug_hold_v2* hold = aug_handle_owner(holder)->holds; hold; hold = hold->next_of_holder) {
    if (aug_hold_is_in_(hold, holder, slot, index)) return hold->data;
  }
  return NULL;
}

/// Lets go of all in a slot but what was last put there.
static inline void aug_handle_replace(aug_handle_v2* holder, const char* slot, int64_t index) {
  aug_handle_v2* unheld = NULL;
  int passed_newest = 0;
  aug_hold_v2** place = &aug_handle_owner(holder)->holds;
  while (*place) {
    int matches = aug_hold_is_in_(*place, holder, slot, index);
    if (matches && passed_newest) {
      aug_hold_free_(place, &unheld);
    } else {
      passed_newest |= matches;
      place = &(*place)->next_of_holder;
    }
  }
  aug_handle_free_all_(unheld);
}

// A call.

/// Checks that each handle can be used. Gives 0, or fails with the code -1.
AUG_QUICK_ int32_t aug_handles_check(const aug_handle_use* uses, size_t count, aug_native_error_v1* error) {
  for (size_t i = 0; i < count; ++i) {
    if (!uses[i].handle || __builtin_expect(aug_handle_is_clear_(uses[i].handle, uses[i].mode), 1)) continue;
    int32_t status = aug_handle_check_(uses[i].handle, uses[i].mode, uses[i].label, error);
    if (status != 0) return status;
  }
  return 0;
}

/// The same, and marks each as in use.
AUG_QUICK_ int32_t aug_handles_enter(aug_handle_use* uses, size_t count, aug_native_error_v1* error) {
  int32_t status = aug_handles_check(uses, count, error);
  if (status != 0) return status;

  for (size_t i = 0; i < count; ++i) {
    aug_handle_v2* handle = uses[i].handle;
    if (!handle) continue;
    ++handle->holders;
    ++handle->busy;
    uses[i].entered = 1;
  }

  // Only now, so that the call's other inputs count as in use too.
  for (size_t i = 0; i < count; ++i) {
    if (!uses[i].handle || uses[i].mode != AUG_HANDLE_CONSUME) continue;
    --uses[i].handle->busy;
    int is_needed = aug_handle_is_needed_(uses[i].handle);
    ++uses[i].handle->busy;
    if (is_needed) return aug_handle_refuse_(error, uses[i].label, "cannot end while a handle that needs it is in use");
  }
  return 0;
}

/// The last step before the library is called. It ends what the call would pull away, and takes the object out of
/// each consumed handle: read that first. If the call is given up before this, a consumed handle is merely dropped.
AUG_QUICK_ void aug_handles_hand_over(aug_handle_use* uses, size_t count) {
  for (size_t i = 0; i < count; ++i) {
    aug_handle_v2* handle = uses[i].handle;
    if (!handle || uses[i].mode == AUG_HANDLE_READ) continue;
    if (aug_handle_may_have_lent_(handle)) aug_handle_end_watchers_(handle, NULL);

    if (uses[i].mode == AUG_HANDLE_CONSUME) {
      aug_handle_end_dependents_(handle);
      aug_handle_give_up_(handle);
    }
  }
}

/// Ends the uses, whether or not they could be entered. `made` is the handle that the call returns, or null.
AUG_QUICK_ void aug_handles_leave(aug_handle_use* uses, size_t count, const aug_handle_v2* made) {
  for (size_t i = 0; i < count; ++i) {
    if (uses[i].entered) --uses[i].handle->busy;
  }

  // A fragile handle that was an input, or was made by a callback, has lasted until now.
  for (size_t i = 0; i < count; ++i) {
    if (!uses[i].entered || uses[i].mode == AUG_HANDLE_READ) continue;
    if (aug_handle_may_have_lent_(uses[i].handle)) aug_handle_end_watchers_(uses[i].handle, made);
  }

  for (size_t i = 0; i < count; ++i) {
    if (uses[i].entered && uses[i].mode == AUG_HANDLE_CONSUME) --uses[i].handle->holders;
    if (uses[i].entered || uses[i].mode == AUG_HANDLE_CONSUME) aug_handle_drop(uses[i].handle);
  }
}

#endif
