// An adapter that calls August back in each way that a library can, including the ways that it must not.
#include <aug_callback.h>
#include <aug_handle.h>
#include <fenv.h>
#include <poll.h>
#include <pthread.h>

typedef struct Bell Bell;

static _Atomic int64_t live;

int64_t t_live(void) {
  return live;
}

static int64_t Visit(void* token, int64_t item) {
  aug_word_v2 words[2] = {{.integer = item}};
  if (item < 0) return aug_callback_refuse(token, "visit", "a negative item");
  return aug_callback_run(token, "visit", words) == 0 ? words[1].integer : -1000;
}

// Callbacks that last for one call.

/// It reads its inputs after each callback, and goes on after a throw.
int32_t t_each(const int64_t* items, uint64_t count, const void* suffix, uint64_t suffix_length, uint8_t has_visit,
               const aug_host_v2* host, void* token, void** text, uint64_t* text_length, aug_native_error_v1* error) {
  aug_callback_take(host, token);
  int64_t sum = 0;
  for (uint64_t i = 0; i < count; ++i) sum += has_visit ? Visit(token, items[i]) : items[i];

  ++live;
  *text = malloc(suffix_length + 30);
  *text_length = (uint64_t)sprintf(*text, "%ld%s", sum, (const char*)suffix);
  return 0;
}

void t_free(void* text) {
  --live;
  free(text);
}

/// Calls back while it rounds upwards, and says whether it still does afterwards.
int32_t t_roundingUp(const aug_host_v2* host, void* token, int64_t* answer, aug_native_error_v1* error) {
  fesetround(FE_UPWARD);
  *answer = Visit(aug_callback_take(host, token), 3) * 10;
  *answer += fegetround() == FE_UPWARD;
  fesetround(FE_TONEAREST);
  return 0;
}

static _Atomic int is_waiting;

/// Waits a while for its task to be cancelled, calls back, and prints what came of both.
int32_t t_awaitCancellation(const aug_host_v2* host, void* token, int64_t* answer, aug_native_error_v1* error) {
  Visit(aug_callback_take(host, token), 1);
  is_waiting = 1;
  for (int round = 0; round < 60000 && !aug_native_cancelled_v1(); ++round) poll(NULL, 0, 1);

  *answer = Visit(token, 1000);
  printf("cancelled: %d, counted: %ld\n", aug_native_cancelled_v1(), *answer);
  return 0;
}

void t_awaitWaiter(void) {
  while (!is_waiting) poll(NULL, 0, 1);
}

/// Shows a callback one of each kind, and gives its answer as text.
int32_t t_show(const void* name, uint64_t name_length, const aug_host_v2* host, void* token, void** text,
               uint64_t* text_length, aug_native_error_v1* error) {
  const void* tags[] = {"a", "bc"};
  const uint64_t lengths[] = {1, 2};
  const double reals[] = {0.5};
  int object = 0;
  aug_handle_v2* bell = aug_handle_new(&object, AUG_HANDLE_STABLE, NULL, "Bell");

  aug_word_v2 words[16] = {{.pointer = bell},  {.pointer = name},    {.integer = (int64_t)name_length},
                           {.pointer = tags},  {.pointer = lengths}, {.integer = 2},
                           {.pointer = reals}, {.integer = 1},       {.integer = 0}};
  const aug_word_v2* answer = &words[10];
  int32_t status = aug_callback_run(aug_callback_take(host, token), "viewer", words);
  aug_handle_revoke(bell);
  if (status != 0) return 0;

  ++live;
  *text = calloc(1, 100);
  if (answer[0].integer == 0) return 0;
  *text_length = (uint64_t)sprintf(*text, "%.*s %g %ld %ld", (int)answer[2].integer, (const char*)answer[1].pointer,
                                   answer[3].real, answer[4].integer, answer[5].integer);
  return 0;
}

// Callbacks that a handle keeps. A bell's object is the address of its current token.

static void CloseBell(void* object) {
  if (*(void**)object) Visit(*(void**)object, 0);
  --live;
  free(object);
}

void t_drop(Bell* bell) {
  aug_handle_drop((aug_handle_v2*)bell);
}

int32_t t_bell(uint8_t has_parent, const Bell* parent, Bell** bell, aug_native_error_v1* error) {
  ++live;
  aug_handle_v2* made = aug_handle_new(calloc(1, sizeof(void*)), AUG_HANDLE_OWNED, CloseBell, "Bell");
  aug_handle_add_parent(made, (aug_handle_v2*)parent);
  *bell = (Bell*)made;
  return 0;
}

int32_t t_listen(Bell* bell, int64_t volume, uint8_t has_visit, const aug_host_v2* host, void* token,
                 aug_native_error_v1* error) {
  aug_handle_v2* handle = (aug_handle_v2*)bell;
  *(void**)handle->object = aug_callback_take(host, token);
  aug_handle_keep(handle, "listener", 0, token, aug_callback_release);
  aug_handle_replace(handle, "listener", 0);
  return 0;
}

/// Rings the bell, or with `upwards` its parent, which is then not marked as in use.
int32_t t_ring(Bell* bell, int64_t item, uint8_t upwards, int64_t* answer, aug_native_error_v1* error) {
  aug_handle_use use = {(aug_handle_v2*)bell, AUG_HANDLE_CHANGE, "bell"};
  int32_t status = aug_handles_enter(&use, 1, error);
  if (status == 0) {
    aug_handles_hand_over(&use, 1);
    *answer = Visit(*(void**)(upwards ? use.handle->holds->target : use.handle)->object, item);
  }
  aug_handles_leave(&use, 1, NULL);
  return status;
}

// A library has ways back to a handle that August cannot see.

static Bell* noted_bell;

void t_note(const Bell* bell) {
  noted_bell = (Bell*)bell;
}

int32_t t_ringNoted(uint8_t upwards, int64_t* answer, aug_native_error_v1* error) {
  return t_ring(noted_bell, 1, upwards, answer, error);
}

int32_t t_silenceNoted(aug_native_error_v1* error) {
  return t_listen(noted_bell, 0, 0, NULL, NULL, error);
}

// What must stop the program.

static void* stale_token;

static void* VisitStale(void* unused) {
  Visit(stale_token, 1);
  return NULL;
}

int32_t t_stash(uint8_t from_a_thread, const aug_host_v2* host, void* token, aug_native_error_v1* error) {
  stale_token = aug_callback_take(host, token);
  pthread_t thread;
  if (from_a_thread && pthread_create(&thread, NULL, VisitStale, NULL) == 0) pthread_join(thread, NULL);
  return 0;
}

int32_t t_late(const aug_host_v2* host, void* token, aug_native_error_v1* error) {
  VisitStale(NULL);
  return 0;
}

void t_undeclared(const Bell* bell) {
  Visit(*(void**)((const aug_handle_v2*)bell)->object, 1);
}
