// Which types have objects whose end can be noticed.
//
// Memory is collected, so a reference to an object that has merely lost its owner is harmless. It matters only if the
// end ran a `drop` or released a native resource. Most types lead to neither, and need no tracing at all.

#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "compiler/analysis/flow/vocabulary.h"

namespace august::analysis {

/// Some declared types, with their interfaces and every type that may hold one of them.
class Holders {
 public:
  enum class Through : uint8_t { kOwnership, kAnyReference };

  Holders(const Program& program, Through through, const std::function<bool(const TypeDecl&)>& is_seed,
          bool has_type_parameters);

  bool Has(TypeId type) const;

 private:
  bool HasFieldInside(DeclId decl) const;

  const Program& program_;
  Through through_;
  /// Whether a type parameter, which may stand for any type, counts as one.
  bool has_type_parameters_;
  std::vector<bool> by_decl_;
};

/// Whether ending an object of this very type runs a `drop` or releases a resource.
inline bool HasDrop(const TypeDecl& decl) {
  return decl.drop.function || decl.kind == DeclKind::kResource;
}

class Droppable {
 public:
  explicit Droppable(const Program& program);

  /// Whether ending a value of this type may run a `drop` or release a resource.
  bool Is(TypeId type) const { return owners_.Has(type); }
  /// Whether a value of this type may be, or lead to, one that Is.
  bool MayLeadTo(TypeId type) const { return referrers_.Has(type); }
  /// Whether ending it may run a `drop` that looks at droppable objects which it does not own.
  bool DropLooksOutside(TypeId type) const { return lookers_.Has(type); }

 private:
  Holders owners_;
  Holders referrers_;
  Holders lookers_;
};

}  // namespace august::analysis
