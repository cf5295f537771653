// The text form of a finished program: one item a line, in the order of the program's own vectors, so that equal
// programs give equal bytes. Items are numbered from 0 and referred to by number.
//
//   august-ir 1
//   file 0 "main.aug"
//   text 0 "hello"
//   function 0 "main" void parameters 0 roots 0 at 0:1:1
//     local 0 int "count" line 1 in 0
//     block 0
//       %0 = DivideInt 7 %0 fails at 0:1:9
//       Print $0 at 0:2:1
//       Return
//   entry 0
//
// `%N` is a local, `$N` a text, `&N` a function, `#N` an instruction's target, and `f` precedes a float's bits.
#pragma once

#include <string>
#include <string_view>

#include "compiler/ir/program.h"
#include "support/result.h"

namespace august::ir {

/// Changes whenever the form or the meaning of the text does, the runtime's operations included.
inline constexpr int kFormatVersion = 1;

std::string Print(const Program& program);
std::string Print(const Instruction& instruction);

/// Reads and verifies a program. Faults have the code `IR`; `file` is the name that they show.
Result<Program> Parse(std::string_view text, std::string_view file);

}  // namespace august::ir
