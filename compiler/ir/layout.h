// How a program's classes and places look to the runtime (runtime/layout.h), worked out once for every back end.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "compiler/ir/program.h"

namespace august::ir {

/// The members of a `runtime::Class` that an `ir::Class` does not already spell out.
struct ClassLayout {
  uint8_t flags = 0;
  int64_t size = 0;
  std::string fields;
  std::string field_names;
  /// By position, with kNoFunction in the gaps.
  std::vector<FunctionId> methods;
};

ClassLayout LayOut(const Program& program, const Class& type);

/// `file:line:column` for an error that the instruction raises; empty if it raises none or stands for no line.
std::string SiteOf(const Program& program, const Instruction& instruction);

}  // namespace august::ir
