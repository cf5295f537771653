// Planning one function. slots.cpp finds its places and what the rules' expressions say of them, roles.cpp turns each
// place's role into transfers, callbacks.cpp does so for a function pointer, and call.cpp puts the whole together.
//
// Two things can go wrong, and they differ in kind. A rule that contradicts the header is a *fault*, which stops the
// build. A pointer that no rule explains is an *obstacle*, which only leaves the function unbound.

#pragma once

#include <deque>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "abi/header/header.h"
#include "author/generate/plan/plan.h"
#include "author/generate/plan/types.h"
#include "author/generate/rules/rules.h"

namespace august::author::generate {

/// What the functions of one library share.
struct PlanContext {
  const abi::Header& header;
  const TypeCatalog& types;
  Usage& usage;
  abi::Report& faults;
};

/// A parameter, the result, or a field of either.
struct Slot {
  bool IsPointer() const { return type->kind == abi::TypeNode::Kind::kPointer; }

  /// As the rules call it.
  std::string name;
  std::string place;
  const abi::TypeNode* type = nullptr;
  Settings role;
  /// It is the result or lies within it, so the library fills it in.
  bool is_result = false;

  /// For a field: the slot that it belongs to, and its width if it is a bit-field.
  const Slot* owner = nullptr;
  uint64_t bits = 0;
  std::vector<Slot*> fields;

  // In C++; see cxx.cpp.
  bool has_default = false;
  std::string default_value;
  /// What the call passes, if not the place itself.
  std::string argument;
  /// The pointer that is null when the argument is to be left out.
  std::string presence;
  /// The handle that keeps it although no rule says so.
  std::string keeper;

  // What other slots' roles make of it.
  bool receives_length = false;
  bool receives_context = false;
  bool gives_capacity = false;
  bool gives_length = false;
};

/// The slots of one C function or callback, and the meaning of the names in its rules.
class Frame {
 public:
  /// `subject` names the function in messages.
  Frame(const PlanContext& context, std::string subject) : context_(context), subject_(std::move(subject)) {}

  void AddResult(const abi::TypeNode& type, const Settings& role);
  /// `shadows` is as in abi::CParameter.
  void AddParameter(const std::string& name, const abi::TypeNode& type, const Settings& settings, bool shadows);
  /// Marks the slots that the roles' lengths and capacities name. Call it once all are added.
  void Connect(bool is_callback);

  const std::vector<Slot*>& parameters() const { return parameters_; }
  /// Null for void.
  Slot* result() const { return result_; }
  Slot* FindParameter(std::string_view name) const;
  /// The slot that an input's `length` names, or null.
  Slot* FindLength(const Slot& buffer);
  /// Where a number slot's value is: `*n` for a pointer.
  static std::string ValuePlace(const Slot& slot) { return slot.IsPointer() ? "*" + slot.place : slot.place; }
  const abi::TypeNode& ValueType(const Slot& slot) const;

  /// A key's expression. Within the role of a field, the other fields go by their bare names.
  Expression Read(const Settings& settings, std::string_view key, const Slot* slot = nullptr);
  Expression Resolve(std::string_view text, uint32_t line, const Slot* slot = nullptr) const;
  /// The same for a number of items, which cannot overflow. The bare name of a pointer stands for what it points to.
  Expression ReadAmount(const Slot& slot, std::string_view key);
  Expression Widened(Expression expression) const;
  void Alias(const std::string& name, const std::string& meaning) { names_.emplace(name, meaning); }

  void Fault(uint32_t line, std::string_view problem, std::string help = "");
  void Obstruct(std::string reason);
  /// A role that lacks a key: a fault if a rule gave it to this very place, and an obstacle if a wildcard did.
  void Lack(const Slot& slot, std::string_view what);
  const std::string& obstacle() const { return obstacle_; }

 private:
  Slot& Add(Slot slot);
  void AddFields(Slot& owner, const abi::CRecord& record);

  const PlanContext& context_;
  std::string subject_;
  std::string obstacle_;

  std::deque<Slot> slots_;
  std::vector<Slot*> parameters_;
  Slot* result_ = nullptr;

  std::map<std::string, std::string> names_ = {{"errno", "aug_errno"}};
  std::set<std::string> pointers_;
  std::map<std::string, uint32_t> integers_;
};

class CallPlanner {
 public:
  CallPlanner(const PlanContext& context, const abi::CFunction& source, Settings settings);

  /// The function is of no use if there is an obstacle.
  Function Run();
  const std::string& obstacle() const { return frame_.obstacle(); }
  /// The evidence of a guessed rule that it rests on, if there is one.
  const std::string& guess() const { return guess_; }

 private:
  enum class Direction : uint8_t { kIn, kOut, kInOut };

  // call.cpp
  void PlanFailure();
  void OrderFixed();
  void ResolveHandles();
  void CheckOutputs();
  void CheckLabels(const std::vector<Transfer>& transfers, std::string_view noun);

  // roles.cpp
  void PlanSlot(Slot& slot);
  void PlanNumber(Slot& slot);
  void PlanValue(Slot& slot);
  void PlanBuffer(Slot& slot);
  void PlanInputBuffer(Slot& slot, Transfer transfer);
  void PlanOutputBuffer(Slot& slot, Transfer transfer);
  void PlanLibraryMemory(Slot& slot, Transfer transfer);
  void PlanSlice(Slot& slot, const TypeRule& rule);
  void PlanStruct(Slot& slot);
  void PlanHandle(Slot& slot);
  void PlanFields(Slot& slot);
  bool ReadElement(Frame& frame, const Slot& slot, const abi::TypeNode& pointer, Transfer& transfer);
  const TypeRule* ChooseHandle(Frame& frame, const Slot& slot, const abi::TypeNode& pointer);
  Transfer Begin(const Slot& slot, Transfer::Kind kind) const;
  Direction DirectionOf(const Slot& slot) const;
  void MakeCell(const Slot& slot, Variable::Storage storage = Variable::Storage::kCell);
  void AddFixed(const Slot& slot, const std::string& place, const abi::TypeNode& type);
  void AddCleanup(const Slot& slot, const Settings& settings, const std::string& pointer, const std::string& argument);
  void AddInput(const Slot& slot, Transfer transfer);
  void AddOutput(const Slot& slot, Transfer transfer);
  void Lend(const Slot& slot);
  void Forbid(const Slot& slot, std::initializer_list<std::string_view> keys, std::string_view what);
  void NoteGuess(const Settings& settings);

  // cxx.cpp
  bool PlanCxx(Slot& slot);
  void PlanCxxInput(Slot& slot, const abi::TypeNode& outer);
  void PlanCxxOutput(Slot& slot, const abi::TypeNode& type);
  bool PlanCxxResult(Slot& slot);
  void PlanClassInput(Slot& slot, const abi::TypeNode& outer);
  void AddCxxOutput(const Slot& slot, const abi::TypeNode& type, const std::string& object);
  void AddClassResult(const Slot& slot, const abi::TypeNode& type, Transfer::Tenure tenure);
  bool ReadSequence(const Slot& slot, const abi::TypeNode& type, Transfer& transfer);
  const TypeRule* ClassRule(const Slot& slot, const abi::TypeNode& type);
  const abi::TypeNode& Referent(const abi::TypeNode& type) const;
  bool IsClass(const abi::TypeNode& type) const;
  std::string ViewKeeper() const;
  std::string CxxCall();

  // callbacks.cpp
  void FindContexts();
  void PlanCallback(Slot& slot);
  void PlanArgument(Frame& frame, Slot& slot, Callback& callback);
  void PlanRoute(Slot& slot, Frame& frame, Callback& callback);

  const abi::TypeNode& Inner(const abi::TypeNode& type) const { return context_.header.Inner(type); }

  const PlanContext& context_;
  const abi::CFunction& source_;
  Settings settings_;
  Frame frame_;
  Function function_;
  std::string guess_;

  /// The slot that each input and output came from.
  std::vector<const Slot*> input_slots_;
  std::vector<const Slot*> output_slots_;
  /// The type that this function is a release of, once its handle has been met.
  const TypeRule* released_ = nullptr;
  /// What turns the value of a C++ call into `result`, and whether that is a `std::optional`.
  std::string result_form_ = "{}";
  bool is_result_optional_ = false;
};

/// The name by which rules know a parameter: its own, or `argN`.
std::string ParameterName(std::string_view name, size_t index);

/// The declaration, with its parameters' names.
std::string FullPrototype(const abi::CFunction& function);

}  // namespace august::author::generate
