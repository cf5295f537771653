// LLVM's errors as ours.

#pragma once

#include <llvm/Support/Error.h>

#include <string>

#include "support/result.h"

namespace august::abi {

inline Error Damaged(std::string why) {
  return Error("NATIVE_AUDIT", std::move(why));
}

inline Result<void> Checked(llvm::Error error) {
  if (error) return Damaged(llvm::toString(std::move(error)));
  return {};
}

template <typename T>
Result<T> Checked(llvm::Expected<T> expected) {
  if (!expected) return Damaged(llvm::toString(expected.takeError()));
  return std::move(*expected);
}

}  // namespace august::abi
