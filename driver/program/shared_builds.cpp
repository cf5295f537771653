#include "driver/program/shared_builds.h"

#include <algorithm>
#include <map>
#include <set>

#include "abi/system_libraries.h"
#include "driver/deploy/plan.h"
#include "driver/program/linkable.h"
#include "pkg/graph/conflicts.h"
#include "pkg/project/project.h"
#include "pkg/settings/settings.h"

namespace august::driver {
namespace {

bool ShareLibraryName(const std::vector<pkg::WantedArtifact>& artifacts) {
  std::set<std::string> seen;
  for (const pkg::WantedArtifact& package : artifacts) {
    for (const std::string& name : pkg::ListLibraryNames(*package.artifact)) {
      if (!seen.insert(name).second) return true;
    }
  }
  return false;
}

bool DisagreeOnVersion(const std::vector<pkg::WantedArtifact>& artifacts) {
  std::map<std::string, std::string> versions;
  for (const pkg::WantedArtifact& package : artifacts) {
    for (const pkg::Component& component : package.artifact->components) {
      if (component.is_static) continue;
      if (versions.emplace(component.id, component.version).first->second != component.version) return true;
    }
  }
  return false;
}

/// Whether it has a shared component that the other has neither by name nor by version.
bool HasUnmatchedComponent(const pkg::Artifact& artifact, const pkg::Artifact& other) {
  return std::ranges::any_of(artifact.components, [&](const pkg::Component& component) {
    return !component.is_static && std::ranges::none_of(other.components, [&](const pkg::Component& theirs) {
      return !theirs.is_static && (theirs.id == component.id || theirs.version == component.version);
    });
  });
}

/// Whether two packages may have different versions of one library under different names, as only archives can show.
bool MayDisagreeUnderOtherNames(const std::vector<pkg::WantedArtifact>& artifacts) {
  std::map<std::string, std::vector<const pkg::Artifact*>> carriers;
  for (const pkg::WantedArtifact& package : artifacts) {
    for (const std::string& name : pkg::ListLibraryNames(*package.artifact)) {
      if (abi::IsCompilerRuntime(name)) continue;

      for (const pkg::Artifact* other : carriers[name]) {
        if (HasUnmatchedComponent(*package.artifact, *other) && HasUnmatchedComponent(*other, *package.artifact))
          return true;
      }
      carriers[name].push_back(package.artifact);
    }
  }
  return false;
}

void Substitute(Json& native, const SharedBuild::Substitution& substitution) {
  const auto& [replaced, used] = substitution;
  for (Json& artifact : native.Find("artifacts")->items()) {
    for (Json& component : artifact.Find("components")->items()) {
      if (component["id"].string() != replaced.id || component["version"].string() != replaced.version) continue;
      component.Set("id", used.id);
      component.Set("version", used.version);
    }
  }
}

}  // namespace

Result<std::vector<SharedBuild>> ListSharedBuilds(const pkg::Lock& lock, const Path& project_folder, bool offline) {
  std::vector<SharedBuild> none;
  std::vector<pkg::WantedArtifact> artifacts = SelectNatives(lock, *abi::CurrentHost().target).artifacts;
  if (!ShareLibraryName(artifacts)) return none;

  // A report also works on a folder that holds only a lock.
  Result<pkg::Project> project = pkg::LoadProject(project_folder);
  Suppliers suppliers = project ? project->config.suppliers : Suppliers();
  if (suppliers.empty() && !DisagreeOnVersion(artifacts) && !MayDisagreeUnderOtherNames(artifacts)) return none;

  pkg::Settings settings = AUG_TRY(pkg::LoadSettings());
  pkg::Store store(settings, project ? project->lock_root() : RealPath(project_folder), offline);
  Result<DeploymentPlan> plan = PlanDeployment(artifacts, AUG_TRY(store.Ensure(artifacts)), suppliers);
  return plan ? plan->shared : none;
}

void SubstituteComponents(pkg::Lock& lock, const std::vector<SharedBuild>& shared) {
  for (const SharedBuild& build : shared) {
    for (pkg::LockedPackage& package : lock.packages) {
      auto receiver = std::ranges::find(build.receivers, package.Label(), &SharedBuild::Receiver::package);
      if (receiver == build.receivers.end()) continue;
      for (const SharedBuild::Substitution& substitution : receiver->components)
        Substitute(package.native_json, substitution);
    }
  }
}

}  // namespace august::driver
