// A thread's heap: precise mark and sweep that never moves an object.
//
// Small objects lie in aligned blocks, each holding one size of cell and a bitmap of marks. Nothing is swept:
// allocation reads the bitmap for the next run of unmarked cells and bumps a pointer through it. Large objects come
// from `malloc`.
//
//   cells   | A | . | . | . | B | . |      A and B were marked by the last collection
//   run         ^next       ^end           the next three objects of this size go here
//
// Allocating never collects. An operation that allocates calls `Poll` first, while its operands are in its caller's
// root cells, and then allocates what it likes. So the runtime needs no roots of its own.
#pragma once

#include "runtime/memory.h"

namespace august::runtime {

inline constexpr Int kWordSize = sizeof(Word);
/// Every multiple of the word size up to here has its own size of cell; eight coarser ones follow.
inline constexpr Int kLargestExactCell = 256;
inline constexpr Int kLargestCell = 2048;
inline constexpr int kCellSizeCount = kLargestExactCell / kWordSize + 9;

class Heap {
 public:
  /// Under `stress` a collection is always due, and each object is overwritten the moment it is dead.
  void Initialize(bool stress);
  void Free();

  /// Zeroed memory from the current run, or null. `size` is a multiple of the word size.
  [[gnu::always_inline]] void* TryAllocate(Int size) {
    if (size > kLargestExactCell) return nullptr;
    Run& run = runs_[size / kWordSize];
    char* cell = run.next;
    if (cell == run.end) [[unlikely]]
      return nullptr;
    run.next = cell + size;
    __builtin_assume(cell != nullptr);
    return cell;
  }
  /// Zeroed memory.
  void* Allocate(Int size);
  /// Enlarges an object that has only one referrer, perhaps in place. The new bytes have no value.
  void* Enlarge(void* object, Int size, Int new_size);
  bool IsCollectionDue() const { return allowance_ <= 0; }
  /// Brings the next collection nearer, for memory that an object holds outside the heap.
  void Charge(Int bytes) { allowance_ -= bytes; }

  void BeginMarking();
  /// Returns whether the object was unmarked.
  bool Mark(void* object, Int size) {
    if (size > largest_cell_) return MarkLarge(object, size);
    Block* block = BlockOf(object);
    const Int word = WordInBlock(object);
    const Word bit = Word{1} << (word % 64);
    if ((block->marks[word / 64] & bit) != 0) return false;
    block->marks[word / 64] |= bit;
    live_bytes_ += size;
    return true;
  }
  bool IsMarked(void* object, Int size) const;
  /// Makes all that is unmarked available again. `correction` is added to the live bytes, which pace collections.
  void FinishMarking(Int correction);

 private:
  static constexpr Int kBlockSize = 32 << 10;
  static constexpr Int kWordsInBlock = kBlockSize / kWordSize;

  struct Block {
    Block* next;
    int size_index;
    /// A bit for each word, set for the first word of a live object.
    Word marks[kWordsInBlock / 64];
  };

  struct Run {
    char* next;
    char* end;
  };

  /// Precedes a large object.
  struct Large {
    Int index;
    bool marked;
    Int size;
    Int padding;
  };

  static Block* BlockOf(void* address) {
    return reinterpret_cast<Block*>(static_cast<char*>(address) - WordInBlock(address) * kWordSize);
  }
  static Int WordInBlock(void* address) { return static_cast<Int>(reinterpret_cast<Word>(address) % kBlockSize / 8); }
  static char* NextMarked(Block* block, char* from, char* limit);

  void FindRun(int size_index);
  void AddChunk();
  Block* NextBlock(int size_index);
  void* AllocateLarge(Int size);
  bool MarkLarge(void* object, Int size);
  void SweepLarge();
  bool IsStressed() const { return largest_cell_ == 0; }
  void Bury(Large* dead);

  /// Each is a whole number of zeroed cells.
  Run runs_[kCellSizeCount];
  /// For each size, the block that holds its run, and those not yet searched since the last collection.
  Block* current_[kCellSizeCount];
  Block* unsearched_[kCellSizeCount];
  Block* empty_;
  Array<Block*> in_use_;
  Array<void*> chunks_;
  char* fresh_;
  char* fresh_end_;
  Array<Large*> large_;
  /// Under stress, dead objects that are not yet freed, and their total size.
  Array<Large*> buried_;
  Int buried_bytes_;
  /// Zero under stress.
  Int largest_cell_;
  Int live_bytes_;
  /// The bytes that may be allocated before the next collection.
  Int allowance_;
};

}  // namespace august::runtime
