// What the user sees of downloads: on a terminal a bar for each, with bytes, rate and time left, and elsewhere one
// plain line as each starts. Safe to use from several threads.

#pragma once

#include <chrono>
#include <cstdint>
#include <list>
#include <mutex>
#include <string>

namespace august::pkg {

class Progress {
 private:
  using Clock = std::chrono::steady_clock;
  struct Row {
    std::string label;
    uint64_t total = 0;
    uint64_t done = 0;
    Clock::time_point start = Clock::now();
  };

 public:
  /// Shown for as long as it lives.
  class Bar {
   public:
    Bar(Progress& progress, std::string label, uint64_t total);
    Bar(const Bar&) = delete;
    Bar& operator=(const Bar&) = delete;
    ~Bar();

    void Update(uint64_t done);

   private:
    Progress& progress_;
    std::list<Row>::iterator row_;
  };

  /// Prints above the bars.
  void Warn(const std::string& text);

 private:
  static std::string Render(const Row& row);
  void Erase();
  void Draw();

  std::mutex mutex_;
  std::list<Row> rows_;
  size_t drawn_rows_ = 0;
  Clock::time_point drawn_at_;
};

}  // namespace august::pkg
