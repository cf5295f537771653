// Takes August values apart into the C parameters of a plan, and puts them together from such parameters.
//
// A native call sends its inputs and receives its result. A callback receives its inputs and sends its result.

#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "abi/call_plan.h"
#include "compiler/ir/builder.h"

namespace august::ir {

using Planned = abi::CallPlan::Value;

/// What the identities in a descriptor's entry stand for in this program.
struct NativeTypes {
  /// Errors, resources and records.
  std::map<std::string, ClassId> classes;
  /// Each callback's method.
  std::map<std::string, SlotId> methods;
};

/// Emits `body` to run only when the condition holds.
void If(FunctionBuilder& code, Value condition, const std::function<void()>& body);
/// Whether an integer, an address or a reference is not zero.
Value IsSet(FunctionBuilder& code, Value value);

/// Throws a `NativeContractError` that says "`symbol` rule".
void Violate(FunctionBuilder& code, const std::string& symbol, Value rule);
/// Throws a package's error with the code for bad data, -1.
void ThrowBadData(FunctionBuilder& code, ClassId error, Value message);

/// Such as "from 0 to 9" or "at least 1".
std::string DescribeRange(const abi::View& view);

/// From August to C. Nothing that it emits collects, since the collector cannot see a loan.
class Sender {
 public:
  /// Emits a refusal of an integer outside its bounds, or of a resource that is gone.
  using Refuse = std::function<void(const Planned&)>;
  /// Emits the making of a callback's token.
  using MakeToken = std::function<Value(const abi::View&, Value object)>;

  Sender(FunctionBuilder& code, const abi::CallPlan& plan, MakeToken make_token = {});

  void Check(const Planned& planned, Value value, const Refuse& refuse);
  /// Sets the value's `words`.
  void Lend(const Planned& planned, Value value);
  /// Frees the arrays that Lend had to make.
  void EndLoans();
  bool has_loans() const { return !loans_.empty(); }

  /// By the plan's parameters.
  const std::vector<Value>& words() const { return words_; }

 private:
  /// Calls `visit` for each part that is not a record, in code that runs only if the part is there.
  void ForEachPresent(const Planned& planned, Value value, const std::function<void(const Planned&, Value)>& visit,
                      bool sets_flags);
  void LendPart(const Planned& planned, Value value);
  void Set(size_t parameter, Value word);

  FunctionBuilder& code_;
  const abi::CallPlan& plan_;
  MakeToken make_token_;
  std::vector<Value> words_;
  /// The parameters that hold arrays to free.
  std::vector<size_t> loans_;
};

/// From C to August. What breaks the contract is a `NativeContractError`.
class Receiver {
 public:
  /// `cells` has, for each of the plan's parameters that is to be received, the address of its value.
  Receiver(FunctionBuilder& code, const abi::CallPlan& plan, const NativeTypes& types, std::vector<Value> cells);

  /// Copies the value's buffers. This comes first and does not collect, because a collection runs `drop` methods, which
  /// may call the library and so overwrite memory that it has only lent.
  void Copy(const Planned& planned);
  bool has_copied() const { return !copies_.empty(); }
  /// Passes each buffer that is not null to its release function.
  void Release(const Planned& planned);
  /// Gives the resource object for a handle, or null for none.
  Value Wrap(const Planned& planned);

  /// Gives the value, after Copy and Wrap.
  Value Build(const Planned& planned);
  /// For a number that was returned directly.
  Value CheckNumber(const Planned& planned, Value number);

  Value IsPresent(const Planned& planned);

 private:
  Value Read(size_t parameter);
  Value CopyBuffer(const Planned& planned);
  Value BuildPresent(const Planned& planned);
  void Refuse(const std::string& rule);

  FunctionBuilder& code_;
  const abi::CallPlan& plan_;
  const NativeTypes& types_;
  std::vector<Value> cells_;
  /// By a value's first parameter.
  std::map<size_t, Value> copies_;
  std::map<size_t, Value> resources_;
};

}  // namespace august::ir
