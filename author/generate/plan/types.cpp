#include "author/generate/plan/types.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "author/generate/plan/names.h"
#include "support/json_reader.h"
#include "support/text.h"

namespace august::author::generate {
namespace {

using abi::TypeNode;
using Kind = TypeNode::Kind;

/// Each number of a struct becomes a parameter of the adapter's function.
constexpr size_t kFieldLimit = 200;

DataOrObstacle Obstacle(std::string text) {
  return {std::nullopt, std::move(text)};
}

/// The typedefs of pointers and of `void`, each as a rule without settings.
std::map<std::string, TypeRule> PointerTypedefs(const abi::Header& header) {
  std::map<std::string, TypeRule> candidates;
  for (const TypeNode& type : header.types) {
    bool is_pointer = type.kind == Kind::kPointer && header.Inner(type).kind != Kind::kFunction;
    if (!is_pointer && type.kind != Kind::kVoid) continue;

    for (const std::string& name : type.typedefs) {
      TypeRule candidate{.c_name = name, .pointer_type = is_pointer ? name : name + " *", .names_pointer = is_pointer};
      if (is_pointer && header.Inner(type).kind == Kind::kRecord) {
        candidate.record = header.Inner(type).record;
        // As in `typedef struct big big_t[1]`, which is a pointer only as a parameter.
        if (type.was_array) candidate.pointer_type = header.Inner(type).spelling + " *";
      }
      candidates.emplace(name, std::move(candidate));
    }
  }
  return candidates;
}

}  // namespace

std::string UsualName(const abi::CRecord& record) {
  auto name = std::ranges::find_if(record.names, [](const std::string& each) { return !each.starts_with('_'); });
  if (name != record.names.end()) return *name;
  return record.names.empty() ? "" : record.names.front();
}

std::string Declaration(std::string_view type, std::string_view name) {
  if (type.find_first_of("([") != std::string_view::npos) return fmt::format("__typeof__({}) {}", type, name);
  return fmt::format("{}{}{}", type, type.ends_with('*') ? "" : " ", name);
}

TypeCatalog::TypeCatalog(const abi::Header& header, const Rules& rules, Usage& usage, bool is_portable)
    : header_(header), is_portable_(is_portable) {
  // A wildcard may reach one struct under several of its names. It counts under the first.
  std::set<std::pair<uint32_t, uint32_t>> reached;
  auto add = [&](TypeRule candidate) {
    std::vector<Settings> matches = rules.types.MatchEach(candidate.c_name, usage);
    std::erase_if(matches, [&](const Settings& match) {
      return candidate.record && !reached.emplace(*candidate.record, match.Line()).second && !match.IsExact();
    });
    if (!matches.empty()) AddRules(std::move(candidate), matches);
  };

  for (uint32_t index = 0; index < header.records.size(); ++index) {
    const abi::CRecord& record = header.records[index];
    TypeRule candidate{.pointer_type = record.spelling + " *",
                       .record = index,
                       .is_class = record.is_class,
                       .is_deletable = record.is_deletable};
    const size_t known = rules_.size();
    std::set<std::string> seen;
    for (const std::string& name : record.names) {
      candidate.c_name = name;
      if (seen.insert(name).second) add(candidate);
    }

    if (record.is_class && record.own && !record.names.empty() && rules_.size() == known) {
      candidate.c_name = record.names.front();
      AddRules(std::move(candidate), {});
    }
  }
  for (auto& [name, candidate] : PointerTypedefs(header)) add(std::move(candidate));
}

/// Rules that give different names make different types. A rule with no name speaks for them all.
void TypeCatalog::AddRules(TypeRule candidate, const std::vector<Settings>& matches) {
  std::vector<std::string> names;
  for (const Settings& match : matches) {
    std::string name = match.Text("name");
    if (!name.empty() && std::ranges::find(names, name) == names.end()) names.push_back(name);
  }
  if (names.empty()) names.push_back(candidate.c_name);

  for (const std::string& name : names) {
    TypeRule& rule = rules_.emplace_back(candidate);
    rule.name = NameFor(name);
    for (const Settings& match : matches) {
      if (!match.Has("name") || match.Text("name") == name) rule.settings.Push(match);
    }
  }
}

std::vector<const TypeRule*> TypeCatalog::HandlesOf(const TypeNode& pointer) const {
  if (pointer.kind != Kind::kPointer) return {};

  const TypeNode& inner = header_.Inner(pointer);
  std::vector<const TypeRule*> spelled;
  std::vector<const TypeRule*> others;
  for (const TypeRule& rule : rules_) {
    bool is_spelled = (rule.names_pointer ? pointer : inner).HasTypedef(rule.c_name);
    bool fits = rule.record ? inner.kind == Kind::kRecord && inner.record == *rule.record : is_spelled;
    if (fits && rule.IsHandle()) (is_spelled ? spelled : others).push_back(&rule);
  }

  // Where one struct has several typedefs with a rule each, the one that the header uses here decides.
  return spelled.empty() ? others : spelled;
}

const TypeRule* TypeCatalog::SliceOf(const TypeNode& type) const {
  if (type.kind != Kind::kRecord) return nullptr;
  auto rule =
      std::ranges::find_if(rules_, [&](const TypeRule& each) { return each.record == type.record && each.IsSlice(); });
  return rule == rules_.end() ? nullptr : &*rule;
}

DataOrObstacle TypeCatalog::DataOf(const TypeNode& type, uint64_t bits) const {
  size_t budget = kFieldLimit;
  return DataOf(type, bits, "", budget);
}

DataOrObstacle TypeCatalog::DataOf(const TypeNode& type, uint64_t bits, const std::string& fallback_name,
                                   size_t& budget) const {
  switch (type.kind) {
    case Kind::kBool:
      return {Data{.kind = Data::Kind::kBool, .c_type = type.spelling}};
    case Kind::kFloat:
      return {Data{.kind = Data::Kind::kFloat, .c_type = type.spelling, .shares_layout = type.bits == 64}};
    case Kind::kInteger:
      if (type.bits > 64) return Obstacle("an integer of more than 64 bits");
      return {IntegerOf(type, bits)};
    case Kind::kArray:
      return ArrayOf(type);
    case Kind::kPointer:
      return Obstacle("a pointer");
    case Kind::kRecord:
      break;
    default:
      return Obstacle("of a type that August has no match for");
  }

  const abi::CRecord& record = header_.records[type.record];
  Data data{.kind = Data::Kind::kRecord, .c_type = type.spelling};
  data.name = record.names.empty() ? fallback_name : NameFor(UsualName(record));
  if (data.name.empty()) return Obstacle("a struct with no name");
  for (const TypeRule& rule : rules_) {
    if (rule.record != type.record) continue;
    if (rule.IsHandle()) return Obstacle(fmt::format("the handle `{}` itself, not a pointer to it", rule.name));
    data.name = rule.name;
  }

  if (std::string obstacle = AddFields(record, data, budget); !obstacle.empty()) return Obstacle(obstacle);
  return {std::move(data)};
}

Data TypeCatalog::IntegerOf(const TypeNode& type, uint64_t bits) const {
  Data data{.c_type = type.spelling};
  // An enum that has no name cannot be spelled, and C converts to it from its integer type.
  if (type.spelling.find('(') != std::string::npos)
    data.c_type = fmt::format("{}int{}_t", type.is_signed ? "" : "u", type.bits);
  if (bits == 0) bits = type.bits;

  if (bits == 64) {
    bool is_size = type.HasTypedef("size_t");
    if (is_size) data.minimum = 0;
    data.shares_layout = !is_size;
  } else if (bits > 53 || (is_portable_ && (type.is_char || type.HasTypedef("wchar_t")))) {
    data.is_checked_in_c = true;
  } else {
    int64_t span = int64_t{1} << (bits - type.is_signed);
    data.minimum = type.is_signed ? -span : 0;
    data.maximum = span - 1;
  }
  return data;
}

/// An array of arrays crosses as one list, row after row.
DataOrObstacle TypeCatalog::ArrayOf(const TypeNode& type) const {
  uint64_t count = 1;
  const TypeNode* element = &type;
  for (; element->kind == Kind::kArray; element = &header_.Inner(*element)) {
    count *= static_cast<uint64_t>(ParseInteger(element->bound).value_or(0));
  }
  if (count == 0) return Obstacle("an array with no fixed size");

  bool is_integer = element->kind == Kind::kInteger && element->bits <= 64;
  if (is_integer && element->bits == 8 && !element->is_enum) return {Data{.kind = Data::Kind::kBytes, .count = count}};
  if (!is_integer && element->kind != Kind::kFloat) return Obstacle("an array of something other than numbers");
  return {Data{.kind = Data::Kind::kNumbers, .fields = {*DataOf(*element).data}, .count = count}};
}

/// Returns what is in the way, if anything.
std::string TypeCatalog::AddFields(const abi::CRecord& record, Data& data, size_t& budget) const {
  if (record.is_union) return "a union";
  if (record.is_class) return "a class of another library";
  if (record.members.empty()) return "a struct whose members the header does not show";

  for (const abi::CRecord::Member& member : record.members) {
    const TypeNode& type = header_.types[member.type.id];
    if (member.name.empty()) {
      std::string obstacle = AddFields(header_.records[type.record], data, budget);
      if (!obstacle.empty()) return "a struct with a part that is " + obstacle;
      continue;
    }

    if (budget-- == 0) return fmt::format("a struct of more than {} fields", kFieldLimit);
    auto [field, obstacle] =
        DataOf(type, member.is_bit_field ? member.size_bits : 0, data.name + "_" + member.name, budget);
    if (field && type.is_const) obstacle = "const";
    if (!obstacle.empty()) return fmt::format("a struct whose `{}` is {}", member.name, obstacle);

    field->member = member.name;
    field->label = LabelFor(member.name);
    if (std::ranges::count(data.fields, field->label, &Data::label) != 0) {
      return fmt::format("a struct with two fields that would both be `{}`", field->label);
    }
    data.fields.push_back(std::move(*field));
  }
  return "";
}

std::optional<TypeNode> TypeCatalog::FindElement(const std::string& spelling) const {
  auto known = std::ranges::find_if(header_.types, [&](const TypeNode& type) {
    return type.spelling == spelling || (!type.typedefs.empty() && type.typedefs.front() == spelling);
  });
  if (known != header_.types.end()) return *known;

  // The header need not mention the type at all. These are the same on every target.
  if (spelling == "float") return TypeNode{.kind = Kind::kFloat, .spelling = spelling, .bits = 32};
  if (spelling == "double") return TypeNode{.kind = Kind::kFloat, .spelling = spelling, .bits = 64};

  static const std::map<std::string, uint32_t> kWidths = {{"int8_t", 8},   {"int16_t", 16},   {"int32_t", 32},
                                                          {"int64_t", 64}, {"short", 16},     {"int", 32},
                                                          {"long", 64},    {"long long", 64}, {"size_t", 64}};
  std::string name = spelling == "unsigned" ? "int" : ReplaceAll(ReplaceAll(spelling, "unsigned ", ""), "uint", "int");
  auto width = kWidths.find(name);
  if (width == kWidths.end()) return std::nullopt;
  return TypeNode{.kind = Kind::kInteger,
                  .spelling = spelling,
                  .typedefs = {spelling},
                  .bits = width->second,
                  .is_signed = name == spelling && name != "size_t"};
}

}  // namespace august::author::generate
