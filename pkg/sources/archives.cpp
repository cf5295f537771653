#include "pkg/sources/archives.h"

#include <fmt/core.h>

#include <algorithm>

#include "pkg/fetch/client.h"
#include "support/digest.h"
#include "support/foreign_json.h"
#include "support/text.h"

namespace august::pkg {
namespace {

constexpr char kCopyName[] = "archive.tgz";
/// Asks for the short form of a package's document, which has all that an install needs.
constexpr char kAccept[] = "application/vnd.npm.install-v1+json; q=1.0, application/json; q=0.8";
constexpr char kChangedHelp[] = "a published version must never change; tell the registry's owner";

Result<SourceArchive> Seal(TemporaryDirectory scratch) {
  Hasher hasher(Hasher::Algorithm::kSha512);
  AUG_TRY(hasher.AddFile(scratch.path() / kCopyName));
  return SourceArchive{std::move(scratch), "sha512-" + hasher.FinishBase64()};
}

/// Holds the archive to the strongest digest that the registry gives: in `integrity`, which lists `ALGORITHM-BASE64`,
/// or for packages from before 2017 in `shasum`.
Result<void> CheckPublishedDigest(const SourceArchive& archive, const Json& dist) {
  using Algorithm = Hasher::Algorithm;
  constexpr std::pair<const char*, Algorithm> kStrongestFirst[] = {{"sha512-", Algorithm::kSha512},
                                                                   {"sha384-", Algorithm::kSha384},
                                                                   {"sha256-", Algorithm::kSha256},
                                                                   {"sha1-", Algorithm::kSha1}};
  auto hash = [&](Algorithm algorithm) -> Result<Hasher> {
    Hasher hasher(algorithm);
    AUG_TRY(hasher.AddFile(archive.scratch.path() / kCopyName));
    return hasher;
  };
  auto mismatch = [](const std::string& expected, const std::string& found) {
    return IntegrityError("the registry's own digest", expected, found).Help(kChangedHelp);
  };

  for (const auto& [prefix, algorithm] : kStrongestFirst) {
    std::vector<std::string> listed;
    for (std::string_view digest : Split(dist["integrity"].string(), ' ')) {
      if (Trim(digest).starts_with(prefix)) listed.emplace_back(Split(Trim(digest), '?').front());  // Less any options.
    }
    if (listed.empty()) continue;

    std::string found =
        algorithm == Algorithm::kSha512 ? archive.integrity : prefix + AUG_TRY(hash(algorithm)).FinishBase64();
    if (std::ranges::count(listed, found) > 0) return {};
    return mismatch(Join(listed, " or "), found);
  }

  std::string expected = ToLower(Trim(dist["shasum"].string()));
  if (expected.empty() && Trim(dist["integrity"].string()).empty()) return {};  // It publishes no digest at all.
  std::string found = AUG_TRY(hash(Algorithm::kSha1)).FinishHex();
  if (found == expected) return {};
  return mismatch(expected.empty() ? dist["integrity"].string() : "SHA-1 " + expected, "SHA-1 " + found);
}

/// Two registries may have different packages under one name. A cached archive stands for a request that no lock pins
/// only if the file beside it holds this.
std::string Voucher(const std::string& registry, const SourceArchive& archive) {
  return Hasher().AddField(registry).AddField(archive.integrity).FinishHex();
}

}  // namespace

Result<SourceTree> SourceArchive::Unpack(const std::string& inner) const {
  Path folder = scratch.path() / "unpacked";
  AUG_TRY(UnpackSources(scratch.path() / kCopyName, folder));

  std::vector<DirectoryEntry> tops = AUG_TRY(ListDirectory(folder));
  std::string top = tops.size() == 1 ? tops.front().name : "package";
  if (IsDirectory(folder / top / inner)) return ReadUnpackedFolder(folder / top / inner);
  return Error("PACKAGE",
               fmt::format("the archive has no sources under `{}{}{}`", top, inner.empty() ? "" : "/", inner))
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
  std::lock_guard guard(mutex_);
  if (!npm_) npm_ = AUG_TRY(NpmConfig::Load(project_, settings_.npm_registry));
  return npm_->RegistryFor(name);
}

Result<void> ArchiveCache::DownloadFor(const std::string& name, const std::string& url, const Path& file,
                                       uint64_t limit, const char* accept) {
  std::string registry = AUG_TRY(RegistryFor(name));
  return Download(settings_, url, file, limit, {accept, npm_->CredentialFor(url, registry)});
}

Result<Json> ArchiveCache::FetchVersions(const std::string& name) {
  std::string url = AUG_TRY(RegistryFor(name)) + ReplaceAll(name, "/", "%2f");
  TemporaryDirectory scratch = AUG_TRY(TemporaryDirectory::CreatePrivate());
  Path file = scratch.path() / "index.json";
  AUG_TRY(DownloadFor(name, url, file, kDefaultReadLimit, kAccept));

  std::string shown = fmt::format("the registry's entry for {}", name);
  return AUG_TRY(ParseForeignJson(AUG_TRY(ReadFile(file)), "PACKAGE", shown))["versions"];
}

Result<std::vector<std::string>> ArchiveCache::ListVersions(const std::string& name) {
  Json entries = AUG_TRY(FetchVersions(name));
  std::vector<std::string> versions;
  for (const auto& [version, entry] : entries.members()) versions.push_back(version);
  return versions;
}

Result<SourceArchive> ArchiveCache::Get(const Request& request, const std::string& locked) {
  Path entry = settings_.source_cache / "archives-v1" / (UrlKey(request.text) + ".tgz");
  Path voucher_file = Path(entry).replace_extension(".registry");
  Result<SourceArchive> cached = CopyArchive(entry);
  if (cached && cached->integrity == locked) return cached;

  if (offline_) {
    Result<std::string> voucher = ReadFile(voucher_file);
    if (locked.empty() && cached && voucher && *voucher == Voucher(AUG_TRY(RegistryFor(request.name)), *cached))
      return cached;
    return Error("NATIVE_OFFLINE", fmt::format("`{}` is not cached", request.text));
  }

  Json dist = AUG_TRY(FetchVersions(request.name))[request.version]["dist"];
  if (!dist["tarball"].is_string()) {
    return Error("PACKAGE", fmt::format("the registry has no version {} of `{}`", request.version, request.name));
  }
  bool is_cached = locked.empty() && cached && dist["integrity"].string() == cached->integrity;
  SourceArchive archive = is_cached ? cached.Take() : AUG_TRY(FetchTarball(request.name, dist, locked));

  if (!is_cached) {
    TemporaryDirectory staging = AUG_TRY(TemporaryDirectory::Create(entry.parent_path(), ".staging-"));
    AUG_TRY(CopyFile(archive.scratch.path() / kCopyName, staging.path() / kCopyName));
    AUG_TRY(Rename(staging.path() / kCopyName, entry));
  }
  // The voucher only serves later work offline.
  static_cast<void>(ReplaceFile(voucher_file, Voucher(AUG_TRY(RegistryFor(request.name)), archive)));
  return archive;
}

Result<SourceArchive> ArchiveCache::FetchTarball(const std::string& name, const Json& dist, const std::string& locked) {
  TemporaryDirectory scratch = AUG_TRY(TemporaryDirectory::CreatePrivate());
  AUG_TRY(DownloadFor(name, dist["tarball"].string(), scratch.path() / kCopyName, kArchiveByteLimit, ""));
  SourceArchive archive = AUG_TRY(Seal(std::move(scratch)));

  if (locked.empty()) {
    AUG_TRY(CheckPublishedDigest(archive, dist));
  } else if (archive.integrity != locked) {
    return IntegrityError("the lock", locked, archive.integrity).Help(kChangedHelp);
  }
  return archive;
}

}  // namespace august::pkg
