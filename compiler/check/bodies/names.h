// The variables in scope at one point of a body, and what is known of them there.

#pragma once

#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

#include "compiler/check/bodies/narrowing.h"
#include "compiler/check/context/context.h"

namespace august::check {

class Names {
 public:
  /// The names declared while it lives end with it.
  class Scope {
   public:
    explicit Scope(Names& names) : names_(names), start_(names.declared_.size()) {}
    Scope(const Scope&) = delete;
    Scope& operator=(const Scope&) = delete;
    ~Scope();

   private:
    Names& names_;
    size_t start_;
  };

  /// In a function value, `outer` has the names around it.
  Names(Context& context, const Function& function, Names* outer);

  /// A visible local of that name is reported under `code`, or with none is hidden.
  LocalId Declare(const syntax::Name& name, TypeId type, LocalKind kind, const char* code);
  LocalId FindLocal(std::string_view name) const;
  /// A local, a field of `self` or a capture; absent if the name is none of them.
  ExprId FindValue(const syntax::Name& name);
  /// Where the local or the field of `self` that has this name is declared; empty if there is none.
  Span DeclarationOf(std::string_view name) const;
  /// Every local in scope, and every field of `self`.
  std::vector<std::string> All() const;

  /// Narrowed, if it is known not to be null here.
  ExprId Read(LocalId local, Span span);
  ExprId ReadField(ExprId object, FieldId field, Span span);

  Facts& facts() { return facts_; }
  /// In the initialiser of a field, only the fields before it exist. kNoIndex ends that.
  void SetInitializing(uint32_t field_index) { initializing_ = field_index; }
  /// In a function value: the outer body's expression for each captured field.
  const std::vector<ExprId>& captures() const { return captures_; }

 private:
  void Bring(std::string_view name, LocalId local);
  ExprId Capture(const syntax::Name& name);

  Context& context_;
  Program& program_;
  const Function& function_;
  Names* outer_;
  std::unordered_map<std::string_view, LocalId> locals_;
  /// Each name in scope, with the local that it hides.
  std::vector<std::pair<std::string_view, LocalId>> declared_;
  Facts facts_;
  uint32_t initializing_ = kNoIndex;
  std::vector<ExprId> captures_;
};

}  // namespace august::check
