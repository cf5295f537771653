#include <fmt/core.h>

#include <algorithm>

#include "author/generate/plan/call.h"
#include "support/text.h"

namespace august::author::generate {
namespace {

using Kind = abi::TypeNode::Kind;

bool IsBuffer(const Slot& slot) {
  std::string is = slot.role.Text("is");
  return is == "text" || is == "bytes" || is == "list";
}

}  // namespace

std::string ParameterName(std::string_view name, size_t index) {
  return name.empty() ? fmt::format("arg{}", index + 1) : std::string(name);
}

void Frame::AddResult(const abi::TypeNode& type, const Settings& role) {
  if (type.kind == Kind::kVoid) return;
  result_ = &Add({.name = "result", .place = "result", .type = &type, .role = role, .is_result = true});
}

void Frame::AddParameter(const std::string& name, const abi::TypeNode& type, const Settings& settings, bool shadows) {
  bool is_result = name == "result" && result_;
  bool is_ours = name.starts_with("aug_") || name == "errno";
  std::string place = shadows || is_result || is_ours ? name + "_" : name;
  if (!is_result) names_[name] = place;

  Settings role = settings.Parameter(name, type.spelling, context_.usage);
  parameters_.push_back(&Add({.name = name, .place = place, .type = &type, .role = std::move(role)}));
}

Slot& Frame::Add(Slot added) {
  Slot& slot = slots_.emplace_back(std::move(added));
  if (ValueType(slot).kind == Kind::kInteger) integers_[ValuePlace(slot)] = ValueType(slot).bits;
  if (slot.owner) return slot;

  if (slot.IsPointer()) pointers_.insert(slot.name);
  if (!slot.role.HasFields()) return slot;

  const abi::TypeNode& type = ValueType(slot);
  if (type.kind == Kind::kRecord && context_.header.records[type.record].is_complete) {
    AddFields(slot, context_.header.records[type.record]);
  } else {
    Fault(slot.role.Line(), fmt::format("`{}` is not a struct with members, so it has no fields", slot.name));
  }
  return slot;
}

void Frame::AddFields(Slot& owner, const abi::CRecord& record) {
  for (const abi::CRecord::Member& member : record.members) {
    const abi::TypeNode& type = context_.header.types[member.type.id];
    if (member.name.empty()) {
      AddFields(owner, context_.header.records[type.record]);
      continue;
    }

    owner.fields.push_back(&Add({.name = member.name,
                                 .place = owner.place + (owner.IsPointer() ? "->" : ".") + member.name,
                                 .type = &type,
                                 .role = owner.role.Field(member.name, type.spelling, context_.usage),
                                 .is_result = owner.is_result,
                                 .owner = &owner,
                                 .bits = member.is_bit_field ? member.size_bits : 0}));
  }
}

void Frame::Connect(bool is_callback) {
  for (Slot& buffer : slots_) {
    if (!IsBuffer(buffer)) continue;

    bool is_input = !is_callback && !buffer.is_result && buffer.role.Text("direction") != "out";
    if (is_input && buffer.role.Has("length")) {
      if (Slot* length = FindLength(buffer)) length->receives_length = true;
    }

    auto text_of = [&](std::string_view key) { return Resolve(buffer.role.Text(key), 0, &buffer).text; };
    std::string capacity = text_of("capacity");
    std::string length = text_of("written") + " " + (is_input ? "" : text_of("length"));
    for (Slot& other : slots_) {
      if (ValueType(other).kind != Kind::kInteger || IsBuffer(other)) continue;
      other.gives_capacity |= Mentions(capacity, other.place);
      other.gives_length |= Mentions(length, other.place);
    }
  }
}

Slot* Frame::FindParameter(std::string_view name) const {
  auto found = std::ranges::find(parameters_, name, &Slot::name);
  return found == parameters_.end() ? nullptr : *found;
}

Slot* Frame::FindLength(const Slot& buffer) {
  std::string place = ReplaceAll(Resolve(buffer.role.Text("length"), 0, &buffer).text, " ", "");
  for (Slot& slot : slots_) {
    if (slot.is_result || ValueType(slot).kind != Kind::kInteger) continue;
    if (place == slot.place || place == ValuePlace(slot)) return &slot;
  }
  return nullptr;
}

const abi::TypeNode& Frame::ValueType(const Slot& slot) const {
  return slot.IsPointer() ? context_.header.Inner(*slot.type) : *slot.type;
}

Expression Frame::Resolve(std::string_view text, uint32_t line, const Slot* slot) const {
  if (text.empty()) return {};

  std::map<std::string, std::string> names = names_;
  if (slot && slot->owner) {
    for (const Slot* field : slot->owner->fields) names.emplace(field->name, field->place);
  }
  return {Rename(text, names, pointers_), line};
}

Expression Frame::Read(const Settings& settings, std::string_view key, const Slot* slot) {
  std::string text = settings.Text(key);
  if (std::string problem = WhyNotExpression(text); !problem.empty()) {
    Fault(settings.Line(key), fmt::format("`{}` is not a C expression: {}", key, problem));
    return {"0"};
  }
  return Resolve(text, settings.Line(key), slot);
}

Expression Frame::ReadAmount(const Slot& slot, std::string_view key) {
  Expression amount = Read(slot.role, key, &slot);
  for (const Slot& other : slots_) {
    if (amount.text == other.place) amount.text = ValuePlace(other);
  }
  return Widened(std::move(amount));
}

Expression Frame::Widened(Expression expression) const {
  return Widen(std::move(expression), integers_, context_.header.own_macros);
}

void Frame::Fault(uint32_t line, std::string_view problem, std::string help) {
  context_.faults.Fail("rule", subject_, fmt::format("`{}`: {}", subject_, problem))
      .At(PlaceInRules(line))
      .Help(std::move(help));
  Obstruct(std::string(problem));
}

void Frame::Obstruct(std::string reason) {
  if (obstacle_.empty()) obstacle_ = std::move(reason);
}

void Frame::Lack(const Slot& slot, std::string_view what) {
  std::string problem = fmt::format("`{}` needs {}", slot.name, what);
  if (slot.role.IsExact()) {
    Fault(slot.role.Line(), problem);
  } else {
    Obstruct(problem);
  }
}

}  // namespace august::author::generate
