// The checked program: every declaration of the project, its dependencies and the standard library, with names
// resolved and types known. Bodies are in code.h. Generics are not instantiated.
//
// The checker builds it, the analysis passes fill the members marked "Filled by analysis", and lowering reads it.
// It refers to no syntax tree. Only a program that was checked without errors keeps the promises made here.

#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "compiler/check/model/code.h"
#include "compiler/check/model/ids.h"
#include "compiler/check/model/types.h"
#include "support/source.h"

namespace august::abi {
struct Descriptor;
}

namespace august::check {

/// The plan's packages in the plan's order, then the standard library.
struct Package {
  std::string name;
  std::string version;
  bool is_standard = false;
  /// Null without native code.
  std::shared_ptr<const abi::Descriptor> descriptor;
};

/// What a file-level name stands for: a function, a type, or neither for a composition.
struct Entity {
  FunctionId function;
  DeclId decl;
};

struct Import {
  Span span;
  bool is_everything = false;
  /// The file or `export.aug` that it names.
  ModuleId source;
};

/// One source file.
struct Module {
  /// An index into Program::packages; 0 is the project.
  uint32_t package = 0;
  /// Its index in the SourceSet.
  uint32_t file = 0;
  /// From the package's source root, such as `geo/shapes.aug`.
  std::string path;
  std::vector<Import> imports;
  /// For an `export.aug`: the names that it exports, and its `export folder` entries.
  std::map<std::string, Entity> exports;
  std::vector<std::string> exported_folders;
  /// An editor clears this for the files that are not open. The passes that look at one body at a time then skip it.
  bool is_of_interest = true;
};

/// A `/** */` comment, whole. The span is empty if there is none.
using DocComment = Span;

enum class Variance : uint8_t { kInvariant, kIn, kOut };

struct TypeParameter {
  std::string name;
  Span span;
  Variance variance = Variance::kInvariant;
  /// Interfaces, choices, `Data` or `optional Data`.
  std::vector<TypeId> bounds;
};

struct Field {
  std::string name;
  Span span;
  DocComment doc;
  DeclId owner;
  /// Its position in the owner's `fields`.
  uint32_t index = 0;
  TypeId type;
  Mode mode = Mode::kManaged;
  bool is_mutable = false;
  bool is_resolve = false;
};

/// A method, and the type that declares it with the type arguments that it has from some point of view.
struct MethodRef {
  FunctionId function;
  TypeId owner;
};

/// `implementation` stands for the inherited `signature`. Their parameters and results are known to agree.
struct Conformance {
  MethodRef implementation;
  MethodRef signature;
};

enum class DeclKind : uint8_t { kClass, kRecord, kInterface, kInterceptor, kChoice, kResource };

struct TypeDecl {
  DeclKind kind = DeclKind::kClass;
  bool is_capability = false;
  /// A class declared as `error Name(...)`.
  bool is_error_shorthand = false;
  /// A class made for a function value. Its one method has empty written clauses.
  bool is_closure = false;
  std::string name;
  /// As `print` and an uncaught error show it: `dir/file.aug:Name`, or the bare name of a built-in.
  std::string identity;
  /// Of the name.
  Span span;
  DocComment doc;
  ModuleId module;
  /// A closure shares those of the function around it.
  std::vector<TypeParameterId> type_parameters;
  /// Itself, applied to its own type parameters. The types below are in terms of those.
  TypeId type;
  /// Every interface that it implements or extends, directly or not, once each.
  std::vector<TypeId> supertypes;
  /// A choice's records.
  std::vector<TypeId> alternatives;
  /// Header fields, which match the constructor's parameters one for one, then body fields.
  std::vector<FieldId> fields;
  /// Those that it declares itself.
  std::vector<FunctionId> methods;
  /// Every method that can be called on it, inherited ones included.
  std::map<std::string, MethodRef, std::less<>> members;
  std::vector<Conformance> conformances;
  /// For a class, record or interceptor.
  FunctionId constructor;
  /// A class's `drop` method, its own or an inherited default.
  MethodRef drop;
  /// For a resource: an index into the resources of its package's descriptor.
  uint32_t native = kNoIndex;
};

struct Parameter {
  std::string label;
  Span span;
  TypeId type;
  Mode mode = Mode::kManaged;
  bool is_resolve = false;
  /// Only literals. Each call that omits the argument gets a copy.
  ExprId default_value;
  /// Every parameter has one, with or without a body.
  LocalId local;
};

/// A capability's operation, or a plain extern.
struct Effect {
  auto operator<=>(const Effect&) const = default;

  /// The capability that declares `function`, with its type arguments; absent for an extern.
  TypeId capability;
  FunctionId function;
};

template <typename T>
struct Written {
  T value;
  Span span;
};

/// A clause as the source has it; absent if it was left out.
template <typename T>
using Clause = std::optional<std::vector<Written<T>>>;

/// An interceptor applied by a tag. Its `around` returns exactly the target's result type, which may be void even
/// where a type parameter stands for it.
struct Layer {
  Span span;
  /// With its type arguments, in terms of the target's type parameters.
  TypeId interceptor;
  FunctionId around;
  /// What the type parameters of the interceptor and of `around` stand for.
  Substitution substitution;
  /// For each of the interceptor's header parameters, and for each of `around`'s, the index of the target's parameter
  /// that supplies it. That parameter's type is assignable to it, and the same if `next` ever replaces it.
  std::vector<uint32_t> dependencies;
  std::vector<uint32_t> inputs;
};

enum class FunctionKind : uint8_t {
  kFunction,
  kForward,  ///< A function whose body calls its target.
  kMethod,
  /// `self` exists on entry, with no field set. The body has a kInitField for each field in order, then the statements
  /// of `initialize`. Its result is the owner's type.
  kConstructor,
  kExtern,
  kMain,
  kTest,  ///< One row of one case: the group's setup, kBeginCase, the row's names and the case's statements.
};

struct Function {
  bool is_root() const { return kind == FunctionKind::kMain || kind == FunctionKind::kTest; }

  FunctionKind kind = FunctionKind::kFunction;
  /// A constructor has its type's name.
  std::string name;
  /// Of the name.
  Span span;
  DocComment doc;
  ModuleId module;
  /// For a method or constructor.
  DeclId owner;
  LocalId self;
  /// Its own, not its owner's.
  std::vector<TypeParameterId> type_parameters;
  std::vector<Parameter> parameters;
  /// Written or inferred.
  TypeId result;
  bool returns_own = false;
  /// Absent for an extern, an abstract method or a bare signature.
  BlockId body;
  /// Its body has a mistake, or relies on something that has. It is then left out, so that the others can be analysed.
  bool is_faulty = false;
  /// Outermost first.
  std::vector<Layer> layers;
  /// For an extern that its package's descriptor lists: an index into the descriptor's functions.
  uint32_t native = kNoIndex;
  /// For an extern that the runtime supplies: the name of the IR's operation.
  std::string operation;
  /// An extern that is not the effect `C.name`, and so has only the effects that it lists.
  bool is_pure = false;
  /// For root code: its wiring in order, with compositions spliced in. The cases of a group share theirs.
  std::vector<BindingId> bindings;

  Clause<TypeId> written_errors;
  Clause<Effect> written_uses;
  /// `self`, or the local of a parameter. A path that starts at a field counts as `self`.
  Clause<LocalId> written_changes;

  // Filled by analysis: the clauses that callers see, whether written or inferred.
  std::vector<TypeId> errors;
  std::vector<Effect> uses;
  std::vector<LocalId> changes;
};

enum class Lifetime : uint8_t { kUnstated, kShared, kFresh, kScoped };

/// `implement K with X`. The checker has seen that X is a class, and that it implements K if K is an interface.
struct Binding {
  Span span;
  /// The name K if it names no type, in which case `key` is the provider.
  std::string name;
  TypeId key;
  TypeId provider;
  Lifetime written_lifetime = Lifetime::kUnstated;
  bool is_mutable = false;

  // Filled by analysis.
  Lifetime lifetime = Lifetime::kUnstated;
  /// It is scoped, or depends on a binding that is.
  bool needs_scope = false;
  /// For each of the provider's header parameters.
  std::vector<BindingId> dependencies;
};

struct TestCase {
  FunctionId function;
  std::string subject;
  std::string group;
  std::string name;
  /// From 1; 0 for a case without rows.
  uint32_t row = 0;
  /// The row as the source has it, with its names: `zones=4, due=720`.
  std::string row_values;
};

struct Program {
  Expr& operator[](ExprId id) { return expressions[id]; }
  Stmt& operator[](StmtId id) { return statements[id]; }
  Block& operator[](BlockId id) { return blocks[id]; }
  Call& operator[](CallId id) { return calls[id]; }
  Local& operator[](LocalId id) { return locals[id]; }
  Field& operator[](FieldId id) { return fields[id]; }
  Function& operator[](FunctionId id) { return functions[id]; }
  TypeDecl& operator[](DeclId id) { return decls[id]; }
  TypeParameter& operator[](TypeParameterId id) { return type_parameters[id]; }
  Binding& operator[](BindingId id) { return bindings[id]; }
  Module& operator[](ModuleId id) { return modules[id]; }
  const Expr& operator[](ExprId id) const { return expressions[id]; }
  const Stmt& operator[](StmtId id) const { return statements[id]; }
  const Block& operator[](BlockId id) const { return blocks[id]; }
  const Call& operator[](CallId id) const { return calls[id]; }
  const Local& operator[](LocalId id) const { return locals[id]; }
  const Field& operator[](FieldId id) const { return fields[id]; }
  const Function& operator[](FunctionId id) const { return functions[id]; }
  const TypeDecl& operator[](DeclId id) const { return decls[id]; }
  const TypeParameter& operator[](TypeParameterId id) const { return type_parameters[id]; }
  const Binding& operator[](BindingId id) const { return bindings[id]; }
  const Module& operator[](ModuleId id) const { return modules[id]; }
  const Type& operator[](TypeId id) const { return types[id]; }

  /// `Error`, or a built-in error such as `IndexError`.
  TypeId BuiltinType(std::string_view name) const;
  /// Null unless the type is kNamed.
  const TypeDecl* DeclOf(TypeId type) const;
  bool Is(TypeId type, DeclKind kind) const;

  /// Maps the type parameters of a named type's declaration to its arguments. Empty for any other type, or none.
  Substitution SubstitutionOf(TypeId type) const;
  /// Maps the type parameters of the callee and its owner to their arguments at this call.
  Substitution SubstitutionOf(const Call& call) const;
  /// The interfaces that a named type implements or extends, or a type parameter's bounds and theirs.
  std::vector<TypeId> SupertypesOf(TypeId type) const;
  /// The method of that name on a named type or a type parameter. For a class, it is the one that runs.
  std::optional<MethodRef> FindMethod(TypeId type, std::string_view name) const;
  /// The type of a field in an object of the given type.
  TypeId FieldType(TypeId object, FieldId field) const;

  /// The records that a value of this type may hold, itself included.
  std::vector<TypeId> RecordsIn(TypeId type) const;
  bool IsStandard(ModuleId module) const { return packages[modules[module].package].is_standard; }
  bool IsStandard(Span span) const { return span.file >= first_standard_file; }

  /// Whether the caller owns the result: the callee says so, or takes it out of a collection that owned it.
  bool ReturnsOwn(const Call& call) const;
  /// How the callee takes an argument. Of the built-ins, only `Shared` and owning collections take anything over.
  Mode ModeOf(const Call& call, const Argument& argument) const;
  bool ChangesOwningCollection(const Call& call) const;

  bool IsAssignable(TypeId from, TypeId to) const;
  /// Whether it is a type parameter that can stand only for a choice or its records.
  bool IsBoundedByChoice(TypeId type) const;
  /// Whether data of the type could lead to a collection that something can still change.
  bool MayChange(TypeId type) const;
  /// Whether the type, or an optional of it, satisfies `Data`.
  bool IsData(TypeId type) const;

  /// As a user would write it: `optional List<Point>`.
  std::string Describe(TypeId type) const;
  /// `name`, or `Owner.name` for a method.
  std::string Describe(FunctionId function) const;

  std::vector<Package> packages;
  Table<Module> modules;
  /// The standard library's files come last in the SourceSet.
  uint32_t first_standard_file = 0;
  /// Interning a type changes nothing that can be seen, so readers of a const Program may do it.
  mutable TypeTable types;
  Table<TypeDecl> decls;
  Table<TypeParameter> type_parameters;
  Table<Field> fields;
  Table<Function> functions;
  Table<Binding> bindings;
  Table<Local> locals;
  Table<Block> blocks;
  Table<Stmt> statements;
  Table<Expr> expressions;
  Table<Call> calls;
  std::vector<std::string> strings;

  /// Absent for a library.
  FunctionId main;
  /// The project's own, by file path and then in source order.
  std::vector<TestCase> tests;
  std::map<std::string, TypeId, std::less<>> builtin_types;
};

}  // namespace august::check
