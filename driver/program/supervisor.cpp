#include "driver/program/supervisor.h"

#include <fcntl.h>
#include <malloc.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdlib>

#include "support/interrupt.h"

namespace august::driver {
namespace {

/// Every signal but those of job control, which must stop us along with the program.
sigset_t WatchedSignals() {
  sigset_t signals;
  sigfillset(&signals);
  for (int signal : {SIGTSTP, SIGTTIN, SIGTTOU}) sigdelset(&signals, signal);
  return signals;
}

/// Runs in the child. If it cannot become the program, it writes the reason to the pipe.
[[noreturn]] void Become(char* const* words, const Path& directory, pid_t parent, const sigset_t& mask, int pipe) {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  if (getppid() != parent) _exit(EXIT_FAILURE);

  sigprocmask(SIG_SETMASK, &mask, nullptr);
  if (directory.empty() || chdir(directory.c_str()) == 0) execv(words[0], words);
  int reason = errno;
  static_cast<void>(write(pipe, &reason, sizeof reason));
  _exit(EXIT_FAILURE);
}

/// We may wait for days, and should hold neither the program's pipes nor the compiler's memory.
void StepAside() {
  if (Result<File> nowhere = File::Open("/dev/null", O_RDWR)) {
    for (int stream : {STDIN_FILENO, STDOUT_FILENO}) dup2(nowhere->descriptor(), stream);
  }
  malloc_trim(0);
}

ProgramEnd Await(pid_t child, const sigset_t& watched) {
  int status = 0;
  while (waitpid(child, &status, WNOHANG) == 0) {
    siginfo_t about{};
    int signal = sigwaitinfo(&watched, &about);

    // The terminal signals the whole group, so the program has those already. A hang-up may reach only us.
    bool is_from_process = about.si_code == SI_USER || about.si_code == SI_QUEUE || about.si_code == SI_TKILL;
    bool is_for_us_alone = is_from_process ? about.si_pid != child : signal == SIGHUP && getsid(0) == getpid();
    if (signal > 0 && signal != SIGCHLD && is_for_us_alone) kill(child, signal);
  }
  return WIFSIGNALED(status) ? ProgramEnd{128 + WTERMSIG(status), WTERMSIG(status)} : ProgramEnd{WEXITSTATUS(status)};
}

}  // namespace

Result<ProgramEnd> Supervise(const std::vector<std::string>& words, const Path& directory) {
  std::vector<char*> pointers;
  for (const std::string& word : words) pointers.push_back(const_cast<char*>(word.c_str()));
  pointers.push_back(nullptr);

  int ends[2];
  if (pipe2(ends, O_CLOEXEC) != 0) return FileError("run", words[0], errno);
  File failures(ends[0], {});
  File their_end(ends[1], {});

  // From here on signals wait in a queue, so none is lost between the fork and our loop.
  sigset_t watched = WatchedSignals();
  sigset_t original;
  sigprocmask(SIG_BLOCK, &watched, &original);
  AUG_TRY(CheckInterrupt());
  ReleaseInterrupts();
  std::signal(SIGCHLD, SIG_DFL);

  pid_t parent = getpid();
  pid_t child = fork();
  if (child < 0) return FileError("run", words[0], errno);
  if (child == 0) Become(pointers.data(), directory, parent, original, their_end.descriptor());

  their_end = File();
  int reason = 0;
  if (read(failures.descriptor(), &reason, sizeof reason) > 0) return FileError("run", words[0], reason);

  StepAside();
  return Await(child, watched);
}

void DieOf(int signal) {
  // A core of ours would be of no use, and could overwrite the program's.
  prctl(PR_SET_DUMPABLE, 0);
  std::signal(signal, SIG_DFL);

  sigset_t only;
  sigemptyset(&only);
  sigaddset(&only, signal);
  sigprocmask(SIG_UNBLOCK, &only, nullptr);
  raise(signal);
  _exit(128 + signal);
}

}  // namespace august::driver
