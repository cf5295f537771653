#include "support/process.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstring>

#include "support/interrupt.h"
#include "support/text.h"

namespace august {
namespace {

std::vector<char*> Pointers(const std::vector<std::string>& strings) {
  std::vector<char*> pointers;
  for (const std::string& text : strings) pointers.push_back(const_cast<char*>(text.c_str()));
  pointers.push_back(nullptr);
  return pointers;
}

std::vector<std::string> ChildEnvironment(const ProcessOptions& options) {
  std::vector<std::string> variables;
  for (char** entry = environ; *entry != nullptr; ++entry) {
    if (!options.environment.contains(std::string(*entry, std::strcspn(*entry, "=")))) variables.emplace_back(*entry);
  }
  for (const auto& [name, value] : options.environment) {
    if (value) variables.push_back(name + "=" + *value);
  }
  return variables;
}

/// One running program, and our ends of the pipes to its stdin, stdout and stderr.
class Child final : public Dialogue {
 public:
  Child(const std::vector<std::string>& arguments, const ProcessOptions& options)
      : arguments_(arguments), options_(options), input_(options.input ? *options.input : std::string_view()) {}

  Result<void> Start() {
    std::optional<Path> program = FindProgram(arguments_[0]);
    if (!program) {
      return Error("IO", fmt::format("cannot run `{}`", arguments_[0]))
          .Cause("there is no such program")
          .Help("install it, or add its folder to `PATH`");
    }
    // The program may stop reading. Unlike SIG_IGN, a handler is not passed on to it.
    if (!input_.empty() || options_.talk) std::signal(SIGPIPE, [](int) {});
    File their_ends[3];
    const bool piped[3] = {options_.input.has_value(), options_.capture_output, options_.capture_errors};
    for (int stream = 0; stream < 3; ++stream) {
      if (!piped[stream]) continue;
      int ends[2];
      if (pipe2(ends, O_CLOEXEC) != 0) return FileError("run", *program, errno);
      their_ends[stream] = File(ends[stream != STDIN_FILENO], {});
      pipes_[stream] = File(ends[stream == STDIN_FILENO], {});
      fcntl(pipes_[stream].descriptor(), F_SETFL, O_NONBLOCK);
    }
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (int stream = 0; stream < 3; ++stream) {
      if (piped[stream]) posix_spawn_file_actions_adddup2(&actions, their_ends[stream].descriptor(), stream);
    }
    if (options_.output_to_errors) posix_spawn_file_actions_adddup2(&actions, STDERR_FILENO, STDOUT_FILENO);
    if (!options_.directory.empty()) posix_spawn_file_actions_addchdir_np(&actions, options_.directory.c_str());
    std::vector<std::string> environment = ChildEnvironment(options_);
    int reason = posix_spawn(&pid_, program->c_str(), &actions, nullptr, Pointers(arguments_).data(),
                             Pointers(environment).data());
    posix_spawn_file_actions_destroy(&actions);
    if (reason != 0) return FileError("run", *program, reason);
    return {};
  }

  void Say(std::string_view text) override {
    said_ = std::string(input_).append(text);
    input_ = said_;
  }

  std::optional<std::string> ReadLine() override {
    size_t end = 0;
    while ((end = result_.output.find('\n', heard_)) == std::string::npos) {
      if (!Listen()) return std::nullopt;
    }
    std::string line = result_.output.substr(heard_, end - heard_);
    heard_ = end + 1;
    return line;
  }

  std::optional<std::string> Read(size_t size) override {
    while (result_.output.size() - heard_ < size) {
      if (!Listen()) return std::nullopt;
    }
    return result_.output.substr(std::exchange(heard_, heard_ + size), size);
  }

  void Talk() {
    is_talking_ = true;
    options_.talk(*this);
    is_talking_ = false;

    input_ = {};
    pipes_[1] = File();
    result_.output.clear();
  }

  Result<ProcessResult> Finish() {
    int status = 0;
    while (waitpid(pid_, &status, WNOHANG) == 0) {
      Exchange(/*wait=*/true);
      StopIfNeeded();
    }
    // Only what is already written: a daemon that the program left behind may hold the pipes open for ever.
    while (Exchange(/*wait=*/false) && !SaidTooMuch()) {
    }
    AUG_TRY(CheckInterrupt());
    result_.said_too_much = SaidTooMuch();
    if (result_.said_too_much && !options_.survive_capture_limit) {
      return Error("IO", fmt::format("`{}` wrote more than {}", arguments_[0], FormatSize(options_.capture_limit)));
    }
    result_.signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    result_.status = result_.signal != 0 ? 128 + result_.signal : WEXITSTATUS(status);
    return std::move(result_);
  }

 private:
  int64_t ElapsedMicroseconds() const {
    return std::chrono::duration_cast<std::chrono::microseconds>(std::chrono::steady_clock::now() - start_).count();
  }

  /// Waits a moment for more output. False once there can be none.
  bool Listen() {
    if (pipes_[1].descriptor() < 0) return false;
    result_.output.erase(0, std::exchange(heard_, 0));
    Exchange(/*wait=*/true);
    StopIfNeeded();
    return true;
  }

  bool SaidTooMuch() const { return std::max(result_.output.size(), result_.errors.size()) > options_.capture_limit; }

  /// An interrupted program gets a moment to clean up before it is killed.
  void StopIfNeeded() {
    constexpr int64_t kGraceMicroseconds = 2'000'000;
    int64_t now = ElapsedMicroseconds();
    if (Interrupted() && !kill_at_) {
      kill(pid_, SIGTERM);
      kill_at_ = now + kGraceMicroseconds;
    }
    if (options_.timeout_ms > 0 && now / 1000 >= options_.timeout_ms) result_.timed_out = true;
    if (result_.timed_out || SaidTooMuch() || (kill_at_ && now > *kill_at_)) kill(pid_, SIGKILL);
  }

  /// Moves whatever bytes are ready, and says whether any pipe was.
  bool Exchange(bool wait) {
    constexpr int kPollMilliseconds = 20;
    if (input_.empty() && !is_talking_) pipes_[0] = File();
    pollfd streams[3] = {{input_.empty() ? -1 : pipes_[0].descriptor(), POLLOUT},
                         {pipes_[1].descriptor(), POLLIN},
                         {pipes_[2].descriptor(), POLLIN}};
    if (std::all_of(streams, streams + 3, [](const pollfd& stream) { return stream.fd < 0; })) {
      // With no pipe to announce the exit, look for it often enough to add a hundredth to the time.
      if (wait) usleep(std::clamp<int64_t>(ElapsedMicroseconds() / 100, 50, int64_t{kPollMilliseconds} * 1000));
      return false;
    }
    if (poll(streams, 3, wait ? kPollMilliseconds : 0) <= 0) return false;
    if (streams[0].revents != 0) Feed();
    if (streams[1].revents != 0) DrainOutput();
    if (streams[2].revents != 0) Drain(pipes_[2], result_.errors);
    return true;
  }

  void Feed() {
    ssize_t count = write(pipes_[0].descriptor(), input_.data(), input_.size());
    if (count >= 0) {
      input_.remove_prefix(count);
    } else if (errno != EAGAIN && errno != EINTR) {
      input_ = {};
    }
  }

  void DrainOutput() {
    std::string& output = result_.output;
    size_t searched = output.size();
    Drain(pipes_[1], output);
    if (!options_.on_output_line) return;

    size_t start = 0;
    for (size_t end = 0; (end = output.find('\n', searched)) != std::string::npos; searched = start = end + 1) {
      options_.on_output_line(std::string_view(output).substr(start, end - start));
    }
    output.erase(0, start);
  }

  static void Drain(File& pipe, std::string& captured) {
    char buffer[1 << 16];
    ssize_t count = read(pipe.descriptor(), buffer, sizeof buffer);
    if (count > 0) {
      captured.append(buffer, count);
    } else if (count == 0 || (errno != EAGAIN && errno != EINTR)) {
      pipe = File();
    }
  }

  const std::vector<std::string>& arguments_;
  const ProcessOptions& options_;
  std::string_view input_;
  /// In a dialogue: what `input_` points into, and how much of the output has been read.
  bool is_talking_ = false;
  std::string said_;
  size_t heard_ = 0;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  std::optional<int64_t> kill_at_;
  pid_t pid_ = 0;
  File pipes_[3];
  ProcessResult result_;
};

}  // namespace

std::optional<std::string> Environment(const char* name) {
  const char* value = std::getenv(name);
  if (value == nullptr || *value == '\0') return std::nullopt;
  return value;
}

std::optional<Path> FindProgram(const std::string& name) {
  if (name.find('/') != std::string::npos) return Path(name);
  std::string folders = Environment("PATH").value_or("/usr/bin:/bin");
  for (std::string_view folder : Split(folders, ':')) {
    // A relative entry would find programs inside whatever package we happen to stand in.
    Path candidate = Path(folder) / name;
    if (candidate.is_absolute() && access(candidate.c_str(), X_OK) == 0 && IsFile(candidate)) return candidate;
  }
  return std::nullopt;
}

std::string ProcessResult::Describe() const {
  if (timed_out) return "timed out";
  if (signal != 0) return fmt::format("was killed by signal {} ({})", signal, strsignal(signal));
  return fmt::format("exited with status {}", status);
}

Result<ProcessResult> RunProcess(const std::vector<std::string>& arguments, const ProcessOptions& options) {
  AUG_TRY(CheckInterrupt());
  Child child(arguments, options);
  AUG_TRY(child.Start());
  if (options.talk) child.Talk();
  return child.Finish();
}

Error ReplaceProcess(const std::vector<std::string>& arguments, const Path& directory) {
  if (!directory.empty() && chdir(directory.c_str()) != 0) return FileError("enter", directory, errno);
  ReleaseInterrupts();
  execv(arguments[0].c_str(), Pointers(arguments).data());
  return FileError("run", arguments[0], errno);
}

}  // namespace august
