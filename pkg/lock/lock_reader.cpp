// Reading a lock. It arrives through version control from anyone, so whatever becomes a path or reaches git is checked
// here. Unknown keys are not errors: other toolchains may add some.

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "pkg/lock/lock.h"
#include "pkg/manifest/names.h"
#include "support/digest.h"
#include "support/json_reader.h"
#include "support/text.h"

namespace august::pkg {
namespace {

constexpr char kCode[] = "PACKAGE_LOCK";
constexpr char kHelp[] = "restore it from version control, or remove it and run `august-pkg install`";

bool IsIntegrity(std::string_view text) {
  constexpr size_t kLength = 95;
  return text.starts_with("sha512-") && text.size() == kLength;
}

bool IsPackagePath(std::string_view path) {
  std::vector<std::string_view> parts = Split(path, '/');
  if (parts.size() == 4 && parts[0] == "snapshots" && IsSha256(parts[1])) parts.erase(parts.begin(), parts.begin() + 2);
  return parts.size() == 2 && parts[0] == "packages" && parts[1].starts_with("url_") &&
         IsLowerHex(parts[1].substr(4), 20, 20);
}

bool IsInnerFolder(std::string_view path) {
  std::vector<std::string_view> parts = Split(path, '/');
  return !path.starts_with('/') && std::find(parts.begin(), parts.end(), "..") == parts.end();
}

Requests ReadRequests(const JsonField& field) {
  Requests requests;
  for (const JsonField& entry : field.Members()) requests[entry.key()] = entry.String();
  return requests;
}

class Reader {
 public:
  explicit Reader(const Json& json) : reader_(json, kCode, kLockFile, kHelp) {}

  Result<Lock> Read() {
    JsonField top = reader_.Root();
    top["format"].Integer(1, 1);
    lock_.compiler = top["compiler"].String(IsVersion, "a version");
    lock_.specifications = ReadRequests(top["specifications"]);
    ReadArchives(top["npm"]);
    if (JsonField git = top["git"]) ReadRepositories(git);

    AUG_TRY(ReadPackages(top["packages"].Items(kPackageLimit)));
    lock_.roots = ReadEdges(top["roots"]);
    auto same_alias = [](const auto& left, const auto& right) { return left.first == right.first; };
    if (!std::equal(lock_.roots.begin(), lock_.roots.end(), lock_.specifications.begin(), lock_.specifications.end(),
                    same_alias)) {
      top["roots"].Fail("must have the same aliases as `specifications`");
    }

    if (JsonField overrides = top["overrides"]) ReadOverrides(overrides);
    if (JsonField unified = top["unified"]) ReadUnified(unified);
    if (JsonField native = top["native"]) CheckNative(native);
    AUG_TRY(reader_.Finish());
    lock_.LinkOrigins();
    return std::move(lock_);
  }

 private:
  void ReadArchives(const JsonField& archives) {
    for (const JsonField& entry : archives.Members()) {
      if (!entry.key().starts_with("npm:") && !entry.key().starts_with("file:")) entry.Fail("does not name an archive");
      lock_.archives.push_back({entry.key(), entry["integrity"].String(IsIntegrity, "`sha512-` and a digest in base64"),
                                entry["name"].String(), entry["version"].String()});
    }
  }

  void ReadRepositories(const JsonField& repositories) {
    for (const JsonField& entry : repositories.Items()) {
      Result<Request> request = ParseRequest(entry["request"].String());
      if (!request || request->kind != Request::Kind::kGit) return entry["request"].Fail("is not a git request");
      entry["repository"].OneOf({request->repository});
      entry["revision"].OneOf({request->revision});
      entry["folder"].OneOf({request->folder});

      std::string commit = entry["commit"].String(IsCommit, "a whole commit id");
      if (!lock_.git.emplace(request->text, commit).second) entry["request"].Fail("is repeated");
      if (JsonField tag = entry["tag"]) lock_.tags[request->text] = tag.String();
    }
  }

  Result<void> ReadPackages(const std::vector<JsonField>& entries) {
    for (const JsonField& entry : entries) {
      std::string path = entry["path"].String(IsPackagePath, "`[snapshots/DIGEST/]packages/url_DIGITS`");
      AUG_TRY(reader_.Finish());

      std::vector<std::string_view> parts = Split(path, '/');
      if (indices_.empty() && parts.size() == 4) lock_.generation = parts[1];
      if (!path.starts_with(lock_.PackagesFolder()))
        entry["path"].Fail("lies in another snapshot than the first package");
      if (!indices_.emplace(path, 0).second) entry["path"].Fail("is repeated");
    }

    // Packages name one another by path, so all must have their places before any is read.
    for (auto& [path, index] : indices_) {
      index = lock_.packages.size();
      lock_.packages.push_back({.key = path.substr(path.rfind('/') + 1)});
    }
    for (const JsonField& entry : entries) AUG_TRY(ReadPackage(entry, lock_.packages[indices_[entry["path"].Text()]]));
    return {};
  }

  Result<void> ReadPackage(const JsonField& entry, LockedPackage& package) {
    package.name = entry["name"].String(IsPackageName, "a package name");
    package.version = entry["version"].String(IsVersion, "a version");
    package.source = entry["source"].String(IsInnerFolder, "a folder inside the package");
    package.digest = entry["digest"].String(IsSha256, "a SHA-256 digest");
    package.dependencies = ReadEdges(entry["dependencies"]);
    if (JsonField aliases = entry["testAliases"]) package.test_aliases = aliases.Strings();
    if (JsonField member = entry["member"]) package.member = member.String(IsMemberPath, "a folder of the workspace");
    if (JsonField native = entry["native"]) {
      package.native_json = native.json();
      package.native = ReadNative(native);
    }
    return reader_.Finish();
  }

  size_t IndexOf(const JsonField& path) {
    auto found = indices_.find(path.Text());
    if (found != indices_.end()) return found->second;
    path.Fail("is not the path of any of the `packages`");
    return 0;
  }

  Edges ReadEdges(const JsonField& paths) {
    Edges edges;
    for (const JsonField& path : paths.Members()) {
      if (!IsAlias(path.key())) path.Fail("is not an alias");
      edges[path.key()] = IndexOf(path);
    }
    return edges;
  }

  void ReadOverrides(const JsonField& overrides) {
    for (const JsonField& entry : overrides.Members()) {
      lock_.overrides[entry.key()] = {entry["request"].String(), IndexOf(entry["path"]), entry["replaces"].Strings()};
    }
  }

  void ReadUnified(const JsonField& unified) {
    for (const JsonField& entry : unified.Members()) {
      UnifiedRequest& request = lock_.unified[entry.key()];
      request.name = entry["name"].String(IsPackageName, "a package name");
      request.version = entry["version"].Text();
      request.requests = ReadRequests(entry["requests"]);
      if (JsonField path = entry["path"]) request.package = IndexOf(path);
    }
  }

  /// Only the shape: an entry counts for nothing until it has been compared with the packages.
  void CheckNative(const JsonField& native) {
    native["format"].Integer(1, 1);
    for (const JsonField& target : native["targets"].Members()) {
      target["target"]["triple"].String();
      for (const JsonField& package : target["packages"].Items(kPackageLimit + 1)) package["sourcePackage"].String();
    }
    if (JsonField toolchain = native["toolchain"]) {
      toolchain["version"].String();
      toolchain["hosts"].Members();
    }
  }

  JsonReader reader_;
  Lock lock_;
  std::map<std::string, size_t> indices_;
};

Result<void> RefuseFutureFormat(const Json& section, std::string_view name) {
  if (section["format"].integer() <= 1) return {};
  return Error(kCode,
               fmt::format("{} has format {}, and this release reads format 1", name, section["format"].integer()))
      .At(kLockFile)
      .Help("upgrade august-pkg");
}

}  // namespace

bool HasConflictMarkers(std::string_view text) {
  return WithoutByteOrderMark(text).starts_with("<<<<<<<") || text.find("\n<<<<<<<") != std::string_view::npos;
}

Result<Lock> ParseLock(std::string_view text) {
  if (HasConflictMarkers(text)) {
    return Error(kCode, fmt::format("`{}` holds merge conflict markers", kLockFile))
        .Help("settle `main.yaml`, then run `august-pkg install`, which keeps the pins of both sides");
  }
  if (Trim(WithoutByteOrderMark(text)).empty())
    return Error(kCode, fmt::format("`{}` is empty", kLockFile)).Help(kHelp);

  Json json = AUG_TRY(ParseJson(text, kCode, kLockFile));
  AUG_TRY(RefuseFutureFormat(json, fmt::format("`{}`", kLockFile)));
  AUG_TRY(RefuseFutureFormat(json["native"], fmt::format("`native` in `{}`", kLockFile)));
  Lock lock = AUG_TRY(Reader(json).Read());
  if (Json* native = json.Find("native")) lock.native = std::move(*native);
  return lock;
}

Result<Lock> ReadLock(const Path& root) {
  if (!Exists(root / kLockFile)) {
    return Error(kCode, fmt::format("there is no `{}` in `{}`", kLockFile, root.native()))
        .Help("run `august-pkg install`");
  }
  return ParseLock(AUG_TRY(ReadFile(root / kLockFile)));
}

}  // namespace august::pkg
