// What a prebuilt library defines and needs, read from its bytes.

#pragma once

#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

#include "abi/target.h"
#include "support/files.h"

namespace august::link {

struct Definition {
  /// Such as `OPENSSL_3.0.0`; empty if it has none.
  std::string version;
  /// Whether code that asks for no version gets this one.
  bool is_default = true;
  /// Other definitions of the name are expected, and merge with it.
  bool is_weak = false;
  /// In an archive: only the program and other archives can see it.
  bool is_hidden = false;
};

/// A symbol that the library leaves to be looked up by name. A shared library may well define it itself: in ELF, even
/// its calls of its own exported functions go to the first definition in the process.
struct Reference {
  std::string name;
  std::string version;
  /// It may go unanswered.
  bool is_weak = false;
};

struct Library {
  bool is_static = false;
  /// The name by which a program will ask the system's loader for it; empty if that is the file's name.
  std::string soname;
  /// The shared libraries that it asks for. Empty for Mach-O, whose loader finds them by itself.
  std::vector<std::string> needed;

  /// The symbols that a program can link to, as C spells them.
  std::unordered_multimap<std::string, Definition> symbols;
  std::vector<Reference> references;
  /// In place of those, for a Mach-O shared library: there each names the file that answers it.
  std::vector<std::pair<std::string, Reference>> imports;

  /// A linker takes from an archive only the members that something calls. Nothing calls one that registers itself,
  /// with a constructor or an entry in a named section. This is an archive of such members, or empty if there are none.
  std::string self_registering;
};

/// Reads an archive or shared library. Anything else, or one for another machine, is `NATIVE_ABI`.
Result<Library> ReadLibrary(const Path& file, const abi::Target& target);

}  // namespace august::link
