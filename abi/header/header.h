// A C header as plain data: what Clang understood of it for one target, with none of Clang's types.

#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "abi/report.h"
#include "abi/target.h"
#include "support/files.h"

namespace august::abi {

struct CType {
  /// What is left once all pointers are taken off.
  enum class Base : uint8_t { kVoid, kOpaque, kRecord, kVaList, kFunction, kBool, kChar, kSigned, kUnsigned, kOther };

  /// As the header spells it.
  std::string written;
  /// In the words of the table of kinds, with typedefs, enums and outer qualifiers resolved for the target. So `long`
  /// is `int64_t` on Linux and stays `long` on macOS, and two types are compatible in C when these are equal.
  std::string resolved;
  /// The base in the same words, without qualifiers.
  std::string resolved_base;
  /// What a pointer points to, as spelled and without qualifiers. Empty if a typedef hides the `*`.
  std::string written_pointee;
  Base base = Base::kOther;
  size_t pointers = 0;
  /// For an integer or enum base, such as "unsigned, 8 bits".
  std::string width;
};

/// One macro of aug_annotations.h.
struct Annotation {
  std::string macro;
  std::string text;
  /// Absent if its argument is not a 64-bit integer constant.
  std::optional<int64_t> number;
};
using Annotations = std::vector<Annotation>;

struct CParameter {
  /// May be empty.
  std::string name;
  CType type;
  std::string place;
  Annotations annotations;
};

struct CFunction {
  /// The declaration, without parameter names.
  std::string Prototype() const;

  std::string name;
  std::string place;
  CType result;
  std::vector<CParameter> parameters;
  Annotations annotations;
  /// Those of the `AUG_DEFAULTS` before it.
  Annotations defaults;

  bool has_prototype = true;
  bool variadic = false;
  /// `static`, or `inline` with no external definition.
  bool lacks_symbol = false;
  bool hidden = false;
  bool c_linkage = true;
  /// The symbol that a call refers to, less the target's own prefix.
  std::string link_name;
  /// Empty for the target's C convention.
  std::string convention;
  /// False for what a system header or one of ours declares.
  bool own = true;
};

struct CMacro {
  std::string place;
  bool takes_arguments = false;
  bool own = true;
};

struct CRecord {
  struct Member {
    std::string name;
    CType type;
    uint64_t offset_bits = 0;
    uint64_t size_bits = 0;
    std::string place;
  };

  std::string place;
  bool is_complete_struct = false;
  uint64_t size = 0;
  uint64_t alignment = 0;
  std::vector<Member> members;
};

struct Header {
  /// Every declaration of the name, in order.
  std::vector<const CFunction*> Declarations(std::string_view name) const;

  /// One for each declaration.
  std::vector<CFunction> functions;
  std::multimap<std::string, size_t, std::less<>> functions_by_name;
  /// Those still defined at the end.
  std::map<std::string, CMacro, std::less<>> macros;
  /// The places of variables.
  std::map<std::string, std::string, std::less<>> variables;
  std::optional<CRecord> error_record;
  /// Every file that was read, with the digest of the bytes that were parsed.
  std::map<Path, std::string> inputs;
  /// Whether the header itself tests `__cplusplus`.
  bool expects_cxx = false;
  /// Clang's errors.
  Report faults;
};

/// `kAnnotatedC` makes the macros of aug_annotations.h visible. The others see what a compiler sees.
enum class Language : uint8_t { kC, kAnnotatedC, kCxx };

Header ParseHeader(const Path& file, const Target& target, const std::vector<std::string>& flags, Language language);

/// Such as `clang version 19.1.7`.
std::string ClangVersion();

}  // namespace august::abi
