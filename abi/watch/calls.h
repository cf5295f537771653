// Watches each call of an adapter: what it is given, and what it leaves behind.

#pragma once

#include <string>
#include <vector>

#include "abi/watch/protocol.h"
#include "abi/watch/state.h"

namespace august::watch {

/// Gives the address of a function that watches a call of `real`. Use it only while Inside, before `main`.
Address Wrap(const std::string& symbol, std::vector<Parameter> parameters, Address real);

}  // namespace august::watch
