#include "author/compile/crates.h"

#include <fmt/core.h>

#include <algorithm>

#include "author/compile/origin.h"
#include "support/text.h"

namespace august::author {
namespace {

Result<Words> FindNotices(const Json& crate) {
  Path manifest = crate["manifest_path"].string();
  Words notices = AUG_TRY(FindLicenseFiles(manifest.parent_path()));

  Path named = (manifest.parent_path() / crate["license_file"].string()).lexically_normal();
  if (IsFile(named) && std::ranges::count(notices, named.string()) == 0) notices.push_back(named);
  if (!notices.empty()) return notices;

  // Debian removes a crate's licence files in favour of its own.
  std::optional<RecipeComponent> owner = AUG_TRY(FindDebianOwner(RealPath(manifest)));
  return owner ? owner->notices : Words();
}

}  // namespace

Result<void> DescribeCrates(const Json& metadata, const std::set<std::string>& linked_ids, const Job& job,
                            Ingredients& ingredients) {
  for (const Json& crate : metadata["packages"].items()) {
    const std::string& id = crate["id"].string();
    if (!linked_ids.contains(id) || id == metadata["resolve"]["root"].string()) continue;
    Path manifest = crate["manifest_path"].string();
    ingredients.files.insert(ingredients.files.end(), {manifest, manifest.parent_path() / ".cargo-checksum.json"});

    const std::string& name = crate["name"].string();
    const std::string& version = crate["version"].string();
    bool is_local = crate["source"].is_null();
    if (std::ranges::count(job.recipe.components, name, &RecipeComponent::id) > 0) {
      if (!is_local) ingredients.listed_crates[name] = {"cargo", name, version};
      continue;
    }

    // Before SPDX expressions, crates wrote `MIT/Apache-2.0`.
    std::string license = ReplaceAll(ReplaceAll(crate["license"].string(), " / ", "/"), "/", " OR ");
    RecipeComponent component = FoundComponent(name, version, license, "static");
    component.notices = AUG_TRY(FindNotices(crate));
    if (!is_local) component.origin = {"cargo", name, version};

    if (!component.notices.empty()) {
      ingredients.components.push_back(std::move(component));
    } else if (!is_local) {
      return Error("NATIVE_RECIPE", fmt::format("the crate `{}` {} comes with no licence text", name, version))
          .Cause("it is linked into the archive, which must carry its terms: " + Printable(component.license))
          .Help(fmt::format("copy the text from its repository into `native/`, and list it under `[[components]]` "
                            "with `id = \"{}\"`",
                            name));
    }
  }
  return {};
}

Result<void> DescribeStandardLibrary(const Path& sysroot, const std::string& triple, const ProcessOptions& options,
                                     Ingredients& ingredients) {
  std::string version = VersionIn(AUG_TRY(RunTool({"rustc", "--version"}, options)));
  RecipeComponent component = FoundComponent("rust-std", version, "MIT OR Apache-2.0", "static");

  // rustup and conda keep the terms in the first two places, old and new; Debian in the third.
  for (const char* name : {"rust/COPYRIGHT-library.html", "rust/COPYRIGHT", "libstd-rust-dev/copyright"}) {
    Path notice = sysroot / "share/doc" / name;
    if (component.notices.empty() && IsFile(notice)) component.notices.push_back(notice);
  }
  ingredients.components.push_back(std::move(component));
  ingredients.files.insert(ingredients.files.end(), {sysroot / "bin/rustc", sysroot / "lib/rustlib" / triple / "lib"});
  return {};
}

}  // namespace august::author
