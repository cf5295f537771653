#include "author/make/outside_inputs.h"

#include <algorithm>
#include <set>

#include "support/digest.h"
#include "support/process.h"
#include "support/stamp.h"

namespace august::author {
namespace {

Path NoteFile(const Binding& binding, const RecipeTarget& target) {
  return binding.BuildFolder() / "native" / (target.Id() + ".json");
}

/// A variable may hold a token.
std::string VariableDigest(const std::string& name) {
  return Sha256(Environment(name.c_str()).value_or(""));
}

}  // namespace

Result<void> NoteOutsideInputs(const Binding& binding, const RecipeTarget& target, const std::string& sha256,
                               const std::vector<Path>& files, const UsedArchives& used) {
  Json variables = Json::Object();
  for (const std::string& name : binding.recipe.variables) variables.Set(name, VariableDigest(name));

  Json archives = Json::Array();
  for (const auto& [digest, label] : used) archives.Append(digest);

  Json states = Json::Object();
  for (const Path& file : std::set<Path>(files.begin(), files.end())) {
    states.members().emplace_back(file, FileFingerprint(file));
  }

  Json note = Json::Object({{"sha256", sha256}, {"variables", variables}, {"used", archives}, {"files", states}});
  return ReplaceFile(NoteFile(binding, target), note.Pretty());
}

std::optional<std::string> FindChangedOutsideInput(const Binding& binding, const RecipeTarget& target,
                                                   const std::string& sha256, const UsedArchives& used) {
  // An archive with no note was compiled elsewhere.
  Result<std::string> text = ReadFile(NoteFile(binding, target));
  if (!text) return std::nullopt;
  Result<Json> note = ParseJson(*text, "NATIVE_LOCAL", "");
  if (!note || (*note)["sha256"].string() != sha256) return std::nullopt;

  for (const auto& [name, digest] : (*note)["variables"].members()) {
    if (Environment(name.c_str()) && VariableDigest(name) != digest.string()) return name;
  }
  std::vector<std::string> noted = (*note)["used"].strings();
  for (const auto& [digest, label] : used) {
    if (std::ranges::count(noted, digest) == 0) return label;
  }
  for (const auto& [file, state] : (*note)["files"].members()) {
    if (Exists(file) && FileFingerprint(file) != state.string()) return file;
  }
  return std::nullopt;
}

}  // namespace august::author
