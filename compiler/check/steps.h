// The steps of the checker, in the order in which they run. Each relies on those before it.

#pragma once

#include "compiler/check/context.h"
#include "support/result.h"

namespace august::check {

/// Makes a Function or TypeDecl, as yet without types, for each declaration. (names.cpp)
void DeclareNames(Context& context);
/// Resolves exports and imports, and orders the modules. (imports.cpp)
void ResolveImports(Context& context);
/// Applies `module_dependencies`. Fails on a malformed rule. (module_rules.cpp)
Result<void> CheckModuleDependencies(Context& context);
/// Resolves bounds, supertypes and the alternatives of choices. (hierarchy.cpp)
void ResolveHierarchy(Context& context);
/// Resolves fields, parameters, written results and errors. (signatures.cpp)
void ResolveSignatures(Context& context);
/// Finds each type's inherited methods and what implements them. (conformance.cpp)
void GatherMembers(Context& context);
/// Resolves `uses` and `changes`. (clauses.cpp)
void ResolveClauses(Context& context);
/// Matches externs and resources to their descriptors. (externs.cpp)
void CheckExterns(Context& context);
/// Checks parameter defaults, and gives each forward its target's parameters. (bodies.cpp)
void CompleteSignatures(Context& context);
/// Finds the results that are not written. (results.cpp)
void InferResults(Context& context);
/// Checks the bodies of declarations. (bodies.cpp)
void CheckBodies(Context& context);
/// Checks compositions, `main.aug` and the project's tests. (roots.cpp)
void CheckRoots(Context& context);
/// Compares methods with the signatures that they implement, and checks variance. (conformance.cpp)
void CheckConformance(Context& context);
/// Applies interceptors to what they tag. (layers.cpp)
void ResolveLayers(Context& context);
/// Sees that a folder with `internal` names exports no signature that mentions one. (module_rules.cpp)
void CheckModuleSurfaces(Context& context);

}  // namespace august::check
