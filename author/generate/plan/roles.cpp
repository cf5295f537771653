// From the role of one parameter, field or result to the transfers that it needs.

#include <fmt/core.h>

#include <algorithm>

#include "abi/descriptor.h"
#include "author/generate/plan/call.h"
#include "author/generate/plan/names.h"
#include "support/text.h"

namespace august::author::generate {
namespace {

using abi::TypeNode;
using Kind = TypeNode::Kind;

bool IsByte(const TypeNode& type) {
  return type.kind == Kind::kVoid || (type.kind == Kind::kInteger && type.bits == 8);
}

Transfer::Kind BufferKind(const Settings& role) {
  if (role.Text("is") == "list") return role.Has("items") ? Transfer::Kind::kTextList : Transfer::Kind::kList;
  return role.Text("is") == "text" ? Transfer::Kind::kText : Transfer::Kind::kBytes;
}

}  // namespace

void CallPlanner::PlanSlot(Slot& slot) {
  const std::string is = slot.role.Text("is");
  const TypeNode& value = frame_.ValueType(slot);
  const bool counts = slot.receives_length || slot.gives_capacity || slot.gives_length;
  if (slot.receives_context) return;

  // A count goes with its buffer, and so is never left to the default that C++ gives it.
  if (counts) slot.has_default = false;

  if (is == "status" || (slot.is_result && is.empty() && slot.role.Has("hidden") && !slot.role.Has("owned"))) {
    if (!slot.is_result) frame_.Fault(slot.role.Line("is"), "only a result can be a `status`");
    return AddCleanup(slot, slot.role, slot.place, slot.place);
  }
  if (!(slot.role.Has("fixed") && (slot.IsPointer() || value.kind == Kind::kInteger)) && PlanCxx(slot)) return;
  if (slot.role.Has("fixed") && slot.IsPointer() && is != "value" && !counts)
    return AddFixed(slot, slot.place, *slot.type);
  if (is == "callback") return PlanCallback(slot);

  // What the rule of its type decides.
  bool may_be_handle =
      !context_.types.HandlesOf(*slot.type).empty() || (slot.IsPointer() && !context_.types.HandlesOf(value).empty());
  if (is == "handle" || (is.empty() && (may_be_handle || slot.role.Has("type")))) return PlanHandle(slot);
  if (!slot.fields.empty()) return PlanStruct(slot);
  if (const TypeRule* rule = context_.types.SliceOf(value); rule && is != "list") return PlanSlice(slot, *rule);

  if (is == "text" || is == "bytes" || is == "list") return PlanBuffer(slot);
  if (!slot.IsPointer()) return PlanNumber(slot);
  if (is == "value" || counts) return PlanValue(slot);

  std::string_view what = value.kind == Kind::kFunction ? "callback" : "pointer";
  frame_.Obstruct(fmt::format("the {} `{}`, a `{}`, needs a rule", what, slot.name, slot.type->spelling));
}

/// A number or struct that is passed or returned by value, or a field that is one.
void CallPlanner::PlanNumber(Slot& slot) {
  if (!slot.owner) Forbid(slot, {"direction", "optional", "kept_by"}, "passed by value");
  if (slot.role.Has("fixed") && !slot.receives_length) return AddFixed(slot, slot.place, *slot.type);
  PlanValue(slot);
}

/// One number or struct, directly or behind a pointer.
void CallPlanner::PlanValue(Slot& slot) {
  Forbid(slot, {"length", "size", "capacity", "written", "consumed", "owned", "borrowed"}, "one value");
  if (slot.type->was_array && slot.type->bound != "1") {
    return frame_.Fault(slot.role.Line("is"), fmt::format("`{}` is an array, not one value", slot.name),
                        "give it `is = \"list\"` or `is = \"bytes\"`");
  }
  if (slot.owner && slot.IsPointer())
    return frame_.Obstruct(fmt::format("the field `{}` points to one value", slot.name));

  Transfer transfer = Begin(slot, Transfer::Kind::kValue);
  TypeNode type = frame_.ValueType(slot);
  transfer.place = Frame::ValuePlace(slot);
  if (slot.IsPointer()) transfer.pointer = slot.place;
  if (slot.IsPointer() && type.kind == Kind::kVoid) {
    std::optional<TypeNode> element = context_.types.FindElement(slot.role.Text("element"));
    if (!element) return frame_.Lack(slot, "an `element` that names a number or a struct");
    type = *element;
    transfer.place = fmt::format("*({} *){}", type.spelling, slot.place);
  }

  auto [data, obstacle] = context_.types.DataOf(type, slot.bits);
  if (!data) return frame_.Obstruct(fmt::format("`{}`, a `{}`, is {}", slot.name, slot.type->spelling, obstacle));
  transfer.c_type = data->c_type;
  transfer.data = std::move(*data);

  // A count that other roles name gets its direction from them.
  Direction direction = DirectionOf(slot);
  bool is_read = direction != Direction::kOut || slot.gives_capacity || slot.receives_length;
  bool is_written = direction != Direction::kIn;
  if ((slot.IsPointer() || slot.owner) && !slot.role.Has("direction") &&
      (slot.gives_length || slot.role.Has("hidden"))) {
    is_read = slot.gives_capacity || slot.receives_length;
  }

  if (slot.is_result) {
    is_read = false;
    AddCleanup(slot, slot.role, slot.place, slot.place);
  } else if (!slot.owner && (slot.IsPointer() || type.kind == Kind::kRecord)) {
    MakeCell(slot, slot.role.Has("kept_by") ? Variable::Storage::kKeptCell : Variable::Storage::kCell);
    std::ranges::find(function_.variables, slot.place, &Variable::name)->c_type = type.spelling;
  }

  if (slot.receives_length) {
    Forbid(slot, {"fixed"}, "a length");
  } else if (slot.role.Has("fixed")) {
    AddFixed(slot, transfer.place, type);
  } else if (is_read) {
    AddInput(slot, transfer);
  }

  if (!slot.is_result) transfer.pointer.clear();
  transfer.is_optional &= slot.is_result;
  bool is_dropped = slot.role.Has("hidden") || (slot.gives_length && !slot.role.Has("name"));
  if (is_written && !is_dropped) AddOutput(slot, std::move(transfer));
}

/// Checks what the pointer points to against the kind of buffer, and fills in a list's element.
bool CallPlanner::ReadElement(Frame& frame, const Slot& slot, const TypeNode& pointer, Transfer& transfer) {
  auto mismatch = [&](std::string_view wanted) {
    frame.Fault(slot.role.Line("is"), fmt::format("`{}`, a `{}`, is not {}", slot.name, slot.type->spelling, wanted));
    return false;
  };
  if (pointer.kind != Kind::kPointer) return mismatch("a pointer");

  const TypeNode& item = Inner(pointer);
  if (transfer.kind == Transfer::Kind::kTextList) {
    return (item.kind == Kind::kPointer && IsByte(Inner(item))) || mismatch("an array of strings");
  }
  if (transfer.kind != Transfer::Kind::kList) return IsByte(item) || mismatch("a pointer to bytes");

  std::optional<TypeNode> element = item;
  if (item.kind == Kind::kVoid) element = context_.types.FindElement(slot.role.Text("element"));
  if (!element) {
    frame.Lack(slot, "an `element` that names a type of number");
    return false;
  }

  std::optional<Data> data = context_.types.DataOf(*element).data;
  if (!data || (data->kind != Data::Kind::kInteger && data->kind != Data::Kind::kFloat)) {
    frame.Obstruct(fmt::format("the items of `{}`, each a `{}`, are not numbers", slot.name, element->spelling));
    return false;
  }
  transfer.data = std::move(*data);
  return true;
}

void CallPlanner::PlanBuffer(Slot& slot) {
  Forbid(slot, {"consumed", "owned", "borrowed", "fixed"}, "a buffer");
  Transfer transfer = Begin(slot, BufferKind(slot.role));
  Direction direction = DirectionOf(slot);

  // The library hands back memory of its own as a result, in a field, or through one more level of pointer.
  const TypeNode* pointer = slot.type;
  bool is_handed_back = slot.is_result || (slot.owner && direction == Direction::kOut && !slot.role.Has("capacity"));
  if (direction == Direction::kOut && !slot.is_result && !slot.owner && slot.IsPointer() &&
      Inner(*pointer).kind == Kind::kPointer) {
    is_handed_back = true;
    pointer = &Inner(*pointer);
    transfer.place = "*" + slot.place;
    MakeCell(slot);
  }
  if (!ReadElement(frame_, slot, *pointer, transfer)) return;

  if (is_handed_back) return PlanLibraryMemory(slot, std::move(transfer));
  Forbid(slot, {"free"}, "the adapter's own memory");
  if (direction == Direction::kOut) return PlanOutputBuffer(slot, std::move(transfer));
  PlanInputBuffer(slot, std::move(transfer));
}

void CallPlanner::PlanInputBuffer(Slot& slot, Transfer transfer) {
  Forbid(slot, {"capacity", "hidden"}, "an input");
  if (slot.role.Has("length")) {
    const Slot* length = frame_.FindLength(slot);
    if (!length) {
      return frame_.Fault(slot.role.Line("length"),
                          fmt::format("the `length` of `{}` names no integer parameter", slot.name),
                          "name the parameter that receives it, or give the least number of items as `size`");
    }
    transfer.length_place = Frame::ValuePlace(*length);
    transfer.length_type = frame_.ValueType(*length).spelling;
    if (!slot.role.Has("kept_by")) Lend(*length);
  }

  transfer.is_exact = slot.role.Has("exact");
  if (slot.role.Has("size")) transfer.sizes.push_back(frame_.ReadAmount(slot, "size"));
  if (!slot.type->bound.empty()) transfer.sizes.push_back(frame_.Widened(frame_.Resolve(slot.type->bound, 0)));

  // As in `const char name[64]`: the text may be shorter, but the library may read all of the array.
  if (transfer.kind == Transfer::Kind::kText && !slot.type->bound.empty() && !slot.role.Has("length")) {
    transfer.padded_size = transfer.sizes.back();
    transfer.sizes.pop_back();
  }

  bool has_end = transfer.kind == Transfer::Kind::kText || transfer.kind == Transfer::Kind::kTextList;
  if (!has_end && transfer.length_place.empty() && transfer.sizes.empty())
    return frame_.Lack(slot, "a `length` or a `size`");

  bool is_changed = DirectionOf(slot) == Direction::kInOut;
  transfer.is_lent = is_changed && transfer.kind == Transfer::Kind::kList;
  // August's text never changes, so a library that does not promise to leave it alone gets a copy.
  transfer.is_copied = slot.role.Has("kept_by") || transfer.padded_size || (is_changed && !transfer.is_lent) ||
                       (transfer.kind == Transfer::Kind::kText && !Inner(*slot.type).is_const);
  if (is_changed) Forbid(slot, {"kept_by", "items"}, "changed by the call");
  if (!is_changed || transfer.is_lent) Forbid(slot, {"written"}, "not a result");
  AddInput(slot, transfer);
  if (!is_changed || transfer.is_lent) return;

  // Text and bytes cannot change in place, so the changed copy is a result.
  Transfer changed = Begin(slot, transfer.kind);
  changed.input = transfer.label;
  changed.length = frame_.ReadAmount(slot, "written");
  AddOutput(slot, std::move(changed));
}

void CallPlanner::PlanOutputBuffer(Slot& slot, Transfer transfer) {
  Forbid(slot, {"length", "size", "kept_by", "optional", "items"}, "an `out` buffer, which has a `capacity`");
  if (slot.role.Has("capacity")) transfer.capacities.push_back(frame_.ReadAmount(slot, "capacity"));
  if (!slot.type->bound.empty()) transfer.capacities.push_back(frame_.Widened(frame_.Resolve(slot.type->bound, 0)));
  if (transfer.capacities.empty()) return frame_.Lack(slot, "a `capacity`");

  transfer.length = frame_.ReadAmount(slot, "written");
  Lend(slot);
  AddOutput(slot, std::move(transfer));
}

void CallPlanner::PlanLibraryMemory(Slot& slot, Transfer transfer) {
  Forbid(slot, {"capacity", "written", "size", "kept_by"}, "memory that the library hands back");
  transfer.length = frame_.ReadAmount(slot, "length");
  bool has_end = transfer.kind == Transfer::Kind::kText || transfer.kind == Transfer::Kind::kTextList;
  if (!has_end && !transfer.length && !slot.role.Has("hidden")) return frame_.Lack(slot, "a `length`");

  AddCleanup(slot, slot.role, transfer.place, transfer.place);
  if (!slot.role.Has("hidden")) AddOutput(slot, std::move(transfer));
}

/// A struct of a pointer and a length is a buffer whose two places are its fields.
void CallPlanner::PlanSlice(Slot& slot, const TypeRule& rule) {
  NoteGuess(rule.settings);
  Forbid(slot, {"length", "capacity", "written"}, "a struct that holds its own length");
  if (slot.type->was_array) return frame_.Obstruct(fmt::format("`{}` is an array of `{}`", slot.name, rule.c_name));

  const std::vector<abi::CRecord::Member>& members = context_.header.records[*rule.record].members;
  auto data = std::ranges::find(members, rule.settings.Text("data"), &abi::CRecord::Member::name);
  auto length = std::ranges::find(members, rule.settings.Text("length"), &abi::CRecord::Member::name);
  if (data == members.end() || length == members.end()) return frame_.Obstruct("the rule of its type has a fault");

  std::string prefix = slot.place + (slot.IsPointer() ? "->" : ".");
  Transfer transfer = Begin(slot, BufferKind(slot.role.Has("is") ? slot.role : rule.settings));
  transfer.place = prefix + data->name;
  transfer.c_type = context_.header.types[data->type.id].spelling;
  if (!slot.is_result && !slot.owner) MakeCell(slot);

  Direction direction = DirectionOf(slot);
  if (direction != Direction::kOut) {
    Transfer input = transfer;
    input.length_place = prefix + length->name;
    input.length_type = context_.header.types[length->type.id].spelling;
    input.is_copied = slot.role.Has("kept_by");
    if (slot.IsPointer() && direction == Direction::kIn) input.pointer = slot.place;
    input.is_exact = slot.role.Has("exact");
    if (slot.role.Has("size")) input.sizes.push_back(frame_.ReadAmount(slot, "size"));
    AddInput(slot, std::move(input));
  }
  if (direction == Direction::kIn) return;

  // A function that frees the struct takes its address, and one that frees the data takes that.
  const Settings& freer = slot.role.Has("free") ? slot.role : rule.settings;
  std::vector<const abi::CFunction*> release = context_.header.Declarations(freer.Text("free"));
  std::string argument = transfer.place;
  if (!release.empty() && !release[0]->parameters.empty()) {
    const TypeNode& taken = context_.header.types[release[0]->parameters[0].type.id];
    if (taken.kind == Kind::kRecord) argument = Frame::ValuePlace(slot);
    if (taken.kind == Kind::kPointer && Inner(taken).kind == Kind::kRecord)
      argument = (slot.IsPointer() ? "" : "&") + slot.place;
  }
  bool is_behind_result = slot.is_result && slot.IsPointer();
  if (direction == Direction::kOut) AddCleanup(slot, freer, is_behind_result ? slot.place : transfer.place, argument);

  function_.reads_result |= is_behind_result;
  transfer.length = {prefix + length->name};
  transfer.is_optional &= direction == Direction::kOut;
  if (!slot.role.Has("hidden")) AddOutput(slot, std::move(transfer));
}

/// A struct that is not a handle, and whose fields have roles. The others are zero.
void CallPlanner::PlanStruct(Slot& slot) {
  Forbid(slot, {"is", "direction", "kept_by"}, "a struct whose fields have roles");
  if (slot.type->was_array && slot.type->bound != "1")
    return frame_.Obstruct(fmt::format("`{}` is an array", slot.name));
  if (!slot.is_result) MakeCell(slot);

  function_.reads_result |= slot.is_result && slot.IsPointer();
  PlanFields(slot);
  AddCleanup(slot, slot.role, slot.IsPointer() ? slot.place : "1", slot.IsPointer() ? slot.place : "&" + slot.place);
}

void CallPlanner::PlanFields(Slot& slot) {
  for (Slot* field : slot.fields) {
    if (!field->role.empty() || field->gives_capacity) PlanSlot(*field);
  }
}

const TypeRule* CallPlanner::ChooseHandle(Frame& frame, const Slot& slot, const TypeNode& pointer) {
  std::vector<const TypeRule*> found = context_.types.HandlesOf(pointer);
  if (slot.role.Has("type")) {
    auto named = std::ranges::find(context_.types.rules(), slot.role.Text("type"), &TypeRule::name);
    bool fits = named != context_.types.rules().end() && named->IsHandle() && pointer.kind == Kind::kPointer &&
                (Inner(pointer).kind == Kind::kRecord ? named->record == Inner(pointer).record
                                                      : Inner(pointer).kind == Kind::kVoid || !named->record);
    if (fits) return &*named;
    frame.Fault(slot.role.Line("type"), fmt::format("`{}`, a `{}`, cannot be a handle `{}`", slot.name,
                                                    slot.type->spelling, slot.role.Text("type")));
    return nullptr;
  }
  if (found.size() == 1) return found[0];

  // Of a struct's several names, a release function can only mean the one that lists it.
  std::vector<std::string> names;
  for (const TypeRule* rule : found) {
    if (std::ranges::count(rule->settings.Words("release"), source_.name) != 0) return rule;
    names.push_back(rule->name);
  }
  frame.Lack(slot, found.empty() ? fmt::format("a `[[type]]` rule that makes a handle of `{}`", pointer.spelling)
                                 : fmt::format("a `type`: `{}`", Join(names, "` or `")));
  return nullptr;
}

void CallPlanner::PlanHandle(Slot& slot) {
  Forbid(slot, {"length", "size", "capacity", "written", "free"}, "a handle");
  Transfer transfer = Begin(slot, Transfer::Kind::kHandle);
  if (slot.type->was_array && slot.type->bound != "1")
    return frame_.Obstruct(fmt::format("`{}` is an array", slot.name));

  const TypeNode* pointer = slot.type;
  bool is_indirect = !slot.is_result && !slot.owner && slot.IsPointer() && Inner(*pointer).kind == Kind::kPointer &&
                     context_.types.HandlesOf(*pointer).empty();
  if (is_indirect) {
    pointer = &Inner(*pointer);
    transfer.place = "*" + slot.place;
    transfer.c_type = pointer->spelling;
    MakeCell(slot);
  }

  const TypeRule* rule = ChooseHandle(frame_, slot, *pointer);
  if (!rule) return;
  NoteGuess(rule->settings);
  transfer.handle = rule->name;

  bool is_release =
      !released_ && !slot.is_result && std::ranges::count(rule->settings.Words("release"), source_.name) != 0;
  bool is_consumed = is_release || slot.role.Has("consumed");
  if (slot.is_result || DirectionOf(slot) == Direction::kOut ||
      (is_indirect && !is_consumed && !slot.role.Has("direction"))) {
    if (!slot.is_result && !is_indirect && !slot.owner) {
      return frame_.Fault(slot.role.Line("direction"), fmt::format("`{}` is a handle, not a place for one", slot.name),
                          "a function that fills in a handle takes it as an input");
    }
    if (slot.role.Has("owned") == slot.role.Has("borrowed")) return frame_.Lack(slot, "either `owned` or `borrowed`");
    if (slot.role.Has("owned") && (!rule->CanRelease() || rule->settings.Has("scoped"))) {
      return frame_.Lack(slot, fmt::format("`{}` to have a `release`, since it is owned", rule->name));
    }
    if (slot.role.Has("borrowed"))
      transfer.tenure = slot.role.Has("stable") ? Transfer::Tenure::kStable : Transfer::Tenure::kFragile;
    return AddOutput(slot, std::move(transfer));
  }

  if (DirectionOf(slot) == Direction::kInOut)
    return frame_.Obstruct(fmt::format("the call may replace the handle `{}`", slot.name));
  Forbid(slot, {"owned", "borrowed", "parent", "hidden"}, "an input");
  if (is_release) released_ = rule;
  bool is_read = (Inner(*pointer).is_const || slot.role.Has("read")) && slot.fields.empty();
  transfer.use = is_consumed ? Transfer::Use::kConsume : is_read ? Transfer::Use::kRead : Transfer::Use::kChange;
  if (!slot.fields.empty() && (is_consumed || transfer.is_optional)) {
    return frame_.Fault(slot.role.Line(), fmt::format("`{}` may be gone, so its fields can have no roles", slot.name));
  }

  AddInput(slot, std::move(transfer));
  PlanFields(slot);
}

Transfer CallPlanner::Begin(const Slot& slot, Transfer::Kind kind) const {
  return {.kind = kind,
          .label = ParameterLabelFor(slot.role.Has("name") ? slot.role.Text("name") : slot.name),
          .place = slot.place,
          .c_type = slot.type->spelling,
          .is_optional = slot.role.Has("optional")};
}

CallPlanner::Direction CallPlanner::DirectionOf(const Slot& slot) const {
  if (slot.is_result || slot.role.Text("direction") == "out") return Direction::kOut;
  return slot.role.Text("direction") == "inout" ? Direction::kInOut : Direction::kIn;
}

/// Gives a parameter zeroed storage: what it points to, or itself if it is a struct.
void CallPlanner::MakeCell(const Slot& slot, Variable::Storage storage) {
  Variable& variable = *std::ranges::find(function_.variables, slot.place, &Variable::name);
  variable.c_type = frame_.ValueType(slot).spelling;
  variable.storage = slot.IsPointer() ? storage : Variable::Storage::kStruct;
}

void CallPlanner::AddFixed(const Slot& slot, const std::string& place, const TypeNode& type) {
  if (slot.is_result) return Forbid(slot, {"fixed"}, "a result");

  Fixed fixed{place, type.spelling, frame_.Read(slot.role, "fixed", &slot)};
  bool reads_input = std::ranges::any_of(frame_.parameters(),
                                         [&](const Slot* other) { return Mentions(fixed.value.text, other->place); });
  // A mask such as `~flags` is meant to wrap.
  fixed.is_checked = type.kind == Kind::kInteger && reads_input && fixed.value.text.find('~') == std::string::npos;
  if (fixed.is_checked) fixed.value = frame_.Widened(std::move(fixed.value));

  function_.fixed.push_back(std::move(fixed));
  Lend(slot);
}

/// `free` is a function's name or a whole statement.
void CallPlanner::AddCleanup(const Slot& slot, const Settings& settings, const std::string& pointer,
                             const std::string& argument) {
  if (!settings.Has("free")) return;

  Expression statement = frame_.Read(settings, "free", &slot);
  if (abi::IsIdentifier(statement.text)) {
    bool is_data = !context_.types.SliceOf(frame_.ValueType(slot)) && slot.fields.empty();
    statement.text += fmt::format("({}{})", is_data ? "AUG_UNCONST(" : "", is_data ? argument + ")" : argument);
  }
  bool is_behind_result = slot.owner && slot.is_result && slot.owner->IsPointer();
  function_.cleanups.push_back({is_behind_result ? "result && " + pointer : pointer, std::move(statement)});
}

void CallPlanner::AddInput(const Slot& slot, Transfer transfer) {
  if (!slot.role.Has("kept_by")) Lend(slot);
  function_.inputs.push_back(std::move(transfer));
  input_slots_.push_back(&slot);
}

void CallPlanner::AddOutput(const Slot& slot, Transfer transfer) {
  transfer.is_hidden = slot.role.Has("hidden");
  function_.outputs.push_back(std::move(transfer));
  output_slots_.push_back(&slot);
}

/// A handle outlives the call, so it must not be left pointing into the call's buffers.
void CallPlanner::Lend(const Slot& slot) {
  if (!slot.owner || slot.is_result || slot.bits != 0 || context_.types.HandlesOf(*slot.owner->type).empty()) return;
  if (std::ranges::count(function_.lent_fields, slot.place) == 0) function_.lent_fields.push_back(slot.place);
}

void CallPlanner::Forbid(const Slot& slot, std::initializer_list<std::string_view> keys, std::string_view what) {
  for (std::string_view key : keys) {
    if (!slot.role.Has(key)) continue;
    frame_.Fault(slot.role.Line(key), fmt::format("`{}` does not apply to `{}`, which is {}", key, slot.name, what));
  }
}

void CallPlanner::NoteGuess(const Settings& settings) {
  if (guess_.empty()) guess_ = settings.Text("guess");
}

}  // namespace august::author::generate
