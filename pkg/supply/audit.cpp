#include "pkg/supply/audit.h"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>
#include <unordered_map>

#include "pkg/fetch/address.h"
#include "pkg/supply/database.h"
#include "pkg/supply/identity.h"
#include "support/events.h"
#include "support/interrupt.h"
#include "support/text.h"

namespace august::pkg {
namespace {

/// Keeps the advisories that name some material.
class Sieve {
 public:
  struct Match {
    Advisory advisory;
    std::set<const Material*> materials;
  };

  explicit Sieve(const Materials& materials) {
    for (const Material& material : materials.all) {
      for (const std::string& key : ListKeys(material)) by_key_[key].push_back(&material);
    }
  }

  void Add(Advisory advisory) {
    std::set<const Material*> named;
    std::erase_if(advisory.affected, [&](const Affected& affected) { return !AddNamed(affected, named); });

    // A folder may hold a record both alone and in a zip. The later edition counts, even if it withdraws the advisory.
    auto earlier = matches_.find(advisory.id);
    if (earlier == matches_.end() ? named.empty() : earlier->second.advisory.modified > advisory.modified) return;
    std::string id = advisory.id;
    matches_[id] = {std::move(advisory), std::move(named)};
  }

  /// By id.
  const std::map<std::string, Match>& matches() const { return matches_; }
  bool Covers(const std::string& ecosystem) const { return ecosystems_.contains(ToLower(ecosystem)); }

 private:
  /// Says whether the entry names any.
  bool AddNamed(const Affected& affected, std::set<const Material*>& named) {
    bool names_any = false;
    for (const std::string& key : ListKeys(affected)) {
      ecosystems_.insert(key.substr(0, key.find(' ')));
      auto found = by_key_.find(key);
      if (found == by_key_.end()) continue;
      named.insert(found->second.begin(), found->second.end());
      names_any = true;
    }
    return names_any;
  }

  std::unordered_map<std::string, std::vector<const Material*>> by_key_;
  std::map<std::string, Match> matches_;
  std::set<std::string> ecosystems_;
};

/// The entry of the ignore list that covers the advisory, by its id or an alias, or the list's end.
auto FindIgnored(const Config& config, const Advisory& advisory) {
  return std::ranges::find_if(config.ignored_advisories, [&](const auto& entry) {
    return entry.first == advisory.id || std::ranges::count(advisory.aliases, entry.first) > 0;
  });
}

Result<std::vector<AuditFinding>> ListFindings(const Materials& materials, const Sieve& sieve, const Settings& settings,
                                               bool offline) {
  Judge judge(settings, offline);
  RemedyFinder remedies(materials, settings, judge, offline);
  std::map<std::string, std::string> unused = materials.config.ignored_advisories;

  std::vector<AuditFinding> findings;
  for (const auto& [id, match] : sieve.matches()) {
    const Advisory& advisory = match.advisory;
    if (advisory.is_withdrawn) continue;
    for (const Material* material : match.materials) {
      AuditFinding finding{
          {advisory.id, advisory.aliases, advisory.summary}, material, judge.Weigh(advisory, *material)};
      AUG_TRY(CheckInterrupt());
      if (finding.verdict.kind == Verdict::Kind::kClear) continue;

      if (auto ignored = FindIgnored(materials.config, advisory);
          ignored != materials.config.ignored_advisories.end()) {
        finding.ignored_because = ignored->second;
        unused.erase(ignored->first);
      }
      bool needs_remedy = finding.ignored_because.empty() && finding.verdict.kind == Verdict::Kind::kAffected;
      for (std::optional<size_t> owner : material->owners) {
        finding.routes.push_back(
            {materials.Chain(owner), needs_remedy ? remedies.Find(advisory, *material, owner) : Remedy()});
      }
      findings.push_back(std::move(finding));
    }
  }

  for (const auto& [id, reason] : unused)
    ReportNote(fmt::format("`{}` ignores {}, which affects nothing here", kConfigFile, id));
  AUG_TRY(CheckInterrupt());
  return findings;
}

}  // namespace

Result<AuditReport> Audit(const Materials& materials, std::string database, bool offline) {
  const std::string& configured = materials.config.advisory_database;
  if (database.empty() && !configured.empty())
    database = IsUrl(configured) ? configured : (materials.root / configured).native();
  Settings settings = AUG_TRY(LoadSettings());
  database = AUG_TRY(ChooseDatabase(settings, database));

  AuditReport report;
  std::set<std::string> ecosystems;
  for (const Material& material : materials.all) {
    if (std::string ecosystem = EcosystemOf(material); !ecosystem.empty()) ecosystems.insert(ecosystem);
    if (std::string reason = ExplainUnidentified(material); !reason.empty())
      report.unidentified.push_back({&material, reason});
  }

  std::set<std::string> wanted = ecosystems;
  wanted.insert(kOwnEcosystem);
  std::vector<Path> files = AUG_TRY(OpenDatabase(settings, database, wanted, offline));
  Sieve sieve(materials);
  report.record_count = AUG_TRY(ScanAdvisories(files, [&](Advisory advisory) { sieve.Add(std::move(advisory)); }));

  // A wrong path must not pass for a clean bill of health. An export may rightly have nothing for this program.
  if (report.record_count == 0 && !(IsUrl(database) && files.empty())) {
    return Error("AUDIT",
                 fmt::format("`{}` holds no advisories", IsUrl(database) ? WithoutSecrets(database) : database))
        .Help("name a folder with OSV records as `*.json`, or a zip of them");
  }

  std::ranges::copy_if(ecosystems, std::back_inserter(report.uncovered),
                       [&](const std::string& name) { return !sieve.Covers(name); });
  report.findings = AUG_TRY(ListFindings(materials, sieve, settings, offline));
  return report;
}

}  // namespace august::pkg
