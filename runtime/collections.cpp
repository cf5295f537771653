#include "runtime/collections.h"

namespace august::runtime {
namespace {

/// A slot must be able to number every entry.
constexpr Int kMostEntries = Int{1} << 30;

template <typename T>
T* NewBuffer(Context* context, Int count) {
  return reinterpret_cast<T*>(BytesOf(NewBlob(context, kBufferClass, count * static_cast<Int>(sizeof(T)))));
}

/// Makes room for `count` words, keeping those that are there.
void Reserve(Context* context, Word*& words, Int count) {
  if (words == nullptr) {
    words = NewBuffer<Word>(context, count);
    return;
  }
  Blob* buffer = BlobAround(words);
  buffer = static_cast<Blob*>(context->heap.Enlarge(buffer, SizeOf(buffer), BlobSize(count * kWordSize)));
  buffer->length = count * kWordSize;
  words = reinterpret_cast<Word*>(BytesOf(buffer));
}

// How each representation of key is hashed and compared. The table's code is instantiated for each.

struct IntKeys {
  static constexpr bool kStoresHash = false;
  static Word HashOf(Word key) { return Mix(key); }
  static bool Match(Word left, Word right) { return left == right; }
};

struct FloatKeys {
  static constexpr bool kStoresHash = false;
  static Word HashOf(Word key) { return Hash({Type::kFloat, key}); }
  static bool Match(Word left, Word right) { return ToFloat(left) == ToFloat(right); }
};

struct RefKeys {
  static constexpr bool kStoresHash = true;
  static Word HashOf(Word key) { return Hash(Value(ToRef(key))); }
  static bool Match(Word left, Word right) { return AreEqual(Value(ToRef(left)), Value(ToRef(right))); }
};

/// Linear probing over slots that are at most half full. The hash bits in a slot spare most visits to wrong entries.
template <typename Keys>
class Index {
 public:
  explicit Index(const Table* table) : table_(table), mask_(static_cast<unsigned>(table->capacity * 2 - 1)) {}

  /// The slot that leads to a key, or else the empty one where it belongs.
  [[gnu::always_inline]] unsigned* Probe(Word key, Word hash) const {
    const unsigned tag = Tag(hash);
    for (unsigned position = hash & mask_;; position = (position + 1) & mask_) {
      unsigned* slot = &table_->slots[position];
      if (*slot == 0 || ((*slot & ~mask_) == tag && Keys::Match(*EntryOf(*slot), key))) return slot;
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
  Word HashOf(const Word* entry) const { return Keys::kStoresHash ? entry[table_->stride - 1] : Keys::HashOf(*entry); }

  const Table* table_;
  unsigned mask_;
};

void DiscardRemovedEntries(Table* table) {
  if (table->removed == nullptr) return;
  Word* next = table->entries;
  ForEachEntry(table, [&](const Word* entry) {
    for (int word = 0; word < table->stride; ++word) *next++ = entry[word];
  });
  table->used = table->length;
  table->removed = nullptr;
}

/// Leaves at least half of the entries free, and the slots empty.
void MakeRoom(Context* context, Table* table) {
  DiscardRemovedEntries(table);
  if (table->length * 2 >= table->capacity) {
    if (table->capacity == kMostEntries) Fatal("a Set or Map has outgrown 2^30 entries");
    table->capacity = table->capacity == 0 ? 4 : table->capacity * 2;
    Reserve(context, table->entries, table->capacity * table->stride);
  }
  // Reusing the old slots' memory is cheaper than touching new pages. Two slots fill a word.
  auto* slots = reinterpret_cast<Word*>(table->slots);
  Reserve(context, slots, table->capacity);
  table->slots = static_cast<unsigned*>(memset(slots, 0, table->capacity * kWordSize));
}

template <typename Keys>
[[gnu::always_inline]] inline Word* FindIn(const Table* table, Word key) {
  if (table->length == 0) return nullptr;
  const Index<Keys> index(table);
  const unsigned slot = *index.Probe(key, Keys::HashOf(key));
  return slot == 0 ? nullptr : index.EntryOf(slot);
}

template <typename Keys>
[[gnu::noinline]] void Rebuild(Context* context, Table* table) {
  MakeRoom(context, table);
  Index<Keys>(table).Build();
}

template <typename Keys>
[[gnu::always_inline]] inline Word* FindOrAddIn(Context* context, Table* table, Word key) {
  if (table->used == table->capacity) [[unlikely]]
    Rebuild<Keys>(context, table);
  const Index<Keys> index(table);
  const Word hash = Keys::HashOf(key);
  unsigned* slot = index.Probe(key, hash);
  if (*slot != 0) return index.EntryOf(*slot);
  *slot = index.SlotFor(table->used, hash);
  Word* entry = table->Entry(table->used++);
  ++table->length;
  entry[0] = key;
  if (Keys::kStoresHash) entry[table->stride - 1] = hash;
  return entry;
}

template <typename Keys>
Ref TakeFrom(Context* context, Table* map, Word key) {
  if (map->length == 0) return nullptr;
  const Index<Keys> index(map);
  const unsigned* slot = index.Probe(key, Keys::HashOf(key));
  if (*slot == 0) return nullptr;
  const Int number = index.NumberOf(*slot);
  Word* entry = map->Entry(number);
  Ref value = NewBox(context, map->value, entry[1]);
  index.Erase(slot);
  entry[0] = entry[1] = 0;
  if (map->removed == nullptr) map->removed = NewBuffer<Word>(context, map->capacity / 64 + 1);
  map->removed[number / 64] |= Word{1} << (number % 64);
  --map->length;
  return value;
}

/// Calls `act` with the key policy of a table. Integers stay in line, where they need no stack frame.
template <typename Action>
[[gnu::always_inline]] inline auto WithKeys(const Table* table, Action act) {
  if (table->key == Type::kInt) [[likely]]
    return act(IntKeys());
  return [](Type key, Action act) __attribute__((noinline)) {
    if (key == Type::kRef) return act(RefKeys());
    return key == Type::kFloat ? act(FloatKeys()) : act(IntKeys());
  }(table->key, act);
}

Ref Column(Context* context, const Table* map, int word) {
  Poll(context);
  List* list = NewList(context, word == 0 ? map->key : map->value, map->length);
  ForEachEntry(map, [&](const Word* entry) { list->items[list->length++] = entry[word]; });
  return list;
}

}  // namespace

List* NewList(Context* context, Type element, Int capacity) {
  List* list = New<List>(context, kListClass);
  list->element = element;
  list->capacity = capacity;
  if (capacity != 0) Reserve(context, list->items, capacity);
  return list;
}

void Append(Context* context, List* list, Word item) {
  if (list->length == list->capacity) {
    list->capacity = list->capacity < 2 ? 4 : list->capacity * 2;
    Reserve(context, list->items, list->capacity);
  }
  list->items[list->length++] = item;
}

Table* NewTable(Context* context, Type key, Type value) {
  Table* table = New<Table>(context, value == Type::kVoid ? kSetClass : kMapClass);
  table->key = key;
  table->value = value;
  table->stride = 1 + (value != Type::kVoid ? 1 : 0) + (key == Type::kRef ? 1 : 0);
  return table;
}

Word* Find(const Table* table, Word key) {
  return WithKeys(table, [=](auto keys) { return FindIn<decltype(keys)>(table, key); });
}

Word* FindOrAdd(Context* context, Table* table, Word key) {
  return WithKeys(table, [=](auto keys) { return FindOrAddIn<decltype(keys)>(context, table, key); });
}

Ref AugListNew(Context* context, Int element) {
  Poll(context);
  return NewList(context, static_cast<Type>(element));
}

Ref AugListAt(Context* context, Ref receiver, Int index) {
  Poll(context);
  const auto* list = static_cast<List*>(receiver);
  return index < 0 || index >= list->length ? nullptr : NewBox(context, list->element, list->items[index]);
}

Ref AugSetNew(Context* context, Int element) { return AugMapNew(context, element, static_cast<Int>(Type::kVoid)); }

Ref AugMapNew(Context* context, Int key, Int value) {
  Poll(context);
  return NewTable(context, static_cast<Type>(key), static_cast<Type>(value));
}

Ref AugMapTake(Context* context, Ref receiver, Word key) {
  Poll(context);
  auto* map = static_cast<Table*>(receiver);
  return WithKeys(map, [=](auto keys) { return TakeFrom<decltype(keys)>(context, map, key); });
}

Ref AugMapKeys(Context* context, Ref map) { return Column(context, static_cast<Table*>(map), 0); }

Ref AugMapValues(Context* context, Ref map) { return Column(context, static_cast<Table*>(map), 1); }

}  // namespace august::runtime
