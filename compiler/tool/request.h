// What bin/august-pkg asks of libexec/august/compile, and how it asks.
//
// The request travels on the program's stdin: one line of JSON, then the serialised IR. A failure comes back on its
// stdout. Both programs come from one build, so the form has no version.

#pragma once

#include <string>
#include <vector>

#include "compiler/link/link.h"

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

/// The other end of Compile.
Result<Request> DecodeRequest(std::string_view text);
std::string EncodeError(const Error& error);

}  // namespace august::tool
