// Calls of the methods that the standard library declares for built-in types.

#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "compiler/check/bodies/body.h"

namespace august::check {

/// Absent if the type has no such method. Of several for one kind of type, such as `join` for lists of text and of
/// bytes, it is the one that fits; if none does, the call reports that.
FunctionId FindLibraryMethod(const Context& context, ModuleId caller, TypeId receiver, std::string_view name);
std::vector<std::string> ListLibraryMethods(const Context& context, TypeId receiver);

ExprId InferLibraryCall(Body& body, const syntax::Expr& tree, FunctionId method, ExprId receiver);
/// `receiver[index]`, which calls `get`.
ExprId InferLibraryIndex(Body& body, const syntax::Expr& tree, ExprId receiver);

}  // namespace august::check
