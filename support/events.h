// How the layers below cli/ speak to the user without printing.
//
// They report events. The program installs one sink, which decides what becomes of them: cli/ draws them on stderr,
// and a helper program passes them to its parent (helper.h). Without a sink they are dropped.
//
//   ReportStatus("Installed", "3 packages");
//   ReportWarning("nothing needs `zlib`, so its override is unused");
//
// Everything here is safe to call from several threads. The sink sees one event at a time.

#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

namespace august {

class Diagnostics;
class SourceSet;

/// What it points to lives only while the sink runs.
struct Event {
  enum class Kind : uint8_t { kStatus, kNote, kWarning, kText, kDiagnostics, kBegan, kAdvanced, kEnded };

  Kind kind;
  /// A status or a task starts with one, such as "Downloading".
  std::string_view verb;
  std::string_view text;

  /// For the three events of a Progress: which task, and how many of its bytes are done.
  uint64_t task = 0;
  uint64_t done = 0;
  uint64_t total = 0;

  const Diagnostics* diagnostics = nullptr;
  const SourceSet* sources = nullptr;
};

using EventSink = std::function<void(const Event&)>;

/// Returns the sink that it replaces. A sink must not report events itself.
EventSink SetEventSink(EventSink sink);

/// A step of the work, such as "Installed 3 packages".
void ReportStatus(std::string_view verb, std::string_view rest);
void ReportNote(std::string_view text);
void ReportWarning(std::string_view text);
/// Whole lines that are already laid out, such as what a linker said.
void ReportText(std::string_view lines);
/// Findings about source files.
void ReportDiagnostics(const Diagnostics& diagnostics, const SourceSet& sources);

/// A long task that is measured in bytes. It is shown for as long as the object lives.
class Progress {
 public:
  Progress(std::string_view verb, std::string_view subject, uint64_t total);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  /// Cheap enough to call for every piece: only a few calls a second become events.
  void Update(uint64_t done);

 private:
  uint64_t task_;
  std::chrono::steady_clock::time_point reported_at_;
};

}  // namespace august
