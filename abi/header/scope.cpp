#include "abi/header/scope.h"

#include <algorithm>

#include "support/files.h"
#include "support/text.h"

namespace august::abi {
namespace {

/// Whether ISO C, C++ or POSIX supplies a header of this name, or we do.
bool IsStandard(const std::string& name) {
  static const std::vector<std::string_view> kNames = Split(
      "alloca assert complex ctype dirent dlfcn endian errno fcntl features fenv float inttypes iso646 limits locale "
      "malloc math memory netdb poll pthread pwd sched semaphore setjmp signal stdalign stdarg stdatomic stdbool "
      "stddef "
      "stdint stdio stdlib stdnoreturn string strings termios tgmath threads time uchar unistd wchar wctype",
      ' ');
  for (std::string_view prefix : {"sys/", "arpa/", "net/", "netinet/", "aug_"}) {
    if (name.starts_with(prefix)) return true;
  }
  if (!Path(name).has_extension()) return !Path(name).has_parent_path();
  return name.ends_with(".h") && std::ranges::find(kNames, name.substr(0, name.size() - 2)) != kNames.end();
}

bool LiesBelow(const Path& file, const Path& folder) {
  Path relative = file.lexically_relative(folder);
  return !relative.empty() && *relative.begin() != "..";
}

/// Whether `next`, which one of the library's files includes, is part of the library whose header is `root`.
bool Continues(const Inclusion& root, const Inclusion& next) {
  // glibc declares part of a standard header, such as all of <math.h>, in `bits/`.
  if (IsStandard(root.name) && root.is_system) return next.name.starts_with("bits/");
  if (IsStandard(next.name) && (next.is_system || next.name.starts_with("aug_"))) return false;
  if (next.is_quoted) return true;

  Path file(root.file);
  bool has_own_folder = !root.is_system || Path(root.name).has_parent_path();
  return LiesBelow(next.file, has_own_folder ? file.parent_path() : file.parent_path() / file.stem());
}

std::set<std::string> FilesOf(const Inclusion& root, const std::vector<Inclusion>& inclusions) {
  std::set<std::string> files = {root.file};

  // An include guard can hide a file's lines from a later visit, so one pass in order may not reach everything.
  for (size_t known = 0; known != files.size();) {
    known = files.size();
    for (const Inclusion& next : inclusions) {
      if (files.contains(next.from) && Continues(root, next)) files.insert(next.file);
    }
  }
  return files;
}

bool DeclaresAny(const std::set<std::string>& files, const std::set<std::string>& declaring) {
  return std::ranges::any_of(files, [&](const std::string& file) { return declaring.contains(file); });
}

/// Adds the libraries that a wrapper includes, if it declares nothing itself.
void FollowWrapper(std::set<std::string>& files, const std::vector<Inclusion>& inclusions,
                   const std::set<std::string>& declaring) {
  if (DeclaresAny(files, declaring)) return;

  std::set<std::string> wrapped;
  for (const Inclusion& next : inclusions) {
    if (files.contains(next.from) && !IsStandard(next.name)) wrapped.merge(FilesOf(next, inclusions));
  }
  files.merge(wrapped);
}

}  // namespace

std::set<std::string> AdapterFiles(const std::string& header, const std::vector<Inclusion>& inclusions,
                                   const std::set<std::string>& declaring) {
  std::set<std::string> files = {header};
  for (const Inclusion& next : inclusions) {
    if (!next.is_system && !Path(next.name).filename().string().starts_with("aug_")) files.insert(next.file);
  }
  FollowWrapper(files, inclusions, declaring);
  return files;
}

std::set<std::string> LibraryFiles(const std::string& main, const std::vector<Inclusion>& inclusions,
                                   const std::set<std::string>& declaring) {
  std::set<std::string> files;
  for (const Inclusion& root : inclusions) {
    if (root.from == main) files.merge(FilesOf(root, inclusions));
  }
  FollowWrapper(files, inclusions, declaring);
  return files;
}

}  // namespace august::abi
