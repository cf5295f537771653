// The language server: one project, one thread.
//
// Messages are handled in order. Diagnostics are worked out only when none is waiting, so fast typing costs one check.

#pragma once

#include <functional>
#include <optional>
#include <string_view>

#include "support/files.h"
#include "support/result.h"

namespace august::editor {

/// Reads messages from the descriptor until `exit` or the end of the input, and returns the exit status. Without a
/// folder, it serves the one that the editor names.
Result<int> Serve(int input, const std::function<void(std::string_view frame)>& send,
                  const std::optional<Path>& folder);

}  // namespace august::editor
