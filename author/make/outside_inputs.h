// What a local build took from outside its package: system libraries and headers, the compiler, the caller's variables,
// and the archives of the packages that its recipe uses.
//
// The digest of the native inputs leaves these out, since it must be the same on every machine. But after a security
// update of `libz.a`, the author's tests must not go on passing against the old code. So each build leaves a note
// beside its workspace, `.aug-build/native/ID.json`:
//
//   {"sha256": ARCHIVE, "variables": {NAME: DIGEST}, "used": [ARCHIVE], "files": {PATH: "SIZE INODE MTIME CTIME"}}

#pragma once

#include <string>
#include <vector>

#include "author/archive/binding.h"
#include "author/compile/dependencies.h"

namespace august::author {

/// Notes the present state of the files and of the recipe's variables, for the archive with this digest.
Result<void> NoteOutsideInputs(const Binding& binding, const RecipeTarget& target, const std::string& sha256,
                               const std::vector<Path>& files, const UsedArchives& used);

/// The first that has changed since that archive was built here, if one has. A file that is gone or a variable that is
/// unset does not count: the archive is self-contained, and there would be nothing to build a newer one from. `used`
/// are the archives that a build would use now.
std::optional<std::string> FindChangedOutsideInput(const Binding& binding, const RecipeTarget& target,
                                                   const std::string& sha256, const UsedArchives& used);

}  // namespace august::author
