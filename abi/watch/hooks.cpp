// What the watcher offers to an adapter that uses aug_buffer.h and aug_handle.h, as every generated one does.
//
// From outside, a call shows only what crosses to August. The hooks show what crosses between the adapter and its
// library: that is where a wrong rule does its harm.

#include <map>
#include <string>

#include "abi/include/aug_buffer.h"
#include "abi/watch/heap.h"
#include "abi/watch/loans.h"

namespace august::watch {
namespace {

const char* Culprit() {
  return CurrentCall().symbol ? CurrentCall().symbol : "";
}

void* AllocateBuffer(size_t size, size_t alignment, const char* what) {
  Inside inside;
  const Address buffer = Lend(size, alignment, Lent::kBuffer, Culprit(), what);

  // As a block it can leak, and the pointers in it keep other blocks from leaking.
  if (buffer != 0) {
    AllBlocks()[buffer] = {.size = size, .allocator = Allocator::kBuffer, .allocated_in = CurrentCall().symbol};
  }
  return At<void>(buffer);
}

void FreeBuffer(void* pointer) {
  Inside inside;
  const auto buffer = reinterpret_cast<Address>(pointer);
  const Loan* loan = FindLoan(buffer);
  if (!loan || loan->kind != Lent::kBuffer || loan->copy != buffer) {
    Stop("allocator-mismatch", Culprit(), "`aug_buffer_free` was given memory that is not from `aug_buffer_new`");
  }
  if (loan->ended) Stop("double-release", Culprit(), std::string(loan->what) + " was freed again");

  AllBlocks().erase(buffer);
  EndLoan(buffer);
}

/// How many handles own each object.
std::map<const void*, size_t>& Owners() {
  return Immortal<std::map<const void*, size_t>>();
}

void RequireLive(const void* object, const char* type, const char* rule) {
  const Blocks::value_type* entry = FindBlock(reinterpret_cast<Address>(object));
  if (!entry || !entry->second.freed) return;
  Stop(rule, Culprit(), std::string("the `") + type + "` was already " + FreedIn(entry->second));
}

void Acquire(const void* object, const char* type) {
  Inside inside;
  RequireLive(object, type, "dangling-output");
  if (++Owners()[object] == 2) Log("owned-twice", Culprit(), std::string("another handle owns this `") + type + "`");
}

void Use(const void* object, const char* type) {
  Inside inside;
  RequireLive(object, type, "freed-resource");
}

void Release(const void* object, const char* type) {
  Inside inside;
  RequireLive(object, type, "double-release");
  if (auto owners = Owners().find(object); owners != Owners().end() && --owners->second == 0) Owners().erase(owners);
}

}  // namespace
}  // namespace august::watch

// NOLINTNEXTLINE(readability-identifier-naming): the public header names it.
const aug_watcher_v2 aug_watcher_hooks_v2 = {august::watch::AllocateBuffer, august::watch::FreeBuffer,
                                             august::watch::Acquire, august::watch::Use, august::watch::Release};
