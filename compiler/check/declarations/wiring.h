// `implement` and `include`: the names in them. Whether the bindings fit together is for the injection analysis.

#pragma once

#include <vector>

#include "compiler/check/context/context.h"

namespace august::check {

/// Resolves every composition, once, in the file that declares it.
void ResolveCompositions(Context& context);
/// Adds the bindings of `main.aug` or of a test group to the program.
std::vector<BindingId> ResolveWiring(Context& context, ModuleId module, const std::vector<syntax::Wiring>& wiring);
/// The binding that `resolve K to x` fetches; absent after reporting that there is none.
BindingId FindBinding(Context& context, const Function& root, const syntax::Type& key);

}  // namespace august::check
