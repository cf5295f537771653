#include "author/make/generate.h"

#include <algorithm>

#include "author/generate/generate.h"
#include "author/prove/checks.h"
#include "author/prove/proofs.h"
#include "author/recipe/generated.h"

namespace august::author {
namespace {

/// Whether another target's archive has been built from the native inputs as they are, descriptor included.
Result<bool> HasOtherTarget(Binding binding, const RecipeTarget& target) {
  AUG_TRY(binding.DigestInputs());
  return std::ranges::any_of(binding.CurrentArtifacts(),
                             [&](const Json& entry) { return entry["id"].string() != target.Id(); });
}

/// The descriptor that an annotated header gives.
Result<abi::Descriptor> DescribeHeader(const Binding& binding, const AdapterBuild& build) {
  // All targets share one descriptor. The first to be built writes it, and the header check holds the rest to it.
  const RecipeTarget& target = build.job().target;
  if (AUG_TRY(HasOtherTarget(binding, target))) return abi::ReadDescriptor(binding.root / abi::kDescriptorFile);

  Draft draft = AUG_TRY(DraftBinding(build.header(), *target.platform, build.header_flags(), /*strict=*/true));
  AUG_TRY(RequireInWorkspace(draft.report, "NATIVE_HEADER", build.job().workspace));
  return draft.descriptor;
}

/// What an adapter that is written by hand adds to a generated one in the same package.
Result<abi::Descriptor> DescribeWrittenPart(const Binding& binding, const AdapterBuild& build) {
  Path file = binding.root / abi::kDescriptorFile;
  if (binding.recipe.header == kGeneratedHeader) return abi::Descriptor();
  if (binding.recipe.generates_bindings) return generate::WithoutGenerated(AUG_TRY(DescribeHeader(binding, build)));
  return IsFile(file) ? generate::WithoutGenerated(AUG_TRY(abi::ReadDescriptor(file))) : abi::Descriptor();
}

}  // namespace

Result<void> GenerateBindings(const Binding& binding, AdapterBuild& build) {
  const std::string& source = binding.manifest["source"].string();
  if (generate::HasRules(binding.root)) {
    return generate::GenerateFromRules(source, AUG_TRY(DescribeWrittenPart(binding, build)), build);
  }
  if (!binding.recipe.generates_bindings) return {};

  GeneratedFiles files = DescriptorFiles(AUG_TRY(DescribeHeader(binding, build)), source);
  return WriteGenerated(binding.root, source, "native/" + binding.recipe.header, files);
}

Result<void> GenerateWithoutBuilding(const Binding& binding) {
  const std::vector<RecipeTarget>& targets = binding.recipe.targets;
  auto host = std::ranges::find(targets, abi::CurrentHost().target, &RecipeTarget::platform);
  const RecipeTarget& target = host == targets.end() ? targets.front() : *host;
  AdapterBuild build = AUG_TRY(AdapterBuild::Prepare(binding.root, binding.recipe, target, {.compiles = false}));
  return GenerateBindings(binding, build);
}

}  // namespace august::author
