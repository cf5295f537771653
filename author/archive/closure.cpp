#include "author/archive/closure.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "abi/system_libraries.h"
#include "author/compile/tools.h"
#include "support/text.h"

namespace august::author {
namespace {

/// The libraries that this one needs and a host does not promise.
Result<std::vector<std::string>> NeedsToBundle(const Path& library, const abi::Target& target) {
  std::string listing = AUG_TRY(RunTool({"patchelf", "--print-needed", library}));
  std::vector<std::string> names;
  for (std::string_view name : SplitLines(listing)) {
    if (name.find('/') != std::string_view::npos) {
      return Error("NATIVE_BUILD", fmt::format("`{}` needs `{}` by its path", library.filename().string(), name))
          .Help("give that library a soname, or link it with `-L` and `-l`");
    }
    if (!abi::IsSystemLibrary(target, name)) names.emplace_back(name);
  }
  return names;
}

Result<Path> FindLibrary(const std::string& name, const std::string& needed_by, const std::vector<Path>& search_paths) {
  std::vector<std::string> searched;
  for (const Path& folder : search_paths) {
    if (IsFile(folder / name)) return folder / name;
    searched.push_back(folder);
  }
  return Error("NATIVE_BUILD", fmt::format("cannot find `{}`, which `{}` needs", name, needed_by))
      .Cause("it is in none of these folders:\n" + Join(searched, "\n"))
      .Help(
          "add its folder to `library_paths` under `[build]` in `native/recipe.toml`; with `--prebuilt`, put it beside "
          "the adapter");
}

/// The name under which a library is bundled: its soname, so that one with several aliases, such as OpenBLAS, is
/// shipped and loaded once.
Result<std::string> OwnName(const Path& library, const std::string& asked_as) {
  std::string soname(Trim(AUG_TRY(RunTool({"patchelf", "--print-soname", library}))));
  return soname.empty() || soname.find('/') != std::string::npos ? asked_as : soname;
}

/// Renames needed libraries, and sets the search path. That is not inherited, so each library that needs a neighbour
/// must have its own.
Result<void> Patch(const Path& library, bool needs_neighbours, const std::map<std::string, std::string>& renamed) {
  std::string current(Trim(AUG_TRY(RunTool({"patchelf", "--print-rpath", library}))));
  bool path_is_right = current == "$ORIGIN" || (current.empty() && !needs_neighbours);
  if (path_is_right && renamed.empty()) return {};

  // Stripping after patchelf has moved sections can corrupt a library, so it comes first.
  AUG_TRY(RunTool({LlvmProgram("llvm-strip", AUG_TRY(OwnLlvmMajor())), "--strip-unneeded", library}));
  if (!path_is_right) AUG_TRY(RunTool({"patchelf", "--set-rpath", "$ORIGIN", library}));
  if (renamed.empty()) return {};

  std::vector<std::string> command = {"patchelf", library};
  for (const auto& [alias, name] : renamed) command.insert(command.end(), {"--replace-needed", alias, name});
  AUG_TRY(RunTool(command));
  return {};
}

/// What the loader says when a trivial program starts with the adapter preloaded; nothing if all is well.
Result<std::vector<std::string>> LoaderComplaints(const Job& job, bool bind_only) {
  // `LD_PRELOAD` splits at spaces, so the library is named from its own folder.
  ProcessOptions options{.directory = job.Output().parent_path(),
                         .environment = {{"LD_PRELOAD", "./" + job.Output().filename().string()},
                                         {"LD_LIBRARY_PATH", job.workspace.dependencies() / "lib"}}};
  if (bind_only) {
    for (const char* variable : {"LD_TRACE_LOADED_OBJECTS", "LD_WARN", "LD_BIND_NOW"})
      options.environment[variable] = "1";
  }
  ProcessResult result = AUG_TRY(RunProcess({"true"}, options));

  std::vector<std::string> complaints;
  bool needs_runtime = false;
  for (std::string_view line : SplitLines(result.errors)) {
    if (line.find("aug_native_cancelled_v1") != std::string_view::npos) {
      needs_runtime = true;  // Only an August program defines it.
    } else if (line.starts_with("ERROR: ld.so") || line.starts_with("undefined symbol") || !result.ok()) {
      complaints.emplace_back(line);
    }
  }
  if (!result.ok() && !needs_runtime) complaints.push_back("the process " + result.Describe());
  return complaints;
}

}  // namespace

Result<Closure> CollectClosure(const Job& job, const std::vector<Path>& search_paths, const OnCopy& on_copy) {
  Path folder = job.Output().parent_path();
  const Suppliers& suppliers = job.dependencies.suppliers;
  Closure closure;
  std::vector<std::string> pending = {job.Output().filename()};
  while (!pending.empty()) {
    std::string library = std::move(pending.back());
    pending.pop_back();

    std::vector<std::string> needed = AUG_TRY(NeedsToBundle(folder / library, *job.target.platform));
    std::map<std::string, std::string> renamed;
    for (const std::string& asked_as : needed) {
      if (auto supplier = suppliers.find(asked_as); supplier != suppliers.end()) {
        closure.supplied.insert(*supplier);
        continue;
      }
      if (Exists(folder / asked_as)) continue;

      Path origin = AUG_TRY(FindLibrary(asked_as, library, search_paths));
      std::string name = AUG_TRY(OwnName(origin, asked_as));
      if (name != asked_as) renamed[asked_as] = name;
      if (Exists(folder / name)) continue;

      AUG_TRY(CopyFile(origin, folder / name));
      AUG_TRY(on_copy(closure.bundled.emplace_back(BundledLibrary{name, origin})));
      pending.push_back(name);
    }
    AUG_TRY(Patch(folder / library, !needed.empty(), renamed));
  }

  std::ranges::sort(closure.bundled, {}, &BundledLibrary::name);
  return closure;
}

Result<void> LoadTest(const Job& job) {
  for (bool bind_only : {true, false}) {
    std::vector<std::string> complaints = AUG_TRY(LoaderComplaints(job, bind_only));
    if (complaints.empty()) continue;
    return Error("NATIVE_BUILD", fmt::format("`{}` does not load", job.Output().filename().string()))
        .Cause(Printable(Join(complaints, "\n")))
        .Help("for an undefined symbol, add the library that defines it to `link_flags` in `native/recipe.toml`");
  }
  return {};
}

}  // namespace august::author
