#include "author/publish/consumer.h"

#include <fmt/core.h>

#include "pkg/project/config.h"

namespace august::author {

Result<void> WriteConsumer(const Path& folder, const std::string& request) {
  AUG_TRY(WriteFile(folder / pkg::kConfigFile, AUG_TRY(pkg::EditConfigPackages("", kConsumerAlias, request))));
  return WriteFile(folder / "main.aug", fmt::format("import everything from {}\n", kConsumerAlias));
}

}  // namespace august::author
