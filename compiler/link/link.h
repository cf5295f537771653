// Links a compiled program with the runtime and its packages' libraries, using LLD as a library and nothing of the
// host's: no C compiler, start files or development packages.

#pragma once

#include <string>
#include <vector>

#include "abi/target.h"
#include "support/files.h"

namespace august::link {

struct NativePackage {
  /// `name@version`, for messages.
  std::string label;
  /// What its descriptor says that its libraries define.
  std::vector<std::string> symbols;
  /// Its link libraries, by their names in LinkJob::library_folder.
  std::vector<std::string> libraries;
  /// The files that it needs at run time, by their paths from there. Those that no library asks for may be plug-ins.
  std::vector<std::string> runtime_files;
};

struct LinkJob {
  const abi::Target* target = nullptr;
  Path object;
  Path output;
  /// A library for the loader, rather than an executable.
  bool loadable = false;
  /// Leave out debug information and the symbol table.
  bool strip = false;
  /// Holds every package's libraries. At run time a folder of this name is looked for in the private folder beside the
  /// output, and then beside the output itself.
  Path library_folder;
  std::string private_folder;
  std::vector<NativePackage> packages;
  /// Further linker arguments: the project's own libraries and their folders.
  std::vector<std::string> extra_inputs;
};

/// Fails with `NATIVE_ABI` if a package's libraries are unusable or lack one of its symbols, and with `NATIVE_CONFLICT`
/// if one package would get another's code.
Result<void> CheckLibraries(const LinkJob& job);

/// Makes those checks, and links. LLD keeps global state, so a process can call this only once.
Result<void> Link(const LinkJob& job);

}  // namespace august::link
