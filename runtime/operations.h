// Declares the functions that generated code calls, and the one that it defines.
#pragma once

#include "runtime/layout.h"

namespace august::runtime {

using Void = void;
using Code = Ref (*)(Context*, Ref);
/// `file:line:column`, or null in a stripped program.
using Site = const char*;

extern "C" {

#define AUG_CONTEXT_Plain Context*
#define AUG_CONTEXT_Collects Context*
#define AUG_CONTEXT_Fails Context*, Site
#define AUG_CONTEXT_Both Context*, Site
#define AUG_OPERATION(name, effect, result, ...) result Aug##name(AUG_CONTEXT_##effect __VA_OPT__(, ) __VA_ARGS__);
#include "runtime/operations.def"
#include "runtime/primitives.def"
#undef AUG_OPERATION

/// The IR's New, which collects, and its IsInstance.
Ref AugNew(Context* context, const Class* type);
Bool AugIsInstance(Ref value, const Class* type);
/// Where a debugger finds the bytes of a string, or null for null.
const char* AugShownText(Ref text);
/// The class of text literals.
extern const Class kAugStaticText;

/// The program.
void AugMain(Context* context);

}  // extern "C"

}  // namespace august::runtime
