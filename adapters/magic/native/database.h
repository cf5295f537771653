// libmagic with the database that this package carries. Left to itself, it would read the system's.

#pragma once

#include <aug_data.h>
#include <magic.h>

static inline magic_t openMagic(int flags) {
  magic_t magic = magic_open(flags);
  if (magic && magic_load(magic, aug_data_path("magic.mgc")) == 0) return magic;

  magic_close(magic);
  return NULL;
}

static inline const char* describe(magic_t magic, const void* data, size_t size) {
  return magic_buffer(magic, data, size);
}

enum { MIME_TYPE = MAGIC_MIME_TYPE };
