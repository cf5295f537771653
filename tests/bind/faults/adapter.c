// A sound adapter, and one broken one for each FAULT_ macro.

#include <pthread.h>
#include <unistd.h>

#include "aug_native_util.h"

typedef struct {
  char* text;
  uint64_t length;
} Note;

// Kept for ever, from a variable, a thread's variable and another thread's stack: none of them is a leak.
static void* volatile cache;
static _Thread_local void* volatile scratch;

static void* Hold(void* memory) {
  void* volatile held = memory;
  while (held) pause();
  return NULL;
}

static void WarmUp(void) {
  if (cache) return;
  cache = malloc(100);
  scratch = malloc(100);
  pthread_t thread;
  pthread_create(&thread, NULL, Hold, malloc(100));
}

int32_t note_new(const void* text, uint64_t length, Note** result, aug_native_error_v1* error) {
  WarmUp();
#if defined(FAULT_OVERREAD)
  length = strlen(text);
#elif defined(FAULT_MODIFIED_INPUT)
  if (length > 0) *(char*)text = 'x';
#endif
  Note* note = calloc(1, sizeof *note);
  if (length == 0) {
#if defined(FAULT_DANGLING_OUTPUT)
    *result = note;
#endif
#if !defined(FAULT_LEAK_ON_FAILURE)
    free(note);
#endif
    aug_fail(error, 1, "the text is empty");
#if defined(FAULT_RECORD_LENGTH)
    error->message_length = 600;
#elif defined(FAULT_RECORD_TEXT)
    error->message[3] = 0xFF;
#elif defined(FAULT_RECORD_NO_LENGTH)
    error->message_length = 0;
#elif defined(FAULT_RECORD_OVERFLOW)
    for (volatile size_t i = 0; i <= sizeof error->message; ++i) error->message[i] = 'x';
#endif
    return 1;
  }
#if defined(FAULT_RETAINED_INPUT)
  *note = (Note){(char*)text, length};
#else
  *note = (Note){memcpy(malloc(length), text, length), length};
#endif
  *result = note;
  return 0;
}

int32_t note_text(const Note* note, void** result, uint64_t* length, aug_native_error_v1* error) {
  int32_t status = aug_return_copy(note->text, note->length, result, length, error);
#if defined(FAULT_STATIC_RESULT)
  static char copy[64];
  free(*result);
  *result = memcpy(copy, note->text, note->length);
#elif defined(FAULT_SHARED_RESULT)
  free(*result);
  *result = note->text;
#elif defined(FAULT_RESULT_LENGTH)
  ++*length;
#elif defined(FAULT_CRASH)
  *(volatile int*)NULL = 1;
#elif defined(FAULT_EXIT)
  exit(0);
#endif
  return status;
}

void note_free(void* buffer) {
#if !defined(FAULT_RELEASE_DOES_NOTHING)
  free(buffer);
#endif
}

void note_release(Note* note) {
#if !defined(FAULT_LEAK_IN_RELEASE)
  free(note->text);
#endif
  free(note);
}

int64_t note_finish(Note* note) {
  int64_t length = (int64_t)note->length;
#if !defined(FAULT_CONSUMED_NOT_FREED)
  note_release(note);
#endif
  return length;
}

// It has more integers than registers hold, and every kind of input.
double note_mix(int64_t a, double b, int32_t c, uint8_t d, const double* floats, uint64_t float_count,
                const void* const* texts, const uint64_t* lengths, uint64_t text_count) {
  double sum = (double)a + b + c + d;
#if defined(FAULT_LIST_OVERREAD)
  ++float_count;
#endif
  for (uint64_t i = 0; i < float_count; ++i) sum += floats[i];
  for (uint64_t i = 0; i < text_count; ++i) sum += ((const char*)texts[i])[lengths[i] - 1] - '0';
  return sum;
}
