#include "pkg/graph/loader.h"

#include <fmt/core.h>

#include <algorithm>

#include "pkg/fetch/address.h"
#include "pkg/fetch/client.h"
#include "pkg/graph/native_inputs.h"
#include "pkg/project/overlay.h"
#include "pkg/project/workspace.h"
#include "support/events.h"
#include "support/parallel.h"

namespace august::pkg {
namespace {

/// Room for the manifests and the paths as well as the contents.
constexpr uint64_t kEncodedTreeLimit = 3 * kSourceByteLimit;

std::string Lookup(const std::map<std::string, std::string>& map, const std::string& key) {
  auto found = map.find(key);
  return found == map.end() ? "" : found->second;
}

Result<Package> OpenCopy(Result<SourceTree> tree, const std::string& digest) {
  Package package = AUG_TRY(OpenPackage(AUG_TRY(tree)));
  if (package.digest == digest) return package;
  return Error("PACKAGE", fmt::format("its digest is {}", package.digest));
}

Result<SourceTree> ReadEncodedTree(const Path& file) {
  return DecodeTree(AUG_TRY(ReadFile(file, kEncodedTreeLimit)));
}

Error NotLocked(const Location& location) {
  return StaleLockError(fmt::format("it does not pin `{}`", location.identity));
}

Error Undecided(const std::string& request, std::string reason) {
  return Error("PACKAGE_LOCK", fmt::format("the merge does not say where `{}` is pinned", request))
      .Cause(std::move(reason))
      .Help(fmt::format("take one side's `{}` and run `august-pkg install`, or take what is there now with "
                        "`august-pkg update`",
                        kLockFile));
}

}  // namespace

Error OfflineError() {
  return Error("NATIVE_OFFLINE", "some packages are not in the cache")
      .Help("run `august-pkg install` once while connected");
}

Error StaleLockError(std::string reason) {
  return Error("PACKAGE_LOCK", fmt::format("`{}` is out of date", kLockFile))
      .Cause(std::move(reason))
      .Help("run `august-pkg install` without `--frozen`, and commit the lock");
}

Loader::Loader(const Settings& settings, LoaderOptions options)
    : settings_(settings), options_(std::move(options)), archives_(settings, options_.root, options_.offline) {
  if (!options_.git) options_.git = std::make_shared<GitCache>(settings.source_cache, options_.offline);
}

size_t Loader::parallelism() const {
  return settings_.parallelism;
}

Result<Loaded> Loader::Load(const Location& location) {
  if (location.kind == Location::Kind::kFolder) return LoadFolder(location);
  {
    std::lock_guard guard(mutex_);
    if (auto ready = prefetched_.extract(location.identity)) return std::move(ready.mapped());
  }
  if (location.kind == Location::Kind::kGit) return LoadGit(location);

  Loaded loaded = AUG_TRY(LoadArchive(location));
  auto doubt = options_.pins.doubts.find(location.request.text);
  if (doubt == options_.pins.doubts.end() || std::ranges::count(doubt->second.candidates, loaded.integrity) > 0) {
    return loaded;
  }
  return Undecided(location.request.text, "the archive matches neither side");
}

void Loader::Prefetch(const std::vector<std::string>& requests) {
  // Starting a thread costs as much as reading a small package from the cache.
  bool all_cached = std::ranges::all_of(requests, [&](const std::string& request) {
    auto locked = options_.pins.contents.find(UrlKey(request));
    return locked != options_.pins.contents.end() &&
           Exists(settings_.source_cache / kSourcesFolder / locked->second.digest);
  });
  size_t threads = all_cached ? ThreadsForSmallJobs(requests.size()) : parallelism();

  // The first failure stops the rest, so that a dead host is not awaited once for each package.
  static_cast<void>(ParallelFor(requests.size(), threads, [&](size_t index) -> Result<void> {
    Result<Loaded> loaded = Load(AUG_TRY(Locate(requests[index], ProjectLocation(options_.root), "", options_.root)));
    Result<void> outcome = loaded ? Result<void>() : Result<void>(loaded.error());

    std::lock_guard guard(mutex_);
    prefetched_.emplace(requests[index], std::move(loaded));
    return outcome;
  }));
}

bool Loader::IsAtHand(const Location& location) {
  if (location.kind == Location::Kind::kFolder) return true;
  std::lock_guard guard(mutex_);
  return prefetched_.contains(location.identity) && options_.signers.empty();
}

Result<void> Loader::Vet(const Location& location, Loaded& loaded) {
  if (location.kind != Location::Kind::kGit) return {};
  const Request& request = location.request;

  // A sibling is part of the commit that its requester's tag vouches for.
  const Signers::value_type* signers =
      location.is_sibling ? nullptr : FindSigners(options_.signers, request.repository);
  if (signers != nullptr) {
    loaded.tag = Lookup(options_.pins.tags, location.identity);
    if (loaded.tag.empty() && options_.frozen) return StaleLockError("it does not hold the signed tag");
    if (loaded.tag.empty()) loaded.tag = AUG_TRY(FetchTag(git(), request));
    AUG_TRY(VerifyTag(git(), request, loaded.commit, loaded.tag, signers->second));
  }

  // A pinned commit was judged when it was locked, and a mirror has no `native/` to judge it by.
  if (IsAsLocked(location, loaded.commit)) return {};
  return CheckNativeInputs(git(), request, loaded.commit, loaded.package);
}

Result<Package> Loader::LoadLocked(const LockedPackage& locked) {
  if (std::optional<Package> copy = FindCopy(locked.key)) return std::move(*copy);
  if (locked.request.empty() || locked.request.starts_with("file:")) {
    return Error("PACKAGE", fmt::format("no copy of `{}` is left", locked.Label()));
  }
  return AUG_TRY(Load(AUG_TRY(Locate(locked.request, ProjectLocation(options_.root), "", options_.root)))).package;
}

std::string Loader::KnownName(const Location& location) const {
  if (location.kind == Location::Kind::kFolder) return "";
  if (location.request.kind == Request::Kind::kNpm && location.inner.empty()) return location.request.name;
  return Lookup(options_.pins.names, UrlKey(location.identity));
}

std::string Loader::FindName(const Location& location) {
  if (std::string name = KnownName(location); !name.empty()) return name;

  std::vector<std::string> history =
      location.kind == Location::Kind::kGit ? git().History(location.request) : std::vector<std::string>();
  if (history.empty()) {
    Result<Loaded> loaded = Load(location);
    return loaded ? loaded->package.manifest.name : "";
  }

  Result<SourceTree> tree = git().Read(location.request, history.back());
  if (!tree) return "";
  Result<Package> package = PreparePackage(tree.Take(), DefaultsFor(location.request, history.back()));
  return package ? package->manifest.name : "";
}

Result<Loaded> Loader::LoadFolder(const Location& location) {
  // A member is used where it lies. Were its contents in the lock, every edit would change that.
  if (auto member = std::ranges::find(options_.members, location.path, &Project::root);
      member != options_.members.end()) {
    Manifest manifest{member->name, member->version, options_.level, member->source};
    if (manifest.name.empty())
      manifest = {"@git/" + UrlKey(location.identity), "0.0.0", options_.level, member->source};
    return Loaded{.package = {.manifest = manifest, .digest = DigestSources({}, ".")},
                  .member = member->membership.path};
  }

  if (options_.watch) {
    if (location.written.lexically_normal() != location.path) options_.watch(location.written);
    for (const Path& input : OverlayInputs(location.path)) options_.watch(input);
  }

  SourceTree tree = AUG_TRY(ReadFolder(location.path, options_.watch));
  tree.outer_configs = ReadOuterConfigs(location.path, options_.watch);
  PackageDefaults defaults{"@git/" + UrlKey(location.identity), "0.0.0", options_.level};
  return Loaded{AUG_TRY(PreparePackage(std::move(tree), defaults, location.path))};
}

PackageDefaults Loader::DefaultsFor(const Request& request, const std::string& commit) const {
  return {"@git/" + UrlKey(request.repository + "/" + request.folder), "0.0.0-git." + commit, options_.level};
}

Result<std::string> Loader::SettleDoubt(const Request& request, const Pins::Doubt& doubt) {
  const std::vector<std::string>& candidates = doubt.candidates;
  if (options_.offline) return Undecided(request.text, "only the repository can tell, and this is offline");

  if (doubt.is_dispute) {
    std::string later = AUG_TRY(git().FindDescendant(request.repository, candidates[0], candidates[1]));
    if (!later.empty()) return later;
    return Undecided(request.text, fmt::format("the sides have {} and {}, and neither descends from the other",
                                               ShortCommit(candidates[0]), ShortCommit(candidates[1])));
  }

  std::string now = AUG_TRY(git().Resolve(request));
  if (std::ranges::count(candidates, now) > 0) return now;
  return Undecided(request.text, "the conflict cuts through its record, and its revision has moved since");
}

Result<std::string> Loader::ChooseCommit(const Request& request) {
  auto doubt = options_.pins.doubts.find(request.text);
  if (doubt != options_.pins.doubts.end()) return SettleDoubt(request, doubt->second);

  // A tag says for itself which commit is right. For a branch, the pin is all that anybody knows.
  if (std::string orphan = Lookup(options_.pins.orphans, request.text);
      !orphan.empty() && !IsCommit(request.revision)) {
    std::optional<Reference> reference = AUG_TRY(git().FindReference(request));
    if (reference && !reference->is_tag()) return orphan;
  }

  // Offline, the cache knows only what this machine has seen. A pin that it never saw may well be later than that.
  std::string before = Lookup(options_.pins.released, request.text);
  if (options_.offline && !before.empty() && std::ranges::count(git().History(request), before) == 0) {
    ReportNote(fmt::format("`{}` stays where it is: nothing later is known offline", request.text));
    return before;
  }
  return git().Resolve(request);
}

Result<Loaded> Loader::LoadGit(const Location& location) {
  const Request& request = location.request;
  std::string commit = Lookup(options_.pins.commits, location.identity);
  if (commit.empty() && options_.frozen) return NotLocked(location);
  if (commit.empty()) commit = AUG_TRY(ChooseCommit(request));

  if (IsAsLocked(location, commit) && (options_.offline || options_.pins.commits.contains(location.identity))) {
    if (std::optional<Package> copy = FindCopy(UrlKey(location.identity))) return Loaded{std::move(*copy), commit};
  }
  SourceTree tree = AUG_TRY(git().Read(request, commit));
  return Loaded{AUG_TRY(Accept(location, std::move(tree), DefaultsFor(request, commit))), commit};
}

bool Loader::IsAsLocked(const Location& location, const std::string& commit) const {
  return commit == Lookup(options_.pins.commits, location.identity) ||
         commit == Lookup(options_.pins.released, location.identity);
}

Result<Loaded> Loader::LoadArchive(const Location& location) {
  const Request& request = location.request;
  bool is_local = request.kind == Request::Kind::kLocal;
  std::string locked = Lookup(options_.pins.integrities, request.text);
  // The original toolchain locks a local archive by its absolute path.
  if (locked.empty() && is_local) locked = Lookup(options_.pins.integrities, "file:" + location.path.string());
  if (locked.empty() && options_.frozen) return NotLocked(location);

  std::optional<SourceArchive> archive;
  if (is_local) {
    if (options_.watch) options_.watch(location.written);
    archive = AUG_TRY(CopyArchive(location.path));
    if (!locked.empty() && archive->integrity != locked) {
      return IntegrityError("the lock", locked, archive->integrity).Help("to accept it, run `august-pkg update ALIAS`");
    }
  }
  if (std::optional<Package> copy = locked.empty() ? std::nullopt : FindCopy(UrlKey(location.identity))) {
    return Loaded{std::move(*copy), "", locked};
  }
  if (!archive) archive = AUG_TRY(archives_.Get(request, locked));
  PackageDefaults defaults{"@git/" + UrlKey(location.identity), "0.0.0", options_.level};
  Package package = AUG_TRY(Accept(location, AUG_TRY(archive->Unpack(location.inner)), defaults));
  if (!is_local && location.inner.empty() && "npm:" + package.Label() != request.text) {
    return Error("PACKAGE", fmt::format("the archive holds `{}`", package.Label())).Help("tell the package's author");
  }
  return Loaded{std::move(package), "", archive->integrity};
}

std::optional<Package> Loader::FindCopy(const std::string& key) {
  auto locked = options_.pins.contents.find(key);
  if (locked == options_.pins.contents.end()) return std::nullopt;
  const auto& [digest, path] = locked->second;
  Result<Package> copy = OpenCopy(ReadEncodedTree(settings_.source_cache / kSourcesFolder / digest), digest);
  if (copy) return copy.Take();
  copy = OpenCopy(ReadUnpackedFolder(options_.root / kInstalledFolder / path), digest);
  std::optional<Package> found = copy ? copy.Take() : FindInMirrors(digest);
  if (found) Keep(*found);
  return found;
}

std::optional<Package> Loader::FindInMirrors(const std::string& digest) {
  for (const std::string& mirror : settings_.mirrors) {
    std::string place = MirrorFile(mirror, Path(kSourcesFolder) / digest);
    Path file = place;
    Result<TemporaryDirectory> scratch = TemporaryDirectory::CreatePrivate();
    if (IsUrl(mirror)) {
      if (options_.offline || !scratch) continue;
      file = scratch->path() / digest;
      if (!DownloadFromMirror(settings_, place, file, kEncodedTreeLimit)) continue;
    }
    if (!Exists(file)) continue;

    Result<Package> copy = OpenCopy(ReadEncodedTree(file), digest);
    if (copy) return copy.Take();
    ReportWarning(fmt::format("ignoring a mirror's copy of the sources {}: {}", digest, copy.error().message));
  }
  return std::nullopt;
}

Result<Package> Loader::Accept(const Location& location, SourceTree tree, const PackageDefaults& defaults) {
  Package package = AUG_TRY(PreparePackage(std::move(tree), defaults));
  const Pins& pins = options_.pins;
  auto locked = pins.contents.find(UrlKey(location.identity));
  bool is_pinned = pins.commits.contains(location.identity) || pins.integrities.contains(location.request.text);
  if (is_pinned && locked != pins.contents.end() && locked->second.digest != package.digest) {
    return Error("PACKAGE_LOCK", "its sources differ from the lock")
        .Cause(fmt::format("locked {}\nfound {}", locked->second.digest, package.digest))
        .Help("if the lock was edited by hand, restore it; `august-pkg update` locks what is there now");
  }

  Keep(package);
  return package;
}

void Loader::Keep(const Package& package) const {
  // The copy only saves a later fetch, so a cache that cannot be written is no failure.
  static_cast<void>(ReplaceFile(settings_.source_cache / kSourcesFolder / package.digest, EncodeTree(package.tree)));
}

}  // namespace august::pkg
