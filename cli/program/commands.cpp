#include "cli/program/commands.h"

namespace august::cli {
namespace {

Parameter BackendOption(std::string help) {
  return {.name = "--backend", .help = std::move(help), .value = "NAME", .choices = {"llvm", "c"}};
}

Parameter ProgressFlag() {
  return {"--progress", "Name each step as it starts"};
}

/// A command's own parameters, followed by those of every command that compiles.
std::vector<Parameter> Compiling(std::vector<Parameter> parameters) {
  parameters.insert(parameters.end(),
                    {ProjectOption(),
                     BackendOption("The code generator"),
                     {"--exact-toolchain", "Refuse a toolchain other than the one that the lock records"},
                     ProgressFlag(),
                     OfflineFlag(),
                     FrozenFlag()});
  return parameters;
}

}  // namespace

void AddBuildCommands(CommandTable& commands) {
  const Parameter release{"--release", "Optimise, as `optimization: release` does"};
  const Parameter out{"--out", "The output: a name in `.aug-build/`, or a path with a slash", "FILE"};
  const Parameter target{"--target", "The platform to build for; by default, this one", "TRIPLE"};
  const Parameter workspace{"--workspace",
                            "Do it for every member of the workspace, as happens in the workspace's root"};
  const Parameter strip{"--strip", "Leave out debug information and symbols"};

  commands.push_back({"check",
                      "Check a project and its tests without building it",
                      {FolderOperand(), workspace, ProjectOption(), OfflineFlag(), FrozenFlag(), JsonFlag(),
                       BackendOption("Also check that this code generator can build the project"), ProgressFlag()},
                      CheckCommand});
  commands.push_back({"build", "Build a project, and print the output's path",
                      Compiling({{"DIR", "The project's folder, or a file made by `--emit ir`"},
                                 workspace,
                                 release,
                                 out,
                                 {.name = "--emit",
                                  .help = "What to make; by default, an executable",
                                  .value = "KIND",
                                  .choices = {"exe", "lib", "obj", "ir", "llvm"}},
                                 target,
                                 strip,
                                 JsonFlag()}),
                      BuildCommand});
  commands.push_back({"run", "Build a project and run it in its folder",
                      Compiling({{"DIR", "The project's folder, or a file made by `build --emit lib`"},
                                 {"-- ARGS", "The program's arguments"},
                                 release,
                                 out}),
                      RunCommand});
  commands.push_back({"test", "Run a project's tests, each case in a process of its own",
                      Compiling({FolderOperand(),
                                 {"GROUP", "Run only the cases of this group"},
                                 {"--group", "The same as GROUP", "GROUP"},
                                 workspace,
                                 {.name = "--case", .help = "Run only this case", .value = "ID", .repeatable = true},
                                 {"--list", "Print the cases' ids, and run nothing"},
                                 {"--coverage", "Report the lines that no test runs"},
                                 {"--timeout", "How long a case may take; by default, 10000", "MS"},
                                 {"--rebuild", "Compile the tests even if nothing has changed"},
                                 {"--target", "The platform to test on, under QEMU; by default, this one", "TRIPLE"},
                                 release,
                                 JsonFlag(),
                                 out}),
                      TestCommand});
  commands.push_back({"inspect",
                      "Show the tag of an object, library or executable, without loading it",
                      {{.name = "FILE", .help = "What `build` made", .required = true}, JsonFlag()},
                      InspectCommand});
  commands.push_back({"bundle", "Make a folder that holds a release build and all that it needs",
                      Compiling({FolderOperand(),
                                 {.name = "--out", .help = "The folder to create", .value = "OUT", .required = true},
                                 {"--name", "The program's name in it; by default, `app`", "NAME"},
                                 target,
                                 strip,
                                 JsonFlag()}),
                      BundleCommand});
  commands.push_back({"bundle verify",
                      "Check that a bundle holds exactly the files that it lists",
                      {{.name = "OUT", .help = "The bundle's folder", .required = true}, JsonFlag()},
                      BundleVerifyCommand});

  commands.push_back({"tool install",
                      "Build an application from its own lock, and put it on your `PATH`",
                      {{.name = "REQUEST", .help = "A git URL or a folder", .required = true},
                       {"--as", "The command's name; by default, the application's", "NAME"},
                       OfflineFlag()},
                      ToolInstallCommand});
  commands.push_back({"tool list", "List the installed tools", {JsonFlag()}, ToolListCommand});
  commands.push_back({"tool remove",
                      "Remove an installed tool",
                      {{.name = "NAME", .help = "The command's name", .required = true}},
                      ToolRemoveCommand});
}

}  // namespace august::cli
