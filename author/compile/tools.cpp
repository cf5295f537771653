#include "author/compile/tools.h"

#include <fmt/core.h>

#include "support/text.h"
#include "support/toolchain.h"

namespace august::author {
namespace {

Result<std::string> Locate(const std::string& name) {
  if (std::optional<Path> path = FindProgram(name)) return path->string();
  return Error("NATIVE_TOOL", fmt::format("cannot find the program `{}`", name))
      .Help("install it, or add its folder to `PATH`");
}

bool Satisfies(const std::string& version, const std::string& requirement) {
  if (requirement.starts_with(">=")) return CompareDotted(version, requirement.substr(2)) >= 0;
  return (version + ".").starts_with(requirement + ".");
}

/// Finds the program that serves as `tool`, checks its pin and notes its version.
Result<std::string> Qualify(const Recipe& recipe, const std::string& tool, const std::string& program,
                            BuildTools& tools) {
  std::string path = AUG_TRY(Locate(program));
  std::string version = VersionIn(AUG_TRY(RunTool({path, "--version"})));

  auto pin = recipe.tools.find(tool);
  if (pin != recipe.tools.end() && !Satisfies(version, pin->second)) {
    return Error("NATIVE_TOOL", fmt::format("the recipe pins {} to `{}`", tool, pin->second))
        .Cause(fmt::format("`{}` is version {}", path, version))
        .Help("put that version first on `PATH`, or change `[tools]` in `native/recipe.toml`");
  }

  tools.versions[tool] = version;
  return path;
}

}  // namespace

std::string BuildTools::ClangForCxx() const {
  return Path(clang).parent_path() / ReplaceAll(Path(clang).filename().string(), "clang", "clang++");
}

std::string VersionIn(std::string_view banner) {
  for (std::string_view word : Split(banner.substr(0, banner.find('\n')), ' ')) {
    std::string_view number = word.substr(0, word.find_first_not_of("0123456789."));
    if (number.find('.') != std::string_view::npos) return std::string(number);
  }
  return "unknown";
}

Result<std::string> OwnLlvmMajor() {
  return std::string(Split(AUG_TRY(ReadToolchainIdentity()).llvm, '.')[0]);
}

Result<std::string> ClangMajor(const Recipe& recipe) {
  auto pin = recipe.tools.find("clang");
  if (pin == recipe.tools.end()) return OwnLlvmMajor();
  std::string_view version = std::string_view(pin->second).substr(pin->second.find_first_not_of(">="));
  return std::string(Split(version, '.')[0]);
}

std::string LlvmProgram(const std::string& name, const std::string& major) {
  std::string versioned = fmt::format("{}-{}", name, major);
  return FindProgram(versioned) ? versioned : name;
}

Result<BuildTools> FindBuildTools(const Recipe& recipe) {
  BuildTools tools;
  auto named = recipe.tools.find("clang_path");
  std::string clang = named != recipe.tools.end() ? named->second : LlvmProgram("clang", AUG_TRY(ClangMajor(recipe)));
  tools.clang = AUG_TRY(Qualify(recipe, "clang", clang, tools));

  if (recipe.system == BuildSystem::kCMake || recipe.tools.contains("cmake")) {
    tools.cmake = AUG_TRY(Qualify(recipe, "cmake", "cmake", tools));
  }
  if (recipe.system == BuildSystem::kCargo || recipe.tools.contains("cargo")) {
    tools.cargo = AUG_TRY(Qualify(recipe, "cargo", "cargo", tools));
  }
  return tools;
}

Result<std::string> RunTool(const std::vector<std::string>& arguments, const ProcessOptions& options) {
  if (arguments[0].find('/') == std::string::npos) AUG_TRY(Locate(arguments[0]));
  ProcessResult result = AUG_TRY(RunProcess(arguments, options));
  if (result.ok()) return result.output;

  Error error("NATIVE_BUILD", fmt::format("`{}` {}", Path(arguments[0]).filename().string(), result.Describe()));
  // A tool whose errors the user has already seen writes only data to its stdout.
  std::string said(Trim(options.capture_errors ? result.output + result.errors : ""));
  if (!said.empty()) error.causes.push_back(Printable(said));
  return std::move(error).Cause(fmt::format("the command was: {}", Join(arguments, " ")));
}

}  // namespace august::author
