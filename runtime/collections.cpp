#include "runtime/collections.h"

#include "runtime/index.h"

namespace august::runtime {
namespace {

/// A slot must be able to number every entry.
constexpr Int kMostEntries = Int{1} << 30;

template <typename T>
T* NewBuffer(Context* context, Int count) {
  return reinterpret_cast<T*>(InlineBytesOf(NewBlob(context, kBufferClass, count * static_cast<Int>(sizeof(T)))));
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
  words = reinterpret_cast<Word*>(InlineBytesOf(buffer));
}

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
  // New memory can have large pages throughout, which enlarged memory cannot.
  table->slots = NewBuffer<unsigned>(context, table->capacity * 2);
}

template <typename Keys>
Word* FindOrAddIn(Context* context, Table* table, Word key) {
  if (table->used == table->capacity) {
    MakeRoom(context, table);
    Index<Keys>(table).Build();
  }
  return FindOrAddWithRoom<Keys>(table, key);
}

/// Says whether the key was there. Its value in a Map is then stored.
template <typename Keys>
bool RemoveFrom(Context* context, Table* table, Word key, Word& value) {
  if (table->length == 0) return false;
  const Index<Keys> index(table);
  const unsigned* slot = index.Probe(key, Keys::FingerprintOf(key));
  if (*slot == 0) return false;

  const Int number = index.NumberOf(*slot);
  Word* entry = table->Entry(number);
  if (table->value != Type::kVoid) value = entry[1];
  index.Erase(slot);

  for (int word = 0; word < table->stride; ++word) entry[word] = 0;
  if (table->removed == nullptr) table->removed = NewBuffer<Word>(context, table->capacity / 64 + 1);
  table->removed[number / 64] |= Word{1} << (number % 64);
  --table->length;
  return true;
}

/// Calls `act` with the key policy of a table.
template <typename Action>
auto WithKeys(const Table* table, Action act) {
  if (table->key == Type::kRef) return act(RefKeys());
  return table->key == Type::kFloat ? act(FloatKeys()) : act(IntKeys());
}

[[gnu::noinline]] Word* FindAny(const Table* table, Word key) {
  return WithKeys(table, [=](auto keys) { return FindIn<decltype(keys)>(table, key); });
}

[[gnu::noinline]] Word* FindOrAddAny(Context* context, Table* table, Word key) {
  return WithKeys(table, [=](auto keys) { return FindOrAddIn<decltype(keys)>(context, table, key); });
}

bool Remove(Context* context, Table* table, Word key, Word& value) {
  return WithKeys(table, [&](auto keys) { return RemoveFrom<decltype(keys)>(context, table, key, value); });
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

Table* NewTable(Context* context, Type key, Type value, const Class& map_class) {
  Table* table = New<Table>(context, value == Type::kVoid ? kSetClass : map_class);
  table->key = key;
  table->value = value;
  table->stride = 1 + (value != Type::kVoid ? 1 : 0) + (key == Type::kRef ? 1 : 0);
  return table;
}

Table* NewFixedCopy(Context* context, const Table* table) {
  Table* copy = New<Table>(context, *table->type);
  *copy = *table;
  if (table->used == 0) return copy;

  const Int words = table->used * table->stride;
  copy->entries = static_cast<Word*>(memcpy(NewBuffer<Word>(context, words), table->entries, words * kWordSize));
  return copy;
}

Word* Find(const Table* table, Word key) {
  if (table->key == Type::kRef && ShortTextKeys::Suits(key)) return FindIn<ShortTextKeys>(table, key);
  return FindAny(table, key);
}

Word* FindOrAdd(Context* context, Table* table, Word key) {
  if (table->key == Type::kRef && table->used != table->capacity && ShortTextKeys::Suits(key)) {
    return FindOrAddWithRoom<ShortTextKeys>(table, key);
  }
  return FindOrAddAny(context, table, key);
}

Ref AugListNew(Context* context, Int element) {
  Poll(context);
  return NewList(context, static_cast<Type>(element));
}

Ref AugOwningListNew(Context* context, Int element) {
  Poll(context);
  List* list = New<List>(context, kOwningListClass);
  list->element = static_cast<Type>(element);
  return list;
}

Ref AugOwningMapNew(Context* context, Int key, Int value) {
  Poll(context);
  return NewTable(context, static_cast<Type>(key), static_cast<Type>(value), kOwningMapClass);
}

Ref AugListAt(Context* context, Ref receiver, Int index) {
  Poll(context);
  const auto* list = static_cast<List*>(receiver);
  return index < 0 || index >= list->length ? nullptr : NewBox(context, list->element, list->items[index]);
}

Ref AugSetNew(Context* context, Int element) {
  return AugMapNew(context, element, static_cast<Int>(Type::kVoid));
}

Ref AugMapNew(Context* context, Int key, Int value) {
  Poll(context);
  return NewTable(context, static_cast<Type>(key), static_cast<Type>(value));
}

Ref AugMapTake(Context* context, Ref receiver, Word key) {
  Poll(context);
  auto* map = static_cast<Table*>(receiver);
  Word value = 0;
  return Remove(context, map, key, value) ? NewBox(context, map->value, value) : nullptr;
}

Bool AugSetRemove(Context* context, Ref set, Word item) {
  Word unused = 0;
  return Remove(context, static_cast<Table*>(set), item, unused);
}

Ref AugMapKeys(Context* context, Ref map) {
  return Column(context, static_cast<Table*>(map), 0);
}

Ref AugMapValues(Context* context, Ref map) {
  return Column(context, static_cast<Table*>(map), 1);
}

}  // namespace august::runtime
