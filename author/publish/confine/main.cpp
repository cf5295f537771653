// libexec/august/confine: runs a program as on a machine that has only glibc.
//
//   confine EMPTY_FOLDER [VISIBLE_PATH...] -- [PROGRAM [ARGUMENT...]]
//
// It gives itself a root of its own, in the empty folder, and shows there only glibc, the kernel's folders and the
// paths that are named. This finds a dependence on the author's machine. It is no barrier against a hostile program.
// With no program it only tries, and the status says whether the kernel allows all this.

#include <dlfcn.h>
#include <fmt/core.h>
#include <sched.h>
#include <sys/mount.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <climits>
#include <cstdio>
#include <string>
#include <vector>

#include "abi/system_libraries.h"
#include "support/files.h"
#include "support/process.h"

namespace august::author {
namespace {

/// As `chroot` and `env` have it, for a failure that is not the program's.
constexpr int kOwnFailure = 125;

Result<std::vector<Path>> ListGlibc() {
  std::array<char, PATH_MAX> origin{};
  dlinfo(dlopen("libc.so.6", RTLD_LAZY | RTLD_NOLOAD), RTLD_DI_ORIGIN, origin.data());
  Path folder = origin.data();

  const abi::Target& host = *abi::CurrentHost().target;
  std::vector<Path> paths = {abi::SystemLoader(host)};
  std::vector<DirectoryEntry> entries = AUG_TRY(ListDirectory(folder));
  for (const DirectoryEntry& entry : entries) {
    if (entry.name == "gconv" || abi::IsSystemLibrary(host, entry.name)) paths.push_back(folder / entry.name);
  }
  return paths;
}

/// In a user namespace of its own, any user may mount. We stay who we are in it.
Result<void> EnterNamespaces() {
  std::string user = fmt::format("{0} {0} 1", geteuid());
  std::string group = fmt::format("{0} {0} 1", getegid());
  if (unshare(CLONE_NEWUSER | CLONE_NEWNS) != 0) return FileError("make", "a user namespace", errno);

  AUG_TRY(WriteFile("/proc/self/setgroups", "deny"));
  AUG_TRY(WriteFile("/proc/self/uid_map", user));
  return WriteFile("/proc/self/gid_map", group);
}

Result<void> Show(const Path& path, const Path& root) {
  // What is already there lies in a folder that is shown, and is the host's own.
  Path place = root / path.relative_path();
  if (!Exists(path) || (Exists(place) && !IsDirectory(place))) return {};

  AUG_TRY(IsDirectory(path) ? CreateDirectories(place) : WriteFile(place, ""));
  if (mount(path.c_str(), place.c_str(), nullptr, MS_BIND | MS_REC, nullptr) != 0)
    return FileError("mount", path, errno);
  return {};
}

Result<void> Confine(const Path& root, std::vector<Path> visible) {
  Path directory = RealPath(".");
  std::vector<Path> glibc = AUG_TRY(ListGlibc());
  visible.insert(visible.end(), glibc.begin(), glibc.end());
  visible.insert(visible.end(), {"/dev", "/proc", "/sys"});

  AUG_TRY(EnterNamespaces());
  if (mount("tmpfs", root.c_str(), "tmpfs", 0, nullptr) != 0) return FileError("mount", root, errno);
  AUG_TRY(CreateDirectories(root / "tmp"));
  for (const Path& path : visible) AUG_TRY(Show(path, root));

  if (chroot(root.c_str()) != 0) return FileError("enter", root, errno);
  if (chdir(directory.c_str()) != 0) return FileError("enter", directory, errno);
  return {};
}

Result<void> Run(const std::vector<std::string>& words) {
  auto separator = std::ranges::find(words, "--");
  if (separator == words.begin() || separator == words.end()) {
    return Error("USAGE", "this program is a part of august-pkg, which runs it when needed");
  }

  AUG_TRY(Confine(words[0], {words.begin() + 1, separator}));
  if (separator + 1 == words.end()) return {};
  return ReplaceProcess({separator + 1, words.end()});
}

}  // namespace
}  // namespace august::author

int main(int argc, char** argv) {
  august::Result<void> ran = august::author::Run({argv + 1, argv + argc});
  if (!ran) std::fputs(ran.error().Render().c_str(), stderr);
  return ran ? 0 : august::author::kOwnFailure;
}
