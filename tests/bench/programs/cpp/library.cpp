#include "library.h"

int64_t CountOf(const Counter& counter) {
  return counter.count();
}

bool Occurs(const Pattern& pattern, std::string_view text) {
  return pattern.occurs(text);
}
