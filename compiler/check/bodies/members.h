// Finding the fields of a value, and what to say of a member that is private or absent.

#pragma once

#include "compiler/check/bodies/body.h"

namespace august::check {

/// A field that the body may use; absent after reporting otherwise.
FieldId FindField(Body& body, TypeId object, const syntax::Name& name, const char* code);
/// Reports the use of a private member of `owner` from outside it.
void CheckAccess(Body& body, const syntax::Name& name, DeclId owner);
void ReportNoMember(Context& context, TypeId object, const syntax::Name& name, const char* code);

}  // namespace august::check
