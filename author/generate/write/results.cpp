// The steps after the library has been called.

#include <algorithm>

#include "author/generate/plan/namespace.h"
#include "author/generate/write/function.h"

namespace august::author::generate {
namespace {

using Kind = Transfer::Kind;

std::string_view AugustNumber(const Data& data) {
  if (data.kind == Data::Kind::kBool) return "uint8_t";
  return data.kind == Data::Kind::kFloat ? "double" : "int64_t";
}

std::string_view TenureOf(Transfer::Tenure tenure) {
  if (tenure == Transfer::Tenure::kOwned) return "AUG_HANDLE_OWNED";
  return tenure == Transfer::Tenure::kStable ? "AUG_HANDLE_STABLE" : "AUG_HANDLE_FRAGILE";
}

}  // namespace

void FunctionWriter::WriteDirectReturn() {
  std::vector<const Transfer*> results = ResultsOf(function_);
  if (results.empty()) return code_.Line("(void){};", function_.call);
  code_.Line("return ({}){};", AugustNumber(results[0]->data), function_.call);
}

/// A lent list that had to be converted changes as one that was not would have: also if the call failed.
void FunctionWriter::WriteWriteBack() {
  for (size_t index = 0; index < inputs_.size(); ++index) {
    const Transfer& input = function_.inputs[index];
    auto copy = copies_.find(input.label);
    if (!input.is_lent || copy == copies_.end()) continue;
    code_.Line("AUG_CONVERT({}, {}, ({} *){}, {}, 0, \"\");", AugustNumber(input.data), inputs_[index].value,
               input.data.c_type, copy->second.buffer, copy->second.count);
  }
}

/// Records the handle that the call made. Even a call that failed may have made one, which must then be ended.
void FunctionWriter::WriteMade() {
  auto output = std::ranges::find(function_.outputs, Kind::kHandle, &Transfer::kind);
  if (output == function_.outputs.end()) return;

  const Handle& handle = HandleOf(*output);
  bool is_owned = output->tenure == Transfer::Tenure::kOwned || output->is_view;
  code_.Line("if ({}aug_is_object({})) {{", function_.reads_result ? "result && " : "", output->place);
  code_.Line("aug_this.made = aug_handle_new((void *){}, {}, {}, {});", output->place, TenureOf(output->tenure),
             is_owned ? DropName(symbols_, handle) : "NULL", Quoted(handle.name));
  if (function_.call.empty()) code_.Line("aug_handle_keep(aug_this.made, \"storage\", 0, result, aug_buffer_free);");
  for (const std::string& parent : output->parents)
    code_.Line("aug_handle_add_parent(aug_this.made, {});", RecordOf(parent));
  WriteKeeping(/*by_made=*/true);
  code_.Line("}}");
}

/// After a jump there is no result for the code or the message to read.
void FunctionWriter::WriteFailure(bool has_jumped) {
  auto usable = [&](const Expression& each) { return each && !(has_jumped && Mentions(each.text, "result")); };
  const Expression code = usable(function_.code) ? function_.code : Expression{"-1"};
  const Expression message = usable(function_.message) ? function_.message : Expression{"NULL"};

  code_.Rule(code.line, "int32_t aug_code = (int32_t)({});", code.text);
  if (usable(function_.message)) code_.Line("errno = aug_errno;");
  code_.Rule(message.line, "aug_status = aug_failure(aug_error, aug_code, ({}), {});", message.text,
             Quoted(fmt::format("`{}` failed", function_.c_name)));
}

void FunctionWriter::WriteOutcome() {
  code_.Gap();
  if (function_.absent) code_.Rule(function_.absent.line, "if (!({})) {{", function_.absent.text);
  if (function_.fails) {
    code_.Rule(function_.fails.line, "if ({}) {{", function_.fails.text);
    WriteFailure(/*has_jumped=*/false);
    code_.Line("}}");
  }
  if (function_.reads_result) code_.Line("AUG_STEP(aug_need(result, {}, aug_error));", What("result"));

  bool has_steps =
      function_.absent || !ResultsOf(function_).empty() ||
      std::ranges::any_of(function_.inputs, [](const Transfer& each) { return each.keeper && each.keeper->replaces; });
  bool is_guarded = has_steps && (function_.fails || function_.reads_result);
  if (is_guarded) code_.Line("if (aug_status == 0) {{");
  WriteSuccess();
  if (is_guarded) code_.Line("}}");
  if (function_.absent) code_.Line("}}");

  for (const Cleanup& cleanup : function_.cleanups) {
    code_.Rule(cleanup.statement.line, "if ({}) {{ {}; }}", cleanup.condition, cleanup.statement.text);
  }
  code_.Line("return aug_status;");
}

void FunctionWriter::WriteSuccess() {
  std::vector<const Transfer*> results = ResultsOf(function_);
  if (results.size() == 1) {
    WriteOutput(*results[0], result_);
  } else {
    if (function_.absent) code_.Line("*{} = 1;", results.empty() ? result_.value : result_.present);
    for (size_t index = 0; index < results.size(); ++index) WriteOutput(*results[index], result_.fields[index]);
  }

  // Last, since an output may point into what is replaced.
  for (const Transfer& input : function_.inputs) {
    if (!input.keeper || !input.keeper->replaces || input.keeper->label.empty()) continue;
    code_.Line("aug_handle_replace({}, {}, 0);", RecordOf(input.keeper->label), Quoted(input.keeper->slot));
    if (!kept_rows_.contains(input.label)) continue;
    code_.Line("aug_handle_replace({}, {}, 0);", RecordOf(input.keeper->label),
               Quoted(input.keeper->slot + " context"));
  }
}

void FunctionWriter::WriteOutput(const Transfer& output, const Carriers& to) {
  const std::string what = What(output.label);
  std::string pointer = output.kind == Kind::kValue ? output.pointer : output.place;
  if (output.kind == Kind::kHandle) pointer = "aug_this.made";

  bool is_guarded = !pointer.empty() && (output.is_optional || output.kind == Kind::kValue);
  if (!pointer.empty() && !output.is_optional && (output.kind == Kind::kValue || output.kind == Kind::kHandle)) {
    code_.Line("AUG_STEP(aug_need({}, {}, aug_error));", pointer, what);
  }
  if (is_guarded) code_.Line("if ({}) {{", pointer);
  if (!to.present.empty()) code_.Line("*{} = 1;", to.present);

  if (output.kind == Kind::kValue) {
    WriteResultData(output.data, output.place, what, to);
  } else if (output.kind == Kind::kHandle) {
    code_.Line("*{} = aug_this.made;", to.value);
    code_.Line("aug_this.is_returned = 1;");
  } else {
    WriteOutputBuffer(output, to);
  }
  if (is_guarded) code_.Line("}}");
}

void FunctionWriter::WriteOutputBuffer(const Transfer& output, const Carriers& to) {
  const std::string what = What(output.label);
  const Scratch* scratch = nullptr;
  if (!output.capacities.empty()) scratch = &rooms_.at(output.place);
  if (!output.input.empty()) scratch = &copies_.at(output.input);

  // How many items there are.
  std::string count = output.length.text;
  if (scratch && std::ranges::count(function_.variables, "capacity", &Variable::name) == 0) {
    count = Rename(count, {{"capacity", scratch->count}});
  }
  if (count.empty() && scratch) {
    count = output.kind == Kind::kText ? fmt::format("aug_text_end({}, {})", scratch->buffer, scratch->count)
                                       : scratch->count;
  } else if (count.empty()) {
    count = fmt::format("{}({})", output.kind == Kind::kText ? "aug_text_length" : "aug_count_texts", output.place);
  } else {
    count = "(" + count + ")";
    // A length that overflows is refused as a negative one is.
    for (const std::string& limit : output.length.limits) count = fmt::format("({} ? {} : -1)", limit, count);
  }

  const uint32_t line = output.length.line;
  if (output.kind == Kind::kTextList) {
    code_.Rule(line, "AUG_STEP(aug_give_texts({}, {}, {}, {}, {}, {}, aug_error));", output.place, count, to.value,
               to.lengths, to.count, what);
  } else if (scratch && (output.kind != Kind::kList || output.data.shares_layout)) {
    code_.Rule(line, "AUG_STEP(aug_give_buffer(&{}, {}, {}, {}, {}, {}, aug_error));", scratch->buffer, count,
               scratch->count, to.value, to.count, what);
  } else if (output.kind == Kind::kList) {
    if (scratch) code_.Rule(line, "AUG_STEP(aug_need_written({}, {}, {}, aug_error));", count, scratch->count, what);
    code_.Rule(line, "AUG_GIVE_NUMBERS({}, {}, {}, {}, {}, {});", output.data.c_type,
               scratch ? scratch->buffer : output.place, count, to.value, to.count, what);
  } else {
    code_.Rule(line, "AUG_STEP(aug_give_bytes({}, {}, {}, {}, {}, aug_error));", output.place, count, to.value,
               to.count, what);
  }

  if (output.kind == Kind::kText)
    code_.Line("AUG_STEP(aug_need_utf8(*{}, *{}, {}, aug_error));", to.value, to.count, what);
}

void FunctionWriter::WriteResultData(const Data& data, const std::string& place, const std::string& what,
                                     const Carriers& to) {
  if (data.kind == Data::Kind::kRecord) {
    std::string prefix = place.starts_with('*') ? fmt::format("({}).", place) : place + ".";
    for (size_t index = 0; index < data.fields.size(); ++index) {
      WriteResultData(data.fields[index], prefix + data.fields[index].member, what, to.fields[index]);
    }
  } else if (data.kind == Data::Kind::kBytes) {
    code_.Line("AUG_STEP(aug_give_bytes(&{}, {}, {}, {}, {}, aug_error));", place, data.count, to.value, to.count,
               what);
  } else if (data.kind == Data::Kind::kNumbers) {
    code_.Line("AUG_GIVE_NUMBERS({}, &{}, {}, {}, {}, {});", data.fields[0].c_type, place, data.count, to.value,
               to.count, what);
  } else {
    code_.Line("*{} = ({}){};", to.value, AugustNumber(data), place);
  }
}

}  // namespace august::author::generate
