// How failures travel: a function that can fail returns Result<T>, and AUG_TRY passes the failure up.
//
//   Result<Manifest> ReadManifest(const Path& file) {
//     std::string text = AUG_TRY(ReadTextFile(file));
//     if (text.empty()) return Error("PACKAGE", "the manifest is empty").At(file).Help("run `august-pkg init`");
//     ...
//   }

#pragma once

#include <memory>
#include <optional>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

namespace august {

/// A failure in the user's terms: what failed, where, why, and what to do.
struct [[nodiscard]] Error {
  Error(std::string code, std::string message);
  Error(const Error&);
  Error(Error&&) noexcept;
  Error& operator=(const Error&);
  Error& operator=(Error&&) noexcept;
  ~Error();

  /// Sets the file at fault, or `file:line:column`.
  Error&& At(std::string where) &&;
  /// Adds a reason. Its later lines, if any, are printed indented.
  Error&& Cause(std::string text) &&;
  Error&& Help(std::string text) &&;
  /// Says what the failure prevented: the message becomes the first cause. The second form also changes the code.
  Error&& Context(std::string outer) &&;
  Error&& Context(std::string outer_code, std::string outer) &&;

  /// `CODE: message`, then indented `at:`, `cause:` and `help:` lines. Ends with a newline.
  std::string Render() const;

  std::string code;
  std::string message;
  std::string place;
  std::vector<std::string> causes;
  std::vector<std::string> helps;
};

/// Stops the program on a broken invariant. Never for bad input.
[[noreturn]] void Panic(const std::string& what);

/// The part of a Result that does not depend on its type.
class ResultBase {
 public:
  bool ok() const { return !error_; }
  explicit operator bool() const { return ok(); }
  const Error& error() const { return *error_; }
  Error TakeError() { return std::move(*error_); }

 protected:
  ResultBase() = default;
  explicit ResultBase(Error error);

 private:
  std::unique_ptr<Error> error_;
};

/// A value or the Error that prevented it.
template <typename T>
class [[nodiscard]] Result : public ResultBase {
 public:
  Result(Error error) : ResultBase(std::move(error)) {}
  template <typename U = T>
    requires std::is_convertible_v<U&&, T>
  Result(U&& value) : value_(std::in_place, std::forward<U>(value)) {}

  T& operator*() { return *value_; }
  const T& operator*() const { return *value_; }
  T* operator->() { return &*value_; }
  const T* operator->() const { return &*value_; }
  T Take() { return std::move(*value_); }

 private:
  std::optional<T> value_;
};

/// Success is `return {};`.
template <>
class [[nodiscard]] Result<void> : public ResultBase {
 public:
  Result() = default;
  Result(Error error) : ResultBase(std::move(error)) {}

  void Take() {}
};

}  // namespace august

/// Yields the value of a Result, or returns its Error from the enclosing function.
#define AUG_TRY(...)                               \
  ({                                               \
    auto&& aug_try = (__VA_ARGS__);                \
    if (!aug_try.ok()) return aug_try.TakeError(); \
    aug_try.Take();                                \
  })
