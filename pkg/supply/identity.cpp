#include "pkg/supply/identity.h"

#include <fmt/core.h>

#include "pkg/version/version.h"
#include "support/text.h"

namespace august::pkg {
namespace {

constexpr size_t kNone = std::string_view::npos;

std::string Key(std::string_view ecosystem, std::string_view name) {
  // Cargo takes `-` and `_` for the same, and no ecosystem has two packages that differ only by case.
  std::string key = ToLower(fmt::format("{} {}", ecosystem, name));
  return ecosystem == "crates.io" ? ReplaceAll(key, "_", "-") : key;
}

std::string EcosystemOfUrl(const PackageUrl& url) {
  if (url.type == "deb") return url.path.starts_with("ubuntu/") ? "Ubuntu" : "Debian";
  if (url.type == "cargo") return "crates.io";
  return url.type == "npm" ? "npm" : "";
}

std::string KeyOfUrl(const PackageUrl& url) {
  if (url.type == "github") return Key(kGitEcosystem, "github.com/" + url.path);
  if (url.type == "deb") {
    std::string source = url.Qualifier("upstream");
    return Key(EcosystemOfUrl(url), source.empty() ? url.Name() : source.substr(0, source.find('@')));
  }
  std::string ecosystem = EcosystemOfUrl(url);
  return Key(ecosystem.empty() ? "pkg:" + url.type : ecosystem, url.path);
}

}  // namespace

std::string RepositoryKey(std::string_view url) {
  if (size_t scheme = url.find("://"); scheme != kNone) url.remove_prefix(scheme + 3);
  if (size_t user = url.find('@'); user < url.find('/')) url.remove_prefix(user + 1);
  if (url.ends_with('/')) url.remove_suffix(1);
  if (url.ends_with(".git")) url.remove_suffix(4);
  return ToLower(url);
}

std::vector<std::string> ListKeys(const Material& material) {
  std::vector<std::string> keys = {KeyOfUrl(material.url)};
  if (material.kind == Material::Kind::kPackage) keys.push_back(Key(kOwnEcosystem, material.name));
  if (!material.repository.empty()) keys.push_back(Key(kGitEcosystem, RepositoryKey(material.repository)));
  return keys;
}

std::vector<std::string> ListKeys(const Affected& affected) {
  std::vector<std::string> keys;
  std::string_view ecosystem = std::string_view(affected.ecosystem).substr(0, affected.ecosystem.find(':'));
  if (!affected.name.empty()) {
    keys.push_back(Key(ecosystem, ecosystem == kGitEcosystem ? RepositoryKey(affected.name) : affected.name));
  }

  if (std::optional<PackageUrl> url = PackageUrl::Parse(affected.purl)) keys.push_back(KeyOfUrl(*url));
  for (const AffectedRange& range : affected.ranges) {
    if (!range.repository.empty()) keys.push_back(Key(kGitEcosystem, RepositoryKey(range.repository)));
  }
  return keys;
}

bool AreOfOneRelease(const Affected& affected, const Material& material) {
  // `debian-12` goes with `Debian:12`, and `ubuntu-22.04` with `Ubuntu:22.04:LTS` and `Ubuntu:Pro:22.04:LTS`.
  std::string distro = material.url.Qualifier("distro");
  size_t dash = distro.find('-');
  if (dash == kNone || affected.ecosystem.find(':') == kNone) return true;
  return (affected.ecosystem + ":").find(fmt::format(":{}:", distro.substr(dash + 1))) != kNone;
}

std::string EcosystemOf(const Material& material) {
  std::string ecosystem = EcosystemOfUrl(material.url);
  return ecosystem.empty() && !material.repository.empty() ? kGitEcosystem : ecosystem;
}

std::string VersionOf(const Material& material) {
  if (material.kind == Material::Kind::kPackage) {
    // A package without a manifest gets a made-up version.
    if (!material.version.starts_with("0.0.0")) return material.version;
    std::optional<VersionTag> tag = ParseVersionTag(material.tag);
    return tag ? tag->version.Text() : "";
  }

  std::string source = material.url.Qualifier("upstream");
  size_t at = source.find('@');
  return at == kNone ? material.url.version : source.substr(at + 1);
}

std::string ExplainUnidentified(const Material& material) {
  const PackageUrl& url = material.url;
  if (url.type == "deb" && url.Qualifier("upstream").empty() && url.Qualifier("arch") != "source") {
    return "advisories name its source package, which may be called otherwise";
  }
  if (material.is_member || !EcosystemOf(material).empty()) return "";

  if (material.kind == Material::Kind::kPackage) return "it comes from a folder or an archive on this machine";
  if (url.type == "generic") return "its artifact names no repository, crate or Debian package for it";
  return fmt::format("only an advisory with a `pkg:{}` URL could name it", url.type);
}

}  // namespace august::pkg
