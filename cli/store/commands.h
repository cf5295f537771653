// The commands that look after the caches, and those that move packages between machines.

#pragma once

#include "cli/core/command.h"

namespace august::cli {

void AddStoreCommands(CommandTable& commands);

Result<int> RunVerify(const Arguments& arguments);
Result<int> RunCache(const Arguments& arguments);
Result<int> RunCachePrune(const Arguments& arguments);
Result<int> RunDoctor(const Arguments& arguments);
Result<int> RunMirror(const Arguments& arguments);
Result<int> RunPack(const Arguments& arguments);
Result<int> RunCacheNative(const Arguments& arguments);

}  // namespace august::cli
