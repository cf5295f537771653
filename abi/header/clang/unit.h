// What the parts of the header reader share. parse.cpp runs Clang and watches its preprocessor, declarations.cpp
// copies functions and constants out of the syntax tree, types.cpp copies the types that those mention, and
// classes.cpp finds what C++ adds.

#pragma once

#include <clang/AST/ASTContext.h>
#include <clang/Lex/Preprocessor.h>

#include <map>
#include <set>
#include <string>
#include <vector>

#include "abi/header/header.h"
#include "abi/header/scope.h"

namespace august::abi {

/// Each probe is a variable that holds a macro's value. This and the macro's name make the variable's.
inline constexpr llvm::StringLiteral kProbePrefix = "aug_probe_";

/// What only the preprocessor sees.
struct PreprocessorLog {
  std::vector<Inclusion> inclusions;
  /// The arguments of each `access` attribute, by the place of the source text that gave rise to it.
  std::multimap<clang::SourceLocation, std::string> accesses;
  /// The made-up file of probes, and those of its lines that did not compile.
  clang::FileID probes;
  std::set<unsigned> failed_probes;
};

/// One parsed translation unit, and the Header that is being filled from it.
struct Unit {
  /// Where the user wrote it, even if through a macro.
  std::string Place(clang::SourceLocation location) const;
  /// The file of that place; empty for what is built in.
  std::string FileOf(clang::SourceLocation location) const;
  bool IsOwn(clang::SourceLocation location) const { return own_files.contains(FileOf(location)); }

  clang::ASTContext& context;
  clang::Preprocessor& preprocessor;
  const PreprocessorLog& log;
  Header& header;
  std::set<std::string> own_files;
};

std::string PlaceOf(const clang::SourceManager& sources, clang::SourceLocation location);

/// A function type has no parameter names, but the source that spells it out does.
std::vector<std::string> ParameterNames(const clang::TypeSourceInfo* source);

/// Adds types to the Header as they are met.
class TypeReader {
 public:
  explicit TypeReader(Unit& unit) : unit_(unit), context_(unit.context) {}

  /// Call this for every typedef before any type is read, so that a struct knows all its names.
  void NoteTypedef(const clang::TypedefNameDecl& alias);
  CType Describe(clang::QualType type);
  /// Reads the members of each struct met so far, and of those that they lead to.
  void Finish();

 private:
  TypeId Intern(clang::QualType type);
  void ReadSugar(clang::QualType type, TypeNode& node) const;
  void ReadStructure(clang::QualType type, TypeNode& node);
  std::string BoundOf(const clang::ArrayType& array) const;
  uint32_t InternRecord(const clang::RecordDecl& declaration);
  void ReadMembers(const clang::RecordDecl& definition, uint32_t index);

  std::string Spell(clang::QualType type) const { return type.getAsString(context_.getPrintingPolicy()); }
  std::string SpellAnywhere(clang::QualType type) const;
  void ReadClass(const clang::CXXRecordDecl& definition, CRecord& record) const;
  void DescribeBase(clang::QualType type, CType& described) const;
  clang::QualType ExactWidthType(uint64_t bits, bool is_signed) const;

  Unit& unit_;
  clang::ASTContext& context_;
  clang::QualType error_type_;
  std::map<const void*, TypeId> ids_;
  std::map<const clang::Decl*, uint32_t> record_ids_;
  std::map<const clang::Decl*, std::vector<std::string>> record_names_;
  std::vector<std::pair<const clang::RecordDecl*, uint32_t>> unread_;
};

/// A function of a C++ library.
struct CxxFunction {
  /// Null for a default constructor that the class does not declare.
  const clang::FunctionDecl* declaration = nullptr;
  /// The class under whose name it is bound, which may have inherited it.
  const clang::CXXRecordDecl* owner = nullptr;
  std::string name;
  std::string obstacle;
};

struct CxxApi {
  std::vector<CxxFunction> functions;
  /// Enumerators and const variables.
  std::vector<const clang::ValueDecl*> constants;
};

/// What is public in the library's own files.
CxxApi FindCxxApi(const Unit& unit);
/// The name without its namespaces, and with `_` after each enclosing class.
std::string FlatName(const clang::NamedDecl& declaration);
/// Whether C could have declared it.
bool IsPlainStruct(const clang::CXXRecordDecl& record);
/// See TypeNode::standard_class and CRecord::has_view.
std::string StandardClassOf(const clang::RecordDecl& record);
bool HasView(const clang::CXXRecordDecl& record);

/// Fill the Header, as ParseHeader and ParseLibrary promise.
void ReadAdapter(Unit& unit);
void ReadLibrary(Unit& unit);

}  // namespace august::abi
