// The objects that one body can see, and which may refer to which.
//
// An origin stands for the objects from one place: an allocation, a call, a parameter, a binding, or a field or the
// elements of another origin. Links only accumulate, but each is dated, so that it bears only on later statements.
//
// Two references conflict when one may be used to change something that the other can reach. Elements and fields
// without `mutable` are read-only, so sharing those is no conflict.

#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <tuple>
#include <vector>

#include "compiler/analysis/flow/vocabulary.h"

namespace august::analysis {

/// Counts the statements of a body as they are walked.
using Time = uint32_t;

struct Origin;
using OriginId = check::Id<Origin>;
using OriginSet = std::set<OriginId>;

/// How one object refers to another.
struct Link {
  enum class Kind : uint8_t {
    kField,
    kElement,
    kSomehow,  ///< By a path that is not known, as a call's result may refer to its inputs.
  };

  auto operator<=>(const Link&) const = default;

  Kind kind = Kind::kSomehow;
  FieldId field;
};

struct Origin {
  TypeId type;
  Time born = 0;
  uint32_t loop_depth = 0;
  /// It belongs to the caller, or to a binding.
  bool is_foreign = false;
  /// For a scoped binding, when its `scope` began; otherwise 0.
  Time scope = 0;
  /// How many fields and elements lie between it and an origin of another kind.
  uint32_t depth = 0;
  /// The origin of which it is a field or the elements, and which of the two.
  OriginId parent = {};
  bool is_element = false;
  /// Every way to change it is known in this body: it was made here, and has not been handed to other code.
  bool is_tracked = false;
  /// Each with the time from which it holds.
  std::map<std::pair<Link, OriginId>, Time> links = {};
};

class Origins {
 public:
  explicit Origins(const Program& program) : program_(program) {}

  const Origin& operator[](OriginId id) const { return origins_[id]; }
  Time now() const { return now_; }
  void Tick() { ++now_; }
  void Rewind() { now_ = 0; }

  /// The origin known by these two addresses, which is `origin` if there is none yet.
  OriginId At(const void* place, const void* context, Origin origin);
  /// Stands for the objects that `id` had in earlier passes of the loop that began at `loop_start`, at this depth.
  /// It counts as made outside every loop, so it never needs a stand-in of its own.
  OriginId Earlier(OriginId id, Time loop_start, uint32_t loop_depth);
  void SetTracked(OriginId id, bool is_tracked) { origins_[id].is_tracked = is_tracked; }
  /// Returns whether the link is new, or holds from earlier than it did.
  bool Connect(OriginId from, Link link, OriginId to, Time since);
  /// What may be found, as a `type`, by following a field of the objects or taking one of their elements.
  OriginSet Follow(const OriginSet& objects, Link link, TypeId type);

  /// All that can be read through the objects. What is inside a `Shared` is guarded by its lock, and left out.
  OriginSet Readable(const OriginSet& objects) const { return Closure(objects, false); }
  /// All that can be changed through them.
  OriginSet Writable(const OriginSet& objects) const { return Closure(objects, true); }
  /// Whether a change through `writer` could be seen through `reader`.
  bool Conflict(const OriginSet& writer, const OriginSet& reader) const;

 private:
  OriginSet Closure(const OriginSet& objects, bool writable_only) const;

  const Program& program_;
  check::Table<Origin> origins_;
  std::map<std::pair<const void*, const void*>, OriginId> by_place_;
  std::map<std::pair<OriginId, Link>, OriginId> parts_;
  Time now_ = 0;
};

bool Intersects(const OriginSet& first, const OriginSet& second);

/// Whether nothing can ever change a value of this type: plain values, bytes, records, `immutable` collections.
bool IsInert(const Program& program, TypeId type);
/// Whether a value of this type can refer to anything that is not inert.
bool CanHoldReferences(const Program& program, TypeId type);

}  // namespace august::analysis
