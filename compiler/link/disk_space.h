// LLD sizes its output with `ftruncate`, maps it, and fills it in memory. That reserves no room, so on a full disk the
// linker dies of SIGBUS. We link it with `--wrap=ftruncate` and have the room reserved, which fails cleanly.

#pragma once

namespace august::link {

/// The errno value with which that last failed, or 0.
int ReservationError();

}  // namespace august::link
