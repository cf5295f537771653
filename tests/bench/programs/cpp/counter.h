// A class whose method does almost nothing, so that only the call is measured.
#pragma once

#include <cstdint>

class Counter {
 public:
  explicit Counter(int64_t count) : count_(count) {}

  int64_t count() const { return count_; }

 private:
  int64_t count_;
};
