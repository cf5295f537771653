// The record by which an object, library or executable says what it is.
//
// It lies alone in a section, so that it can be read without loading the file. It has one size and one byte order
// (little-endian) on every target. `magic` and `layout` will keep their places in every layout; any other change to
// this structure needs a new layout version.

#pragma once

#include <stdint.h>

namespace august::tag {

inline constexpr char kMagic[8] = {'A', 'U', 'G', 'U', 'S', 'T', '\r', '\n'};
inline constexpr uint32_t kLayoutVersion = 1;
/// The version of the calls between generated code, the runtime and the loader.
inline constexpr uint32_t kHostAbiVersion = 1;

inline constexpr char kSectionName[] = ".august.tag";
inline constexpr char kMachOSegmentName[] = "__TEXT";

enum Flag : uint32_t {
  /// The file was built with debug information, which leads from its code back to the source.
  kSourceOrigins = 1,
  kRelease = 2,
};

/// Text is ASCII, padded with at least one NUL. Digests are SHA-256, in hexadecimal.
struct Tag {
  char magic[8];
  uint32_t layout;
  uint32_t host_abi;
  uint32_t flags;
  char target[44];
  /// Of the program's serialised IR.
  char program[72];
  /// Of the compiler's and runtime's sources, LLVM's version, the mode and the target.
  char generator[72];
};

static_assert(sizeof(Tag) == 208);

}  // namespace august::tag
