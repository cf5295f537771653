#include "cli/supply/commands.h"

#include "cli/core/console.h"
#include "cli/core/lock_options.h"
#include "driver/program/shared_builds.h"
#include "pkg/supply/sbom.h"

namespace august::cli {
namespace {

Result<int> RunSbom(const Arguments& arguments) {
  // Where several packages ship a library, the bill lists the build that the program gets, and says whose it is.
  std::map<std::string, std::string> properties;
  auto substitute = [&](pkg::Lock& lock) -> Result<void> {
    std::vector<driver::SharedBuild> shared =
        AUG_TRY(driver::ListSharedBuilds(lock, arguments.Folder(), arguments.Has("--offline")));
    driver::SubstituteComponents(lock, shared);
    for (const driver::SharedBuild& build : shared) properties["august-pkg:supplier:" + build.library] = build.supplier;
    return {};
  };

  pkg::Materials materials = AUG_TRY(ListShippedMaterials(arguments, substitute));
  PrintData(pkg::BillOfMaterials(materials, properties).Pretty());
  return 0;
}

}  // namespace

Result<pkg::Materials> ListShippedMaterials(const Arguments& arguments, const pkg::LockAdjuster& adjust) {
  pkg::InstallOptions options = ReadLockOptions(arguments);
  options.test_packages = false;
  return pkg::ListMaterials(arguments.Folder(), options, adjust);
}

void AddSupplyCommands(CommandTable& commands) {
  commands.push_back(
      {"audit",
       "Check the packages, and the libraries inside their artifacts, against security advisories",
       {FolderOperand(),
        {"--db", "A folder of OSV records or an `all.zip`; by default, that of `main.yaml`", "PATH_OR_URL"},
        FrozenFlag(),
        OfflineFlag(),
        JsonFlag()},
       RunAdvisoryAudit});
  commands.push_back({"licenses",
                      "List the licence of each package and library, and hold them to `licenses` in `main.yaml`",
                      {FolderOperand(), FrozenFlag(), OfflineFlag(), JsonFlag()},
                      RunLicenses});
  commands.push_back(
      {"sbom", "Print a CycloneDX bill of materials", {FolderOperand(), FrozenFlag(), OfflineFlag()}, RunSbom});
}

}  // namespace august::cli
