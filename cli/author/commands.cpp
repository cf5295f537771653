#include "cli/author/commands.h"

namespace august::cli {

void AddAuthorCommands(CommandTable& commands) {
  commands.push_back(
      {"package init",
       "Start a package, or give an existing native package a recipe",
       {{"DIR", "The package's folder; by default, this one"},
        {.name = "--from",
         .help = "Generate a binding from this header: a path, or a name as in #include <...>",
         .value = "HEADER",
         .repeatable = true},
        {.name = "--pkg-config",
         .help = "With --from, take flags, libraries and the version from this module",
         .value = "NAME",
         .repeatable = true},
        {.name = "--source",
         .help = "With --from, copy this source file into the package and compile it",
         .value = "FILE",
         .repeatable = true},
        {.name = "--native",
         .help = "Start a binding whose adapter is in this language",
         .value = "LANGUAGE",
         .choices = {"c", "cpp", "rust"}},
        {"--adopt", "Write a recipe from the manifest that is already there"},
        {"--name", "The package's name; by default, the folder's", "NAME"},
        {"--repository", "The HTTPS address of its repository", "URL"},
        {"--artifact-url", "Where its archives will be, ending in /{archive}; by default, GitHub's layout", "URL"},
        {"--license", "A file to copy as LICENSE", "FILE"},
        {"--clang", "The Clang that the recipe is to build with", "PATH"},
        {"--ar", "The archiver that its build is to use", "PATH"},
        {"-- FLAGS", "With --from, flags for Clang, such as -I, -D and -l"}},
       RunPackageInit});
  commands.push_back(
      {"package build",
       "Build, check and pack a binding's native library from its recipe",
       {FolderOperand(),
        {.name = "--target", .help = "Build for this target, not the host", .value = "TRIPLE", .repeatable = true},
        {"--prebuilt", "Check and pack the libraries in this folder, which were compiled elsewhere", "FOLDER"},
        {"--record", "Write the hashes of the archives in dist/ into the manifest"},
        {"--no-build", "With --record, build nothing first"},
        OfflineFlag()},
       RunPackageBuild});
  commands.push_back({"package check",
                      "Review a package's exports, documentation, tests and notices",
                      {FolderOperand(), OfflineFlag(), JsonFlag()},
                      RunPackageCheck});
  commands.push_back({"package diff",
                      "Compare two releases, and fail if the version number understates the change",
                      {{.name = "OLD", .help = "The earlier release: a folder or a request", .required = true},
                       {.name = "NEW", .help = "The later one", .required = true},
                       OfflineFlag(),
                       JsonFlag()},
                      RunPackageDiff});
  commands.push_back(
      {"package release",
       "Review a tagged commit and its version, rehearse a consumer's install and list the files to upload",
       {FolderOperand(),
        {.name = "--tag", .help = "The release's tag: vVERSION, or PREFIX/vVERSION", .value = "TAG", .required = true},
        JsonFlag()},
       RunPackageRelease});
  commands.push_back({"package workflow",
                      "Print a GitHub Actions workflow that releases a binding",
                      {FolderOperand(), {"--write", "Save it in the repository's .github/workflows/"}},
                      RunPackageWorkflow});
  commands.push_back(
      {"debug-info",
       "Fetch the debug information of the project's native packages, and print its folder",
       {FolderOperand(), {"--target", "For this target, not the host", "TRIPLE"}, FrozenFlag(), OfflineFlag()},
       RunDebugInfo});
}

}  // namespace august::cli
