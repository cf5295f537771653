#include "compiler/check/declarations/wiring.h"

#include "compiler/check/model/namesakes.h"
#include "compiler/check/types/type_names.h"

namespace august::check {
namespace {

Lifetime LifetimeOf(syntax::Wiring::Lifetime written) {
  using Written = syntax::Wiring::Lifetime;
  if (written == Written::kUnstated) return Lifetime::kUnstated;
  if (written == Written::kShared) return Lifetime::kShared;
  return written == Written::kFresh ? Lifetime::kFresh : Lifetime::kScoped;
}

/// Whether a key is a name of its own, rather than a type.
bool IsFreeName(const Context& context, ModuleId module, const syntax::Type& key) {
  return key.arguments.empty() && context.Lookup(module, key.name.text) == nullptr &&
         !IsBuiltinName(context, key.name.text);
}

Binding ResolveBinding(Context& context, ModuleId module, const syntax::Wiring& tree) {
  const Program& program = context.program;
  Binding binding = {.span = tree.span,
                     .provider = ResolveType(context, {module}, tree.provider),
                     .written_lifetime = LifetimeOf(tree.lifetime),
                     .is_mutable = tree.is_mutable};

  if (binding.provider != kInvalidType && !program.Is(binding.provider, DeclKind::kClass)) {
    context.Error(tree.provider.span, "DI", "only a class can be a provider, and `{}` is not one",
                  context.Describe(binding.provider));
    binding.provider = kInvalidType;
  }

  if (IsFreeName(context, module, tree.key)) {
    binding.name = tree.key.name.text;
    binding.key = binding.provider;
    return binding;
  }

  binding.key = ResolveType(context, {module}, tree.key);
  if (binding.key != kInvalidType && !program.Is(binding.key, DeclKind::kInterface)) {
    context.Error(tree.key.span, "DI", "`{}` cannot be the key of a binding", context.Describe(binding.key))
        .Help("a key is an interface, or a name that nothing else has");
  } else if (!context.IsIncomplete(binding.provider) && !program.IsAssignable(binding.provider, binding.key)) {
    context.Error(tree.provider.span, "DI", "`{}` does not implement `{}`{}", context.Describe(binding.provider),
                  context.Describe(binding.key), TellApart(program, binding.provider, binding.key));
  }

  return binding;
}

/// Null after reporting that the name is no composition.
const syntax::Composition* FindComposition(Context& context, ModuleId module, const syntax::Name& name) {
  const Symbol* symbol = context.Lookup(module, name);
  if (symbol == nullptr) {
    context.ReportUnknown(module, name, "DI", "composition", [&] {
      return context.NamesIn(module, [](const Symbol& each) { return each.composition != nullptr; });
    });
    return nullptr;
  }

  if (symbol->composition == nullptr && !symbol->is_poisoned()) {
    context.Error(name.span, "DI", "`{}` is not a composition", name.text).Related(symbol->span, "declared here");
  }
  return symbol->composition;
}

}  // namespace

void ResolveCompositions(Context& context) {
  for (ModuleId module : context.program.modules.ids()) {
    for (const syntax::Composition& composition : context[module].tree.compositions) {
      std::vector<Binding>& bindings = context.compositions[&composition];
      for (const syntax::Wiring& tree : composition.bindings) bindings.push_back(ResolveBinding(context, module, tree));
    }
  }
}

std::vector<BindingId> ResolveWiring(Context& context, ModuleId module, const std::vector<syntax::Wiring>& wiring) {
  Table<Binding>& table = context.program.bindings;
  std::vector<BindingId> bindings;
  for (const syntax::Wiring& tree : wiring) {
    if (!tree.include) {
      bindings.push_back(table.Add(ResolveBinding(context, module, tree)));
    } else if (const syntax::Composition* composition = FindComposition(context, module, tree.include)) {
      if (!context.Spend(composition->bindings.size(), tree.span)) break;
      for (const Binding& binding : context.compositions[composition]) bindings.push_back(table.Add(binding));
    } else {
      bindings.push_back(table.Add({.span = tree.span, .key = kInvalidType, .provider = kInvalidType}));
    }
  }
  return bindings;
}

BindingId FindBinding(Context& context, const Function& root, const syntax::Type& key) {
  const Program& program = context.program;
  const bool is_name = IsFreeName(context, root.module, key);
  const TypeId type = is_name ? TypeId() : ResolveType(context, {root.module}, key);
  bool is_in_doubt = type == kInvalidType;

  for (BindingId id : root.bindings) {
    const Binding& binding = program[id];
    if (is_name ? binding.name == key.name.text : binding.name.empty() && binding.key == type) return id;
    is_in_doubt |= binding.key == kInvalidType;
  }

  if (is_in_doubt) return {};

  if (is_name) {
    context.ReportUnknown(root.module, key.name, "DI", "binding", [&] {
      std::vector<std::string> names;
      for (BindingId id : root.bindings) {
        names.push_back(program[id].name.empty() ? context.Describe(program[id].key) : program[id].name);
      }
      return names;
    });
  } else {
    context.Error(key.span, "DI", "nothing is bound to `{}`", context.Describe(type))
        .Help(fmt::format("add `implement {} with ...` before the first statement", context.Describe(type)));
  }
  return {};
}

}  // namespace august::check
