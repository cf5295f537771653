// The names that a body sees, and the kinds of whole body.

#include "compiler/check/bodies/body.h"

#include "compiler/check/declarations/type_names.h"
#include "support/text.h"

namespace august::check {

BodyChecker::BodyChecker(Context& context, FunctionId function)
    : context_(context),
      program_(context.program),
      types_(program_.types),
      id_(function),
      function_(program_[function]),
      type_scope_(context.ScopeOf(function)),
      insider_(function_.owner) {
  if (function_.self && !program_[function_.owner].is_closure) Bring("self", function_.self);
  // A constructor's code sees the fields that its parameters became.
  if (function_.kind == FunctionKind::kConstructor) return;
  for (const Parameter& parameter : function_.parameters) Bring(parameter.label, parameter.local);
}

BodyChecker::Scope::~Scope() {
  while (checker_.declared_.size() > start_) {
    const auto [name, hidden] = checker_.declared_.back();
    checker_.declared_.pop_back();
    LocalId& visible = checker_.locals_[name];
    checker_.facts_.Widen(visible);
    visible = hidden;
  }
}

void BodyChecker::CheckFunction(const syntax::Block& tree) {
  function_.body = CheckBlock(tree);
  if (!facts_.is_reachable || function_.result == kVoidType || function_.result == kInvalidType) return;
  context_
      .Error(function_.span, "TYPE", "`{}` can reach its end without returning `{}`", program_.Describe(id_),
             context_.Describe(function_.result))
      .Help("end every path with `return` or `throw`");
}

TypeId BodyChecker::TryForResult(const syntax::Block& tree) {
  is_inferring_ = true;
  CheckBlock(tree);
  return returned_;
}

void BodyChecker::CheckConstructor(const syntax::TypeDecl& tree) {
  Block block = {.span = function_.span};
  const size_t header_size = function_.parameters.size();
  for (FieldId id : program_[function_.owner].fields) {
    const Field& field = program_[id];
    initializing_ = field.index;
    const ExprId value = field.index < header_size ? Read(function_.parameters[field.index].local, field.span)
                                                   : Check(tree.fields[field.index - header_size].value, field.type);
    Emit(block, {.kind = StmtKind::kInitField, .span = field.span, .field = id, .value = value});
  }
  initializing_ = kNoIndex;
  if (tree.initialize) CheckStatements(tree.initialize->statements, block);
  function_.body = program_.blocks.Add(std::move(block));
}

void BodyChecker::CheckForward(FunctionId target) {
  SetBodyToReturn(CallWithOwnParameters(target, function_.span));
}

void BodyChecker::CheckMain(std::span<const syntax::Stmt> statements) {
  Block block = {.span = function_.span};
  CheckStatements(statements, block);
  function_.body = program_.blocks.Add(std::move(block));
}

void BodyChecker::CheckTest(const syntax::TestSuite& suite, TypeId subject, const syntax::TestGroup& group,
                            const syntax::TestCase& test, const syntax::Expr* row) {
  subject_name_ = suite.variable.text;
  subject_type_ = subject;
  Block block = {.span = test.body.span};
  is_in_setup_ = true;
  CheckStatements(group.setup, block);
  is_in_setup_ = false;
  is_in_case_ = true;
  Emit(block, {.kind = StmtKind::kBeginCase, .span = test.span});
  if (row != nullptr) DeclareRow(test, *row, block);
  CheckStatements(test.body.statements, block);
  function_.body = program_.blocks.Add(std::move(block));
}

void BodyChecker::DeclareRow(const syntax::TestCase& test, const syntax::Expr& row, Block& block) {
  const bool fits = row.kind == syntax::ExprKind::kTuple && row.operands.size() == test.names.size();
  if (!fits) {
    context_.Error(row.span, "TEST", "each row must be a tuple of {}", Count(test.names.size(), "value"))
        .Help(test.names.size() == 1 ? "a tuple of one is written `(value,)`" : "");
  }
  std::vector<ExprId> values;
  for (size_t index = 0; index < test.names.size(); ++index) {
    values.push_back(fits ? Value(row.operands[index]) : Invalid(row.span));
  }
  for (size_t index = 0; index < test.names.size(); ++index) {
    EmitDeclare(block, Declare(test.names[index], TypeOf(values[index]), LocalKind::kPattern, "TEST"), values[index]);
  }
}

LocalId BodyChecker::FindLocal(std::string_view name) const {
  const auto found = locals_.find(name);
  return found == locals_.end() ? LocalId() : found->second;
}

void BodyChecker::Bring(std::string_view name, LocalId local) {
  declared_.emplace_back(name, std::exchange(locals_[name], local));
}

LocalId BodyChecker::Declare(const syntax::Name& name, TypeId type, LocalKind kind, const char* code) {
  if (const LocalId earlier = FindLocal(name.text); earlier && code != nullptr) {
    context_.Error(name.span, code, "`{}` is already declared", name.text)
        .Related(program_[earlier].span, "first declared here");
  }
  const LocalId local = program_.locals.Add({std::string(name.text), name.span, type, kind});
  Bring(name.text, local);
  return local;
}

LocalId BodyChecker::Temporary(TypeId type, Span span) {
  return program_.locals.Add({.span = span, .type = type, .kind = LocalKind::kTemporary});
}

ExprId BodyChecker::Read(LocalId local, Span span) {
  const TypeId type = program_[local].type;
  const ExprId value = Add({.kind = ExprKind::kLocal, .type = type, .span = span, .local = local});
  return facts_.IsNarrowed(local) ? Wrap(ExprKind::kNarrow, types_.WithoutOptional(type), value) : value;
}

ExprId BodyChecker::ReadField(ExprId object, FieldId field, Span span) {
  if (program_[object].local == function_.self && function_.self && program_[field].index >= initializing_) {
    context_.Error(span, "NAME", "`{}` has no value yet", program_[field].name)
        .Help("a field's initialiser can use only the fields before it");
  }
  const TypeId type = WithinSizeLimit(context_, program_.FieldType(TypeOf(object), field), span);
  return Add({.kind = ExprKind::kField, .type = type, .span = span, .field = field, .operands = {object}});
}

ExprId BodyChecker::FindValue(const syntax::Name& name) {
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

ExprId BodyChecker::InferName(const syntax::Expr& tree, TypeId hint) {
  const syntax::Name& name = tree.name;
  if (const ExprId value = FindValue(name)) return value;
  const Symbol* symbol = context_.Lookup(function_.module, name.text);
  if (symbol != nullptr && symbol->function) return InferClosure(tree, symbol->function, hint);
  if (symbol != nullptr && symbol->is_poisoned()) return Invalid(tree.span);
  if (name.text == "next") {
    context_.Error(name.span, "NEXT", "`next` can only be called");
  } else if (symbol != nullptr || IsBuiltinName(context_, name.text)) {
    if (!RefuseWebType(context_, name)) context_.Error(name.span, "NAME", "`{}` is not a value", name.text);
  } else if (!insider_ || !context_.IsIncomplete(program_[insider_].type)) {
    context_.ReportUnknown(function_.module, name, "NAME", "name", [&] {
      std::vector<std::string> names;
      for (const BodyChecker* body = this; body != nullptr; body = body->outer_) {
        for (const auto& [visible, hidden] : body->declared_) names.emplace_back(visible);
      }
      if (!insider_) return names;
      for (FieldId field : program_[insider_].fields) names.push_back(program_[field].name);
      return names;
    });
  }
  return Invalid(tree.span);
}

void BodyChecker::CheckAccess(const syntax::Name& name, DeclId owner) {
  if (!IsPrivate(name.text) || owner == insider_) return;
  context_.Error(name.span, "PRIVATE", "`{}` is private to `{}`", name.text, program_[owner].name)
      .Help("only that type's own methods can use a member whose name starts with `_`");
}

FieldId BodyChecker::FindField(TypeId object, const syntax::Name& name, const char* code) {
  const FieldId field = context_.FindField(object, name.text);
  if (field) {
    CheckAccess(name, program_[field].owner);
  } else if (program_.FindMethod(object, name.text) || FindBuiltin(program_[object].kind, name.text) != nullptr) {
    context_.Error(name.span, code, "`{}` is a method of `{}`, not a field", name.text, context_.Describe(object))
        .Help(fmt::format("call it: `{}()`", name.text));
  } else {
    ReportNoMember(object, name, code);
  }
  return field;
}

void BodyChecker::ReportNoMember(TypeId object, const syntax::Name& name, const char* code) {
  if (context_.IsIncomplete(object)) return;
  Diagnostic& finding =
      context_.Error(name.span, code, "`{}` has no member `{}`", context_.Describe(object), name.text);
  if (program_.Is(object, DeclKind::kChoice)) finding.Help("use `match` to get at the record in a choice");
  context_.Suggest(finding, name.text, [&] {
    std::vector<std::string> names;
    for (const BuiltinInfo& info : AllBuiltins()) {
      if (info.receiver == program_[object].kind) names.emplace_back(info.name);
    }
    std::vector<TypeId> holders = program_.SupertypesOf(object);
    holders.push_back(object);
    for (TypeId holder : holders) {
      const TypeDecl* decl = program_.DeclOf(holder);
      if (decl == nullptr) continue;
      for (FieldId field : decl->fields) names.push_back(program_[field].name);
      for (FunctionId method : decl->methods) names.push_back(program_[method].name);
    }
    return names;
  });
}

TypeId BodyChecker::ResultOf(FunctionId callee) {
  if (context_[callee].infers_result) {
    BodyChecker* outermost = this;
    while (outermost->outer_ != nullptr) outermost = outermost->outer_;
    outermost->consulted_.push_back(callee);
  }
  return program_[callee].result;
}

}  // namespace august::check
