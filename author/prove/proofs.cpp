#include "author/prove/proofs.h"

#include <fmt/core.h>

#include <algorithm>

#include "author/archive/binding.h"
#include "author/prove/checks.h"
#include "author/recipe/generated.h"
#include "support/helper.h"
#include "support/text.h"
#include "support/toolchain.h"

namespace august::author {
namespace {

/// The flags as the archive may record them: with no folder of this machine, and no variable's value.
Words PortableFlags(const Job& job, Words flags) {
  for (std::string& flag : flags) {
    flag = ReplaceAll(ReplaceAll(flag, job.workspace.root().native(), "."), job.workspace.real_root().native(), ".");
    flag = ReplaceAll(flag, (ToolchainRoot() / "include").native(), "<toolchain>/include");
    for (const std::string& variable : job.recipe.variables) {
      std::optional<std::string> value = Environment(variable.c_str());
      if (value) flag = ReplaceAll(flag, *value, fmt::format("{{env.{}}}", variable));
    }
  }
  return flags;
}

/// The record names each header by the way from the adapter's. For one outside the workspace, that way would depend on
/// where the package lies.
void RenameSystemHeaders(Json& inputs, const AdapterBuild& build) {
  Path folder = RealPath(build.header()).parent_path();
  for (Json& input : inputs.items()) {
    Path path = input["path"].string();
    if (!path.native().starts_with('<') && !build.job().workspace.Holds(folder / path)) {
      input.Set("path", "<system>/" + path.filename().string());
    }
  }
  std::ranges::sort(inputs.items(), {}, &Json::Compact);
}

}  // namespace

Result<void> RequireInWorkspace(abi::Report report, std::string_view code, const Workspace& workspace) {
  auto relocate = [&](std::string& text) {
    for (const Path& root : {workspace.root(), workspace.real_root()}) {
      text = ReplaceAll(text, (root / "native").native(), (workspace.package() / "native").native());
    }
  };
  for (abi::Finding& finding : report.findings) {
    finding.help = ReplaceAll(finding.help, "after `--`", "in the recipe");
    relocate(finding.place);
    std::ranges::for_each(finding.details, relocate);
  }
  return Require(report, code);
}

Result<std::string> ProveHeader(const AdapterBuild& build) {
  const Job& job = build.job();
  Path descriptor = job.workspace.package() / abi::kDescriptorFile;

  // A generated header includes the one that is written by hand, if the package has both.
  Path generated = job.workspace.native() / kGeneratedHeader;
  CheckedHeader checked = AUG_TRY(CheckHeader(IsFile(generated) ? generated : build.header(), descriptor,
                                              *job.target.platform, build.header_flags()));
  AUG_TRY(RequireInWorkspace(checked.report, "NATIVE_HEADER", job.workspace));

  checked.record.Set("flags", PortableFlags(job, build.header_flags()));
  RenameSystemHeaders(*checked.record.Find("inputs"), build);
  return checked.record.Pretty();
}

Result<void> ProveDefinitions(const Job& job, const abi::Descriptor& descriptor) {
  // A Mach-O library leaves its debug information in the object files.
  if (job.target.platform->is_macos()) return {};

  Json request = Json::Object({{"library", job.Output().string()}, {"descriptor", ToJson(descriptor)}});
  Json reply = AUG_TRY(CallHelper("bind", "definitions", request, {.code = "NATIVE_AUDIT"}));
  return Require(abi::Report::FromJson(reply["report"]), "NATIVE_AUDIT");
}

Result<void> ProveBinaries(const Workspace& workspace, const Json& entry, const abi::Descriptor& descriptor) {
  pkg::Artifact artifact = AUG_TRY(ParseArtifact(entry));
  Words supplied;
  for (const pkg::SuppliedLibrary& each : artifact.supplied)
    supplied.push_back(workspace.dependencies() / "lib" / each.library);
  return Require(AUG_TRY(AuditArtifact(workspace.stage(), artifact, descriptor, supplied)), "NATIVE_AUDIT");
}

}  // namespace august::author
