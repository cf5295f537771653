#include "pkg/supply/sbom.h"

#include <fmt/core.h>

#include "pkg/supply/spdx.h"
#include "support/digest.h"

namespace august::pkg {
namespace {

constexpr char kProjectReference[] = "project";

Json Hashes(const Json& sha256) {
  return Json::Array({Json::Object({{"alg", "SHA-256"}, {"content", sha256}})});
}

/// A `license.id` would have to be on the schema's list, which a newer licence is not. An expression can name any.
Json Licenses(const std::string& license) {
  if (IsLicenseExpression(license)) return Json::Array({Json::Object({{"expression", license}})});
  return Json::Array({Json::Object({{"license", Json::Object({{"name", license}})}})});
}

Json DescribeMaterial(const Material& material, const std::string& reference) {
  Json component = Json::Object({{"type", "library"},
                                 {"bom-ref", reference},
                                 {"name", material.name},
                                 {"version", material.version},
                                 {"purl", material.url.Text()}});
  if (!material.license.empty()) component.Set("licenses", Licenses(material.license));
  if (material.id.starts_with("https://")) {
    component.Set("externalReferences", Json::Array({Json::Object({{"type", "website"}, {"url", material.id}})}));
  }
  return component;
}

Json DescribePackage(const Material& material, const LockedPackage& package) {
  Json component = DescribeMaterial(material, package.key);
  component.Set("hashes", Hashes(package.digest));

  Json references = Json::Array();
  for (const Json& artifact : package.native_json["artifacts"].items()) {
    references.Append(Json::Object({{"type", "distribution"},
                                    {"url", artifact["url"]},
                                    {"comment", artifact["target"]["triple"]},
                                    {"hashes", Hashes(artifact["sha256"])}}));
  }
  if (!references.items().empty()) component.Set("externalReferences", references);
  return component;
}

Json ListDependencies(const Materials& materials) {
  const Lock& lock = materials.lock;
  auto reference = [&](std::optional<size_t> package) {
    return package ? lock.packages[*package].key : kProjectReference;
  };

  std::map<std::string, std::set<std::string>> needs = {{kProjectReference, {}}};
  for (const auto& [alias, package] : lock.roots) needs[kProjectReference].insert(reference(package));
  for (const LockedPackage& package : lock.packages) {
    std::set<std::string>& own = needs[package.key];
    for (const auto& [alias, dependency] : package.dependencies) own.insert(reference(dependency));
  }
  for (const Material& material : materials.all) {
    if (material.kind == Material::Kind::kPackage) continue;
    for (std::optional<size_t> owner : material.owners) needs[reference(owner)].insert(material.url.Text());
  }

  Json list = Json::Array();
  for (const auto& [from, to] : needs)
    list.Append(Json::Object({{"ref", from}, {"dependsOn", std::vector(to.begin(), to.end())}}));
  return list;
}

/// A UUID of version 5 (RFC 4122): the SHA-1 of a namespace of ours and the text, with the version and variant set.
std::string SerialNumber(std::string_view text) {
  constexpr std::string_view kNamespace = "august-pkg sbom1";
  std::string bytes = Hasher(Hasher::Algorithm::kSha1).Add(kNamespace).Add(text).FinishBytes();
  bytes[6] = static_cast<char>((bytes[6] & 0x0F) | 0x50);
  bytes[8] = static_cast<char>((bytes[8] & 0x3F) | 0x80);

  std::string hex = ToHex(bytes);
  return fmt::format("urn:uuid:{}-{}-{}-{}-{}", hex.substr(0, 8), hex.substr(8, 4), hex.substr(12, 4),
                     hex.substr(16, 4), hex.substr(20, 12));
}

}  // namespace

Json BillOfMaterials(const Materials& materials, const std::map<std::string, std::string>& properties) {
  Json components = Json::Array();
  for (const Material& material : materials.all) {
    size_t index = components.items().size();
    components.Append(material.kind == Material::Kind::kPackage
                          ? DescribePackage(material, materials.lock.packages[index])
                          : DescribeMaterial(material, material.url.Text()));
  }

  Json tool = Json::Object({{"type", "application"}, {"name", "august-pkg"}});
  Json subject = Json::Object({{"type", "application"}, {"bom-ref", kProjectReference}, {"name", materials.project}});
  Json metadata =
      Json::Object({{"tools", Json::Object({{"components", Json::Array({tool})}})}, {"component", subject}});
  if (!properties.empty()) {
    Json& list = metadata.Set("properties", Json::Array());
    for (const auto& [name, value] : properties) list.Append(Json::Object({{"name", name}, {"value", value}}));
  }

  Json bill = Json::Object({{"bomFormat", "CycloneDX"},
                            {"specVersion", "1.6"},
                            {"serialNumber", ""},
                            {"version", 1},
                            {"metadata", metadata},
                            {"components", components},
                            {"dependencies", ListDependencies(materials)}});

  bill.Set("serialNumber", SerialNumber(bill.Compact()));
  return bill;
}

}  // namespace august::pkg
