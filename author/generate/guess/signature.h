// Guessing one function. hazards.cpp looks for reasons to skip it, buffers.cpp for the extents of its pointers, and
// signature.cpp for the rest.

#pragma once

#include <optional>
#include <string>
#include <vector>

#include "author/generate/guess/guesser.h"
#include "author/generate/guess/handles.h"
#include "author/generate/guess/words.h"

namespace august::author::generate {

/// Nothing for a function that needs no rule, and for one with a pointer that nothing explains.
std::optional<GuessedRule> GuessFunction(const abi::CFunction& function, const Settings& written,
                                         const abi::Header& header, const TypeCatalog& types,
                                         const HandleGuesses& handles);

class SignatureGuesser {
 public:
  SignatureGuesser(const abi::CFunction& function, const Settings& written, const abi::Header& header,
                   const TypeCatalog& types, const HandleGuesses& handles);

  std::optional<GuessedRule> Run();

 private:
  /// A parameter, or the result.
  struct Part {
    std::string name;
    /// None if the header gives it no name.
    WordList words;
    const abi::TypeNode* type = nullptr;
    const abi::CParameter* source = nullptr;
    const GuessedHandle* handle = nullptr;

    /// Whether it has a role, needs none, or is the length of a buffer that has one.
    bool is_explained = false;
    bool is_data_input = false;
    /// The keys of its role.
    std::vector<std::string> role;
  };

  /// GCC's `access` attribute.
  struct Access {
    std::string mode;
    Part* size = nullptr;
  };

  // hazards.cpp
  std::string WhyDangerous() const;
  std::string WhyMayEndHandle() const;
  bool MayKeepInput() const;
  bool SaysThatMemoryMustStay() const;

  // buffers.cpp
  void GuessBuffer(Part& part);
  bool GuessText(Part& part, const Part* length);
  void GuessWritable(Part& part, Part* length, const Access& access);
  void GuessFilledStruct(Part& part);
  Access FindAccess(const Part& part);
  Part* FindLength(const Part& part);
  bool IsCount(const Part& part) const;
  bool HasUnexplainedCount() const;

  // signature.cpp
  void GuessResult();
  void GuessTextResult();
  void GuessHandleOutput(Part& part, const abi::TypeNode& pointer);
  void GuessValue(Part& part);
  void GuessRecord(Part& part);
  void GuessCallback(Part& part);
  bool GuessKeeping();
  void Give(Part& part, std::vector<std::string> role, std::string evidence);

  bool IsPointer(const Part& part) const { return part.type->kind == abi::TypeNode::Kind::kPointer; }
  const abi::TypeNode& Inner(const Part& part) const { return header_.Inner(*part.type); }
  std::vector<const Part*> HandleInputs(bool only_changed = false) const;

  const abi::CFunction& function_;
  const Settings& written_;
  const abi::Header& header_;
  const TypeCatalog& types_;
  const HandleGuesses& handles_;

  /// The words of its name that are not those of its handles' types.
  WordList verbs_;
  std::vector<Part> parameters_;
  Part result_;
  /// The owned handle that it gives.
  const Part* made_ = nullptr;
  /// Whether an extent rests on names alone.
  bool has_named_extent_ = false;
  GuessedRule rule_;
};

}  // namespace august::author::generate
