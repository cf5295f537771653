#include "pkg/graph/location.h"

#include <fmt/core.h>

#include "pkg/sources/source_tree.h"

namespace august::pkg {
namespace {

using Kind = Location::Kind;

Error OutOfReach(const std::string& text) {
  return Error("PACKAGE", fmt::format("`{}` lies outside the package's own repository or archive", text))
      .Help("a published package may not read this machine's files; its author must request a URL instead");
}

Result<Location> LocateOnDisk(Request request, const Path& base, const Path& root) {
  Path path = RealPath(base / request.path);
  bool is_folder = IsDirectory(path);
  if (!is_folder && !(IsFile(path) && path.extension() == ".tgz")) {
    if (Exists(path)) {
      return Error("PACKAGE", fmt::format("`{}` is neither a folder nor a `.tgz` file", path.native()))
          .Help("name the package's folder, or an archive made by `august-pkg pack`");
    }
    return Error("PACKAGE", fmt::format("there is no folder or `.tgz` file at `{}`", path.native()))
        .Help("a path is taken from the folder of the project or package that declares it");
  }

  request.text = "file:" + (path == root ? "" : path.lexically_relative(root).string());
  return Location{is_folder ? Kind::kFolder : Kind::kArchive, request.text, request, path, base / request.path};
}

/// The folder that a path leads to from another of the same repository or archive.
Result<std::string> InnerFolder(const Request& request, const std::string& from) {
  std::string folder = FolderPrefix((Path(from) / request.path).native());
  if (folder.starts_with('/') || folder.starts_with("../")) return OutOfReach(request.text);
  if (!folder.empty()) folder.pop_back();
  return folder;
}

bool IsOnThisMachine(const Request& request) {
  return request.kind == Request::Kind::kLocal || request.repository.starts_with("file:");
}

}  // namespace

Location ProjectLocation(const Path& root) {
  return {.identity = "file:", .path = root};
}

Result<Location> Locate(const std::string& text, const Location& declarer, const std::string& commit,
                        const Path& root) {
  Request request = AUG_TRY(ParseRequest(text));
  if (request.kind == Request::Kind::kNpm) return Location{Kind::kArchive, text, request};
  if (request.kind == Request::Kind::kGit) {
    if (IsOnThisMachine(request) && !IsOnThisMachine(declarer.request)) return OutOfReach(text);
    return Location{Kind::kGit, text, request};
  }

  // What a path means depends on where its declarer lies.
  if (declarer.kind == Kind::kFolder) return LocateOnDisk(request, declarer.path, root);
  if (declarer.kind == Kind::kGit) {
    std::string folder = AUG_TRY(InnerFolder(request, declarer.request.folder));
    Location sibling = AUG_TRY(Locate(GitRequestText(declarer.request, folder, commit), declarer, commit, root));
    sibling.is_sibling = true;
    return sibling;
  }

  Location location = declarer;
  location.inner = AUG_TRY(InnerFolder(request, declarer.inner));
  location.identity = declarer.request.text + (location.inner.empty() ? "" : "//" + location.inner);
  return location;
}

}  // namespace august::pkg
