// From types as written to TypeIds.

#pragma once

#include <string_view>
#include <vector>

#include "compiler/check/context/context.h"

namespace august::check {

/// Whether the language gives the name to a type without declaring it, reserved ones included.
bool IsBuiltinTypeName(std::string_view name);
/// Whether a file may not declare the name.
bool IsBuiltinName(const Context& context, std::string_view name);
/// Reports the name and returns true if it is one of the types that only the web part of the language has.
bool RefuseWebType(Context& context, const syntax::Name& name);

/// The type of a value; kInvalidType after reporting a mistake.
TypeId ResolveType(Context& context, const TypeScope& scope, const syntax::Type& written);
/// The same, but it may be void.
TypeId ResolveResultType(Context& context, const TypeScope& scope, const syntax::Type& written);
/// The same, but it must implement `Error`.
TypeId ResolveErrorType(Context& context, const TypeScope& scope, const syntax::Type& written);

/// Reports each of the parameters whose argument, in the substitution, does not meet its bounds.
void CheckBounds(Context& context, const std::vector<TypeParameterId>& parameters, const Substitution& substitution,
                 Span span);
/// Checks what has waited for supertypes to be known. From here on, written types are checked at once.
void CheckWaitingTypes(Context& context);
/// The type, or kInvalidType after reporting that it is over TypeTable::kSizeLimit.
TypeId WithinSizeLimit(Context& context, TypeId type, Span span);

}  // namespace august::check
