// An ELF or Mach-O library as plain data, with none of LLVM's types.

#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "abi/target.h"
#include "support/files.h"

namespace august::abi {

struct Binary {
  enum class Form : uint8_t { kShared, kStatic, kOther };

  Form form = Form::kOther;
  /// Each system and processor that it has code for, in a target's words: `linux x64`, `macos arm64`.
  std::set<std::string> platforms;
  /// The soname or install name; may be empty.
  std::string own_name;
  std::vector<std::string> needed;
  /// What an ELF library cannot load without, and its linker did not find in glibc or another versioned library.
  std::vector<std::string> unversioned_imports;
  std::vector<std::string> search_paths;
  /// What a program can link to, as C spells it, and whether each is code.
  std::map<std::string, bool> exports;
  /// The versions such as `GLIBC_2.34` that it needs, each with a symbol that needs it, if one does.
  std::map<std::string, std::string> needed_versions;
  /// The oldest macOS that it was built for; may be empty.
  std::string minimum_os;
  /// The largest page size with which an ELF library can be loaded.
  uint64_t largest_page = UINT64_MAX;
  /// Whether a Mach-O library has a code signature, if only an ad hoc one.
  bool is_signed = false;
};

/// Nothing for a file that holds no machine code. Of a universal file, the part for the target is read.
Result<std::optional<Binary>> ReadBinary(const Path& file, const Target& target);

}  // namespace august::abi
