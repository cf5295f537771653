// Finds entries by an address, which several may share. It is part of the workings of aug_handle.h.

#ifndef AUG_ADDRESS_INDEX_H
#define AUG_ADDRESS_INDEX_H

#include <stdint.h>
#include <stdlib.h>

typedef struct aug_index_entry {
  const void* address;
  void* value;
  /// The next in its bucket, whose address may be another.
  struct aug_index_entry* next;
} aug_index_entry;

/// A hash table that starts zeroed, and holds no memory while it is empty.
typedef struct aug_index {
  aug_index_entry** buckets;
  size_t size;
  size_t count;
} aug_index;

static inline aug_index_entry** aug_index_bucket_(const aug_index* index, const void* address) {
  uint64_t hash = (uint64_t)(uintptr_t)address * UINT64_C(0x9E3779B97F4A7C15);
  return &index->buckets[(hash >> 32) & (index->size - 1)];
}

/// The first entry of the bucket in which those with this address are, or null.
static inline aug_index_entry* aug_index_first_(const aug_index* index, const void* address) {
  return index->count != 0 ? *aug_index_bucket_(index, address) : NULL;
}

static inline void aug_index_link_(aug_index* index, aug_index_entry* entry) {
  aug_index_entry** bucket = aug_index_bucket_(index, entry->address);
  entry->next = *bucket;
  *bucket = entry;
}

static inline void aug_index_grow_(aug_index* index) {
  aug_index old = *index;
  index->size = old.size != 0 ? 2 * old.size : 8;
  index->buckets = (aug_index_entry**)calloc(index->size, sizeof *index->buckets);
  if (!index->buckets) abort();

  for (size_t i = 0; i < old.size; ++i) {
    while (old.buckets[i]) {
      aug_index_entry* entry = old.buckets[i];
      old.buckets[i] = entry->next;
      aug_index_link_(index, entry);
    }
  }
  free(old.buckets);
}

/// The entry stays the caller's.
static inline void aug_index_add_(aug_index* index, aug_index_entry* entry) {
  if (index->count++ == index->size) aug_index_grow_(index);
  aug_index_link_(index, entry);
}

static inline void aug_index_remove_(aug_index* index, aug_index_entry* entry) {
  aug_index_entry** place = aug_index_bucket_(index, entry->address);
  while (*place != entry) place = &(*place)->next;
  *place = entry->next;

  if (--index->count != 0) return;
  free(index->buckets);
  index->buckets = NULL;
  index->size = 0;
}

#endif
