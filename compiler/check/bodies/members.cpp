#include "compiler/check/bodies/members.h"

#include <algorithm>
#include <optional>

#include "compiler/check/bodies/library_methods.h"
#include "support/text.h"

namespace august::check {
namespace {

/// Each row has names that other languages give to one thing. The one that a type has is suggested for the others.
constexpr std::string_view kSynonyms[] = {"append add push push_back put set",
                                          "length size len count",
                                          "contains has includes containsKey",
                                          "trim strip",
                                          "indexOf find index",
                                          "removeAt remove take delete erase",
                                          "substring slice substr sub",
                                          "parseInteger toInt parseInt",
                                          "parseFloat toFloat",
                                          "text toString decode",
                                          "entries items"};

/// The name that was most likely meant, where no spelling is near: a synonym, or one that has the word in it.
std::optional<std::string> Resembling(std::string_view word, const std::vector<std::string>& names) {
  for (std::string_view row : kSynonyms) {
    const std::vector<std::string_view> synonyms = Split(row, ' ');
    if (std::ranges::count(synonyms, word) == 0) continue;
    for (std::string_view synonym : synonyms) {
      if (std::ranges::count(names, synonym) > 0) return std::string(synonym);
    }
  }

  constexpr size_t kShortest = 4;
  const std::string plain = ToLower(ReplaceAll(word, "_", ""));
  for (const std::string& name : names) {
    const std::string lower = ToLower(name);
    const bool is_part = lower.find(plain) != std::string::npos || plain.find(lower) != std::string::npos;
    if (is_part && std::min(lower.size(), plain.size()) >= kShortest) return name;
  }
  return std::nullopt;
}

std::vector<std::string> MembersOf(const Context& context, TypeId object) {
  const Program& program = context.program;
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

  std::ranges::sort(names);
  names.erase(std::unique(names.begin(), names.end()), names.end());
  return names;
}

/// Empty for a built-in.
Span DeclarationOf(const Context& context, TypeId object, std::string_view member) {
  const Program& program = context.program;
  if (const FieldId field = context.FindField(object, member)) return program[field].span;
  if (const std::optional<MethodRef> method = program.FindMethod(object, member)) return program[method->function].span;
  const FunctionId method = FindLibraryMethod(context, context.prelude, object, member);
  return method ? program[method].span : Span();
}

}  // namespace

void CheckAccess(Body& body, const syntax::Name& name, DeclId owner) {
  if (!IsPrivate(name.text) || owner == body.insider) return;
  body.context.Error(name.span, "PRIVATE", "`{}` is private to `{}`", name.text, body.program[owner].name)
      .Help("only that type's own methods can use a member whose name starts with `_`");
}

FieldId FindField(Body& body, TypeId object, const syntax::Name& name, const char* code) {
  const FieldId field = body.context.FindField(object, name.text);
  if (field) {
    body.context.NoteUse(name.span, body.program[field].span);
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
  if (context.IsProbe(name.text)) {
    auto& candidates = context.index->candidates.emplace();
    for (const std::string& each : MembersOf(context, object))
      candidates.push_back({each, DeclarationOf(context, object, each)});
  }
  if (context.IsIncomplete(object)) return;

  Diagnostic& finding = context.Error(name.span, code, "`{}` has no member `{}`", context.Describe(object), name.text);
  if (program.Is(object, DeclKind::kChoice)) finding.Help("use `match` to get at the record in a choice");
  if (!context.MayBeShown()) return;

  std::vector<std::string> names = MembersOf(context, object);
  context.Suggest(finding, name.text, [&] { return names; });
  if (!finding.help.empty()) return;

  constexpr size_t kShownMembers = 40;
  std::erase_if(names, IsPrivate);
  if (const std::optional<std::string> meant = Resembling(name.text, names)) {
    finding.Help(fmt::format("did you mean `{}`?", *meant));
  } else if (!names.empty() && names.size() <= kShownMembers) {
    finding.Help(fmt::format("it has `{}`", Join(names, "`, `")));
  }
}

}  // namespace august::check
