// The one model of a native call: which C parameter carries which part of which value.
//
// One August value may take several C parameters, and a result comes back through more of them:
//
//   find(optional string name) returns Point         inputs[0]: present 0, first 1    result.fields: first 3, first 4
//   int32_t find(uint8_t, const void *, uint64_t, int64_t *, int64_t *, aug_native_error_v1 *)
//                present  items         count     number     number     error record
//
// The header check compares `parameters` with Clang's declaration, and the watcher interprets them. Lowering walks
// `inputs` and `result`, whose views hold the checks and releases. None of the three knows a shape of its own.

#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "abi/descriptor.h"

namespace august::abi {

inline constexpr std::string_view kErrorRecord = "aug_native_error_v1";
inline constexpr std::string_view kErrorParameter = "aug_native_error_v1 *";
inline constexpr uint32_t kErrorRecordSize = 520;

/// It points into the descriptor that it was made from.
struct CallPlan {
  struct Parameter {
    /// What it is for, such as "input `path`".
    std::string Purpose() const;

    /// As in the table of kinds, where `T` stands for the resource.
    std::string type;
    Role role = Role::kNumber;
    /// How the value is held. An out-parameter is the address of such a value.
    Machine machine = Machine::kPointer;
    bool is_output = false;

    // Of the value that it is part of.
    std::string label;
    Kind kind = Kind::kVoid;
    std::string resource;
    Ownership ownership = Ownership::kNone;
    /// Whether it is a buffer result that has a release function.
    bool is_released = false;
  };

  /// An input, a result, or a field of either.
  struct Value {
    /// The parameter with this role; the value's kind must have one.
    size_t Find(Role role) const;

    const View* view = nullptr;
    /// Such as `floor.width`. A result has none, and its fields have their own names.
    std::string label;
    /// Indices of `parameters`: an optional's flag, and the range of the value's others, its fields' included.
    std::optional<size_t> present;
    size_t first = 0;
    size_t end = 0;
    std::vector<Value> fields;
  };

  std::string symbol;
  std::vector<Parameter> parameters;
  /// What the C function returns: a status, or the result of a `direct` one, which then has no parameters.
  std::string returned_type = "void";
  Machine returned = Machine::kVoid;

  std::vector<Value> inputs;
  Value result;
  /// Whether August code, and so the collector, may run before it returns.
  bool reenters = false;
};

CallPlan PlanOf(const Function& function);
/// Its parameters are the words that the adapter passes to `aug_callback_run`.
CallPlan PlanOf(const Callback& callback);
CallPlan PlanOfRelease(const Resource& resource);
/// For a result, or a field of one, that has a release function.
CallPlan PlanOfRelease(const View& buffer);

/// Of every C function: the resources' releases, then each function followed by its buffers' releases. Repeats stay.
std::vector<CallPlan> AllPlans(const Descriptor& descriptor);

}  // namespace august::abi
