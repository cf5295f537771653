#include "support/events.h"

#include <atomic>
#include <mutex>
#include <utility>

namespace august {
namespace {

using Kind = Event::Kind;

constexpr std::chrono::milliseconds kProgressPause{40};

std::mutex sink_mutex;
EventSink installed_sink;
std::atomic<uint64_t> last_task = 0;

void Report(const Event& event) {
  std::lock_guard guard(sink_mutex);
  if (installed_sink) installed_sink(event);
}

}  // namespace

EventSink SetEventSink(EventSink sink) {
  std::lock_guard guard(sink_mutex);
  return std::exchange(installed_sink, std::move(sink));
}

void ReportStatus(std::string_view verb, std::string_view rest) {
  Report({.kind = Kind::kStatus, .verb = verb, .text = rest});
}

void ReportNote(std::string_view text) {
  Report({.kind = Kind::kNote, .text = text});
}

void ReportWarning(std::string_view text) {
  Report({.kind = Kind::kWarning, .text = text});
}

void ReportText(std::string_view lines) {
  if (!lines.empty()) Report({.kind = Kind::kText, .text = lines});
}

void ReportDiagnostics(const Diagnostics& diagnostics, const SourceSet& sources) {
  Report({.kind = Kind::kDiagnostics, .diagnostics = &diagnostics, .sources = &sources});
}

Progress::Progress(std::string_view verb, std::string_view subject, uint64_t total) : task_(++last_task) {
  Report({.kind = Kind::kBegan, .verb = verb, .text = subject, .task = task_, .total = total});
}

Progress::~Progress() {
  Report({.kind = Kind::kEnded, .task = task_});
}

void Progress::Update(uint64_t done) {
  auto now = std::chrono::steady_clock::now();
  if (now - reported_at_ < kProgressPause) return;

  reported_at_ = now;
  Report({.kind = Kind::kAdvanced, .task = task_, .done = done});
}

}  // namespace august
