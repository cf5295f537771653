// Resolves what each `export.aug` offers and what each file imports, and refuses cycles among files.

#include <algorithm>
#include <set>

#include "compiler/check/context/ordering.h"
#include "compiler/check/modules/steps.h"
#include "support/text.h"

namespace august::check {
namespace {

std::vector<std::string> NamesOf(const SymbolMap& symbols) {
  std::vector<std::string> names;
  for (const auto& [name, symbol] : symbols) names.emplace_back(name);
  return names;
}

bool IsSame(const Symbol& left, const Symbol& right) {
  return left.function == right.function && left.decl == right.decl && left.composition == right.composition;
}

/// A file that another imports from, and where.
struct Need {
  ModuleId module;
  Span span;
};

/// Resolves the entries and imports of one file.
class Linker {
 public:
  Linker(Context& context, ModuleId module)
      : context_(context), module_(context.program[module]), unit_(context[module]) {}

  void ResolveExports() {
    std::set<std::pair<bool, std::string_view>> listed;
    for (const syntax::Export& entry : unit_.tree.exports) {
      const bool is_folder = entry.kind == syntax::Export::Kind::kFolder;
      if (!listed.emplace(is_folder, entry.name.text).second) {
        context_.Error(entry.name.span, "EXPORT", "`{}` is listed twice", entry.name.text);
      } else if (is_folder) {
        ExportFolder(entry.name);
      } else {
        const Symbol symbol = FindExported(entry);
        context_.NoteUse(entry.name.span, symbol.span);
        const bool is_internal = entry.kind == syntax::Export::Kind::kInternal;
        (is_internal ? unit_.internal : unit_.exported).emplace(entry.name.text, symbol);
        if (!is_internal) module_.exports.emplace(entry.name.text, Entity{symbol.function, symbol.decl});
      }
    }
  }

  std::vector<Need> ResolveImports() {
    for (const syntax::Import& import : unit_.tree.imports) {
      is_for_tests_ = IsForTests(import);
      if (is_for_tests_ &&
          !context_.plan.packages[module_.package].dependencies.contains(std::string(import.path[0].text))) {
        unit_.lacks_test_package = true;
        for (const syntax::Name& name : import.names) Bind(name, Symbol());
        continue;
      }

      const ModuleId source = FindSource(import);
      if (source) module_.imports.push_back({import.span, import.names.empty(), source});
      if (import.names.empty()) ImportEverything(import, source);
      for (const syntax::Name& name : import.names) {
        const Symbol symbol = source ? FindOffered(name, source) : Symbol();
        context_.NoteUse(name.span, symbol.span);
        Bind(name, symbol);
      }
    }

    is_for_tests_ = false;

    // These come last and give way, so that a name which the library gains never clashes with a program's own.
    for (const auto& [name, symbol] : standard_names_) {
      if (!unit_.visible.contains(name.text)) Bind(name, symbol);
    }
    return std::move(needs_);
  }

 private:
  bool IsForTests(const syntax::Import& import) const {
    if (import.url || context_.program.packages[module_.package].is_standard) return false;
    return context_.plan.packages[module_.package].test_aliases.contains(std::string(import.path[0].text));
  }

  ModuleId FindFile(uint32_t package, const std::string& path) const {
    const auto found = context_.files[package].find(path);
    return found == context_.files[package].end() ? ModuleId() : found->second;
  }

  bool HasFolder(uint32_t package, const std::string& folder) const {
    const auto first = context_.files[package].lower_bound(folder);
    return first != context_.files[package].end() && first->first.starts_with(folder);
  }

  /// The files, less `.aug`, and the folders directly in a folder.
  std::vector<std::string> ChildrenOf(uint32_t package, const std::string& folder) const {
    std::vector<std::string> names;
    for (const auto& [path, module] : context_.files[package]) {
      if (!path.starts_with(folder)) continue;
      names.push_back(path.substr(folder.size(), path.find_first_of("/.", folder.size()) - folder.size()));
    }
    return names;
  }

  const std::string& PathOf(ModuleId module) const { return context_.sources[context_.program[module].file].path; }

  bool RefusePrivate(const syntax::Name& name, const char* verb) {
    if (!IsPrivate(name.text)) return false;
    context_.Error(name.span, "PRIVATE", "`{}` is private, and cannot be {}", name.text, verb)
        .Help("a leading `_` makes a name private");
    return true;
  }

  /// A package's digest leaves these folders out at any depth, so their files cannot be part of a program.
  static void ExplainSkippedFolder(Diagnostic& finding, std::string_view name) {
    if (name != "dist" && name != "node_modules") return;
    finding.Help(fmt::format("every folder named `{}` is skipped when sources are read; rename it", name));
  }

  void ExportFolder(const syntax::Name& name) {
    if (RefusePrivate(name, "exported")) return;
    module_.exported_folders.emplace_back(name.text);
    // The standard library's folders are loaded only on demand.
    if (context_.program.packages[module_.package].is_standard) return;

    const std::string folder = fmt::format("{}{}/", unit_.folder, name.text);
    if (!HasFolder(module_.package, folder)) {
      Diagnostic& finding = context_.Error(name.span, "EXPORT", "there is no folder `{}` beside this file", name.text);
      context_.Suggest(finding, name.text, [&] { return ChildrenOf(module_.package, unit_.folder); });
      ExplainSkippedFolder(finding, name.text);
    } else if (!FindFile(module_.package, folder + "export.aug")) {
      context_.Error(name.span, "EXPORT", "the folder `{}` has no `export.aug`", name.text);
    }
  }

  Symbol FindExported(const syntax::Export& entry) {
    if (RefusePrivate(entry.name, "exported") || RefusePrivate(entry.file, "exported from")) return {};

    const ModuleId file = FindFile(module_.package, fmt::format("{}{}.aug", unit_.folder, entry.file.text));
    if (!file) {
      Diagnostic& finding =
          context_.Error(entry.file.span, "EXPORT", "there is no `{}.aug` beside this file", entry.file.text);
      context_.Suggest(finding, entry.file.text, [&] { return ChildrenOf(module_.package, unit_.folder); });
      return {};
    }
    return FindDeclared(entry.name, file, "EXPORT");
  }

  Symbol FindDeclared(const syntax::Name& name, ModuleId file, const char* code) {
    const Unit& source = context_[file];
    if (const auto found = source.declared.find(name.text); found != source.declared.end()) return found->second;
    if (!source.tree.has_errors) {
      Diagnostic& finding = context_.Error(name.span, code, "`{}` does not declare `{}`", PathOf(file), name.text);
      context_.Suggest(finding, name.text, [&] { return NamesOf(source.declared); });
    }
    return {};
  }

  /// The neighbouring file or the `export.aug` that an import names; absent after reporting why there is none.
  ModuleId FindSource(const syntax::Import& import) {
    const auto is_private = [&](const syntax::Name& name) { return RefusePrivate(name, "imported from"); };
    if (std::any_of(import.path.begin(), import.path.end(), is_private)) return {};

    const std::string first = import.url ? *import.url : std::string(import.path[0].text);
    const std::span<const syntax::Name> rest = std::span(import.path).subspan(import.url ? 0 : 1);
    if (first == "august" && !import.url) return FindStandard(import, rest);

    if (context_.program.packages[module_.package].is_standard) {
      return FindFile(module_.package, unit_.folder + first + ".aug");
    }

    const auto& dependencies = context_.plan.packages[module_.package].dependencies;
    if (const auto found = dependencies.find(first); found != dependencies.end()) {
      return Descend(import, static_cast<uint32_t>(found->second), "", rest);
    }

    if (import.url) {
      context_.Error(import.source, "IMPORT", "`{}` is not an installed package", Printable(first))
          .Help("a quoted source is an `https://`, `git+https://` or `git+file://` address");
      return {};
    }

    if (rest.empty()) {
      if (const ModuleId file = FindFile(module_.package, unit_.folder + first + ".aug")) return file;
      const std::string beside = unit_.folder + first + "/";
      if (HasFolder(module_.package, beside)) return Descend(import, module_.package, beside, rest);
    }
    if (HasFolder(module_.package, first + "/")) return Descend(import, module_.package, first + "/", rest);

    ReportUnknownSource(import.path[0]);
    return {};
  }

  void ReportUnknownSource(const syntax::Name& name) {
    Diagnostic& finding =
        context_.Error(name.span, "IMPORT", "no file, folder or package here is named `{}`", name.text);
    finding.Help(fmt::format("if it is a package, add it with `august-pkg add REQUEST --as {}`", name.text));

    context_.Suggest(finding, name.text, [&] {
      std::vector<std::string> names = ChildrenOf(module_.package, unit_.folder);
      names.emplace_back("august");
      for (const auto& [alias, package] : context_.plan.packages[module_.package].dependencies) names.push_back(alias);
      return names;
    });
    ExplainSkippedFolder(finding, name.text);
  }

  ModuleId FindStandard(const syntax::Import& import, std::span<const syntax::Name> rest) {
    const uint32_t package = context_.program[context_.prelude].package;
    const std::vector<std::string>& folders = context_.program[FindFile(package, "export.aug")].exported_folders;
    if (!rest.empty() && std::ranges::find(folders, rest[0].text) == folders.end()) {
      context_.Error(import.source, "IMPORT", "there is no library `august.{}`", rest[0].text)
          .Help(fmt::format("the standard library has `{}`", Join(folders, "`, `")));
      return {};
    }
    return Descend(import, package, "", rest);
  }

  ModuleId Descend(const syntax::Import& import, uint32_t package, std::string folder,
                   std::span<const syntax::Name> segments) {
    for (size_t depth = 0;; ++depth) {
      const ModuleId list = FindFile(package, folder + "export.aug");
      if (!list) {
        context_
            .Error(import.source, "IMPORT", "`{}{}export.aug` is missing", context_.plan.packages[package].shown_prefix,
                   folder)
            .Help("a folder offers only what its `export.aug` lists");
        return {};
      }

      if (depth == segments.size()) return list;
      const syntax::Name& segment = segments[depth];
      const std::vector<std::string>& offered = context_.program[list].exported_folders;
      folder += fmt::format("{}/", segment.text);

      if (std::find(offered.begin(), offered.end(), segment.text) == offered.end()) {
        if (context_[list].tree.has_errors) return {};
        Diagnostic& finding =
            context_.Error(segment.span, "IMPORT", "`{}` does not export a folder `{}`", PathOf(list), segment.text);
        if (HasFolder(package, folder)) finding.Help(fmt::format("it needs `export folder {}`", segment.text));
        context_.Suggest(finding, segment.text, [&] { return offered; });
        ExplainSkippedFolder(finding, segment.text);
        return {};
      }
    }
  }

  bool IsNeighbour(ModuleId other) const {
    return context_.program[other].package == module_.package && context_.units[other.index].folder == unit_.folder;
  }

  Symbol FindOffered(const syntax::Name& name, ModuleId source) {
    if (RefusePrivate(name, "imported")) return {};

    const Unit& list = context_[source];
    if (context_.IsProbe(name.text)) {
      auto& candidates = context_.index->candidates.emplace();
      for (const auto& [offered, symbol] : list.role == Unit::Role::kExport ? list.exported : list.declared) {
        if (!IsPrivate(offered)) candidates.push_back({std::string(offered), symbol.span});
      }
    }

    if (list.role != Unit::Role::kExport) {
      const Symbol symbol = FindDeclared(name, source, "IMPORT");
      if (!symbol.is_poisoned() && !IsListedIfStrict(name.text, source)) {
        context_.Error(name.span, "MODULE", "`{}` is not listed in this folder's `export.aug`", name.text)
            .Help("with `strict_modules`, neighbours need an `export` or `internal` entry too");
      }
      return symbol;
    }

    if (const auto found = list.exported.find(name.text); found != list.exported.end()) return found->second;
    if (const auto found = list.internal.find(name.text); found != list.internal.end()) {
      if (!IsNeighbour(source)) {
        context_.Error(name.span, "IMPORT", "`{}` is internal to its folder", name.text);
      }
      return found->second;
    }

    if (!list.tree.has_errors) {
      Diagnostic& finding = context_.Error(name.span, "IMPORT", "`{}` does not export `{}`", PathOf(source), name.text);
      context_.Suggest(finding, name.text, [&] { return NamesOf(list.exported); });
    }
    return {};
  }

  bool IsListedIfStrict(std::string_view name, ModuleId neighbour) const {
    if (module_.package != 0 || !context_.plan.options.strict_modules) return true;
    const ModuleId list = FindFile(0, unit_.folder + "export.aug");
    if (!list) return false;

    const auto has = [&](const SymbolMap& entries) {
      const auto found = entries.find(name);
      return found != entries.end() && (found->second.is_poisoned() || found->second.module == neighbour);
    };
    return has(context_[list].exported) || has(context_[list].internal);
  }

  void ImportEverything(const syntax::Import& import, ModuleId source) {
    if (!source || context_[source].tree.has_errors) unit_.may_lack_names = true;
    if (!source) return;

    const bool is_folder = context_[source].role == Unit::Role::kExport;
    for (const auto& [name, symbol] : is_folder ? context_[source].exported : context_[source].declared) {
      if (context_.program.IsStandard(source)) {
        if (!IsPrivate(name)) standard_names_.push_back({{name, import.source}, symbol});
      } else if (!IsPrivate(name) && (is_folder || IsListedIfStrict(name, source))) {
        Bind({name, import.source}, symbol);
      }
    }
  }

  void Bind(const syntax::Name& name, const Symbol& symbol) {
    const auto [entry, is_new] = unit_.visible.emplace(name.text, symbol);
    if (!is_new && entry->second.is_for_tests && entry->second.is_poisoned()) entry->second = symbol;
    entry->second.is_for_tests = is_for_tests_ && (is_new || entry->second.is_for_tests);
    if (symbol.is_poisoned()) return;

    if (!is_new && !entry->second.is_poisoned() && !IsSame(entry->second, symbol)) {
      context_.Error(name.span, "IMPORT", "the imported `{}` clashes with another of that name", name.text)
          .Related(entry->second.span, "the other is declared here");
    }

    if (needed_.insert(symbol.module).second) needs_.push_back({symbol.module, name.span});
  }

  Context& context_;
  Module& module_;
  Unit& unit_;
  /// Whether the import at hand is from a package that only tests may use.
  bool is_for_tests_ = false;
  std::vector<Need> needs_;
  std::set<ModuleId> needed_;
  /// What `import everything` takes from the standard library.
  std::vector<std::pair<syntax::Name, Symbol>> standard_names_;
};

std::string DescribeCycle(const Program& program, std::span<const uint32_t> path) {
  constexpr size_t kShownFiles = 8;
  std::string text = program[ModuleId{path.back()}].path;
  for (size_t index = 0; index < std::min(path.size(), kShownFiles); ++index) {
    text += " -> " + program[ModuleId{path[index]}].path;
  }
  return path.size() > kShownFiles ? text + " -> ..." : text;
}

}  // namespace

void ResolveImports(Context& context) {
  const Program& program = context.program;
  for (ModuleId module : program.modules.ids()) {
    if (context[module].role == Unit::Role::kExport) Linker(context, module).ResolveExports();
  }

  std::vector<std::vector<Need>> needs;
  for (ModuleId module : program.modules.ids()) needs.push_back(Linker(context, module).ResolveImports());

  const auto needs_of = [&](uint32_t module) {
    std::vector<uint32_t> indices;
    for (const Need& need : needs[module]) indices.push_back(need.module.index);
    return indices;
  };
  const auto on_cycle = [&](std::span<const uint32_t> path, size_t need) {
    context.Error(needs[path.back()][need].span, "MODULE", "files import one another: {}", DescribeCycle(program, path))
        .Help("move what they share into a file of its own");
  };

  VisitInOrder(program.modules.size(), needs_of, on_cycle,
               [&](uint32_t module) { context.module_order.push_back({module}); });
}

}  // namespace august::check
