#include "abi/watch/heap.h"

#include <dlfcn.h>
#include <malloc.h>
#include <pthread.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstring>
#include <deque>

// glibc's own allocator, under the names that replacing `malloc` leaves alone.
void* SystemAllocate(size_t alignment, size_t size) __asm__("__libc_memalign");
void SystemFree(void* pointer) __asm__("__libc_free");

namespace august::watch {
namespace {

/// Keeps glibc's pointers to the next chunk from looking like pointers into this block.
constexpr size_t kPadding = 16;
constexpr size_t kQuarantineBytes = size_t{128} << 20;
constexpr size_t kAlignment = alignof(max_align_t);
constexpr int kPoison = 0xDD;

std::string Describe(Allocator allocator, bool freeing) {
  constexpr std::array<std::array<const char*, 2>, 4> kNames = {
      {{"malloc", "free"}, {"new", "delete"}, {"new[]", "delete[]"}, {"aug_buffer_new", "aug_buffer_free"}}};
  return std::string("`") + kNames[static_cast<size_t>(allocator)][freeing ? 1 : 0] + "`";
}

void* Allocate(size_t size, size_t alignment, Allocator allocator, void* caller) {
  Inside inside;
  void* pointer = SystemAllocate(alignment, size > SIZE_MAX - kPadding ? SIZE_MAX : size + kPadding);
  if (!pointer || inside.nested()) return pointer;

  AllBlocks()[reinterpret_cast<Address>(pointer)] = {size, allocator, reinterpret_cast<Address>(caller),
                                                     CurrentCall().symbol};
  return pointer;
}

void Quarantine(Address address, Block& block) {
  static size_t held_bytes = 0;
  auto& held = Immortal<std::deque<Address>>();
  block.freed = true;
  block.freed_in = CurrentCall().symbol;
  std::memset(At<void>(address), kPoison, block.size);

  held.push_back(address);
  held_bytes += block.size + sizeof(Block);
  for (; held_bytes > kQuarantineBytes && held.size() > 1; held.pop_front()) {
    held_bytes -= AllBlocks()[held.front()].size + sizeof(Block);
    AllBlocks().erase(held.front());
    SystemFree(At<void>(held.front()));
  }
}

/// The block that is about to be freed. Null if it is unknown and no adapter is at work.
Block* Claim(Address address, Allocator allocator) {
  const Call& call = CurrentCall();
  auto found = AllBlocks().find(address);
  if (found == AllBlocks().end()) {
    if (!call.symbol) return nullptr;
    Stop("allocator-mismatch", call.symbol,
         Describe(allocator, true) +
             (FindBlock(address) ? " was given the middle of a block" : " was given memory that is not from the heap"));
  }

  Block& block = found->second;
  if (block.freed) {
    Stop("double-release", call.symbol ? call.symbol : block.allocated_in,
         block.freed_in ? std::string("it was first freed in `") + block.freed_in + "`" : "");
  }

  // Elsewhere a library may pair a `new` of its own with our `delete`, and be right to.
  if (block.allocator == Allocator::kBuffer || (address == call.released && block.allocator != allocator)) {
    Stop("allocator-mismatch", call.symbol ? call.symbol : block.allocated_in,
         Describe(allocator, true) + " was given memory from " + Describe(block.allocator, false));
  }
  return &block;
}

void Free(void* pointer, Allocator allocator) {
  if (!pointer) return;
  Inside inside;
  auto address = reinterpret_cast<Address>(pointer);
  Block* block = inside.nested() ? nullptr : Claim(address, allocator);

  if (block && block->allocated_in) return Quarantine(address, *block);
  if (block) AllBlocks().erase(address);
  SystemFree(pointer);
}

size_t SizeOf(void* pointer) {
  Inside inside;
  Block* block = pointer ? Claim(reinterpret_cast<Address>(pointer), Allocator::kMalloc) : nullptr;
  return block ? block->size : 0;
}

void* New(size_t size, Allocator allocator, void* caller) {
  if (void* pointer = Allocate(size, kAlignment, allocator, caller)) return pointer;
  // The adapter's own C++ runtime throws the `std::bad_alloc` that it can catch.
  return reinterpret_cast<void* (*)(size_t)>(dlsym(RTLD_NEXT, "_Znwm"))(SIZE_MAX);
}

}  // namespace

Blocks& AllBlocks() {
  return Immortal<Blocks>();
}

Blocks::value_type* FindBlock(Address address) {
  auto after = AllBlocks().upper_bound(address);
  if (after == AllBlocks().begin()) return nullptr;
  Blocks::value_type& entry = *std::prev(after);
  return address - entry.first <= entry.second.size ? &entry : nullptr;
}

std::string FreedIn(const Block& block) {
  return block.freed_in ? std::string("freed in `") + block.freed_in + "`" : "freed between calls";
}

const std::vector<Address>& StartedThreads() {
  return Immortal<std::vector<Address>>();
}

// The names of these functions, and of their parameters in glibc's headers, are not ours to choose.
// NOLINTBEGIN(readability-identifier-naming,readability-inconsistent-declaration-parameter-name)
extern "C" {

void* malloc(size_t size) {
  return Allocate(size, kAlignment, Allocator::kMalloc, __builtin_return_address(0));
}
void free(void* pointer) {
  Free(pointer, Allocator::kMalloc);
}
size_t malloc_usable_size(void* pointer) {
  return SizeOf(pointer);
}

void* calloc(size_t count, size_t size) {
  size_t bytes = 0;
  if (__builtin_mul_overflow(count, size, &bytes)) bytes = SIZE_MAX;
  void* pointer = Allocate(bytes, kAlignment, Allocator::kMalloc, __builtin_return_address(0));
  return pointer ? std::memset(pointer, 0, bytes) : nullptr;
}

void* realloc(void* pointer, size_t size) {
  size_t kept = std::min(size, SizeOf(pointer));
  void* moved = nullptr;
  if (size != 0 || !pointer) {
    moved = Allocate(size, kAlignment, Allocator::kMalloc, __builtin_return_address(0));
    if (!moved) return nullptr;
    if (kept != 0) std::memcpy(moved, pointer, kept);
  }

  Free(pointer, Allocator::kMalloc);
  return moved;
}

void* memalign(size_t alignment, size_t size) {
  return Allocate(size, alignment, Allocator::kMalloc, __builtin_return_address(0));
}

void* aligned_alloc(size_t alignment, size_t size) {
  return memalign(alignment, size);
}
void* valloc(size_t size) {
  return memalign(static_cast<size_t>(getpagesize()), size);
}

int posix_memalign(void** result, size_t alignment, size_t size) {
  *result = Allocate(size, alignment, Allocator::kMalloc, __builtin_return_address(0));
  return *result ? 0 : ENOMEM;
}

int pthread_create(pthread_t* thread, const pthread_attr_t* attributes, void* (*start)(void*), void* argument) {
  auto* create = reinterpret_cast<decltype(&pthread_create)>(dlsym(RTLD_NEXT, "pthread_create"));
  int error = create(thread, attributes, start, argument);
  Inside inside;
  if (error == 0) Immortal<std::vector<Address>>().push_back(*thread);
  return error;
}

}  // extern "C"
// NOLINTEND(readability-identifier-naming,readability-inconsistent-declaration-parameter-name)

}  // namespace august::watch

using august::watch::Allocator;

void* operator new(size_t size) {
  return august::watch::New(size, Allocator::kNew, __builtin_return_address(0));
}
void* operator new[](size_t size) {
  return august::watch::New(size, Allocator::kNewArray, __builtin_return_address(0));
}
void operator delete(void* pointer) noexcept {
  august::watch::Free(pointer, Allocator::kNew);
}
void operator delete(void* pointer, size_t /*size*/) noexcept {
  august::watch::Free(pointer, Allocator::kNew);
}
void operator delete[](void* pointer) noexcept {
  august::watch::Free(pointer, Allocator::kNewArray);
}
void operator delete[](void* pointer, size_t /*size*/) noexcept {
  august::watch::Free(pointer, Allocator::kNewArray);
}
