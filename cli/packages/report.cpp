// tree, why and dependencies. They read the lock, and archives only where packages must share a library.

#include <fmt/core.h>

#include <algorithm>

#include "cli/core/console.h"
#include "cli/core/lock_options.h"
#include "cli/packages/commands.h"
#include "cli/packages/review_output.h"
#include "driver/program/shared_builds.h"
#include "pkg/install/current_lock.h"
#include "pkg/lock/lock.h"
#include "pkg/lock/native_parts.h"
#include "pkg/lock/reasons.h"
#include "pkg/project/alias.h"
#include "support/text.h"

namespace august::cli {
namespace {

using pkg::Reason;

/// The names that a package overrides.
std::vector<std::string> OverriddenBy(const pkg::Lock& lock, size_t package) {
  std::vector<std::string> names;
  for (const auto& [name, entry] : lock.overrides) {
    if (entry.package == package) names.push_back(name);
  }
  return names;
}

/// The earlier versions that `unify` has moved to a package.
std::vector<std::string> UnifiedInto(const pkg::Lock& lock, size_t package) {
  std::vector<std::string> versions;
  for (const auto& [identity, request] : lock.unified) {
    if (request.package == package && std::ranges::count(versions, request.version) == 0)
      versions.push_back(request.version);
  }
  std::ranges::sort(versions, {}, pkg::ParseVersion);
  return versions;
}

std::string Heading(const pkg::Lock& lock, size_t index) {
  const pkg::LockedPackage& package = lock.packages[index];
  std::string text = package.name == package.member ? package.member : NameWithCommit(package);
  if (!package.member.empty() && package.name != package.member) text += fmt::format(" ({})", package.member);
  for (const std::string& name : OverriddenBy(lock, index)) {
    text += fmt::format(" [overrides {} with {}]", name, lock.overrides.at(name).request);
  }
  if (std::vector<std::string> versions = UnifiedInto(lock, index); !versions.empty()) {
    text += fmt::format(" [unified from {}]", Join(versions, ", "));
  }
  return text;
}

std::string Describe(const pkg::NativePart& part) {
  return fmt::format("{} {} ({})", part.id, part.version, part.linkage);
}

Json EdgesJson(const pkg::Lock& lock, const pkg::Edges& edges) {
  Json json = Json::Object();
  for (const auto& [alias, package] : edges) json.members().emplace_back(alias, lock.packages[package].key);
  return json;
}

Json PartJson(const pkg::NativePart& part) {
  return Json::Object({{"id", part.id}, {"version", part.version}, {"linkage", part.linkage}});
}

Json PackageJson(const pkg::Lock& lock, size_t index) {
  const pkg::LockedPackage& package = lock.packages[index];
  Json json = Json::Object(
      {{"id", package.key}, {"name", package.name}, {"version", package.version}, {"digest", package.digest}});
  if (!package.request.empty()) json.Set("request", package.request);
  if (!package.member.empty()) json.Set("member", package.member);
  if (!package.commit.empty()) json.Set("commit", package.commit);
  if (std::vector<std::string> names = OverriddenBy(lock, index); !names.empty()) json.Set("overrides", names);
  if (std::vector<std::string> versions = UnifiedInto(lock, index); !versions.empty()) json.Set("unified", versions);
  json.Set("dependencies", EdgesJson(lock, package.dependencies));
  if (!package.native) return json;

  Json& components = json.Set("components", Json::Array());
  for (const pkg::NativePart& part : pkg::ListNativeParts(package)) components.Append(PartJson(part));

  Json& artifacts = json.Set("artifacts", Json::Array());
  for (const Json& artifact : package.native_json["artifacts"].items()) {
    artifacts.Append(Json::Object({{"id", artifact["id"]},
                                   {"target", artifact["target"]},
                                   {"sha256", artifact["sha256"]},
                                   {"bytes", artifact["maximumDownloadBytes"]}}));
  }
  return json;
}

/// A graph may share packages and have cycles, so its JSON is a list with references rather than a nest.
Json GraphJson(const pkg::Lock& lock) {
  Json json =
      Json::Object({{"compiler", lock.compiler}, {"roots", EdgesJson(lock, lock.roots)}, {"packages", Json::Array()}});
  for (size_t index = 0; index < lock.packages.size(); ++index) json.Find("packages")->Append(PackageJson(lock, index));
  return json;
}

std::string TreeText(const pkg::Lock& lock, const std::string& project) {
  struct Branch {
    std::string text;
    std::optional<size_t> package;
    std::string indent;
    bool is_last = false;
  };
  std::vector<Branch> pending;
  auto grow = [&](const pkg::Edges& edges, const std::vector<pkg::NativePart>& parts, const std::string& indent) {
    std::vector<Branch> branches;
    for (const pkg::NativePart& part : parts) branches.push_back({"contains " + Describe(part), std::nullopt, indent});
    for (const auto& [alias, package] : edges) {
      bool is_plain = alias.starts_with("url_") || alias == lock.packages[package].member;
      branches.push_back({(is_plain ? "" : alias + ": ") + Heading(lock, package), package, indent});
    }
    if (!branches.empty()) branches.back().is_last = true;
    pending.insert(pending.end(), branches.rbegin(), branches.rend());
  };

  std::string text = project + "\n";
  std::vector<bool> expanded(lock.packages.size());
  for (grow(lock.roots, {}, ""); !pending.empty();) {
    Branch branch = std::move(pending.back());
    pending.pop_back();
    text += branch.indent + (branch.is_last ? "└── " : "├── ") + branch.text;

    if (branch.package) {
      const pkg::LockedPackage& package = lock.packages[*branch.package];
      if (!expanded[*branch.package]) {
        grow(package.dependencies, pkg::ListNativeParts(package), branch.indent + (branch.is_last ? "    " : "│   "));
      } else if (package.native || !package.dependencies.empty()) {
        text += " (shown above)";
      }
      expanded[*branch.package] = true;
    }
    text += "\n";
  }
  return text;
}

Json ReasonJson(const pkg::Lock& lock, const Reason& reason) {
  Json json = Json::Object(
      {{"package", PackageJson(lock, reason.package)}, {"components", Json::Array()}, {"chains", Json::Array()}});
  for (const pkg::NativePart& part : reason.parts) json.Find("components")->Append(PartJson(part));
  for (const std::vector<std::string>& steps : reason.chains) json.Find("chains")->Append(steps);
  return json;
}

std::string ReasonText(const pkg::Lock& lock, const Reason& reason) {
  std::string text = Heading(lock, reason.package) + "\n";
  for (const pkg::NativePart& part : reason.parts) text += fmt::format("  contains {}\n", Describe(part));
  for (const std::vector<std::string>& steps : reason.chains) text += fmt::format("  {}\n", Join(steps, " -> "));
  return text;
}

std::string DependencyText(const pkg::Lock& lock, size_t index) {
  const pkg::LockedPackage& package = lock.packages[index];
  std::string text = Heading(lock, index) + "\n";
  std::string origin = package.request.empty() ? "a folder" : package.request;
  for (const auto& [alias, root] : lock.roots) {
    if (root != index) continue;
    text += fmt::format("  alias     {}\n", alias);
    if (package.request.empty() && OverriddenBy(lock, index).empty()) origin = lock.specifications.at(alias);
  }
  text += fmt::format("  from      {}\n  digest    {}\n", origin, package.digest);
  for (const Json& artifact : package.native_json["artifacts"].items()) {
    text += fmt::format("  artifact  {}, {}, {}\n", artifact["target"]["triple"].string(),
                        FormatSize(artifact["maximumDownloadBytes"].integer()), artifact["sha256"].string());
  }
  return text;
}

using SharedBuilds = std::vector<driver::SharedBuild>;

Result<SharedBuilds> ReadSharedBuilds(const pkg::Lock& lock, const Arguments& arguments) {
  return driver::ListSharedBuilds(lock, arguments.Folder(), arguments.Has("--offline"));
}

std::string SharedText(const SharedBuilds& shared, std::string_view indent = "") {
  std::string text;
  for (const driver::SharedBuild& build : shared) {
    for (const auto& [package, components] : build.receivers) {
      text += fmt::format("{}{}: the build of {} is used for {}", indent, build.library, build.supplier, package);
      for (const auto& [replaced, used] : components) {
        if (used.version != replaced.version)
          text += fmt::format(" ({} {} in place of {})", used.id, used.version, replaced.version);
      }
      text += "\n";
    }
  }
  return text;
}

/// Adds the key only if there is something to say.
Json WithShared(Json json, const SharedBuilds& shared) {
  Json list = Json::Array();
  for (const driver::SharedBuild& build : shared) {
    std::vector<std::string> packages;
    for (const driver::SharedBuild::Receiver& receiver : build.receivers) packages.push_back(receiver.package);
    list.Append(Json::Object({{"library", build.library}, {"supplier", build.supplier}, {"replaces", packages}}));
  }

  if (!shared.empty()) json.Set("sharedLibraries", list);
  return json;
}

/// Those that the package supplies or receives.
SharedBuilds Involving(SharedBuilds shared, const std::string& package) {
  std::erase_if(shared, [&](const driver::SharedBuild& build) {
    return build.supplier != package &&
           std::ranges::count(build.receivers, package, &driver::SharedBuild::Receiver::package) == 0;
  });
  return shared;
}

std::string ProjectName(const Arguments& arguments) {
  return RealPath(arguments.Folder()).filename();
}

}  // namespace

Result<int> RunTree(const Arguments& arguments) {
  Result<pkg::Lock> stored = pkg::ReadLock(arguments.Folder());
  pkg::Lock lock = AUG_TRY(pkg::ReadCurrentLock(arguments.Folder(), ReadLockOptions(arguments)));
  SharedBuilds shared = AUG_TRY(ReadSharedBuilds(lock, arguments));
  if (arguments.Has("--json")) {
    PrintData(WithShared(GraphJson(lock), shared).Pretty());
    return 0;
  }

  // A bare name would not tell someone who had a full lock where it all went.
  std::string text = TreeText(lock, ProjectName(arguments)) + SharedText(shared);
  if (lock.packages.empty() && stored && !stored->packages.empty()) {
    text += TreeText(*stored, "\nThe project asks for no packages. Its lock had:");
  }
  PrintData(Printable(text));
  return 0;
}

Result<int> RunWhy(const Arguments& arguments) {
  pkg::Lock lock = AUG_TRY(pkg::ReadCurrentLock(arguments.Folder(), ReadLockOptions(arguments)));
  std::string name = *arguments.Get("NAME");
  std::vector<Reason> reasons = pkg::FindReasons(lock, ProjectName(arguments), name);
  if (reasons.empty()) {
    std::vector<std::string> known;
    for (const pkg::LockedPackage& package : lock.packages) known.push_back(package.name);
    return pkg::UnknownNameError(name, known);
  }

  SharedBuilds shared = AUG_TRY(ReadSharedBuilds(lock, arguments));
  Json json = Json::Array();
  std::string text;
  for (const Reason& reason : reasons) {
    SharedBuilds own = Involving(shared, lock.packages[reason.package].Label());
    json.Append(WithShared(ReasonJson(lock, reason), own));
    text += ReasonText(lock, reason) + SharedText(own, "  ");
  }
  PrintData(arguments.Has("--json") ? json.Pretty() : Printable(text));
  return 0;
}

Result<int> RunDependencies(const Arguments& arguments) {
  // Shells ask this at a press of Tab, so it installs nothing.
  if (arguments.Has("--aliases")) {
    pkg::Project project = AUG_TRY(pkg::LoadProject(arguments.Folder()));
    for (const auto& [alias, request] : project.specifications) {
      if (pkg::IsDeclared(project, alias) && pkg::IsAlias(alias)) PrintData(alias + "\n");
    }
    return 0;
  }

  pkg::Lock lock = AUG_TRY(pkg::ReadCurrentLock(arguments.Folder(), ReadLockOptions(arguments)));
  std::vector<std::string> entries;
  for (size_t index = 0; index < lock.packages.size(); ++index) entries.push_back(DependencyText(lock, index));
  std::sort(entries.begin(), entries.end());
  PrintData(arguments.Has("--json") ? GraphJson(lock).Pretty() : Printable(Join(entries, "")));
  return 0;
}

}  // namespace august::cli
