#include "author/publish/uploads.h"

#include <fmt/core.h>

#include <algorithm>

#include "author/archive/binding.h"
#include "author/archive/debug.h"
#include "support/digest.h"
#include "support/events.h"
#include "support/text.h"

namespace august::author {
namespace {

constexpr char kRecordHelp[] = "run `august-pkg package build --record`, commit the manifest and move the tag";

Result<void> RequireRecordedBytes(const Binding& binding, const RecipeTarget& target, const Json& recorded) {
  std::string file = "dist/" + target.ArchiveName();
  if (!IsFile(binding.DistArchive(target))) {
    return Error("PACKAGE_RELEASE", fmt::format("`{}` is missing", file))
        .Help(fmt::format("copy it back, or run `august-pkg package build --target {}`", target.platform->triple));
  }

  Result<Json> entry = binding.ReadDistArchive(target);
  if (!entry) return entry.TakeError().Context("PACKAGE_RELEASE", fmt::format("cannot release `{}`", binding.Label()));
  if ((*entry)["sha256"] == recorded["sha256"]) return {};
  return Error("PACKAGE_RELEASE", fmt::format("`{}` is not the archive that the manifest records", file))
      .Cause(fmt::format("the digests differ\narchive:  {}\nrecorded: {}", (*entry)["sha256"].string(),
                         recorded["sha256"].string()))
      .Help(kRecordHelp);
}

/// Adds the debug information that belongs to the target's archive, if `dist/` has it. It is published beside that one.
Result<void> AddDebugUpload(const Binding& binding, const RecipeTarget& target, const std::string& archive_url,
                            std::vector<Upload>& uploads) {
  // Only the archive knows which build's it is, and unpacking that is worth avoiding.
  std::vector<DirectoryEntry> files = AUG_TRY(ListDirectory(binding.root / "dist"));
  if (std::ranges::none_of(files, [&](const DirectoryEntry& file) { return IsDebugArchiveName(target, file.name); })) {
    return {};
  }

  DebugArchive debug = AUG_TRY(InspectArchive(binding.DistArchive(target), binding.BuildFolder(), archive_url)).debug;
  if (std::ranges::count(files, debug.name, &DirectoryEntry::name) == 0) return {};

  std::string file = "dist/" + debug.name;
  if (AUG_TRY(Sha256OfFile(binding.root / file)) != debug.sha256) {
    return Error("PACKAGE_RELEASE", fmt::format("`{}` is not the file that `{}` records", file, target.ArchiveName()))
        .Help("copy it again from the machine that built it, or delete it");
  }
  uploads.push_back({file, archive_url.substr(0, archive_url.rfind('/') + 1) + debug.name, debug.sha256});
  return {};
}

}  // namespace

Result<std::vector<Upload>> ListUploads(const Path& folder) {
  Binding binding = AUG_TRY(Binding::Open(folder));
  AUG_TRY(binding.DigestInputs());
  std::vector<Json> artifacts = binding.RecordedArtifacts();
  if (artifacts.empty()) {
    return Error("PACKAGE_RELEASE", binding.manifest["native"].is_null()
                                        ? "the manifest records no archive"
                                        : "the manifest records archives that were built from other native inputs")
        .Help(kRecordHelp);
  }

  std::vector<Upload> uploads;
  for (const RecipeTarget& target : binding.recipe.targets) {
    const Json* recorded = FindArtifact(artifacts, target.Id());
    if (recorded == nullptr) {
      return Error("PACKAGE_RELEASE", fmt::format("the manifest records no archive for `{}`", target.platform->triple))
          .Help(fmt::format("run `august-pkg package build --record --target {}`, or take the target out of the recipe",
                            target.platform->triple));
    }

    std::string url = (*recorded)["url"].string();
    if (url != binding.Url(target)) {
      ReportWarning(fmt::format("`{}` keeps the address of another version, {}; if that was never published, {}",
                                target.ArchiveName(), Printable(url), kRecordHelp));
      if (!IsFile(binding.DistArchive(target))) continue;
    }

    AUG_TRY(RequireRecordedBytes(binding, target, *recorded));
    uploads.push_back({"dist/" + target.ArchiveName(), url, (*recorded)["sha256"].string()});
    AUG_TRY(AddDebugUpload(binding, target, url, uploads));
  }
  return uploads;
}

Result<void> WriteChecksums(const Path& folder, const std::vector<Upload>& uploads) {
  if (uploads.empty()) return {};
  std::string text;
  for (const Upload& upload : uploads)
    text += fmt::format("{}  {}\n", upload.sha256, Path(upload.file).filename().string());
  return ReplaceFile(folder / "dist/SHA256SUMS", text);
}

}  // namespace august::author
