// The names by which `add` and `remove` know a project's dependencies.

#pragma once

#include <string>
#include <vector>

#include "pkg/project/project.h"

namespace august::pkg {

/// Refuses a name that no import could use.
Result<void> CheckAlias(const std::string& alias);

/// Makes an alias from the request. It is one that the project already has only if both name the same source.
Result<std::string> DeriveAlias(const Request& request, const Project& project);

/// Whether `main.yaml` or the manifest has this alias. The others belong to imports by URL.
bool IsDeclared(const Project& project, const std::string& alias);
Result<void> CheckRemovable(const Project& project, const std::string& alias);

/// No alias or package is called that.
Error UnknownNameError(const std::string& name, const std::vector<std::string>& known);

}  // namespace august::pkg
