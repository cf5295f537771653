// From the request for a tool to a project on disk that can be built.

#pragma once

#include <string>

#include "support/files.h"

namespace august::driver {

struct ToolSource {
  /// The application's folder.
  Path folder;
  /// What its program is called by default.
  std::string name;
  /// As for Tool.
  std::string request;
  std::string commit;
};

/// A repository is checked out at `scratch`, whole, since the lock may lie above the application or name folders
/// beside it. A local folder is built where it is.
Result<ToolSource> FetchToolSource(const std::string& request, const Path& scratch, bool offline);

/// Whether two requests, as ToolSource has them, differ only in their revision.
bool IsSameSource(const std::string& left, const std::string& right);

}  // namespace august::driver
