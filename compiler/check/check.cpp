#include "compiler/check/check.h"

#include <algorithm>

#include "abi/descriptor.h"
#include "compiler/check/bodies/steps.h"
#include "compiler/check/declarations/steps.h"
#include "compiler/check/modules/steps.h"
#include "compiler/check/session.h"
#include "compiler/std/embedded.h"
#include "compiler/syntax/parse.h"

namespace august::check {
namespace {

constexpr std::string_view kMainFile = "main.aug";
constexpr std::string_view kExportFile = "export.aug";

/// `folder` is empty or ends with a slash. Links to folders are not followed, since they can form loops.
Result<void> ReadFolder(const Path& root, const std::string& folder, uint32_t package, std::vector<SourceText>& texts) {
  for (const DirectoryEntry& entry : AUG_TRY(ListDirectory(root / folder))) {
    if (entry.name.starts_with('.') || entry.name == "node_modules" || entry.name == "dist") continue;

    const std::string path = folder + entry.name;
    if (entry.kind == DirectoryEntry::Kind::kDirectory) {
      AUG_TRY(ReadFolder(root, path + "/", package, texts));
    } else if (path.ends_with(".aug") && IsFile(root / path)) {
      texts.push_back({package, path, AUG_TRY(ReadFile(root / path))});
    }
  }
  return {};
}

Result<void> AddPackages(Context& context, const Descriptors& descriptors) {
  for (const compiler::SourcePackage& source : context.plan.packages) {
    Package package = {.name = source.name, .version = source.version};
    if (auto given = descriptors.find(context.program.packages.size()); given != descriptors.end()) {
      package.descriptor = given->second;
    } else if (!source.descriptor.empty()) {
      package.descriptor = std::make_shared<abi::Descriptor>(AUG_TRY(abi::ReadDescriptor(source.descriptor)));
    }
    context.program.packages.push_back(std::move(package));
  }
  context.program.packages.push_back({.name = "august", .is_standard = true});
  context.files.resize(context.program.packages.size());
  return {};
}

/// Gives each file its place in the SourceSet, and its tree.
class Loader {
 public:
  Loader(SourceSet& sources, Diagnostics& diagnostics, Session* session)
      : sources_(sources),
        diagnostics_(diagnostics),
        session_(session),
        next_file_(session != nullptr ? 0 : static_cast<uint32_t>(sources.size())) {}

  uint32_t next_file() const { return next_file_; }

  syntax::File Load(std::string path, std::string text, bool is_main) {
    const uint32_t file = next_file_++;
    if (file == sources_.size()) {
      sources_.Add(std::move(path), std::move(text));
    } else if (auto kept = session_->trees.extract(file);
               kept && sources_[file].path == path && sources_[file].text == text) {
      return std::move(kept.mapped());
    } else {
      sources_.Replace(file, std::move(path), std::move(text));
    }

    // Only the formatter reads these, and it parses for itself.
    syntax::File tree = syntax::Parse(sources_, file, is_main, diagnostics_);
    tree.indented_blocks = std::vector<Span>();
    return tree;
  }

 private:
  SourceSet& sources_;
  Diagnostics& diagnostics_;
  Session* session_;
  uint32_t next_file_;
};

/// Hands the trees to the session, and lists the names of the file that has the probe.
void FinishSession(Context& context, const Diagnostics& diagnostics, Session& session) {
  session.trees.clear();
  for (ModuleId id : context.program.modules.ids()) {
    const uint32_t file = context.program[id].file;
    session.trees[file] = std::move(context[id].tree);
    if (session.index.probe.empty() || context.sources[file].text.find(session.index.probe) == std::string::npos)
      continue;

    for (ModuleId place : {id, context.prelude}) {
      for (const auto& [name, symbol] : context[place].visible)
        session.index.file_level.push_back({std::string(name), symbol.span});
    }
  }

  // Parsing these again reports their mistakes again.
  for (const Diagnostic& finding : diagnostics.all()) session.trees.erase(finding.span.file);
}

void AddModule(Context& context, SourceText source, Loader& loader) {
  // A dependency's own application is no part of what it offers.
  if (source.package != 0 && source.path == kMainFile) return;
  const bool is_standard = context.program.packages[source.package].is_standard;

  const std::string prefix = is_standard ? "august/" : context.plan.packages[source.package].shown_prefix;
  context.budget += kBudgetPerByte * source.text.size();
  const uint32_t file = loader.next_file();

  Unit& unit = context.units.emplace_back();
  unit.folder = source.path.substr(0, source.path.rfind('/') + 1);
  if (source.path == kMainFile) unit.role = Unit::Role::kMain;
  if (source.path.substr(unit.folder.size()) == kExportFile) unit.role = Unit::Role::kExport;
  unit.tree = loader.Load(prefix + source.path, std::move(source.text), unit.role == Unit::Role::kMain);

  const ModuleId id = context.program.modules.Add({.package = source.package, .file = file, .path = source.path});
  context.files[source.package][source.path] = id;
  if (is_standard && source.path == "prelude.aug") context.prelude = id;
}

/// Adds the files that every program has, and the folders that some file imports from.
void AddStandardLibrary(Context& context, Loader& loader) {
  const auto package = static_cast<uint32_t>(context.plan.packages.size());
  const auto add_folder = [&](std::string_view folder) {
    for (const standard::File& file : standard::Files()) {
      const bool is_inside = file.path.substr(0, file.path.rfind('/') + 1) == folder;
      if (!is_inside || context.files[package].contains(file.path)) continue;
      AddModule(context, {package, std::string(file.path), std::string(file.text)}, loader);
    }
  };

  context.program.first_standard_file = loader.next_file();
  add_folder("");
  add_folder(standard::kMethodsFolder);

  // The list grows meanwhile, and so the library's own imports are followed too.
  for (size_t index = 0; index < context.units.size(); ++index) {
    for (const syntax::Import& import : context.units[index].tree.imports) {
      if (import.path.size() > 1 && import.path[0].text == "august") add_folder(std::string(import.path[1].text) + "/");
    }
  }
}

/// A file with a syntax error has lost items, so what the checker found in it cannot be trusted.
void PassOnFindings(Context& context, Diagnostics& diagnostics) {
  if (context.exhausted_at) {
    diagnostics.Error(*context.exhausted_at, "TYPE", "checking this would repeat too much work")
        .Help(
            "a test's setup counts again for each case and row, and a default for each call; move code into functions");
    return;
  }
  std::vector<bool> is_damaged(context.sources.size());
  for (ModuleId id : context.program.modules.ids()) is_damaged[context.program[id].file] = context[id].tree.has_errors;

  // Only the findings of files that parsed are shown.
  for (Diagnostic& finding : context.findings) {
    if (is_damaged[finding.span.file]) continue;
    Diagnostic& shown = diagnostics.Error(finding.span, finding.code, finding.message);
    shown = std::move(finding);
  }
}

}  // namespace

Result<std::vector<SourceText>> ReadSources(const compiler::SourcePlan& plan) {
  std::vector<SourceText> texts;
  for (uint32_t package = 0; package < plan.packages.size(); ++package) {
    AUG_TRY(ReadFolder(plan.packages[package].source_root, "", package, texts));
  }
  return texts;
}

Result<Program> Check(const compiler::SourcePlan& plan, SourceSet& sources, Diagnostics& diagnostics) {
  return CheckTexts(plan, AUG_TRY(ReadSources(plan)), sources, diagnostics);
}

Result<Program> CheckTexts(const compiler::SourcePlan& plan, std::vector<SourceText> texts, SourceSet& sources,
                           Diagnostics& diagnostics, Session* session, const Descriptors& descriptors) {
  Context context = {.plan = plan, .sources = sources};
  if (session != nullptr) context.index = &session->index;
  Loader loader(sources, diagnostics, session);
  AUG_TRY(AddPackages(context, descriptors));

  std::sort(texts.begin(), texts.end(), [](const SourceText& left, const SourceText& right) {
    return std::tie(left.package, left.path) < std::tie(right.package, right.path);
  });
  for (SourceText& text : texts) AddModule(context, std::move(text), loader);
  AddStandardLibrary(context, loader);

  if (!plan.is_library && !context.files[0].contains(kMainFile)) {
    return Error("PROJECT", "the application has no `main.aug`").Help("create one; it may be empty");
  }

  // Declarations, in the order in which they depend on one another.
  DeclareNames(context);
  ResolveImports(context);
  AUG_TRY(CheckModuleDependencies(context));
  ResolveHierarchy(context);
  ResolveSignatures(context);
  GatherMembers(context);
  ResolveClauses(context);
  CheckExterns(context);

  // Code.
  CompleteSignatures(context);
  InferResults(context);
  CheckBodies(context);
  CheckRoots(context);

  // The rules that need every result to be known.
  CheckConformance(context);
  ResolveLayers(context);
  CheckModuleSurfaces(context);

  PassOnFindings(context, diagnostics);
  if (session != nullptr) FinishSession(context, diagnostics, *session);
  return std::move(context.program);
}

}  // namespace august::check
