// Translates execution IR to machine code with LLVM. No LLVM header is needed to use it.
#pragma once

#include <string>

#include "compiler/ir/program.h"
#include "support/result.h"

namespace august::llvm_backend {

struct Options {
  /// `x86_64-unknown-linux-gnu`, `aarch64-unknown-linux-gnu` or `aarch64-apple-darwin`.
  std::string triple;
  /// -O2 with the runtime's small operations inlined, rather than -O0 with fast instruction selection.
  bool optimize = false;
  /// DWARF, and the places that uncaught errors name.
  bool debug_information = true;
  /// Bytes to keep in the section `tag_section`, spelled as LLVM wants it for the target. Empty for none.
  std::string tag;
  std::string tag_section;
};

/// The bytes of a position-independent object file that defines `AugMain`, to be linked with the target's runtime.
/// `program` must have passed `ir::Verify`.
Result<std::string> EmitObject(const ir::Program& program, const Options& options);

/// The same module as LLVM's assembly language, after optimisation if that is asked for.
Result<std::string> EmitText(const ir::Program& program, const Options& options);

}  // namespace august::llvm_backend
