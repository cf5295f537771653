#include "pkg/supply/judge.h"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>

#include "pkg/supply/identity.h"
#include "pkg/version/debian.h"
#include "pkg/version/version.h"
#include "support/text.h"

namespace august::pkg {
namespace {

using Kind = Verdict::Kind;
using Texts = std::vector<std::string>;

constexpr char kBeginning[] = "0";
constexpr char kInfinity[] = "*";

/// The one rule for versions and commits alike. `reaches(a, b)` says whether `a` is `b` or comes before it.
template <typename Reaches>
bool Includes(const AffectedRange& range, const std::string& point, Reaches reaches) {
  auto precedes = [&](const std::string& left, const std::string& right) {
    return reaches(left, right) && !reaches(right, left);
  };
  auto is_below = [&](const std::string& limit) { return limit == kInfinity || precedes(point, limit); };
  if (!range.limits.empty() && std::ranges::none_of(range.limits, is_below)) return false;

  return std::ranges::any_of(range.introduced, [&](const std::string& start) {
    bool is_beginning = start == kBeginning;
    auto fixes = [&](const std::string& end) { return (is_beginning || precedes(start, end)) && reaches(end, point); };
    auto ends = [&](const std::string& last) {
      return (is_beginning || reaches(start, last)) && precedes(last, point);
    };
    return (is_beginning || reaches(start, point)) && std::ranges::none_of(range.fixed, fixes) &&
           std::ranges::none_of(range.last_affected, ends);
  });
}

/// Every version or commit that the range names.
Texts ListPoints(const AffectedRange& range) {
  Texts points;
  for (const Texts* events : {&range.introduced, &range.fixed, &range.last_affected, &range.limits}) {
    points.insert(points.end(), events->begin(), events->end());
  }
  std::erase(points, kBeginning);
  std::erase(points, kInfinity);
  return points;
}

std::string_view WithoutV(std::string_view version) {
  return version.starts_with('v') ? version.substr(1) : version;
}

Verdict WeighVersions(const AffectedRange& range, const Material& material) {
  std::string version = VersionOf(material);
  if (version.empty()) return {Kind::kUnknown, "", "it has no version to compare"};

  // Debian's order also serves for whatever is no semantic version, such as OpenSSL's `1.1.1k`.
  Texts points = ListPoints(range);
  points.push_back(version);
  bool is_semantic = material.url.type != "deb" && std::ranges::all_of(points, [](const std::string& point) {
                       return ParseVersion(WithoutV(point)).has_value();
                     });
  auto reaches = [&](const std::string& left, const std::string& right) {
    return is_semantic ? *ParseVersion(WithoutV(left)) <= *ParseVersion(WithoutV(right))
                       : CompareDebianVersions(WithoutV(left), WithoutV(right)) <= 0;
  };

  auto is_no_version = [](const std::string& point) { return WithoutV(point).find_first_of("0123456789") != 0; };
  if (auto odd = std::ranges::find_if(points, is_no_version); odd != points.end()) {
    return {Kind::kUnknown, "", fmt::format("`{}` is not a version", *odd)};
  }
  if (!Includes(range, version, reaches)) return {};

  std::string fixed;
  for (const std::string& end : range.fixed) {
    if (!reaches(end, version) && (fixed.empty() || reaches(end, fixed))) fixed = end;
  }
  return {Kind::kAffected, fixed};
}

/// Whether a tag such as `v1.3.1`, `openssl-3.5.1` or `REL_18_6` names this version.
bool NamesVersion(std::string_view tag, std::string_view version) {
  auto dotted = [](std::string_view text) { return ReplaceAll(ToLower(text), "_", "."); };
  std::string name = dotted(tag);
  std::string wanted = dotted(WithoutV(version));
  if (wanted.empty() || !name.ends_with(wanted)) return false;

  // What comes before must not be more of the number, as it would be for 3.1 in `v1.3.1`.
  name.resize(name.size() - wanted.size());
  if (name.ends_with('.')) name.pop_back();
  return name.empty() || std::isdigit(static_cast<unsigned char>(name.back())) == 0;
}

bool IsListed(const Affected& affected, const Material& material) {
  std::string version = VersionOf(material);
  bool lists_tags = affected.ecosystem == kGitEcosystem ||
                    std::ranges::count(affected.ranges, AffectedRange::Type::kGit, &AffectedRange::type) > 0;

  return std::ranges::any_of(affected.versions, [&](const std::string& listed) {
    if (listed == material.tag) return true;
    if (!lists_tags) return !version.empty() && WithoutV(listed) == WithoutV(version);

    // A package has its own tag or commit, which is exact. Of a library inside an artifact we know only the version.
    if (material.kind == Material::Kind::kPackage && !material.repository.empty())
      return !material.tag.empty() && listed == version;
    return NamesVersion(listed, version);
  });
}

/// Empty if the history does not have it.
std::string FindCommit(const History& history, const Material& material) {
  if (material.kind == Material::Kind::kPackage && !material.commit.empty()) {
    return history.Has(material.commit) ? material.commit : "";
  }
  for (const auto& [tag, commit] : history.tags()) {
    bool is_it = material.tag.empty() ? NamesVersion(tag, material.version) : tag == material.tag;
    if (is_it && history.Has(commit)) return commit;
  }
  return history.Has(material.commit) ? material.commit : "";
}

/// Keeps the graver of two verdicts, and of two that are as grave, the first that names a fix.
void Merge(Verdict& verdict, Verdict other) {
  if (other.kind > verdict.kind || (other.kind == verdict.kind && verdict.fixed.empty())) verdict = std::move(other);
}

}  // namespace

Verdict Judge::Weigh(const Advisory& advisory, const Material& material) {
  Texts keys = ListKeys(material);
  Verdict verdict;
  for (const Affected& affected : advisory.affected) {
    Texts named = ListKeys(affected);
    bool is_about_it = std::ranges::find_first_of(keys, named) != keys.end() && AreOfOneRelease(affected, material);
    if (is_about_it) Merge(verdict, WeighEntry(affected, material));
  }
  return verdict;
}

Verdict Judge::WeighEntry(const Affected& affected, const Material& material) {
  Verdict verdict;
  bool has_versions = !affected.versions.empty();
  for (const AffectedRange& range : affected.ranges) {
    if (range.type == AffectedRange::Type::kGit) continue;
    has_versions = true;
    Merge(verdict, WeighVersions(range, material));
  }
  if (IsListed(affected, material)) Merge(verdict, {Kind::kAffected});

  // For a release, versions settle it: they are the commits' range, worked out. That spares a clone of a large library.
  bool is_package = material.kind == Material::Kind::kPackage;
  bool is_settled = has_versions && (!is_package || material.repository.empty() || !material.tag.empty());
  for (const AffectedRange& range : affected.ranges) {
    if (range.type != AffectedRange::Type::kGit) continue;
    if (verdict.kind == Kind::kAffected) {
      Merge(verdict, {Kind::kAffected, range.fixed.empty() ? "" : range.fixed.back()});
    } else if (RepositoryKey(range.repository) != RepositoryKey(material.repository)) {
      if (!has_versions && material.repository.empty()) Merge(verdict, {Kind::kUnknown, "", "its commit is not known"});
    } else if (is_package || !is_settled) {
      Verdict by_commit = WeighCommits(range, material);
      if (by_commit.kind != Kind::kUnknown || !is_settled) Merge(verdict, std::move(by_commit));
    }
  }
  return verdict;
}

Verdict Judge::WeighCommits(const AffectedRange& range, const Material& material) {
  // These need no history.
  auto has_it = [&](const Texts& commits) { return std::ranges::count(commits, material.commit) > 0; };
  Texts points = ListPoints(range);
  if (points.empty()) return {Kind::kAffected};
  if (has_it(range.fixed) && !has_it(range.introduced)) return {};
  if (has_it(range.introduced) || has_it(range.last_affected))
    return {Kind::kAffected, range.fixed.empty() ? "" : range.fixed.back()};

  const std::string& url = material.repository;
  if (!repositories_.contains(url)) repositories_.emplace(url, Repository{History::Cached(settings_, url)});
  Repository& repository = repositories_.at(url);
  const History& history = repository.history;

  auto find_missing = [&]() -> std::string {
    if (FindCommit(history, material).empty()) return material.Label();
    auto absent = std::ranges::find_if(points, [&](const std::string& point) { return !history.Has(point); });
    return absent == points.end() ? "" : *absent;
  };
  if (!find_missing().empty() && !std::exchange(repository.was_fetched, true)) {
    Result<History> fetched = offline_ ? Error("NATIVE_OFFLINE", "it is not cached") : History::Fetch(settings_, url);
    if (fetched) {
      repository.history = fetched.Take();
    } else {
      repository.failure = fetched.error().message.substr(0, fetched.error().message.find('\n'));
    }
  }

  if (std::string missing = find_missing(); !missing.empty()) {
    return {Kind::kUnknown, "",
            repository.failure.empty() ? fmt::format("the history of `{}` does not have `{}`", url, missing)
                                       : fmt::format("cannot read the history of `{}`: {}", url, repository.failure)};
  }

  std::string commit = FindCommit(history, material);
  auto reaches = [&](const std::string& left, const std::string& right) { return history.LeadsTo(left, right); };
  if (!Includes(range, commit, reaches)) return {};

  auto ahead = std::ranges::find_if(range.fixed, [&](const std::string& fixed) { return reaches(commit, fixed); });
  return {Kind::kAffected, ahead != range.fixed.end() ? *ahead : range.fixed.empty() ? "" : range.fixed.back()};
}

}  // namespace august::pkg
