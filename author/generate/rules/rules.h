// `native/rules.toml`: what a library's header cannot say. docs/rules.md describes each key.
//
// Every rule that matches a function applies, and a later one wins key by key:
//
//   [[function]]                      [[function]]
//   match = "db_*"                    match = "db_count"
//   fails = "result != 0"             fails = "result < 0"
//   code = "errno"                    code = false
//
// So nothing is merged. A Settings is the stack of tables that apply, and a key is looked up from the top.

#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "support/files.h"
#include "support/json.h"

namespace august::author::generate {

inline constexpr std::string_view kRulesFile = "native/rules.toml";
inline constexpr const char* kRulesCode = "NATIVE_RULES";

/// `native/rules.toml:12`.
std::string PlaceInRules(uint32_t line);

/// A pattern that applied to nothing.
struct UnusedPattern {
  uint32_t line = 0;
  std::string text;
  /// What it should have matched: "function", "parameter" and so on.
  std::string noun;
};

/// Which patterns have been tried, and which of them matched.
class Usage {
 public:
  void Try(const Json& pattern, std::string_view text, std::string_view noun);
  void Match(const Json& pattern) { matched_.insert(&pattern); }
  /// In the order of the file.
  std::vector<UnusedPattern> Unused() const;

 private:
  std::map<const Json*, UnusedPattern> tried_;
  std::set<const Json*> matched_;
};

class Settings {
 public:
  /// `is_exact` says that the table was reached by plain names, with no wildcard.
  void Push(const Json& table, bool is_exact) { layers_.push_back({&table, is_exact}); }
  void Push(const Settings& later) { layers_.insert(layers_.end(), later.layers_.begin(), later.layers_.end()); }
  /// Restores the order of the file, after several matches were pushed.
  void SortByLine();
  bool empty() const { return layers_.empty(); }

  /// Null for a key that is absent or unset.
  const Json* Find(std::string_view key) const;
  bool Has(std::string_view key) const { return Find(key) != nullptr; }
  /// Empty for a key that is absent, and for a flag.
  std::string Text(std::string_view key) const;
  /// The items of a key that takes one string or several.
  std::vector<std::string> Words(std::string_view key) const;
  /// The key's line, or else that of the last table.
  uint32_t Line(std::string_view key = {}) const;
  bool IsExact() const;

  /// The role under `result`.
  Settings Result() const;
  /// The role of a parameter under `params`, and that of a struct's field within a role.
  Settings Parameter(const std::string& name, std::string_view type, Usage& usage) const;
  Settings Field(const std::string& name, std::string_view type, Usage& usage) const;
  bool HasFields() const;
  /// Counts the patterns under `params` as tried, even for a function that has no parameter.
  void TryParameters(Usage& usage) const;

 private:
  struct Layer {
    const Json* table;
    bool is_exact;
  };

  void PushRoles(const Json& roles, bool is_exact, const std::string& name, std::string_view type, Usage& usage);

  std::vector<Layer> layers_;
};

/// The rules of one kind, such as all `[[function]]` tables.
class RuleList {
 public:
  RuleList() = default;
  RuleList(const Json& tables, std::string noun);

  /// The rules that match this name. `result_type` and `signature` choose among functions; each may list several
  /// spellings, with `|` between them.
  Settings Match(const std::string& name, Usage& usage, std::string_view result_type = {},
                 std::string_view signature = {}) const;
  /// The same, with one Settings for each rule. Only patterns that contain `mark` are tried.
  std::vector<Settings> MatchEach(const std::string& name, Usage& usage, std::string_view result_type = {},
                                  std::string_view signature = {}, std::string_view mark = {}) const;
  /// Counts every pattern as tried.
  void TryAll(Usage& usage) const;
  /// The patterns that are plain names.
  std::vector<std::string> Names() const;

 private:
  struct Pattern {
    const Json* rule;
    const Json* text;
  };

  std::string noun_;
  std::vector<Pattern> patterns_;
  /// Positions in `patterns_`. Guessed rules name one function each, so most need no search.
  std::multimap<std::string, size_t> plain_;
  std::vector<size_t> wild_;
};

struct Rules {
  std::vector<std::string> headers;
  bool is_cxx = false;
  /// What is bound is the crate in `native/`, so there are no headers.
  bool is_rust = false;
  /// The error class, or the identity of one that the package declares itself.
  std::string error = "NativeError";
  /// Whether `export.aug` lists what is bound.
  bool exports = true;

  RuleList types;
  RuleList functions;
  RuleList constants;
  /// The line of each `guess`.
  std::vector<uint32_t> guesses;

  /// What the lists point into.
  std::shared_ptr<const Json> document;
};

bool HasRules(const Path& package);
/// Checks the form of the file only. Whether the rules fit the library is for the planner to say.
Result<Rules> ParseRules(std::string_view text);
Result<Rules> ReadRules(const Path& package);

}  // namespace august::author::generate
