// The functions, classes and method slots of the execution IR, made on demand for concrete types.

#pragma once

#include <map>
#include <optional>
#include <set>
#include <variant>
#include <vector>

#include "compiler/check/model/program.h"
#include "compiler/ir/builder.h"
#include "compiler/lower/lower.h"
#include "compiler/lower/rewrites.h"

namespace august::lower {

using check::TypeId;
using check::TypeKind;
using ir::Op;
using ir::Value;

/// A function with its type arguments.
struct Instance {
  auto operator<=>(const Instance&) const = default;

  check::FunctionId function;
  /// The type that declares a method or constructor.
  TypeId owner;
  std::vector<TypeId> type_arguments;
  /// How many of its interceptors are already behind. Callers enter at 0.
  uint32_t layer = 0;
};

/// In concrete types. It leaves out the receiver.
struct Signature {
  std::vector<TypeId> parameters;
  TypeId result;
};

/// `Json.decode` for one type.
struct Decoder {
  auto operator<=>(const Decoder&) const = default;

  TypeId type;
};

/// What a function of the IR stands for. A binding stands for the function that supplies its value.
using Subject = std::variant<Instance, Decoder, check::BindingId>;

class Instances {
 public:
  Instances(const check::Program& program, const SourceSet& sources, const Options& options);

  const check::Program& program() const { return program_; }
  const SourceSet& sources() const { return sources_; }
  const Options& options() const { return options_; }
  const Rewrites& rewrites() const { return rewrites_; }
  ir::ProgramBuilder& builder() { return builder_; }

  ir::Location Locate(Span span);
  ir::Type Representation(TypeId type) const;
  /// Whether dropping a value of this type can do anything.
  bool NeedsDrop(TypeId type) const;
  /// The runtime's name for a type that it can test for or, if it is an error, make.
  std::optional<ir::Builtin> BuiltinOf(TypeId type) const;

  check::Substitution SubstitutionOf(const Instance& instance) const;
  Signature SignatureOf(const Instance& instance) const;

  /// Declares the function if it is new. Its body is then owed: see NextOwed.
  ir::FunctionId FunctionFor(const Subject& subject);
  std::optional<std::pair<Subject, ir::FunctionId>> NextOwed();

  /// For a tuple, class, record or resource.
  ir::ClassId ClassOf(TypeId type);
  /// The same, for a type that the program makes objects of. Only those get methods.
  ir::ClassId Allocated(TypeId type);
  /// The types passed to Allocated that are, or implement, some instance of this declaration.
  const std::vector<TypeId>& AllocatedUnder(check::DeclId decl) { return allocated_under_[decl]; }
  ir::SlotId SlotFor(const Instance& method);

  /// A function from a boxed value to itself if it is of this type, and else to null. Which classes fit is known only
  /// at the end, so these are owed last.
  ir::FunctionId CastFor(TypeId type);
  std::optional<std::pair<TypeId, ir::FunctionId>> NextOwedCast();

  /// Set once a type argument has outgrown the limit.
  std::optional<Error>& failure() { return failure_; }

 private:
  ir::FunctionId Declare(const Instance& instance);
  ir::FunctionId Declare(const Decoder& decoder);
  ir::FunctionId Declare(check::BindingId binding);
  std::vector<ir::Type> ParametersOf(const Instance& instance, const Signature& signature) const;
  void Implement(TypeId type, const Instance& method);
  ir::FunctionId Bridge(const Instance& method, const Instance& implementation);

  const check::Program& program_;
  const SourceSet& sources_;
  Options options_;
  Rewrites rewrites_;
  ir::ProgramBuilder builder_;
  std::map<TypeId, ir::Builtin> builtins_;
  std::map<Subject, ir::FunctionId> functions_;
  std::vector<std::pair<Subject, ir::FunctionId>> owed_;
  std::map<TypeId, ir::ClassId> classes_;
  std::set<TypeId> allocated_;
  std::map<check::DeclId, std::vector<TypeId>> allocated_under_;
  std::map<Instance, ir::SlotId> slots_;
  std::map<check::DeclId, std::vector<Instance>> slots_of_;
  std::map<TypeId, ir::FunctionId> casts_;
  std::vector<std::pair<TypeId, ir::FunctionId>> owed_casts_;
  std::optional<Error> failure_;
};

}  // namespace august::lower
