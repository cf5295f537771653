#include "driver/deploy/stage.h"

#include <fmt/core.h>

#include <algorithm>
#include <string>
#include <vector>

#include "driver/deploy/plan.h"
#include "support/digest.h"
#include "support/interrupt.h"
#include "support/json.h"
#include "support/parallel.h"

namespace august::driver {
namespace {

constexpr unsigned kFileMode = 0644;
constexpr uint64_t kBufferBytes = 256 << 10;

/// Says whether the bytes that were copied are the expected ones. An unreadable original counts as damaged.
Result<bool> CopyVerified(const Path& from, const Path& to, const pkg::Member& expected) {
  Result<File> original = File::OpenForReading(from);
  if (!original) return false;
  AUG_TRY(CreateDirectories(to.parent_path()));
  File copy = AUG_TRY(File::Create(to, kFileMode));

  // Reading past the expected size shows an original that has grown, without copying all of it.
  Hasher hasher;
  std::string buffer(std::min(expected.size + 1, kBufferBytes), '\0');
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
Result<const PlannedFile*> CopyAll(std::span<const PlannedFile> plan, std::span<const pkg::StoreEntry> entries,
                                   const Path& staging) {
  std::vector<char> is_sound(plan.size());
  AUG_TRY(ParallelFor(plan.size(), ProcessorCount(), [&](size_t index) -> Result<void> {
    const PlannedFile& file = plan[index];
    Path original = entries[file.artifact].folder / file.member;
    is_sound[index] = AUG_TRY(CopyVerified(original, staging / file.destination, file.expected)) ? 1 : 0;
    return {};
  }));

  auto damaged = std::ranges::find(is_sound, 0);
  return damaged == is_sound.end() ? nullptr : &plan[damaged - is_sound.begin()];
}

Result<pkg::Members> StageArtifacts(const pkg::Store& store, std::span<const pkg::WantedArtifact> artifacts,
                                    const Suppliers& suppliers, const Path& staging) {
  if (artifacts.empty()) return pkg::Members();
  std::vector<pkg::StoreEntry> entries = AUG_TRY(store.Ensure(artifacts));

  // Each round either succeeds or repairs one entry.
  std::vector<bool> repaired(artifacts.size());
  while (true) {
    std::vector<PlannedFile> plan = AUG_TRY(PlanDeployment(artifacts, entries, suppliers)).files;
    const PlannedFile* damaged = AUG_TRY(CopyAll(plan, entries, staging));
    if (damaged == nullptr) {
      pkg::Members files;
      for (const PlannedFile& file : plan) files[file.destination] = file.expected;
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
                                     const Suppliers& suppliers, const ToolchainIdentity& toolchain,
                                     const Path& staging) {
  pkg::Members files = AUG_TRY(StageArtifacts(store, artifacts, suppliers, staging));

  Json about = Json::Object({{"format", 1}, {"version", toolchain.version}, {"sha256", toolchain.runtime_sha256}});
  std::string notices = AUG_TRY(ReadFile(ToolchainRoot() / "lib/august/RUNTIME_NOTICES.md"));
  for (const auto& [name, text] : {std::pair{"runtime.json", about.Pretty()}, {"THIRD_PARTY_NOTICES.md", notices}}) {
    std::string path = fmt::format("{}/august-native/runtime-{}/{}", kShareFolder, toolchain.runtime_sha256, name);
    AUG_TRY(WriteFile(staging / path, text, kFileMode));
    files[path] = {Sha256(text), text.size()};
  }
  return files;
}

}  // namespace august::driver
