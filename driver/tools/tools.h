// Other people's applications, built for release and put on the user's `PATH`.
//
//   $XDG_BIN_HOME/NAME                              a link to the program below
//   $XDG_DATA_HOME/august-pkg/tools/NAME/ID/files/  a bundle: NAME, with its `lib/` and `share/`
//   $XDG_DATA_HOME/august-pkg/tools/NAME/ID/tool.json   {"format": 1, "request", "commit"?, "link"}
//
// A bundle needs nothing from the caches, so pruning them cannot break a tool. The link is the commit: a new build
// gets a new ID, the link moves to it by one rename, and any ID that no link leads to is removed afterwards.

#pragma once

#include <optional>
#include <string>
#include <vector>

#include "support/files.h"

namespace august::driver {

struct Tool {
  std::string name;
  /// A git request, or the absolute path of a folder.
  std::string request;
  /// Empty for a folder.
  std::string commit;
  Path link;
};

/// Builds the application from its own lock. It replaces only an earlier tool: one from the same source, or with
/// `name` any. By default the name is the application's `output`, or else its folder's or repository's.
Result<Tool> InstallTool(const std::string& request, const std::optional<std::string>& name, bool offline);

Result<std::vector<Tool>> ListTools();
Result<void> RemoveTool(const std::string& name);

}  // namespace august::driver
