#include "driver/program/run.h"

#include <fmt/core.h>

#include <cstdlib>

#include "compiler/tool/identity.h"
#include "driver/deploy/plan.h"
#include "driver/deploy/shared_library.h"
#include "support/digest.h"
#include "support/process.h"

namespace august::driver {
namespace {

Result<std::string> HashCurrentProgram(BuildOptions options) {
  options.install.artifacts = false;
  pkg::Project project = AUG_TRY(pkg::LoadProject(options.folder));
  pkg::Installation installation = AUG_TRY(pkg::EnsureInstalled(project, ToInstall(options)));
  return Sha256(AUG_TRY(LowerProject(project, installation, options)).ir);
}

/// The first folder on the program's search path that exists: its private one, or else `lib/`.
Path FindLibraryFolder(const Path& file, const SharedLibrary& program) {
  constexpr std::string_view kOrigin = "$ORIGIN/";
  Path beside = RealPath(file).parent_path();
  for (const std::string& folder : program.search_path) {
    if (!folder.starts_with(kOrigin)) continue;
    if (Path found = beside / folder.substr(kOrigin.size()); IsDirectory(found)) return found;
  }
  return beside / kLibraryFolder;
}

/// Allocators and OpenMP keep thread-local data at a fixed distance from the thread pointer. glibc sizes that block
/// when a process starts, with little to spare for what `dlopen` brings later. So we have it start the loader with room
/// for all that an executable would have had.
void ReserveThreadLocalRoom(const SharedLibrary& program, const Path& library_folder) {
  constexpr uint64_t kGlibcDefault = 512;
  uint64_t bytes = program.thread_local_bytes;
  for (const std::string& name : program.needed) {
    if (Result<SharedLibrary> library = ReadSharedLibrary(library_folder / name)) bytes += library->thread_local_bytes;
  }
  if (bytes <= kGlibcDefault) return;

  // Of two settings the later wins, so the user's own come last.
  std::string tunables = fmt::format("glibc.rtld.optional_static_tls={}", bytes + kGlibcDefault);
  if (std::optional<std::string> own = Environment("GLIBC_TUNABLES")) tunables += ":" + *own;
  setenv("GLIBC_TUNABLES", tunables.c_str(), 1);
}

}  // namespace

Result<ProgramEnd> RunExecutable(const BuildOutput& built, const std::vector<std::string>& arguments) {
  std::vector<std::string> words = {built.path};
  words.insert(words.end(), arguments.begin(), arguments.end());
  return Supervise(words, built.project_root);
}

Result<ProgramEnd> RunLibrary(const Path& file, const BuildOptions& options,
                              const std::vector<std::string>& arguments) {
  ToolchainIdentity toolchain = AUG_TRY(ReadToolchainIdentity());
  std::string program_hash = options.folder.empty() ? "" : AUG_TRY(HashCurrentProgram(options));

  // It is for the loader to say what is wrong with a file that we cannot read.
  Result<SharedLibrary> read = ReadSharedLibrary(file);
  SharedLibrary program = read ? read.Take() : SharedLibrary();
  Path library_folder = FindLibraryFolder(file, program);
  ReserveThreadLocalRoom(program, library_folder);

  std::string triple(abi::CurrentHost().target->triple);
  std::vector<std::string> words = {ToolPath("load"),
                                    triple,
                                    tool::GeneratorIdentity(toolchain, triple, /*optimize=*/false),
                                    tool::GeneratorIdentity(toolchain, triple, /*optimize=*/true),
                                    program_hash,
                                    library_folder,
                                    file};
  words.insert(words.end(), arguments.begin(), arguments.end());
  return Supervise(words);
}

}  // namespace august::driver
