#include "author/generate/write/function.h"

#include <algorithm>

#include "abi/call_plan.h"
#include "abi/signature.h"
#include "author/generate/plan/types.h"
#include "support/text.h"

namespace august::author::generate {
namespace {

/// Names the parameters of one value and its fields, in the order of the call plan.
Carriers NameValue(const abi::CallPlan& call, const abi::CallPlan::Value& value, const std::string& stem,
                   NamePool& pool, std::vector<std::string>& names) {
  Carriers carriers;
  auto name = [&](size_t index, std::string& carrier, std::string_view suffix) {
    carrier = names[index] = pool.Take(stem + std::string(suffix));
  };
  if (value.present) name(*value.present, carriers.present, "_present");

  for (const abi::CallPlan::Value& field : value.fields) {
    carriers.fields.push_back(NameValue(call, field, stem + "_" + field.view->name, pool, names));
  }
  if (value.view->kind == abi::Kind::kRecord || value.view->kind == abi::Kind::kVoid) return carriers;

  // A value's parameters end with its count or its token, unless it has just one.
  for (size_t index = value.first;; ++index) {
    abi::Role role = call.parameters[index].role;
    if (role == abi::Role::kHost) {
      name(index, carriers.host, "_host");
    } else if (role == abi::Role::kLengths) {
      name(index, carriers.lengths, "_lengths");
    } else if (role == abi::Role::kCount) {
      name(index, carriers.count, "_count");
      return carriers;
    } else {
      name(index, carriers.value, "");
      if (role != abi::Role::kItems && role != abi::Role::kTexts) return carriers;
    }
  }
}

/// Every expression that the function evaluates.
std::vector<const Expression*> ExpressionsOf(const Function& function) {
  std::vector<const Expression*> all = {&function.requirement, &function.jump, &function.absent,
                                        &function.fails,       &function.code, &function.message};
  for (const Fixed& fixed : function.fixed) all.push_back(&fixed.value);
  for (const Cleanup& cleanup : function.cleanups) all.push_back(&cleanup.statement);
  for (const Callback& callback : function.callbacks) all.push_back(&callback.set_context);
  for (const Transfer& input : function.inputs) {
    for (const Expression& size : input.sizes) all.push_back(&size);
  }
  for (const Transfer& output : function.outputs) {
    all.push_back(&output.length);
    for (const Expression& capacity : output.capacities) all.push_back(&capacity);
  }
  return all;
}

}  // namespace

ParameterNames NameParameters(const abi::CallPlan& call, NamePool& pool) {
  ParameterNames names{.all = std::vector<std::string>(call.parameters.size(), "aug_error")};
  for (const abi::CallPlan::Value& input : call.inputs) {
    names.inputs.push_back(NameValue(call, input, "in_" + input.view->name, pool, names.all));
  }

  // A direct function returns its result, and has no error record.
  bool has_status = !call.parameters.empty() && call.parameters.back().role == abi::Role::kErrorRecord;
  if (has_status) names.result = NameValue(call, call.result, "out", pool, names.all);
  return names;
}

std::string SignatureOf(const abi::CallPlan& call, const ParameterNames& names) {
  std::vector<std::string> parameters = names.all;
  for (size_t index = 0; index < parameters.size(); ++index) {
    parameters[index] = Declaration(abi::WithPointee(call.parameters[index].type, "void"), parameters[index]);
  }
  return abi::Prototype(call.returned_type, call.symbol, parameters);
}

std::string DropName(const Symbols& symbols, const Handle& handle) {
  return handle.drop ? symbols.Own("end_" + handle.name) : "NULL";
}

FunctionWriter::FunctionWriter(const Plan& plan, const Symbols& symbols, const Function& function,
                               const abi::Function& entry, abi::Profile profile, Code& code)
    : plan_(plan),
      symbols_(symbols),
      function_(function),
      profile_(profile),
      code_(code),
      is_direct_(IsDirect(function)) {
  names_.Avoid(function.call);
  for (const std::string& statement : function.objects) names_.Avoid(statement);
  for (const Variable& variable : function.variables) names_.Avoid(variable.c_type);
  for (const Expression* expression : ExpressionsOf(function)) names_.Avoid(expression->text);

  const abi::CallPlan call = abi::PlanOf(entry);
  const ParameterNames names = NameParameters(call, names_);
  inputs_ = names.inputs;
  result_ = names.result;
  signature_ = SignatureOf(call, names);
}

void FunctionWriter::Write() {
  code_.set_origin({function_.line, function_.c_name});
  for (const Transfer& input : function_.inputs) {
    if (input.kind == Transfer::Kind::kCallback) WriteTrampoline(input);
  }

  code_.Gap();
  code_.Line("// {}", function_.prototype);
  const bool catches = plan_.is_cxx && !is_direct_;
  code_.Line("{}{} {}{{", function_.must_inline ? "__attribute__((flatten)) " : "", signature_, catches ? "try " : "");
  WriteEntry();
  WriteVariables();
  for (size_t index = 0; index < inputs_.size(); ++index) WriteInput(function_.inputs[index], inputs_[index]);
  for (const std::string& statement : function_.objects) code_.Line("{}", statement);

  if (!is_direct_) code_.Gap();
  WriteFixed(/*is_early=*/true);
  if (const Expression& requirement = function_.requirement) {
    RequireLimits(requirement, "`requires`");
    Require(requirement.text, fmt::format("`{}` requires {}", function_.c_name, requirement.Shown()), requirement.line);
  }
  WriteFixed(/*is_early=*/false);
  WriteSizes();
  WriteRooms();
  WriteContexts();
  WriteKeeping(/*by_made=*/false);

  if (is_direct_) {
    WriteDirectReturn();
  } else {
    WriteCall();
    WriteWriteBack();
    WriteMade();
    WriteOutcome();
  }

  if (catches) {
    code_.Line("}} catch (...) {{");
    code_.Line("return aug_fail_with_exception(aug_error);");
  }
  code_.Line("}}");
}

void FunctionWriter::WriteCall() {
  code_.Gap();
  code_.Line("int32_t aug_status = 0;");
  if (function_.call.empty()) {
    const Handle& handle = HandleOf(function_.outputs[0]);
    code_.Line("void *result = aug_buffer_new(sizeof(*({0})0), __alignof__(*({0})0), {1});", handle.c_type,
               Quoted(handle.name));
    return Require("result", "out of memory");
  }

  bool reads_errno = function_.message || std::ranges::any_of(ExpressionsOf(function_), [](const Expression* each) {
                       return Mentions(each->text, "aug_errno");
                     });
  if (function_.jump) {
    code_.Rule(function_.jump.line, "if (setjmp({}) != 0) {{", function_.jump.text);
    if (reads_errno) code_.Line("int aug_errno = errno;");
    WriteFailure(/*has_jumped=*/true);
    code_.Line("return aug_status;");
    code_.Line("}}");
  }

  if (reads_errno) code_.Line("errno = 0;");
  code_.Line("{}{};", function_.has_result ? "AUG_AUTO result = " : "", function_.call);
  if (reads_errno) code_.Line("int aug_errno = errno;");
}

void FunctionWriter::Assign(const std::string& place, const std::string& type, const std::string& value,
                            uint32_t line) {
  code_.Rule(line, "{} = {};", undeclared_.erase(place) != 0 ? Declaration(type, place) : place, value);
}

void FunctionWriter::Store(const std::string& place, const std::string& type, const Expression& value,
                           std::string_view problem) {
  if (undeclared_.erase(place) != 0) code_.Line("{};", Declaration(type, place));
  code_.Rule(value.line, "AUG_STORE({}, {}, ({}), {});", place, type, value.text, Quoted(problem));
}

void FunctionWriter::Require(std::string_view condition, std::string_view problem, uint32_t line) {
  code_.Rule(line, "AUG_REQUIRE(({}), {});", condition, Quoted(problem));
}

void FunctionWriter::RequireLimits(const Expression& expression, std::string_view what) {
  if (!expression.limits.empty()) Require(Join(expression.limits, " && "), fmt::format("{} overflows", what));
}

std::string FunctionWriter::What(std::string_view label) const {
  if (label == "result") return Quoted(fmt::format("the result of `{}`", function_.c_name));
  return Quoted(fmt::format("`{}` of `{}`", label, function_.c_name));
}

std::string FunctionWriter::RecordOf(const std::string& label) const {
  if (label.empty()) return "aug_this.made";
  auto input = std::ranges::find(function_.inputs, label, &Transfer::label);
  return fmt::format("AUG_RECORD({})", inputs_[static_cast<size_t>(input - function_.inputs.begin())].value);
}

const Handle& FunctionWriter::HandleOf(const Transfer& transfer) const {
  return *std::ranges::find(plan_.handles, transfer.handle, &Handle::name);
}

}  // namespace august::author::generate
