#include "compiler/doc/headers.h"

#include <fmt/core.h>

#include <algorithm>

#include "abi/signature.h"
#include "support/text.h"

namespace august::doc {
namespace {

using check::Program;

std::string_view Spell(check::Mode mode) {
  return mode == check::Mode::kOwn ? "own " : mode == check::Mode::kBorrow ? "borrow " : "";
}

std::string Clause(std::string_view word, const std::vector<std::string>& items, std::string_view separator = " and ") {
  return items.empty() ? "" : fmt::format(" {} {}", word, Join(items, separator));
}

std::vector<std::string> Describe(const Program& program, const std::vector<check::TypeId>& types) {
  std::vector<std::string> texts;
  for (check::TypeId type : types) texts.push_back(program.Describe(type));
  return texts;
}

std::string TypeParameters(const Program& program, const std::vector<check::TypeParameterId>& parameters) {
  std::vector<std::string> texts;
  for (check::TypeParameterId id : parameters) {
    const check::TypeParameter& parameter = program[id];
    const char* variance = parameter.variance == check::Variance::kIn    ? "in "
                           : parameter.variance == check::Variance::kOut ? "out "
                                                                         : "";
    texts.push_back(variance + parameter.name + Clause("implements", Describe(program, parameter.bounds)));
  }
  return texts.empty() ? "" : "<" + Join(texts, ", ") + ">";
}

std::string Clauses(const Program& program, const check::Function& function) {
  std::string text;
  if (function.result && function.result != check::kVoidType && function.kind != check::FunctionKind::kConstructor) {
    text = fmt::format(" returns {}{}", function.returns_own ? "own " : "", program.Describe(function.result));
  }

  std::vector<std::string> changes;
  for (check::LocalId local : function.changes) changes.push_back(program[local].name);
  std::vector<std::string> uses;
  for (const check::Effect& effect : function.uses) {
    uses.push_back((effect.capability ? program.DeclOf(effect.capability)->name : "C") + "." +
                   program[effect.function].name);
  }
  return text + Clause("changes", changes) + Clause("uses", uses) +
         Clause("unless", Describe(program, function.errors));
}

std::string CDeclaration(const Program& program, const check::Function& function) {
  const abi::CallPlan plan =
      abi::PlanOf(program.packages[program[function.module].package].descriptor->functions[function.native]);
  std::vector<std::string> parameters;
  for (const abi::CallPlan::Parameter& parameter : plan.parameters)
    parameters.push_back(abi::WithPointee(parameter.type, "void"));
  return abi::Prototype(abi::WithPointee(plan.returned_type, "void"), plan.symbol, parameters) + ";";
}

}  // namespace

std::string Header::Text() const {
  return start + Join(parameters, ", ") + rest;
}

bool IsLibraryMethod(const Program& program, const check::Function& function) {
  return program.IsStandard(function.module) && !function.owner && !function.parameters.empty() &&
         function.parameters[0].label == "self";
}

Header HeaderOf(const Program& program, const SourceSet& sources, const check::Function& function) {
  Header header = {.rest = ")" + Clauses(program, function)};
  const bool has_receiver = IsLibraryMethod(program, function);
  if (has_receiver) {
    header.start = fmt::format("{}.{}(", program.Describe(function.parameters[0].type), function.name);
  } else {
    const bool constructs = function.kind == check::FunctionKind::kConstructor;
    header.start =
        function.name +
        TypeParameters(program, constructs ? program[function.owner].type_parameters : function.type_parameters) + "(";
  }

  for (size_t index = has_receiver ? 1 : 0; index < function.parameters.size(); ++index) {
    const check::Parameter& parameter = function.parameters[index];
    std::string text = fmt::format("{}{}{} {}", parameter.is_resolve ? "resolve " : "", Spell(parameter.mode),
                                   program.Describe(parameter.type), parameter.label);
    if (parameter.default_value) text += fmt::format(" = {}", sources.Text(program[parameter.default_value].span));
    header.parameters.push_back(std::move(text));
  }
  return header;
}

std::string HeaderOf(const Program& program, const SourceSet& sources, const check::TypeDecl& type) {
  const auto constructor = [&] { return HeaderOf(program, sources, program[type.constructor]).Text(); };
  const std::vector<std::string> supertypes = Describe(program, type.supertypes);
  switch (type.kind) {
    case check::DeclKind::kClass:
      return type.is_error_shorthand ? "error " + constructor()
                                     : constructor() + Clause("implements", supertypes, ", ");
    case check::DeclKind::kRecord:
      return "record " + constructor();
    case check::DeclKind::kInterceptor:
      return "interceptor " + constructor();
    case check::DeclKind::kChoice:
      return "choice " + type.name + Clause("from", Describe(program, type.alternatives));
    case check::DeclKind::kResource:
      return "extern C resource " + type.name;
    default:
      return (type.is_capability ? "capability " : "interface ") + type.name +
             TypeParameters(program, type.type_parameters) + Clause("extends", supertypes, ", ");
  }
}

std::string HeaderOf(const Program& program, const check::Field& field) {
  return fmt::format("{}{}{} {}", field.is_mutable ? "mutable " : "", Spell(field.mode), program.Describe(field.type),
                     field.name);
}

std::string HeaderOf(const Program& program, const check::Local& local) {
  return fmt::format("{}{} {}", Spell(local.mode), program.Describe(local.type), local.name);
}

std::vector<std::string> CDeclarationsOf(const Program& program, const check::Function& function) {
  if (function.native != check::kNoIndex) return {CDeclaration(program, function)};
  if (!function.body || program.packages[program[function.module].package].descriptor == nullptr) return {};

  const Span body = program[function.body].span;
  std::vector<std::string> declarations;
  for (const check::Expr& expr : program.expressions) {
    if (!expr.call || expr.span.file != body.file || expr.span.begin < body.begin || expr.span.end > body.end) continue;
    const check::FunctionId callee = program[expr.call].function;
    if (!callee || program[callee].native == check::kNoIndex) continue;

    std::string text = CDeclaration(program, program[callee]);
    if (std::ranges::count(declarations, text) == 0) declarations.push_back(std::move(text));
  }
  return declarations;
}

}  // namespace august::doc
