// Only for functions that you write by hand, where a safe signature cannot say enough. Most bindings have none.
// To do without this file, set `header = "generated/adapter.h"` in the recipe.

#pragma once

#include "aug_annotations.h"

#ifdef __cplusplus
extern "C" {
#endif

AUG_DEFAULTS(AUG_MODULE("bindings") AUG_ERROR("generated.TallyError"));

#ifdef __cplusplus
}
#endif
