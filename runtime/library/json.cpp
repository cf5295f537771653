// Json values: made from data, taken apart, and written as text.

#include "runtime/library/json.h"

#include "runtime/collections.h"
#include "runtime/text.h"

namespace august::runtime {
namespace {

/// Writing and decoding recurse, so they refuse more levels than this. That includes data that contains itself.
constexpr int kDeepest = 1000;

Ref ValueOf(Ref json) {
  return static_cast<Json*>(json)->value;
}

class Converter {
 public:
  explicit Converter(Context* context) : context_(context) {}

  Ref Wrap(Value data) {
    if (data.Is(Kind::kJson)) return data.ref();

    is_too_deep_ = is_too_deep_ || depth_ > kDeepest;
    ++depth_;
    Ref value = is_too_deep_ ? Inexpressible() : Convert(data);
    --depth_;
    return NewJson(context_, value);
  }

 private:
  Ref Inexpressible() { return NewBlob(context_, kBytesClass, Int{0}); }

  Ref Convert(Value data) {
    if (IsScalar(data)) return NewBox(context_, data.type, data.bits);
    if (data.Is(Kind::kRecord)) return ConvertRecord(data.ref());
    if (data.Is(Kind::kMap)) return ConvertMap(static_cast<Table*>(data.ref()));
    if (!data.Is(Kind::kList) && !data.Is(Kind::kSet) && !data.Is(Kind::kTuple)) return Inexpressible();
    List* items = NewList(context_, Type::kRef);
    ForEachItem(data.ref(), [&](Value item) { Append(context_, items, Wrap(item)); });
    return items;
  }

  void AddMember(Table* members, Ref name, Value data) {
    Ref member = Wrap(data);
    FindOrAdd(context_, members, ToWord(name))[1] = ToWord(member);
  }

  Ref ConvertRecord(Ref record) {
    Table* members = NewTable(context_, Type::kRef, Type::kRef);
    ForEachField(record,
                 [&](View name, Int index) { AddMember(members, NewText(context_, name), FieldOf(record, index)); });
    return members;
  }

  Ref ConvertMap(const Table* map) {
    Table* members = NewTable(context_, Type::kRef, Type::kRef);
    bool has_text_keys = true;
    ForEachEntry(map, [&](const Word* entry) {
      has_text_keys = has_text_keys && Value(map->key, entry[0]).Is(Kind::kText);
      if (has_text_keys) AddMember(members, ToRef(entry[0]), {map->value, entry[1]});
    });
    return has_text_keys ? members : Inexpressible();
  }

  Context* context_;
  int depth_ = 0;
  bool is_too_deep_ = false;
};

/// Returns whether JSON can express the value, if its strings are UTF-8.
bool Write(Writer& out, Ref json) {
  const Value value(ValueOf(json));
  if (value.type == Type::kFloat && !__builtin_isfinite(value.number())) return false;
  if (value.Is(Kind::kText)) {
    WriteQuoted(out, ViewOf(value.ref()));
    return true;
  }

  bool is_valid = true;
  bool is_first = true;
  const auto separate = [&] {
    if (!is_first) out << ",";
    is_first = false;
  };
  if (value.Is(Kind::kList)) {
    out << "[";
    ForEachItem(value.ref(), [&](Value item) {
      separate();
      is_valid = is_valid && Write(out, item.ref());
    });
    out << "]";
  } else if (value.Is(Kind::kMap)) {
    out << "{";
    ForEachEntry(static_cast<Table*>(value.ref()), [&](const Word* entry) {
      separate();
      WriteQuoted(out, ViewOf(ToRef(entry[0])));
      is_valid = is_valid && Write(out << ":", ToRef(entry[1]));
    });
    out << "}";
  } else if (IsScalar(value)) {
    out << Spelling(value, kShortestDigits).view();
  } else {
    is_valid = false;
  }
  return is_valid;
}

Ref MemberOf(Ref json, Ref name) {
  const Word* entry = Is(ValueOf(json), Kind::kMap) ? Find(static_cast<Table*>(ValueOf(json)), ToWord(name)) : nullptr;
  return entry != nullptr ? ToRef(entry[1]) : nullptr;
}

/// The value, if it is of this kind; else fails.
Ref Expect(Context* context, Site site, Ref json, Kind kind) {
  return Is(ValueOf(json), kind) ? ValueOf(json) : FailWithNull(context, site, Builtin::kJsonError);
}

}  // namespace

Ref NewJson(Context* context, Ref value) {
  Json* json = New<Json>(context, kJsonClass);
  json->value = value;

  const auto note = [&](Ref part) {
    if (const Int depth = static_cast<Json*>(part)->depth; depth > json->depth) json->depth = depth;
  };
  if (Is(value, Kind::kList)) {
    ForEachItem(value, [&](Value item) { note(item.ref()); });
    ++json->depth;
  } else if (Is(value, Kind::kMap)) {
    ForEachEntry(static_cast<Table*>(value), [&](const Word* entry) { note(ToRef(entry[1])); });
    ++json->depth;
  }
  return json;
}

void AugJsonCheckDepth(Context* context, Site site, Ref json) {
  if (static_cast<Json*>(json)->depth > kDeepest) Fail(context, site, Builtin::kJsonError);
}

Ref AugJsonNew(Context* context, Ref data) {
  Poll(context);
  return Converter(context).Wrap(Value(data));
}

Bool AugJsonHas(Context*, Ref json, Ref name) {
  return MemberOf(json, name) != nullptr;
}

Ref AugJsonGet(Context*, Ref json, Ref name) {
  Ref member = MemberOf(json, name);
  return member != nullptr && ValueOf(member) != nullptr ? member : nullptr;
}

Ref AugJsonRequire(Context* context, Site site, Ref json, Ref name) {
  Ref member = MemberOf(json, name);
  return member != nullptr ? member : FailWithNull(context, site, Builtin::kJsonError);
}

Bool AugJsonIsNull(Context*, Ref json) {
  return ValueOf(json) == nullptr;
}

Ref AugJsonString(Context* context, Site site, Ref json) {
  return Expect(context, site, json, Kind::kText);
}

Int AugJsonInteger(Context* context, Site site, Ref json) {
  return static_cast<Int>(Value(Expect(context, site, json, Kind::kInt)).bits);
}

Float AugJsonFloat(Context* context, Site site, Ref json) {
  const Value value(ValueOf(json));
  return value.is_number() ? value.number() : static_cast<Float>(Fail(context, site, Builtin::kJsonError));
}

Bool AugJsonBoolean(Context* context, Site site, Ref json) {
  return static_cast<Bool>(Value(Expect(context, site, json, Kind::kBool)).bits);
}

Ref AugJsonItems(Context* context, Site site, Ref json) {
  Poll(context);
  Ref items = Expect(context, site, json, Kind::kList);
  if (items == nullptr) return nullptr;
  List* copy = NewList(context, Type::kRef, static_cast<List*>(items)->length);
  ForEachItem(items, [&](Value item) { Append(context, copy, item.ref()); });
  return copy;
}

Ref AugJsonNames(Context* context, Site site, Ref json) {
  Ref members = Expect(context, site, json, Kind::kMap);
  return members != nullptr ? AugMapKeys(context, members) : nullptr;
}

Ref AugJsonStringify(Context* context, Site site, Ref json) {
  Poll(context);
  Writer out;
  const bool is_written = static_cast<Json*>(json)->depth <= kDeepest && Write(out, json) && IsUtf8(out.view());
  return is_written ? NewText(context, out.view()) : FailWithNull(context, site, Builtin::kJsonError);
}

}  // namespace august::runtime
