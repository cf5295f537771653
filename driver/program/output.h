// The back half of a build: deploys, compiles and links whatever the output's record shows to be out of date.

#pragma once

#include "driver/deploy/record.h"
#include "driver/program/options.h"
#include "driver/program/program.h"

namespace august::driver {

struct OutputJob {
  const BuildOptions& options;
  const pkg::Project& project;
  const pkg::Installation& installation;
  const SerialisedProgram& program;
  Path build_folder;
  Path output;
};

struct UpdatedOutput {
  bool cached = false;
  BuildRecord record;
};

/// Everything is made in a staging folder beside the output, and renamed into place only when all of it is there.
/// The caller holds the build lock.
Result<UpdatedOutput> UpdateOutput(const OutputJob& job);

}  // namespace august::driver
