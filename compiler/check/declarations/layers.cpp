// Applies interceptors to the functions, methods, constructors and externs that they tag. Each tag becomes a Layer:
//
//   [AtLeastOne(n=zones)]              `around(int n) returns R` gets `zones` for `n`,
//   fare(int zones) returns int        and R is int for this target

#include <algorithm>
#include <map>
#include <set>

#include "compiler/check/declarations/signatures.h"
#include "compiler/check/declarations/steps.h"
#include "compiler/check/model/namesakes.h"
#include "compiler/check/types/type_names.h"
#include "compiler/check/types/unify.h"

namespace august::check {
namespace {

constexpr std::string_view kHttpPolicies[] = {"Compress",     "Cors",    "LogRequest",       "RateLimit",
                                              "RequireLogin", "Timeout", "RequirePermission"};

/// What the bodies of interceptors pass on to their targets.
struct Nexts {
  /// By `around`.
  std::map<FunctionId, std::vector<const Call*>> calls;
  /// The parameters of an `around` for which `next` may pass another value than the one that arrived.
  std::set<LocalId> replaced;
};

Nexts FindNexts(const Program& program) {
  Nexts nexts;
  for (const Call& call : program.calls) {
    if (call.kind != CallKind::kNext) continue;
    nexts.calls[call.function].push_back(&call);
    for (const Argument& argument : call.arguments)
      nexts.replaced.insert(program[call.function].parameters[argument.parameter].local);
  }

  // `next` takes an owned parameter as it is by then.
  for (const Stmt& statement : program.statements) {
    if (statement.kind == StmtKind::kAssign && program[statement.local].mode == Mode::kOwn)
      nexts.replaced.insert(statement.local);
  }
  return nexts;
}

/// Absent if the interceptor has none that is fit to use.
FunctionId AroundOf(Context& context, const TypeDecl& interceptor) {
  const auto found = interceptor.members.find("around");
  if (found == interceptor.members.end()) return {};
  const FunctionId around = found->second.function;
  return context[around].function->body && context[around].function->type_parameters.empty() ? around : FunctionId();
}

class LayerResolver {
 public:
  LayerResolver(Context& context, Nexts& nexts, FunctionId target, const syntax::Tag& tag)
      : context_(context),
        program_(context.program),
        nexts_(nexts),
        target_id_(target),
        target_(program_[target]),
        tag_(tag) {}

  void Run() {
    const TypeDecl* interceptor = FindInterceptor();
    if (interceptor == nullptr) return;

    layer_ = {.span = tag_.span, .around = AroundOf(context_, *interceptor)};
    if (!layer_.around || !MapInputs()) return;

    layer_.interceptor = Instantiate(*interceptor);
    if (program_[layer_.interceptor].has_invalid) return;
    layer_.substitution = program_.SubstitutionOf(layer_.interceptor);
    for (TypeParameterId result : around().type_parameters) layer_.substitution.emplace_back(result, target_.result);

    for (const Parameter& dependency : program_[interceptor->constructor].parameters) {
      layer_.dependencies.push_back(FindDependency(dependency));
    }
    for (uint32_t index = 0; index < layer_.inputs.size(); ++index) CheckInput(index);
    CheckResult();

    CheckSharedInputs();

    const bool is_whole =
        std::ranges::count(layer_.inputs, kNoIndex) + std::ranges::count(layer_.dependencies, kNoIndex) == 0;
    if (is_whole) target_.layers.push_back(std::move(layer_));
  }

 private:
  const Function& around() const { return program_[layer_.around]; }
  std::string_view name() const { return tag_.type.name.text; }

  const TypeDecl* FindInterceptor() {
    const Symbol* symbol = context_.Lookup(target_.module, tag_.type.name);
    const auto is_interceptor = [&](const Symbol& each) {
      return each.decl && program_[each.decl].kind == DeclKind::kInterceptor;
    };
    if (symbol != nullptr && is_interceptor(*symbol)) return &program_[symbol->decl];

    if (symbol != nullptr) {
      if (symbol->is_poisoned()) return nullptr;
      context_.Error(tag_.span, "INTERCEPTOR", "`{}` is not an interceptor", name())
          .Related(symbol->span, "declared here");
    } else if (std::count(std::begin(kHttpPolicies), std::end(kHttpPolicies), name()) > 0) {
      context_.Error(tag_.span, "HTTP", "the HTTP policy `{}` is not supported", name())
          .Help("august-pkg leaves out the language's HTTP endpoints and HTML");
    } else {
      context_.ReportUnknown(target_.module, tag_.type.name, "INTERCEPTOR", "interceptor",
                             [&] { return context_.NamesIn(target_.module, is_interceptor); });
    }
    return nullptr;
  }

  uint32_t FindMapped(const Function& function, const syntax::Name& label) {
    const uint32_t index = FindParameter(function, label.text);
    if (index != kNoIndex) context_.NoteUse(label.span, function.parameters[index].span);
    if (index == kNoIndex) {
      Diagnostic& finding =
          context_.Error(label.span, "INTERCEPTOR", "`{}` has no parameter `{}`", function.name, label.text);
      context_.Suggest(finding, label.text, [&] { return LabelsOf(function); });
    }
    return index;
  }

  /// Leaves `resolve` parameters that nothing maps for when their types are known.
  bool MapInputs() {
    const size_t findings = context_.findings.size();
    layer_.inputs.assign(around().parameters.size(), kNoIndex);

    for (const syntax::Tag::Mapping& mapping : tag_.mappings) {
      const uint32_t input = FindMapped(around(), mapping.parameter);
      const uint32_t source = FindMapped(target_, mapping.target);
      if (input == kNoIndex || source == kNoIndex) return false;
      if (layer_.inputs[input] != kNoIndex) {
        context_.Error(mapping.parameter.span, "INTERCEPTOR", "`{}` is mapped twice", mapping.parameter.text);
      }
      layer_.inputs[input] = source;
    }

    for (uint32_t index = 0; index < layer_.inputs.size(); ++index) {
      const Parameter& input = around().parameters[index];
      uint32_t& source = layer_.inputs[index];
      if (source == kNoIndex && input.is_resolve) continue;
      if (source == kNoIndex) source = FindParameter(target_, input.label);
      if (source == kNoIndex) {
        context_
            .Error(tag_.span, "INTERCEPTOR", "`{}` needs `{}`, which `{}` does not have", name(), input.label,
                   target_.name)
            .Help(fmt::format("map a parameter to it: `[{}({}=...)]`", name(), input.label));
      }
    }

    return context_.findings.size() == findings;
  }

  TypeId Instantiate(const TypeDecl& interceptor) {
    const TypeScope scope = context_.ScopeOf(target_id_);

    std::vector<TypeId> arguments;
    for (const syntax::Type& written : tag_.type.arguments)
      arguments.push_back(ResolveResultType(context_, scope, written));

    if (arguments.empty()) {
      Unifier unifier(context_, interceptor.type_parameters);
      for (size_t index = 0; index < layer_.inputs.size(); ++index) {
        if (layer_.inputs[index] == kNoIndex) continue;
        unifier.Match(around().parameters[index].type, target_.parameters[layer_.inputs[index]].type);
      }
      unifier.Match(around().result, target_.result);
      arguments = unifier.Solve(name(), tag_.span, "INTERCEPTOR");
    } else if (arguments.size() != interceptor.type_parameters.size()) {
      context_.Error(tag_.span, "INTERCEPTOR", "`{}` has {} type parameters, but is given {}", name(),
                     interceptor.type_parameters.size(), arguments.size());
      return kInvalidType;
    }

    const TypeId type = program_.types.Named(program_[interceptor.type].decl, std::move(arguments));
    CheckBounds(context_, interceptor.type_parameters, program_.SubstitutionOf(type), tag_.span);
    return type;
  }

  uint32_t FindDependency(const Parameter& dependency) {
    const TypeId type = program_.types.Substitute(dependency.type, layer_.substitution);
    std::vector<uint32_t> sources;
    for (uint32_t index = 0; index < target_.parameters.size(); ++index) {
      const Parameter& parameter = target_.parameters[index];
      if (parameter.is_resolve && program_.IsAssignable(parameter.type, type)) sources.push_back(index);
    }

    if (sources.size() == 1) return sources[0];
    if (type == kInvalidType) return kNoIndex;

    context_
        .Error(tag_.span, "DI", "`{}` depends on `{}`, and `{}` has {} `resolve` parameter for it", name(),
               context_.Describe(type), target_.name, sources.empty() ? "no" : "more than one")
        .Related(dependency.span, "the dependency is declared here");
    return kNoIndex;
  }

  void CheckInput(uint32_t index) {
    const Parameter& input = around().parameters[index];
    if (layer_.inputs[index] == kNoIndex) {
      layer_.inputs[index] = FindDependency(input);
      return;
    }

    const Parameter& source = target_.parameters[layer_.inputs[index]];
    const TypeId type = program_.types.Substitute(input.type, layer_.substitution);
    if (type == kInvalidType || source.type == kInvalidType) return;

    const bool is_replaced = nexts_.replaced.contains(input.local);
    if (is_replaced ? source.type != type : !program_.IsAssignable(source.type, type)) {
      context_
          .Error(tag_.span, "INTERCEPTOR", "`{}` is `{}`, but `{}` {} it as `{}`", source.label,
                 context_.Describe(source.type), name(), is_replaced ? "replaces" : "takes", context_.Describe(type))
          .Related(input.span, "declared here");
    } else if (source.mode != input.mode) {
      context_.Error(tag_.span, "OWN", "`{}` and `{}` hold `{}` in different ways", name(), target_.name, source.label)
          .Related(input.span, "declared here")
          .Help("both must say `own`, both `borrow`, or neither");
    }
  }

  /// Two parameters of `around` may read one input, as long as it is clear what `next` passes on.
  void CheckSharedInputs() {
    std::map<uint32_t, uint32_t> first_readers;
    for (uint32_t index = 0; index < layer_.inputs.size(); ++index) {
      const uint32_t source = layer_.inputs[index];
      if (source == kNoIndex || first_readers.emplace(source, index).second ||
          target_.parameters[source].mode == Mode::kManaged)
        continue;
      context_.Error(tag_.span, "OWN", "`{}` is `own` or `borrow`, so it cannot be mapped to two parameters",
                     target_.parameters[source].label);
    }
    if (first_readers.size() == layer_.inputs.size()) return;

    for (const Call* next : nexts_.calls[layer_.around]) {
      std::set<uint32_t> sources;
      for (const Argument& argument : next->arguments) {
        const uint32_t source = layer_.inputs[argument.parameter];
        if (source == kNoIndex || sources.insert(source).second) continue;
        context_
            .Error(tag_.span, "NEXT", "`{}` is mapped to two parameters, and one `next` replaces both",
                   target_.parameters[source].label)
            .Related(program_[argument.value].span, "the second is replaced here");
      }
    }
  }

  void CheckResult() {
    const TypeId result = program_.types.Substitute(around().result, layer_.substitution);
    if (result == kInvalidType || target_.result == kInvalidType) return;

    if (result != target_.result) {
      context_
          .Error(tag_.span, "INTERCEPTOR", "`{}` returns `{}`, but `{}` returns `{}`{}", name(),
                 context_.Describe(result), target_.name, context_.Describe(target_.result),
                 TellApart(program_, result, target_.result))
          .Related(around().span, "declared here");
    } else if (around().returns_own != target_.returns_own && target_.kind != FunctionKind::kConstructor) {
      context_.Error(tag_.span, "OWN", "only one of `{}` and `{}` `returns own`", name(), target_.name)
          .Related(around().span, "declared here");
    }
  }

  Context& context_;
  Program& program_;
  Nexts& nexts_;
  FunctionId target_id_;
  Function& target_;
  const syntax::Tag& tag_;
  Layer layer_;
};

/// The tags of a function or of a class's constructor, after refusing those that have nothing to wrap.
std::span<const syntax::Tag> TagsOf(Context& context, FunctionId id) {
  const Function& function = context.program[id];
  const syntax::Function* tree = context[id].function;
  if (function.kind == FunctionKind::kConstructor) return context[function.owner].tree->tags;
  // The tag of a library primitive names its operation.
  if (tree == nullptr || tree->tags.empty() || !function.operation.empty()) return {};

  const bool is_layer = IsAround(context.program, function);
  if ((tree->body || tree->is_extern) && !is_layer) return tree->tags;

  context.Error(tree->tags[0].span, "INTERCEPTOR", "`{}` cannot be intercepted", function.name)
      .Help(is_layer ? "put both tags on the target" : "it has no body; tag what implements it");
  return {};
}

}  // namespace

void ResolveLayers(Context& context) {
  const Program& program = context.program;
  for (const TypeDecl& decl : program.decls) {
    if (decl.kind != DeclKind::kInterceptor || AroundOf(context, decl)) continue;
    context.Error(decl.span, "INTERCEPTOR", "`{}` needs a method `around`, with a body and no type parameters",
                  decl.name);
  }

  Nexts nexts = FindNexts(program);
  for (uint32_t index = 0; index < context.function_sources.size(); ++index) {
    for (const syntax::Tag& tag : TagsOf(context, {index})) LayerResolver(context, nexts, {index}, tag).Run();
  }
}

}  // namespace august::check
