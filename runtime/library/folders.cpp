// Folders, and what is known of a file without reading it.

#include "runtime/collections.h"
#include "runtime/library/files.h"

namespace august::runtime {
namespace {

int CompareNames(const void* left, const void* right) {
  return strcmp(BytesOf(*static_cast<const Ref*>(left)), BytesOf(*static_cast<const Ref*>(right)));
}

/// Succeeds too if the folder is there.
bool MakeFolder(const char* path) {
  constexpr unsigned kWhatTheUmaskAllows = 0777;
  if (mkdir(path, kWhatTheUmaskAllows) == 0) return true;

  const int error = LastError();
  FileFacts facts = {};
  const bool is_there = ReadFileFacts(path, /*follow_links=*/true, facts) && facts.is_folder();
  LastError() = error;
  return is_there;
}

}  // namespace

Ref AugFileStatus(Context* context, Site site, Ref path, Bool follow_links) {
  Poll(context);
  const char* name = PathOf(context, site, path);
  if (name == nullptr) return nullptr;

  List* list = NewList(context, Type::kInt);
  FileFacts facts = {};
  if (!ReadFileFacts(name, follow_links != 0, facts)) {
    return LastError() == kNoSuchFile || LastError() == kNotAFolder ? list : FailFile(context, site, ViewOf(path));
  }

  Append(context, list, facts.mode);
  Append(context, list, facts.size);
  Append(context, list, facts.modified.milliseconds());
  return list;
}

Ref AugFolderList(Context* context, Site site, Ref path) {
  Poll(context);
  const char* name = PathOf(context, site, path);
  if (name == nullptr) return nullptr;
  Folder* folder = opendir(name);
  if (folder == nullptr) return FailFile(context, site, ViewOf(path));

  // Only `errno` tells a failure from the end.
  List* names = NewList(context, Type::kRef);
  for (;;) {
    LastError() = 0;
    const void* entry = readdir(folder);
    if (entry == nullptr) break;
    if (const View found = NameOfEntry(entry); found != "." && found != "..")
      Append(context, names, NewText(context, found));
  }
  Ref result = LastError() == 0 ? names : FailFile(context, site, ViewOf(path));
  closedir(folder);

  if (names->length > 1) qsort(names->items, names->length, sizeof(Word), CompareNames);
  return result;
}

void AugFolderCreate(Context* context, Site site, Ref path) {
  if (PathOf(context, site, path) == nullptr) return;
  const View whole = ViewOf(path);

  // Each folder on the way, and then the last.
  Writer name;
  for (Int end = whole.size == 0 ? 0 : 1; end <= whole.size; ++end) {
    if (end < whole.size && whole.data[end] != '/') continue;
    name.bytes().Truncate(0);
    (name << whole.First(end)).bytes().Push(0);
    if (MakeFolder(name.view().data)) continue;
    FailFile(context, site, whole.First(end));
    return;
  }
}

void AugFileRemove(Context* context, Site site, Ref path) {
  const char* name = PathOf(context, site, path);
  if (name != nullptr && remove(name) != 0) FailFile(context, site, ViewOf(path));
}

void AugFileRename(Context* context, Site site, Ref path, Ref target) {
  const char* name = PathOf(context, site, path);
  const char* new_name = name != nullptr ? PathOf(context, site, target) : nullptr;
  if (new_name == nullptr || rename(name, new_name) == 0) return;

  // The system does not say which of the two is at fault.
  const View cause = strerror(LastError());
  Writer reason;
  FailFile(context, site, ViewOf(path), (reason << cause << ", in renaming it to `" << ViewOf(target) << "`").view());
}

void AugFileSetPermissions(Context* context, Site site, Ref path, Int permissions) {
  const char* name = PathOf(context, site, path);
  if (name == nullptr) return;

  if (permissions < 0 || permissions > 07777) {
    FailFile(context, site, ViewOf(path), "Permissions have 12 bits");
  } else if (chmod(name, permissions) != 0) {
    FailFile(context, site, ViewOf(path));
  }
}

}  // namespace august::runtime
