#include "cli/store/commands.h"

namespace august::cli {

void AddStoreCommands(CommandTable& commands) {
  commands.push_back({"verify",
                      "Hash the sources and artifacts that the project uses, and repair the store",
                      {FolderOperand(), OfflineFlag(), JsonFlag()},
                      RunVerify});
  commands.push_back(
      {"cache", "Show where the caches lie and what they hold", {FolderOperand(), JsonFlag()}, RunCache});
  commands.push_back({"cache prune",
                      "List or remove what no project uses, and the project's test builds",
                      {FolderOperand(), {"--write", "Remove it"}, JsonFlag()},
                      RunCachePrune});
  commands.push_back(
      {"doctor", "Check the toolchain, the settings and the project", {FolderOperand(), JsonFlag()}, RunDoctor});
  commands.push_back({"mirror",
                      "Write the locked sources and every target's artifacts as static files",
                      {{.name = "OUT", .help = "The mirror's folder, which other projects may share", .required = true},
                       ProjectOption(),
                       FrozenFlag(),
                       OfflineFlag()},
                      RunMirror});
  commands.push_back({"package pack",
                      "Write a library's sources as a `.tgz`",
                      {FolderOperand(), OfflineFlag(), FrozenFlag()},
                      RunPack});
  commands.push_back({"pack", "The same as `package pack`", commands.back().parameters, RunPack});
  commands.push_back(
      {"package cache-native",
       "Verify an artifact's archive on this machine and add it to the store",
       {FolderOperand(),
        {.name = "--artifact", .help = "The artifact's id in the manifest", .value = "ID", .required = true},
        {.name = "--archive", .help = "The archive", .value = "FILE", .required = true}},
       RunCacheNative});
}

}  // namespace august::cli
