#include "pkg/sources/archives.h"

#include <fmt/core.h>

#include "pkg/fetch/client.h"
#include "support/digest.h"
#include "support/process.h"
#include "support/text.h"

namespace august::pkg {
namespace {

constexpr char kCopyName[] = "archive.tgz";
/// Asks for the short form of a package's document, which has all that an install needs.
constexpr char kAccept[] = "application/vnd.npm.install-v1+json; q=1.0, application/json; q=0.8";

Result<SourceArchive> Seal(TemporaryDirectory scratch) {
  Hasher hasher(Hasher::Algorithm::kSha512);
  AUG_TRY(hasher.AddFile(scratch.path() / kCopyName));
  return SourceArchive{std::move(scratch), "sha512-" + hasher.FinishBase64()};
}

/// A registry may list several digests, and for packages from before 2017 none that is strong.
std::string StrongIntegrity(const Json& dist) {
  for (std::string_view digest : Split(dist["integrity"].string(), ' ')) {
    if (digest.starts_with("sha512-")) return std::string(digest);
  }
  return "";
}

std::string AskNpm(const std::string& setting) {
  Result<ProcessResult> result = RunProcess({"npm", "config", "get", setting}, {.timeout_ms = 60'000});
  std::string value(result && result->ok() ? Trim(result->output) : "");
  return value == "undefined" ? "" : value;
}

}  // namespace

Result<SourceTree> SourceArchive::Unpack(const std::string& inner) const {
  Path folder = scratch.path() / "unpacked";
  AUG_TRY(UnpackSources(scratch.path() / kCopyName, folder));
  if (IsDirectory(folder / "package" / inner)) return ReadUnpackedFolder(folder / "package" / inner);
  return Error("PACKAGE",
               fmt::format("the archive has no sources under `package{}{}`", inner.empty() ? "" : "/", inner))
      .Help("make it with `august-pkg package pack`");
}

Result<SourceArchive> CopyArchive(const Path& file) {
  std::error_code status;
  if (uint64_t size = std::filesystem::file_size(file, status); !status && size > kArchiveByteLimit) {
    return Error("PACKAGE",
                 fmt::format("`{}` is larger than the limit of {}", file.native(), FormatSize(kArchiveByteLimit)));
  }
  TemporaryDirectory scratch = AUG_TRY(TemporaryDirectory::CreatePrivate());
  AUG_TRY(CopyFile(file, scratch.path() / kCopyName));
  return Seal(std::move(scratch));
}

Error IntegrityError(const std::string& source, const std::string& expected, const std::string& found) {
  return Error("NATIVE_INTEGRITY", fmt::format("the archive does not match {}", source))
      .Cause(fmt::format("expected {}\nfound {}", expected, found));
}

Result<std::string> ArchiveCache::RegistryFor(const std::string& name) {
  std::string registry = settings_.npm_registry;
  for (const char* variable : {"NPM_CONFIG_REGISTRY", "npm_config_registry"}) {
    if (registry.empty()) registry = Environment(variable).value_or("");
  }
  std::vector<std::string> keys = {"registry"};
  if (name.starts_with('@')) keys.insert(keys.begin(), name.substr(0, name.find('/')) + ":registry");
  std::lock_guard guard(mutex_);
  for (const std::string& key : keys) {
    if (registry.empty())
      registry = npm_settings_.contains(key) ? npm_settings_[key] : npm_settings_[key] = AskNpm(key);
  }
  if (!registry.empty()) return registry.ends_with('/') ? registry : registry + "/";
  return Error("CONFIG", "no npm registry is configured")
      .Help("set `NPM_CONFIG_REGISTRY`, or give the registry in `config.toml`");
}

Result<Json> ArchiveCache::FetchVersions(const std::string& name) {
  std::string url = AUG_TRY(RegistryFor(name)) + ReplaceAll(name, "/", "%2f");
  TemporaryDirectory scratch = AUG_TRY(TemporaryDirectory::CreatePrivate());
  AUG_TRY(Download(settings_, url, scratch.path() / "index.json", kDefaultReadLimit, kAccept));
  std::string text = AUG_TRY(ReadFile(scratch.path() / "index.json"));
  return AUG_TRY(ParseJson(text, "PACKAGE", fmt::format("the registry's entry for {}", name)))["versions"];
}

Result<std::vector<std::string>> ArchiveCache::ListVersions(const std::string& name) {
  Json entries = AUG_TRY(FetchVersions(name));
  std::vector<std::string> versions;
  for (const auto& [version, entry] : entries.members()) versions.push_back(version);
  return versions;
}

Result<SourceArchive> ArchiveCache::Get(const Request& request, const std::string& locked) {
  Path entry = settings_.source_cache / "archives-v1" / (UrlKey(request.text) + ".tgz");
  Result<SourceArchive> cached = CopyArchive(entry);
  if (cached && (locked.empty() ? offline_ : cached->integrity == locked)) return cached;
  if (offline_) return Error("NATIVE_OFFLINE", fmt::format("`{}` is not cached", request.text));

  Json dist = AUG_TRY(FetchVersions(request.name))[request.version]["dist"];
  if (!dist["tarball"].is_string()) {
    return Error("PACKAGE", fmt::format("the registry has no version {} of `{}`", request.version, request.name));
  }
  std::string expected = locked.empty() ? StrongIntegrity(dist) : locked;
  if (cached && cached->integrity == expected) return cached;
  TemporaryDirectory scratch = AUG_TRY(TemporaryDirectory::CreatePrivate());
  AUG_TRY(Download(settings_, dist["tarball"].string(), scratch.path() / kCopyName, kArchiveByteLimit, ""));
  SourceArchive archive = AUG_TRY(Seal(std::move(scratch)));
  if (!expected.empty() && archive.integrity != expected) {
    return IntegrityError(locked.empty() ? "the registry's own digest" : "the lock", expected, archive.integrity)
        .Help("a published version must never change; tell the registry's owner");
  }
  TemporaryDirectory staging = AUG_TRY(TemporaryDirectory::Create(entry.parent_path(), ".staging-"));
  AUG_TRY(CopyFile(archive.scratch.path() / kCopyName, staging.path() / kCopyName));
  AUG_TRY(Rename(staging.path() / kCopyName, entry));
  return archive;
}

}  // namespace august::pkg
