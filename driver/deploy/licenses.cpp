#include "driver/deploy/licenses.h"

#include <algorithm>
#include <span>

#include "pkg/sources/source_tree.h"

namespace august::driver {
namespace {

Path TopOf(const pkg::InstalledPackage& package) {
  Path top = package.source_root;
  for (auto depth = std::ranges::count(package.source_prefix, '/'); depth > 0; --depth) top = top.parent_path();
  return top;
}

}  // namespace

Result<void> CopyLicenses(const pkg::Installation& installation, const Path& folder) {
  for (const pkg::InstalledPackage& package : std::span(installation.packages).subspan(1)) {
    Path top = TopOf(package);
    for (const DirectoryEntry& entry : AUG_TRY(ListDirectory(top))) {
      bool is_notices = entry.name == "THIRD_PARTY_NOTICES.md" && entry.kind == DirectoryEntry::Kind::kFile;
      if (!is_notices && !pkg::IsLicenseFile(top / entry.name)) continue;
      AUG_TRY(CopyFile(top / entry.name, folder / "share/august-licenses" / package.Label() / entry.name));
    }
  }
  return {};
}

}  // namespace august::driver
