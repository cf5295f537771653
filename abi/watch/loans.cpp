#include "abi/watch/loans.h"

#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstring>
#include <map>

namespace august::watch {
namespace {

/// Fills the gap that alignment leaves before the guard page, so that a write there shows.
constexpr unsigned char kCanary = 0xA5;

std::array<struct sigaction, NSIG> previous_actions;

size_t PageSize() {
  return static_cast<size_t>(getpagesize());
}

/// By their first page.
std::map<Address, Loan>& Loans() {
  return Immortal<std::map<Address, Loan>>();
}

[[noreturn]] void StopPastEnd(const Loan& loan) {
  if (loan.kind == Lent::kErrorRecord) Stop("error-record", loan.symbol, "it went past the end of the record");

  // A buffer may have been made by one call and overrun by another.
  const char* culprit = CurrentCall().symbol ? CurrentCall().symbol : loan.symbol;
  Stop(loan.kind == Lent::kInput ? "overread" : "overrun", culprit,
       std::string(loan.what) + " has " + std::to_string(loan.size) + " bytes");
}

[[noreturn]] void StopAtLoan(const Loan& loan, Address address) {
  if (loan.ended) {
    const char* user = CurrentCall().symbol;
    Stop("retained-input", loan.symbol,
         std::string(loan.what) + " was used " + (user ? std::string("in a later call of `") + user + "`" : "later"));
  }
  if (address < loan.guard) Stop("modified-input", loan.symbol, loan.what);
  StopPastEnd(loan);
}

// These signals come from the thread's own fault, and the process ends here, so the handler may allocate.
void OnSignal(int signal, siginfo_t* information, void* /*context*/) {
  Inside inside;
  auto address = reinterpret_cast<Address>(information->si_addr);
  if (const Loan* loan = signal == SIGSEGV ? FindLoan(address) : nullptr) StopAtLoan(*loan, address);
  if (const char* symbol = CurrentCall().symbol) Stop("crash", symbol, std::string("SIG") + sigabbrev_np(signal));

  // It is the program's own, and comes again once this returns.
  sigaction(signal, &previous_actions[static_cast<size_t>(signal)], nullptr);
}

}  // namespace

Address Lend(size_t size, size_t alignment, Lent kind, const char* symbol, const char* what, Address original) {
  const size_t span = (size + alignment - 1 + PageSize() - 1) / PageSize() * PageSize();
  void* pages = mmap(nullptr, span + PageSize(), PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (pages == MAP_FAILED) return 0;
  if (span != 0 && mprotect(pages, span, PROT_READ | PROT_WRITE) != 0) {
    munmap(pages, span + PageSize());
    return 0;
  }

  const auto start = reinterpret_cast<Address>(pages);
  const Address guard = start + span;
  const Address copy = (guard - size) / alignment * alignment;
  if (original != 0) std::memcpy(At<void>(copy), At<void>(original), size);
  std::memset(At<void>(copy + size), kCanary, guard - copy - size);
  if (kind == Lent::kInput) mprotect(pages, span, PROT_READ);

  Loans().emplace(start, Loan{start, copy, guard, size, kind, symbol, what});
  return copy;
}

void EndLoan(Address copy) {
  Loan& loan = Loans().at(FindLoan(copy)->start);
  const auto is_canary = [](unsigned char byte) { return byte == kCanary; };
  if (!std::all_of(At<unsigned char>(copy + loan.size), At<unsigned char>(loan.guard), is_canary)) StopPastEnd(loan);

  // A new mapping gives the memory back and keeps the addresses.
  loan.ended = true;
  mmap(At<void>(loan.start), loan.guard + PageSize() - loan.start, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_FIXED,
       -1, 0);
}

const Loan* FindLoan(Address address) {
  auto after = Loans().upper_bound(address);
  if (after == Loans().begin()) return nullptr;

  const Loan& loan = std::prev(after)->second;
  return address < loan.guard + PageSize() ? &loan : nullptr;
}

bool IsInput(Address address) {
  const Loan* loan = FindLoan(address);
  return loan && loan->kind != Lent::kBuffer;
}

void CatchSignals() {
  struct sigaction action = {};
  action.sa_sigaction = OnSignal;
  action.sa_flags = SA_SIGINFO | SA_ONSTACK;
  for (int signal : {SIGSEGV, SIGBUS, SIGABRT, SIGILL, SIGFPE, SIGTRAP}) {
    sigaction(signal, &action, &previous_actions[static_cast<size_t>(signal)]);
  }
}

}  // namespace august::watch
