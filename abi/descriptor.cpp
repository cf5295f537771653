#include "abi/descriptor.h"

#include <algorithm>
#include <array>
#include <set>

#include "support/text.h"

namespace august::abi {
namespace {

bool IsLetter(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}
bool IsDigit(char c) {
  return c >= '0' && c <= '9';
}

Json ToJson(const View& view);

Json ToJson(const std::vector<View>& views) {
  Json json = Json::Array();
  for (const View& view : views) json.Append(ToJson(view));
  return json;
}

Json ToJson(const View& view) {
  Json json = Json::Object();
  if (!view.name.empty()) json.Set("name", view.name);
  json.Set("kind", KindName(view.kind));
  if (view.optional) json.Set("optional", true);

  // The key that names the type is the name of the kind.
  if (!view.type_identity().empty()) json.Set(std::string(KindName(view.kind)), view.type_identity());
  if (view.kind == Kind::kRecord) json.Set("fields", ToJson(view.fields));

  if (view.ownership != Ownership::kNone) json.Set("ownership", OwnershipName(view.ownership));
  if (!view.release.empty()) json.Set("release", view.release);
  if (view.release_length) json.Set("releaseLength", true);
  if (view.minimum) json.Set("minimum", *view.minimum);
  if (view.maximum) json.Set("maximum", *view.maximum);
  return json;
}

Json ToJson(const Resource& resource, Profile profile) {
  if (resource.release.empty()) {
    return Json::Object({{"package", resource.module}, {"name", resource.name}, {"handle", resource.handle}});
  }

  Json json = Json::Object({{"module", resource.module}, {"name", resource.name}, {"release", resource.release}});
  if (profile != Profile::kFirst && !resource.handle.empty()) json.Set("handle", resource.handle);
  return json;
}

Json ToJson(const Callback& callback) {
  return Json::Object({{"module", callback.module},
                       {"name", callback.name},
                       {"method", callback.method},
                       {"params", ToJson(callback.params)},
                       {"result", ToJson(callback.result)},
                       {"error", callback.error},
                       {"uses", callback.uses}});
}

Json ToJson(const Function& function) {
  Json json = Json::Object({{"module", function.module}, {"name", function.name}, {"symbol", function.symbol}});
  json.Set("params", ToJson(function.params));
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
  if (function.runs_callbacks) json.Set("runsCallbacks", true);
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

bool FitsFirstProfile(const View& view, bool is_input) {
  const bool is_lent_list = view.kind != Kind::kResource && view.ownership != Ownership::kNone;
  const bool is_kept_result = !is_input && IsBuffer(view.kind) && view.release.empty();
  return IsInFirstProfile(view.kind, is_input) && !view.optional && !is_lent_list && !is_kept_result;
}

bool FitsFirstProfile(const Function& function) {
  if (function.runs_callbacks || (function.status == Status::kI32 && function.error.empty())) return false;
  return FitsFirstProfile(function.result, false) &&
         std::ranges::all_of(function.params, [](const View& param) { return FitsFirstProfile(param, true); });
}

}  // namespace

const std::string& View::type_identity() const {
  if (kind == Kind::kRecord) return record;
  return kind == Kind::kCallback ? callback : resource;
}

bool Function::CanRunCallbacks() const {
  return runs_callbacks || std::ranges::find(params, Kind::kCallback, &View::kind) != params.end();
}

const Resource* Descriptor::FindResource(std::string_view identity) const {
  return Find(resources, identity);
}
const Function* Descriptor::FindFunction(std::string_view identity) const {
  return Find(functions, identity);
}
const Callback* Descriptor::FindCallback(std::string_view identity) const {
  return Find(callbacks, identity);
}

std::vector<std::string> Descriptor::Symbols() const {
  std::set<std::string> symbols;
  for (const Resource& resource : resources) {
    if (!resource.release.empty()) symbols.insert(resource.release);
  }

  for (const Function& function : functions) {
    symbols.insert(function.symbol);
    ForEachView(function.result, [&](const View& view) {
      if (!view.release.empty()) symbols.insert(view.release);
    });
  }
  return {symbols.begin(), symbols.end()};
}

Profile LeastProfile(const Descriptor& descriptor) {
  if (std::ranges::count(descriptor.resources, "", &Resource::release) > 0) return Profile::kSecond;

  const bool fits = descriptor.callbacks.empty() && std::ranges::all_of(descriptor.functions, [](const Function& each) {
                      return FitsFirstProfile(each);
                    });
  return fits ? Profile::kFirst : Profile::kSecond;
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

Json ToJson(const Descriptor& descriptor) {
  Json json = Json::Object({{"format", 1}, {"profile", ProfileName(descriptor.profile)}});

  Json& resources = json.Set("resources", Json::Array());
  for (const Resource& resource : descriptor.resources) resources.Append(ToJson(resource, descriptor.profile));

  if (!descriptor.callbacks.empty()) {
    Json& callbacks = json.Set("callbacks", Json::Array());
    for (const Callback& callback : descriptor.callbacks) callbacks.Append(ToJson(callback));
  }

  Json& functions = json.Set("functions", Json::Array());
  for (const Function& function : descriptor.functions) functions.Append(ToJson(function));
  return json;
}

}  // namespace august::abi
