// Reads an ELF or Mach-O file as inert bytes. Nothing in it is trusted: every offset is checked against the file's
// length before it is followed. The loader uses this too, so it needs nothing but libc.

#pragma once

#include <stddef.h>
#include <stdint.h>

#include "runtime/tag/tag.h"

namespace august::tag {

enum class Role : uint8_t { kObject, kLibrary, kExecutable };

struct Image {
  static constexpr size_t kNeededLimit = 1024;

  Tag tag;
  bool is_mach_o;
  Role role;
  /// The machine that the file's own header names, as a triple.
  const char* machine;
  /// The libraries that an ELF file needs, pointing into its bytes.
  const char* needed[kNeededLimit];
  size_t needed_count;
};

/// Why a file was refused: the field, with the value found and the one required.
struct Refusal {
  /// Sets the text as printf would, and returns false.
  __attribute__((format(printf, 2, 3))) bool Because(const char* format, ...);

  char text[512];
};

/// Validates the file's structure and its tag's magic, layout version and machine.
bool ReadImage(const void* data, size_t size, Image& image, Refusal& refusal);

/// What the loader requires of a library.
struct Expectation {
  const char* target;
  const char* debug_generator;
  const char* release_generator;
  /// Empty if any program will do.
  const char* program;
};

bool CheckLoadable(const Image& image, const Expectation& expected, Refusal& refusal);

}  // namespace august::tag
