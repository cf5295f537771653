// Dependency injection. Each binding has a function that supplies its value. It keeps a shared instance in a global,
// and a scoped one in the map that it is given, which belongs to the innermost `scope`; both by the binding's number.

#include "compiler/lower/body.h"

namespace august::lower {

using check::Lifetime;

void Body::Write(check::BindingId id) {
  const check::Binding& binding = program_[id];
  const Value key = Value::Int(id.index);
  scoped_ = code_.Parameter(0);
  if (binding.lifetime != Lifetime::kFresh) {
    const Value known = binding.lifetime == Lifetime::kShared ? code_.Emit(Op::kGetGlobal, {key})
                                                              : code_.Emit(Op::kMapGet, {scoped_, key});
    EmitIf(code_, IsSome(code_, known), [&] { code_.Return(known); });
  }
  std::vector<Value> dependencies;
  dependencies.reserve(binding.dependencies.size());
  for (check::BindingId dependency : binding.dependencies) dependencies.push_back(Resolve(dependency));
  const Value made = Construct(binding.provider, dependencies);
  if (binding.lifetime == Lifetime::kShared) code_.Emit(Op::kSetGlobal, {key, made});
  if (binding.lifetime == Lifetime::kScoped) code_.Emit(Op::kMapSet, {scoped_, key, made});
  code_.Return(made);
}

void Body::BeginBindings(const check::Function& root) {
  for (check::BindingId binding : root.bindings) {
    if (program_[binding].lifetime == Lifetime::kShared) Resolve(binding);
  }
}

Value Body::Resolve(check::BindingId binding) {
  return code_.Call(instances_.FunctionFor(binding), {scoped_});
}

Value Body::Inject(const check::Argument& argument) {
  const check::Injection& injection = argument.injection;
  const TypeId wanted = Concrete(argument.type);
  if (injection.binding) return Resolve(injection.binding);
  if (injection.local) {
    return Convert(locals_.at(injection.local.index), Concrete(program_[injection.local].type), wanted);
  }
  const TypeId self = Concrete(program_[source_->self].type);
  return Convert(Field(locals_.at(source_->self.index), self, injection.field),
                 program_.FieldType(self, injection.field), wanted);
}

}  // namespace august::lower
