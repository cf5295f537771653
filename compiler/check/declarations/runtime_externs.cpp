#include "compiler/check/declarations/runtime_externs.h"

#include <algorithm>
#include <string_view>

namespace august::check {
namespace {

struct RuntimeFunction {
  std::string_view name;
  std::string_view operation;
  /// Its one parameter's type, if it has one.
  TypeId input;
  TypeId result;
  std::string_view error;
  std::string_view signature;
};

constexpr std::string_view kParserSignature = "(string input) returns Json unless JsonError";
constexpr RuntimeFunction kRuntimeFunctions[] = {
    {"_aug_json_parse", "JsonParse", kStringType, kJsonType, "JsonError", kParserSignature},
    {"_aug_json_parse_compatible", "JsonParseLenient", kStringType, kJsonType, "JsonError", kParserSignature},
    {"_aug_time_now", "TimeNow", {}, kIntType, "TimeError", "() returns int unless TimeError"},
};

bool Fits(const Program& program, const Function& function, const RuntimeFunction& wanted) {
  const auto fits_input = [&](const Parameter& parameter) {
    return parameter.type == wanted.input && parameter.mode == Mode::kManaged && !parameter.is_resolve;
  };
  const bool has_inputs =
      function.parameters.size() == (wanted.input ? 1U : 0U) && std::ranges::all_of(function.parameters, fits_input);
  const bool has_error = function.written_errors && function.written_errors->size() == 1 &&
                         function.written_errors->front().value == program.BuiltinType(wanted.error);

  return has_inputs && has_error && function.result == wanted.result && !function.returns_own &&
         function.type_parameters.empty();
}

}  // namespace

void CheckRuntimeExtern(Context& context, FunctionId id) {
  Function& function = context.program[id];
  const syntax::Function& tree = *context[id].function;

  const auto* wanted = std::ranges::find(kRuntimeFunctions, function.name, &RuntimeFunction::name);
  if (wanted == std::end(kRuntimeFunctions)) {
    context.Error(function.span, "FFI", "the runtime has no `extern C value` function `{}`", function.name)
        .Help("describe a function of your own in `native.abi.json`, and leave out `value`");
  } else if (!Fits(context.program, function, *wanted)) {
    context.Error(function.span, "FFI", "`{}` is not declared as the runtime has it", function.name)
        .Help(fmt::format("write `{}{}`", wanted->name, wanted->signature));
  } else if (tree.is_pure && (!tree.uses.empty() || !tree.changes.empty())) {
    context.Error(function.span, "FFI", "`{}` is `pure`, so it can have no `uses` or `changes`", function.name);
  } else {
    function.operation = wanted->operation;
    function.is_pure = tree.is_pure || !tree.uses.empty();
  }
}

}  // namespace august::check
