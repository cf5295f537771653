// No exception may leave these functions, so any body that can throw goes through aug::Guard.

#include "adapter.h"

#include <string>

#include "aug_native.hpp"

struct starter_tally {
  int64_t count = 0;
  std::string longest;
};

constexpr int32_t kEmptyWord = 1;

int32_t starter_new_v1(starter_tally** result, aug_native_error_v1* error) noexcept {
  return aug::Guard(error, [&] { *result = new starter_tally; });
}

int32_t starter_add_v1(starter_tally* tally, const void* word, uint64_t word_length,
                       aug_native_error_v1* error) noexcept {
  return aug::Guard(error, [&] {
    if (word_length == 0) throw aug::Error(kEmptyWord, "a word cannot be empty");
    if (word_length > tally->longest.size()) tally->longest = aug::View(word, word_length);
    ++tally->count;
  });
}

int64_t starter_count_v1(const starter_tally* tally) noexcept {
  return tally->count;
}

int32_t starter_longest_v1(const starter_tally* tally, void** result, uint64_t* result_length,
                           aug_native_error_v1* error) noexcept {
  return aug::Guard(error, [&] { aug::ReturnText(tally->longest, result, result_length); });
}

void starter_release_v1(starter_tally* tally) noexcept {
  delete tally;
}

void starter_free_v1(void* buffer, uint64_t /*length*/) noexcept {
  std::free(buffer);
}
