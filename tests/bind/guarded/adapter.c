// An adapter in the second profile that uses the watcher's hooks, with one fault for each FAULT_ macro.
#include <aug_handle.h>

typedef struct Box Box;

#if defined(FAULT_KEPT_BUFFER)
static char* kept;
#endif

void t_free(void* buffer) {
#if defined(FAULT_BUFFER_TO_FREE)
  free(buffer);
#elif !defined(FAULT_BUFFER_LEAK)
  aug_buffer_free(buffer);
#endif
}

/// Gives the text twice: once from a buffer, and once from where it is.
int32_t t_twice(const void* text, uint64_t length, int64_t* counts, uint64_t count, void** first,
                uint64_t* first_length, void** second, uint64_t* second_length, aug_native_error_v1* error) {
  AUG_SCRATCH char* scratch = aug_buffer_text(text, length, "the copy");
  AUG_SCRATCH int64_t* aligned = aug_buffer_new(12, 8, "the aligned room");
  *first = memcpy(aug_buffer_new(length, 1, "the output"), text, length);
  *second = (void*)text;
  *first_length = *second_length = strlen(text);
  counts[count - 1] += 1;

#if defined(FAULT_OVERRUN)
  ((char*)*first)[length] = 0;
#elif defined(FAULT_OVERRUN_IN_PADDING)
  aligned[1] = 0;
#elif defined(FAULT_LIST_OVERRUN)
  counts[count] = 0;
#elif defined(FAULT_PAST_THE_NUL)
  *first_length = ((const char*)text)[length + 1];
#elif defined(FAULT_KEPT_BUFFER)
  kept = scratch;
#elif defined(FAULT_FIRST_LENGTH)
  *first_length += 1;
#elif defined(FAULT_SECOND_LENGTH)
  *second_length += 2;
#elif defined(FAULT_SECOND_IN_SCRATCH)
  *second = scratch;
#elif defined(FAULT_UNWRITTEN_MESSAGE)
  error->message_length = 3;
  return 1;
#endif
  return 0;
}

void t_drop(Box* box) {
  aug_handle_drop((aug_handle_v2*)box);
}

static void Keep(void* object) {}

int32_t t_box(Box** box, aug_native_error_v1* error) {
#if defined(FAULT_NO_RECORD)
  *box = calloc(1, sizeof(aug_handle_v2));
#elif defined(FAULT_OWNED_TWICE)
  static int pooled;
  *box = (Box*)aug_handle_new(&pooled, AUG_HANDLE_OWNED, Keep, "Box");
#else
  *box = (Box*)aug_handle_new(calloc(1, 1), AUG_HANDLE_OWNED, free, "Box");
#endif
  return 0;
}

int32_t t_shake(Box* box, aug_native_error_v1* error) {
  aug_handle_use use = {(aug_handle_v2*)box, AUG_HANDLE_CHANGE, "box"};
  int32_t status = aug_handles_enter(&use, 1, error);

#if defined(FAULT_KEPT_BUFFER)
  status = *kept;
#elif defined(FAULT_ENDED_EARLY)
  free(use.handle->object);
#elif defined(FAULT_ENDED_LAST)
  static int calls;
  if (++calls == 2) free(use.handle->object);
#endif

  aug_handles_leave(&use, 1, NULL);
  return status;
}
