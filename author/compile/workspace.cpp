#include "author/compile/workspace.h"

#include <unistd.h>

#include <algorithm>
#include <cctype>
#include <cerrno>

#include "pkg/project/overlay.h"
#include "support/digest.h"
#include "support/process.h"

namespace august::author {

Workspace::Workspace(Path package, Path real_root, TemporaryDirectory scratch)
    : package_(std::move(package)), real_root_(std::move(real_root)), root_(real_root_), scratch_(std::move(scratch)) {}

Result<Workspace> Workspace::Create(const Path& package, const RecipeTarget& target) {
  Path real_root = RealPath(package / ".aug-build/native") / target.Id();
  AUG_TRY(RemoveTree(real_root));
  AUG_TRY(CreateDirectories(real_root));

  Path temporary = RealPath(Environment("TMPDIR").value_or("/tmp"));
  Workspace workspace(RealPath(package), real_root,
                      AUG_TRY(TemporaryDirectory::Create(IsPlainPath(temporary) ? temporary : "/tmp", "august-")));
  if (!IsPlainPath(real_root)) {
    workspace.root_ = workspace.scratch() / "workspace";
    if (symlink(real_root.c_str(), workspace.root_.c_str()) != 0) return FileError("create", workspace.root_, errno);
  }

  for (const Path& part : {workspace.sources(), workspace.build(), workspace.stage()}) AUG_TRY(CreateDirectories(part));
  AUG_TRY(workspace.CopyInputs());
  return workspace;
}

Result<void> Workspace::CopyInputs() {
  std::map<std::string, std::string> current;
  std::vector<std::string> inputs = AUG_TRY(pkg::ListNativeInputs(package_));
  for (const std::string& input : inputs) current[input] = AUG_TRY(Sha256OfFile(package_ / input));

  // A copy whose original is unchanged is left alone, since an earlier step of the build may have edited it.
  for (const auto& [input, digest] : copied_) {
    if (!current.contains(input)) AUG_TRY(RemoveTree(root_ / input));
  }
  for (const auto& [input, digest] : current) {
    if (copied_[input] == digest) continue;
    AUG_TRY(RemoveTree(root_ / input));
    AUG_TRY(CopyKeepingExecutable(package_ / input, root_ / input));
  }
  copied_ = std::move(current);
  return {};
}

Result<void> Workspace::Substitute(const std::string& input, std::string_view text) {
  copied_[input] = Sha256(text);
  return WriteFile(root_ / input, text);
}

bool Workspace::Holds(const Path& path) const {
  return IsWithin(path, real_root_) || IsWithin(path, scratch());
}

bool IsPlainPath(const Path& path) {
  return std::ranges::all_of(path.native(), [](char character) {
    return std::isalnum(static_cast<unsigned char>(character)) != 0 ||
           std::string_view("/._-").find(character) != std::string_view::npos;
  });
}

bool IsWithin(const Path& path, const Path& folder) {
  Path below = path.lexically_normal().lexically_relative(folder.lexically_normal());
  return !below.empty() && *below.begin() != "..";
}

Result<void> CopyKeepingExecutable(const Path& from, const Path& to) {
  return CopyFile(from, to, access(from.c_str(), X_OK) == 0 ? 0777 : 0666);
}

}  // namespace august::author
