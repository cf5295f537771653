// The steps of the checker that deal with types and signatures. check.cpp runs them in order.

#pragma once

#include "compiler/check/context/context.h"

namespace august::check {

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
/// Compares methods with the signatures that they implement, and checks variance. (conformance.cpp)
void CheckConformance(Context& context);
/// Applies interceptors to what they tag. (layers.cpp)
void ResolveLayers(Context& context);

}  // namespace august::check
