#include "author/generate/rust/crate.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "author/generate/rules/rules.h"
#include "support/helper.h"
#include "support/text.h"

namespace august::author::generate::rust {
namespace {

/// The value whose place in its enum is that of the word in the list, or else the one after the last.
template <typename Enum>
Enum Choose(std::string_view words, const Json& word) {
  std::vector<std::string_view> choices = Split(words, ' ');
  return static_cast<Enum>(std::ranges::find(choices, word.string()) - choices.begin());
}

Spelling ReadSpelling(const Json& json) {
  Spelling type{.form = Choose<Spelling::Form>("path reference mutable slice array unit", json["form"]),
                .name = json["name"].string(),
                .text = json["text"].string()};
  for (const Json& argument : json["arguments"].items()) type.arguments.push_back(ReadSpelling(argument));
  return type;
}

/// Each `///` line comes with the space that follows the slashes.
std::string ReadDoc(const Json& pieces) {
  std::vector<std::string> lines;
  for (const Json& piece : pieces.items()) {
    for (std::string_view line : Split(piece.string(), '\n')) lines.emplace_back(line.substr(line.starts_with(' ')));
  }
  return std::string(Trim(Join(lines, "\n")));
}

std::string FindObstacle(const Json& json, bool is_conditional) {
  if (is_conditional) return "it stands under `#[cfg]`, but the August API is the same on every target";
  if (json["generic"].boolean()) return "it is generic";
  if (json["unsafe"].boolean()) return "it is unsafe";
  return json["async"].boolean() ? "it is async" : "";
}

/// Where a list of items stands.
struct Scope {
  /// From the package's folder.
  Path file;
  /// Where the files of its submodules lie.
  Path folder;
  std::string module = "crate";
  std::string owner;
  bool is_exported = true;
  bool is_conditional = false;
};

class CrateReader {
 public:
  explicit CrateReader(Path package) : package_(std::move(package)) {}

  Result<std::vector<Item>> Run() {
    AUG_TRY(ReadFileOf({.file = kCrateRoot, .folder = Path(kCrateRoot).parent_path()}));
    if (!has_shims_) {
      return Error(kRulesCode, "the crate does not take in the functions that are generated for it")
          .At(kCrateRoot)
          .Help("add the lines `#[path = \"../generated/adapter.rs\"]` and `mod august;`");
    }

    // A method is as public as its type, wherever its `impl` stands.
    std::map<std::string, std::string> type_modules;
    for (const Item& item : items_) {
      bool is_type = item.kind != Item::Kind::kFunction && item.kind != Item::Kind::kConstant;
      if (is_type && item.is_exported) type_modules[item.name] = item.module;
    }
    for (Item& item : items_) {
      if (item.owner.empty()) continue;
      item.is_exported = item.is_exported && type_modules.contains(item.owner);
      if (item.is_exported) item.module = type_modules[item.owner];
    }
    return std::move(items_);
  }

 private:
  Result<void> ReadFileOf(const Scope& scope) {
    // rustc will say more about a module that includes itself.
    if (!read_.insert(scope.file).second) return {};

    std::string text = ReplaceAll(AUG_TRY(ReadTextFile(package_ / scope.file)), "\r\n", "\n");
    if (FindInvalidUtf8(text) != std::string::npos) return Error(kRulesCode, "the source is not UTF-8").At(scope.file);
    Json answer = AUG_TRY(CallHelper("read-rust", "items", Json::Object(), {.code = kRulesCode, .payload = text}));
    if (answer["problem"].is_string()) {
      return Error(kRulesCode, "the Rust source cannot be read")
          .At(fmt::format("{}:{}", scope.file.string(), answer["line"].integer()))
          .Cause(answer["problem"].string())
          .Help("`cargo check` in `native/` says more");
    }
    return ReadItems(answer["items"], scope);
  }

  Result<void> ReadItems(const Json& items, const Scope& scope) {
    for (const Json& json : items.items()) {
      Scope inner = scope;
      inner.is_exported = scope.is_exported && json["public"].boolean();
      inner.is_conditional = scope.is_conditional || json["conditional"].boolean();

      if (json["kind"].string() == "module") {
        AUG_TRY(ReadModule(json, inner));
      } else if (json["kind"].string() == "impl") {
        inner.owner = json["type"]["name"].string();
        inner.is_exported = !inner.owner.empty();
        AUG_TRY(ReadItems(json["items"], inner));
      } else {
        items_.push_back(ReadItem(json, inner));
      }
    }
    return {};
  }

  Result<void> ReadModule(const Json& json, Scope scope) {
    const std::string& name = json["name"].string();
    Path parent = scope.folder;
    scope.module += "::" + Identifier(name);
    scope.folder /= name;
    if (json["items"].is_array()) return ReadItems(json["items"], scope);

    if (json["path"].is_string()) {
      scope.file = (scope.file.parent_path() / json["path"].string()).lexically_normal();
      scope.folder = scope.file.parent_path();
    } else {
      scope.file = IsFile(package_ / parent / (name + ".rs")) ? parent / (name + ".rs") : scope.folder / "mod.rs";
    }

    if (scope.file == kShims) {
      has_shims_ = true;
      return {};
    }
    // A private module may be for another platform, and have no file.
    return scope.is_exported || IsFile(package_ / scope.file) ? ReadFileOf(scope) : Result<void>();
  }

  static Item ReadItem(const Json& json, const Scope& scope) {
    Item item{.kind = Choose<Item::Kind>("function constant struct enum alias use", json["kind"]),
              .name = json["name"].string(),
              .module = scope.module,
              .owner = scope.owner,
              .place = fmt::format("{}:{}", scope.file.string(), json["line"].integer()),
              .doc = ReadDoc(json["doc"]),
              .text = json["text"].string(),
              .type = ReadSpelling(json["type"]),
              .is_exported = scope.is_exported,
              .obstacle = FindObstacle(json, scope.is_conditional)};
    for (const Json& field : json["fields"].items()) {
      item.fields.push_back({field["name"].string(), ReadSpelling(field["type"])});
    }
    return item;
  }

  Path package_;
  std::set<Path> read_;
  std::vector<Item> items_;
  bool has_shims_ = false;
};

}  // namespace

std::string Item::FullName() const {
  return fmt::format("{}::{}{}", module, owner.empty() ? "" : owner + "::", Identifier(name));
}

Result<std::vector<Item>> ReadCrate(const Path& package) {
  return CrateReader(package).Run();
}

std::string Identifier(const std::string& name) {
  static const std::vector<std::string_view> kKeywords = Split(
      "abstract as async await become box break const continue do dyn else enum extern false final fn for gen if impl "
      "in let loop macro match mod move mut override priv pub ref return static struct trait true try type typeof "
      "unsafe unsized use virtual where while yield",
      ' ');
  return std::ranges::count(kKeywords, name) > 0 ? "r#" + name : name;
}

}  // namespace august::author::generate::rust
