#include "driver/deploy/bundle.h"

#include <fmt/core.h>
#include <sys/stat.h>

#include <cerrno>
#include <map>

#include "pkg/manifest/names.h"
#include "support/digest.h"
#include "support/json_reader.h"
#include "support/text.h"

namespace august::driver {
namespace {

constexpr char kCode[] = "BUNDLE_INTEGRITY";
constexpr char kHelp[] = "copy the bundle again, or make a new one with `august-pkg bundle`";
constexpr char kSealFailure[] = "the program does not fit in a bundle";
constexpr size_t kEntryLimit = 20'000;
constexpr size_t kDepthLimit = 32;
constexpr uint64_t kByteLimit = uint64_t{16} << 30;
/// Room for the most entries, each with a path as long as Linux allows.
constexpr uint64_t kManifestLimit = uint64_t{128} << 20;
constexpr size_t kShownLimit = 20;

/// A folder's files and subfolders, found within the limits and before any file is read.
struct Contents {
  struct Entry {
    uint64_t bytes;
    bool executable;
  };

  Result<void> Scan(const Path& root, const Path& folder = "", size_t depth = 1) {
    if (depth > kDepthLimit) return Error(kCode, fmt::format("it is nested more than {} deep", kDepthLimit));

    for (const DirectoryEntry& entry : AUG_TRY(ListDirectory(root / folder))) {
      Path path = folder / entry.name;
      if (files.size() + folders.size() >= kEntryLimit) {
        return Error(kCode, fmt::format("it has more than {} entries", kEntryLimit));
      }

      if (entry.kind == DirectoryEntry::Kind::kDirectory) {
        folders.push_back(path);
        AUG_TRY(Scan(root, path, depth + 1));
        continue;
      }

      struct stat status{};
      if (lstat((root / path).c_str(), &status) != 0) return FileError("examine", root / path, errno);
      if (!S_ISREG(status.st_mode)) return Error(kCode, fmt::format("`{}` is a link or a special file", path.native()));

      bytes += status.st_size;
      if (bytes > kByteLimit) return Error(kCode, fmt::format("it is larger than {}", FormatSize(kByteLimit)));
      if (path != kBundleManifest) files[path] = {static_cast<uint64_t>(status.st_size), (status.st_mode & 0111) != 0};
    }
    return {};
  }

  std::map<std::string, Entry> files;
  std::vector<Path> folders;
  uint64_t bytes = 0;
};

Result<void> SetMode(const Path& path, mode_t mode) {
  if (chmod(path.c_str(), mode) != 0) return FileError("set the permissions of", path, errno);
  return {};
}

Result<void> CheckFields(const Json& manifest) {
  auto check_digest = [](const JsonField& field) { field.String(IsSha256, "a SHA-256 digest"); };
  JsonReader reader(manifest, kCode, kBundleManifest, kHelp);
  JsonField top = reader.Root();

  top["format"].Integer(1, 1);
  top["compiler"].String(pkg::IsVersion, "a version");
  if (abi::FindTarget(top["target"].String()) == nullptr) top["target"].Fail("is not a known target");
  top["mode"].OneOf({"release", "development"});
  top["executable"].String();
  check_digest(top["sourceRevision"]);
  check_digest(top["runtime"]);
  if (JsonField compiler = top["compilerArtifact"]) check_digest(compiler);
  top["developmentToolchain"].Bool();
  for (const JsonField& artifact : top["nativeArtifacts"].Items()) check_digest(artifact);
  for (const char* name : {"minimumOS", "minimumLibc"}) {
    if (JsonField floor = top[name]) floor.String(pkg::IsFloor, "a version such as `2.36`");
  }

  for (const JsonField& file : top["files"].Items(kEntryLimit)) {
    file.Object({"path", "sha256", "bytes", "executable"});
    file["path"].String();
    check_digest(file["sha256"]);
    file["bytes"].Integer(0);
    file["executable"].Bool();
  }
  return reader.Finish();
}

Result<Json> ReadManifest(const Path& folder) {
  Json manifest =
      AUG_TRY(ParseJson(AUG_TRY(ReadFile(folder / kBundleManifest, kManifestLimit)), kCode, kBundleManifest));
  AUG_TRY(CheckFields(manifest));

  for (const Json& file : manifest["files"].items()) {
    if (file["path"] == manifest["executable"] && file["executable"].boolean()) return manifest;
  }
  return Error(kCode, "`bundle.json` does not list its executable");
}

Result<std::vector<std::string>> FindDifferences(const Path& folder, Contents contents, const Json& manifest) {
  std::vector<std::string> differences;
  for (const Json& listed : manifest["files"].items()) {
    const std::string& path = listed["path"].string();
    auto found = contents.files.extract(path);
    if (!found) {
      differences.push_back(fmt::format("`{}` is missing", path));
    } else if (Json(found.mapped().bytes) != listed["bytes"] ||
               AUG_TRY(Sha256OfFile(folder / path)) != listed["sha256"].string()) {
      differences.push_back(fmt::format("`{}` has changed", path));
    } else if (Json(found.mapped().executable) != listed["executable"]) {
      differences.push_back(
          fmt::format("`{}` has {} the permission to run", path, found.mapped().executable ? "gained" : "lost"));
    }
  }

  // Each listed file was taken out above.
  for (const auto& [path, file] : contents.files) differences.push_back(fmt::format("`{}` is not listed", path));
  return differences;
}

Result<Json> Verify(const Path& folder) {
  Contents contents;
  AUG_TRY(contents.Scan(folder));
  Json manifest = AUG_TRY(ReadManifest(folder));
  std::vector<std::string> differences = AUG_TRY(FindDifferences(folder, std::move(contents), manifest));
  if (differences.empty()) return manifest;

  Error error(kCode, fmt::format("it differs from `bundle.json` in {}", Count(differences.size(), "file")));
  differences.resize(std::min(differences.size(), kShownLimit));
  error.causes = std::move(differences);
  return error;
}

}  // namespace

Result<Json> SealBundle(const Path& folder, const BundleOrigin& origin) {
  // The manifest counts towards the limits when the bundle is verified, so it must count now.
  AUG_TRY(WriteFile(folder / kBundleManifest, ""));
  Contents contents;
  if (Result<void> scanned = contents.Scan(folder); !scanned) return scanned.TakeError().Context(kSealFailure);

  Json files = Json::Array();
  for (const auto& [path, file] : contents.files) {
    bool executable = path == origin.executable;
    AUG_TRY(SetMode(folder / path, executable ? 0755 : 0644));
    std::string digest = AUG_TRY(Sha256OfFile(folder / path));
    files.Append(Json::Object({{"path", path}, {"sha256", digest}, {"bytes", file.bytes}, {"executable", executable}}));
  }

  Json manifest = Json::Object({{"format", 1},
                                {"compiler", origin.level},
                                {"target", origin.target->triple},
                                {"mode", "release"},
                                {"executable", origin.executable},
                                {"sourceRevision", origin.source_revision},
                                {"runtime", origin.toolchain.runtime_sha256},
                                {"compilerArtifact", origin.toolchain.compiler_sha256},
                                {"developmentToolchain", false},
                                {"nativeArtifacts", std::vector(origin.artifacts.begin(), origin.artifacts.end())},
                                {origin.target->is_macos() ? "minimumOS" : "minimumLibc", origin.floor},
                                {"files", files}});
  std::string text = manifest.Pretty();
  if (text.size() > kManifestLimit || contents.bytes + text.size() > kByteLimit) {
    return Error(kCode, kSealFailure).Cause("`bundle.json` would take it past its limits");
  }
  AUG_TRY(WriteFile(folder / kBundleManifest, text));

  // The maker's umask must not decide who can run the bundle.
  AUG_TRY(SetMode(folder / kBundleManifest, 0644));
  AUG_TRY(SetMode(folder, 0755));
  for (const Path& inner : contents.folders) AUG_TRY(SetMode(folder / inner, 0755));
  return manifest;
}

Result<Json> VerifyBundle(const Path& folder) {
  Result<Json> manifest = Verify(folder);
  if (manifest) return manifest;

  Error error = manifest.TakeError().Context(kCode, fmt::format("`{}` is not an intact bundle", folder.native()));
  error.helps = {kHelp};
  return error;
}

}  // namespace august::driver
