// Where TemporaryDirectory::CreatePrivate makes its folders, for whoever clears up after a killed command:
//
//   $TMPDIR/august-pkg-scratch-PID-XXXXXX

#pragma once

#include <cstdlib>
#include <string_view>

#include "support/files.h"

namespace august {

inline constexpr std::string_view kScratchPrefix = "august-pkg-scratch-";

inline Path ScratchFolder() {
  const char* setting = std::getenv("TMPDIR");
  return RealPath(setting != nullptr && *setting != '\0' ? setting : "/tmp");
}

}  // namespace august
