// The C++ types that need no rule, since they say what a rule would.
//
// Each is planned as the plain variables that C would have, and an *object* that is made from them before the call:
//
//   const std::string& name     const char *name_items;  size_t name_count;
//                               std::string name(name_items, name_count);
//
// The object has the parameter's own name and exact type. So rules can read it, the call picks the right overload, and
// a reference or view that the call returns can still be copied afterwards.

#include <fmt/core.h>

#include <algorithm>

#include "author/generate/plan/call.h"

namespace august::author::generate {
namespace {

using abi::TypeNode;
using Kind = TypeNode::Kind;

bool IsText(const TypeNode& type) {
  return type.standard_class == "string" || type.standard_class == "string_view";
}

bool IsView(const TypeNode& type) {
  return type.standard_class == "string_view" || type.standard_class == "span";
}

bool IsSequence(const TypeNode& type) {
  return IsText(type) || type.standard_class == "vector" || type.standard_class == "span";
}

}  // namespace

const TypeNode& CallPlanner::Referent(const TypeNode& type) const {
  return type.kind == Kind::kReference ? Inner(type) : type;
}

bool CallPlanner::IsClass(const TypeNode& type) const {
  return type.kind == Kind::kRecord && context_.header.records[type.record].is_class;
}

/// Returns false for a slot that is planned as it would be in C.
bool CallPlanner::PlanCxx(Slot& slot) {
  if (source_.callee.empty() || slot.owner) return false;
  const TypeNode& type = Referent(*slot.type);
  const bool is_first = !slot.is_result && &slot == frame_.parameters().front();

  if (slot.role.Has("fixed") && !slot.is_result) {
    slot.argument = frame_.Read(slot.role, "fixed").text;
  } else if (slot.IsPointer() && IsSequence(Inner(type)) && slot.role.Text("direction") == "out") {
    PlanCxxOutput(slot, Inner(type));
  } else if (slot.IsPointer()) {
    // A bare pointer does not say who owns the object, except for those that we put there ourselves.
    bool is_ours = (is_first && source_.is_method) || (slot.is_result && source_.is_constructor);
    if (is_ours && Inner(type).kind == Kind::kStandard) {
      frame_.Obstruct("its class crosses as text or bytes");
    } else if (is_ours && slot.is_result) {
      AddClassResult(slot, Inner(type), Transfer::Tenure::kOwned);
    } else if (!is_ours && IsClass(Inner(type)) && slot.role.empty()) {
      frame_.Obstruct(fmt::format("the pointer `{}`, a `{}`, needs a rule", slot.name, slot.type->spelling));
    } else {
      return false;
    }
  } else if (slot.is_result) {
    return PlanCxxResult(slot);
  } else if (slot.type->kind == Kind::kReference && !type.is_const && !slot.type->is_rvalue && !IsClass(type)) {
    PlanCxxOutput(slot, type);
  } else if (IsClass(type) || type.standard_class == "unique_ptr") {
    PlanClassInput(slot, type);
  } else if (slot.type->kind == Kind::kReference || type.kind == Kind::kStandard || slot.has_default) {
    PlanCxxInput(slot, type);
  } else {
    return false;
  }
  return true;
}

/// Fills in what kind of buffer a string, vector or span is.
bool CallPlanner::ReadSequence(const Slot& slot, const TypeNode& type, Transfer& transfer) {
  const std::string is = slot.role.Text("is");
  const TypeNode& item = Inner(type);
  transfer.c_type = fmt::format("{} *", item.spelling);

  if (IsText(type)) {
    transfer.kind = is == "bytes" ? Transfer::Kind::kBytes : Transfer::Kind::kText;
  } else if (IsText(item)) {
    transfer.kind = Transfer::Kind::kTextList;
    transfer.c_type = "const char **";
  } else if (item.kind == Kind::kInteger && item.bits == 8 && is != "list") {
    transfer.kind = Transfer::Kind::kBytes;
  } else if (item.kind == Kind::kFloat || (item.kind == Kind::kInteger && item.bits <= 64)) {
    transfer.kind = Transfer::Kind::kList;
    transfer.data = *context_.types.DataOf(item).data;
  } else {
    frame_.Obstruct(
        fmt::format("the items of `{}`, each a `{}`, are neither numbers nor text", slot.name, item.spelling));
    return false;
  }
  return true;
}

/// The handle that may keep a view of what this call is given; empty if there is none.
std::string CallPlanner::ViewKeeper() const {
  auto has_view = [&](const TypeNode& type) { return IsClass(type) && context_.header.records[type.record].has_view; };

  if (const Slot* result = frame_.result();
      result && result->type->kind != Kind::kReference && result->role.Text("is") != "status") {
    bool is_pointer = source_.is_constructor || result->type->standard_class == "unique_ptr";
    if (has_view(is_pointer ? Inner(*result->type) : *result->type)) return "result";
  }
  const TypeNode* self = source_.is_method ? &Inner(*frame_.parameters().front()->type) : nullptr;
  return self && !self->is_const && has_view(*self) ? "self" : "";
}

void CallPlanner::PlanCxxInput(Slot& slot, const TypeNode& outer) {
  const bool is_wrapped = outer.standard_class == "optional";
  const TypeNode& type = is_wrapped ? Inner(outer) : outer;
  Transfer transfer = Begin(slot, Transfer::Kind::kValue);
  transfer.is_optional = is_wrapped || slot.has_default;
  Variable& variable = *std::ranges::find(function_.variables, slot.place, &Variable::name);
  const std::string items = slot.place + "_items";

  // An object of ours lasts only for the call. What a view shows can be copied for the keeper.
  slot.keeper = slot.role.Has("kept_by") ? slot.role.Text("kept_by") : ViewKeeper();
  bool holds_views = IsSequence(type) && IsView(Inner(type));
  if (!slot.keeper.empty() && (slot.type->kind == Kind::kReference || holds_views) && !IsView(type)) {
    if (!slot.role.Has("read"))
      frame_.Obstruct(fmt::format("the object may keep a reference to `{}`; `read` says that it does not", slot.name));
    slot.keeper.clear();
  }
  if (!IsView(type)) slot.keeper.clear();

  std::string value;
  if (IsSequence(type)) {
    if (!ReadSequence(slot, type, transfer)) return;
    const std::string count = slot.place + "_count";
    bool is_changed = type.standard_class == "span" && !Inner(type).is_const;
    if (is_changed && (transfer.kind != Transfer::Kind::kList || !slot.keeper.empty())) {
      return frame_.Obstruct(fmt::format(
          "the call may change `{}`, which only a list of numbers that it does not keep allows", slot.name));
    }
    if (transfer.kind == Transfer::Kind::kTextList && type.standard_class == "span") {
      return frame_.Obstruct(fmt::format("`{}` is a span of strings", slot.name));
    }

    transfer.place = items;
    transfer.length_place = count;
    transfer.length_type = "size_t";
    transfer.is_lent = is_changed;
    transfer.is_copied = !slot.keeper.empty();
    variable = {items, transfer.c_type};
    function_.variables.push_back({count, "size_t"});
    value = fmt::format("{0}({1}, {2})", type.spelling, items,
                        type.standard_class == "vector" ? items + " + " + count : count);
  } else {
    auto [data, obstacle] = context_.types.DataOf(type);
    if (!data) return frame_.Obstruct(fmt::format("`{}`, a `{}`, is {}", slot.name, slot.type->spelling, obstacle));
    transfer.place = "*" + items;
    transfer.pointer = items;
    transfer.c_type = data->c_type;
    transfer.data = std::move(*data);
    variable = {items, type.spelling, Variable::Storage::kCell};
    value = transfer.place;
  }

  if (transfer.is_optional) {
    std::string absent = slot.default_value.empty() ? outer.spelling + "()"
                                                    : fmt::format("({})({})", outer.spelling, slot.default_value);
    value = fmt::format("{} ? ({})({}) : {}", items, outer.spelling, value, absent);
  }
  if (slot.has_default && slot.default_value.empty()) slot.presence = items;
  function_.objects.push_back(fmt::format("{} {} = {};", outer.spelling, slot.place, value));
  if (slot.type->is_rvalue) slot.argument = fmt::format("std::move({})", slot.place);
  if (slot.type->kind == Kind::kReference && outer.is_const)
    slot.argument = fmt::format("std::as_const({})", slot.place);
  AddInput(slot, std::move(transfer));
}

/// A reference that is not const, or a pointer to a container, which only a rule can call an output.
void CallPlanner::PlanCxxOutput(Slot& slot, const TypeNode& type) {
  if (slot.role.Text("direction") != "out") {
    return frame_.Obstruct(
        fmt::format("`{}`, a `{}`, needs a rule with `direction = \"out\"`", slot.name, slot.type->spelling));
  }

  *std::ranges::find(function_.variables, slot.place, &Variable::name) = {slot.place, type.spelling,
                                                                          Variable::Storage::kStruct};
  if (slot.IsPointer()) slot.argument = "&" + slot.place;
  AddCxxOutput(slot, type, slot.place);
}

void CallPlanner::AddCxxOutput(const Slot& slot, const TypeNode& type, const std::string& object) {
  Transfer transfer = Begin(slot, Transfer::Kind::kValue);
  transfer.is_optional = false;
  transfer.place = object;

  if (IsSequence(type)) {
    if (!ReadSequence(slot, type, transfer)) return;
    if (transfer.kind != Transfer::Kind::kTextList) transfer.place += ".data()";
    transfer.length = {object + ".size()"};
  } else {
    auto [data, obstacle] = context_.types.DataOf(type);
    if (!data) return frame_.Obstruct(fmt::format("`{}`, a `{}`, is {}", slot.name, slot.type->spelling, obstacle));
    transfer.data = std::move(*data);
  }
  AddOutput(slot, std::move(transfer));
}

bool CallPlanner::PlanCxxResult(Slot& slot) {
  const TypeNode& type = Referent(*slot.type);
  const bool is_reference = slot.type->kind == Kind::kReference;

  if (type.standard_class == "optional") {
    is_result_optional_ = true;
    AddCxxOutput(slot, Inner(type), "(*result)");
  } else if (type.standard_class == "unique_ptr" && IsClass(Inner(type))) {
    result_form_ = is_reference ? "({}).get()" : "({}).release()";
    AddClassResult(slot, Inner(type), is_reference ? Transfer::Tenure::kFragile : Transfer::Tenure::kOwned);
  } else if (IsClass(type)) {
    result_form_ = is_reference ? "std::addressof({})" : "new auto({})";
    AddClassResult(slot, type, is_reference ? Transfer::Tenure::kFragile : Transfer::Tenure::kOwned);
  } else if (is_reference || type.kind == Kind::kStandard) {
    AddCxxOutput(slot, type, "result");
  } else {
    return false;
  }
  return true;
}

const TypeRule* CallPlanner::ClassRule(const Slot& slot, const TypeNode& type) {
  auto rule = std::ranges::find(context_.types.rules(), std::optional(type.record), &TypeRule::record);
  if (IsClass(type) && rule != context_.types.rules().end()) return &*rule;
  frame_.Obstruct(fmt::format("`{}`, a `{}`, is not of one of the library's classes", slot.name, slot.type->spelling));
  return nullptr;
}

void CallPlanner::AddClassResult(const Slot& slot, const TypeNode& type, Transfer::Tenure tenure) {
  const TypeRule* rule = ClassRule(slot, type);
  if (!rule) return;
  if (tenure == Transfer::Tenure::kOwned && !rule->CanRelease())
    return frame_.Obstruct(fmt::format("`{}` has no public destructor", rule->name));

  // A handle is always a way to change its object, so it cannot stand for one that is const.
  if (tenure != Transfer::Tenure::kOwned && type.is_const && !slot.role.Has("borrowed")) {
    if (!context_.header.records[type.record].is_copyable || !rule->CanRelease()) {
      return frame_.Obstruct("its result is const and cannot be copied, so it needs a rule with `borrowed`");
    }
    result_form_ = "new auto({})";
    tenure = Transfer::Tenure::kOwned;
  }

  Transfer transfer = Begin(slot, Transfer::Kind::kHandle);
  transfer.handle = rule->name;
  transfer.tenure =
      tenure == Transfer::Tenure::kFragile && slot.role.Has("stable") ? Transfer::Tenure::kStable : tenure;

  // It may point into one of the objects that it came from, which any change to those can undo.
  bool has_source = std::ranges::any_of(frame_.parameters(), [&](const Slot* each) {
    return IsClass(each->IsPointer() ? Inner(*each->type) : Referent(*each->type));
  });
  transfer.is_view = tenure == Transfer::Tenure::kOwned && has_source && !source_.is_constructor &&
                     context_.header.records[type.record].has_view && !slot.role.Has("stable");
  if (transfer.is_view) transfer.tenure = Transfer::Tenure::kFragile;
  AddOutput(slot, std::move(transfer));
}

/// An object by reference, by value or in a `unique_ptr`. Its variable is a pointer in each case.
void CallPlanner::PlanClassInput(Slot& slot, const TypeNode& outer) {
  const bool is_unique = outer.standard_class == "unique_ptr";
  const TypeNode& type = is_unique ? Inner(outer) : outer;
  const TypeRule* rule = ClassRule(slot, type);
  if (!rule) return;
  const bool is_by_value = slot.type->kind != Kind::kReference;
  if (is_unique && !is_by_value)
    return frame_.Obstruct(fmt::format("`{}` is a reference to a `unique_ptr`", slot.name));

  bool is_moved =
      !is_unique && (slot.type->is_rvalue || (is_by_value && !context_.header.records[type.record].is_copyable));
  bool is_read = !is_unique && !is_moved && (is_by_value || type.is_const);
  Transfer transfer = Begin(slot, Transfer::Kind::kHandle);
  transfer.handle = rule->name;
  transfer.c_type = fmt::format("{}{} *", is_read ? "const " : "", type.spelling);
  transfer.use = is_unique                          ? Transfer::Use::kConsume
                 : is_read || slot.role.Has("read") ? Transfer::Use::kRead
                                                    : Transfer::Use::kChange;
  transfer.is_optional = slot.has_default || (is_unique && slot.role.Has("optional"));
  std::ranges::find(function_.variables, slot.place, &Variable::name)->c_type = transfer.c_type;

  slot.argument = "*" + slot.place;
  if (is_moved) slot.argument = fmt::format("std::move(*{})", slot.place);
  if (is_unique) slot.argument = fmt::format("{}({})", outer.spelling, slot.place);
  if (slot.has_default) slot.presence = slot.place;

  // A handle that the call makes has its inputs as parents anyway.
  bool may_be_kept = !is_by_value || context_.header.records[type.record].has_view;
  if (!is_unique && may_be_kept && ViewKeeper() == "self") slot.keeper = "self";
  AddInput(slot, std::move(transfer));
}

/// A default that is not a constant can be had only by leaving the argument out, and with it all that follow.
std::string CallPlanner::CxxCall() {
  std::vector<Slot*> slots = frame_.parameters();
  std::string callee = source_.callee;
  if (source_.is_method) {
    callee = slots.front()->place + "->" + callee;
    slots.erase(slots.begin());
  }

  std::string choices;
  std::string arguments;
  auto call = [&] { return fmt::format(fmt::runtime(result_form_), fmt::format("{}({})", callee, arguments)); };
  for (auto slot = slots.begin(); slot != slots.end(); ++slot) {
    if (!(*slot)->presence.empty()) {
      choices += fmt::format("!{} ? {} : ", (*slot)->presence, call());
      for (auto later = slot + 1; later != slots.end(); ++later) {
        auto input = std::ranges::find(input_slots_, *later);
        if (input == input_slots_.end()) continue;
        const Transfer& given = function_.inputs[static_cast<size_t>(input - input_slots_.begin())];
        function_.objects.push_back(fmt::format("AUG_REQUIRE({} || !{}, \"`{}` needs `{}` to be given too\");",
                                                (*slot)->presence, given.pointer.empty() ? given.place : given.pointer,
                                                (*later)->name, (*slot)->name));
      }
    }
    arguments += (arguments.empty() ? "" : ", ") + ((*slot)->argument.empty() ? (*slot)->place : (*slot)->argument);
  }
  return choices.empty() ? call() : "(" + choices + call() + ")";
}

}  // namespace august::author::generate
