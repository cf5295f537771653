// What bin/august-pkg asks of libexec/august/compile. The serialised IR is the payload (support/helper.h).

#pragma once

#include <string>
#include <vector>

#include "compiler/link/link.h"
#include "support/helper.h"

namespace august::tool {

enum class Stage : uint8_t { kLlvmText, kObject, kLinked };

struct Request {
  /// How far to go. The result is written to `link.output`, and `link.object` is scratch on the way to a link.
  Stage stage = Stage::kLinked;
  bool optimize = false;
  /// The C compiler that the reference back end uses; empty for LLVM.
  Path c_compiler;
  /// The generator's identity, for the tag.
  std::string generator;
  /// The digest of `ir`, for the tag.
  std::string program_hash;
  link::LinkJob link;
  std::string ir;
};

/// Runs the compiler, in a process of its own because LLD can link only once. The request's paths are relative
/// to `directory`, so that the name of no folder above it can reach the output.
Result<void> Compile(const Request& request, const Path& directory);

/// Has that program run link::CheckLibraries, which needs LLVM to read them.
Result<void> CheckLibraries(const link::LinkJob& job, const Path& directory);

/// The other end of both.
Result<Request> DecodeRequest(const HelperRequest& received);

}  // namespace august::tool
