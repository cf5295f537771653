#include "cli/packages/commands.h"

namespace august::cli {

void AddPackageManagerCommands(CommandTable& commands) {
  const Parameter target = {"--target", "Get the artifacts of this target rather than the host's", "TRIPLE"};
  commands.push_back(
      {"init",
       "Start an application",
       {{.name = "DIR", .help = "The folder to start it in, which is created if need be", .required = true},
        {.name = "--template",
         .help = "A greeting with a test, which is the default, or an empty program",
         .value = "NAME",
         .choices = {"hello", "empty"}},
        {.name = "--block-style",
         .help = "How the sources mark blocks",
         .value = "STYLE",
         .choices = {"indent", "braces"}},
        {.name = "--indentation", .help = "What they indent with", .value = "STYLE", .choices = {"spaces", "tabs"}},
        {.name = "--assignment",
         .help = "How assignments are to be written; recorded in `main.yaml`, like the other two",
         .value = "STYLE",
         .choices = {"equals", "to"}}},
       RunInit});
  commands.push_back({"add",
                      "Add dependencies, or move them to other versions, and install them",
                      {{.name = "REQUEST",
                        .help = "A git URL, `npm:NAME@VERSION`, or a path from the project",
                        .required = true,
                        .repeatable = true},
                       {"--as", "The name to import it by; by default, one made from the request", "ALIAS"},
                       {"--latest", "Take the newest release of a request that names no revision or version"},
                       {"--test", "Add it for the project's own tests alone"},
                       ProjectOption(),
                       OfflineFlag(),
                       JsonFlag()},
                      RunAdd});
  commands.push_back(
      {"remove",
       "Remove a dependency, and whatever only it needed",
       {{.name = "ALIAS", .help = "The name that it is imported by", .required = true, .repeatable = true},
        ProjectOption(),
        OfflineFlag(),
        JsonFlag()},
       RunRemove});
  commands.push_back({"install",
                      "Install the project's packages and lock them, keeping every pin",
                      {FolderOperand(),
                       FrozenFlag(),
                       {"--update", "Resolve every git request afresh"},
                       OfflineFlag(),
                       target,
                       JsonFlag()},
                      RunInstall});
  commands.push_back({"update",
                      "Move git requests to what their revisions name now, and report what changed",
                      {{.name = "ALIAS", .help = "An alias or a package's name; by default, all", .repeatable = true},
                       {"--preview", "Only report; change nothing and download no artifact"},
                       {"--toolchain", "Record this toolchain in the lock; with no ALIAS, move nothing else"},
                       ProjectOption(),
                       OfflineFlag(),
                       JsonFlag()},
                      RunUpdate});
  commands.push_back({"upgrade",
                      "Move requests for a version to the newest compatible release, and report what changed",
                      {{.name = "ALIAS", .help = "By default, all that name a version", .repeatable = true},
                       {"--major", "Also take releases whose version says that they may break"},
                       {"--preview", "Only report; change nothing and download no artifact"},
                       {"--force", "Upgrade even if the project then fails to check"},
                       ProjectOption(),
                       JsonFlag()},
                      RunUpgrade});
  commands.push_back({"edit",
                      "Check a dependency out into a folder, print its path, and build with that",
                      {{"ALIAS", "An alias or a package's name; with none, list the edits"},
                       {"--undo", "Go back to the locked package, and keep the folder"},
                       ProjectOption(),
                       OfflineFlag()},
                      RunEdit});
  commands.push_back({"outdated",
                      "List the packages that have newer versions, or whose revisions have moved",
                      {FolderOperand(), FrozenFlag(), JsonFlag()},
                      RunOutdated});
  commands.push_back({"tree",
                      "Show the locked packages and their native components as a tree",
                      {FolderOperand(), FrozenFlag(), OfflineFlag(), JsonFlag()},
                      RunTree});
  commands.push_back(
      {"why",
       "Show how the project comes to need a package or a native component",
       {{.name = "NAME", .help = "An alias, a package's name, or part of a component's", .required = true},
        ProjectOption(),
        FrozenFlag(),
        OfflineFlag(),
        JsonFlag()},
       RunWhy});
  commands.push_back({"dependencies",
                      "List the locked packages with their origins, digests and artifacts",
                      {FolderOperand(),
                       {"--aliases", "List only the project's own aliases, one to a line"},
                       FrozenFlag(),
                       OfflineFlag(),
                       JsonFlag()},
                      RunDependencies});
  commands.push_back({"fetch",
                      "Fill the caches from the lock alone, so that a later install can be offline",
                      {FolderOperand(), target},
                      RunFetch});
}

}  // namespace august::cli
