// The C function through which a library calls August, and how the calling function tells it which object to run.

#include <algorithm>

#include "author/generate/plan/types.h"
#include "author/generate/write/function.h"
#include "support/text.h"

namespace august::author::generate {
namespace {

using Kind = Transfer::Kind;
using Route = Callback::Route;

/// Fills the words that `aug_callback_run` takes: one for each C parameter that the arguments would have as inputs.
class WordWriter {
 public:
  WordWriter(Code& code, const Callback& callback) : code_(code), callback_(callback) {}

  static size_t CountOf(const Data& data) {
    size_t count = data.count != 0 ? 2 : data.kind == Data::Kind::kRecord ? 0 : 1;
    for (const Data& field : data.fields) count += data.kind == Data::Kind::kRecord ? CountOf(field) : 0;
    return count;
  }

  static size_t CountOf(const Transfer& argument) {
    size_t own = argument.kind == Kind::kTextList ? 3 : argument.kind == Kind::kHandle ? 1 : 2;
    return (argument.kind == Kind::kValue ? CountOf(argument.data) : own) + argument.is_optional;
  }

  /// Scratch memory must outlive the blocks below, so it is declared before them.
  void Declare(const Data& data) {
    if (data.kind == Data::Kind::kNumbers) code_.Line("AUG_SCRATCH void *aug_scratch{} = NULL;", declared_++);
    for (const Data& field : data.fields) Declare(field);
  }

  void Declare(const Transfer& argument) {
    if (argument.kind == Kind::kValue) Declare(argument.data);
    if (argument.kind == Kind::kTextList) code_.Line("uint64_t aug_few{}[AUG_FEW_TEXTS];", declared_);
    if (argument.kind == Kind::kList || argument.kind == Kind::kTextList) {
      code_.Line("AUG_SCRATCH void *aug_scratch{} = NULL;", declared_++);
    }
  }

  void Add(const Transfer& argument) {
    label_ = argument.label;
    const std::string& pointer = argument.kind == Kind::kValue ? argument.pointer : argument.place;
    const bool is_buffer = argument.kind != Kind::kValue && argument.kind != Kind::kHandle;
    const bool is_guarded = !pointer.empty() && (argument.is_optional || !is_buffer);
    if (is_guarded && !argument.is_optional) Need(pointer);
    if (is_guarded) code_.Line("if ({}) {{", pointer);
    if (argument.is_optional) Word("integer", "1");

    if (argument.kind == Kind::kValue) {
      Add(argument.data, argument.place);
    } else if (argument.kind == Kind::kHandle) {
      handles_.push_back(next_);
      Word("pointer",
           fmt::format("aug_handle_new((void *){}, AUG_HANDLE_STABLE, NULL, {})", pointer, Quoted(argument.handle)));
    } else {
      AddBuffer(argument);
    }
    if (is_guarded) code_.Line("}}");
  }

  /// The words that hold handles.
  const std::vector<size_t>& handles() const { return handles_; }

 private:
  void Word(std::string_view member, const std::string& value) {
    code_.Line("aug_words[{}].{} = {};", next_++, member, value);
  }

  void Need(const std::string& condition) {
    code_.Line("if (!{}) aug_problem = {};", condition,
               Quoted(fmt::format("`{}` of `{}` cannot be read", label_, callback_.interface)));
  }

  void Add(const Data& data, const std::string& place) {
    if (data.kind == Data::Kind::kRecord) {
      for (const Data& field : data.fields) Add(field, fmt::format("({}).{}", place, field.member));
    } else if (data.kind == Data::Kind::kNumbers) {
      AddNumbers(data.fields[0], "&" + place, std::to_string(data.count));
    } else if (data.kind == Data::Kind::kBytes) {
      Word("pointer", "&" + place);
      Word("integer", std::to_string(data.count));
    } else {
      bool is_float = data.kind == Data::Kind::kFloat;
      Word(is_float ? "real" : "integer", fmt::format("({}){}", is_float ? "double" : "int64_t", place));
    }
  }

  void AddBuffer(const Transfer& argument) {
    std::string count = fmt::format("aug_count{}", next_);
    std::string length = argument.length.text;
    if (length.empty())
      length =
          fmt::format("{}({})", argument.kind == Kind::kText ? "aug_text_length" : "aug_count_texts", argument.place);
    for (const std::string& limit : argument.length.limits) length = fmt::format("{} ? ({}) : -1", limit, length);
    code_.Rule(argument.length.line, "aug_wide {} = ({});", count, length);
    Need(fmt::format("aug_is_readable({}, {})", argument.place, count));
    if (argument.kind == Kind::kList) return AddNumbers(argument.data, argument.place, count);

    Word("pointer", fmt::format("aug_items({})", argument.place));
    if (argument.kind == Kind::kTextList) {
      const size_t scratch = used_++;
      std::string lengths = fmt::format("aug_lengths{}", scratch);
      code_.Line("const uint64_t *{0} = aug_measure_texts({1}, {2}, aug_few{3}, &aug_scratch{3}, {4});", lengths,
                 argument.place, count, scratch, Quoted(label_));
      Need(lengths);
      Word("pointer", lengths);
    }
    Word("integer", "(int64_t)" + count);
  }

  void AddNumbers(const Data& element, const std::string& items, const std::string& count) {
    std::string copy = fmt::format("aug_scratch{}", used_++);
    if (!element.shares_layout) {
      code_.Line("if (!aug_problem) {} = aug_room({}, 8, 8, {});", copy, count, Quoted(label_));
      Need(copy);
      code_.Line(
          "for (aug_wide aug_i = 0; {0} && aug_i < {1}; ++aug_i) (({2} *){0})[aug_i] = ((const {3} *){4})[aug_i];",
          copy, count, element.kind == Data::Kind::kFloat ? "double" : "int64_t", element.c_type, items);
    }
    Word("pointer", fmt::format("aug_items({})", element.shares_layout ? items : copy));
    Word("integer", "(int64_t)" + count);
  }

  Code& code_;
  const Callback& callback_;
  std::string label_;
  size_t next_ = 0;
  size_t declared_ = 0;
  size_t used_ = 0;
  std::vector<size_t> handles_;
};

}  // namespace

std::string FunctionWriter::TrampolineName(const Transfer& input) const {
  return symbols_.Own(function_.name + "_" + input.label);
}

std::vector<const Transfer*> FunctionWriter::RowOf(const Transfer& input) const {
  std::vector<const Transfer*> row;
  for (const Transfer& other : function_.inputs) {
    if (other.kind != Kind::kCallback) continue;
    if (function_.callbacks[other.callback].context_place == function_.callbacks[input.callback].context_place)
      row.push_back(&other);
  }
  return row;
}

void FunctionWriter::WriteTrampoline(const Transfer& input) {
  const Callback& callback = function_.callbacks[input.callback];
  const std::string name = TrampolineName(input);

  code_.Gap();
  std::string token = fmt::format("(void *)({})", callback.get_context.text);
  if (callback.route == Route::kThread) {
    token = name + "_token";
    code_.Line("static __thread void *{};", token);
  } else if (callback.route == Route::kHolder) {
    token = fmt::format("AUG_TOKEN_AT({}, {})", token, Quoted(input.keeper->slot));
  } else if (callback.route == Route::kSharedContext) {
    std::vector<const Transfer*> row = RowOf(input);
    token = fmt::format("aug_token_in_row({}, {})", token, std::ranges::find(row, &input) - row.begin());
  }

  std::vector<std::string> parameters;
  for (const Variable& parameter : callback.parameters)
    parameters.push_back(Declaration(parameter.c_type, parameter.name));
  code_.Line("static {} {}({}) {{", callback.result ? callback.result->c_type : "void", name,
             parameters.empty() ? "void" : Join(parameters, ", "));
  code_.Rule(callback.get_context.line, "void *aug_token = {};", token);

  // The arguments, and one more word for the result.
  size_t count = 0;
  for (const Transfer& argument : callback.arguments) count += WordWriter::CountOf(argument);
  WordWriter words(code_, callback);
  code_.Line("const char *aug_problem = NULL;");
  code_.Line("aug_word_v2 aug_words[{}] = {{}};", count + 1);
  for (const Transfer& argument : callback.arguments) words.Declare(argument);
  for (const Transfer& argument : callback.arguments) words.Add(argument);

  code_.Gap();
  code_.Line(
      "int32_t aug_status = aug_problem ? aug_callback_refuse(aug_token, {0}, aug_problem) : "
      "aug_callback_run(aug_token, {0}, aug_words);",
      Quoted(callback.interface));
  for (size_t word : words.handles()) code_.Line("aug_handle_revoke(AUG_RECORD(aug_words[{}].pointer));", word);

  const Expression& on_error = callback.on_error;
  if (callback.result) {
    code_.Rule(on_error.line, "if (aug_status != 0) return ({});", on_error.text);
    code_.Line("return ({})aug_words[{}].{};", callback.result->c_type, count,
               callback.result->kind == Data::Kind::kFloat ? "real" : "integer");
  } else if (on_error) {
    code_.Rule(on_error.line, "if (aug_status != 0) {{ {}; }}", on_error.text);
  }
  code_.Line("}}");
}

void FunctionWriter::WriteCallbackInput(const Transfer& input, const Carriers& from) {
  std::string function = TrampolineName(input);
  Assign(input.place, input.c_type,
         input.is_optional ? fmt::format("{} ? {} : NULL", from.present, function) : function);
}

/// Sets up the way from each trampoline back to its token. A holder's is set up when it takes the callback.
void FunctionWriter::WriteContexts() {
  for (const Transfer& input : function_.inputs) {
    if (input.kind != Kind::kCallback) continue;
    const Callback& callback = function_.callbacks[input.callback];
    std::string context = copies_[input.label].buffer;

    if (callback.route == Route::kThread) {
      code_.Line("AUG_SHADOW({}_token, {});", TrampolineName(input), context);
    } else if (callback.route == Route::kSharedContext) {
      std::vector<const Transfer*> row = RowOf(input);
      if (row[0] != &input) continue;

      context = names_.Take(callback.context_place + "_row");
      code_.Line("AUG_SCRATCH void *{} = aug_room({}, sizeof(void *), sizeof(void *), {});", context, row.size(),
                 What(callback.context_place));
      Require(context, "out of memory");
      for (size_t index = 0; index < row.size(); ++index) {
        code_.Line("((void **){})[{}] = {};", context, index, copies_[row[index]->label].buffer);
      }
      auto kept = std::ranges::find_if(row, [](const Transfer* each) { return each->keeper.has_value(); });
      if (kept != row.end()) kept_rows_[(*kept)->label] = context;
    }

    if (!callback.context_place.empty()) {
      const std::string& type = std::ranges::find(function_.variables, callback.context_place, &Variable::name)->c_type;
      Assign(callback.context_place, type, fmt::format("({}){}", type, context));
    } else if (callback.route == Route::kContext) {
      code_.Rule(callback.set_context.line, "{{ void *aug_context = {}; {}; }}", context, callback.set_context.text);
    }
  }
}

}  // namespace august::author::generate
