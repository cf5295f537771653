// The steps of the checker that deal with files and the names that they share. check.cpp runs them in order.

#pragma once

#include "compiler/check/context/context.h"
#include "support/result.h"

namespace august::check {

/// Makes a Function or TypeDecl, as yet without types, for each declaration. (names.cpp)
void DeclareNames(Context& context);
/// Resolves exports and imports, and orders the modules. (imports.cpp)
void ResolveImports(Context& context);
/// Applies `module_dependencies`. Fails on a malformed rule. (module_rules.cpp)
Result<void> CheckModuleDependencies(Context& context);
/// Sees that a folder with `internal` names exports no signature that mentions one. (module_rules.cpp)
void CheckModuleSurfaces(Context& context);

}  // namespace august::check
