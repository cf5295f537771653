// What a prebuilt library defines and needs, read from its bytes.

#pragma once

#include <string>
#include <unordered_map>
#include <vector>

#include "abi/target.h"
#include "support/files.h"

namespace august::link {

enum class Binding : uint8_t { kStrong, kWeak };

struct Library {
  bool is_static = false;
  /// The name by which a program will ask the system's loader for it; empty if that is the file's name.
  std::string soname;
  /// The shared libraries that it asks for. Empty for Mach-O, whose loader finds them by itself.
  std::vector<std::string> needed;
  /// The symbols that a program can link to, as C spells them.
  std::unordered_map<std::string, Binding> symbols;
};

/// Reads an archive or shared library. Anything else, or one for another machine, is `NATIVE_ABI`.
Result<Library> ReadLibrary(const Path& file, const abi::Target& target);

}  // namespace august::link
