#include "driver/deploy/deploy.h"

#include <fmt/core.h>

#include <algorithm>

#include "driver/deploy/symbol_versions.h"
#include "pkg/manifest/manifest.h"
#include "support/digest.h"
#include "support/interrupt.h"
#include "support/parallel.h"

namespace august::driver {
namespace {

constexpr unsigned kFileMode = 0644;

struct Copy {
  /// An index into the artifacts.
  size_t artifact;
  std::string member;
  std::string destination;
  pkg::Member expected;
};

std::string DestinationOf(const pkg::Artifact& artifact, const std::string& member) {
  if (std::ranges::count(artifact.libraries, member) + std::ranges::count(artifact.runtime_files, member) > 0) {
    return kLibraryFolder / Path(member).filename();
  }
  return fmt::format("{}/august-native/{}/{}", kShareFolder, artifact.sha256, member);
}

/// A build of these serves whatever was linked against a build with no more symbol versions.
bool IsCompilerRuntime(const std::string& destination) {
  return destination == "lib/libstdc++.so.6" || destination == "lib/libgcc_s.so.1";
}

/// The build that defines every symbol version that any of the others does; null if none does.
const Copy* WidestBuild(const std::vector<Copy>& builds, std::span<const pkg::StoreEntry> entries) {
  std::vector<std::set<std::string>> versions;
  std::set<std::string> all;
  for (const Copy& build : builds) {
    Result<std::string> bytes = ReadFile(entries[build.artifact].folder / build.member);
    // Copying a damaged one gets it repaired, after which the choice is made again.
    if (!bytes || Sha256(*bytes) != build.expected.sha256) return &build;
    versions.push_back(DefinedSymbolVersions(*bytes));
    if (versions.back().empty()) return nullptr;
    all.insert(versions.back().begin(), versions.back().end());
  }
  auto widest = std::ranges::find(versions, all);
  return widest == versions.end() ? nullptr : &builds[widest - versions.begin()];
}

Error Conflict(const std::vector<Copy>& builds, std::span<const pkg::WantedArtifact> artifacts) {
  const std::string& destination = builds[0].destination;
  Error error("NATIVE_CONFLICT",
              fmt::format("`{}` and `{}` ship different files as `{}`", artifacts[builds[0].artifact].label,
                          artifacts[builds[1].artifact].label, destination));
  for (const Copy& build : builds) {
    error.causes.push_back(fmt::format("`{}` of `{}` has the digest {}", build.member, artifacts[build.artifact].label,
                                       build.expected.sha256));
  }
  if (IsCompilerRuntime(destination)) error.causes.emplace_back("none of them has all the others' symbol versions");
  return std::move(error).Help("choose versions that ship the same build of it, with `overrides` if need be");
}

/// Identical files of one name are copied once.
Result<std::vector<Copy>> PlanCopies(std::span<const pkg::WantedArtifact> artifacts,
                                     std::span<const pkg::StoreEntry> entries) {
  std::map<std::string, std::vector<Copy>> by_destination;
  for (size_t index = 0; index < artifacts.size(); ++index) {
    for (const auto& [member, expected] : entries[index].members) {
      std::string destination = DestinationOf(*artifacts[index].artifact, member);
      std::vector<Copy>& builds = by_destination[destination];
      if (std::ranges::count(builds, expected, &Copy::expected) > 0) continue;
      builds.push_back({index, member, destination, expected});
    }
  }
  std::vector<Copy> copies;
  for (const auto& [destination, builds] : by_destination) {
    const Copy* chosen = builds.data();
    if (builds.size() > 1) chosen = IsCompilerRuntime(destination) ? WidestBuild(builds, entries) : nullptr;
    if (chosen == nullptr) return Conflict(builds, artifacts);
    copies.push_back(*chosen);
  }
  return copies;
}

/// Says whether the bytes that were copied are the expected ones. An unreadable original counts as damaged.
Result<bool> CopyVerified(const Path& from, const Path& to, const pkg::Member& expected) {
  Result<File> original = File::OpenForReading(from);
  if (!original) return false;
  AUG_TRY(CreateDirectories(to.parent_path()));
  File copy = AUG_TRY(File::Create(to, kFileMode));
  Hasher hasher;
  std::string buffer(std::min<uint64_t>(expected.size + 1, 256 << 10), '\0');
  for (uint64_t copied = 0; copied <= expected.size;) {
    AUG_TRY(CheckInterrupt());
    Result<size_t> count = original->Read(buffer.data(), buffer.size());
    if (!count || *count == 0) break;
    hasher.Add({buffer.data(), *count});
    AUG_TRY(copy.Write({buffer.data(), *count}));
    copied += *count;
  }
  AUG_TRY(copy.Close());
  return hasher.FinishHex() == expected.sha256;
}

/// Makes the copies, and returns one whose original is damaged, if any is.
Result<const Copy*> CopyAll(std::span<const Copy> copies, std::span<const pkg::StoreEntry> entries,
                            const Path& staging) {
  std::vector<char> is_sound(copies.size());
  AUG_TRY(ParallelFor(copies.size(), ProcessorCount(), [&](size_t index) -> Result<void> {
    const Copy& copy = copies[index];
    Path original = entries[copy.artifact].folder / copy.member;
    is_sound[index] = AUG_TRY(CopyVerified(original, staging / copy.destination, copy.expected)) ? 1 : 0;
    return {};
  }));
  auto damaged = std::ranges::find(is_sound, 0);
  return damaged == is_sound.end() ? nullptr : &copies[damaged - is_sound.begin()];
}

Result<pkg::Members> StageArtifacts(const pkg::Store& store, std::span<const pkg::WantedArtifact> artifacts,
                                    const Path& staging) {
  pkg::Members files;
  if (artifacts.empty()) return files;
  std::vector<pkg::StoreEntry> entries = AUG_TRY(store.Ensure(artifacts));
  std::vector<bool> repaired(artifacts.size());
  while (true) {
    std::vector<Copy> copies = AUG_TRY(PlanCopies(artifacts, entries));
    const Copy* damaged = AUG_TRY(CopyAll(copies, entries, staging));
    if (damaged == nullptr) {
      for (const Copy& copy : copies) files[copy.destination] = copy.expected;
      return files;
    }
    size_t index = damaged->artifact;
    if (repaired[index]) {
      return Error("NATIVE_INTEGRITY", fmt::format("`{}` of `{}` is damaged", damaged->member, artifacts[index].label))
          .At(entries[index].folder / damaged->member)
          .Cause("it differs from its digest even after a repair")
          .Help("check the disk that holds the store");
    }
    entries[index] = AUG_TRY(store.Repair(artifacts[index]));
    repaired[index] = true;
  }
}

}  // namespace

Result<pkg::Members> StageDeployment(const pkg::Store& store, std::span<const pkg::WantedArtifact> artifacts,
                                     const ToolchainIdentity& toolchain, const Path& staging) {
  pkg::Members files = AUG_TRY(StageArtifacts(store, artifacts, staging));
  Json about = Json::Object({{"format", 1}, {"version", toolchain.version}, {"sha256", toolchain.runtime_sha256}});
  std::string notices = AUG_TRY(ReadFile(ToolchainRoot() / "lib/august/RUNTIME_NOTICES.md"));
  for (const auto& [name, text] : {std::pair{"runtime.json", about.Pretty()}, {"THIRD_PARTY_NOTICES.md", notices}}) {
    std::string path = fmt::format("{}/august-native/runtime-{}/{}", kShareFolder, toolchain.runtime_sha256, name);
    AUG_TRY(WriteFile(staging / path, text, kFileMode));
    files[path] = {Sha256(text), text.size()};
  }
  return files;
}

Result<void> PublishDeployment(const pkg::Members& files, const Path& staging, const Path& destination) {
  for (const auto& [path, member] : files) {
    AUG_TRY(CreateDirectories((destination / path).parent_path()));
    AUG_TRY(Rename(staging / path, destination / path));
  }
  return {};
}

}  // namespace august::driver
