// What a compiler's command line says about how a source is read.
//
// A header means different things under different flags: `-DWIDE` may turn a typedef from 32 bits to 64, and
// `-fshort-enums` an enum from four bytes to one. So the header is read with the flags of the very command that
// compiles the adapter, less those about outputs, warnings and linking:
//
//   clang -O2 -DWIDE -Iinclude -Wall adapter.c -lz -o out.so    gives    -O2 -DWIDE -I/work/native/include

#pragma once

#include <string>
#include <vector>

#include "author/recipe/recipe.h"
#include "support/files.h"

namespace august::author {

struct Compilation {
  /// These paths, and those in the flags, are absolute.
  std::vector<Path> sources;
  Words flags;
};

/// Reads the arguments of a Clang that runs in `directory`, and any response files that they name.
Compilation ReadCompilerArguments(const Words& arguments, const Path& directory);

/// Reads the text of a `compile_commands.json`.
Result<std::vector<Compilation>> ReadCompilationDatabase(const std::string& text, const Path& file);

/// The text of a response file, which carries words to Clang without their being split, merged or unquoted.
std::string ResponseFileText(const Words& words);

/// The files that a Makefile rule depends on, as compilers and linkers write it.
std::vector<Path> ReadDependencyRule(std::string_view text);

}  // namespace august::author
