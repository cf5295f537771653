#include "pkg/lock/sbom.h"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <set>

#include "support/text.h"

namespace august::pkg {
namespace {

/// Percent-encodes a part of a package URL.
std::string Escape(std::string_view text, std::string_view kept = "") {
  std::string escaped;
  for (char letter : text) {
    auto byte = static_cast<unsigned char>(letter);
    bool is_plain = std::isalnum(byte) || std::string_view(".-_~:").find(letter) != std::string_view::npos ||
                    kept.find(letter) != std::string_view::npos;
    escaped += is_plain ? std::string(1, letter) : fmt::format("%{:02X}", byte);
  }
  return escaped;
}

/// The last segment of a URL or name, less `.git`.
std::string ShortName(std::string_view id) {
  if (id.ends_with('/')) id.remove_suffix(1);
  if (id.ends_with(".git")) id.remove_suffix(4);
  return std::string(id.substr(id.rfind('/') + 1));
}

/// `pkg:github/OWNER/NAME@VERSION`, or empty if the URL is not that of a repository there.
std::string GitHubUrl(std::string_view url, std::string_view version) {
  if (url.ends_with('/')) url.remove_suffix(1);
  std::vector<std::string_view> parts = Split(url, '/');
  if (!url.starts_with("https://github.com/") || parts.size() != 5) return "";
  return fmt::format("pkg:github/{}/{}@{}", Escape(ToLower(parts[3])), Escape(ToLower(ShortName(url))),
                     Escape(version));
}

std::string PackageUrl(const LockedPackage& package) {
  std::string named = fmt::format("{}@{}", Escape(package.name, "/"), Escape(package.version));
  if (package.request.starts_with("npm:")) return "pkg:npm/" + named;
  Result<Request> request = ParseRequest(package.request);
  if (!request || package.commit.empty()) return "pkg:generic/" + named;
  std::string url = GitHubUrl(request->repository, package.commit);
  if (url.empty()) {
    url = fmt::format("pkg:generic/{}?vcs_url={}", named,
                      Escape(fmt::format("git+{}@{}", request->repository, package.commit)));
  }
  return request->folder.empty() ? url : url + "#" + Escape(request->folder, "/");
}

/// An author may give a package URL as a component's id, which is how a scanner finds a crate or a Debian package.
std::string PartUrl(const NativePart& part) {
  if (part.id.starts_with("pkg:")) {
    size_t end = std::min(part.id.find_first_of("?#"), part.id.size());
    std::string name = part.id.substr(0, end);
    return ShortName(name).find('@') != std::string::npos ? part.id
                                                          : name + "@" + Escape(part.version) + part.id.substr(end);
  }
  std::string url = GitHubUrl(part.id, part.version);
  return url.empty() ? fmt::format("pkg:generic/{}@{}", Escape(ShortName(part.id)), Escape(part.version)) : url;
}

Json Hashes(const Json& sha256) {
  return Json::Array({Json::Object({{"alg", "SHA-256"}, {"content", sha256}})});
}

Json PackageComponent(const LockedPackage& package) {
  Json component = Json::Object({{"type", "library"},
                                 {"bom-ref", package.key},
                                 {"name", package.name},
                                 {"version", package.version},
                                 {"purl", PackageUrl(package)},
                                 {"hashes", Hashes(package.digest)}});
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

Json PartComponent(const NativePart& part, const std::string& url) {
  std::string name = ShortName(url.substr(0, url.find('@')));
  Json component =
      Json::Object({{"type", "library"}, {"bom-ref", url}, {"name", name}, {"version", part.version}, {"purl", url}});
  if (part.id.starts_with("https://")) {
    component.Set("externalReferences", Json::Array({Json::Object({{"type", "website"}, {"url", part.id}})}));
  }
  return component;
}

std::set<std::string> References(const Lock& lock, const Edges& edges) {
  std::set<std::string> references;
  for (const auto& [alias, package] : edges) references.insert(lock.packages[package].key);
  return references;
}

Json DependencyEntry(const std::string& reference, const std::set<std::string>& needs) {
  return Json::Object({{"ref", reference}, {"dependsOn", std::vector(needs.begin(), needs.end())}});
}

}  // namespace

std::vector<NativePart> ListNativeParts(const LockedPackage& package) {
  if (package.native_json.is_null()) return {};
  std::set<NativePart> parts;
  for (const Json& artifact : package.native_json["artifacts"].items()) {
    for (const Json& component : artifact["components"].items()) {
      parts.insert({component["id"].string(), component["version"].string(), component["linkage"].string()});
    }
  }
  const Json& upstream = package.native_json["upstream"];
  NativePart wrapped{upstream["repository"].string(), upstream["version"].string(), "upstream"};
  auto names_it = [&](const NativePart& part) { return part.id == wrapped.id && part.version == wrapped.version; };
  if (std::none_of(parts.begin(), parts.end(), names_it)) parts.insert(wrapped);
  return std::vector(parts.begin(), parts.end());
}

Json BillOfMaterials(const Lock& lock, const std::string& project) {
  Json components = Json::Array();
  Json dependencies = Json::Array({DependencyEntry("project", References(lock, lock.roots))});
  std::map<std::string, NativePart> parts;
  for (const LockedPackage& package : lock.packages) {
    components.Append(PackageComponent(package));
    std::set<std::string> needs = References(lock, package.dependencies);
    for (const NativePart& part : ListNativeParts(package))
      needs.insert(parts.emplace(PartUrl(part), part).first->first);
    dependencies.Append(DependencyEntry(package.key, needs));
  }
  for (const auto& [url, part] : parts) components.Append(PartComponent(part, url));

  Json tool = Json::Object({{"type", "application"}, {"name", "august-pkg"}});
  Json subject = Json::Object({{"type", "application"}, {"bom-ref", "project"}, {"name", project}});
  Json metadata =
      Json::Object({{"tools", Json::Object({{"components", Json::Array({tool})}})}, {"component", subject}});
  return Json::Object({{"bomFormat", "CycloneDX"},
                       {"specVersion", "1.5"},
                       {"version", 1},
                       {"metadata", metadata},
                       {"components", components},
                       {"dependencies", dependencies}});
}

}  // namespace august::pkg
