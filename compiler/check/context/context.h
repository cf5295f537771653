// What the steps of the checker share: the program being built, the syntax behind it, and the findings so far.
//
// After a mistake is reported, the thing at fault gets kInvalidType or a poisoned Symbol. Those fit everywhere and
// raise no further complaint, so one run reports independent mistakes and not their consequences.

#pragma once

#include <fmt/core.h>

#include <deque>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "compiler/check/model/index.h"
#include "compiler/check/model/program.h"
#include "compiler/plan.h"
#include "compiler/syntax/ast.h"
#include "support/diagnostic.h"

namespace august::check {

/// The most parameters, or type parameters, of one declaration.
inline constexpr size_t kParameterLimit = 1000;
/// The most interfaces that one type may implement or extend, directly or not.
inline constexpr size_t kSupertypeLimit = 256;

/// Context::budget, in steps of about one expression: for any program, and for each byte of its source.
inline constexpr size_t kBaseBudget = 1'000'000;
inline constexpr size_t kBudgetPerByte = 3;

inline bool IsPrivate(std::string_view name) {
  return name.starts_with('_');
}

/// What a file-level name stands for. With none of the three it is poisoned: its import failed.
struct Symbol {
  bool is_poisoned() const { return !function && !decl && composition == nullptr; }

  FunctionId function;
  DeclId decl;
  const syntax::Composition* composition = nullptr;
  /// Where it is declared.
  ModuleId module;
  Span span;
  /// It was imported from a package that only tests may use.
  bool is_for_tests = false;
};

using SymbolMap = std::map<std::string_view, Symbol>;

/// The checker's view of a Module.
struct Unit {
  enum class Role : uint8_t { kOrdinary, kMain, kExport };

  Role role = Role::kOrdinary;
  /// From the source root: empty, or ending with a slash.
  std::string folder;
  syntax::File tree;
  SymbolMap declared;
  /// Its declarations and what it imports.
  std::unordered_map<std::string_view, Symbol> visible;
  /// An `import everything` failed, so any name might have been meant.
  bool may_lack_names = false;
  /// It imports a package for its tests that was left out.
  bool lacks_test_package = false;
  /// For an `export.aug`.
  SymbolMap exported;
  SymbolMap internal;
};

struct FunctionSource {
  /// At most one is set; a constructor has neither.
  syntax::Function* function = nullptr;
  const syntax::Forward* forward = nullptr;
  /// A forward's target, or the method whose result this one takes for want of `returns`.
  MethodRef model;
  bool infers_result = false;
};

struct DeclSource {
  const syntax::TypeDecl* tree = nullptr;
  std::unordered_map<std::string_view, FieldId> fields;
  /// Part of it did not parse or resolve, so it may have members that are not known.
  bool is_incomplete = false;
};

/// Where a type name is looked up.
struct TypeScope {
  ModuleId module;
  std::vector<TypeParameterId> parameters;
};

struct Context {
  template <typename... Args>
  Diagnostic& Error(Span span, const char* code, fmt::format_string<Args...> format, Args&&... args) {
    return Report(span, code, fmt::vformat(format, fmt::make_format_args(args...)));
  }
  Diagnostic& Report(Span span, const char* code, std::string message);
  /// Whether the latest finding is worth the search for advice.
  bool MayBeShown() const { return !is_trial && findings.size() <= Diagnostics::kShownLimit; }
  /// Adds "did you mean" if a candidate is near. They are gathered only for findings that may be shown.
  void Suggest(Diagnostic& finding, std::string_view word,
               const std::function<std::vector<std::string>()>& candidates) const;

  /// Takes steps from the budget. Once it returns false, the caller should give up without a word.
  bool Spend(size_t steps, Span span);

  Unit& operator[](ModuleId id) { return units[id.index]; }
  FunctionSource& operator[](FunctionId id) { return function_sources[id.index]; }
  DeclSource& operator[](DeclId id) { return decl_sources[id.index]; }

  /// A name of the file or the prelude; null if there is none.
  const Symbol* Lookup(ModuleId module, std::string_view name) const;
  /// The same for a name in the source, whose use is noted.
  const Symbol* Lookup(ModuleId module, const syntax::Name& name) const;
  /// Tells an editor what a name stands for.
  void NoteUse(Span use, Span declaration, bool is_label = false) const {
    if (index != nullptr && declaration != Span()) index->uses.push_back({use, declaration, is_label});
  }
  /// Whether an editor wants to know what could stand in the place of this name.
  bool IsProbe(std::string_view name) const { return index != nullptr && name == index->probe; }
  /// The file's and the prelude's names that pass a test.
  std::vector<std::string> NamesIn(ModuleId module, const std::function<bool(const Symbol&)>& test) const;
  /// Reports a name that Lookup did not find, saying where it could be imported from or what it resembles.
  void ReportUnknown(ModuleId module, const syntax::Name& name, const char* code, std::string_view noun,
                     const std::function<std::vector<std::string>()>& candidates);
  /// Absent if the type has no such field.
  FieldId FindField(TypeId type, std::string_view name) const;
  bool IsIncomplete(TypeId type) const;
  TypeScope ScopeOf(DeclId decl) const;
  TypeScope ScopeOf(FunctionId function) const;
  TypeId TypeOf(ExprId value) const { return program[value].type; }
  std::string Describe(TypeId type) const { return program.Describe(type); }

  const compiler::SourcePlan& plan;
  const SourceSet& sources;
  Program program;
  std::deque<Unit> units;
  /// By package, then by path.
  std::vector<std::map<std::string, ModuleId, std::less<>>> files;
  /// Each after those that it imports from.
  std::vector<ModuleId> module_order;
  ModuleId prelude;
  /// The methods of built-in types that the standard library declares, by name.
  std::multimap<std::string_view, FunctionId> library_methods;
  TypeId error_type;
  /// Stands for a part of a type that is not known yet, such as the element of `[]`.
  TypeId hole;

  // For what the source declares. Functions and types that bodies give rise to come later, and have no entry.
  std::deque<FunctionSource> function_sources;
  std::deque<DeclSource> decl_sources;
  std::map<const syntax::Composition*, std::vector<Binding>> compositions;

  /// Until supertypes are known, written types wait here to have their arguments checked against bounds.
  std::vector<Written<TypeId>> unchecked_types;
  bool knows_supertypes = false;
  /// Whether a test suite is being checked.
  bool is_in_tests = false;

  /// Some code is checked more than once: a test's setup for each case, a default at each call, a body in trials. So
  /// that no source can multiply this without end, all such work comes out of a budget that grows with the source.
  size_t budget = kBaseBudget;
  /// Where the budget ran out.
  std::optional<Span> exhausted_at;

  /// Held back, because a trial run of a body takes its findings back.
  std::deque<Diagnostic> findings;
  bool is_trial = false;

  /// Null unless an editor is asking.
  Index* index = nullptr;
};

/// The size of the program and its findings at one moment, to return to after a trial.
class Checkpoint {
 public:
  explicit Checkpoint(Context& context);
  void Restore() const;

 private:
  Context& context_;
  uint32_t decls_, fields_, functions_, locals_, blocks_, statements_, expressions_, calls_;
  size_t strings_, findings_;
};

}  // namespace august::check
