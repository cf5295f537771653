// The passes that look only at the project's own files: doc comments and warnings.

#pragma once

#include "compiler/analysis/flow/vocabulary.h"
#include "compiler/plan.h"
#include "support/diagnostic.h"

namespace august::analysis {

void CheckDocs(const Program& program, const compiler::LanguageOptions& options, const SourceSet& sources,
               Diagnostics& diagnostics);
void CheckPortability(const Program& program, Diagnostics& diagnostics);
void Lint(const Program& program, const compiler::LanguageOptions& options, Diagnostics& diagnostics);

}  // namespace august::analysis
