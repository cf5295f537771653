// Any bytes as `aug.lock.json`. What the reader accepts must be safe to report on, and must survive being written.

#include <cstdint>

#include "pkg/lock/lock.h"
#include "pkg/lock/merge.h"
#include "pkg/lock/native_parts.h"
#include "pkg/lock/targets.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  namespace pkg = august::pkg;
  std::string_view text(reinterpret_cast<const char*>(data), size);
  if (pkg::HasConflictMarkers(text)) static_cast<void>(pkg::MergeLockText(text));
  august::Result<pkg::Lock> lock = pkg::ParseLock(text);
  if (!lock) return 0;

  for (const pkg::LockedPackage& package : lock->packages) pkg::ListNativeParts(package);
  lock->native = pkg::WithTargets(lock->native, pkg::ListNativeSources(*lock, pkg::Chains(*lock, "app")));
  std::string written = pkg::LockText(*lock);
  august::Result<pkg::Lock> again = pkg::ParseLock(written);
  if (!again || pkg::LockText(*again) != written) august::Panic("the lock does not read back:\n" + written);
  return 0;
}
