// `system = "cmake"`. share/adapter.cmake is the other half.

#include <fmt/core.h>

#include <algorithm>
#include <cstdint>

#include "author/compile/builder.h"
#include "support/toolchain.h"

namespace august::author {
namespace {

class CMake : public Builder {
 public:
  explicit CMake(const Job& job) : job_(job), folder_(job.workspace.build()) {}

  Result<std::optional<Compilation>> Configure() override {
    if (!job_.compiles) return std::nullopt;
    AUG_TRY(WriteFile(folder_ / "compile.rsp", ResponseFileText(job_.CompileFlags())));
    AUG_TRY(WriteFile(folder_ / "link.rsp", ResponseFileText(job_.LinkFlags())));

    ProcessOptions quiet = job_.step;
    quiet.capture_output = true;
    quiet.output_to_errors = false;
    // CMake's trial programs are linked too, and only LLD links for every target.
    quiet.environment["LDFLAGS"] = "-fuse-ld=lld";
    AUG_TRY(RunTool(ConfigureCommand(), quiet));
    return FindAdapterCompilation();
  }

  Result<Ingredients> Build() override {
    AUG_TRY(RunTool({job_.tools.cmake, "--build", folder_}, job_.step));
    return Ingredients();
  }

 private:
  Words ConfigureCommand() const {
    Words command = {job_.tools.cmake,
                     "-S" + job_.workspace.native().string(),
                     "-B" + folder_.string(),
                     "-GNinja",
                     "--log-level=WARNING",
                     "--no-warn-unused-cli",
                     "-DCMAKE_BUILD_TYPE=Release",
                     "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON",
                     "-DCMAKE_PROJECT_INCLUDE=" + (ToolchainRoot() / "share/august/adapter.cmake").string(),
                     "-DAUG_ADAPTER_FILE=" + job_.Output().string(),
                     "-DAUG_SOURCES=" + job_.workspace.sources().string(),
                     "-DAUG_COMPILE_FLAGS=" + (folder_ / "compile.rsp").string(),
                     "-DAUG_LINK_FLAGS=" + (folder_ / "link.rsp").string()};

    if (job_.recipe.tools.contains("ar_path")) command.push_back("-DCMAKE_AR=" + job_.recipe.tools.at("ar_path"));
    if (job_.offline) command.emplace_back("-DFETCHCONTENT_FULLY_DISCONNECTED=ON");

    const abi::Target* platform = job_.target.platform;
    if (platform != abi::CurrentHost().target) {
      command.push_back(fmt::format("-DCMAKE_SYSTEM_NAME={}", platform->is_macos() ? "Darwin" : "Linux"));
      command.push_back(
          fmt::format("-DCMAKE_SYSTEM_PROCESSOR={}", platform->triple.substr(0, platform->triple.find('-'))));
    }
    return command;
  }

  /// Best is a source of the adapter's target that includes the header. Next comes one of another target that does,
  /// such as an object library, and then any of the adapter's.
  Result<std::optional<Compilation>> FindAdapterCompilation() const {
    Path file = folder_ / "compile_commands.json";
    if (!IsFile(file)) return std::nullopt;
    std::vector<Compilation> compilations = AUG_TRY(ReadCompilationDatabase(AUG_TRY(ReadFile(file, UINT64_MAX)), file));

    std::optional<Compilation> best;
    int best_rank = 0;
    for (const Compilation& compilation : compilations) {
      bool is_adapter = std::ranges::count(compilation.flags, kAdapterMacro) > 0;
      int rank = (CompilesHeader(compilation, job_) ? 2 : 0) + (is_adapter ? 1 : 0);
      if (rank > best_rank) best = compilation;
      best_rank = std::max(best_rank, rank);
    }
    return best;
  }

  const Job& job_;
  Path folder_;
};

}  // namespace

std::unique_ptr<Builder> CMakeBuilder(const Job& job) {
  return std::make_unique<CMake>(job);
}

}  // namespace august::author
