// Translates the body of one function, an instruction at a time.
#pragma once

#include "compiler/ir/program.h"

namespace august::llvm_backend {

class Unit;

void DefineFunction(Unit& unit, ir::FunctionId id);

}  // namespace august::llvm_backend
