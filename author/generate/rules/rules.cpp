// Checks the form of the rules file. registry-schema/rules.schema.json says the same for editors.

#include "author/generate/rules/rules.h"

#include <fmt/core.h>

#include <algorithm>
#include <span>

#include "abi/descriptor.h"
#include "support/json_reader.h"
#include "support/text.h"
#include "support/toml.h"

namespace august::author::generate {
namespace {

/// What a key holds, when it is not the `false` that unsets it.
enum class Form : uint8_t { kFlag, kText, kName, kWords, kExpression, kFlagOrText, kChoice, kRole, kRoles };

struct Key {
  std::string_view name;
  Form form;
  /// For kChoice, separated by spaces.
  std::string_view choices = {};
};

constexpr Key kFunctionKeys[] = {
    {"match", Form::kWords},         {"result_type", Form::kText},    {"signature", Form::kText},
    {"guess", Form::kText},          {"name", Form::kName},           {"skip", Form::kText},
    {"fails", Form::kExpression},    {"message", Form::kExpression},  {"code", Form::kExpression},
    {"requires", Form::kExpression}, {"absent", Form::kExpression},   {"jump", Form::kExpression},
    {"params", Form::kRoles},        {"result", Form::kRole},         {"uses", Form::kWords},
    {"worker_safe", Form::kFlag},    {"runs_callbacks", Form::kFlag},
};

constexpr Key kRoleKeys[] = {
    {"is", Form::kChoice, "text bytes list value handle callback status"},
    {"direction", Form::kChoice, "in out inout"},
    {"of", Form::kText},
    {"element", Form::kText},
    {"items", Form::kChoice, "text"},
    {"length", Form::kExpression},
    {"size", Form::kExpression},
    {"exact", Form::kFlag},
    {"capacity", Form::kExpression},
    {"written", Form::kExpression},
    {"free", Form::kExpression},
    {"optional", Form::kFlag},
    {"fixed", Form::kExpression},
    {"hidden", Form::kFlag},
    {"name", Form::kName},
    {"type", Form::kText},
    {"read", Form::kFlag},
    {"owned", Form::kFlag},
    {"borrowed", Form::kFlag},
    {"stable", Form::kFlag},
    {"parent", Form::kWords},
    {"consumed", Form::kFlag},
    {"kept_by", Form::kText},
    {"replaces", Form::kFlagOrText},
    {"scope", Form::kChoice, "call handle"},
    {"interface", Form::kName},
    {"method", Form::kName},
    {"context", Form::kText},
    {"set_context", Form::kExpression},
    {"get_context", Form::kExpression},
    {"on_error", Form::kExpression},
    {"uses", Form::kWords},
    {"params", Form::kRoles},
};

constexpr Key kTypeKeys[] = {
    {"match", Form::kWords},   {"guess", Form::kText},    {"name", Form::kName},
    {"release", Form::kWords}, {"allocate", Form::kFlag}, {"is", Form::kChoice, "text bytes handle"},
    {"data", Form::kText},     {"length", Form::kText},   {"free", Form::kExpression},
    {"scoped", Form::kFlag},   {"package", Form::kName},
};

constexpr Key kConstantKeys[] = {
    {"match", Form::kWords}, {"guess", Form::kText},      {"name", Form::kName},
    {"skip", Form::kText},   {"per_target", Form::kFlag},
};

void CheckTable(const JsonField& table, std::span<const Key> keys);

void CheckChoice(const JsonField& field, std::string_view choices) {
  std::vector<std::string_view> words = Split(choices, ' ');
  if (std::ranges::find(words, field.String()) != words.end()) return;
  field.Fail(fmt::format("must be `{}`", ReplaceAll(choices, " ", "` or `")));
}

void CheckValue(const JsonField& field, const Key& key) {
  const Json& value = field.json();
  if (value.is_bool() && !value.boolean() && key.name != "match") return;

  switch (key.form) {
    case Form::kFlag:
      field.Bool();
      break;
    case Form::kText:
      field.String();
      break;
    case Form::kName:
      field.String(abi::IsIdentifier, "an identifier");
      break;
    case Form::kWords:
      if (!value.is_string() || value.string().empty()) field.Strings();
      break;
    case Form::kExpression:
      if (!value.is_integer()) field.String();
      break;
    case Form::kFlagOrText:
      if (!value.is_bool()) field.String();
      break;
    case Form::kChoice:
      CheckChoice(field, key.choices);
      break;
    case Form::kRole:
      CheckTable(field, kRoleKeys);
      break;
    case Form::kRoles:
      for (const JsonField& role : field.Members()) CheckValue(role, {"", Form::kRole});
      break;
  }
}

void CheckTable(const JsonField& table, std::span<const Key> keys) {
  bool is_role = keys.data() == kRoleKeys;
  for (const JsonField& field : table.Members()) {
    auto key = std::ranges::find(keys, field.key(), &Key::name);
    if (is_role && field.json().is_object() && field.key() != "params") {
      CheckTable(field, kRoleKeys);
    } else if (key != keys.end()) {
      CheckValue(field, *key);
    } else {
      std::vector<std::string> names;
      for (const Key& known : keys) names.emplace_back(known.name);
      std::optional<std::string> near = ClosestSpelling(field.key(), names);
      field.Fail(near ? fmt::format("is not a key; the nearest is `{}`", *near) : "is not a key");
    }
  }
}

/// Rust's types say the rest, and a key that does nothing must not seem to.
void CheckRustKeys(const JsonField& table, std::string_view allowed) {
  for (const JsonField& field : table.Members()) {
    if (std::ranges::count(Split(allowed, ' '), field.key()) == 0) field.Fail("has no meaning for Rust");
    if (field.key() != "params" || !field.json().is_object()) continue;
    for (const JsonField& role : field.Members()) {
      if (role.json().is_object()) CheckRustKeys(role, "name");
    }
  }
}

RuleList ReadList(const JsonField& list, std::span<const Key> keys, Rules& rules) {
  if (!list) return {};

  for (const JsonField& rule : list.Items(100'000)) {
    CheckTable(rule, keys);
    if (rules.is_rust) CheckRustKeys(rule, "match name skip params uses worker_safe");
    const Json& match = rule.json()["match"];
    if (!match.is_string() && match.items().empty()) rule.Fail("needs a `match`");
    if (const Json& guess = rule.json()["guess"]; guess.is_string()) rules.guesses.push_back(guess.line);
  }
  return {list.json(), list.path()};
}

bool IsErrorName(std::string_view text) {
  return abi::IsIdentifier(text) || abi::IsIdentity(text);
}

bool IsHeaderName(std::string_view text) {
  return text.find_first_of("\"<>\\\n\r") == std::string_view::npos && !text.starts_with('/');
}

void ReadHeaders(const JsonField& headers, Rules& rules) {
  if (rules.is_rust) {
    if (headers) headers.Fail("has no place beside `language = \"rust\"`");
    return;
  }

  for (const JsonField& header : headers.Items()) {
    rules.headers.push_back(header.String(IsHeaderName, "a name as in `#include <...>`, or a path from `native/`"));
  }
  if (rules.headers.empty()) headers.Fail("must name a header");
}

}  // namespace

bool HasRules(const Path& package) {
  return IsFile(package / kRulesFile);
}

Result<Rules> ParseRules(std::string_view text) {
  Rules rules;
  std::string file(kRulesFile);
  rules.document = std::make_shared<Json>(AUG_TRY(ParseToml(text, kRulesCode, file)));

  JsonReader reader(*rules.document, kRulesCode, file, "docs/rules.md describes each key");
  JsonField top =
      reader.Root().Object({"format", "headers", "language", "error", "export", "type", "function", "constant"});
  top["format"].Integer(1, 1);
  if (top["language"]) top["language"].OneOf({"c", "c++", "rust"});
  rules.is_cxx = top.json()["language"].string() == "c++";
  rules.is_rust = top.json()["language"].string() == "rust";
  ReadHeaders(top["headers"], rules);
  if (top["error"]) rules.error = top["error"].String(IsErrorName, "a name, or `module.Name` for a class of your own");
  if (top["export"]) rules.exports = top["export"].Bool();

  rules.types = ReadList(top["type"], kTypeKeys, rules);
  rules.functions = ReadList(top["function"], kFunctionKeys, rules);
  rules.constants = ReadList(top["constant"], kConstantKeys, rules);
  std::ranges::sort(rules.guesses);
  AUG_TRY(reader.Finish());
  return rules;
}

Result<Rules> ReadRules(const Path& package) {
  if (!HasRules(package)) {
    return Error(kRulesCode, fmt::format("there is no `{}`", (package / kRulesFile).lexically_normal().string()))
        .Help("start a binding from a library's header with `august-pkg package init DIR --from HEADER`");
  }
  return ParseRules(AUG_TRY(ReadTextFile(package / kRulesFile)));
}

}  // namespace august::author::generate
