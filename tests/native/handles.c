// Drives aug_handle.h with seeded random programs, beside a model of a library that minds the order of everything.
// It runs under AddressSanitizer, which sees to the records themselves.
#include <assert.h>
#include <aug_handle.h>

enum { kCount = 24, kSteps = 120, kLongChain = 300000 };

typedef struct {
  int kind;
  /// Whether the library's object may still be touched.
  int is_valid;
  /// By index: the objects that it was made from, and the one that it keeps.
  char is_child_of[kCount];
  int keeps;
  /// What the program holds; null once dropped or consumed.
  aug_handle_v2* handle;
} Object;

static Object objects[kCount];
static int made;

static int Needs(int dependent, int needed) {
  return objects[dependent].is_child_of[needed] || objects[dependent].keeps == needed;
}

static int Descends(int index, int ancestor) {
  for (int parent = 0; parent < index; ++parent) {
    if (objects[index].is_child_of[parent] && (parent == ancestor || Descends(parent, ancestor))) return 1;
  }
  return 0;
}

/// What the library lent goes with the object. What we own must have gone before.
static void Invalidate(int index) {
  objects[index].is_valid = 0;
  for (int other = 0; other < made; ++other) {
    if (!objects[other].is_valid || !Needs(other, index)) continue;
    assert(objects[other].kind != AUG_HANDLE_OWNED);
    Invalidate(other);
  }
}

static void Release(void* object) {
  assert(((Object*)object)->is_valid && ((Object*)object)->kind == AUG_HANDLE_OWNED);
  Invalidate((int)((Object*)object - objects));
}

static void Change(int index) {
  for (int other = 0; other < made; ++other) {
    if (objects[other].is_valid && objects[other].kind == AUG_HANDLE_FRAGILE && Descends(other, index))
      Invalidate(other);
  }
}

static int Pick(void) {
  int index = made == 0 ? 0 : rand() % made;
  return objects[index].handle ? index : -1;
}

static aug_handle_v2* Make(int first, int second) {
  Object* object = &objects[made++];
  *object = (Object){.kind = first < 0 ? AUG_HANDLE_OWNED : rand() % 3, .is_valid = 1, .keeps = -1};
  object->handle = aug_handle_new(object, object->kind, object->kind == AUG_HANDLE_OWNED ? Release : NULL, "Object");

  for (int i = 0; i < 2; ++i) {
    int parent = i == 0 ? first : second;
    if (parent < 0) continue;
    object->is_child_of[parent] = 1;
    aug_handle_add_parent(object->handle, objects[parent].handle);
  }
  return object->handle;
}

static void Keep(int holder, int kept) {
  aug_handle_v2* handle = objects[holder].handle;
  if (objects[holder].kind != AUG_HANDLE_OWNED || aug_handle_would_cycle(handle, objects[kept].handle)) return;

  aug_handle_keep_handle(handle, "slot", 0, objects[kept].handle);
  objects[holder].keeps = kept;
  aug_handle_replace(handle, "slot", 0);
}

/// A call with up to two handles, which reads the second. It is allowed exactly if the library's objects are there.
static void Call(void) {
  int first = Pick();
  int second = first < 0 ? -1 : Pick();
  int mode = first < 0 ? AUG_HANDLE_READ : rand() % 3;
  if (mode != AUG_HANDLE_READ || second == first) second = -1;

  aug_handle_use uses[] = {{first < 0 ? NULL : objects[first].handle, mode, "first"},
                           {second < 0 ? NULL : objects[second].handle, AUG_HANDLE_READ, "second"}};
  int is_allowed = (first < 0 || objects[first].is_valid) && (second < 0 || objects[second].is_valid) &&
                   (mode != AUG_HANDLE_CONSUME || objects[first].kind == AUG_HANDLE_OWNED);
  aug_native_error_v1 error;
  assert(aug_handles_enter(uses, 2, &error) == (is_allowed ? 0 : -1));

  aug_handle_v2* result = NULL;
  if (is_allowed) {
    aug_handles_hand_over(uses, 2);
    if (mode == AUG_HANDLE_CHANGE) Change(first);
    if (mode == AUG_HANDLE_CONSUME) Release(&objects[first]);
    if (mode != AUG_HANDLE_CONSUME && made < kCount && rand() % 2) result = Make(first, second);
    if (!result && second >= 0) Keep(first, second);
  }
  if (mode == AUG_HANDLE_CONSUME) objects[first].handle = NULL;
  aug_handles_leave(uses, 2, result);
}

static void Drop(int index) {
  if (index < 0) return;
  aug_handle_drop(objects[index].handle);
  objects[index].handle = NULL;
}

static void RunRandomProgram(unsigned seed) {
  srand(seed);
  memset(objects, 0, sizeof objects);
  made = 0;
  for (int step = 0; step < kSteps; ++step) rand() % 8 == 0 ? Drop(Pick()) : Call();

  for (int index = 0; index < made; ++index) Drop(index);
  for (int index = 0; index < made; ++index) assert(!objects[index].is_valid);
}

static int32_t Use(aug_handle_v2* handle, int mode) {
  aug_handle_use use = {handle, mode, "handle"};
  aug_native_error_v1 error;
  int32_t status = aug_handles_enter(&use, 1, &error);
  if (status == 0) aug_handles_hand_over(&use, 1);
  aug_handles_leave(&use, 1, NULL);
  return status;
}

static aug_handle_v2* Child(aug_handle_v2* parent, void* object, int kind) {
  aug_handle_v2* child = aug_handle_new(object, kind, NULL, "Object");
  aug_handle_add_parent(child, parent);
  return child;
}

/// Walking a list makes each node the parent of the next. Neither time nor the stack may grow with the square.
static void EndLongChain(int kind, int by_consuming) {
  static char nodes[kLongChain];
  aug_handle_v2* root = aug_handle_new(&objects[0], AUG_HANDLE_OWNED, NULL, "Object");
  aug_handle_v2* last = root;
  for (int i = 0; i < kLongChain; ++i) {
    aug_handle_v2* next = Child(last, &nodes[i], kind);
    if (last != root) aug_handle_drop(last);
    last = next;
  }

  by_consuming ? assert(Use(root, AUG_HANDLE_CONSUME) == 0) : aug_handle_drop(root);
  assert(Use(last, AUG_HANDLE_READ) == (by_consuming ? -1 : 0));
  aug_handle_drop(last);
}

static int freed;

static void CountFreed(void* data) {
  ++freed;
}

/// An accessor gives the parent's object again, as `sqlite3_db_handle` does.
static void UseAnAlias(void) {
  aug_handle_v2* database = aug_handle_new(&objects[0], AUG_HANDLE_OWNED, NULL, "Database");
  aug_handle_v2* statement = Child(database, &objects[1], AUG_HANDLE_OWNED);
  aug_handle_v2* alias = Child(statement, &objects[0], AUG_HANDLE_STABLE);
  aug_handle_v2* value = Child(database, &objects[2], AUG_HANDLE_FRAGILE);
  assert(Use(alias, AUG_HANDLE_CHANGE) == 0 && Use(value, AUG_HANDLE_READ) == -1);

  // What is kept through a borrowed handle stays until its owner ends. A part has slots of its own.
  aug_handle_v2* part = Child(database, &objects[3], AUG_HANDLE_STABLE);
  aug_handle_keep(alias, "slot", 0, &freed, CountFreed);
  aug_handle_keep(part, "slot", 0, &freed, CountFreed);
  aug_handle_keep(database, "slot", 0, &made, CountFreed);
  aug_handle_replace(database, "slot", 0);
  assert(freed == 1 && aug_handle_kept(alias, "slot", 0) == &made && aug_handle_kept(part, "slot", 0) == &freed);

  aug_handle_v2* others[] = {alias, part, value, statement};
  for (int i = 0; i < 4; ++i) aug_handle_drop(others[i]);
  assert(freed == 1);
  aug_handle_drop(database);
  assert(freed == 3);
}

/// An accessor is called twice, so that two handles, neither made from the other, have one object.
static void ChangeThroughATwin(int kind) {
  enum { kNodes = 100 };
  static char nodes[kNodes], leaves[kNodes];
  aug_handle_v2* root = aug_handle_new(&objects[0], AUG_HANDLE_OWNED, NULL, "Object");
  aug_handle_v2* lent[kNodes];
  for (int i = 0; i < kNodes; ++i) {
    aug_handle_v2* node = Child(root, &nodes[i], kind);
    lent[i] = Child(node, &leaves[i], AUG_HANDLE_FRAGILE);
    aug_handle_drop(node);
  }

  for (int i = 0; i < kNodes; ++i) {
    aug_handle_v2* twin = Child(root, &nodes[i], kind);
    aug_handle_use use = {lent[i], AUG_HANDLE_READ, "leaf"};
    aug_native_error_v1 error;
    assert(aug_handles_enter(&use, 1, &error) == 0 && Use(twin, AUG_HANDLE_CHANGE) == -1);
    aug_handles_leave(&use, 1, NULL);

    assert(Use(twin, AUG_HANDLE_READ) == 0 && Use(lent[i], AUG_HANDLE_READ) == 0);
    assert(Use(twin, AUG_HANDLE_CHANGE) == 0 && Use(lent[i], AUG_HANDLE_READ) == -1);
    assert(Use(twin, AUG_HANDLE_READ) == 0);
    aug_handle_drop(twin);
    aug_handle_drop(lent[i]);
  }
  aug_handle_drop(root);
}

/// A callback comes back while a call is using a child.
static void UseDuringACall(void) {
  aug_handle_v2* parent = aug_handle_new(&objects[0], AUG_HANDLE_OWNED, NULL, "Object");
  aug_handle_v2* child = Child(parent, &objects[1], AUG_HANDLE_FRAGILE);
  aug_handle_use use = {child, AUG_HANDLE_READ, "child"};
  aug_native_error_v1 error;
  assert(aug_handles_enter(&use, 1, &error) == 0);

  assert(Use(child, AUG_HANDLE_READ) == -1 && Use(parent, AUG_HANDLE_READ) == 0);
  assert(Use(parent, AUG_HANDLE_CHANGE) == -1 && Use(parent, AUG_HANDLE_CONSUME) == -1);

  aug_handles_leave(&use, 1, NULL);
  assert(Use(child, AUG_HANDLE_READ) == 0);
  aug_handle_drop(child);
}

static aug_handle_v2* sibling;

static void BorrowFromSibling(void* object) {
  aug_handle_drop(Child(sibling, &objects[4], AUG_HANDLE_FRAGILE));
}

/// A release runs a callback, which makes a handle among those that are being ended.
static void MakeWhileEnding(void) {
  aug_handle_v2* root = aug_handle_new(&objects[0], AUG_HANDLE_OWNED, NULL, "Object");
  aug_handle_v2* upper = Child(root, &objects[1], AUG_HANDLE_OWNED);
  aug_handle_v2* lower = Child(upper, &objects[5], AUG_HANDLE_OWNED);
  aug_handle_v2* bystander = aug_handle_new(&objects[6], AUG_HANDLE_OWNED, NULL, "Object");
  sibling = Child(bystander, &objects[2], AUG_HANDLE_OWNED);
  aug_handle_add_parent(sibling, lower);
  aug_handle_v2* first = aug_handle_new(&objects[3], AUG_HANDLE_OWNED, BorrowFromSibling, "Object");
  aug_handle_add_parent(first, lower);

  assert(Use(root, AUG_HANDLE_CONSUME) == 0 && Use(bystander, AUG_HANDLE_CONSUME) == 0);
  aug_handle_v2* ended[] = {upper, lower, sibling, first};
  for (int i = 0; i < 4; ++i) {
    assert(Use(ended[i], AUG_HANDLE_READ) == -1);
    aug_handle_drop(ended[i]);
  }
}

int main(void) {
  for (unsigned seed = 0; seed < 3000; ++seed) RunRandomProgram(seed);

  EndLongChain(AUG_HANDLE_STABLE, 0);
  EndLongChain(AUG_HANDLE_FRAGILE, 1);
  UseAnAlias();
  for (int kind = AUG_HANDLE_OWNED; kind <= AUG_HANDLE_FRAGILE; ++kind) ChangeThroughATwin(kind);
  UseDuringACall();
  MakeWhileEnding();
  puts("sound");
  return 0;
}
