#include "runtime/heap.h"

#include "runtime/system.h"

namespace august::runtime {
namespace {

constexpr Int kLargePage = 2 << 20;
/// Blocks are cut from chunks. A heap's first few are small, so that a short program touches little memory.
constexpr Int kSmallChunk = 1 << 20;
constexpr Int kSmallChunkCount = 4;
constexpr Int kLargeChunk = 4 * kLargePage;
/// Small enough that a program with little live data keeps reusing memory that is in the processor's cache.
constexpr Int kLeastAllowance = 1 << 20;
/// A run is zeroed when found, and should still be in the nearest cache when it is used.
constexpr Int kLongestRun = 4096;
/// Eight of these make an odd address that no process can map.
constexpr int kDeadByte = 0xdb;
/// AddressSanitizer catches the use of freed memory by itself.
constexpr Int kMostBuriedBytes = __has_feature(address_sanitizer) ? 0 : 8 << 20;

constexpr int kExactSizeCount = kLargestExactCell / kWordSize + 1;
constexpr Int kCoarseCells[kCellSizeCount - kExactSizeCount] = {320, 416, 544, 704, 928, 1216, 1600, kLargestCell};

Int CellSize(int index) {
  return index < kExactSizeCount ? index * kWordSize : kCoarseCells[index - kExactSizeCount];
}

int SizeIndex(Int size) {
  if (size <= kLargestExactCell) return static_cast<int>(size / kWordSize);
  int index = kExactSizeCount;
  while (CellSize(index) < size) ++index;
  return index;
}

void* AllocateAligned(Int alignment, Int size) {
  void* memory = nullptr;
  if (posix_memalign(&memory, alignment, size) != 0) Fatal("out of memory");
  return memory;
}

void* AllocateLargePages(Int size) {
  void* memory = AllocateAligned(kLargePage, size);
  PreferLargePages(memory, size);
  return memory;
}

}  // namespace

void Heap::Initialize(bool stress) {
  largest_cell_ = stress ? 0 : kLargestCell;
  allowance_ = stress ? 0 : kLeastAllowance;
}

void Heap::Free() {
  for (void* chunk : chunks_) free(chunk);
  for (Large* large : large_) free(large);
  for (Large* large : buried_) free(large);
  buried_.Free();
  chunks_.Free();
  large_.Free();
  in_use_.Free();
}

void* Heap::Allocate(Int size) {
  if (size > largest_cell_) return AllocateLarge(size);

  const int index = SizeIndex(size);
  Run& run = runs_[index];
  if (run.next == run.end) FindRun(index);
  char* cell = run.next;
  run.next += CellSize(index);
  return cell;
}

char* Heap::NextMarked(Block* block, char* from, char* limit) {
  for (char* position = from; position < limit;) {
    const Int word = WordInBlock(position);
    const Word later = block->marks[word / 64] >> (word % 64);
    if (later != 0) {
      char* marked = position + __builtin_ctzll(later) * kWordSize;
      return marked < limit ? marked : limit;
    }
    position += (64 - word % 64) * kWordSize;
  }
  return limit;
}

void Heap::FindRun(int size_index) {
  const Int cell = CellSize(size_index);
  const Int block_bytes = (kBlockSize - static_cast<Int>(sizeof(Block))) / cell * cell;
  const Int longest = kLongestRun / cell * cell;
  Block*& block = current_[size_index];

  // Each pass steps over one live cell.
  for (char* start = runs_[size_index].end;; start += cell) {
    if (block == nullptr || start == reinterpret_cast<char*>(block + 1) + block_bytes) {
      block = NextBlock(size_index);
      start = reinterpret_cast<char*>(block + 1);
    }

    const Int left = reinterpret_cast<char*>(block + 1) + block_bytes - start;
    char* end = NextMarked(block, start, start + (left < longest ? left : longest));
    if (end == start) continue;

    memset(start, 0, end - start);
    runs_[size_index] = {start, end};
    allowance_ -= end - start;
    return;
  }
}

void Heap::AddChunk() {
  const bool is_small = chunks_.size() < kSmallChunkCount;
  void* chunk = is_small ? AllocateAligned(kBlockSize, kSmallChunk) : AllocateLargePages(kLargeChunk);
  chunks_.Push(chunk);
  fresh_ = static_cast<char*>(chunk);
  fresh_end_ = fresh_ + (is_small ? kSmallChunk : kLargeChunk);
}

Heap::Block* Heap::NextBlock(int size_index) {
  if (Block* block = unsearched_[size_index]) {
    unsearched_[size_index] = block->next;
    return block;
  }

  Block* block = empty_;
  if (block != nullptr) {
    empty_ = block->next;
  } else {
    if (fresh_ == fresh_end_) AddChunk();
    block = reinterpret_cast<Block*>(fresh_);
    fresh_ += kBlockSize;
    memset(block, 0, sizeof(Block));
  }

  block->size_index = size_index;
  in_use_.Push(block);
  return block;
}

void* Heap::AllocateLarge(Int size) {
  const Int total = static_cast<Int>(sizeof(Large)) + size;
  void* memory = size < kLargePage ? OrOutOfMemory(calloc(1, total)) : memset(AllocateLargePages(total), 0, total);

  auto* large = static_cast<Large*>(memory);
  large->index = large_.size();
  large->size = size;
  large_.Push(large);
  allowance_ -= size;
  return large + 1;
}

void* Heap::Enlarge(void* object, Int size, Int new_size) {
  if (size <= largest_cell_ || IsStressed()) return memcpy(Allocate(new_size), object, size);

  auto* large = static_cast<Large*>(OrOutOfMemory(realloc(static_cast<Large*>(object) - 1, sizeof(Large) + new_size)));
  if (new_size >= kLargePage) PreferLargePages(large, sizeof(Large) + new_size);
  large->size = new_size;
  large_[large->index] = large;
  allowance_ -= new_size - size;
  return large + 1;
}

void Heap::BeginMarking() {
  for (Block* block : in_use_) memset(block->marks, 0, sizeof(block->marks));
  live_bytes_ = 0;
}

bool Heap::MarkLarge(void* object, Int size) {
  Large* large = static_cast<Large*>(object) - 1;
  if (large->marked) return false;
  large->marked = true;
  live_bytes_ += size;
  return true;
}

bool Heap::IsMarked(void* object, Int size) const {
  if (size > largest_cell_) return (static_cast<Large*>(object) - 1)->marked;
  const Int word = WordInBlock(object);
  return (BlockOf(object)->marks[word / 64] >> (word % 64) & 1) != 0;
}

// If it were freed at once, the compiler would drop the overwriting as useless, and the next object would take the
// place of this one and pass for it.
void Heap::Bury(Large* dead) {
  memset(dead + 1, kDeadByte, dead->size);
  buried_.Push(dead);
  buried_bytes_ += dead->size;
  if (buried_bytes_ <= kMostBuriedBytes) return;

  // The older half goes.
  Int kept = 0;
  for (Large* large : buried_) {
    if (buried_bytes_ <= kMostBuriedBytes / 2 || (large == dead && kMostBuriedBytes != 0)) {
      buried_[kept++] = large;
    } else {
      buried_bytes_ -= large->size;
      free(large);
    }
  }
  buried_.Truncate(kept);
}

void Heap::SweepLarge() {
  Int kept = 0;
  for (Large* large : large_) {
    if (large->marked) {
      large->marked = false;
      large->index = kept;
      large_[kept++] = large;
    } else if (IsStressed()) {
      Bury(large);
    } else {
      free(large);
    }
  }
  large_.Truncate(kept);
}

void Heap::FinishMarking(Int correction) {
  for (int index = 0; index < kCellSizeCount; ++index) {
    runs_[index] = {};
    current_[index] = nullptr;
    unsearched_[index] = nullptr;
  }

  // A block with no marks can take any size of cell. The others are searched for gaps as they are needed.
  Int kept = 0;
  for (Block* block : in_use_) {
    Word any_marks = 0;
    for (const Word marks : block->marks) any_marks |= marks;
    Block*& list = any_marks != 0 ? unsearched_[block->size_index] : empty_;
    block->next = list;
    list = block;
    if (any_marks != 0) in_use_[kept++] = block;
  }
  in_use_.Truncate(kept);
  SweepLarge();

  // Letting the heap double keeps the cost of marking proportional to allocation.
  const Int live = live_bytes_ + correction;
  if (!IsStressed()) allowance_ = live > kLeastAllowance ? live : kLeastAllowance;
}

}  // namespace august::runtime
