#include "compiler/check/bodies/members.h"

#include "compiler/check/bodies/library_methods.h"

namespace august::check {

void CheckAccess(Body& body, const syntax::Name& name, DeclId owner) {
  if (!IsPrivate(name.text) || owner == body.insider) return;
  body.context.Error(name.span, "PRIVATE", "`{}` is private to `{}`", name.text, body.program[owner].name)
      .Help("only that type's own methods can use a member whose name starts with `_`");
}

FieldId FindField(Body& body, TypeId object, const syntax::Name& name, const char* code) {
  const FieldId field = body.context.FindField(object, name.text);
  if (field) {
    CheckAccess(body, name, body.program[field].owner);
  } else if (body.program.FindMethod(object, name.text) ||
             FindBuiltin(body.program[object].kind, name.text) != nullptr ||
             FindLibraryMethod(body.context, body.function.module, object, name.text)) {
    body.context
        .Error(name.span, code, "`{}` is a method of `{}`, not a field", name.text, body.context.Describe(object))
        .Help(fmt::format("call it: `{}()`", name.text));
  } else {
    ReportNoMember(body.context, object, name, code);
  }
  return field;
}

void ReportNoMember(Context& context, TypeId object, const syntax::Name& name, const char* code) {
  Program& program = context.program;
  if (context.IsIncomplete(object)) return;

  Diagnostic& finding = context.Error(name.span, code, "`{}` has no member `{}`", context.Describe(object), name.text);
  if (program.Is(object, DeclKind::kChoice)) finding.Help("use `match` to get at the record in a choice");

  context.Suggest(finding, name.text, [&] {
    std::vector<std::string> names = ListLibraryMethods(context, object);
    for (const BuiltinInfo& info : AllBuiltins()) {
      if (info.receiver == program[object].kind) names.emplace_back(info.name);
    }

    std::vector<TypeId> holders = program.SupertypesOf(object);
    holders.push_back(object);
    for (TypeId holder : holders) {
      const TypeDecl* decl = program.DeclOf(holder);
      if (decl == nullptr) continue;
      for (FieldId field : decl->fields) names.push_back(program[field].name);
      for (FunctionId method : decl->methods) names.push_back(program[method].name);
    }
    return names;
  });
}

}  // namespace august::check
