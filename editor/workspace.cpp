#include "editor/workspace.h"

#include <algorithm>

#include "compiler/analysis/analysis.h"
#include "driver/program/front_end.h"
#include "editor/protocol.h"
#include "pkg/lock/lock.h"
#include "pkg/project/style.h"
#include "support/text.h"

namespace august::editor {
namespace {

std::filesystem::file_time_type TimeOf(const Path& path) {
  // An absent file has the earliest time, so that its arrival is a change too.
  std::error_code absent;
  return std::filesystem::last_write_time(path, absent);
}

/// The application or library that a file belongs to; empty if there is none.
Path ProjectOf(const Path& file) {
  // An inner folder may have an `export.aug` too, so that marks a project only if nothing surer lies above.
  Path exporter;
  for (Path folder = file.parent_path(); folder.has_relative_path(); folder = folder.parent_path()) {
    if (Exists(folder / "main.aug") || Exists(folder / pkg::kManifestName)) return folder;
    if (Exists(folder / "export.aug")) exporter = folder;
  }
  return exporter;
}

}  // namespace

std::optional<uint32_t> Analysis::FileAt(const Path& path) const {
  const auto found = std::ranges::find(paths, path);
  if (found == paths.end() || path.empty()) return std::nullopt;
  return static_cast<uint32_t>(found - paths.begin());
}

void Workspace::Put(Document document) {
  const Path path = PathOf(document.uri);
  if (path.extension() != ".aug") return;
  if (standard_copy_ && path.native().starts_with(standard_copy_->path().native())) return;

  const auto [open, is_new] = documents_.try_emplace(RealPath(path));
  if (!is_new && document.version < open->second.version) return;
  document.text = std::string(WithoutByteOrderMark(document.text));
  open->second = std::move(document);
  is_current_ = false;

  // The editor may have named a folder of several projects, or none. The one that is being worked on is served.
  const Path project = ProjectOf(open->first);
  const auto is_inside = [&](const Path& folder) {
    return !folder.lexically_relative(project).native().starts_with("..");
  };
  const bool is_dependency = folders_.size() > 1 && std::any_of(folders_.begin() + 1, folders_.end(), is_inside);
  if (project.empty() || project == root_ || is_dependency) return;
  root_ = project;
  is_loaded_ = false;
}

void Workspace::Close(const std::string& uri) {
  documents_.erase(RealPath(PathOf(uri)));
  is_current_ = false;
}

const Analysis& Workspace::Current() {
  if (is_current_ && !HasChangedOnDisk()) return *analysis_;
  Supposing({});
  is_current_ = true;
  return *analysis_;
}

const Analysis& Workspace::Supposing(const std::map<Path, std::string>& texts, std::string probe) {
  is_current_ = false;
  analysis_.reset();
  if (HasChangedOnDisk()) Load();

  std::vector<check::SourceText> files = saved_;
  for (const auto& [path, document] : documents_) Overlay(path, document.text, files);
  for (const auto& [path, text] : texts) Overlay(path, text, files);

  session_.index = {.probe = std::move(probe)};
  Analysis& analysis = analysis_.emplace(Analysis{sources_, session_.index});
  Result<check::Program> program =
      check::CheckTexts(plan_, std::move(files), sources_, analysis.diagnostics, &session_);
  if (!program) {
    if (std::exchange(problem_, program.error().Render()) != problem_) new_problem_ = problem_;
    return analysis;
  }

  analysis.program = program.Take();
  for (check::Module& module : analysis.program.modules) {
    const Path& path =
        analysis.paths.emplace_back(module.package < folders_.size() ? folders_[module.package] / module.path : Path());
    module.is_of_interest = documents_.contains(path) || texts.contains(path);
  }
  analysis::Analyze(analysis.program, plan_, sources_, analysis.diagnostics);
  return analysis;
}

void Workspace::Overlay(const Path& path, const std::string& text, std::vector<check::SourceText>& texts) const {
  // A dependency's folder may lie inside the project's, so the project comes last.
  for (auto package = static_cast<uint32_t>(folders_.size()); package-- > 0;) {
    const Path inside = path.lexically_relative(folders_[package]);
    if (inside.empty() ||
        std::ranges::any_of(inside, [](const Path& name) { return pkg::IsSkippedName(name.native()); }))
      continue;

    const auto is_it = [&](const check::SourceText& each) {
      return each.package == package && each.path == inside.native();
    };
    std::erase_if(texts, is_it);
    return texts.push_back({package, inside.native(), text});
  }
}

bool Workspace::HasChangedOnDisk() const {
  return !is_loaded_ ||
         std::ranges::any_of(times_, [](const auto& entry) { return TimeOf(entry.first) != entry.second; });
}

void Workspace::Watch(const Path& path) {
  times_[path] = TimeOf(path);
}

void Workspace::Load() {
  is_loaded_ = true;
  times_.clear();

  // Without its settings or its packages, the project's own files can still be checked.
  plan_ = {.packages = {{.source_root = root_}}, .is_library = !Exists(root_ / "main.aug")};
  folders_ = {root_};
  Result<void> outcome = Plan();

  saved_.clear();
  if (pkg::FindProject(root_)) {
    Result<std::vector<check::SourceText>> texts = check::ReadSources(plan_);
    if (texts) saved_ = texts.Take();
    if (!texts) outcome = texts.TakeError();
  }
  for (const check::SourceText& text : saved_) Watch(folders_[text.package] / text.path);
  // Installing, here or in a terminal, changes these.
  for (const Path& path : {root_, root_ / pkg::kLockFile, root_ / pkg::kConfigFile, root_ / ".aug-packages"})
    Watch(path);

  const std::string problem = outcome ? "" : outcome.error().Render();
  if (std::exchange(problem_, problem) != problem && !outcome) new_problem_ = problem;
}

Result<void> Workspace::Plan() {
  const pkg::Project project = AUG_TRY(pkg::LoadProject(root_, [&](const Path& path) { Watch(path); }));
  style_ = AUG_TRY(pkg::ReadStyle(project));
  plan_.packages[0].source_root = folders_[0] = project.source_root();

  Watch(project.lock_root() / pkg::kLockFile);

  // Offline, so that opening a folder in an editor opens no connection.
  const pkg::Installation installation = AUG_TRY(pkg::EnsureInstalled(project, {.offline = true, .artifacts = false}));
  plan_ = driver::PlanSources(project, installation, project.root);
  folders_.clear();
  for (const pkg::InstalledPackage& package : installation.packages) {
    folders_.push_back(RealPath(package.origin.empty() ? package.source_root : package.origin));
  }
  return {};
}

std::string Workspace::UriOfFile(const Analysis& analysis, uint32_t file) {
  const Path& path = analysis.paths[file];
  if (const auto open = documents_.find(path); open != documents_.end()) return open->second.uri;
  if (!path.empty()) return UriOf(path);

  if (!standard_copy_) {
    Result<TemporaryDirectory> folder = TemporaryDirectory::CreatePrivate();
    if (!folder) return "";
    standard_copy_ = folder.Take();
  }
  const Path copy = standard_copy_->path() / sources_[file].path;
  return Exists(copy) || WriteFile(copy, sources_[file].text, 0444) ? UriOf(copy) : "";
}

}  // namespace august::editor
