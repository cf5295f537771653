#include "compiler/check/bodies/names.h"

#include <algorithm>
#include <utility>

#include "compiler/check/bodies/conversions.h"
#include "compiler/check/bodies/nodes.h"
#include "compiler/check/types/type_names.h"

namespace august::check {

Names::Names(Context& context, const Function& function, Names* outer)
    : context_(context), program_(context.program), function_(function), outer_(outer) {
  if (function.self && !program_[function.owner].is_closure) Bring("self", function.self);

  // A constructor's code sees the fields that its parameters became.
  if (function.kind == FunctionKind::kConstructor) return;
  for (const Parameter& parameter : function.parameters) Bring(parameter.label, parameter.local);
}

Names::Scope::~Scope() {
  while (names_.declared_.size() > start_) {
    const auto [name, hidden] = names_.declared_.back();
    names_.declared_.pop_back();
    LocalId& visible = names_.locals_[name];
    names_.facts_.Widen(visible);
    visible = hidden;
  }
}

std::vector<std::string> Names::All() const {
  std::vector<std::string> names = outer_ != nullptr ? outer_->All() : std::vector<std::string>();
  for (const auto& [name, hidden] : declared_) names.emplace_back(name);
  if (function_.self && outer_ == nullptr) {
    for (FieldId field : program_[function_.owner].fields) names.push_back(program_[field].name);
  }
  return names;
}

Span Names::DeclarationOf(std::string_view name) const {
  if (const LocalId local = FindLocal(name)) return local == function_.self ? Span() : program_[local].span;
  if (outer_ != nullptr) return outer_->DeclarationOf(name);
  const FieldId field = function_.self ? context_.FindField(program_[function_.self].type, name) : FieldId();
  return field ? program_[field].span : Span();
}

LocalId Names::FindLocal(std::string_view name) const {
  const auto found = locals_.find(name);
  return found == locals_.end() ? LocalId() : found->second;
}

void Names::Bring(std::string_view name, LocalId local) {
  declared_.emplace_back(name, std::exchange(locals_[name], local));
}

LocalId Names::Declare(const syntax::Name& name, TypeId type, LocalKind kind, const char* code) {
  if (const LocalId earlier = FindLocal(name.text); earlier && code != nullptr) {
    context_.Error(name.span, code, "`{}` is already declared", name.text)
        .Related(program_[earlier].span, "first declared here");
  }

  const LocalId local = program_.locals.Add({std::string(name.text), name.span, type, kind});
  Bring(name.text, local);
  return local;
}

ExprId Names::Read(LocalId local, Span span) {
  const TypeId type = program_[local].type;
  const ExprId value = Add(context_, {.kind = ExprKind::kLocal, .type = type, .span = span, .local = local});
  return facts_.IsNarrowed(local) ? Wrap(context_, ExprKind::kNarrow, program_.types.WithoutOptional(type), value)
                                  : value;
}

ExprId Names::ReadField(ExprId object, FieldId field, Span span) {
  if (program_[object].local == function_.self && function_.self && program_[field].index >= initializing_) {
    context_.Error(span, "NAME", "`{}` has no value yet", program_[field].name)
        .Help("a field's initialiser can use only the fields before it");
  }

  const TypeId type = WithinSizeLimit(context_, program_.FieldType(context_.TypeOf(object), field), span);
  return Add(context_, {.kind = ExprKind::kField, .type = type, .span = span, .field = field, .operands = {object}});
}

ExprId Names::FindValue(const syntax::Name& name) {
  if (const LocalId local = FindLocal(name.text)) {
    if (local == function_.self && initializing_ != kNoIndex) {
      context_.Error(name.span, "NAME", "`self` is not complete until every field has a value")
          .Help("use it in `initialize`");
    }
    return Read(local, name.span);
  }

  if (outer_ != nullptr) return Capture(name);

  if (!function_.self) return {};
  const FieldId field = context_.FindField(program_[function_.self].type, name.text);
  return field ? ReadField(Read(function_.self, name.span), field, name.span) : ExprId();
}

ExprId Names::Capture(const syntax::Name& name) {
  TypeDecl& closure = program_[function_.owner];
  auto field = std::find_if(closure.fields.begin(), closure.fields.end(),
                            [&](FieldId each) { return program_[each].name == name.text; });

  if (field == closure.fields.end()) {
    const ExprId value = outer_->FindValue(name);
    if (!value) return {};

    if (closure.fields.size() == kParameterLimit) {
      context_.Error(closure.span, "CALLBACK", "a function value may capture at most {} names", kParameterLimit);
      return Invalid(context_, name.span);
    }

    const bool is_mutable = program_[value].field && program_[program_[value].field].is_mutable;
    if (!program_.IsData(context_.TypeOf(value)) || is_mutable) {
      context_.Error(name.span, "CALLBACK", "`{}` can change, so a function value cannot capture it", name.text)
          .Help("copy what it needs into a local that holds a number, text, a record or frozen data");
    }

    captures_.push_back(Frozen(context_, value, FrozenUse::kCapture));
    field = closure.fields.insert(field, program_.fields.Add({.name = std::string(name.text),
                                                              .span = name.span,
                                                              .owner = function_.owner,
                                                              .index = static_cast<uint32_t>(closure.fields.size()),
                                                              .type = context_.TypeOf(value)}));
  }

  return ReadField(Read(function_.self, name.span), *field, name.span);
}

}  // namespace august::check
