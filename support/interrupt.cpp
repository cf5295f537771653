#include "support/interrupt.h"

#include <atomic>
#include <csignal>

namespace august {
namespace {

constexpr int kSignals[] = {SIGINT, SIGTERM, SIGHUP};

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

}  // namespace

void CatchInterrupts() {
  for (int signal : kSignals) Handle(signal, [](int number) { received = number; }, SA_RESETHAND);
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
