#include "pkg/project/overlay.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "support/digest.h"

namespace august::pkg {
namespace {

constexpr int kOverlayFormat = 1;
constexpr std::array kRootInputs = {"LICENSE", "THIRD_PARTY_NOTICES.md", "native.abi.json"};

struct InputTree {
  std::vector<std::string> files;
  std::vector<std::string> folders;
};

Result<InputTree> WalkInputs(const Path& folder) {
  InputTree tree{.folders = {"native"}};
  for (size_t next = 0; next < tree.folders.size(); ++next) {
    std::string parent = tree.folders[next];
    std::vector<DirectoryEntry> entries = AUG_TRY(ListDirectory(folder / parent));
    for (const DirectoryEntry& entry : entries) {
      std::string path = parent + "/" + entry.name;
      if (!IsNativeInput(path)) continue;
      if (entry.kind == DirectoryEntry::Kind::kDirectory) {
        tree.folders.push_back(path);
      } else if (IsFile(folder / path)) {
        tree.files.push_back(path);
      } else {
        return Error("NATIVE_RECIPE", fmt::format("the native input `{}` is neither a file nor a real folder", path))
            .At(folder / path)
            .Help("copy what it stands for into `native/`, or list it under `[[sources]]` in the recipe");
      }
    }
  }
  for (const char* name : kRootInputs) {
    if (IsFile(folder / name)) tree.files.emplace_back(name);
  }
  std::sort(tree.files.begin(), tree.files.end());
  return tree;
}

}  // namespace

bool HasRecipe(const Path& folder) {
  return IsFile(folder / kRecipeFile);
}

Path OverlayPath(const Path& folder) {
  return folder / ".aug-build/overlay.json";
}

bool IsNativeInput(std::string_view path) {
  if (!path.starts_with("native/")) return path == "native" || std::ranges::count(kRootInputs, path) > 0;
  return path != "native/target" && path.find("/.") == std::string_view::npos;
}

Result<std::vector<std::string>> ListNativeInputs(const Path& folder) {
  return AUG_TRY(WalkInputs(folder)).files;
}

Result<std::string> DigestNativeInputs(const Path& folder) {
  Hasher hasher;
  std::vector<std::string> files = AUG_TRY(ListNativeInputs(folder));
  for (const std::string& file : files) hasher.AddField(file).AddField(AUG_TRY(Sha256OfFile(folder / file)));
  return hasher.FinishHex();
}

std::vector<Path> OverlayInputs(const Path& folder) {
  std::vector<Path> paths = {folder / kRecipeFile};
  if (!HasRecipe(folder)) return paths;
  paths.push_back(OverlayPath(folder));
  for (const char* name : kRootInputs) paths.push_back(folder / name);
  // ApplyOverlay reports a tree that cannot be walked, and no stamp is saved after a failure.
  if (Result<InputTree> tree = WalkInputs(folder)) {
    for (const std::string& path : tree->folders) paths.push_back(folder / path);
    for (const std::string& path : tree->files) paths.push_back(folder / path);
  }
  return paths;
}

std::optional<Json> ReadOverlay(const Path& folder, const std::string& inputs) {
  // The overlay is a build product: one that cannot be read counts as none, and the next build replaces it.
  Result<std::string> text = ReadFile(OverlayPath(folder));
  if (!text) return std::nullopt;
  Result<Json> overlay = ParseJson(*text, "NATIVE_LOCAL", OverlayPath(folder));
  if (!overlay || (*overlay)["format"].integer() != kOverlayFormat) return std::nullopt;
  if ((*overlay)["nativeInputs"].string() != inputs) return std::nullopt;
  return (*overlay)["native"];
}

Result<void> WriteOverlay(const Path& folder, const std::string& inputs, const Json& native) {
  Json overlay = Json::Object({{"format", kOverlayFormat}, {"nativeInputs", inputs}, {"native", native}});
  AUG_TRY(CreateDirectories(OverlayPath(folder).parent_path()));
  return ReplaceFile(OverlayPath(folder), overlay.Pretty());
}

void SetNative(Json& manifest, const std::string& inputs, Json native) {
  manifest.Set("format", 2);
  manifest.Set("nativeInputs", inputs);
  manifest.Set("native", std::move(native));
}

Result<void> ApplyOverlay(const Path& folder, Json& manifest) {
  if (!HasRecipe(folder) || !manifest.is_object()) return {};
  std::string inputs = AUG_TRY(DigestNativeInputs(folder));
  if (std::optional<Json> native = ReadOverlay(folder, inputs)) {
    SetNative(manifest, inputs, std::move(*native));
    return {};
  }
  // Artifacts that were recorded by other tools name no inputs, and are taken at their word.
  const Json* recorded_inputs = manifest.Find("nativeInputs");
  bool recorded = manifest.Find("native") != nullptr;
  if (recorded && (recorded_inputs == nullptr || recorded_inputs->string() == inputs)) return {};

  std::string name = manifest["name"].string();
  std::string help = fmt::format("run `august-pkg package build` in `{}`", folder.string());
  if (!recorded && !Exists(OverlayPath(folder))) {
    return Error("NATIVE_LOCAL", fmt::format("the native library of `{}` has not been built", name))
        .Cause("installing never builds from source")
        .Help(help);
  }
  return Error("NATIVE_LOCAL_STALE", fmt::format("the native library of `{}` is out of date", name))
      .Cause("`native/`, the descriptor, the licence or the notices have changed since it was built")
      .Help(help);
}

}  // namespace august::pkg
