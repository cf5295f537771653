// Planning a function pointer that August supplies.
//
// The library calls a C function of the adapter, which must find the August object to run. Libraries differ in how
// they allow for that, and Callback::Route lists the ways.

#include <fmt/core.h>

#include <algorithm>

#include "author/generate/plan/call.h"
#include "author/generate/plan/names.h"

namespace august::author::generate {
namespace {

using abi::TypeNode;
using Kind = TypeNode::Kind;

bool IsCallback(const Slot* slot) {
  return slot->role.Text("is") == "callback";
}

}  // namespace

void CallPlanner::FindContexts() {
  for (const Slot* slot : frame_.parameters()) {
    Slot* context = IsCallback(slot) ? frame_.FindParameter(slot->role.Text("context")) : nullptr;
    if (context && context->IsPointer()) context->receives_context = true;
  }
}

void CallPlanner::PlanCallback(Slot& slot) {
  if (!slot.IsPointer() || Inner(*slot.type).kind != Kind::kFunction || slot.is_result || slot.owner) {
    return frame_.Fault(slot.role.Line("is"),
                        fmt::format("`{}` is not a parameter that points to a function", slot.name));
  }
  const TypeNode& type = Inner(*slot.type);
  if (type.variadic) return frame_.Obstruct(fmt::format("the callback `{}` is variadic", slot.name));
  if (!slot.role.Has("scope")) return frame_.Lack(slot, "a `scope`");

  bool is_kept = slot.role.Text("scope") == "handle";
  if (is_kept && !slot.role.Has("kept_by")) return frame_.Lack(slot, "`kept_by`, since its scope is a handle");
  if (!is_kept) Forbid(slot, {"kept_by"}, "used only during the call");

  std::string name = source_.name + "_" + slot.name;
  if (!type.typedefs.empty()) name = type.typedefs.front();
  if (!slot.type->typedefs.empty()) name = slot.type->typedefs.front();
  if (slot.role.Has("interface")) name = slot.role.Text("interface");
  Callback callback{.interface = NameFor(name),
                    .method = slot.role.Has("method") ? LabelFor(slot.role.Text("method")) : "call",
                    .uses = slot.role.Words("uses")};

  // The callback's own parameters have a frame of their own.
  auto position = static_cast<size_t>(std::ranges::find(frame_.parameters(), &slot) - frame_.parameters().begin());
  std::vector<std::string> names = source_.parameters[position].inner_names;
  if (names.empty()) names = slot.type->parameter_names;
  if (names.empty()) names = type.parameter_names;
  names.resize(type.parameters.size());

  Frame frame(context_, source_.name);
  slot.role.TryParameters(context_.usage);
  for (size_t index = 0; index < names.size(); ++index) {
    const TypeNode& parameter = context_.header.types[type.parameters[index]];
    frame.AddParameter(ParameterName(names[index], index), parameter, slot.role, parameter.HasTypedef(names[index]));
    callback.parameters.push_back({frame.parameters().back()->place, parameter.spelling});
  }
  frame.Connect(/*is_callback=*/true);
  PlanRoute(slot, frame, callback);
  for (Slot* parameter : frame.parameters()) PlanArgument(frame, *parameter, callback);
  CheckLabels(callback.arguments, "inputs of a callback");

  // To stop the library, `on_error` may need the object, which a library with one context for it does not pass.
  if (const Slot* holder = frame_.FindParameter(slot.role.Text("kept_by"));
      holder && callback.route == Callback::Route::kHolder) {
    frame.Alias(holder->name, fmt::format("(({})((const aug_site *)({}))->object)", holder->type->spelling,
                                          callback.get_context.text));
  }
  callback.on_error = frame.Read(slot.role, "on_error");
  if (Inner(type).kind != Kind::kVoid) {
    callback.result = context_.types.DataOf(Inner(type)).data;
    if (!callback.result || callback.result->kind == Data::Kind::kRecord || callback.result->is_checked_in_c) {
      frame.Obstruct(fmt::format("its result, a `{}`, is not a number", Inner(type).spelling));
    }
    if (!callback.on_error) frame_.Lack(slot, "`on_error`: what C gets back when it throws");
  }
  if (!frame.obstacle().empty())
    return frame_.Obstruct(fmt::format("in the callback `{}`, {}", slot.name, frame.obstacle()));

  Transfer transfer = Begin(slot, Transfer::Kind::kCallback);
  transfer.use = is_kept ? Transfer::Use::kConsume : Transfer::Use::kChange;
  transfer.callback = function_.callbacks.size();
  function_.callbacks.push_back(std::move(callback));
  AddInput(slot, std::move(transfer));
}

void CallPlanner::PlanRoute(Slot& slot, Frame& frame, Callback& callback) {
  const std::string name = slot.role.Text("context");
  const Slot* given = frame_.FindParameter(name);
  const bool is_kept = slot.role.Text("scope") == "handle";
  if (given && !given->receives_context) given = nullptr;
  if (!given && !slot.role.Has("set_context")) {
    if (!name.empty())
      frame_.Fault(slot.role.Line("context"), fmt::format("the context `{}` is not a pointer parameter", name));
    if (is_kept) frame_.Lack(slot, "a `context` or `set_context`, since it is kept");
    return;
  }

  // The way there.
  if (given) {
    auto sharers = std::ranges::count_if(frame_.parameters(), [&](const Slot* other) {
      return IsCallback(other) && other->role.Text("context") == name;
    });
    callback.context_place = given->place;
    callback.route = sharers > 1 ? Callback::Route::kSharedContext : Callback::Route::kContext;
  } else {
    frame_.Alias("context", "aug_context");
    if (!name.empty()) frame_.Alias(name, "aug_context");
    callback.set_context = frame_.Read(slot.role, "set_context");
    callback.route = is_kept ? Callback::Route::kHolder : Callback::Route::kContext;
  }

  // The way back: an expression, the parameter of the same name, or the first `void *` that has no role.
  callback.get_context = frame.Read(slot.role, "get_context");
  if (callback.get_context) return;

  Slot* received = frame.FindParameter(name);
  for (bool is_const : {false, true}) {
    for (Slot* each : frame.parameters()) {
      const TypeNode& value = frame.ValueType(*each);
      bool fits = each->IsPointer() && value.kind == Kind::kVoid && value.is_const == is_const && each->role.empty();
      if (!received && fits) received = each;
    }
  }
  if (!received) return frame_.Lack(slot, "`get_context`, since it takes no `void *`");
  received->receives_context = true;
  callback.get_context = {received->place};
}

void CallPlanner::PlanArgument(Frame& frame, Slot& slot, Callback& callback) {
  const std::string is = slot.role.Text("is");
  if (slot.receives_context || slot.role.Has("hidden") || (slot.gives_length && !slot.role.Has("name"))) return;
  if (slot.role.Has("direction") && slot.role.Text("direction") != "in") {
    return frame.Obstruct(fmt::format("`{}` is for the callback to fill in", slot.name));
  }

  Transfer argument = Begin(slot, Transfer::Kind::kValue);
  if (is == "handle" || (is.empty() && (slot.role.Has("type") || !context_.types.HandlesOf(*slot.type).empty()))) {
    const TypeRule* rule = ChooseHandle(frame, slot, *slot.type);
    if (!rule) return;
    // A second record of an object that is in use could not know that it is.
    if (!rule->settings.Has("scoped") && !slot.role.Has("borrowed")) {
      return frame.Obstruct(fmt::format("`{}` needs to be `hidden`, `borrowed` or of a `scoped` type", slot.name));
    }
    NoteGuess(rule->settings);
    argument.kind = Transfer::Kind::kHandle;
    argument.handle = rule->name;
    argument.use = Inner(*slot.type).is_const || slot.role.Has("read") ? Transfer::Use::kRead : Transfer::Use::kChange;
  } else if (is == "text" || is == "bytes" || is == "list") {
    argument.kind = is == "text"    ? Transfer::Kind::kText
                    : is == "bytes" ? Transfer::Kind::kBytes
                                    : Transfer::Kind::kList;
    if (is == "list" && slot.role.Has("items")) argument.kind = Transfer::Kind::kTextList;
    if (!ReadElement(frame, slot, *slot.type, argument)) return;
    argument.length = frame.ReadAmount(slot, "length");
    if (!argument.length && is != "text" && !slot.role.Has("items")) return frame.Lack(slot, "a `length`");
  } else if (slot.IsPointer() && is != "value") {
    return frame.Obstruct(fmt::format("the pointer `{}`, a `{}`, needs a rule", slot.name, slot.type->spelling));
  } else {
    std::optional<TypeNode> type = frame.ValueType(slot);
    if (type->kind == Kind::kVoid) type = context_.types.FindElement(slot.role.Text("element"));
    if (!type) return frame.Lack(slot, "an `element` that names a number or a struct");

    auto [data, obstacle] = context_.types.DataOf(*type);
    if (!data) return frame.Obstruct(fmt::format("`{}`, a `{}`, is {}", slot.name, slot.type->spelling, obstacle));
    argument.data = std::move(*data);
    if (slot.IsPointer()) {
      argument.pointer = slot.place;
      argument.place = fmt::format("*(const {} *){}", type->spelling, slot.place);
    }
  }
  callback.arguments.push_back(std::move(argument));
}

}  // namespace august::author::generate
