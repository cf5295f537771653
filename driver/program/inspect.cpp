#include "driver/program/inspect.h"

#include <fmt/core.h>

#include "compiler/tool/identity.h"
#include "driver/deploy/mapped_file.h"
#include "runtime/tag/image.h"

namespace august::driver {
namespace {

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

Result<Json> InspectOutput(const Path& file) {
  std::string failure = fmt::format("cannot inspect `{}`", file.native());
  Result<MappedFile> mapped = MappedFile::Open(file);
  if (!mapped) return mapped.TakeError().Context("ARTIFACT", failure);

  tag::Image image{};
  tag::Refusal refusal{};
  if (!tag::ReadImage(mapped->bytes().data(), mapped->bytes().size(), image, refusal)) {
    return Error("ARTIFACT", failure)
        .Cause(refusal.text)
        .Help("`august-pkg build` makes tagged objects, libraries and executables");
  }
  return DescribeImage(image, AUG_TRY(ReadToolchainIdentity()));
}

}  // namespace august::driver
