#include "driver/deploy/record.h"

#include <fmt/core.h>

#include "driver/deploy/plan.h"
#include "pkg/manifest/names.h"
#include "support/digest.h"
#include "support/json.h"

namespace august::driver {
namespace {

constexpr int kFormat = 1;
constexpr uint64_t kRecordLimit = uint64_t{1} << 30;
constexpr std::string_view kPrivatePrefix = "private-";
constexpr size_t kPrivateDigits = 16;

/// A record says what may be removed, so it must not be able to name anything else.
bool IsDeployedPath(const std::string& path) {
  return pkg::IsMemberPath(path) && IsDeploymentFolder(path.substr(0, path.find('/')));
}

}  // namespace

bool BuildRecord::Uses(const FileVersion& file) const {
  auto found = files.find(file.first);
  return found != files.end() && found->second.sha256 == file.second;
}

std::set<FileVersion> BuildRecord::Leftovers() const {
  std::set<FileVersion> leftovers;
  for (const FileVersion& file : owned) {
    if (!Uses(file)) leftovers.insert(file);
  }
  return leftovers;
}

Path RecordPath(const Path& output) {
  return output.native() + std::string(kRecordSuffix);
}

BuildRecord ReadRecord(const Path& output) {
  Result<std::string> text = ReadFile(RecordPath(output), kRecordLimit);
  Result<Json> json = ParseJson(text ? *text : "", "", "");
  if (!json || (*json)["format"].integer() != kFormat) return {};

  BuildRecord record{(*json)["key"].string(), (*json)["sha256"].string()};
  for (const Json& file : (*json)["files"].items()) {
    const std::string& path = file["path"].string();
    if (!IsDeployedPath(path)) return {};

    record.files[path] = {file["sha256"].string(), static_cast<uint64_t>(file["bytes"].integer())};
    if (!file["borrowed"].boolean()) record.owned.emplace(path, file["sha256"].string());
  }

  for (const Json& file : (*json)["leftovers"].items()) {
    if (!IsDeployedPath(file["path"].string())) return {};
    record.owned.emplace(file["path"].string(), file["sha256"].string());
  }
  return record;
}

Result<void> WriteRecord(const Path& output, const BuildRecord& record, const Path& staging) {
  Json json = Json::Object({{"format", kFormat}, {"key", record.key}, {"sha256", record.output_sha256}});

  Json files = Json::Array();
  for (const auto& [path, file] : record.files) {
    Json& entry = files.Append(Json::Object({{"path", path}, {"sha256", file.sha256}, {"bytes", file.size}}));
    if (!record.owned.contains({path, file.sha256})) entry.Set("borrowed", true);
  }
  json.Set("files", std::move(files));

  Json leftovers = Json::Array();
  for (const auto& [path, sha256] : record.Leftovers()) {
    leftovers.Append(Json::Object({{"path", path}, {"sha256", sha256}}));
  }
  if (!leftovers.items().empty()) json.Set("leftovers", std::move(leftovers));

  AUG_TRY(WriteFile(staging / "record", json.Pretty()));
  return Rename(staging / "record", RecordPath(output));
}

std::string PrivateFolder(std::string_view digest) {
  return fmt::format("{}{}", kPrivatePrefix, digest.substr(0, kPrivateDigits));
}

bool IsDeploymentFolder(std::string_view name) {
  if (name == kLibraryFolder || name == kShareFolder) return true;
  return name.starts_with(kPrivatePrefix) &&
         IsLowerHex(name.substr(kPrivatePrefix.size()), kPrivateDigits, kPrivateDigits);
}

}  // namespace august::driver
