// The running tasks on a terminal: a bar for each, with bytes, rate and time left.
//
//   @acme/zlib@0.2.0     [======        ] 1.5 MiB/3.2 MiB 4.1 MiB/s 1s left

#pragma once

#include <chrono>
#include <cstdint>
#include <map>
#include <string>

#include "support/events.h"

namespace august::cli {

class ProgressBars {
 public:
  /// Takes note of the event. False if it only moves a bar, and the bars were drawn too recently to draw again.
  bool Follow(const Event& event);

  /// What to write to the terminal to show the bars, and to remove those last shown.
  std::string Draw();
  std::string Erase();

 private:
  using Clock = std::chrono::steady_clock;

  struct Bar {
    std::string Render() const;

    std::string label;
    uint64_t total = 0;
    uint64_t done = 0;
    Clock::time_point start = Clock::now();
  };

  /// By task, which is the order in which they began.
  std::map<uint64_t, Bar> bars_;
  size_t drawn_rows_ = 0;
  Clock::time_point drawn_at_;
};

}  // namespace august::cli
