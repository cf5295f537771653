// What an adapter that august-pkg generates for a C++ library needs beyond aug_generated.h.

#ifndef AUG_GENERATED_HPP
#define AUG_GENERATED_HPP

#include <exception>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "aug_generated.h"
#include "aug_native.hpp"

/// Call it in a `catch`: turns the exception into the package's error.
__attribute__((cold)) inline int32_t aug_fail_with_exception(aug_native_error_v1* error) noexcept {
  try {
    throw;
  } catch (const aug::Error& failure) {
    return aug_failure(error, failure.code(), failure.what(), "a C++ exception");
  } catch (const std::exception& exception) {
    return aug_failure(error, -1, exception.what(), "a C++ exception");
  } catch (...) {
    return aug_fail(error, -1, "a C++ exception that is no std::exception");
  }
}

/// Returns strings or views as one block: their addresses, their lengths, and their bytes.
template <typename Texts, typename = decltype(std::declval<const Texts&>().size())>
int32_t aug_give_texts(const Texts& texts, aug_wide count, void*** out, uint64_t** out_lengths, uint64_t* out_count,
                       const char* what, aug_native_error_v1* error) {
  size_t size = texts.size() * (sizeof(void*) + sizeof(uint64_t));
  for (const auto& text : texts) {
    if (aug_valid_utf8(text.data(), text.size()) != text.size()) return aug_refuse(error, what, "is not UTF-8");
    size += text.size();
  }

  *out = static_cast<void**>(aug_buffer_new(size, sizeof(void*), what));
  if (!*out) return aug_refuse(error, what, "is too long");
  *out_lengths = reinterpret_cast<uint64_t*>(*out + count);

  char* next = reinterpret_cast<char*>(*out_lengths + count);
  for (const auto& text : texts) {
    (*out)[*out_count] = next;
    (*out_lengths)[(*out_count)++] = text.size();
    next += text.copy(next, text.size());
  }
  return 0;
}

#endif
