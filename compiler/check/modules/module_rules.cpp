// Rules about folders: which may import which, and what an exported signature may mention.

#include <algorithm>
#include <set>

#include "compiler/check/modules/steps.h"
#include "support/text.h"

namespace august::check {
namespace {

/// One line of `module_dependencies`.
struct DependencyRule {
  std::string_view text;
  std::string_view importer;
  std::vector<std::string_view> allowed;
};

Result<DependencyRule> ParseRule(std::string_view text) {
  const size_t colon = text.find(':');
  DependencyRule rule = {text, Trim(text.substr(0, colon))};
  if (colon == std::string_view::npos || rule.importer.empty()) {
    return Error("CONFIG", fmt::format("`{}` is not a rule of `module_dependencies`", Printable(text)))
        .At("main.yaml")
        .Help("write it as \"folder: allowed, allowed\"");
  }

  for (std::string_view pattern : Split(text.substr(colon + 1), ',')) rule.allowed.push_back(Trim(pattern));
  return rule;
}

/// A unit's folder as rules name it.
std::string_view FolderName(const Unit& unit) {
  return unit.folder.empty() ? "." : std::string_view(unit.folder).substr(0, unit.folder.size() - 1);
}

bool Matches(std::string_view pattern, const Unit& unit) {
  if (pattern == "*" || pattern == FolderName(unit)) return true;
  return pattern.ends_with("/*") && unit.folder.starts_with(pattern.substr(0, pattern.size() - 1));
}

/// Gathers the declared types that an importer of something would meet.
class Surface {
 public:
  explicit Surface(const Program& program) : program_(program) {}

  std::set<DeclId> Of(const Symbol& symbol) {
    if (symbol.function) Add(program_[symbol.function]);
    if (symbol.decl) Add(program_[symbol.decl]);
    return std::move(decls_);
  }

 private:
  void Add(TypeId type) {
    if (program_[type].decl) decls_.insert(program_[type].decl);
    for (TypeId argument : program_[type].arguments) Add(argument);
  }

  void Add(const std::vector<TypeParameterId>& parameters) {
    for (TypeParameterId parameter : parameters) {
      for (TypeId bound : program_[parameter].bounds) Add(bound);
    }
  }

  void Add(const Function& function) {
    Add(function.type_parameters);
    for (const Parameter& parameter : function.parameters) Add(parameter.type);
    Add(function.result);
    if (!function.written_errors) return;
    for (const Written<TypeId>& error : *function.written_errors) Add(error.value);
  }

  void Add(const TypeDecl& decl) {
    Add(decl.type_parameters);
    for (TypeId type : decl.kind == DeclKind::kChoice ? decl.alternatives : decl.supertypes) Add(type);
    if (decl.constructor) Add(program_[decl.constructor]);

    for (FieldId field : decl.fields) {
      if (!IsPrivate(program_[field].name)) Add(program_[field].type);
    }
    for (FunctionId method : decl.methods) {
      if (!IsPrivate(program_[method].name)) Add(program_[method]);
    }
  }

  const Program& program_;
  std::set<DeclId> decls_;
};

/// Whether its folder exports it. What comes from another package was imported, and so it can be.
bool IsImportable(Context& context, DeclId id, uint32_t package) {
  const TypeDecl& decl = context.program[id];
  if (context.program[decl.module].package != package) return true;

  const auto list = context.files[package].find(context[decl.module].folder + "export.aug");
  if (list == context.files[package].end()) return false;
  const SymbolMap& exported = context[list->second].exported;
  const auto entry = exported.find(decl.name);
  return entry != exported.end() && entry->second.decl == id;
}

}  // namespace

Result<void> CheckModuleDependencies(Context& context) {
  std::vector<DependencyRule> rules;
  for (const std::string& text : context.plan.options.module_dependencies) rules.push_back(AUG_TRY(ParseRule(text)));
  for (const auto& [path, module] : context.files[0]) {
    const Unit& importer = context[module];
    const auto rule = std::find_if(rules.begin(), rules.end(),
                                   [&](const DependencyRule& each) { return Matches(each.importer, importer); });
    if (rule == rules.end()) continue;

    for (const Import& import : context.program[module].imports) {
      const Unit& source = context[import.source];
      if (context.program[import.source].package != 0 || source.folder == importer.folder) continue;
      const auto admits = [&](std::string_view pattern) { return Matches(pattern, source); };
      if (std::any_of(rule->allowed.begin(), rule->allowed.end(), admits)) continue;
      context.Error(import.span, "MODULE", "`{}` may not import from `{}`", FolderName(importer), FolderName(source))
          .Help(fmt::format("`module_dependencies` in `main.yaml` says \"{}\"", Printable(rule->text)));
    }
  }
  return {};
}

void CheckModuleSurfaces(Context& context) {
  const Program& program = context.program;
  for (ModuleId module : program.modules.ids()) {
    const Unit& list = context[module];
    if (list.internal.empty()) continue;

    for (const syntax::Export& entry : list.tree.exports) {
      const auto exported = list.exported.find(entry.name.text);
      if (entry.kind != syntax::Export::Kind::kExport || exported == list.exported.end()) continue;
      for (DeclId decl : Surface(program).Of(exported->second)) {
        if (IsImportable(context, decl, program[module].package)) continue;
        context
            .Error(entry.name.span, "MODULE_SURFACE", "`{}` is exported, but mentions `{}`, which cannot be imported",
                   entry.name.text, program[decl].name)
            .Related(program[decl].span, "declared here")
            .Help(fmt::format("export `{}` too, or make `{}` internal", program[decl].name, entry.name.text));
      }
    }
  }
}

}  // namespace august::check
