#include "author/prove/proofs.h"

#include <fmt/core.h>

#include "abi/signature.h"
#include "author/prove/checks.h"

namespace august::author {
namespace {

constexpr std::string_view kGeneratedMark = "// Written by `august-pkg package build`";

/// Of the compiler's flags, the header checks get only the macros. They must work on any machine, without the sources.
std::vector<std::string> HeaderFlags(const Recipe& recipe, const RecipeTarget& target) {
  std::vector<std::string> flags;
  if (recipe.system == BuildSystem::kCargo) return flags;
  for (const std::string& flag : target.flags) {
    if (flag.size() > 2 && flag.starts_with("-D")) flags.push_back(flag);
  }
  return flags;
}

Result<void> WriteIfChanged(const Path& file, const std::string& text) {
  if (Result<std::string> old_text = ReadFile(file); old_text && *old_text == text) return {};
  AUG_TRY(CreateDirectories(file.parent_path()));
  return ReplaceFile(file, text);
}

/// A module that the header no longer names would stay behind as declarations that no descriptor vouches for.
Result<void> RemoveOtherGenerated(const Path& sources, const std::map<std::string, std::string>& modules) {
  if (!IsDirectory(sources)) return {};
  std::vector<DirectoryEntry> entries = AUG_TRY(ListTree(sources));
  for (const DirectoryEntry& entry : entries) {
    Path name(entry.name);
    // The sources may be the package's own folder, which holds its dependencies under `.aug-packages/`.
    if (name.extension() != ".aug") continue;
    std::string module = name.replace_extension();
    if (!abi::IsModule(module) || modules.contains(module)) continue;
    Result<std::string> text = ReadTextFile(sources / entry.name);
    if (text && text->starts_with(kGeneratedMark)) AUG_TRY(RemoveTree(sources / entry.name));
  }
  return {};
}

}  // namespace

Result<void> GenerateBindings(const Path& folder, const Recipe& recipe, const std::string& source) {
  // Always the same target, so that every build machine writes the same files.
  const RecipeTarget& target = recipe.targets[0];
  Draft draft =
      AUG_TRY(DraftBinding(folder / "native" / recipe.header, *target.platform, HeaderFlags(recipe, target), true));
  AUG_TRY(Require(draft.report, "NATIVE_HEADER"));
  std::map<std::string, std::string> modules = abi::AugustDeclarations(draft.descriptor);
  for (const auto& [module, text] : modules) {
    Path file = folder / source / (module + ".aug");
    if (IsFile(file) && !AUG_TRY(ReadTextFile(file)).starts_with(kGeneratedMark)) {
      return Error("NATIVE_RECIPE", fmt::format("the header's module `{}` would replace a file of yours", module))
          .At(file)
          .Help("give `AUG_MODULE` a module that holds nothing else, or delete the file");
    }
    AUG_TRY(WriteIfChanged(file, fmt::format("{} from native/{}.\n\n{}", kGeneratedMark, recipe.header, text)));
  }
  AUG_TRY(RemoveOtherGenerated(folder / source, modules));
  return WriteIfChanged(folder / abi::kDescriptorFile, abi::ToJson(draft.descriptor).Pretty());
}

Result<std::string> ProveHeader(const Binding& binding, const RecipeTarget& target) {
  CheckedHeader checked =
      AUG_TRY(CheckHeader(binding.root / "native" / binding.recipe.header, binding.root / abi::kDescriptorFile,
                          *target.platform, HeaderFlags(binding.recipe, target)));
  AUG_TRY(Require(checked.report, "NATIVE_HEADER"));
  return checked.record.Pretty();
}

Result<void> ProveBinaries(const Path& stage, const Json& entry, const abi::Descriptor& descriptor) {
  return Require(AUG_TRY(AuditArtifact(stage, AUG_TRY(ParseArtifact(entry)), descriptor)), "NATIVE_AUDIT");
}

Result<void> ProveContracts(const Binding& binding) {
  return Require(AUG_TRY(TestContracts(binding.root)), "NATIVE_CONTRACT");
}

}  // namespace august::author
