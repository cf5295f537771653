#include "pkg/install/journal.h"

#include <fmt/core.h>

#include "pkg/lock/lock.h"
#include "pkg/project/config.h"
#include "pkg/sources/source_tree.h"
#include "support/digest.h"
#include "support/json_reader.h"

namespace august::pkg {
namespace {

struct Journal {
  std::string lock_digest;
  std::vector<FileEdit> edits;
};

std::string JournalText(const Journal& journal) {
  Json edits = Json::Array();
  for (const FileEdit& edit : journal.edits) {
    edits.Append(Json::Object(
        {{"file", edit.file}, {"before", edit.before ? Json(*edit.before) : Json()}, {"after", edit.after}}));
  }
  return Json::Object({{"format", 1}, {"lock", journal.lock_digest}, {"edits", edits}}).Pretty();
}

bool IsEditable(std::string_view path) {
  std::string_view name = path.substr(path.rfind('/') + 1);
  return IsMemberPath(path) && (name == kConfigFile || name == kManifestName);
}

Result<Journal> ReadJournal(const Path& file) {
  Json json = AUG_TRY(ParseJson(AUG_TRY(ReadFile(file)), "PACKAGE_LOCK", kJournalFile));
  JsonReader reader(json, "PACKAGE_LOCK", kJournalFile, "remove it, check `main.yaml`, and run `august-pkg install`");
  JsonField top = reader.Root();
  top["format"].Integer(1, 1);

  Journal journal{top["lock"].String()};
  for (const JsonField& edit : top["edits"].Items()) {
    journal.edits.push_back(
        {edit["file"].String(IsEditable, "a project's `main.yaml` or manifest"), std::nullopt, edit["after"].Text()});
    if (!edit["before"].json().is_null()) journal.edits.back().before = edit["before"].Text();
  }
  AUG_TRY(reader.Finish());
  return journal;
}

bool Holds(const Path& file, const std::optional<std::string>& contents) {
  Result<std::string> found = ReadFile(file);
  return contents ? found && *found == *contents : !Exists(file);
}

/// Undoes the edits unless the new lock has arrived, and then forgets the change.
Result<void> Settle(const Path& root, const Journal& journal) {
  Result<std::string> lock_digest = Sha256OfFile(root / kLockFile);
  if (!lock_digest || *lock_digest != journal.lock_digest) {
    for (const FileEdit& edit : journal.edits) {
      Path file = root / edit.file;
      if (!Holds(file, edit.after)) continue;
      AUG_TRY(edit.before ? ReplaceFile(file, *edit.before, Durability::kSynced) : RemoveTree(file));
    }
  }
  return RemoveTree(root / kJournalFile);
}

Result<void> WriteAll(const Path& root, const std::vector<FileEdit>& edits, const std::string& lock_text) {
  for (const FileEdit& edit : edits) {
    if (!Holds(root / edit.file, edit.before)) {
      return Error("CONFIG", fmt::format("`{}` was edited while the install ran", edit.file)).Help("try again");
    }
    AUG_TRY(ReplaceFile(root / edit.file, edit.after, Durability::kSynced));
  }
  return ReplaceFile(root / kLockFile, lock_text, Durability::kSynced);
}

}  // namespace

Result<void> CommitChange(const Path& root, const std::vector<FileEdit>& edits, const std::string& lock_text) {
  if (edits.empty()) return WriteAll(root, edits, lock_text);

  Journal journal{Sha256(lock_text), edits};
  Result<void> written = ReplaceFile(root / kJournalFile, JournalText(journal), Durability::kSynced);
  if (written) written = WriteAll(root, edits, lock_text);

  // If even undoing fails, the journal stays for the next writer.
  Result<void> settled = Settle(root, journal);
  return written ? std::move(settled) : std::move(written);
}

Result<void> RecoverChange(const Path& root) {
  if (!Exists(root / kJournalFile)) return {};
  return Settle(root, AUG_TRY(ReadJournal(root / kJournalFile)));
}

}  // namespace august::pkg
