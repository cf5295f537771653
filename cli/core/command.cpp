#include "cli/core/command.h"

namespace august::cli {

std::optional<std::string> Arguments::Get(std::string_view name) const {
  std::vector<std::string> values = All(name);
  if (values.empty()) return std::nullopt;
  return values.back();
}

std::vector<std::string> Arguments::All(std::string_view name) const {
  auto found = values_.find(name);
  return found == values_.end() ? std::vector<std::string>() : found->second;
}

Path Arguments::Folder() const {
  return Get("DIR").value_or(Get("--project").value_or("."));
}

Error UsageError(std::string message) {
  return {"USAGE", std::move(message)};
}

Parameter FolderOperand() {
  return {"DIR", "The project's folder; by default, the current one"};
}

Parameter ProjectOption() {
  return {"--project", "The project's folder; by default, the current one", "DIR"};
}

Parameter JsonFlag() {
  return {"--json", "Print the result as JSON"};
}

Parameter OfflineFlag() {
  return {"--offline", "Use only what is cached, and open no connection"};
}

Parameter FrozenFlag() {
  return {"--frozen", "Fail rather than change `aug.lock.json`"};
}

}  // namespace august::cli
