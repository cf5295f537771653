// Decides where the value of every `resolve` input comes from. Root code takes it from a binding. Anything else takes
// it from its own header, so that a dependency shows in every signature on the way.

#include <fmt/format.h>

#include <map>
#include <string>
#include <vector>

#include "compiler/analysis/flow/walker.h"
#include "compiler/analysis/injection/passes.h"

namespace august::analysis {
namespace {

/// The bindings of one piece of root code, by key.
class Wiring {
 public:
  Wiring(const Program& program, const std::vector<BindingId>& bindings, Diagnostics& diagnostics) : program_(program) {
    std::map<std::string, BindingId> names;
    for (BindingId id : bindings) {
      const Binding& binding = program[id];
      const bool is_named = !binding.name.empty();
      const BindingId first = is_named ? names.try_emplace(binding.name, id).first->second
                                       : by_type_.try_emplace(binding.key, id).first->second;
      if (is_named) by_provider_[binding.key].push_back(id);

      if (first == id) continue;

      const std::string key = is_named ? binding.name : program.Describe(binding.key);
      diagnostics.Error(binding.span, "DI", fmt::format("`{}` is bound twice", key))
          .Related(program[first].span, "first bound here")
          .Help("keep one of the two bindings");
    }
  }

  /// A class is supplied by the one name that exposes it.
  BindingId Find(TypeId wanted) const {
    const TypeId type = program_.types.WithoutOptional(wanted);
    if (const auto found = by_type_.find(type); found != by_type_.end()) return found->second;
    const auto named = by_provider_.find(type);
    return named != by_provider_.end() && named->second.size() == 1 ? named->second[0] : BindingId{};
  }

 private:
  const Program& program_;
  std::map<TypeId, BindingId> by_type_;
  std::map<TypeId, std::vector<BindingId>> by_provider_;
};

void ReportUnbound(const Program& program, Span span, FunctionId needer, const Parameter& parameter, TypeId type,
                   Diagnostics& diagnostics) {
  const std::string key = program.Describe(type);
  diagnostics.Error(span, "DI", fmt::format("`{}` needs `{}`, which has no binding", program.Describe(needer), key))
      .Related(parameter.span, fmt::format("`{}` is asked for here", parameter.label))
      .Help(fmt::format("add `implement {} with CLASS` before the first statement", key));
}

void ConnectProvider(Program& program, Binding& binding, const Wiring& wiring, Diagnostics& diagnostics) {
  const FunctionId constructor = program.DeclOf(binding.provider)->constructor;
  const Substitution substitution = program.SubstitutionOf(binding.provider);
  binding.dependencies.clear();

  for (const Parameter& parameter : program[constructor].parameters) {
    const TypeId type = program.types.Substitute(parameter.type, substitution);
    binding.dependencies.push_back(parameter.is_resolve ? wiring.Find(type) : BindingId{});
    if (!parameter.is_resolve) {
      diagnostics
          .Error(binding.span, "DI",
                 fmt::format("`{}` cannot be bound, as nothing would supply `{}`", program.Describe(binding.provider),
                             parameter.label))
          .Related(parameter.span, "this is not a `resolve` parameter")
          .Help("a provider's header may have only `resolve` parameters");
    } else if (!binding.dependencies.back()) {
      ReportUnbound(program, binding.span, constructor, parameter, type, diagnostics);
    }
  }
}

class Injector : public Walker {
 public:
  /// `wiring` is null outside root code.
  Injector(Program& program, FunctionId function, const Wiring* wiring, Diagnostics& diagnostics)
      : Walker(program), calls_(program.calls), function_(function), wiring_(wiring), diagnostics_(diagnostics) {}

 private:
  struct Source {
    check::Injection injection;
    std::string_view name;
    Span span;
  };

  void VisitExpr(const Expr& expr) override {
    Walker::VisitExpr(expr);
    if (expr.kind != ExprKind::kCall) return;

    Call& call = calls_[expr.call];
    for (Argument& argument : call.arguments) {
      if (argument.origin != Argument::Origin::kInjected) continue;
      const Parameter& parameter = program()[call.function].parameters[argument.parameter];
      if (wiring_ == nullptr) {
        argument.injection = FromHeader(expr.span, call.function, parameter, argument.type);
      } else if (const BindingId binding = wiring_->Find(argument.type)) {
        argument.injection.binding = binding;
      } else {
        ReportUnbound(program(), expr.span, call.function, parameter, argument.type, diagnostics_);
      }
    }
  }

  std::vector<Source> SourcesOf(TypeId type) const {
    const Function& function = program()[function_];
    std::vector<Source> sources;
    for (const Parameter& parameter : function.parameters) {
      if (parameter.is_resolve && program().IsAssignable(parameter.type, type)) {
        sources.push_back({{{}, parameter.local, {}}, parameter.label, parameter.span});
      }
    }

    if (function.kind != FunctionKind::kMethod) return sources;
    for (FieldId id : program()[function.owner].fields) {
      const Field& field = program()[id];
      const bool is_hidden = !sources.empty() && sources[0].name == field.name;
      if (field.is_resolve && !is_hidden && program().IsAssignable(field.type, type)) {
        sources.push_back({{{}, {}, id}, field.name, field.span});
      }
    }
    return sources;
  }

  check::Injection FromHeader(Span span, FunctionId callee, const Parameter& parameter, TypeId type) {
    const std::vector<Source> sources = SourcesOf(type);
    if (sources.size() == 1) return sources[0].injection;

    const std::string caller = program().Describe(function_);
    const std::string key = program().Describe(type);
    Diagnostic& diagnostic =
        diagnostics_.Error(span, "DI",
                           fmt::format("`{}` needs `{}`, and `{}` has {}", program().Describe(callee), key, caller,
                                       sources.empty() ? "none to pass on" : "more than one"));
    diagnostic.Related(parameter.span, fmt::format("`{}` is asked for here", parameter.label));
    for (const Source& source : sources) diagnostic.Related(source.span, fmt::format("`{}` would fit", source.name));
    diagnostic.Help(sources.empty()
                        ? fmt::format("add `resolve {} {}` to the header of `{}`", key, parameter.label, caller)
                        : "keep one `resolve` parameter or field of that type");
    return {};
  }

  check::Table<Call>& calls_;
  FunctionId function_;
  const Wiring* wiring_;
  Diagnostics& diagnostics_;
};

}  // namespace

void ResolveInjections(Program& program, Diagnostics& diagnostics) {
  // The cases of a test group share their wiring, which is known by its first binding.
  std::map<BindingId, Wiring> wirings;
  for (FunctionId id : program.functions.ids()) {
    const Function& function = program[id];
    const Wiring* wiring = nullptr;
    if (function.is_root()) {
      const BindingId first = function.bindings.empty() ? BindingId{} : function.bindings[0];
      const auto [entry, is_new] = wirings.try_emplace(first, program, function.bindings, diagnostics);
      wiring = &entry->second;
      if (is_new) {
        for (BindingId binding : function.bindings) ConnectProvider(program, program[binding], *wiring, diagnostics);
      }
    }

    Injector(program, id, wiring, diagnostics).Walk(function.body);
  }
}

}  // namespace august::analysis
