// A C header as plain data: what Clang understood of it for one target, with none of Clang's types.
//
// A type is told twice. CType has the words that the header check compares and prints. TypeNode has its structure, for
// those who must take it apart: `const Bytef *` is a pointer, whose `inner` is a const 8-bit integer that goes by the
// typedefs `Bytef` and `Byte`.

#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "abi/report.h"
#include "support/files.h"

namespace august::abi {

/// A position in `Header::types`.
using TypeId = uint32_t;

struct TypeNode {
  enum class Kind : uint8_t {
    kVoid,
    kBool,
    kInteger,
    kFloat,
    kPointer,
    kArray,
    kRecord,
    kFunction,
    kReference,
    kStandard,
    kOther
  };

  bool HasTypedef(std::string_view name) const;

  Kind kind = Kind::kOther;
  /// As the header spells it, less its outer qualifiers. In C++, as any scope can spell it.
  std::string spelling;
  /// The typedefs that lead to it, outermost first.
  std::vector<std::string> typedefs;
  bool is_const = false;

  /// Of a number. An enum is the integer type that holds it.
  uint32_t bits = 0;
  bool is_signed = false;
  bool is_enum = false;
  /// Plain `char`, as opposed to `signed char` and `unsigned char`.
  bool is_char = false;

  /// What a pointer points to, an array holds or a function returns.
  TypeId inner = 0;
  /// A pointer that is marked `_Nullable`.
  bool is_nullable = false;
  /// A parameter that was written as an array. C makes it a pointer.
  bool was_array = false;
  /// The bound of such a parameter or of an array, as a C expression. Empty for `[]`.
  std::string bound;

  /// A reference that is `&&`.
  bool is_rvalue = false;
  /// For kStandard: `string`, `string_view`, `span`, `vector`, `optional` or `unique_ptr`. It holds `inner`.
  std::string standard_class;

  /// A position in `Header::records`.
  uint32_t record = 0;

  /// Of a function. A name may be empty.
  std::vector<TypeId> parameters;
  std::vector<std::string> parameter_names;
  bool variadic = false;
};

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
  TypeId id = 0;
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

  /// Its source text, which shows macros such as `__counted_by(n)` even where they expand to nothing.
  std::string text;
  /// A macro, type or function has the same name, so a variable of this name would get in its way.
  bool shadows = false;
  bool no_escape = false;
  bool lifetime_bound = false;
  /// For a function pointer that is spelled out here, the names of its parameters.
  std::vector<std::string> inner_names;
  /// A default argument, and its value if that is a plain number.
  bool has_default = false;
  std::string default_value;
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
  /// Whether the library itself declares it; see scope.h.
  bool own = true;

  bool unavailable = false;
  bool deprecated = false;
  /// `noreturn` or `returns_twice`.
  bool leaves_abnormally = false;
  /// The `malloc` attribute.
  bool returns_fresh = false;
  /// `inline` and not `static`: unless a call is inlined, it needs a symbol that the library may lack.
  bool must_inline = false;
  /// The symbols that a call needs: its own, or those that its inline body refers to.
  std::vector<std::string> needs;
  /// Its source text, followed by the arguments of each `access` attribute, which Clang drops.
  std::string text;
  std::string comment;

  // Only in C++, where `name` is flat, as `Shape_area` is, and overloads share it.
  /// What precedes the arguments of a call: `::geo::area`, `new geo::Shape`, or a method's bare name.
  std::string callee;
  /// `geo::Shape::area`.
  std::string qualified_name;
  /// Its first parameter is `self`.
  bool is_method = false;
  /// Its result is a pointer to the new object.
  bool is_constructor = false;
  bool may_throw = false;
  /// Why it cannot be called at all, such as being deleted.
  std::string obstacle;
};

/// An enumerator, or a macro that is a number or a string.
struct CConstant {
  bool operator==(const CConstant&) const = default;
  enum class Kind : uint8_t { kInteger, kFloat, kText };

  std::string name;
  Kind kind = Kind::kInteger;
  /// The text itself; an integer's 64 bits as a signed decimal; a float in digits that read back the same.
  std::string value;
  /// How code after the headers names it.
  std::string expression;
};

struct CMacro {
  std::string place;
  bool takes_arguments = false;
  bool own = true;
};

/// A struct or union.
struct CRecord {
  struct Member {
    /// Empty for an anonymous struct or union.
    std::string name;
    CType type;
    uint64_t offset_bits = 0;
    uint64_t size_bits = 0;
    bool is_bit_field = false;
    std::string place;
  };

  /// Its typedefs in the order of their declaration, and then its tag. None for an anonymous one.
  std::vector<std::string> names;
  /// How C code can name it: `struct z_stream_s`, or the typedef of one that has no tag.
  std::string spelling;
  std::string place;
  bool is_union = false;
  bool is_complete = false;
  bool own = true;
  /// A C++ class that is more than a struct of C. Its members are not listed.
  bool is_class = false;
  bool is_copyable = false;
  bool is_deletable = false;
  /// It has a reference or a view in it, so it may point into what it was given.
  bool has_view = false;
  uint64_t size = 0;
  uint64_t alignment = 0;
  std::vector<Member> members;
};

struct Header {
  /// Every declaration of the name, in order.
  std::vector<const CFunction*> Declarations(std::string_view name) const;

  const TypeNode& Inner(const TypeNode& type) const { return types[type.inner]; }

  std::vector<TypeNode> types;
  std::vector<CRecord> records;
  /// One for each declaration.
  std::vector<CFunction> functions;
  std::multimap<std::string, size_t, std::less<>> functions_by_name;
  /// Those still defined at the end.
  std::map<std::string, CMacro, std::less<>> macros;
  /// The places of variables.
  std::map<std::string, std::string, std::less<>> variables;
  /// The library's own, in the order of the source. Only ParseLibrary reads them.
  std::vector<CConstant> constants;
  /// The type that `aug_native_error_v1` names.
  std::optional<TypeId> error_record;
  std::string error_record_place;
  /// The files that are the library's own, as the compiler found them.
  std::vector<std::string> own_files;
  /// The macros that they define.
  std::vector<std::string> own_macros;
  /// Whether they name `jmp_buf`.
  bool names_jump_buffer = false;
  /// Every file that was read, with the digest of the bytes that were parsed.
  std::map<Path, std::string> inputs;
  /// Whether the header itself tests `__cplusplus`.
  bool expects_cxx = false;
  /// Clang's errors.
  Report faults;
};

/// For the way from the `bind` program to `august-pkg`. Only what generating a binding needs makes the journey.
Json ToJson(const Header& header);
Header HeaderFromJson(const Json& json);

}  // namespace august::abi
