// Writes one function of the adapter. inputs.cpp has the steps before the library is called, results.cpp those after,
// and trampoline.cpp the C functions through which the library calls August. aug_generated.h has their vocabulary.

#pragma once

#include <map>
#include <string>
#include <vector>

#include "abi/call_plan.h"
#include "abi/descriptor.h"
#include "author/generate/plan/plan.h"
#include "author/generate/write/code.h"
#include "author/generate/write/descriptor.h"

namespace august::author::generate {

/// The C parameters that carry one value, by the role that abi::CallPlan gives each.
struct Carriers {
  std::string present;
  /// The number, the address of the items, the resource or the token.
  std::string value;
  std::string lengths;
  std::string count;
  std::string host;
  std::vector<Carriers> fields;
};

/// The names of a function's C parameters.
struct ParameterNames {
  std::vector<std::string> all;
  /// The same, by the value that each carries.
  std::vector<Carriers> inputs;
  Carriers result;
};

ParameterNames NameParameters(const abi::CallPlan& call, NamePool& pool);

/// The C declaration, with no `;`.
std::string SignatureOf(const abi::CallPlan& call, const ParameterNames& names);

class FunctionWriter {
 public:
  /// `entry` is the function's in the descriptor.
  FunctionWriter(const Plan& plan, const Symbols& symbols, const Function& function, const abi::Function& entry,
                 abi::Profile profile, Code& code);

  /// The declaration, with no `;`.
  const std::string& signature() const { return signature_; }
  void Write();

 private:
  // function.cpp
  void WriteCall();
  void Assign(const std::string& place, const std::string& type, const std::string& value, uint32_t line = 0);
  void Store(const std::string& place, const std::string& type, const Expression& value, std::string_view problem);
  void Require(std::string_view condition, std::string_view problem, uint32_t line = 0);
  void RequireLimits(const Expression& expression, std::string_view what);
  /// A C string that names a value in messages: "`dst` of `compress`".
  std::string What(std::string_view label) const;
  /// The record of the handle input with this label, or of the handle that the call makes.
  std::string RecordOf(const std::string& label) const;
  const Handle& HandleOf(const Transfer& transfer) const;

  // inputs.cpp
  void WriteEntry();
  void WriteVariables();
  void WriteInput(const Transfer& input, const Carriers& from);
  void WriteData(const Data& data, const std::string& place, const std::string& label, const Carriers& from);
  void WriteInputBuffer(const Transfer& input, const Carriers& from);
  std::string WriteCopy(const Transfer& input, const Carriers& from);
  void WriteFixed(bool is_early);
  void WriteSizes();
  void WriteRooms();
  void WriteKeeping(bool by_made);

  // results.cpp
  void WriteDirectReturn();
  void WriteWriteBack();
  void WriteMade();
  void WriteFailure(bool has_jumped);
  void WriteOutcome();
  void WriteSuccess();
  void WriteOutput(const Transfer& output, const Carriers& to);
  void WriteOutputBuffer(const Transfer& output, const Carriers& to);
  void WriteResultData(const Data& data, const std::string& place, const std::string& what, const Carriers& to);

  // trampoline.cpp
  void WriteTrampoline(const Transfer& input);
  void WriteCallbackInput(const Transfer& input, const Carriers& from);
  void WriteContexts();
  std::string TrampolineName(const Transfer& input) const;
  /// The inputs whose callbacks share this one's context.
  std::vector<const Transfer*> RowOf(const Transfer& input) const;

  /// Memory that the function allocates for an input or output, and how many items it holds.
  struct Scratch {
    std::string buffer;
    std::string count;
  };

  const Plan& plan_;
  const Symbols& symbols_;
  const Function& function_;
  abi::Profile profile_;
  Code& code_;
  bool is_direct_;

  NamePool names_;
  std::string signature_;
  /// One for each of the function's inputs.
  std::vector<Carriers> inputs_;
  Carriers result_;

  /// The variables that are declared with their first assignment.
  std::set<std::string> undeclared_;
  /// By the input's label. A kept cell and a callback's token are here too.
  std::map<std::string, Scratch> copies_;
  /// By the output's place.
  std::map<std::string, Scratch> rooms_;
  /// The row of tokens that a kept callback's holder takes with it, by the callback's label.
  std::map<std::string, std::string> kept_rows_;
};

/// The function that ends an object of this handle type.
std::string DropName(const Symbols& symbols, const Handle& handle);

}  // namespace august::author::generate
