#include "pkg/fetch/tool/unpack.h"

#include <fmt/core.h>

#include "pkg/fetch/tool/member_names.h"
#include "pkg/fetch/tool/member_writer.h"
#include "pkg/fetch/tool/tar_reader.h"
#include "pkg/sources/source_tree.h"
#include "support/json_reader.h"
#include "support/text.h"

namespace august::pkg {
namespace {

/// A source archive may hold much that is not installed.
constexpr uint64_t kSourceArchiveContentLimit = uint64_t{1} << 30;

/// Writes an entry as a plain file. No link is ever made, so no later name can lead outside.
Result<void> Extract(const TarEntry& entry, TarReader& reader, MemberNames& names, MemberWriter& writer) {
  if (!entry.oddity.empty()) return EntryError(entry.name, fmt::format("is {}, not a regular file", entry.oddity));
  AUG_TRY(names.Add(entry.name, entry.is_folder));
  if (entry.is_folder) return {};
  AUG_TRY(writer.Begin(entry.name, entry.size));
  while (true) {
    std::string_view piece = AUG_TRY(reader.Read());
    if (piece.empty()) return {};
    AUG_TRY(writer.Add(piece));
  }
}

Result<Members> ExtractAndHash(const Path& archive, uint64_t limit, const Path& folder) {
  TarReader reader(AUG_TRY(File::OpenForReading(archive)), limit);
  MemberNames names;
  MemberWriter writer(folder);
  Members members;
  std::vector<Member*> in_order;
  uint64_t room = limit;

  while (std::optional<TarEntry> entry = AUG_TRY(reader.Next())) {
    if (entry->size > room) {
      return EntryError(entry->name, fmt::format("takes the archive past `maximumUnpackedBytes`, {}", limit));
    }
    room -= entry->size;
    AUG_TRY(Extract(*entry, reader, names, writer));
    if (entry->is_folder) continue;
    in_order.push_back(&(members[entry->name] = Member{"", entry->size}));
  }

  std::vector<std::string> digests = AUG_TRY(writer.Finish());
  for (size_t index = 0; index < digests.size(); ++index) in_order[index]->sha256 = std::move(digests[index]);
  return members;
}

/// `unlisted` starts as all the members.
Result<void> CheckFileManifest(const std::string& name, Members unlisted, const Path& folder) {
  if (unlisted[name].size > kFileManifestByteLimit) {
    return EntryError(name, "is larger than the limit of " + FormatSize(kFileManifestByteLimit));
  }
  unlisted.erase(name);

  Json json = AUG_TRY(ParseJson(AUG_TRY(ReadFile(folder / name)), "NATIVE_INTEGRITY", name));
  JsonReader reader(json, "NATIVE_INTEGRITY", name, kBadArchiveHelp);
  reader.Root()["format"].Integer(1, 1);
  for (const JsonField& listed : reader.Root()["files"].Members()) {
    std::string sha256 = listed.String();
    if (reader.failed()) break;
    auto member = unlisted.extract(listed.key());
    if (!member) return EntryError(listed.key(), fmt::format("is listed in `{}` but is missing", name));
    if (member.mapped().sha256 != sha256) {
      return EntryError(listed.key(), fmt::format("does not match `{}`", name))
          .Cause(fmt::format("its digest differs\nlisted: {}\nfound:  {}", sha256, member.mapped().sha256));
    }
  }
  AUG_TRY(reader.Finish());
  if (unlisted.empty()) return {};
  return EntryError(unlisted.begin()->first, fmt::format("is not listed in `{}`", name));
}

/// Any folder might be the top of a package, so a file is judged by its last name alone.
bool MightBeShipped(const std::string& name) {
  return name.find('/') != std::string::npos && ("/" + name).find("/.") == std::string::npos &&
         IsShipped(Path(name).filename().native());
}

}  // namespace

Result<Members> UnpackArtifact(const Path& archive, const ArchivePromise& promise, const Path& folder) {
  Members members = AUG_TRY(ExtractAndHash(archive, promise.unpacked_limit, folder));
  AUG_TRY(CheckPromise(promise, members));
  AUG_TRY(CheckFileManifest(promise.file_manifest, members, folder));
  return members;
}

Result<void> UnpackSourceArchive(const Path& archive, const Path& folder) {
  AUG_TRY(CreateDirectories(folder));
  TarReader reader(AUG_TRY(File::OpenForReading(archive)), kSourceArchiveContentLimit);
  MemberNames names;
  MemberWriter writer(folder);
  SourceBudget budget;

  while (std::optional<TarEntry> entry = AUG_TRY(reader.Next())) {
    if (entry->is_folder || !MightBeShipped(entry->name)) continue;
    // A licence's text affects only notices, so one that is a link is no reason to refuse the package.
    if (!entry->oddity.empty() && IsLicenseName(Path(entry->name).filename().native())) continue;

    AUG_TRY(budget.Spend(entry->name, entry->size));
    AUG_TRY(Extract(*entry, reader, names, writer));
  }
  AUG_TRY(writer.Finish());
  return {};
}

}  // namespace august::pkg
