#include "cli/core/progress_bars.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "support/text.h"

namespace august::cli {
namespace {

constexpr std::chrono::milliseconds kRedrawPause{80};
constexpr size_t kBarWidth = 14;
/// More would scroll a small terminal, and could then not be erased.
constexpr size_t kRowLimit = 12;

}  // namespace

bool ProgressBars::Follow(const Event& event) {
  if (event.kind == Event::Kind::kBegan) bars_[event.task] = {std::string(event.text), event.total};
  if (event.kind == Event::Kind::kEnded) bars_.erase(event.task);
  if (event.kind != Event::Kind::kAdvanced) return true;

  Bar& bar = bars_[event.task];
  bar.done = std::min(event.done, bar.total);
  return Clock::now() - drawn_at_ > kRedrawPause;
}

std::string ProgressBars::Draw() {
  std::string text;
  for (auto bar = bars_.begin(); bar != bars_.end() && drawn_rows_ < kRowLimit; ++bar, ++drawn_rows_) {
    text += bar->second.Render() + "\n";
  }
  drawn_at_ = Clock::now();

  // Wrapping is off meanwhile, so that a row takes one line however narrow the terminal.
  return text.empty() ? "" : "\x1b[?7l" + text + "\x1b[?7h";
}

std::string ProgressBars::Erase() {
  return drawn_rows_ == 0 ? "" : fmt::format("\x1b[{}A\r\x1b[J", std::exchange(drawn_rows_, 0));
}

std::string ProgressBars::Bar::Render() const {
  auto bytes = static_cast<double>(done);
  auto all_bytes = static_cast<double>(std::max<uint64_t>(total, 1));
  std::string filled(static_cast<size_t>(bytes / all_bytes * kBarWidth), '=');
  std::string text =
      fmt::format("{:<20.20} [{:<{}}] {}/{}", Printable(label), filled, kBarWidth, FormatSize(done), FormatSize(total));
  if (done == 0) return text;

  double rate = bytes / std::chrono::duration<double>(Clock::now() - start).count();
  return fmt::format("{} {}/s {:.0f}s left", text, FormatSize(static_cast<uint64_t>(rate)), (all_bytes - bytes) / rate);
}

}  // namespace august::cli
