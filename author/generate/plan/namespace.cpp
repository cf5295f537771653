#include "author/generate/plan/namespace.h"

#include <fmt/core.h>

#include <algorithm>

#include "abi/descriptor.h"
#include "author/generate/rules/rules.h"

namespace august::author::generate {
namespace {

/// Whether two callbacks look the same from August, whatever C calls their parts.
bool HaveSameMethod(const Callback& left, const Callback& right) {
  auto same = [](const Transfer& a, const Transfer& b) {
    return a.kind == b.kind && a.label == b.label && a.data == b.data && a.is_optional == b.is_optional &&
           a.handle == b.handle && a.use == b.use;
  };
  return left.method == right.method && left.uses == right.uses && left.result == right.result &&
         std::ranges::equal(left.arguments, right.arguments, same);
}

}  // namespace

std::string ResultRecordName(const Function& function) {
  return function.name + "_result";
}

std::vector<const Transfer*> ResultsOf(const Function& function) {
  std::vector<const Transfer*> results;
  for (const Transfer& output : function.outputs) {
    if (!output.is_hidden) results.push_back(&output);
  }
  return results;
}

Namespace::Namespace(const Plan& plan, abi::Report& faults) : faults_(faults) {
  owners_[abi::IsIdentifier(plan.error) ? plan.error : std::string(abi::NameOf(plan.error))] = "the error class";
  owners_["adapterMatches"] = "the adapter's own check";

  // Of `__sin` and `sin`, the fault is the first's.
  for (bool is_internal : {false, true}) {
    for (const Function& function : plan.functions) {
      if (function.c_name.starts_with('_') != is_internal) continue;
      std::string what = fmt::format("{}`{}`", function.call.empty() ? "the constructor of " : "", function.prototype);
      Claim(function.name, what, kFunctionClash, function.c_name, function.line);
    }
  }
  for (const Handle& handle : plan.handles) {
    Claim(handle.name, fmt::format("the handle `{}`", handle.c_name), kTypeClash, handle.name, handle.drop.line);
  }

  for (const Function& function : plan.functions) {
    for (const Transfer& input : function.inputs) ClaimRecords(input.data);
    for (const Transfer& output : function.outputs) ClaimRecords(output.data);
    for (const Callback& callback : function.callbacks) ClaimInterface(function, callback);
    if (ResultsOf(function).size() > 1) {
      Claim(ResultRecordName(function), fmt::format("the results of `{}`", function.c_name), kFunctionClash,
            function.c_name, function.line);
    }
  }
}

void Namespace::Claim(const std::string& name, std::string what, std::string_view rule, const std::string& c_name,
                      uint32_t line) {
  auto [owner, is_new] = owners_.emplace(name, what);
  if (is_new || owner->second == what) return;

  faults_.Fail(std::string(rule), c_name, fmt::format("two declarations would both be called `{}`", name))
      .At(PlaceInRules(line))
      .Detail("first: " + owner->second)
      .Detail("again: " + what)
      .Help("give one of them a `name` in a rule, or `skip` it");
}

void Namespace::ClaimRecords(const Data& data) {
  if (data.kind != Data::Kind::kRecord) return;

  auto [known, is_new] = records_.emplace(data.name, data.fields);
  if (is_new || known->second != data.fields) {
    Claim(data.name, fmt::format("the struct `{}`", data.c_type), kTypeClash, data.name, 0);
  }
  for (const Data& field : data.fields) ClaimRecords(field);
}

void Namespace::ClaimInterface(const Function& function, const Callback& callback) {
  for (const Transfer& argument : callback.arguments) ClaimRecords(argument.data);

  auto [known, is_new] = interfaces_.emplace(callback.interface, callback);
  if (is_new) {
    Claim(callback.interface, fmt::format("a callback of `{}`", function.c_name), kFunctionClash, function.c_name,
          function.line);
  } else if (!HaveSameMethod(known->second, callback)) {
    faults_
        .Fail(std::string(kFunctionClash), function.c_name,
              fmt::format("`{}` gives the callback `{}` other roles than {}", function.c_name, callback.interface,
                          owners_[callback.interface]))
        .At(PlaceInRules(function.line))
        .Help("give both the same roles, or give one its own `interface`");
  }
}

}  // namespace august::author::generate
