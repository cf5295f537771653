// The slow paths of AugAdoptText, whose usual one is in hot.cpp. Each gives null if it fails.
#pragma once

#include "runtime/context.h"

namespace august::runtime {

Ref AdoptAnyText(Context* context, Site site, Int address, Int length, Ref symbol);
/// Gives the copy if the original is UTF-8. Reading the copy would wait for the stores that have just made it.
Ref CheckUtf8(Context* context, Site site, View original, Ref symbol, Ref text);

}  // namespace august::runtime
