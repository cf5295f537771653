// The process's allocator, replaced by one that remembers every block. Use these only while Inside.

#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <vector>

#include "abi/watch/state.h"

namespace august::watch {

enum class Allocator : uint8_t { kMalloc, kNew, kNewArray, kBuffer };

struct Block {
  size_t size = 0;
  Allocator allocator = Allocator::kMalloc;
  /// The code that asked for it.
  Address caller = 0;
  /// The symbols of the calls that allocated it, that were to release it and that freed it; null for none.
  const char* allocated_in = nullptr;
  const char* released_by = nullptr;
  const char* freed_in = nullptr;
  /// A freed block from a call is kept for a while, so that its address still tells what it was.
  bool freed = false;
  bool reached = false;
};

using Blocks = std::map<Address, Block>;

Blocks& AllBlocks();
/// The block that holds the address, or null.
Blocks::value_type* FindBlock(Address address);
/// "freed in `SYMBOL`".
std::string FreedIn(const Block& block);

/// An address in the stack of each thread that was started.
const std::vector<Address>& StartedThreads();

}  // namespace august::watch
