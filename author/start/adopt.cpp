#include "author/start/adopt.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "abi/descriptor.h"
#include "author/archive/binding.h"
#include "author/start/starter.h"
#include "pkg/project/overlay.h"
#include "support/events.h"
#include "support/text.h"

namespace august::author {
namespace {

using Names = std::vector<std::string>;

/// The files under `native/` that have one of the extensions, as paths from there. Tests are no part of an adapter.
Names WithExtension(const Names& inputs, const std::set<std::string>& extensions) {
  Names found;
  for (const std::string& input : inputs) {
    if (!input.starts_with("native/") || input.starts_with("native/test")) continue;
    if (extensions.contains(Path(input).extension())) found.push_back(input.substr(input.find('/') + 1));
  }
  return found;
}

Result<std::string> FindHeader(const Path& folder, const Names& inputs) {
  Names symbols = AUG_TRY(abi::ReadDescriptor(folder / abi::kDescriptorFile)).Symbols();

  std::string best;
  ptrdiff_t most = 0;
  for (const std::string& header : WithExtension(inputs, {".h"})) {
    std::string text = AUG_TRY(ReadFile(folder / "native" / header));
    ptrdiff_t named =
        std::ranges::count_if(symbols, [&](const std::string& symbol) { return text.find(symbol) != text.npos; });
    if (named > most) best = header;
    most = std::max(most, named);
  }

  if (!best.empty()) return best;
  return Error("NATIVE_INIT", "no header under `native/` declares the descriptor's functions")
      .Help("put the adapter's header and sources there");
}

/// `aug_geo` for `lib/libaug_geo.so.1` or `lib/libaug_geo.1.dylib`.
std::string LibraryName(const Json& artifact) {
  std::string file = Path(artifact["link"]["libraries"].items()[0].string()).filename();
  return file.substr(0, file.find('.')).substr(file.starts_with("lib") ? 3 : 0);
}

/// The address of an artifact, with placeholders for its file and for the version in its folder's name.
std::string UrlTemplate(const std::string& url) {
  std::string folder = url.substr(0, url.rfind('/'));
  size_t version = folder.find_last_not_of("0123456789.") + 1;
  bool versioned = Split(folder.substr(version), '.').size() == 3;
  return (versioned ? folder.substr(0, version) + "{version}" : folder) + "/{archive}";
}

Result<std::string> BuildTables(const Names& inputs, const std::optional<std::string>& language) {
  Names cxx = WithExtension(inputs, {".cc", ".cpp", ".cxx"});
  if (language ? *language == "rust" : std::ranges::count(inputs, "native/Cargo.toml") > 0) {
    return StarterBuildTables("rust");
  }

  bool is_cxx = language ? *language == "cpp" : !cxx.empty();
  Names words = {is_cxx ? R"("{cxx}")" : R"("{cc}")"};
  for (const std::string& source : is_cxx ? cxx : WithExtension(inputs, {".c"})) words.push_back(TomlString(source));
  return ReplaceAll(AUG_TRY(StarterBuildTables("c")), R"("{cc}", "adapter.c")", Join(words, ", "));
}

std::string TargetTables(const Json& artifacts) {
  std::string text;
  std::set<const abi::Target*> listed;
  for (const Json& artifact : artifacts.items()) {
    const abi::Target* platform = abi::FindTarget(artifact["target"]["triple"].string());
    if (!platform->supported() || !listed.insert(platform).second) {
      ReportWarning(fmt::format("a recipe cannot build the artifact `{}`", artifact["id"].string()));
      continue;
    }

    std::string floor = artifact["target"][platform->is_macos() ? "minimumOS" : "minimumLibc"].string();
    text += fmt::format("[targets.{}]\nfloor = {}\n\n", platform->triple, TomlString(floor));
  }
  return text;
}

std::string ComponentTables(const Json& artifacts) {
  std::string text;
  std::set<std::string> keys;
  for (const Json& artifact : artifacts.items()) {
    for (const Json& component : artifact["components"].items()) {
      if (!keys.insert(component["compatibilityKey"].string()).second) continue;
      text += fmt::format(
          "[[components]]\nid = {}\nversion = {}\ncompatibility_key = {}\nlinkage = {}\nrequired = {}\n"
          "license = \"see its notice\"\nnotices = [\"../THIRD_PARTY_NOTICES.md\"]\n\n",
          component["id"].Compact(), component["version"].Compact(), component["compatibilityKey"].Compact(),
          component["linkage"].Compact(), component["required"].Compact());
    }
  }
  return text;
}

}  // namespace

Result<void> AdoptPackage(const Path& folder, const std::optional<std::string>& language) {
  if (pkg::HasRecipe(folder)) {
    return Error("NATIVE_INIT", "the package already has a recipe")
        .Help("edit `native/recipe.toml`, or delete it first");
  }

  const Json manifest = AUG_TRY(ReadOwnManifest(folder));
  const Json& native = manifest["native"];
  if (native.is_null() || !IsDirectory(folder / "native")) {
    return Error("NATIVE_INIT", "the package has no native library to adopt")
        .Cause("that takes a `native` block in the manifest, and the adapter's sources under `native/`")
        .Help("start a new binding with `august-pkg package init DIR --native c`");
  }

  Names inputs = AUG_TRY(pkg::ListNativeInputs(folder));
  std::string header = AUG_TRY(FindHeader(folder, inputs));
  std::string build = AUG_TRY(BuildTables(inputs, language));

  const Json& artifacts = native["artifacts"];
  const Json& upstream = native["upstream"];
  std::string text = fmt::format(
      "format = 1\n\n[adapter]\nlibrary = {}\nheader = {}\n\n[upstream]\nrepository = {}\nversion = {}\nrevision = "
      "{}\n\n"
      "{}\n{}{}[release]\nurl = {}\n",
      TomlString(LibraryName(artifacts.items()[0])), TomlString(header), upstream["repository"].Compact(),
      upstream["version"].Compact(), upstream["sourceRevision"].Compact(), build, TargetTables(artifacts),
      ComponentTables(artifacts), TomlString(UrlTemplate(artifacts.items()[0]["url"].string())));
  return ReplaceFile(folder / "native/recipe.toml", text);
}

}  // namespace august::author
