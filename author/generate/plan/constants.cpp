#include "author/generate/plan/constants.h"

#include <fmt/core.h>

#include <algorithm>
#include <limits>

#include "author/generate/plan/names.h"
#include "support/text.h"

namespace august::author::generate {
namespace {

using abi::CConstant;

/// August's literals have no exponent, no infinity and few escapes.
std::optional<Literal> LiteralOf(const CConstant& constant) {
  const std::string& value = constant.value;
  switch (constant.kind) {
    case CConstant::Kind::kInteger:
      if (value == std::to_string(std::numeric_limits<int64_t>::min())) return std::nullopt;
      return Literal{.type = "int", .value = value};

    case CConstant::Kind::kFloat:
      if (value.find_first_not_of("-.0123456789") != std::string::npos || value == "-0") return std::nullopt;
      return Literal{.type = "float", .value = value.find('.') == std::string::npos ? value + ".0" : value};

    case CConstant::Kind::kText:
      break;
  }

  std::string text = value;
  for (auto [raw, escape] : {std::pair{"\\", "\\\\"}, {"\"", "\\\""}, {"\n", "\\n"}, {"\r", "\\r"}, {"\t", "\\t"}}) {
    text = ReplaceAll(text, raw, escape);
  }
  if (Printable(text) != text) return std::nullopt;
  return Literal{.type = "string", .value = "\"" + text + "\""};
}

Function FunctionOf(const CConstant& constant, const std::string& name) {
  Transfer result{.label = "result", .place = "result"};
  if (constant.kind == CConstant::Kind::kFloat) result.data.kind = Data::Kind::kFloat;
  if (constant.kind == CConstant::Kind::kText) result.kind = Transfer::Kind::kText;
  return {.name = name,
          .c_name = constant.name,
          .prototype = constant.name,
          .is_worker_safe = true,
          .call = constant.expression,
          .has_result = true,
          .outputs = {result}};
}

}  // namespace

void AddConstants(const Rules& rules, const std::vector<const abi::Header*>& headers, Usage& usage, Namespace& names,
                  Plan& plan) {
  std::map<std::string, std::vector<const CConstant*>> by_name;
  for (const abi::Header* header : headers) {
    for (const CConstant& constant : header->constants) {
      std::vector<const CConstant*>& same = by_name[constant.name];
      if (same.empty()) rules.constants.Match(constant.name, usage);
      same.push_back(&constant);
    }
  }

  // A name that starts with `_` is the header's own business, so it yields to any other, and goes last to do so.
  std::vector<CConstant> constants = headers[0]->constants;
  std::ranges::stable_partition(constants, [](const CConstant& each) { return !each.name.starts_with('_'); });

  for (const CConstant& constant : constants) {
    const std::vector<const CConstant*>& all = by_name[constant.name];
    Settings settings = rules.constants.Match(constant.name, usage);
    std::string name = NameFor(settings.Has("name") ? settings.Text("name") : constant.name);
    bool is_everywhere = all.size() >= headers.size() &&
                         std::ranges::all_of(all, [&](const CConstant* each) { return each->kind == constant.kind; });
    if (!is_everywhere || settings.Has("skip") || (constant.name.starts_with('_') && names.Has(name))) continue;
    names.Claim(name, fmt::format("the constant `{}`", constant.name), kConstantClash, constant.name, settings.Line());

    bool is_same = std::ranges::all_of(all, [&](const CConstant* each) { return *each == constant; });
    if (std::optional<Literal> literal = LiteralOf(constant); literal && is_same && !settings.Has("per_target")) {
      plan.literals.push_back({name, constant.name, literal->type, literal->value});
    } else {
      plan.functions.push_back(FunctionOf(constant, name));
    }
  }
}

}  // namespace august::author::generate
