// Where each member of a handle's records lies. Adapters that were built apart read each other's.
#include <aug_handle.h>

#define AT(type, member, offset) _Static_assert(offsetof(type, member) == (offset), #member " has moved")

AT(aug_handle_v2, tag, 0);
AT(aug_handle_v2, kind, 4);
AT(aug_handle_v2, listed, 5);
AT(aug_handle_v2, busy, 6);
AT(aug_handle_v2, holders, 8);
AT(aug_handle_v2, object, 16);
AT(aug_handle_v2, release, 24);
AT(aug_handle_v2, type, 32);
AT(aug_handle_v2, original, 40);
AT(aug_handle_v2, holds, 48);
AT(aug_handle_v2, dependents, 56);
AT(aug_handle_v2, watchers, 64);
AT(aug_handle_v2, next, 72);
_Static_assert(sizeof(aug_handle_v2) == 80, "aug_handle_v2 has another size");

AT(aug_hold_v2, holder, 0);
AT(aug_hold_v2, next_of_holder, 8);
AT(aug_hold_v2, object, 16);
AT(aug_hold_v2, slot, 24);
AT(aug_hold_v2, index, 32);
AT(aug_hold_v2, data, 40);
AT(aug_hold_v2, release, 48);
AT(aug_hold_v2, target, 56);
AT(aug_hold_v2, is_parent, 64);
AT(aug_hold_v2, next_of_target, 72);
AT(aug_hold_v2, place_in_target, 80);
_Static_assert(sizeof(aug_hold_v2) == 88, "aug_hold_v2 has another size");

_Static_assert(AUG_HANDLE_OWNED == 0 && AUG_HANDLE_STABLE == 1 && AUG_HANDLE_FRAGILE == 2, "the kinds have changed");
