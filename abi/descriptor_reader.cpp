// Reads a descriptor, and refuses whatever its profile does not define.

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "abi/descriptor.h"
#include "support/json_reader.h"
#include "support/text.h"

namespace august::abi {
namespace {

using Names = std::set<std::string>;

/// Where a view stands, which decides the kinds and keys that it can have.
struct Position {
  bool is_input = false;
  bool in_callback = false;
  bool in_record = false;
};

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

std::optional<int64_t> ReadBound(const JsonField& field, Kind kind) {
  if (!field || !Applies(field, IsInteger(kind), "on `i64` and `i32`")) return std::nullopt;
  return field.Integer();
}

/// Completes "cannot be `KIND` for ...". Empty if the kind can stand there.
std::string_view WhereRefused(Kind kind, Position position) {
  const bool is_data = kind != Kind::kVoid && kind != Kind::kResource && kind != Kind::kCallback;
  if (position.in_record && !is_data) return "a field";
  if (position.is_input && kind == Kind::kVoid) return "an input";
  if (!position.is_input && kind == Kind::kCallback) return "a result";
  if (!position.in_callback) return "";

  if (position.is_input) return kind == Kind::kCallback ? "a callback's input" : "";
  return kind == Kind::kResource || kind == Kind::kUtf8List ? "a callback's result" : "";
}

class DescriptorReader {
 public:
  Descriptor Read(const JsonField& root) {
    const JsonField top = root.Object({"format", "profile", "resources", "callbacks", "functions"});
    top["format"].Integer(1, 1);
    descriptor_.profile =
        static_cast<Profile>(top["profile"].OneOf({ProfileName(Profile::kFirst), ProfileName(Profile::kSecond)}));

    for (const JsonField& field : top["resources"].Items()) {
      RequireNew(resources_, descriptor_.resources.emplace_back(ReadResource(field)).identity(), field);
    }

    if (HasNewKey(top["callbacks"])) {
      for (const JsonField& field : top["callbacks"].Items()) {
        RequireNew(callbacks_, descriptor_.callbacks.emplace_back(ReadCallback(field)).identity(), field);
      }
    }

    const std::vector<JsonField> functions = top["functions"].Items();
    Names identities;
    for (const JsonField& field : functions) {
      RequireNew(identities, descriptor_.functions.emplace_back(ReadFunction(field)).identity(), field);
    }

    // Only now is it known which callbacks are kept.
    for (size_t index = 0; index < functions.size(); ++index) {
      RequireCallbacksCovered(descriptor_.functions[index], functions[index]);
    }
    return std::move(descriptor_);
  }

 private:
  bool IsFirstProfile() const { return descriptor_.profile == Profile::kFirst; }

  /// Whether a key of the second profile is there, after refusing it in the first.
  bool HasNewKey(const JsonField& field) const {
    return field && Applies(field, !IsFirstProfile(), "in the profile `august-pkg-abi-2`");
  }

  Resource ReadResource(const JsonField& field) const {
    // A dependency's is imported by that one's alias, which so takes the module's place. It has no release here.
    if (HasNewKey(field["package"])) {
      field.Object({"package", "name", "handle"});
      return {ReadModule(field["package"]), ReadIdentifier(field["name"]), "", field["handle"].String()};
    }

    field.Object({"module", "name", "release", "handle"});
    Resource resource = {ReadModule(field["module"]), ReadIdentifier(field["name"]), ReadIdentifier(field["release"])};
    if (HasNewKey(field["handle"])) resource.handle = field["handle"].String();
    return resource;
  }

  Kind ReadKind(const JsonField& field, Position position) const {
    const std::string name = field.String();
    const auto* row = std::ranges::find(kKinds, name, &KindRow::name);
    if (row == kKinds.end() || (IsFirstProfile() && !IsInFirstProfile(row->kind, true))) {
      FailKind(field, name);
      return Kind::kVoid;
    }

    std::string_view refused = WhereRefused(row->kind, position);
    if (IsFirstProfile() && !IsInFirstProfile(row->kind, position.is_input)) refused = "a result";
    if (!refused.empty()) field.Fail(fmt::format("cannot be `{}` for {}", name, refused));
    return row->kind;
  }

  void FailKind(const JsonField& field, const std::string& name) const {
    std::vector<std::string> names;
    for (const KindRow& row : kKinds) {
      if (!IsFirstProfile() || IsInFirstProfile(row.kind, true)) names.emplace_back(row.name);
    }
    field.Fail(fmt::format("is `{}`, but must be one of `{}`: {}GPU tensors are outside `{}`", Printable(name),
                           Join(names, "`, `"), IsFirstProfile() ? "callbacks, struct values and " : "",
                           ProfileName(descriptor_.profile)));
  }

  static std::string ReadListed(const JsonField& field, const Names& listed, std::string_view list) {
    std::string identity = ReadIdentity(field);
    if (!listed.contains(identity)) field.Fail(fmt::format("names `{}`, which is not in `{}`", identity, list));
    return identity;
  }

  Ownership ReadOwnership(const JsonField& field, Kind kind, Position position) const {
    const auto after = [](Ownership first, size_t choice) {
      return static_cast<Ownership>(static_cast<size_t>(first) + choice);
    };
    if (position.is_input && kind == Kind::kResource) {
      return after(Ownership::kRead,
                   position.in_callback ? field.OneOf({"read", "borrow"}) : field.OneOf({"read", "borrow", "consume"}));
    }
    if (kind == Kind::kCallback) return after(Ownership::kBorrow, field.OneOf({"borrow", "consume"}));

    const bool can_change =
        !IsFirstProfile() && position.is_input && !position.in_callback && !position.in_record && IsNumberList(kind);
    const std::string_view where =
        IsFirstProfile() ? "on a resource input" : "on an input that is a resource, a callback or a list of numbers";
    return field && Applies(field, can_change, where) ? after(Ownership::kBorrow, field.OneOf({"borrow"}))
                                                      : Ownership::kNone;
  }

  void ReadRelease(const JsonField& field, View& view, Position position) const {
    const bool is_buffer = !position.is_input && !position.in_callback && IsBuffer(view.kind);
    const std::string_view where =
        IsFirstProfile() ? "on a `utf8`, `bytes` or `f64-list` result" : "on a function's text, bytes or list result";
    const JsonField release = field["release"];
    if (Applies(release, is_buffer, where) && (release || IsFirstProfile())) view.release = ReadIdentifier(release);

    const JsonField length = field["releaseLength"];
    if (length && Applies(length, !view.release.empty(), "beside `release`")) view.release_length = length.Bool();
  }

  View ReadView(const JsonField& field, Position position) const {
    field.Object({"name", "kind", "optional", "resource", "record", "fields", "callback", "ownership", "release",
                  "releaseLength", "minimum", "maximum"});
    View view;
    if (Applies(field["name"], position.is_input || position.in_record, "on an input")) {
      view.name = ReadIdentifier(field["name"]);
    }
    view.kind = ReadKind(field["kind"], position);
    if (const JsonField optional = field["optional"];
        HasNewKey(optional) && Applies(optional, view.kind != Kind::kVoid, "with a kind other than `void`")) {
      view.optional = optional.Bool();
    }

    if (Applies(field["resource"], view.kind == Kind::kResource, "with the kind `resource`")) {
      view.resource = ReadListed(field["resource"], resources_, "resources");
    }
    if (Applies(field["callback"], view.kind == Kind::kCallback, "with the kind `callback`")) {
      view.callback = ReadListed(field["callback"], callbacks_, "callbacks");
    }
    if (Applies(field["record"], view.kind == Kind::kRecord, "with the kind `record`")) {
      view.record = ReadIdentity(field["record"]);
    }
    if (Applies(field["fields"], view.kind == Kind::kRecord, "with the kind `record`")) {
      view.fields = ReadViews(field["fields"], {position.is_input, position.in_callback, true});
    }

    view.ownership = ReadOwnership(field["ownership"], view.kind, position);
    ReadRelease(field, view, position);

    view.minimum = ReadBound(field["minimum"], view.kind);
    view.maximum = ReadBound(field["maximum"], view.kind);
    if (view.minimum && view.maximum && *view.minimum > *view.maximum) field["minimum"].Fail("is above `maximum`");
    return view;
  }

  std::vector<View> ReadViews(const JsonField& field, Position position) const {
    std::vector<View> views;
    Names names;
    for (const JsonField& item : field.Items())
      RequireNew(names, views.emplace_back(ReadView(item, position)).name, item);
    return views;
  }

  Callback ReadCallback(const JsonField& field) const {
    field.Object({"module", "name", "method", "params", "result", "error", "uses"});
    return {.module = ReadModule(field["module"]),
            .name = ReadIdentifier(field["name"]),
            .method = ReadIdentifier(field["method"]),
            .params = ReadViews(field["params"], {.is_input = true, .in_callback = true}),
            .result = ReadView(field["result"], {.in_callback = true}),
            .error = ReadIdentity(field["error"]),
            .uses = ReadPaths(field["uses"])};
  }

  void ReadStatus(const JsonField& field, Function& function) const {
    function.status = static_cast<Status>(field["status"].OneOf({"i32", "direct"}));
    const JsonField error = field["error"];
    if (Applies(error, function.status == Status::kI32, "with the status `i32`")) {
      if (error || IsFirstProfile()) function.error = ReadIdentity(error);
    } else if (RowOf(function.result.kind).direct.empty() || function.result.optional) {
      field["result"].Fail("must be `void`, `i64`, `i32`, `f64` or `bool` with the status `direct`");
    }
  }

  Function ReadFunction(const JsonField& field) {
    field.Object({"module", "name", "symbol", "params", "result", "status", "error", "callingConvention", "thread",
                  "retainsInputs", "uses", "changes", "workerSafe", "runsCallbacks"});
    Function function = {.module = ReadModule(field["module"]),
                         .name = ReadIdentifier(field["name"]),
                         .symbol = ReadIdentifier(field["symbol"]),
                         .params = ReadViews(field["params"], {.is_input = true}),
                         .result = ReadView(field["result"], {})};
    ReadStatus(field, function);

    const std::string_view profile = ProfileName(descriptor_.profile);
    field["callingConvention"].OneOf({"C"});
    if (field["thread"].String() != "caller") {
      field["thread"].Fail(fmt::format("must be `caller`: foreign threads are outside `{}`", profile));
    }
    if (field["retainsInputs"].Bool()) {
      field["retainsInputs"].Fail(fmt::format("must be false: retained loans are outside `{}`", profile));
    }

    function.uses = ReadPaths(field["uses"]);
    function.changes = ReadPaths(field["changes"]);
    function.worker_safe = field["workerSafe"] && field["workerSafe"].Bool();
    function.runs_callbacks = HasNewKey(field["runsCallbacks"]) && field["runsCallbacks"].Bool();

    for (const View& param : function.params) {
      if (param.kind == Kind::kCallback && param.ownership == Ownership::kConsume) kept_.insert(param.callback);
    }
    return function;
  }

  /// What a callback throws comes out of the function that ran it, so that function must declare it.
  void RequireCallbacksCovered(const Function& function, const JsonField& field) const {
    const auto require_error = [&](const Callback& callback) {
      if (function.error == callback.error) return;
      field.Fail(fmt::format("can run `{}`, so it needs the status `i32` and the error `{}`", callback.identity(),
                             callback.error));
    };

    for (const View& param : function.params) {
      const Callback* callback = param.callback.empty() ? nullptr : descriptor_.FindCallback(param.callback);
      if (callback == nullptr) continue;
      require_error(*callback);
      for (const std::string& effect : callback->uses) {
        if (std::ranges::find(function.uses, effect) != function.uses.end()) continue;
        field["uses"].Fail(fmt::format("lacks `{}`, which `{}` uses", effect, callback->identity()));
      }
    }

    if (!function.runs_callbacks) return;
    if (function.error.empty()) field["runsCallbacks"].Fail("needs the status `i32` and an `error`");
    for (const Callback& callback : descriptor_.callbacks) {
      if (kept_.contains(callback.identity())) require_error(callback);
    }
  }

  Descriptor descriptor_;
  Names resources_;
  Names callbacks_;
  /// The callbacks that some function consumes.
  Names kept_;
};

}  // namespace

Result<Descriptor> ParseDescriptor(std::string_view text, std::string_view file) {
  Json json = AUG_TRY(ParseJson(text, "NATIVE_ABI", std::string(file)));
  JsonReader reader(json, "NATIVE_ABI", std::string(file),
                    "correct the descriptor, or ask the package's author to; `august-pkg bind draft` can write one");

  Descriptor descriptor = DescriptorReader().Read(reader.Root());
  AUG_TRY(reader.Finish());
  return descriptor;
}

Result<Descriptor> ReadDescriptor(const Path& file) {
  Result<std::string> text = ReadFile(file);
  if (!text) return text.TakeError().Context("NATIVE_ABI", "cannot read the descriptor");
  return ParseDescriptor(*text, file.string());
}

}  // namespace august::abi
