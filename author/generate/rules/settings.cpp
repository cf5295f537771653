// Finding the rules that apply to a name, and looking a key up in them.

#include <fmt/core.h>
#include <fnmatch.h>

#include <algorithm>
#include <tuple>

#include "author/generate/rules/rules.h"
#include "support/text.h"

namespace august::author::generate {
namespace {

bool IsPlain(std::string_view pattern) {
  return pattern.find_first_of("*?[") == std::string_view::npos;
}

bool Matches(const std::string& pattern, const std::string& name) {
  return pattern == name || fnmatch(pattern.c_str(), name.c_str(), FNM_NOESCAPE) == 0;
}

/// Whether a key such as `result_type` is absent or has this spelling, spaces apart.
bool Admits(const Json& wanted, std::string_view spelling) {
  return !wanted.is_string() || std::ranges::any_of(Split(spelling, '|'), [&](std::string_view each) {
    return ReplaceAll(wanted.string(), " ", "") == ReplaceAll(each, " ", "");
  });
}

bool IsUnset(const Json& value) {
  return value.is_bool() && !value.boolean();
}

/// Within a role, any table but `params` is the role of a field.
bool IsField(const Json::Member& member) {
  return member.second.is_object() && member.first != "params";
}

}  // namespace

std::string PlaceInRules(uint32_t line) {
  return line == 0 ? std::string(kRulesFile) : fmt::format("{}:{}", kRulesFile, line);
}

void Usage::Try(const Json& pattern, std::string_view text, std::string_view noun) {
  if (!tried_.contains(&pattern)) tried_[&pattern] = {pattern.line, std::string(text), std::string(noun)};
}

std::vector<UnusedPattern> Usage::Unused() const {
  std::vector<UnusedPattern> unused;
  for (const auto& [pattern, description] : tried_) {
    if (!matched_.contains(pattern)) unused.push_back(description);
  }
  std::ranges::sort(unused, {}, [](const UnusedPattern& each) { return std::tie(each.line, each.text); });
  return unused;
}

const Json* Settings::Find(std::string_view key) const {
  for (auto layer = layers_.rbegin(); layer != layers_.rend(); ++layer) {
    const Json* value = layer->table->Find(key);
    // A table under a key's name is the role of a field that happens to be called so.
    if (value && !value->is_object()) return IsUnset(*value) ? nullptr : value;
  }
  return nullptr;
}

std::string Settings::Text(std::string_view key) const {
  const Json* value = Find(key);
  if (!value) return "";
  return value->is_number() ? std::to_string(value->integer()) : value->string();
}

std::vector<std::string> Settings::Words(std::string_view key) const {
  const Json* value = Find(key);
  if (!value) return {};
  return value->is_string() ? std::vector{value->string()} : value->strings();
}

uint32_t Settings::Line(std::string_view key) const {
  if (const Json* value = Find(key)) return value->line;
  return layers_.empty() ? 0 : layers_.back().table->line;
}

void Settings::SortByLine() {
  std::ranges::stable_sort(layers_, {}, [](const Layer& layer) { return layer.table->line; });
}

bool Settings::IsExact() const {
  return std::ranges::any_of(layers_, &Layer::is_exact);
}

Settings Settings::Result() const {
  Settings role;
  for (const Layer& layer : layers_) {
    const Json& value = (*layer.table)["result"];
    if (IsUnset(value)) role = {};
    if (value.is_object()) role.Push(value, layer.is_exact);
  }
  return role;
}

void Settings::PushRoles(const Json& roles, bool is_exact, const std::string& name, std::string_view type,
                         Usage& usage) {
  std::vector<const Json::Member*> matching;
  for (const Json::Member& member : roles.members()) {
    if (!IsField(member) && !IsUnset(member.second) && member.first != name) continue;
    if (!Matches(member.first, name) || !Admits(member.second["of"], type)) continue;
    usage.Match(member.second);
    matching.push_back(&member);
  }

  // TOML's tables have no order, but the one written later is to win.
  std::ranges::sort(matching, {},
                    [](const Json::Member* each) { return std::pair(each->second.line, each->second.column); });
  for (const Json::Member* member : matching) {
    if (IsUnset(member->second)) layers_.clear();
    if (member->second.is_object()) Push(member->second, is_exact && IsPlain(member->first));
  }
}

void Settings::TryParameters(Usage& usage) const {
  for (const Layer& layer : layers_) {
    for (const auto& [pattern, role] : (*layer.table)["params"].members()) usage.Try(role, pattern, "parameter");
  }
}

Settings Settings::Parameter(const std::string& name, std::string_view type, Usage& usage) const {
  Settings role;
  for (const Layer& layer : layers_) role.PushRoles((*layer.table)["params"], layer.is_exact, name, type, usage);
  return role;
}

Settings Settings::Field(const std::string& name, std::string_view type, Usage& usage) const {
  Settings role;
  for (const Layer& layer : layers_) {
    for (const Json::Member& member : layer.table->members()) {
      if (IsField(member)) usage.Try(member.second, member.first, "field");
    }
    role.PushRoles(*layer.table, layer.is_exact, name, type, usage);
  }
  return role;
}

bool Settings::HasFields() const {
  return std::ranges::any_of(layers_,
                             [](const Layer& layer) { return std::ranges::any_of(layer.table->members(), IsField); });
}

RuleList::RuleList(const Json& tables, std::string noun) : noun_(std::move(noun)) {
  for (const Json& rule : tables.items()) {
    const Json& match = rule["match"];
    if (match.is_string()) patterns_.push_back({&rule, &match});
    for (const Json& text : match.items()) patterns_.push_back({&rule, &text});
  }

  for (size_t index = 0; index < patterns_.size(); ++index) {
    const std::string& text = patterns_[index].text->string();
    if (IsPlain(text)) {
      plain_.emplace(text, index);
    } else {
      wild_.push_back(index);
    }
  }
}

std::vector<Settings> RuleList::MatchEach(const std::string& name, Usage& usage, std::string_view result_type,
                                          std::string_view signature, std::string_view mark) const {
  std::set<size_t> found;
  for (auto [entry, end] = plain_.equal_range(name); entry != end; ++entry) found.insert(entry->second);
  for (size_t index : wild_) {
    if (Matches(patterns_[index].text->string(), name)) found.insert(index);
  }

  std::vector<Settings> each;
  const Json* previous = nullptr;
  for (size_t index : found) {
    const auto& [rule, text] = patterns_[index];
    if (text->string().find(mark) == std::string::npos) continue;
    if (!Admits((*rule)["result_type"], result_type) || !Admits((*rule)["signature"], signature)) continue;
    usage.Match(*text);
    if (rule != std::exchange(previous, rule)) each.emplace_back().Push(*rule, IsPlain(text->string()));
  }
  return each;
}

Settings RuleList::Match(const std::string& name, Usage& usage, std::string_view result_type,
                         std::string_view signature) const {
  Settings settings;
  for (const Settings& rule : MatchEach(name, usage, result_type, signature)) settings.Push(rule);
  return settings;
}

void RuleList::TryAll(Usage& usage) const {
  for (const Pattern& pattern : patterns_) usage.Try(*pattern.text, pattern.text->string(), noun_);
}

std::vector<std::string> RuleList::Names() const {
  std::vector<std::string> names;
  for (const auto& [name, index] : plain_) names.push_back(name);
  return names;
}

}  // namespace august::author::generate
