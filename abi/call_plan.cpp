#include "abi/call_plan.h"

#include <fmt/core.h>

#include <algorithm>

namespace august::abi {
namespace {

Machine MachineOf(Role role, Kind kind) {
  if (role == Role::kNumber) return RowOf(kind).machine;
  if (role == Role::kPresent) return Machine::kByte;
  return role == Role::kCount ? Machine::kInt64 : Machine::kPointer;
}

/// Appends the parameters of a value to the plan.
CallPlan::Value AddValue(CallPlan& plan, const View& view, const std::string& label, bool is_output) {
  CallPlan::Value value = {.view = &view, .label = label};
  const auto add = [&](Role role, std::string_view type) {
    plan.parameters.push_back({std::string(type), role, MachineOf(role, view.kind), is_output, label, view.kind,
                               role == Role::kResource ? view.resource : "", view.ownership, !view.release.empty()});
  };

  if (view.optional) {
    value.present = plan.parameters.size();
    add(Role::kPresent, is_output ? "uint8_t *" : "uint8_t");
  }

  value.first = plan.parameters.size();
  const KindRow& row = RowOf(view.kind);
  const std::span<const std::string_view> types = Used(is_output ? row.outputs : row.inputs);
  for (size_t index = 0; index < types.size(); ++index) {
    std::string_view type = types[index];
    const bool is_lent_to_change = row.roles[index] == Role::kItems && view.ownership == Ownership::kBorrow;
    if (is_lent_to_change) type.remove_prefix(std::string_view("const ").size());
    add(row.roles[index], type);
  }

  for (const View& field : view.fields) {
    value.fields.push_back(AddValue(plan, field, label.empty() ? field.name : label + "." + field.name, is_output));
  }
  value.end = plan.parameters.size();
  return value;
}

void AddInputs(CallPlan& plan, const std::vector<View>& params) {
  for (const View& param : params) plan.inputs.push_back(AddValue(plan, param, param.name, false));
}

}  // namespace

std::string CallPlan::Parameter::Purpose() const {
  if (role == Role::kErrorRecord) return "the error record";
  if (is_output) return label.empty() ? "the result" : fmt::format("`{}` of the result", label);
  if (!label.empty()) return fmt::format("input `{}`", label);

  // Only a release function has inputs with no label.
  if (role == Role::kResource) return "the resource";
  return role == Role::kReleased ? "the buffer" : "the buffer's length";
}

size_t CallPlan::Value::Find(Role role) const {
  const std::array<Role, 3>& roles = RowOf(view->kind).roles;
  return first + static_cast<size_t>(std::ranges::find(roles, role) - roles.begin());
}

CallPlan PlanOf(const Function& function) {
  CallPlan plan = {.symbol = function.symbol, .reenters = function.CanRunCallbacks()};
  AddInputs(plan, function.params);

  if (function.status == Status::kDirect) {
    plan.result.view = &function.result;
    plan.returned_type = RowOf(function.result.kind).direct;
    plan.returned = RowOf(function.result.kind).machine;
    return plan;
  }

  plan.result = AddValue(plan, function.result, "", true);
  plan.parameters.push_back({.type = std::string(kErrorParameter), .role = Role::kErrorRecord});
  plan.returned_type = "int32_t";
  plan.returned = Machine::kInt32;
  return plan;
}

CallPlan PlanOf(const Callback& callback) {
  CallPlan plan = {.symbol = callback.name + "." + callback.method};
  AddInputs(plan, callback.params);
  plan.result = AddValue(plan, callback.result, "", true);
  return plan;
}

CallPlan PlanOfRelease(const Resource& resource) {
  CallPlan plan = {.symbol = resource.release};
  plan.parameters.push_back({.type = "T *",
                             .role = Role::kResource,
                             .kind = Kind::kResource,
                             .resource = resource.identity(),
                             .ownership = Ownership::kConsume});
  return plan;
}

CallPlan PlanOfRelease(const View& buffer) {
  CallPlan plan = {.symbol = buffer.release};
  plan.parameters.push_back({.type = std::string(RowOf(buffer.kind).released), .role = Role::kReleased});
  if (buffer.release_length) {
    plan.parameters.push_back({.type = "uint64_t", .role = Role::kCount, .machine = Machine::kInt64});
  }
  return plan;
}

std::vector<CallPlan> AllPlans(const Descriptor& descriptor) {
  std::vector<CallPlan> plans;
  plans.reserve(descriptor.resources.size() + descriptor.functions.size());
  for (const Resource& resource : descriptor.resources) {
    if (!resource.release.empty()) plans.push_back(PlanOfRelease(resource));
  }

  for (const Function& function : descriptor.functions) {
    plans.push_back(PlanOf(function));
    ForEachView(function.result, [&](const View& view) {
      if (!view.release.empty()) plans.push_back(PlanOfRelease(view));
    });
  }
  return plans;
}

}  // namespace august::abi
