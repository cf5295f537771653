// Running other programs, always from an argument vector and never through a shell.

#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "support/files.h"

namespace august {

/// The value of an environment variable. An empty one counts as unset.
std::optional<std::string> Environment(const char* name);

/// Where the program lies on `PATH`. A name with a slash stands for itself.
std::optional<Path> FindProgram(const std::string& name);

/// Our side of a talk with a running program, where the next question depends on the last answer.
class Dialogue {
 public:
  virtual ~Dialogue() = default;

  /// Queues text for its stdin, and never waits.
  virtual void Say(std::string_view text) = 0;
  /// The next line of its stdout without the line end, or the next `size` bytes. Empty if the program ends first.
  virtual std::optional<std::string> ReadLine() = 0;
  virtual std::optional<std::string> Read(size_t size) = 0;
};

struct ProcessOptions {
  /// Where the program starts; by default, here.
  Path directory;
  /// Changes to our environment. An empty optional removes the variable.
  std::map<std::string, std::optional<std::string>> environment;
  /// Fed to its stdin, which then ends. Without it, stdin is ours.
  std::optional<std::string> input = "";
  /// A stream that is not captured is ours.
  bool capture_output = true;
  bool capture_errors = true;
  /// Sends an uncaptured stdout to our stderr, for tools whose chatter is not our data.
  bool output_to_errors = false;
  /// If set, takes each whole line of the captured stdout as it comes, without its line end.
  std::function<void(std::string_view)> on_output_line;
  /// If set, is called once the program runs. When it returns, the program's stdin and stdout are closed.
  std::function<void(Dialogue&)> talk;
  /// The program is killed after this long; 0 means never.
  int64_t timeout_ms = 0;
  /// Capturing more than this from one stream kills the program and fails.
  size_t capture_limit = size_t{256} << 20;
  /// Makes that the program's failure, in the result, rather than ours.
  bool survive_capture_limit = false;
};

struct ProcessResult {
  bool ok() const { return status == 0 && !said_too_much; }
  /// "exited with status 3", "was killed by signal 11 (Segmentation fault)" or "timed out".
  std::string Describe() const;

  /// The exit status, or 128 plus the signal.
  int status = 0;
  int signal = 0;
  bool timed_out = false;
  bool said_too_much = false;
  std::string output;
  std::string errors;
};

/// Runs a program to its end. Fails only if it cannot start, says too much or is interrupted: its own failure is in
/// the result. Safe to call from several threads.
Result<ProcessResult> RunProcess(const std::vector<std::string>& arguments, const ProcessOptions& options = {});

/// Becomes the program, in the given folder if there is one. Returns only on failure.
Error ReplaceProcess(const std::vector<std::string>& arguments, const Path& directory = {});

}  // namespace august
