// The files that `init` writes.

#pragma once

#include <string>

#include "support/files.h"

namespace august::pkg {

struct NewApplication {
  /// With no greeting and no test.
  bool is_empty = false;

  /// The settings of these names in `main.yaml`. Each that is given is recorded there, and the sources follow it.
  std::string block_style;
  std::string indentation;
  std::string assignment;
};

/// Creates the folder if need be. Refuses to replace a source file, and adds to a `main.yaml` or a `.gitignore`.
Result<void> StartApplication(const Path& folder, const NewApplication& application);

}  // namespace august::pkg
