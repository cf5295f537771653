#include "author/generate/plan/call.h"

#include <fmt/core.h>

#include <algorithm>

#include "abi/descriptor.h"
#include "author/generate/plan/names.h"
#include "support/text.h"

namespace august::author::generate {
namespace {

using Kind = abi::TypeNode::Kind;

bool IsHandle(const Transfer& transfer) {
  return transfer.kind == Transfer::Kind::kHandle;
}

/// `int (*)(int)` with the name `f` is `int (*f)(int)`.
std::string WithName(std::string type, const std::string& name) {
  if (name.empty()) return type;
  if (size_t star = type.find("(*"); star != std::string::npos) return type.insert(type.find(')', star), name);

  size_t bracket = std::min(type.find('['), type.size());
  return type.insert(bracket, type[bracket - 1] == '*' || type[bracket - 1] == '&' ? name : " " + name);
}

}  // namespace

std::string FullPrototype(const abi::CFunction& function) {
  std::vector<std::string> parameters;
  for (const abi::CParameter& parameter : function.parameters) {
    if (function.is_method && &parameter == function.parameters.data()) continue;
    parameters.push_back(WithName(parameter.type.written, parameter.name));
  }
  if (function.variadic) parameters.emplace_back("...");
  return WithName(function.result.written,
                  fmt::format("{}({})", function.callee.empty() ? function.name : function.qualified_name,
                              parameters.empty() ? "void" : Join(parameters, ", ")));
}

CallPlanner::CallPlanner(const PlanContext& context, const abi::CFunction& source, Settings settings)
    : context_(context), source_(source), settings_(std::move(settings)), frame_(context, source.name) {}

Function CallPlanner::Run() {
  const std::vector<abi::TypeNode>& types = context_.header.types;
  NoteGuess(settings_);
  function_ = {.name = NameFor(settings_.Has("name") ? settings_.Text("name") : source_.name),
               .c_name = source_.name,
               .prototype = FullPrototype(source_),
               .line = settings_.Line(),
               .uses = settings_.Words("uses"),
               .is_worker_safe = settings_.Has("worker_safe"),
               .runs_callbacks = settings_.Has("runs_callbacks"),
               .must_inline = source_.must_inline};
  for (const std::string& operation : function_.uses) {
    if (!abi::IsIdentity(operation)) frame_.Fault(settings_.Line("uses"), "`uses` takes `Capability.operation`");
  }

  // The places.
  frame_.AddResult(types[source_.result.id], settings_.Result());
  std::vector<std::string> arguments;
  for (const abi::CParameter& parameter : source_.parameters) {
    frame_.AddParameter(ParameterName(parameter.name, arguments.size()), types[parameter.type.id], settings_,
                        parameter.shadows);
    frame_.parameters().back()->has_default = parameter.has_default;
    frame_.parameters().back()->default_value = parameter.default_value;
    arguments.push_back(frame_.parameters().back()->place);
    function_.variables.push_back({arguments.back(), types[parameter.type.id].spelling});
  }
  function_.call = fmt::format("{}({})", source_.name, Join(arguments, ", "));
  function_.has_result = frame_.result() != nullptr;
  frame_.Connect(/*is_callback=*/false);
  FindContexts();

  // What crosses at each of them.
  if (frame_.result()) PlanSlot(*frame_.result());
  for (Slot* parameter : frame_.parameters()) PlanSlot(*parameter);
  PlanFailure();
  if (!obstacle().empty()) return function_;

  if (!source_.callee.empty()) function_.call = CxxCall();
  OrderFixed();
  ResolveHandles();
  CheckOutputs();
  CheckLabels(function_.inputs, "inputs");
  CheckLabels(function_.outputs, "results");
  return function_;
}

void CallPlanner::PlanFailure() {
  function_.requirement = frame_.Widened(frame_.Read(settings_, "requires"));
  function_.jump = frame_.Read(settings_, "jump");
  function_.absent = frame_.Read(settings_, "absent");
  function_.fails = frame_.Read(settings_, "fails");
  function_.message = frame_.Read(settings_, "message");
  function_.code = frame_.Read(settings_, "code");

  const Slot* result = frame_.result();
  if (!function_.code && result && result->type->kind == Kind::kInteger) function_.code = {"result"};
  if (is_result_optional_ || (function_.reads_result && result->role.Has("optional"))) {
    function_.absent.text = function_.absent ? fmt::format("!result || ({})", function_.absent.text) : "!result";
  }

  bool has_pointer = (result && result->IsPointer()) || std::ranges::any_of(frame_.parameters(), &Slot::IsPointer);
  bool has_buffer =
      std::ranges::any_of(function_.inputs, [](const Transfer& each) { return each.kind != Transfer::Kind::kValue; }) ||
      std::ranges::any_of(function_.outputs, [](const Transfer& each) { return each.kind != Transfer::Kind::kValue; });
  function_.can_fail = source_.may_throw || has_pointer || has_buffer || function_.fails || function_.requirement ||
                       function_.jump || function_.runs_callbacks;
}

/// Puts each fixed value after those that it reads.
void CallPlanner::OrderFixed() {
  auto reads = [](const Expression& expression, const Fixed& fixed) {
    return Mentions(expression.text, fixed.place.substr(fixed.place.starts_with('*') ? 1 : 0));
  };

  std::vector<Fixed> waiting = std::move(function_.fixed);
  function_.fixed.clear();
  while (!waiting.empty()) {
    auto ready = std::ranges::find_if(waiting, [&](const Fixed& each) {
      return std::ranges::none_of(waiting, [&](const Fixed& other) { return reads(each.value, other); });
    });
    if (ready == waiting.end()) return frame_.Fault(waiting[0].value.line, "a `fixed` value depends on itself");
    function_.fixed.push_back(std::move(*ready));
    waiting.erase(ready);
  }

  // `requires` comes first, so that it guards the others, except for those that it reads itself.
  for (auto each = function_.fixed.rbegin(); each != function_.fixed.rend(); ++each) {
    each->is_early = reads(function_.requirement, *each) ||
                     std::any_of(function_.fixed.rbegin(), each,
                                 [&](const Fixed& later) { return later.is_early && reads(later.value, *each); });
  }
}

/// Turns the names in `parent` and `kept_by` into labels, which needs all the transfers.
void CallPlanner::ResolveHandles() {
  auto find_input = [&](const std::string& name) -> const Transfer* {
    for (size_t index = 0; index < input_slots_.size(); ++index) {
      if (input_slots_[index]->name == name && IsHandle(function_.inputs[index])) return &function_.inputs[index];
    }
    return nullptr;
  };

  std::string made;
  for (size_t index = 0; index < output_slots_.size(); ++index) {
    Transfer& output = function_.outputs[index];
    const Settings& role = output_slots_[index]->role;
    if (!IsHandle(output)) continue;
    if (!output.is_hidden) made = output_slots_[index]->name;

    for (const Transfer& input : function_.inputs) {
      if (IsHandle(input) && !role.Has("parent")) output.parents.push_back(input.label);
    }
    for (const std::string& name : role.Words("parent")) {
      const Transfer* parent = find_input(name);
      if (!parent) return frame_.Fault(role.Line("parent"), fmt::format("the parent `{}` is not a handle input", name));
      output.parents.push_back(parent->label);
    }
  }

  for (size_t index = 0; index < input_slots_.size(); ++index) {
    Transfer& input = function_.inputs[index];
    const Slot& slot = *input_slots_[index];
    std::string name = slot.keeper.empty() ? slot.role.Text("kept_by") : slot.keeper;
    std::string where = slot.role.Text("replaces");
    Keeper keeper{.slot = where.empty() ? source_.name + "." + slot.name : where,
                  .replaces = slot.role.Has("replaces")};

    if (name.empty()) {
      if (keeper.replaces) frame_.Fault(slot.role.Line("replaces"), "`replaces` needs `kept_by`");
      // What a container takes over may still need its parents and the data that it kept.
      auto heir = std::ranges::find_if(function_.inputs, [](const Transfer& each) {
        return IsHandle(each) && each.use == Transfer::Use::kChange && !each.is_optional;
      });
      if (!slot.role.Has("consumed") || !made.empty() || heir == function_.inputs.end()) continue;
      keeper.label = heir->label;
    } else if (name != made) {
      const Transfer* holder = find_input(name);
      if (!holder || holder == &input || holder->is_optional || holder->use == Transfer::Use::kConsume) {
        return frame_.Fault(slot.role.Line("kept_by"), fmt::format("`{}` is not a handle that outlasts the call", name),
                            "name a handle input that is neither optional nor consumed, or the handle output");
      }
      keeper.label = holder->label;
    }
    input.keeper = std::move(keeper);
  }
}

void CallPlanner::CheckOutputs() {
  auto visible = std::ranges::count(function_.outputs, false, &Transfer::is_hidden);
  auto handles = std::ranges::count_if(function_.outputs, IsHandle);
  auto handle = std::ranges::find_if(function_.outputs, IsHandle);
  if (handles == 0 || (handles == 1 && (handle->is_hidden || visible == 1))) return;

  frame_.Lack(*output_slots_[static_cast<size_t>(handle - function_.outputs.begin())],
              handles > 1 ? "to be the only handle that the call gives"
                          : "to be the only output: make the result a `status`, or the others `hidden`");
}

void CallPlanner::CheckLabels(const std::vector<Transfer>& transfers, std::string_view noun) {
  std::set<std::string> labels;
  for (const Transfer& transfer : transfers) {
    if (transfer.is_hidden || labels.insert(transfer.label).second) continue;
    frame_.Fault(settings_.Line(), fmt::format("two {} would both be called `{}`", noun, transfer.label),
                 "give one of them a `name` in its role");
  }
}

}  // namespace august::author::generate
