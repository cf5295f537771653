// The steps before the library is called. Any of them may give the call up.

#include <algorithm>

#include "author/generate/plan/types.h"
#include "author/generate/write/function.h"
#include "support/text.h"

namespace august::author::generate {
namespace {

using Kind = Transfer::Kind;

std::string_view ModeOf(Transfer::Use use) {
  if (use == Transfer::Use::kRead) return "AUG_HANDLE_READ";
  return use == Transfer::Use::kChange ? "AUG_HANDLE_CHANGE" : "AUG_HANDLE_CONSUME";
}

bool IsNarrow(const Data& element) {
  return element.kind == Data::Kind::kInteger && !element.shares_layout;
}

/// Whether the call's handles must be marked as in use. They need not be if it ends no handle and runs no August code,
/// since nothing could then see the marks.
bool MarksHandles(const Function& function) {
  const bool is_eventful = function.runs_callbacks || std::ranges::any_of(function.inputs, [](const Transfer& input) {
                             return input.keeper || input.kind == Kind::kCallback ||
                                    (input.kind == Kind::kHandle && input.use != Transfer::Use::kRead);
                           });
  return is_eventful && std::ranges::count(function.inputs, Kind::kHandle, &Transfer::kind) != 0;
}

/// The arguments of `aug_room` that describe one item.
std::string ItemLayout(const Transfer& buffer) {
  return buffer.kind == Kind::kList ? fmt::format("sizeof({0}), __alignof__({0})", buffer.data.c_type) : "1, 1";
}

}  // namespace

/// Takes charge of what the call consumes, before anything can fail.
void FunctionWriter::WriteEntry() {
  std::vector<std::string> uses;
  for (size_t index = 0; index < inputs_.size(); ++index) {
    const Transfer& input = function_.inputs[index];
    if (input.kind == Kind::kHandle) {
      uses.push_back(fmt::format("{{{}, {}, {}, 0}}", RecordOf(input.label), ModeOf(input.use), Quoted(input.label)));
    } else if (input.kind == Kind::kCallback) {
      std::string token = copies_[input.label].buffer = names_.Take(input.label + "_token");
      code_.Line("{}void *{} = aug_callback_take({}, {});", input.keeper ? "AUG_OWNED_TOKEN " : "", token,
                 inputs_[index].host, inputs_[index].value);
    }
  }

  if (!uses.empty()) code_.Line("aug_handle_use aug_uses[] = {{{}}};", Join(uses, ", "));
  if (MarksHandles(function_)) {
    code_.Line("AUG_CALL(aug_uses, {});", uses.size());
    code_.Line("AUG_PASS(aug_handles_enter(aug_uses, {}, aug_error));", uses.size());
  } else {
    if (!uses.empty()) code_.Line("AUG_PASS(aug_handles_check(aug_uses, {}, aug_error));", uses.size());
    if (std::ranges::count(function_.outputs, Kind::kHandle, &Transfer::kind) != 0) code_.Line("AUG_CALL(NULL, 0);");
  }
  code_.Gap();
}

void FunctionWriter::WriteVariables() {
  for (const Variable& variable : function_.variables) {
    switch (variable.storage) {
      case Variable::Storage::kPlain:
        undeclared_.insert(variable.name);
        break;
      case Variable::Storage::kStruct:
        code_.Line("{} = {{}};", Declaration(variable.c_type, variable.name));
        break;
      case Variable::Storage::kCell:
        code_.Line("AUG_CELL({}, {}, {});", variable.c_type, variable.name, What(variable.name));
        break;
      case Variable::Storage::kKeptCell: {
        std::string cell = names_.Take(variable.name + "_cell");
        code_.Line("AUG_SCRATCH void *{0} = aug_buffer_new(sizeof({1}), __alignof__({1}), {2});", cell, variable.c_type,
                   What(variable.name));
        Require(cell, "out of memory");
        code_.Line("{0} *{1} = ({0} *){2};", variable.c_type, variable.name, cell);
        for (const Transfer& input : function_.inputs) {
          if (input.pointer == variable.name) copies_[input.label].buffer = cell;
        }
      }
    }
  }
}

void FunctionWriter::WriteInput(const Transfer& input, const Carriers& from) {
  if (input.kind == Kind::kCallback) return WriteCallbackInput(input, from);

  if (input.kind == Kind::kHandle) {
    Assign(input.place, input.c_type, fmt::format("({})aug_object({})", input.c_type, from.value));
    for (size_t index = 0; index < function_.lent_fields.size(); ++index) {
      const std::string& field = function_.lent_fields[index];
      if (field.starts_with(input.place + "->")) code_.Line("AUG_LEND({}, {});", index, field);
    }
    return;
  }

  // An absent record has no arrays to check.
  bool is_guarded = input.kind == Kind::kValue && input.is_optional;
  if (is_guarded) code_.Line("if ({}) {{", from.present);
  if (input.kind == Kind::kValue) {
    WriteData(input.data, input.place, input.label, from);
  } else {
    WriteInputBuffer(input, from);
  }
  if (is_guarded) code_.Line("}}");
  if (input.is_optional && !input.pointer.empty()) code_.Line("if (!{}) {} = NULL;", from.present, input.pointer);
}

/// The descriptor's bounds have been checked by now, so most numbers only need a cast.
void FunctionWriter::WriteData(const Data& data, const std::string& place, const std::string& label,
                               const Carriers& from) {
  if (data.kind == Data::Kind::kRecord) {
    std::string prefix = place.starts_with('*') ? fmt::format("({}).", place) : place + ".";
    for (size_t index = 0; index < data.fields.size(); ++index) {
      const Data& field = data.fields[index];
      WriteData(field, prefix + field.member, label + "." + field.label, from.fields[index]);
    }
  } else if (data.count != 0) {
    bool is_bytes = data.kind == Data::Kind::kBytes;
    Require(fmt::format("{} == {}", from.count, data.count),
            fmt::format("`{}` must have {}", label, Count(data.count, is_bytes ? "byte" : "item")));
    if (is_bytes) return code_.Line("memcpy(&{}, {}, {});", place, from.value, data.count);

    code_.Line("AUG_CONVERT({}, &{}, {}, {}, {:d}, {});", data.fields[0].c_type, place, from.value, data.count,
               IsNarrow(data.fields[0]), Quoted(fmt::format("an item of `{}` is out of range", label)));
  } else if (data.is_checked_in_c) {
    Store(place, data.c_type, {from.value}, fmt::format("`{}` is out of range", label));
  } else {
    Assign(place, data.c_type, fmt::format("({}){}", data.c_type, from.value));
  }
}

void FunctionWriter::WriteInputBuffer(const Transfer& input, const Carriers& from) {
  std::string items = WriteCopy(input, from);
  if (input.is_optional) items = fmt::format("({} ? {} : NULL)", from.present, items);
  Assign(input.place, input.c_type, fmt::format("({}){}", input.c_type, items));
  if (input.length_place.empty()) return;

  const Transfer& first = *std::ranges::find(function_.inputs, input.length_place, &Transfer::length_place);
  if (&first == &input) {
    return Store(input.length_place, input.length_type, {from.count}, fmt::format("`{}` is too long", input.label));
  }

  // Inputs that share a length must be equally long, as far as they are there.
  for (const Transfer* other = &first; other != &input; ++other) {
    if (other->length_place != input.length_place) continue;
    const Carriers& earlier = inputs_[static_cast<size_t>(other - function_.inputs.data())];
    std::string condition = fmt::format("{} == {}", from.count, earlier.count);
    for (const Carriers* each : {&from, &earlier}) {
      if (!each->present.empty()) condition += " || !" + each->present;
    }
    Require(condition, fmt::format("`{}` and `{}` must be equally long", other->label, input.label));
  }
  if (first.is_optional) {
    code_.Line("if ({} != 0) {{", from.count);
    Store(input.length_place, input.length_type, {from.count}, fmt::format("`{}` is too long", input.label));
    code_.Line("}}");
  }
}

/// Returns the address to give the library: August's own storage where that will do, and else a scratch copy.
std::string FunctionWriter::WriteCopy(const Transfer& input, const Carriers& from) {
  const std::string what = What(input.label);
  const bool needs_nul = input.kind == Kind::kText && input.length_place.empty();
  if (needs_nul) {
    Require(fmt::format("!aug_has_nul({}, {})", from.value, from.count),
            fmt::format("`{}` has a NUL inside", input.label));
  }

  std::string copy;
  if (input.kind == Kind::kTextList) {
    std::string list = fmt::format("{}, {}, {}", from.value, from.lengths, from.count);
    Require(fmt::format("!aug_any_has_nul({})", list), fmt::format("an item of `{}` has a NUL inside", input.label));
    copy = fmt::format("aug_copy_texts({}, {})", list, what);
  } else if (input.kind == Kind::kList && (input.is_copied || !input.data.shares_layout)) {
    copy = fmt::format("aug_room({}, {}, {})", from.count, ItemLayout(input), what);
  } else if (input.padded_size) {
    Require(fmt::format("{} < AUG_WIDE({})", from.count, input.padded_size.text),
            fmt::format("`{}` is too long", input.label));
    copy = fmt::format("aug_pad({}, {}, ({}), {})", from.value, from.count, input.padded_size.text, what);
  } else if (input.kind == Kind::kText && (input.is_copied || (needs_nul && profile_ == abi::Profile::kFirst))) {
    copy = fmt::format("aug_buffer_text({}, {}, {})", from.value, from.count, what);
  } else if (input.is_copied) {
    copy = fmt::format("aug_copy({}, {}, {})", from.value, from.count, what);
  } else {
    return fmt::format("aug_items({})", from.value);
  }

  std::string name = names_.Take(input.label + "_copy");
  copies_[input.label] = {name, from.count};
  code_.Line("AUG_SCRATCH void *{} = {};", name, copy);
  Require(name, "out of memory");
  if (input.kind == Kind::kList) {
    code_.Line("AUG_CONVERT({}, {}, {}, {}, {:d}, {});", input.data.c_type, name, from.value, from.count,
               IsNarrow(input.data), Quoted(fmt::format("an item of `{}` is out of range", input.label)));
  }
  return name;
}

void FunctionWriter::WriteFixed(bool is_early) {
  for (const Fixed& fixed : function_.fixed) {
    if (fixed.is_early != is_early) continue;
    if (!fixed.is_checked) {
      Assign(fixed.place, fixed.c_type, fmt::format("({})", fixed.value.text), fixed.value.line);
      continue;
    }
    RequireLimits(fixed.value, fmt::format("`{}`", fixed.place));
    Store(fixed.place, fixed.c_type, fixed.value, fmt::format("`{}` is out of range", fixed.place));
  }
}

void FunctionWriter::WriteSizes() {
  for (size_t index = 0; index < inputs_.size(); ++index) {
    const Transfer& input = function_.inputs[index];
    const Carriers& from = inputs_[index];
    for (const Expression& size : input.sizes) {
      RequireLimits(size, fmt::format("the size of `{}`", input.label));
      std::string absent = input.is_optional ? fmt::format("!{} || ", from.present) : "";
      std::string test = input.is_exact ? fmt::format("{} == AUG_WIDE({})", from.count, size.text)
                                        : fmt::format("aug_is_enough({}, ({}))", from.count, size.text);
      Require(
          absent + test,
          fmt::format("the length of `{}` must be {}{}", input.label, input.is_exact ? "" : "at least ", size.Shown()),
          size.line);
    }
  }
}

/// Allocates the buffers that the library fills.
void FunctionWriter::WriteRooms() {
  for (const Transfer& output : function_.outputs) {
    if (output.capacities.empty()) continue;

    std::string capacity;
    for (const Expression& each : output.capacities) {
      RequireLimits(each, fmt::format("the capacity of `{}`", output.label));
      capacity =
          capacity.empty() ? fmt::format("({})", each.text) : fmt::format("aug_larger({}, {})", capacity, each.text);
    }

    Scratch room =
        rooms_[output.place] = {names_.Take(output.label + "_room"), names_.Take(output.label + "_capacity")};
    code_.Rule(output.capacities[0].line, "aug_wide {} = {};", room.count, capacity);
    code_.Line("AUG_SCRATCH void *{} = aug_room({}, {}, {});", room.buffer, room.count, ItemLayout(output),
               What(output.label));
    Require(room.buffer, fmt::format("the capacity of `{}` is negative or too large", output.label));
    Assign(output.place, output.c_type, fmt::format("({}){}", output.c_type, room.buffer));
  }
}

/// Gives each kept input to its holder. For a handle input this is the last step before the call, since the library may
/// keep the input even if it then fails. The handle that the call makes gets its own as soon as it exists.
void FunctionWriter::WriteKeeping(bool by_made) {
  std::vector<const Transfer*> kept;
  for (const Transfer& input : function_.inputs) {
    if (input.keeper && input.keeper->label.empty() == by_made) kept.push_back(&input);
  }

  if (!by_made) {
    for (const Transfer* input : kept) {
      if (input->kind != Kind::kHandle || input->use == Transfer::Use::kConsume) continue;
      Require(fmt::format("!aug_handle_would_cycle({}, {})", RecordOf(input->keeper->label), RecordOf(input->label)),
              fmt::format("`{}` needs `{}`, which therefore cannot keep it", input->label, input->keeper->label));
    }
    if (MarksHandles(function_)) code_.Line("aug_handles_hand_over(aug_this.uses, aug_this.count);");
  }

  for (const Transfer* input : kept) {
    std::string holder = RecordOf(input->keeper->label);
    std::string slot = Quoted(input->keeper->slot);
    if (input->kind == Kind::kHandle) {
      // A consumed handle that needs its heir has nothing to leave to it but a cycle.
      std::string record = RecordOf(input->label);
      std::string guard = input->use == Transfer::Use::kConsume
                              ? fmt::format("if (!aug_handle_would_cycle({}, {})) ", holder, record)
                              : "";
      code_.Line("{}aug_handle_keep_handle({}, {}, 0, {});", guard, holder, slot, record);
      continue;
    }

    code_.Line("aug_hand_to({}, {}, &{}, {});", holder, slot, copies_[input->label].buffer,
               input->kind == Kind::kCallback ? "aug_callback_release" : "aug_buffer_free");
    if (auto row = kept_rows_.find(input->label); row != kept_rows_.end()) {
      code_.Line("aug_hand_to({}, {}, &{}, aug_buffer_free);", holder, Quoted(input->keeper->slot + " context"),
                 row->second);
    }
    if (input->kind != Kind::kCallback) continue;

    if (const Callback& callback = function_.callbacks[input->callback]; callback.route == Callback::Route::kHolder) {
      code_.Rule(callback.set_context.line, "{{ void *aug_context = aug_site_of({}); {}; }}", holder,
                 callback.set_context.text);
    }
  }
}

}  // namespace august::author::generate
