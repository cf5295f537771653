#include "author/compile/baseline.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <set>

#include "support/text.h"

namespace august::author {
namespace {

/// How the macros start that Clang defines for an extension whose instructions it may then use.
constexpr auto kExtensionMacros = std::to_array<std::string_view>(
    {"__SSE", "__SSSE3",  "__AVX", "__BMI",  "__FMA",  "__F16C", "__POPCNT", "__LZCNT", "__MOVBE", "__ADX",
     "__AES", "__PCLMUL", "__SHA", "__GFNI", "__VAES", "__XOP",  "__TBM",    "__CRC32", "__APX_F", "__ARM_FEATURE_"});

Error AboveBaseline(const Job& job, const std::string& cause) {
  return Error("NATIVE_BUILD", fmt::format("the library would not run on every {} processor, as its manifest promises",
                                           job.target.platform->cpu_baseline))
      .Cause(cause)
      .Help("remove the flag; code for a newer processor belongs in functions that are chosen while the program runs");
}

/// The lines that the command prints with the flags, and not without them.
Result<Words> LinesAddedBy(const Words& command, const Words& flags, ProcessOptions options) {
  options.capture_output = options.capture_errors = true;
  options.output_to_errors = false;
  std::string plain = AUG_TRY(RunTool(command, options));
  std::string flagged = AUG_TRY(RunTool(Concatenate({command, flags}), options));

  std::vector<std::string_view> lines = SplitLines(plain);
  std::set<std::string_view> known(lines.begin(), lines.end());
  Words added;
  for (std::string_view line : SplitLines(flagged)) {
    if (!known.contains(line)) added.emplace_back(line);
  }
  return added;
}

bool IsExtensionMacro(std::string_view name) {
  // Those for branch protection stand for instructions that older processors skip.
  if (name.ends_with("_DEFAULT")) return false;
  return std::ranges::any_of(kExtensionMacros, [&](std::string_view start) { return name.starts_with(start); });
}

}  // namespace

Result<void> RequireClangBaseline(const Job& job, const Words& flags) {
  Words machine_flags;
  for (size_t at = 0; at < flags.size(); ++at) {
    bool is_passed_on = at > 0 && flags[at - 1].starts_with("-X");
    if (flags[at].starts_with("-m") && !is_passed_on) machine_flags.push_back(flags[at]);
  }
  if (machine_flags.empty()) return {};

  // Each line is `#define NAME VALUE`.
  Words added =
      AUG_TRY(LinesAddedBy({job.tools.clang, job.TargetFlag(), "-dM", "-E", "-xc", "-"}, machine_flags, job.step));
  Words extensions;
  for (const std::string& line : added) {
    std::string_view name = Split(line, ' ')[1];
    if (IsExtensionMacro(name)) extensions.emplace_back(name);
  }
  if (extensions.empty()) return {};
  return AboveBaseline(job, fmt::format("`{}` turns on {}", Join(machine_flags, " "), Join(extensions, ", ")));
}

Result<void> RequireRustBaseline(const Job& job, const ProcessOptions& options) {
  if (job.flags.empty()) return {};

  Words command = {"rustc", "--print", "cfg", "--target", std::string(job.target.platform->triple)};
  Words extensions = AUG_TRY(LinesAddedBy(command, job.flags, options));
  std::erase_if(extensions, [](const std::string& line) {
    return !line.starts_with("target_feature=") || line.ends_with("\"crt-static\"");
  });
  if (extensions.empty()) return {};
  return AboveBaseline(job, fmt::format("`{}` turns on {}", Join(job.flags, " "), Join(extensions, ", ")));
}

Result<void> RequireNoNativeCode(const Job& job, const std::vector<Compilation>& compilations) {
  for (const Compilation& compilation : compilations) {
    // A `configure` script tries the flag on a source that it then deletes.
    if (compilation.sources.empty() || !IsFile(compilation.sources[0])) continue;
    for (const std::string& flag : compilation.flags) {
      if (!flag.starts_with("-march=native") && !flag.starts_with("-mcpu=native")) continue;
      return AboveBaseline(job, fmt::format("`{}` is compiled with `{}`", compilation.sources[0].string(), flag));
    }
  }
  return {};
}

}  // namespace august::author
