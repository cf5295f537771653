#include "pkg/store/entry.h"

#include <fmt/core.h>
#include <sys/stat.h>

#include "support/digest.h"

namespace august::pkg {
namespace {

std::optional<Members> ReadIndex(const EntryFolder& entry) {
  Result<std::string> text = ReadFile(entry.index());
  return text ? DecodeIndex(*text) : std::nullopt;
}

/// Larger than any limit if there is no such file.
uint64_t SizeOf(const std::string& file) {
  struct stat status{};
  return stat(file.c_str(), &status) == 0 && S_ISREG(status.st_mode) ? status.st_size : UINT64_MAX;
}

Error BrokenPromise(std::string message) {
  return Error("NATIVE_INTEGRITY", std::move(message)).Help(kBadArchiveHelp);
}

}  // namespace

Json ArchivePromise::ToJson() const {
  return Json::Object({{"sha256", sha256},
                       {"downloadLimit", download_limit},
                       {"unpackedLimit", unpacked_limit},
                       {"fileManifest", file_manifest},
                       {"fileManifestSha256", file_manifest_sha256},
                       {"required", required}});
}

ArchivePromise ArchivePromise::FromJson(const Json& json) {
  return {json["sha256"].string(),
          static_cast<uint64_t>(json["downloadLimit"].integer()),
          static_cast<uint64_t>(json["unpackedLimit"].integer()),
          json["fileManifest"].string(),
          json["fileManifestSha256"].string(),
          json["required"].strings()};
}

Result<void> CheckPromise(const ArchivePromise& promise, const Members& members) {
  for (const std::string& path : promise.required) {
    if (!members.contains(path))
      return BrokenPromise(fmt::format("the archive lacks `{}`, which the manifest names", path));
  }
  uint64_t total = 0;
  for (const auto& [path, member] : members) {
    total += member.size;
    if (path == promise.file_manifest && !promise.file_manifest_sha256.empty() &&
        member.sha256 != promise.file_manifest_sha256) {
      return BrokenPromise(fmt::format("`{}` does not match `fileManifestSha256`", path));
    }
  }
  if (total > promise.unpacked_limit) return BrokenPromise("the archive holds more than `maximumUnpackedBytes`");
  return {};
}

std::optional<Members> FindEntry(const EntryFolder& entry, const ArchivePromise& promise) {
  std::optional<Members> members = ReadIndex(entry);
  if (!members || !CheckPromise(promise, *members) || SizeOf(entry.archive()) > promise.download_limit) {
    return std::nullopt;
  }

  const std::string files = entry.files().native() + "/";
  for (const std::string& path : promise.required) {
    if (SizeOf(files + path) != members->at(path).size) return std::nullopt;
  }
  return members;
}

bool HasDigest(const Path& file, const std::string& sha256) {
  Result<std::string> found = Sha256OfFile(file);
  return found && *found == sha256;
}

std::vector<std::string> ListDamage(const EntryFolder& entry, const std::string& sha256) {
  std::vector<std::string> damage;
  if (!HasDigest(entry.archive(), sha256)) damage.emplace_back("its archive is missing or has changed");
  std::optional<Members> members = ReadIndex(entry);
  Result<std::vector<DirectoryEntry>> present = ListTree(entry.files());
  if (!members || !present) {
    damage.emplace_back(members ? "its files cannot be listed" : "its index is unreadable");
    return damage;
  }
  for (const DirectoryEntry& file : *present) {
    auto member = members->extract(file.name);
    if (!member) {
      damage.push_back(fmt::format("`{}` does not belong to it", file.name));
    } else if (file.kind != DirectoryEntry::Kind::kFile ||
               !HasDigest(entry.files() / file.name, member.mapped().sha256)) {
      damage.push_back(fmt::format("`{}` has changed", file.name));
    }
  }
  for (const auto& [path, member] : *members) damage.push_back(fmt::format("`{}` is missing", path));
  return damage;
}

}  // namespace august::pkg
