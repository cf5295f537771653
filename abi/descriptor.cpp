#include "abi/descriptor.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "support/json_reader.h"
#include "support/text.h"

namespace august::abi {
namespace {

using Names = std::set<std::string>;

bool IsLetter(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}
bool IsDigit(char c) {
  return c >= '0' && c <= '9';
}

std::string ReadIdentifier(const JsonField& field) {
  return field.String(IsIdentifier, "an identifier");
}
std::string ReadModule(const JsonField& field) {
  return field.String(IsModule, "a module, such as `geo/types`");
}
std::string ReadIdentity(const JsonField& field) {
  return field.String(IsIdentity, "of the form `module.Name`");
}

/// The items of `uses` or `changes`, which are written into August declarations as they stand.
std::vector<std::string> ReadPaths(const JsonField& field) {
  auto is_path = [](std::string_view text) { return std::ranges::all_of(Split(text, '.'), IsIdentifier); };
  std::vector<std::string> paths;
  for (const JsonField& item : field.Items()) paths.push_back(item.String(is_path, "a name, or names joined by `.`"));
  return paths;
}

/// Returns `wanted`, after refusing a field that is present but not wanted.
bool Applies(const JsonField& field, bool wanted, std::string_view where) {
  if (field && !wanted) field.Fail(fmt::format("is allowed only {}", where));
  return wanted;
}

void RequireNew(Names& seen, const std::string& name, const JsonField& field) {
  if (!seen.insert(name).second) field.Fail(fmt::format("repeats `{}`", name));
}

Kind ReadKind(const JsonField& field) {
  std::string name = field.String();
  std::vector<std::string> names;
  for (const KindRow& row : kKinds) {
    if (row.name == name) return row.kind;
    names.emplace_back(row.name);
  }
  field.Fail(fmt::format("is `{}`, but must be one of `{}`: callbacks, struct values and GPU tensors are outside `{}`",
                         Printable(name), Join(names, "`, `"), kProfile));
  return Kind::kVoid;
}

std::optional<int64_t> ReadBound(const JsonField& field, Kind kind) {
  if (!field || !Applies(field, IsInteger(kind), "on `i64` and `i32`")) return std::nullopt;
  return field.Integer();
}

View ReadView(const JsonField& field, bool input, const Names& resources) {
  field.Object({"name", "kind", "resource", "ownership", "release", "releaseLength", "minimum", "maximum"});
  View view;
  if (Applies(field["name"], input, "on an input")) view.name = ReadIdentifier(field["name"]);
  view.kind = ReadKind(field["kind"]);
  if (view.kind == (input ? Kind::kVoid : Kind::kUtf8List)) {
    field["kind"].Fail(fmt::format("cannot be `{}` for {}", KindName(view.kind), input ? "an input" : "a result"));
  }

  bool resource = view.kind == Kind::kResource;
  if (Applies(field["resource"], resource, "with the kind `resource`")) {
    view.resource = ReadIdentity(field["resource"]);
    if (!resources.contains(view.resource)) {
      field["resource"].Fail(fmt::format("names `{}`, which is not in `resources`", view.resource));
    }
  }
  if (Applies(field["ownership"], resource && input, "on a resource input")) {
    view.ownership = static_cast<Ownership>(1 + field["ownership"].OneOf({"read", "borrow", "consume"}));
  }

  bool buffer = !input && IsBuffer(view.kind);
  if (Applies(field["release"], buffer, "on a `utf8`, `bytes` or `f64-list` result")) {
    view.release = ReadIdentifier(field["release"]);
  }
  if (JsonField length = field["releaseLength"]; length && Applies(length, buffer, "beside `release`")) {
    view.release_length = length.Bool();
  }

  view.minimum = ReadBound(field["minimum"], view.kind);
  view.maximum = ReadBound(field["maximum"], view.kind);
  if (view.minimum && view.maximum && *view.minimum > *view.maximum) field["minimum"].Fail("is above `maximum`");
  return view;
}

Function ReadFunction(const JsonField& field, const Names& resources) {
  field.Object({"module", "name", "symbol", "params", "result", "status", "error", "callingConvention", "thread",
                "retainsInputs", "uses", "changes", "workerSafe"});
  Function function;
  function.module = ReadModule(field["module"]);
  function.name = ReadIdentifier(field["name"]);
  function.symbol = ReadIdentifier(field["symbol"]);
  Names names;
  for (const JsonField& param : field["params"].Items()) {
    function.params.push_back(ReadView(param, true, resources));
    RequireNew(names, function.params.back().name, param);
  }
  function.result = ReadView(field["result"], false, resources);

  function.status = static_cast<Status>(field["status"].OneOf({"i32", "direct"}));
  if (Applies(field["error"], function.status == Status::kI32, "with the status `i32`")) {
    function.error = ReadIdentity(field["error"]);
  } else if (RowOf(function.result.kind).direct.empty()) {
    field["result"].Fail("must be `void`, `i64`, `i32`, `f64` or `bool` with the status `direct`");
  }

  field["callingConvention"].OneOf({"C"});
  if (field["thread"].String() != "caller") {
    field["thread"].Fail(fmt::format("must be `caller`: foreign threads are outside `{}`", kProfile));
  }
  if (field["retainsInputs"].Bool()) {
    field["retainsInputs"].Fail(fmt::format("must be false: retained loans are outside `{}`", kProfile));
  }
  function.uses = ReadPaths(field["uses"]);
  function.changes = ReadPaths(field["changes"]);
  function.worker_safe = field["workerSafe"] && field["workerSafe"].Bool();
  return function;
}

Json ToJson(const View& view) {
  Json json = Json::Object();
  if (!view.name.empty()) json.Set("name", view.name);
  json.Set("kind", KindName(view.kind));
  if (!view.resource.empty()) json.Set("resource", view.resource);
  if (view.ownership != Ownership::kNone) json.Set("ownership", OwnershipName(view.ownership));
  if (!view.release.empty()) json.Set("release", view.release);
  if (view.release_length) json.Set("releaseLength", true);
  if (view.minimum) json.Set("minimum", *view.minimum);
  if (view.maximum) json.Set("maximum", *view.maximum);
  return json;
}

Json ToJson(const Function& function) {
  Json json = Json::Object({{"module", function.module}, {"name", function.name}, {"symbol", function.symbol}});
  Json& params = json.Set("params", Json::Array());
  for (const View& param : function.params) params.Append(ToJson(param));
  json.Set("result", ToJson(function.result));
  if (!function.error.empty()) json.Set("error", function.error);
  json.Set("callingConvention", "C");
  json.Set("status", function.status == Status::kI32 ? "i32" : "direct");
  json.Set("uses", function.uses);
  json.Set("changes", function.changes);
  json.Set("thread", "caller");
  json.Set("retainsInputs", false);
  // Left out when false, because readers at level 0.21 refuse the key.
  if (function.worker_safe) json.Set("workerSafe", true);
  return json;
}

template <typename Entry>
const Entry* Find(const std::vector<Entry>& entries, std::string_view identity) {
  std::string_view module = ModuleOf(identity);
  std::string_view name = NameOf(identity);
  for (const Entry& entry : entries) {
    if (entry.name == name && entry.module == module) return &entry;
  }
  return nullptr;
}

}  // namespace

const Resource* Descriptor::FindResource(std::string_view identity) const {
  return Find(resources, identity);
}
const Function* Descriptor::FindFunction(std::string_view identity) const {
  return Find(functions, identity);
}

std::vector<std::string> Descriptor::Symbols() const {
  Names symbols;
  for (const Resource& resource : resources) symbols.insert(resource.release);
  for (const Function& function : functions) {
    symbols.insert(function.symbol);
    if (!function.result.release.empty()) symbols.insert(function.result.release);
  }
  return {symbols.begin(), symbols.end()};
}

std::string_view ModuleOf(std::string_view identity) {
  return identity.substr(0, identity.find('.'));
}
std::string_view NameOf(std::string_view identity) {
  return identity.substr(identity.find('.') + 1);
}

bool IsIdentifier(std::string_view text) {
  return !text.empty() && !IsDigit(text[0]) &&
         std::all_of(text.begin(), text.end(), [](char c) { return IsLetter(c) || IsDigit(c) || c == '_'; });
}

bool IsModule(std::string_view text) {
  std::vector<std::string_view> parts = Split(text, '/');
  return !text.empty() && std::all_of(parts.begin(), parts.end(),
                                      [](std::string_view part) { return IsIdentifier(part) && IsLetter(part[0]); });
}

bool IsIdentity(std::string_view text) {
  return text.find('.') != std::string_view::npos && IsModule(ModuleOf(text)) && IsIdentifier(NameOf(text));
}

std::string_view OwnershipName(Ownership ownership) {
  constexpr std::array<std::string_view, 4> kNames = {"", "read", "borrow", "consume"};
  return kNames[static_cast<size_t>(ownership)];
}

Result<Descriptor> ParseDescriptor(std::string_view text, std::string_view file) {
  Json json = AUG_TRY(ParseJson(text, "NATIVE_ABI", std::string(file)));
  JsonReader reader(json, "NATIVE_ABI", std::string(file),
                    "correct the descriptor, or ask the package's author to; `august-pkg bind draft` can write one");
  JsonField top = reader.Root().Object({"format", "profile", "resources", "functions"});
  top["format"].Integer(1, 1);
  top["profile"].OneOf({kProfile});

  Descriptor descriptor;
  Names resources;
  for (const JsonField& field : top["resources"].Items()) {
    field.Object({"module", "name", "release"});
    descriptor.resources.push_back(
        {ReadModule(field["module"]), ReadIdentifier(field["name"]), ReadIdentifier(field["release"])});
    RequireNew(resources, descriptor.resources.back().identity(), field);
  }
  Names functions;
  for (const JsonField& field : top["functions"].Items()) {
    descriptor.functions.push_back(ReadFunction(field, resources));
    RequireNew(functions, descriptor.functions.back().identity(), field);
  }
  AUG_TRY(reader.Finish());
  return descriptor;
}

Result<Descriptor> ReadDescriptor(const Path& file) {
  Result<std::string> text = ReadFile(file);
  if (!text) return text.TakeError().Context("NATIVE_ABI", "cannot read the descriptor");
  return ParseDescriptor(*text, file.string());
}

Json ToJson(const Descriptor& descriptor) {
  Json json = Json::Object({{"format", 1}, {"profile", kProfile}});
  Json& resources = json.Set("resources", Json::Array());
  for (const Resource& resource : descriptor.resources) {
    resources.Append(
        Json::Object({{"module", resource.module}, {"name", resource.name}, {"release", resource.release}}));
  }
  Json& functions = json.Set("functions", Json::Array());
  for (const Function& function : descriptor.functions) functions.Append(ToJson(function));
  return json;
}

}  // namespace august::abi
