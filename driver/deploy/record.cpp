#include "driver/deploy/record.h"

#include <unistd.h>

#include <algorithm>

#include "driver/deploy/deploy.h"
#include "pkg/manifest/names.h"
#include "support/digest.h"
#include "support/json.h"

namespace august::driver {
namespace {

constexpr int kFormat = 1;
constexpr std::string_view kSuffix = ".augmap.json";

bool IsDeployedPath(const std::string& path) {
  return pkg::IsMemberPath(path) && (*Path(path).begin() == kLibraryFolder || *Path(path).begin() == kShareFolder);
}

/// The records in a folder, by the names of their outputs.
std::map<std::string, BuildRecord> ReadRecords(const Path& folder) {
  std::map<std::string, BuildRecord> records;
  Result<std::vector<DirectoryEntry>> entries = ListDirectory(folder);
  if (!entries) return records;
  for (const DirectoryEntry& entry : *entries) {
    if (!entry.name.ends_with(kSuffix)) continue;
    std::string output = entry.name.substr(0, entry.name.size() - kSuffix.size());
    records[output] = ReadRecord(folder / output);
  }
  return records;
}

}  // namespace

Path RecordPath(const Path& output) {
  return output.native() + std::string(kSuffix);
}

BuildRecord ReadRecord(const Path& output) {
  Result<std::string> text = ReadFile(RecordPath(output));
  Result<Json> json = ParseJson(text ? *text : "", "", "");
  if (!json || (*json)["format"].integer() != kFormat) return {};
  BuildRecord record{(*json)["key"].string(), (*json)["sha256"].string()};
  for (const Json& file : (*json)["files"].items()) {
    if (!IsDeployedPath(file["path"].string())) return {};
    record.files[file["path"].string()] = {file["sha256"].string(), static_cast<uint64_t>(file["bytes"].integer())};
  }
  return record;
}

Result<void> WriteRecord(const Path& output, const BuildRecord& record) {
  Json files = Json::Array();
  for (const auto& [path, file] : record.files) {
    files.Append(Json::Object({{"path", path}, {"sha256", file.sha256}, {"bytes", file.size}}));
  }
  Json json =
      Json::Object({{"format", kFormat}, {"key", record.key}, {"sha256", record.output_sha256}, {"files", files}});
  return ReplaceFile(RecordPath(output), json.Pretty());
}

std::vector<std::string> ListDisturbedOutputs(const Path& folder, const pkg::Members& deployed) {
  std::vector<std::string> outputs;
  for (const auto& [output, record] : ReadRecords(folder)) {
    bool is_disturbed = std::ranges::any_of(record.files, [&](const auto& file) {
      auto now = deployed.find(file.first);
      return now != deployed.end() && now->second != file.second;
    });
    if (is_disturbed && Exists(folder / output)) outputs.push_back(output);
  }
  return outputs;
}

void RemoveUnusedFiles(const Path& folder, const pkg::Members& earlier) {
  pkg::Members unused = earlier;
  for (const auto& [output, record] : ReadRecords(folder)) {
    for (const auto& [path, file] : record.files) unused.erase(path);
  }
  for (const auto& [path, file] : unused) {
    Result<std::string> digest = Sha256OfFile(folder / path);
    if (!digest || *digest != file.sha256 || unlink((folder / path).c_str()) != 0) continue;
    Path parent = Path(path).parent_path();
    while (!parent.empty() && rmdir((folder / parent).c_str()) == 0) parent = parent.parent_path();
  }
}

}  // namespace august::driver
