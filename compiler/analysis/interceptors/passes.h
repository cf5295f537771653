// The passes on interceptors.

#pragma once

#include "compiler/analysis/flow/vocabulary.h"
#include "support/diagnostic.h"

namespace august::analysis {

void CheckNext(const Program& program, Diagnostics& diagnostics);

}  // namespace august::analysis
