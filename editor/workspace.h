// One project as the editor has it: the files on disk, with the open buffers in their place.
//
// Every check starts from names and types, so nothing that it knows can be out of date. It is quick because unchanged
// files are not parsed again, and the costly passes on ownership look only at the open files.

#pragma once

#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "compiler/check/check.h"
#include "compiler/check/session.h"
#include "compiler/format/style.h"
#include "support/files.h"

namespace august::editor {

struct Document {
  /// As the editor spells it.
  std::string uri;
  int64_t version = 0;
  std::string text;
};

/// The outcome of a check. It lasts until the next.
struct Analysis {
  /// The index in the SourceSet of the file at this path, if the program has it.
  std::optional<uint32_t> FileAt(const Path& path) const;

  const SourceSet& sources;
  const check::Index& index;
  check::Program program;
  Diagnostics diagnostics;
  /// By file. Empty for those of the standard library.
  std::vector<Path> paths;
};

class Workspace {
 public:
  explicit Workspace(Path root) : root_(RealPath(root)) {}

  /// By real path.
  const std::map<Path, Document>& documents() const { return documents_; }
  /// Opens or changes a document. An older version than the one that is open is ignored.
  void Put(Document document);
  void Close(const std::string& uri);

  /// Checks the project if a buffer or a file has changed.
  const Analysis& Current();
  /// Checks it as if some files had these texts, with Index::probe set.
  const Analysis& Supposing(const std::map<Path, std::string>& texts, std::string probe = {});

  const format::Style& style() const { return style_; }
  bool IsMain(const Path& path) const { return path == root_ / "main.aug"; }
  /// Why the project or its packages could not be loaded, once for each new reason.
  std::optional<std::string> TakeProblem() { return std::exchange(new_problem_, std::nullopt); }
  /// A file of the standard library is first written out, so that the editor can open it.
  std::string UriOfFile(const Analysis& analysis, uint32_t file);

 private:
  bool HasChangedOnDisk() const;
  void Load();
  Result<void> Plan();
  void Watch(const Path& path);
  /// Puts a buffer's text in place of its file, or adds it if it belongs to a package but is not saved yet.
  void Overlay(const Path& path, const std::string& text, std::vector<check::SourceText>& texts) const;

  Path root_;
  std::map<Path, Document> documents_;

  // What was read from disk.
  bool is_loaded_ = false;
  std::map<Path, std::filesystem::file_time_type> times_;
  compiler::SourcePlan plan_;
  /// For each package, where its user would edit it.
  std::vector<Path> folders_;
  std::vector<check::SourceText> saved_;
  format::Style style_;
  std::string problem_;
  std::optional<std::string> new_problem_;

  SourceSet sources_;
  check::Session session_;
  std::optional<Analysis> analysis_;
  bool is_current_ = false;
  std::optional<TemporaryDirectory> standard_copy_;
};

}  // namespace august::editor
