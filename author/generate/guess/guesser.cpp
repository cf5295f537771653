#include "author/generate/guess/guesser.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "author/generate/guess/handles.h"
#include "author/generate/guess/signature.h"
#include "author/generate/plan/names.h"
#include "author/generate/plan/namespace.h"
#include "support/json.h"
#include "support/text.h"

namespace august::author::generate {
namespace {

/// Beyond this, a list of names goes on in the next line.
constexpr size_t kLineWidth = 110;

using Group = std::vector<const GuessedRule*>;

/// In the order in which each first appears.
std::vector<Group> GroupsOf(const std::vector<GuessedRule>& guesses) {
  std::vector<Group> groups;
  std::map<std::string, size_t> positions;
  for (const GuessedRule& guess : guesses) {
    std::string key = guess.table + Join(guess.keys, "\n") + Join(guess.evidence, "\n");
    auto [position, is_new] = positions.emplace(key, groups.size());
    if (is_new) groups.emplace_back();
    groups[position->second].push_back(&guess);
  }
  return groups;
}

std::string MatchText(const Group& group) {
  if (group.size() == 1) return TomlText(group[0]->match);

  std::string text = "[";
  size_t line_start = 0;
  for (const GuessedRule* guess : group) {
    if (guess != group[0]) {
      bool wraps = text.size() - line_start + guess->match.size() > kLineWidth;
      if (wraps) line_start = text.size();
      text += wraps ? ",\n         " : ", ";
    }
    text += TomlText(guess->match);
  }
  return text + "]";
}

/// Replaces what was guessed about the same thing. Returns false if that is the very same.
bool Put(GuessedRule rule, std::vector<GuessedRule>& guesses) {
  auto old = std::ranges::find_if(
      guesses, [&](const GuessedRule& each) { return each.table == rule.table && each.match == rule.match; });
  if (old != guesses.end() && old->keys == rule.keys) return false;

  if (old != guesses.end()) guesses.erase(old);
  guesses.push_back(std::move(rule));
  return true;
}

bool RenameType(const std::string& name, const abi::Header& header, std::vector<GuessedRule>& guesses) {
  const std::string key = fmt::format("name = \"{}_type\"", name);
  for (GuessedRule& guess : guesses) {
    if (guess.table != "type" || NameFor(guess.match) != name) continue;
    if (std::ranges::count(guess.keys, key) != 0) return false;
    guess.keys.push_back(key);
    return true;
  }

  for (const abi::CRecord& record : header.records) {
    if (record.names.empty() || NameFor(UsualName(record)) != name) continue;
    return Put({"type", UsualName(record), {key}, {"something else has its name"}}, guesses);
  }
  return false;
}

}  // namespace

std::vector<GuessedRule> Guess(const Library& library, const Rules& written, const std::set<std::string>& settled) {
  Usage usage;
  TypeCatalog types(library.header, written, usage, /*is_portable=*/false);
  HandleGuesses handles(library, types);

  std::vector<GuessedRule> guesses = handles.NewRules();
  std::vector<std::string> named = written.functions.Names();
  for (const abi::CFunction& function : library.header.functions) {
    Settings settings = MatchFunction(written, function, usage);
    if (settled.contains(function.name) || std::ranges::binary_search(named, function.name) || settings.Has("skip"))
      continue;
    if (!WhyUncallable(function, library).empty() || IsOverloaded(function, library)) continue;

    if (std::optional<GuessedRule> rule = GuessFunction(function, settings, library.header, types, handles)) {
      guesses.push_back(std::move(*rule));
    }
  }
  return guesses;
}

bool Repair(const abi::Report& faults, const abi::Header& header, const Rules& written,
            std::vector<GuessedRule>& guesses) {
  std::vector<std::string> named = written.functions.Names();
  bool is_changed = false;
  for (const abi::Finding& fault : faults.findings) {
    if (fault.rule == kUnusedRule) continue;

    if (fault.rule == kTypeClash) {
      is_changed |= RenameType(fault.subject, header, guesses);
    } else if (fault.rule == kConstantClash) {
      is_changed |=
          Put({"constant", fault.subject, {"skip = \"something else has its name\""}, {"a clash of names"}}, guesses);
    } else if (header.functions_by_name.contains(fault.subject) && !std::ranges::binary_search(named, fault.subject)) {
      bool is_clash = fault.rule == kFunctionClash || fault.message.find("both be called") != std::string::npos;
      // A rule of the author's that does not fit is theirs to mend.
      bool is_ours = std::ranges::count(guesses, fault.subject, &GuessedRule::match) != 0;
      Usage usage;
      if (!is_clash && !is_ours && !written.functions.Match(fault.subject, usage).empty()) continue;

      std::string reason =
          is_clash ? "two of its names would be the same in August" : "its guess cannot be built: " + fault.message;
      is_changed |=
          Put({"function", fault.subject, {"skip = " + TomlText(reason)}, {"a trial of the binding"}}, guesses);
    }
  }
  return is_changed;
}

std::string RulesText(const std::vector<GuessedRule>& guesses) {
  std::string text;
  for (const Group& group : GroupsOf(guesses)) {
    text += fmt::format("\n[[{}]]\nmatch = {}\nguess = {}\n{}\n", group[0]->table, MatchText(group),
                        TomlText(Join(group[0]->evidence, "; ")), Join(group[0]->keys, "\n"));
  }
  return text;
}

size_t CountRules(const std::vector<GuessedRule>& guesses) {
  return GroupsOf(guesses).size();
}

}  // namespace august::author::generate
