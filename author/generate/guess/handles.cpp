#include "author/generate/guess/handles.h"

#include <fmt/core.h>

#include <algorithm>

#include "support/json.h"
#include "support/text.h"

namespace august::author::generate {
namespace {

using abi::TypeNode;
using Kind = TypeNode::Kind;

/// The most final first. Where a library has both, `close` leaves an object that `free` must still end.
constexpr std::string_view kReleaseWords =
    "free destroy delete unref release finalize dispose close cleanup abort finish";

}  // namespace

// JSON's escapes are all TOML's too.
std::string TomlText(std::string_view text) {
  return Json(text).Compact();
}

HandleGuesses::HandleGuesses(const Library& library, const TypeCatalog& types)
    : header_(library.header), types_(types) {
  for (const abi::CFunction& function : header_.functions) {
    if (WhyUncallable(function, library).empty()) Survey(function);
  }

  for (const auto& [key, candidate] : candidates_) {
    const abi::CFunction* release = handles_.contains(key) ? nullptr : ChooseRelease(candidate);
    if (!release && !handles_.contains(key) && candidate.is_opaque && candidate.is_lent && candidate.creators.empty()) {
      handles_[key] = {candidate.name, candidate.words, {}, "the library lends one, and nothing ends one"};
    }
    if (!release) continue;

    std::string source = candidate.creators.empty() ? "only the library can make one"
                                                    : fmt::format("`{}` makes one", candidate.creators[0]->name);
    handles_[key] = {
        candidate.name, candidate.words, {release->name}, fmt::format("{}, and `{}` ends one", source, release->name)};
  }
}

std::string HandleGuesses::KeyOf(const TypeNode& pointer) const {
  if (pointer.kind != Kind::kPointer || (pointer.was_array && pointer.bound != "1")) return "";

  const TypeNode& inner = header_.Inner(pointer);
  if (inner.kind == Kind::kRecord) return fmt::format("struct {}", inner.record);
  if (inner.kind != Kind::kVoid) return "";
  if (!inner.typedefs.empty()) return inner.typedefs.front();
  return pointer.typedefs.empty() ? "" : pointer.typedefs.front();
}

HandleGuesses::Candidate* HandleGuesses::Note(const TypeNode& pointer) {
  std::string key = KeyOf(pointer);
  if (key.empty()) return nullptr;

  const TypeNode& inner = header_.Inner(pointer);
  Candidate& candidate = candidates_[key];
  if (candidate.name.empty()) {
    candidate.name = key;
    if (inner.kind == Kind::kRecord) {
      const abi::CRecord& record = header_.records[inner.record];
      candidate.is_opaque = !record.is_complete;
      // Users know `struct gzFile_s *` as `gzFile`.
      bool is_behind_typedef = !pointer.typedefs.empty() && inner.typedefs.empty();
      candidate.name = is_behind_typedef ? pointer.typedefs.back() : UsualName(record);
      for (const std::string& name : record.names) candidate.words.Add(WordList(name));
    }
    candidate.words.Add(WordList(candidate.name));
  }

  // What the author has written stands.
  if (std::vector<const TypeRule*> written = types_.HandlesOf(pointer); !written.empty()) {
    handles_[key] = {written[0]->name, candidate.words, written[0]->settings.Words("release")};
  }
  bool is_foreign = inner.kind == Kind::kRecord && !header_.records[inner.record].own;
  return is_foreign || types_.SliceOf(inner) ? nullptr : &candidate;
}

void HandleGuesses::Survey(const abi::CFunction& function) {
  const TypeNode& result = header_.types[function.result.id];
  std::vector<Candidate*> given = {Note(result)};
  if (given[0] && header_.Inner(result).is_const) given[0]->is_lent = true;

  for (const abi::CParameter& parameter : function.parameters) {
    const TypeNode& type = header_.types[parameter.type.id];
    Candidate* taken = Note(type);
    if (taken && function.parameters.size() == 1 && result.kind != Kind::kPointer) taken->takers.push_back(&function);
    if (type.kind == Kind::kPointer) given.push_back(Note(header_.Inner(type)));
  }

  for (Candidate* candidate : given) {
    bool creates = candidate && WordList(function.name).Without(candidate->words).Has(kCreateWords);
    if (creates || (candidate && function.returns_fresh)) candidate->creators.push_back(&function);
  }
}

/// A release's name says nothing but its verb and what it ends. `list_free_items` and `db_release_memory` say more.
const abi::CFunction* HandleGuesses::ChooseRelease(const Candidate& candidate) {
  // With no constructor, the release of a struct that callers can declare may only empty it.
  if (candidate.creators.empty() && !candidate.is_opaque) return nullptr;

  // A creator may add a word that the type's name lacks, as `curl_easy_init` does for `CURL`.
  WordList subject = candidate.words;
  subject.Add(WordList("v2"));
  for (const abi::CFunction* creator : candidate.creators) {
    const WordList words(creator->name);
    for (const std::string& word : words.words()) {
      if (IsIn(word, kCreateWords)) break;
      subject.Add(WordList(word));
    }
  }

  for (std::string_view verb : Split(kReleaseWords, ' ')) {
    std::vector<const abi::CFunction*> fitting;
    for (const abi::CFunction* taker : candidate.takers) {
      if (WordList(taker->name).Without(subject).Joined() == verb) fitting.push_back(taker);
    }
    if (fitting.empty()) continue;

    // A struct may go by other names too, each with a release for that use alone, as `free_id_table` is for a `table`.
    const WordList aliases = candidate.words.Without(WordList(candidate.name));
    auto is_for_alias = [&](const abi::CFunction* taker) {
      const WordList words(taker->name);
      return words.Without(aliases).words().size() != words.words().size();
    };
    if (fitting.size() > 1) std::erase_if(fitting, is_for_alias);
    if (fitting.empty()) return nullptr;
    return std::ranges::min(fitting, {}, [](const abi::CFunction* taker) { return taker->name.size(); });
  }
  return nullptr;
}

const GuessedHandle* HandleGuesses::Find(const TypeNode& pointer) const {
  auto found = handles_.find(KeyOf(pointer));
  return found == handles_.end() ? nullptr : &found->second;
}

std::string HandleGuesses::FindDisposer(const TypeNode& pointer) const {
  auto found = candidates_.find(KeyOf(pointer));
  if (found == candidates_.end() || !found->second.creators.empty()) return "";

  for (std::string_view verb : {"dispose", "free", "release"}) {
    for (const abi::CFunction* taker : found->second.takers) {
      if (WordList(taker->name).Without(found->second.words).Joined() == verb) return taker->name;
    }
  }
  return "";
}

std::vector<GuessedRule> HandleGuesses::NewRules() const {
  std::vector<GuessedRule> rules;
  for (const auto& [key, handle] : handles_) {
    if (handle.evidence.empty()) continue;
    rules.push_back({"type",
                     handle.name,
                     {handle.releases.empty() ? "is = \"handle\"" : "release = " + TomlText(handle.releases[0])},
                     {handle.evidence}});
  }
  std::ranges::sort(rules, {}, &GuessedRule::match);
  return rules;
}

}  // namespace august::author::generate
