// Watches each call of one C function.

#pragma once

#include <string>

#include "abi/watch/state.h"

namespace august::watch {

/// The address of a new function with the type that `slots` gives, which calls `real` and checks what it does.
/// Use it only while Inside.
Address Wrap(const std::string& symbol, const std::string& slots, Address real);

}  // namespace august::watch
