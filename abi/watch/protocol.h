// How `bind test` talks to the watcher, a library that it preloads into a package's test program.
//
// The watcher stands between the program and the adapter. It replaces the allocator, lends each input from pages that
// it can take away again, and looks at what each call leaves behind.
//
// The plan has a line for each C function: its symbol, a space, a Slot for what it returns and one for each input or
// result. The watcher appends a line to the log for each event: a rule, the symbol and a detail, separated by tabs.

#pragma once

namespace august::watch {

inline constexpr const char* kPlanVariable = "AUG_WATCH_PLAN";
inline constexpr const char* kLogVariable = "AUG_WATCH_LOG";

enum class Slot : char {
  kVoid = 'v',
  kInt64 = 'i',
  kInt32 = 'w',
  kDouble = 'd',
  kByte = 'b',
  /// A pointer and a length.
  kBytes = 'B',
  kFloats = 'F',
  /// The texts, their lengths and their number.
  kTexts = 'T',
  kResource = 'r',
  kConsumed = 'c',
  /// What a release function takes.
  kReleased = 'x',
  kScalarOut = 's',
  /// The addresses of a pointer and a length.
  kBytesOut = 'O',
  kFloatsOut = 'P',
  kResourceOut = 'R',
  kErrorRecord = 'E',
};

/// Events that are no fault: a function was called, a call failed, and the program ended with its heap examined.
inline constexpr const char* kCalled = "called";
inline constexpr const char* kFailed = "failed";
inline constexpr const char* kFinished = "finished";

}  // namespace august::watch
