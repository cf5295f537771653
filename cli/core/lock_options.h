// What `--frozen` and `--offline` ask of a command that may have to lock or fetch.

#pragma once

#include "cli/core/command.h"
#include "pkg/install/installation.h"

namespace august::cli {

inline pkg::InstallOptions ReadLockOptions(const Arguments& arguments) {
  return {.frozen = arguments.Has("--frozen"), .offline = arguments.Has("--offline")};
}

}  // namespace august::cli
