// The peer's shared library: the very methods that the bindings call.
#pragma once

#include "adapters/re2/native/pattern.h"
#include "counter.h"

int64_t CountOf(const Counter& counter);
bool Occurs(const Pattern& pattern, std::string_view text);
