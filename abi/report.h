// What a check of a binding found, and what it could not check.

#pragma once

#include <deque>
#include <string>
#include <vector>

#include "support/json.h"

namespace august::abi {

/// Only an error fails a check. A note asks for review.
enum class Severity : uint8_t { kError, kWarning, kNote };

struct Finding {
  bool operator==(const Finding&) const = default;
  Finding& At(std::string where);
  Finding& Detail(std::string text);
  Finding& Help(std::string text);

  Severity severity = Severity::kError;
  /// The kind of finding, as one stable word such as `double-release`.
  std::string rule;
  /// The C symbol, record or file concerned; may be empty.
  std::string subject;
  std::string message;
  std::string place;
  std::vector<std::string> details;
  std::string help;
  /// The triples for which it holds; empty if that does not depend on the target.
  std::vector<std::string> targets;
};

struct Report {
  Finding& Add(Severity severity, std::string rule, std::string subject, std::string message);
  Finding& Fail(std::string rule, std::string subject, std::string message);
  /// Takes another report's contents. A finding that holds for several targets is kept once.
  void Merge(const Report& other, std::string_view triple = {});

  size_t CountOf(Severity severity) const;
  bool passed() const { return CountOf(Severity::kError) == 0; }

  /// The findings as text, each error under `code`.
  std::string Render(std::string_view code) const;
  /// `{"passed", "findings", "checked", "unchecked"}`.
  Json ToJson() const;
  static Report FromJson(const Json& json);

  std::deque<Finding> findings;
  /// Phrases for what was proved and what was not.
  std::vector<std::string> checked;
  std::vector<std::string> unchecked;
};

}  // namespace august::abi
