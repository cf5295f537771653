// Building and reading the parameters of functions.

#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "compiler/check/context/context.h"

namespace august::check {

/// Appends the parameter, giving it a local.
void AddParameter(Program& program, Function& function, Parameter parameter);
/// Appends those of a function, method or lambda, without their defaults.
void ResolveParameters(Context& context, const TypeScope& scope, Function& function,
                       const std::vector<syntax::Parameter>& written);

/// kNoIndex if there is none.
uint32_t FindParameter(const Function& function, std::string_view label);
std::vector<std::string> LabelsOf(const Function& function);

/// Whether it is the method of an interceptor that wraps its targets.
bool IsAround(const Program& program, const Function& function);

/// Restates the types of an inherited signature in terms of the method that implements it.
Substitution ViewFrom(const Program& program, const Function& method, const MethodRef& signature);

}  // namespace august::check
