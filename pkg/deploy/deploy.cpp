#include "pkg/deploy/deploy.h"

#include <fmt/core.h>

#include <algorithm>

#include "pkg/manifest/manifest.h"
#include "support/digest.h"
#include "support/interrupt.h"
#include "support/parallel.h"

namespace august::pkg {
namespace {

constexpr unsigned kFileMode = 0644;

struct Copy {
  /// An index into the artifacts.
  size_t artifact;
  std::string member;
  std::string destination;
  Member expected;
};

std::string DestinationOf(const Artifact& artifact, const std::string& member) {
  if (std::ranges::count(artifact.libraries, member) + std::ranges::count(artifact.runtime_files, member) > 0) {
    return kLibraryFolder / Path(member).filename();
  }
  return fmt::format("{}/august-native/{}/{}", kShareFolder, artifact.sha256, member);
}

/// Identical files of one name are copied once.
Result<std::vector<Copy>> PlanCopies(std::span<const WantedArtifact> artifacts, std::span<const StoreEntry> entries) {
  std::vector<Copy> copies;
  std::map<std::string, size_t> by_destination;
  for (size_t index = 0; index < artifacts.size(); ++index) {
    for (const auto& [member, expected] : entries[index].members) {
      auto [place, is_new] = by_destination.emplace(DestinationOf(*artifacts[index].artifact, member), copies.size());
      if (is_new) copies.push_back({index, member, place->first, expected});
      const Copy& first = copies[place->second];
      if (first.expected == expected) continue;
      const std::string& first_label = artifacts[first.artifact].label;
      return Error("NATIVE_CONFLICT", fmt::format("`{}` and `{}` ship different files as `{}`", first_label,
                                                  artifacts[index].label, place->first))
          .Cause(fmt::format("`{}` of `{}` has the digest {}", first.member, first_label, first.expected.sha256))
          .Cause(fmt::format("`{}` of `{}` has the digest {}", member, artifacts[index].label, expected.sha256))
          .Help("choose versions of the two that ship the same build of it, with `overrides` if need be");
    }
  }
  return copies;
}

/// Says whether the bytes that were copied are the expected ones. An unreadable original counts as damaged.
Result<bool> CopyVerified(const Path& from, const Path& to, const Member& expected) {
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
Result<const Copy*> CopyAll(std::span<const Copy> copies, std::span<const StoreEntry> entries, const Path& staging) {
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

Result<Members> StageArtifacts(const Store& store, std::span<const WantedArtifact> artifacts, const Path& staging) {
  Members files;
  if (artifacts.empty()) return files;
  std::vector<StoreEntry> entries = AUG_TRY(store.Ensure(artifacts));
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

Result<Members> StageDeployment(const Store& store, std::span<const WantedArtifact> artifacts,
                                const ToolchainIdentity& toolchain, const Path& staging) {
  Members files = AUG_TRY(StageArtifacts(store, artifacts, staging));
  Json about = Json::Object({{"format", 1}, {"version", toolchain.version}, {"sha256", toolchain.runtime_sha256}});
  std::string notices = AUG_TRY(ReadFile(ToolchainRoot() / "lib/august/RUNTIME_NOTICES.md"));
  for (const auto& [name, text] : {std::pair{"runtime.json", about.Pretty()}, {"THIRD_PARTY_NOTICES.md", notices}}) {
    std::string path = fmt::format("{}/august-native/runtime-{}/{}", kShareFolder, toolchain.runtime_sha256, name);
    AUG_TRY(WriteFile(staging / path, text, kFileMode));
    files[path] = {Sha256(text), text.size()};
  }
  return files;
}

Result<void> PublishDeployment(const Members& files, const Path& staging, const Path& destination) {
  for (const auto& [path, member] : files) {
    AUG_TRY(CreateDirectories((destination / path).parent_path()));
    AUG_TRY(Rename(staging / path, destination / path));
  }
  return {};
}

}  // namespace august::pkg
