#include <fmt/core.h>

#include "cli/core/console.h"
#include "cli/store/commands.h"
#include "pkg/install/artifacts.h"
#include "pkg/install/current_lock.h"
#include "pkg/install/locked.h"
#include "pkg/store/store.h"
#include "support/interrupt.h"
#include "support/parallel.h"
#include "support/text.h"

namespace august::cli {
namespace {

/// The host's artifacts, and those of other targets that are in the store.
std::vector<pkg::WantedArtifact> ListUsed(const std::vector<pkg::NativeSource>& sources, const pkg::Store& store) {
  std::vector<pkg::WantedArtifact> used;
  for (const pkg::NativeSource& source : sources) {
    Result<const pkg::Artifact*> selected = pkg::SelectArtifact(*source.native, *abi::CurrentHost().target);
    for (const pkg::Artifact& artifact : source.native->artifacts) {
      if ((selected && *selected == &artifact) || store.Has(artifact)) used.push_back({source.label, &artifact});
    }
  }
  return used;
}

}  // namespace

Result<int> RunVerify(const Arguments& arguments) {
  pkg::Project project = AUG_TRY(pkg::LoadProject(arguments.Folder()));
  pkg::Lock lock = AUG_TRY(pkg::ReadCurrentLock(project.root, {.frozen = true, .offline = arguments.Has("--offline")}));
  pkg::Settings settings = AUG_TRY(pkg::LoadSettings());
  pkg::Store store(settings, project.root, arguments.Has("--offline"));
  std::vector<pkg::WantedArtifact> used =
      ListUsed(pkg::ListNativeSources(lock, pkg::Chains(lock, project.Label()), project), store);

  std::vector<std::vector<std::string>> damage(used.size());
  AUG_TRY(ParallelFor(used.size(), ProcessorCount(), [&](size_t index) {
    if (store.Has(*used[index].artifact)) damage[index] = store.ListDamage(*used[index].artifact);
    return CheckInterrupt();
  }));
  Json artifacts = Json::Array();
  for (size_t index = 0; index < used.size(); ++index) {
    const auto& [label, artifact] = used[index];
    if (!damage[index].empty()) AUG_TRY(store.Repair(used[index]));
    artifacts.Append(Json::Object(
        {{"package", label}, {"id", artifact->id}, {"sha256", artifact->sha256}, {"repaired", damage[index]}}));
  }
  AUG_TRY(store.Ensure(used));

  std::vector<std::string> problems = AUG_TRY(pkg::VerifySnapshots(project.root));
  if (arguments.Has("--json")) {
    PrintData(
        Json::Object({{"packages", lock.packages.size()}, {"artifacts", artifacts}, {"problems", problems}}).Pretty());
  }
  if (!problems.empty()) {
    Error error =
        Error("PACKAGE", "the installed sources do not match the lock").Help("`august-pkg install` restores them");
    error.causes = std::move(problems);
    return error;
  }
  PrintStatus("Verified",
              fmt::format("{} and {}", Count(lock.packages.size(), "package"), Count(used.size(), "artifact")));
  return 0;
}

}  // namespace august::cli
