// Helpers for an adapter written in C++17 or later. No exception may leave an `extern "C"` function, so the body of
// each status call goes through aug::Guard:
//
//   int32_t geo_name_v1(const geo_grid* grid, void** text, uint64_t* length, aug_native_error_v1* error) noexcept {
//     return aug::Guard(error, [&] { aug::ReturnText(grid->Name(), text, length); });
//   }

#ifndef AUG_NATIVE_HPP
#define AUG_NATIVE_HPP

#include <algorithm>
#include <cstdlib>
#include <new>
#include <stdexcept>
#include <string>
#include <string_view>

#include "aug_native_util.h"

namespace aug {

/// The code that August sees for an exception other than aug::Error.
inline constexpr int32_t kUnexpected = -1;

/// A failure with a code of the adapter's choosing.
class Error : public std::runtime_error {
 public:
  Error(int32_t code, const std::string& message) : std::runtime_error(message), code_(code) {}

  int32_t code() const noexcept { return code_; }

 private:
  int32_t code_;
};

/// Runs the body and returns the call's status. Whatever it throws becomes the checked error.
template <typename Body>
int32_t Guard(aug_native_error_v1* error, Body&& body) noexcept {
  try {
    body();
    return 0;
  } catch (const Error& failure) {
    return aug_fail(error, failure.code(), failure.what());
  } catch (const std::exception& failure) {
    return aug_fail(error, kUnexpected, failure.what());
  } catch (...) {
    return aug_fail(error, kUnexpected, "an exception of unknown type");
  }
}

/// A text or bytes input, which is on loan until the call returns.
inline std::string_view View(const void* data, uint64_t length) noexcept {
  return length == 0 ? std::string_view("") : std::string_view(static_cast<const char*>(data), length);
}

/// Returns a copy of the elements as the result of a call. The release function must call `std::free`.
template <typename Element, typename Pointee>
void ReturnCopy(const Element* data, uint64_t count, Pointee** result, uint64_t* result_count) {
  if (count == 0) return;
  auto* copy = static_cast<Element*>(std::calloc(count, sizeof(Element)));
  if (copy == nullptr) throw std::bad_alloc();
  std::copy_n(data, count, copy);
  *result = copy;
  *result_count = count;
}

/// The same for text or bytes.
inline void ReturnText(std::string_view text, void** result, uint64_t* result_length) {
  ReturnCopy(text.data(), text.size(), result, result_length);
}

}  // namespace aug

#endif
