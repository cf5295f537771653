#include "author/recipe/generated.h"

#include <fmt/core.h>

#include <optional>
#include <set>
#include <vector>

#include "abi/signature.h"
#include "compiler/format/format.h"
#include "pkg/project/overlay.h"
#include "pkg/project/style.h"
#include "support/digest.h"
#include "support/text.h"

namespace august::author {
namespace {

constexpr std::string_view kChecksumsLabel = "// Do not edit. Checksums: ";
constexpr size_t kChecksumLength = 12;

/// A file as it is on disk.
struct Existing {
  bool is_marked = false;
  /// What follows the mark, or all of it.
  std::string body;
  /// Empty in a file from release 0.1.
  std::string checksum;
  std::string descriptor_checksum;
};

std::string Checksum(std::string_view text) {
  return Sha256(text).substr(0, kChecksumLength);
}

std::string PathInPackage(const std::string& folder, const std::string& name) {
  return (Path(folder) / name).lexically_normal();
}

Result<Existing> ReadExisting(const Path& file) {
  // Git may have checked it out with other line ends.
  Existing existing{.body = ReplaceAll(AUG_TRY(ReadTextFile(file)), "\r\n", "\n")};
  size_t heading_end = existing.body.find("\n\n");
  if (!existing.body.starts_with(pkg::kGeneratedMark) || heading_end == std::string::npos) return existing;

  std::string heading = existing.body.substr(0, heading_end);
  std::vector<std::string_view> lines = SplitLines(heading);
  bool has_checksums = lines.size() > 1 && lines[1].starts_with(kChecksumsLabel);
  if (has_checksums) {
    std::vector<std::string_view> checksums = Split(lines[1].substr(kChecksumsLabel.size()), ' ');
    existing.checksum = checksums.front();
    existing.descriptor_checksum = checksums.back();
  }

  // Any further line of the heading was added by hand, and so stays part of the body.
  existing.is_marked = true;
  if (lines.size() == (has_checksums ? 2 : 1)) existing.body.erase(0, heading_end + 2);
  return existing;
}

/// The paths at which an earlier build may have left a file.
Result<std::set<std::string>> ListCandidates(const Path& package, const std::string& source) {
  std::set<std::string> paths;
  std::vector<std::string> inputs = AUG_TRY(pkg::ListNativeInputs(package));
  for (const std::string& input : inputs) {
    Path extension = Path(input).extension();
    if (extension == ".h" || extension == ".c" || extension == ".cc" || extension == ".rs") paths.insert(input);
  }
  if (!IsDirectory(package / source)) return paths;

  std::vector<DirectoryEntry> entries = AUG_TRY(ListTree(package / source));
  for (const DirectoryEntry& entry : entries) {
    // The sources may be the package's own folder, which holds its dependencies under `.aug-packages/`.
    if (entry.name.ends_with(".aug") && abi::IsModule(Path(entry.name).replace_extension().native())) {
      paths.insert(PathInPackage(source, entry.name));
    }
  }
  return paths;
}

Error EditedByHand(const Path& package, const std::string& path, const std::string& origin) {
  return Error("NATIVE_RECIPE", fmt::format("`{}` is generated, and has been edited by hand", path))
      .At(package / path)
      .Cause("generating it again would lose the edit")
      .Help(fmt::format("make the change in `{}` or in a file of your own, then delete `{}`", origin, path));
}

class Regeneration {
 public:
  Regeneration(const Path& package, const std::string& source, const std::string& origin, const GeneratedFiles& files)
      : package_(package), source_(source), origin_(origin), files_(files) {}

  Result<void> Run() {
    std::set<std::string> paths = AUG_TRY(ListCandidates(package_, source_));
    for (const auto& [path, text] : files_) paths.insert(path);
    for (const std::string& path : paths) {
      if (!files_.contains(path) && !StartsWithMark(package_ / path)) continue;
      if (IsFile(package_ / path)) existing_[path] = AUG_TRY(ReadExisting(package_ / path));
    }

    for (const auto& [path, existing] : existing_) AUG_TRY(RequireNothingLost(path, existing));

    for (const auto& [path, existing] : existing_) {
      if (!files_.contains(path)) AUG_TRY(RemoveTree(package_ / path));
    }
    for (const auto& [path, text] : files_) AUG_TRY(Write(path, text));
    return {};
  }

 private:
  static bool StartsWithMark(const Path& file) {
    Result<std::string> text = ReadTextFile(file);
    return text && text->starts_with(pkg::kGeneratedMark);
  }

  Result<void> RequireNothingLost(const std::string& path, const Existing& existing) const {
    if (auto wanted = files_.find(path); wanted != files_.end() && wanted->second == existing.body) return {};

    if (path != abi::kDescriptorFile && !existing.is_marked) {
      return Error("NATIVE_RECIPE", fmt::format("the generated `{}` would replace a file of yours", path))
          .At(package_ / path)
          .Help("rename or delete the file; or, for a header's module, give `AUG_MODULE` another name");
    }
    bool is_edited = path == abi::kDescriptorFile ? IsDescriptorEdited(existing) : IsEdited(path, existing);
    if (is_edited) return EditedByHand(package_, path, origin_);
    return {};
  }

  bool IsEdited(const std::string& path, const Existing& existing) const {
    if (!existing.checksum.empty()) return existing.checksum != Checksum(existing.body);

    // Release 0.1 wrote no checksums, but its modules follow from the descriptor beside them.
    Result<abi::Descriptor> descriptor = abi::ReadDescriptor(package_ / abi::kDescriptorFile);
    return !descriptor || DescriptorFiles(*descriptor, source_)[path] != existing.body;
  }

  /// A descriptor that no generated file vouches for is from before the recipe said `generate`, or from release 0.1.
  bool IsDescriptorEdited(const Existing& descriptor) const {
    std::set<std::string> vouched;
    for (const auto& [path, existing] : existing_) {
      if (!existing.descriptor_checksum.empty()) vouched.insert(existing.descriptor_checksum);
    }
    return !vouched.empty() && !vouched.contains(Checksum(descriptor.body));
  }

  Result<void> Write(const std::string& path, const std::string& text) const {
    const std::string& descriptor = files_.at(std::string(abi::kDescriptorFile));
    std::string checksum = Checksum(text);
    std::string descriptor_checksum = Checksum(descriptor);

    // A file with no checksums stays so until it changes, so that upgrading august-pkg leaves a package as it is.
    if (auto old = existing_.find(path); old != existing_.end() && old->second.body == text) {
      const Existing& existing = old->second;
      if (existing.checksum.empty()) return {};
      if (existing.checksum == checksum && existing.descriptor_checksum == descriptor_checksum) return {};
    }

    std::string heading = fmt::format("{} from {}.\n{}{} {}\n\n", pkg::kGeneratedMark, origin_, kChecksumsLabel,
                                      checksum, descriptor_checksum);
    AUG_TRY(CreateDirectories((package_ / path).parent_path()));
    return ReplaceFile(package_ / path, path == abi::kDescriptorFile ? text : heading + text);
  }

  const Path& package_;
  const std::string& source_;
  const std::string& origin_;
  const GeneratedFiles& files_;
  /// Every generated file that is there, and any other in the place of a new one.
  std::map<std::string, Existing> existing_;
};

}  // namespace

Result<void> WriteGenerated(const Path& package, const std::string& source, const std::string& origin,
                            const GeneratedFiles& files) {
  const format::Style style = AUG_TRY(pkg::ReadStyle(package));
  GeneratedFiles formatted = files;
  for (auto& [path, text] : formatted) {
    if (!path.ends_with(".aug")) continue;

    // A file that is right but for its layout stays, so that upgrading august-pkg leaves a package as it is.
    if (IsFile(package / path) && AUG_TRY(ReadExisting(package / path)).body == text) continue;
    text = AUG_TRY(format::FormatGenerated(path, text, style));
  }

  return Regeneration(package, source, origin, formatted).Run();
}

GeneratedFiles DescriptorFiles(const abi::Descriptor& descriptor, const std::string& source) {
  GeneratedFiles files = {{std::string(abi::kDescriptorFile), abi::ToJson(descriptor).Pretty()}};
  for (const auto& [module, text] : abi::AugustDeclarations(descriptor)) {
    files[PathInPackage(source, module + ".aug")] = text;
  }
  return files;
}

}  // namespace august::author
