#include "support/interrupt.h"

#include <unistd.h>

#include <atomic>
#include <csignal>

namespace august {
namespace {

constexpr int kSignals[] = {SIGINT, SIGTERM, SIGHUP};
/// How long a program may take to notice a signal and clean up. A computation such as checking never looks.
constexpr unsigned kGraceSeconds = 2;

std::atomic<int> received{0};

/// Leaves alone a signal that the caller chose to ignore, as `nohup` does.
void Handle(int signal, void (*handler)(int), int flags) {
  struct sigaction action{};
  sigaction(signal, nullptr, &action);
  if (action.sa_handler == SIG_IGN) return;
  action.sa_handler = handler;
  action.sa_flags = flags;
  sigaction(signal, &action, nullptr);
}

void Note(int signal) {
  received = signal;
  Handle(SIGALRM, [](int) { std::raise(received); }, 0);
  alarm(kGraceSeconds);
}

}  // namespace

void CatchInterrupts() {
  for (int signal : kSignals) Handle(signal, Note, SA_RESETHAND);
  Handle(SIGPIPE, [](int) {}, SA_RESTART);
}

void ReleaseInterrupts() {
  for (int signal : kSignals) Handle(signal, SIG_DFL, 0);
  ExitIfInterrupted();
}

bool Interrupted() {
  return received != 0;
}

Result<void> CheckInterrupt() {
  if (Interrupted()) return Error("INTERRUPTED", "stopped by a signal");
  return {};
}

void ExitIfInterrupted() {
  if (Interrupted()) std::raise(received);
}

}  // namespace august
