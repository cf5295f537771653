#include <fmt/core.h>

#include <algorithm>

#include "cli/core/console.h"
#include "cli/supply/commands.h"
#include "cli/supply/material_output.h"
#include "pkg/supply/spdx.h"

namespace august::cli {
namespace {

using pkg::Material;

/// The team's own code needs no licence. The library that a binding wraps is shipped as one of its components or under
/// its own licence, so it is not held to the list a second time.
bool IsExempt(const Material& material) {
  return material.is_member || (material.kind == Material::Kind::kUpstream && material.license.empty());
}

bool IsAllowed(const Material& material, const std::vector<std::string>& allowed) {
  return IsExempt(material) || pkg::IsLicenseAllowed(material.license, allowed);
}

Result<void> CheckAllowList(const std::vector<std::string>& allowed) {
  for (const std::string& entry : allowed) {
    if (pkg::IsLicenseAllowed(entry, {entry})) continue;
    return Error("CONFIG", fmt::format("`{}` under `licenses` is not the SPDX name of one licence", entry))
        .At(pkg::kConfigFile)
        .Help("list each by itself, as in `licenses: [MIT, Apache-2.0]`");
  }
  return {};
}

std::string Row(const pkg::Materials& materials, const Material& material, size_t width) {
  bool is_upstream = material.kind == Material::Kind::kUpstream;
  std::string license = material.license.empty() ? (IsExempt(material) ? "-" : "unknown") : material.license;
  if (material.kind == Material::Kind::kPackage) return fmt::format("{:<{}}  {}\n", material.Label(), width, license);

  std::vector<std::string> owners;
  for (std::optional<size_t> owner : material.owners) owners.push_back(materials.Chain(owner).back());
  return fmt::format("{:<{}}  {}  ({} {})\n", material.Label(), width, license, is_upstream ? "wrapped by" : "in",
                     Join(owners, ", "));
}

Error NotAllowedError(const pkg::Materials& materials, const std::vector<const Material*>& refused) {
  Error error("LICENSE",
              fmt::format("`licenses` in `{}` does not allow everything that the program has", pkg::kConfigFile));
  for (const Material* material : refused) {
    std::string terms =
        material->license.empty() ? "declares no licence" : fmt::format("is under `{}`", material->license);
    error.causes.push_back(fmt::format("`{}` {}\n{}", material->Label(), terms,
                                       pkg::ChainText(materials.Chain(*material->owners.begin()))));
  }

  error.helps.emplace_back("replace it, or add its licence to the list");
  auto unknown = std::ranges::find_if(
      refused, [](const Material* material) { return !pkg::IsLicenseExpression(material->license); });
  if (unknown != refused.end()) {
    error.helps.push_back(fmt::format(
        "once you have read its terms, an item such as `\"{}\": MIT` in the list states them", (*unknown)->name));
  }
  return error;
}

}  // namespace

Result<int> RunLicenses(const Arguments& arguments) {
  pkg::Materials materials = AUG_TRY(ListShippedMaterials(arguments));
  const std::optional<std::vector<std::string>>& allowed = materials.config.allowed_licenses;
  if (allowed) AUG_TRY(CheckAllowList(*allowed));

  std::vector<const Material*> sorted;
  size_t width = 0;
  for (const Material& material : materials.all) {
    sorted.push_back(&material);
    width = std::max(width, material.Label().size());
  }
  std::ranges::stable_sort(sorted, {},
                           [](const Material* material) { return std::pair(material->kind, material->Label()); });

  Json list = Json::Array();
  std::string text;
  std::vector<const Material*> refused;
  for (const Material* material : sorted) {
    Json& entry = list.Append(MaterialJson(*material));
    entry.Set("license", material->license.empty() ? Json() : Json(material->license));
    entry.Set("chain", materials.Chain(*material->owners.begin()));
    if (allowed && !entry.Set("allowed", IsAllowed(*material, *allowed)).boolean()) refused.push_back(material);
    text += Row(materials, *material, width);
  }

  PrintData(arguments.Has("--json") ? list.Pretty() : Printable(text));
  if (!refused.empty()) return NotAllowedError(materials, refused);
  return 0;
}

}  // namespace august::cli
