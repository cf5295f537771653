#include "adapter.h"

#include "aug_native_util.h"

enum { kEmptyWord = 1, kOutOfMemory = 2 };

struct starter_tally {
  int64_t count;
  char* longest;
  uint64_t longest_length;
};

int32_t starter_new_v1(starter_tally** result, aug_native_error_v1* error) {
  *result = calloc(1, sizeof **result);
  return *result ? 0 : aug_fail(error, kOutOfMemory, "out of memory");
}

// The word is on loan until the call returns, and has no NUL at its end.
int32_t starter_add_v1(starter_tally* tally, const void* word, uint64_t word_length, aug_native_error_v1* error) {
  if (word_length == 0) return aug_fail(error, kEmptyWord, "a word cannot be empty");
  if (word_length > tally->longest_length) {
    char* copy = realloc(tally->longest, word_length);
    if (!copy) return aug_fail(error, kOutOfMemory, "out of memory");
    tally->longest = memcpy(copy, word, word_length);
    tally->longest_length = word_length;
  }
  ++tally->count;
  return 0;
}

int64_t starter_count_v1(const starter_tally* tally) {
  return tally->count;
}

int32_t starter_longest_v1(const starter_tally* tally, void** result, uint64_t* result_length,
                           aug_native_error_v1* error) {
  return aug_return_copy(tally->longest, tally->longest_length, result, result_length, error);
}

void starter_release_v1(starter_tally* tally) {
  free(tally->longest);
  free(tally);
}

void starter_free_v1(void* buffer, uint64_t length) {
  (void)length;
  free(buffer);
}
