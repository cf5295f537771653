#include "compiler/check/context/context.h"

#include <algorithm>

#include "compiler/std/embedded.h"
#include "support/text.h"

namespace august::check {

Diagnostic& Context::Report(Span span, const char* code, std::string message) {
  return findings.emplace_back(Diagnostic{.span = span, .code = code, .message = std::move(message)});
}

void Context::Suggest(Diagnostic& finding, std::string_view word,
                      const std::function<std::vector<std::string>()>& candidates) const {
  if (!MayBeShown()) return;

  std::vector<std::string> names = candidates();
  std::erase(names, word);
  std::sort(names.begin(), names.end());
  if (const std::optional<std::string> near = ClosestSpelling(word, names)) {
    finding.Help(fmt::format("did you mean `{}`?", *near));
  }
}

bool Context::Spend(size_t steps, Span span) {
  if (steps > budget && !exhausted_at) exhausted_at = span;
  budget -= std::min(steps, budget);
  return !exhausted_at;
}

const Symbol* Context::Lookup(ModuleId module, std::string_view name) const {
  for (ModuleId place : {module, prelude}) {
    const auto& visible = units[place.index].visible;
    const auto found = visible.find(name);
    if (found != visible.end() && (is_in_tests || !found->second.is_for_tests)) return &found->second;
  }
  return nullptr;
}

const Symbol* Context::Lookup(ModuleId module, const syntax::Name& name) const {
  const Symbol* symbol = Lookup(module, name.text);
  if (symbol != nullptr) NoteUse(name.span, symbol->span);
  return symbol;
}

std::vector<std::string> Context::NamesIn(ModuleId module, const std::function<bool(const Symbol&)>& test) const {
  std::vector<std::string> names;
  for (ModuleId place : {module, prelude}) {
    for (const auto& [name, symbol] : units[place.index].visible) {
      if (test(symbol)) names.emplace_back(name);
    }
  }
  return names;
}

void Context::ReportUnknown(ModuleId module, const syntax::Name& name, const char* code, std::string_view noun,
                            const std::function<std::vector<std::string>()>& candidates) {
  const Unit& unit = units[module.index];
  if (unit.may_lack_names) return;
  Diagnostic& finding = Error(name.span, code, "unknown {} `{}`", noun, name.text);
  if (!MayBeShown()) return;

  if (const auto hidden = unit.visible.find(name.text); hidden != unit.visible.end() && hidden->second.is_for_tests) {
    finding.Help("it comes from one of the `test_packages`, which only a `test` may use");
    return;
  }

  // A file that declares the name explains it better than a similar spelling does.
  for (ModuleId other : program.modules.ids()) {
    const Unit& candidate = units[other.index];
    const auto found = candidate.declared.find(name.text);
    if (found == candidate.declared.end() || IsPrivate(name.text) || other == module) continue;
    if (program[other].package != program[module].package) continue;
    finding.Related(found->second.span, "declared here");
    const std::string& path = program[other].path;
    if (candidate.folder == unit.folder) {
      const std::string stem = Path(path).stem().string();
      finding.Help(fmt::format("add `import {} from {}`", name.text, stem));
    } else {
      finding.Help("a file sees only what it declares or imports");
    }
    return;
  }

  if (const std::string_view folder = standard::FolderThatExports(name.text); !folder.empty()) {
    finding.Help(fmt::format("add `import {} from august.{}`", name.text, folder));
    return;
  }
  constexpr std::pair<std::string_view, std::string_view> kForeignNames[] = {
      {"True", "`true`"},  {"False", "`false`"},  {"None", "`null`"},
      {"nil", "`null`"},   {"this", "`self`"},    {"len", "the method `length()`"},
      {"str", "`string`"}, {"double", "`float`"}, {"boolean", "`bool`"}};
  for (const auto& [foreign, ours] : kForeignNames) {
    if (name.text == foreign) finding.Help(fmt::format("did you mean {}?", ours));
  }
  Suggest(finding, name.text, candidates);
}

FieldId Context::FindField(TypeId type, std::string_view name) const {
  const DeclId decl = program[type].decl;
  if (decl.index >= decl_sources.size()) return {};
  const auto& fields = decl_sources[decl.index].fields;
  const auto found = fields.find(name);
  return found == fields.end() ? FieldId() : found->second;
}

bool Context::IsIncomplete(TypeId type) const {
  const DeclId decl = program[type].decl;
  return program[type].has_invalid || (decl.index < decl_sources.size() && decl_sources[decl.index].is_incomplete);
}

TypeScope Context::ScopeOf(DeclId decl) const {
  return {program[decl].module, program[decl].type_parameters};
}

TypeScope Context::ScopeOf(FunctionId id) const {
  const Function& function = program[id];
  TypeScope scope = function.owner ? ScopeOf(function.owner) : TypeScope{function.module};
  scope.parameters.insert(scope.parameters.end(), function.type_parameters.begin(), function.type_parameters.end());
  return scope;
}

Checkpoint::Checkpoint(Context& context)
    : context_(context),
      decls_(context.program.decls.size()),
      fields_(context.program.fields.size()),
      functions_(context.program.functions.size()),
      locals_(context.program.locals.size()),
      blocks_(context.program.blocks.size()),
      statements_(context.program.statements.size()),
      expressions_(context.program.expressions.size()),
      calls_(context.program.calls.size()),
      strings_(context.program.strings.size()),
      findings_(context.findings.size()) {}

void Checkpoint::Restore() const {
  Program& program = context_.program;
  program.decls.Truncate(decls_);
  program.fields.Truncate(fields_);
  program.functions.Truncate(functions_);
  program.locals.Truncate(locals_);
  program.blocks.Truncate(blocks_);
  program.statements.Truncate(statements_);
  program.expressions.Truncate(expressions_);
  program.calls.Truncate(calls_);
  program.strings.resize(strings_);
  context_.findings.resize(findings_);
}

}  // namespace august::check
