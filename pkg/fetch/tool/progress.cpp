#include "pkg/fetch/tool/progress.h"

#include <fmt/core.h>

#include <algorithm>

#include "support/console.h"
#include "support/text.h"

namespace august::pkg {
namespace {

constexpr std::chrono::milliseconds kRedrawPause{80};
constexpr size_t kBarWidth = 14;
/// More would scroll a small terminal, and could then not be erased.
constexpr size_t kRowLimit = 12;

}  // namespace

Progress::Bar::Bar(Progress& progress, std::string label, uint64_t total) : progress_(progress) {
  std::lock_guard guard(progress_.mutex_);
  if (!IsInteractive()) PrintStatus("Downloading", fmt::format("{} ({})", label, FormatSize(total)));
  row_ = progress_.rows_.insert(progress_.rows_.end(), Row{std::move(label), total});
  progress_.Draw();
}

Progress::Bar::~Bar() {
  std::lock_guard guard(progress_.mutex_);
  progress_.rows_.erase(row_);
  progress_.Draw();
}

void Progress::Bar::Update(uint64_t done) {
  std::lock_guard guard(progress_.mutex_);
  row_->done = std::min(done, row_->total);
  if (Clock::now() - progress_.drawn_at_ > kRedrawPause) progress_.Draw();
}

void Progress::Warn(const std::string& text) {
  std::lock_guard guard(mutex_);
  Erase();
  PrintWarning(text);
  Draw();
}

std::string Progress::Render(const Row& row) {
  auto done = static_cast<double>(row.done);
  auto total = static_cast<double>(std::max<uint64_t>(row.total, 1));
  std::string bar(static_cast<size_t>(done / total * kBarWidth), '=');
  std::string text = fmt::format("{:<20.20} [{:<{}}] {}/{}", Printable(row.label), bar, kBarWidth, FormatSize(row.done),
                                 FormatSize(row.total));
  if (row.done == 0) return text;
  double rate = done / std::chrono::duration<double>(Clock::now() - row.start).count();
  return fmt::format("{} {}/s {:.0f}s left", text, FormatSize(static_cast<uint64_t>(rate)), (total - done) / rate);
}

void Progress::Erase() {
  if (drawn_rows_ > 0) PrintMessage(fmt::format("\x1b[{}A\r\x1b[J", std::exchange(drawn_rows_, 0)));
}

void Progress::Draw() {
  if (!IsInteractive()) return;
  Erase();
  std::string text;
  for (auto row = rows_.begin(); row != rows_.end() && drawn_rows_ < kRowLimit; ++row, ++drawn_rows_) {
    text += Render(*row) + "\n";
  }
  // Wrapping is off meanwhile, so that a row takes one line however narrow the terminal.
  if (!text.empty()) PrintMessage("\x1b[?7l" + text + "\x1b[?7h");
  drawn_at_ = Clock::now();
}

}  // namespace august::pkg
