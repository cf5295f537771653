#include "author/compile/cargo_home.h"

#include <fmt/core.h>
#include <unistd.h>

#include <cerrno>
#include <map>
#include <string>

#include "support/json.h"
#include "support/process.h"
#include "support/toml.h"

namespace august::author {
namespace {

/// From a dotted key to its value.
using Settings = std::map<std::string, std::string>;

/// Adds those of the folder's settings that are carried over, unless a nearer folder has them too.
Result<void> ReadSettings(const Path& folder, Settings& settings) {
  // Cargo prefers the older name.
  Path file = IsFile(folder / "config") ? folder / "config" : folder / "config.toml";
  if (!IsFile(file)) return {};
  Json config = AUG_TRY(ParseToml(AUG_TRY(ReadTextFile(file)), "NATIVE_BUILD", file));

  for (const std::string table : {"source", "registries"}) {
    for (const auto& [name, entry] : config[table].members()) {
      for (const auto& [key, value] : entry.members()) {
        if (table == "registries" && key != "index" && key != "protocol") continue;
        bool is_path = key == "directory" || key == "local-registry";
        settings.emplace(fmt::format("{}.{}.{}", table, Json(name).Compact(), Json(key).Compact()),
                         is_path ? (folder.parent_path() / value.string()).string() : value.string());
      }
    }
  }
  return {};
}

Result<void> WriteSettings(const Path& home, const Settings& settings) {
  // A JSON string is also a TOML string.
  std::string text;
  for (const auto& [key, value] : settings) text += fmt::format("{} = {}\n", key, Json(value).Compact());
  return WriteFile(home / "config.toml", text);
}

}  // namespace

Result<void> ShareUserCrates(const Path& home, const Path& directory) {
  Path user_home = RealPath(Environment("CARGO_HOME").value_or(Environment("HOME").value_or("") + "/.cargo"));

  Settings settings;
  for (Path above = RealPath(directory); above.has_relative_path(); above = above.parent_path()) {
    AUG_TRY(ReadSettings(above / ".cargo", settings));
  }
  AUG_TRY(ReadSettings(user_home, settings));
  AUG_TRY(WriteSettings(home, settings));

  for (const char* cache : {"registry", "git"}) {
    if (!IsDirectory(user_home / cache) || Exists(home / cache)) continue;
    if (symlink((user_home / cache).c_str(), (home / cache).c_str()) != 0)
      return FileError("create", home / cache, errno);
  }
  return {};
}

Result<void> UseCrateFolder(const Path& home, const Path& crates) {
  return WriteSettings(home, {{"source.crates-io.replace-with", "recipe"}, {"source.recipe.directory", crates}});
}

}  // namespace august::author
