// Proposes a descriptor from a header's declarations and annotations.

#pragma once

#include "abi/descriptor.h"
#include "abi/header/header.h"
#include "abi/report.h"

namespace august::abi {

/// Reports each guess as a note, all that is left out as a warning with its reason, and a faulty annotation as an
/// error. A header with nothing to report gives the final descriptor.
Descriptor DraftDescriptor(const Header& header, Report& report);

}  // namespace august::abi
