// `run FILE` and `inspect`.

#include "cli/program/artifact.h"

#include <fmt/core.h>

#include "cli/console.h"
#include "cli/program/commands.h"
#include "compiler/tool/identity.h"
#include "driver/program/program.h"
#include "runtime/tag/image.h"
#include "support/digest.h"
#include "support/process.h"

namespace august::cli {
namespace {

constexpr uint64_t kArtifactLimit = uint64_t{2} << 30;

Result<std::string> HashCurrentProgram(driver::BuildOptions options) {
  options.install.artifacts = false;
  pkg::Project project = AUG_TRY(pkg::LoadProject(options.folder));
  pkg::Installation installation = AUG_TRY(pkg::EnsureInstalled(project, options.install));
  return Sha256(AUG_TRY(driver::LowerProject(project, installation, options)).ir);
}

const char* RoleName(tag::Role role) {
  if (role == tag::Role::kObject) return "obj";
  return role == tag::Role::kLibrary ? "lib" : "exe";
}

Json DescribeImage(const tag::Image& image, const ToolchainIdentity& toolchain) {
  const tag::Tag& tag = image.tag;
  bool is_release = (tag.flags & tag::kRelease) != 0;
  return Json::Object({{"role", RoleName(image.role)},
                       {"format", image.is_mach_o ? "Mach-O" : "ELF"},
                       {"layout", tag.layout},
                       {"target", tag.target},
                       {"hostAbi", tag.host_abi},
                       {"program", tag.program},
                       {"generator", tag.generator},
                       {"mode", is_release ? "release" : "debug"},
                       {"sourceOrigins", (tag.flags & tag::kSourceOrigins) != 0},
                       {"thisToolchain", tag.generator == tool::GeneratorIdentity(toolchain, tag.target, is_release)}});
}

}  // namespace

Result<int> RunLibrary(const Path& file, const driver::BuildOptions& options,
                       const std::vector<std::string>& arguments) {
  ToolchainIdentity toolchain = AUG_TRY(ReadToolchainIdentity());
  std::string triple(abi::CurrentHost().target->triple);
  std::vector<std::string> words = {ToolPath("load"),
                                    triple,
                                    tool::GeneratorIdentity(toolchain, triple, false),
                                    tool::GeneratorIdentity(toolchain, triple, true),
                                    options.folder.empty() ? "" : AUG_TRY(HashCurrentProgram(options)),
                                    file};
  words.insert(words.end(), arguments.begin(), arguments.end());
  return ReplaceProcess(words);
}

Result<int> InspectCommand(const Arguments& arguments) {
  std::string file = *arguments.Get("FILE");
  std::string failure = fmt::format("cannot inspect `{}`", file);
  Result<std::string> bytes = ReadFile(file, kArtifactLimit);
  if (!bytes) return bytes.TakeError().Context("ARTIFACT", failure);
  tag::Image image{};
  tag::Refusal refusal{};
  if (!tag::ReadImage(bytes->data(), bytes->size(), image, refusal)) {
    return Error("ARTIFACT", failure)
        .Cause(refusal.text)
        .Help("`august-pkg build` makes tagged objects, libraries and executables");
  }
  Json description = DescribeImage(image, AUG_TRY(ReadToolchainIdentity()));
  std::string text;
  for (const auto& [name, value] : description.members()) {
    text += fmt::format("{:<15}{}\n", name + ":", value.is_string() ? value.string() : value.Compact());
  }
  PrintData(arguments.Has("--json") ? description.Pretty() : text);
  return 0;
}

}  // namespace august::cli
