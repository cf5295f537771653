// How `bind test` talks to the watcher, a library that it preloads into a package's test program.
//
// The watcher stands between the program and the adapter. It replaces the allocator, lends each input from pages that
// it can take away again, and looks at what each call leaves behind.
//
// The plan is the adapter's CallPlans as text, since the watcher brings no JSON reader into the program. Each C
// function is a line with its symbol and its number of parameters, and then a line for each of those. The watcher
// appends a line to the log for each event: a rule, the symbol and a detail, separated by tabs.

#pragma once

#include <istream>
#include <ostream>
#include <string>

#include "abi/kinds.h"

namespace august::watch {

inline constexpr const char* kPlanVariable = "AUG_WATCH_PLAN";
inline constexpr const char* kLogVariable = "AUG_WATCH_LOG";

/// What the watcher needs of a CallPlan::Parameter.
struct Parameter {
  enum Flag : unsigned {
    kOutput = 1 << 0,
    /// An input that the adapter may change, and one that it takes over.
    kBorrowed = 1 << 1,
    kConsumed = 1 << 2,
    /// A buffer result that August gives back to the adapter.
    kReleased = 1 << 3,
    /// A resource that is declared to be an `aug_handle_v2`.
    kHandle = 1 << 4,
    kSecondProfile = 1 << 5,
  };

  bool Has(Flag flag) const { return (flags & flag) != 0; }

  abi::Role role = abi::Role::kNumber;
  abi::Kind kind = abi::Kind::kVoid;
  unsigned flags = 0;
  /// Such as "input `path`".
  std::string purpose;
};

inline std::ostream& operator<<(std::ostream& out, const Parameter& parameter) {
  return out << static_cast<unsigned>(parameter.role) << ' ' << static_cast<unsigned>(parameter.kind) << ' '
             << parameter.flags << ' ' << parameter.purpose << '\n';
}

inline std::istream& operator>>(std::istream& in, Parameter& parameter) {
  unsigned role = 0;
  unsigned kind = 0;
  std::getline(in >> role >> kind >> parameter.flags >> std::ws, parameter.purpose);
  parameter.role = static_cast<abi::Role>(role);
  parameter.kind = static_cast<abi::Kind>(kind);
  return in;
}

/// Events that are no fault: a function was called, a call failed, and the program ended with its heap examined.
inline constexpr const char* kCalled = "called";
inline constexpr const char* kFailed = "failed";
inline constexpr const char* kFinished = "finished";

}  // namespace august::watch
