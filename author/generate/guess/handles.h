// Which pointers are handles, and which functions may end one.

#pragma once

#include <map>
#include <string>
#include <vector>

#include "author/generate/guess/guesser.h"
#include "author/generate/guess/words.h"
#include "author/generate/plan/types.h"

namespace august::author::generate {

/// The verbs of a function that makes an object for its caller.
inline constexpr std::string_view kCreateWords =
    "new create open init alloc allocate dup duplicate clone copy make connect compile begin prepare";

/// The text as a TOML string.
std::string TomlText(std::string_view text);

struct GuessedHandle {
  std::string name;
  /// Those of all its names.
  WordList words;
  /// The functions that consume it. Empty for one that the rules only let August borrow.
  std::vector<std::string> releases;
  /// Empty if a rule is written for it.
  std::string evidence;
};

class HandleGuesses {
 public:
  /// `types` has the rules that are written.
  HandleGuesses(const Library& library, const TypeCatalog& types);

  /// Null if the type is not a pointer to a handle.
  const GuessedHandle* Find(const abi::TypeNode& pointer) const;
  /// The function that frees what a struct of the caller's holds, if there is one.
  std::string FindDisposer(const abi::TypeNode& pointer) const;
  std::vector<GuessedRule> NewRules() const;

 private:
  /// What the header does with one type of pointer.
  struct Candidate {
    std::string name;
    WordList words;
    bool is_opaque = false;
    /// Whether a function returns a pointer to a const one.
    bool is_lent = false;
    /// The functions that give one and say so, and those that take nothing else.
    std::vector<const abi::CFunction*> creators;
    std::vector<const abi::CFunction*> takers;
  };

  /// Equal for all spellings of one type; empty for a type that cannot be a handle.
  std::string KeyOf(const abi::TypeNode& pointer) const;
  Candidate* Note(const abi::TypeNode& pointer);
  void Survey(const abi::CFunction& function);
  static const abi::CFunction* ChooseRelease(const Candidate& candidate);

  const abi::Header& header_;
  const TypeCatalog& types_;
  std::map<std::string, Candidate> candidates_;
  std::map<std::string, GuessedHandle> handles_;
};

}  // namespace august::author::generate
