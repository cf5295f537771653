#include "abi/watch/loans.h"

#include <sys/mman.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstring>
#include <map>

namespace august::watch {
namespace {

struct Loan {
  /// The first page, and the guard page that follows the input.
  Address start;
  Address guard;
  size_t size;
  const char* symbol;
  size_t parameter;
  bool writable;
  bool ended = false;
};

std::array<struct sigaction, NSIG> previous_actions;

size_t PageSize() {
  return static_cast<size_t>(getpagesize());
}

/// By their first page.
std::map<Address, Loan>& Loans() {
  static auto* loans = new std::map<Address, Loan>;
  return *loans;
}

Loan* FindLoan(Address address) {
  auto after = Loans().upper_bound(address);
  if (after == Loans().begin()) return nullptr;
  Loan& loan = std::prev(after)->second;
  return address < loan.guard + PageSize() ? &loan : nullptr;
}

[[noreturn]] void StopAtLoan(const Loan& loan, Address address) {
  std::string which = "parameter " + std::to_string(loan.parameter);
  if (loan.ended) {
    const char* user = CurrentCall().symbol;
    Stop("retained-input", loan.symbol,
         which + " was used " + (user ? std::string("in a later call of `") + user + "`" : "later"));
  }
  if (loan.writable) Stop("error-record", loan.symbol, "it went past the end of the record");
  if (address < loan.guard) Stop("modified-input", loan.symbol, which);
  Stop("overread", loan.symbol, which + " has " + std::to_string(loan.size) + " bytes");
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

Address Lend(Address original, size_t size, bool writable, const char* symbol, size_t parameter) {
  size_t span = (size + PageSize() - 1) / PageSize() * PageSize();
  void* pages = mmap(nullptr, span + PageSize(), PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (pages == MAP_FAILED || mprotect(pages, span, PROT_READ | PROT_WRITE) != 0) {
    Stop("not-watched", symbol, "there is no memory for a copy of its input");
  }
  auto start = reinterpret_cast<Address>(pages);
  Address copy = start + span - size;
  if (size != 0) std::memcpy(At<void>(copy), At<void>(original), size);
  if (!writable) mprotect(pages, span, PROT_READ);
  Loans().emplace(start, Loan{start, start + span, size, symbol, parameter, writable});
  return copy;
}

void EndLoan(Address copy) {
  Loan& loan = *FindLoan(copy);
  loan.ended = true;
  // A new mapping gives the memory back and keeps the addresses.
  mmap(At<void>(loan.start), loan.guard + PageSize() - loan.start, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_FIXED,
       -1, 0);
}

bool IsLent(Address address) {
  return FindLoan(address) != nullptr;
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
