// A Header as JSON. Both ends come from one build, so a struct is simply the array of its members. Each list of members
// is written once, and serves both directions.

#include <tuple>
#include <type_traits>

#include "abi/header/header.h"

namespace august::abi {
namespace {

auto Members(TypeNode& x) {
  return std::tie(x.kind, x.spelling, x.typedefs, x.is_const, x.bits, x.is_signed, x.is_enum, x.is_char, x.inner,
                  x.is_nullable, x.was_array, x.bound, x.record, x.parameters, x.parameter_names, x.is_rvalue,
                  x.standard_class, x.variadic);
}
auto Members(CType& x) {
  return std::tie(x.written, x.id);
}
auto Members(CParameter& x) {
  return std::tie(x.name, x.type, x.text, x.shadows, x.no_escape, x.lifetime_bound, x.inner_names, x.has_default,
                  x.default_value);
}
auto Members(CFunction& x) {
  return std::tie(x.name, x.place, x.result, x.parameters, x.has_prototype, x.variadic, x.lacks_symbol, x.unavailable,
                  x.deprecated, x.leaves_abnormally, x.returns_fresh, x.must_inline, x.needs, x.text, x.comment,
                  x.callee, x.qualified_name, x.is_method, x.is_constructor, x.may_throw, x.obstacle);
}
auto Members(CConstant& x) {
  return std::tie(x.name, x.kind, x.value, x.expression);
}
auto Members(CRecord::Member& x) {
  return std::tie(x.name, x.type, x.size_bits, x.is_bit_field);
}
auto Members(CRecord& x) {
  return std::tie(x.names, x.spelling, x.is_union, x.is_complete, x.own, x.members, x.is_class, x.is_copyable,
                  x.is_deletable, x.has_view);
}
auto Members(Header& x) {
  return std::tie(x.types, x.records, x.functions, x.constants, x.own_files, x.own_macros, x.names_jump_buffer);
}

template <typename T>
constexpr bool kIsVector = false;
template <typename T>
constexpr bool kIsVector<std::vector<T>> = true;

template <typename T>
Json Pack(T& value) {
  Json array = Json::Array();
  if constexpr (std::is_enum_v<T>) {
    return static_cast<int>(value);
  } else if constexpr (std::is_integral_v<T> || std::is_same_v<T, std::string>) {
    return value;
  } else if constexpr (kIsVector<T>) {
    for (auto& item : value) array.Append(Pack(item));
  } else {
    std::apply([&](auto&... member) { (array.Append(Pack(member)), ...); }, Members(value));
  }
  return array;
}

template <typename T>
void Unpack(const Json& json, T& value) {
  if constexpr (std::is_same_v<T, bool>) {
    value = json.boolean();
  } else if constexpr (std::is_enum_v<T> || std::is_integral_v<T>) {
    value = static_cast<T>(json.integer());
  } else if constexpr (std::is_same_v<T, std::string>) {
    value = json.string();
  } else if constexpr (kIsVector<T>) {
    value.reserve(json.items().size());
    for (const Json& item : json.items()) Unpack(item, value.emplace_back());
  } else {
    size_t index = 0;
    std::apply([&](auto&... member) { (Unpack(json.items().at(index++), member), ...); }, Members(value));
  }
}

}  // namespace

Json ToJson(const Header& header) {
  Json json = Json::Object({{"report", header.faults.ToJson()}});
  // Pack only reads, but it shares the lists of members with Unpack.
  json.Set("header", Pack(const_cast<Header&>(header)));

  Json& inputs = json.Set("inputs", Json::Array());
  for (const auto& [path, digest] : header.inputs) inputs.Append(Json::Array({path.string(), digest}));
  return json;
}

Header HeaderFromJson(const Json& json) {
  Header header;
  header.faults = Report::FromJson(json["report"]);
  Unpack(json["header"], header);

  for (const Json& input : json["inputs"].items()) header.inputs[input.items()[0].string()] = input.items()[1].string();
  for (size_t index = 0; index < header.functions.size(); ++index) {
    header.functions_by_name.emplace(header.functions[index].name, index);
  }
  return header;
}

}  // namespace august::abi
