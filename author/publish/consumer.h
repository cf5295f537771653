// A throwaway application, for seeing a release as its consumers do.

#pragma once

#include <string>

#include "support/files.h"

namespace august::author {

inline constexpr char kConsumerAlias[] = "candidate";

/// Writes into the folder an application that asks for the package, imports all of it and does nothing more.
Result<void> WriteConsumer(const Path& folder, const std::string& request);

}  // namespace august::author
