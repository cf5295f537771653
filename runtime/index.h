// The index of a Set or Map: slots that lead from a key's hash to its entry.
//
//   entries   0: "b"   1: "a"                    in the order of insertion, which loops follow
//   slots     .  .  2  .  .  .  1  .             by hash; each is an entry's number plus one
//
// A lookup in a large table is a cache miss, and the fewer instructions lie between two of them, the more of them the
// processor overlaps. That is why this is a header: hot.cpp has the lookups of integer keys in line.
#pragma once

#include "runtime/objects.h"

namespace august::runtime {

// How each representation of key is told from others. The table's code is instantiated for each.
//
// Equal keys have the same fingerprint, which is mixed to give their hash. `Match` is asked only about keys whose
// fingerprints are the same.

struct IntKeys {
  static constexpr bool kStoresFingerprint = false;
  static Word FingerprintOf(Word key) { return key; }
  static bool Match(Word, Word) { return true; }
};

struct FloatKeys {
  static constexpr bool kStoresFingerprint = false;
  static Word FingerprintOf(Word key) { return Hash({Type::kFloat, key}); }
  static bool Match(Word left, Word right) { return ToFloat(left) == ToFloat(right); }
};

/// Strings of one to seven bytes, as many keys are. The fingerprint is the whole string, with its length in the lowest
/// byte, so a lookup makes no call and never visits the stored string.
struct ShortTextKeys {
  static constexpr bool kStoresFingerprint = true;

  static bool Suits(Word key) {
    return Is(ToRef(key), Kind::kText) && static_cast<Word>(ViewOf(ToRef(key)).size - 1) < 7;
  }
  [[gnu::always_inline]] static Word FingerprintOf(Word key) {
    const View text = ViewOf(ToRef(key));
    return LastWordOf(text) | text.size;
  }
  static bool Match(Word, Word) { return true; }
};

/// Any reference. Only the fingerprint of a short string has anything in its lowest byte.
struct RefKeys {
  static constexpr bool kStoresFingerprint = true;

  // Most are strings.
  static bool IsText(Word key) { return Is(ToRef(key), Kind::kText); }
  [[gnu::always_inline]] static Word FingerprintOf(Word key) {
    if (ShortTextKeys::Suits(key)) return ShortTextKeys::FingerprintOf(key);
    return (IsText(key) ? HashBlob(ViewOf(ToRef(key))) : Hash(Value(ToRef(key)))) << 8;
  }
  [[gnu::always_inline]] static bool Match(Word left, Word right) {
    if (IsText(left) && IsText(right)) return left == right || AreBlobsEqual(ViewOf(ToRef(left)), ViewOf(ToRef(right)));
    return AreEqual(Value(ToRef(left)), Value(ToRef(right)));
  }
};

/// Linear probing over slots that are at most half full. The hash bits in a slot spare most visits to wrong entries.
template <typename Keys>
class Index {
 public:
  explicit Index(const Table* table) : table_(table), mask_(static_cast<unsigned>(table->capacity * 2 - 1)) {}

  /// The slot that leads to a key, or else the empty one where it belongs.
  [[gnu::always_inline]] unsigned* Probe(Word key, Word fingerprint) const {
    const Word hash = Mix(fingerprint);
    const unsigned tag = Tag(hash);
    for (unsigned position = hash & mask_;; position = (position + 1) & mask_) {
      unsigned* slot = &table_->slots[position];
      if (*slot == 0 || ((*slot & ~mask_) == tag && Holds(EntryOf(*slot), key, fingerprint))) return slot;
    }
  }

  Int NumberOf(unsigned slot) const { return (slot & mask_) - 1; }
  Word* EntryOf(unsigned slot) const { return table_->Entry(NumberOf(slot)); }
  unsigned SlotFor(Int entry, Word hash) const { return Tag(hash) | static_cast<unsigned>(entry + 1); }

  /// Fills empty slots from the entries.
  void Build() const {
    constexpr Int kLookAhead = 16;
    for (Int entry = 0; entry < table_->used; ++entry) {
      if (entry + kLookAhead < table_->used) {
        __builtin_prefetch(&table_->slots[HashOf(table_->Entry(entry + kLookAhead)) & mask_], 1);
      }

      const Word hash = HashOf(table_->Entry(entry));
      unsigned position = hash & mask_;
      while (table_->slots[position] != 0) position = (position + 1) & mask_;
      table_->slots[position] = SlotFor(entry, hash);
    }
  }

  /// Empties a slot, moving back the later ones that would be cut off from their homes.
  void Erase(const unsigned* slot) const {
    auto hole = static_cast<unsigned>(slot - table_->slots);
    for (unsigned next = (hole + 1) & mask_; table_->slots[next] != 0; next = (next + 1) & mask_) {
      const unsigned home = HashOf(EntryOf(table_->slots[next])) & mask_;
      if (((next - home) & mask_) < ((next - hole) & mask_)) continue;
      table_->slots[hole] = table_->slots[next];
      hole = next;
    }
    table_->slots[hole] = 0;
  }

 private:
  unsigned Tag(Word hash) const { return static_cast<unsigned>(hash >> 32) & ~mask_; }
  Word HashOf(const Word* entry) const { return Mix(FingerprintOf(entry)); }
  Word FingerprintOf(const Word* entry) const {
    return Keys::kStoresFingerprint ? entry[table_->stride - 1] : Keys::FingerprintOf(*entry);
  }
  [[gnu::always_inline]] bool Holds(const Word* entry, Word key, Word fingerprint) const {
    return FingerprintOf(entry) == fingerprint && Keys::Match(*entry, key);
  }

  const Table* table_;
  unsigned mask_;
};

template <typename Keys>
[[gnu::always_inline]] inline Word* FindIn(const Table* table, Word key) {
  if (table->length == 0) return nullptr;
  const Index<Keys> index(table);
  const unsigned slot = *index.Probe(key, Keys::FingerprintOf(key));
  return slot == 0 ? nullptr : index.EntryOf(slot);
}

/// The table must have a free entry.
template <typename Keys>
[[gnu::always_inline]] inline Word* FindOrAddWithRoom(Table* table, Word key) {
  const Index<Keys> index(table);
  const Word fingerprint = Keys::FingerprintOf(key);
  unsigned* slot = index.Probe(key, fingerprint);
  if (*slot != 0) return index.EntryOf(*slot);

  *slot = index.SlotFor(table->used, Mix(fingerprint));
  Word* entry = table->Entry(table->used++);
  ++table->length;
  entry[0] = key;
  if (Keys::kStoresFingerprint) entry[table->stride - 1] = fingerprint;
  return entry;
}

}  // namespace august::runtime
