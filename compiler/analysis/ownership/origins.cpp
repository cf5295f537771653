#include "compiler/analysis/ownership/origins.h"

#include <algorithm>

#include "compiler/analysis/flow/queries.h"

namespace august::analysis {

OriginId Origins::At(const void* place, const void* context, Origin origin) {
  OriginId& id = by_place_[{place, context}];
  if (!id) id = origins_.Add(std::move(origin));
  return id;
}

OriginId Origins::Earlier(OriginId id, Time loop_start, uint32_t loop_depth) {
  const Origin& origin = origins_[id];
  const OriginId earlier =
      At(&origin, nullptr, {origin.type, loop_start, 0, origin.is_foreign, origin.scope, origin.depth});

  for (const auto& [target, since] : origin.links) {
    // What this pass has made and linked to it must not be taken for what the next pass makes.
    if (origins_[target.second].loop_depth < loop_depth) Connect(earlier, target.first, target.second, loop_start);
  }
  return earlier;
}

bool Origins::Connect(OriginId from, Link link, OriginId to, Time since) {
  const auto [entry, is_new] = origins_[from].links.try_emplace({link, to}, since);
  if (!is_new && entry->second <= since) return false;
  entry->second = since;
  return true;
}

OriginSet Origins::Follow(const OriginSet& objects, Link link, TypeId type) {
  // Beyond this an origin stands for its parts too, so that walking a linked list makes finitely many.
  constexpr uint32_t kDepthLimit = 3;
  OriginSet found;
  for (OriginId id : objects) {
    const Origin& object = origins_[id];
    OriginId& part = parts_.try_emplace({id, link}, object.depth < kDepthLimit ? OriginId{} : id).first->second;
    if (!part) {
      part = origins_.Add({type, object.born, object.loop_depth, object.is_foreign, object.scope, object.depth + 1, id,
                           link.kind == Link::Kind::kElement});
      Connect(id, link, part, 0);
    }

    for (const auto& [target, since] : object.links) {
      if (since > now_) continue;
      if (target.first == link) found.insert(target.second);
      if (target.first.kind == Link::Kind::kSomehow) Connect(part, target.first, target.second, since);
    }

    found.insert(part);
  }
  return found;
}

OriginSet Origins::Closure(const OriginSet& objects, bool writable_only) const {
  OriginSet found;
  for (std::vector<OriginId> waiting(objects.begin(), objects.end()); !waiting.empty();) {
    const OriginId id = waiting.back();
    waiting.pop_back();

    const bool is_shared = KindOf(program_, origins_[id].type) == TypeKind::kShared;
    if ((is_shared && writable_only) || !found.insert(id).second || is_shared) continue;

    const bool owns_elements = program_[program_.types.WithoutOptional(origins_[id].type)].owns_elements;
    for (const auto& [target, since] : origins_[id].links) {
      const FieldId field = target.first.field;
      const bool is_writable = field ? program_[field].is_mutable || program_[field].mode == Mode::kOwn
                                     : target.first.kind == Link::Kind::kElement;
      // Fields are ordered before the other kinds of link.
      if (writable_only && !field && !owns_elements) break;
      if (since <= now_ && (is_writable || !writable_only)) waiting.push_back(target.second);
    }
  }
  return found;
}

bool Origins::Conflict(const OriginSet& writer, const OriginSet& reader) const {
  return !writer.empty() && !reader.empty() && Intersects(Writable(writer), Readable(reader));
}

bool Intersects(const OriginSet& first, const OriginSet& second) {
  if (second.size() < first.size()) return Intersects(second, first);
  return std::ranges::any_of(first, [&](OriginId id) { return second.contains(id); });
}

bool IsInert(const Program& program, TypeId id) {
  const Type& type = program[id];
  switch (type.kind) {
    case TypeKind::kList:
    case TypeKind::kSet:
    case TypeKind::kMap:
      return type.is_immutable;
    case TypeKind::kTuple:
      return type.is_immutable || !CanHoldReferences(program, id);
    case TypeKind::kOptional:
      return IsInert(program, type.arguments[0]);
    case TypeKind::kNamed:
      return program.Is(id, DeclKind::kRecord) || program.Is(id, DeclKind::kChoice);
    case TypeKind::kData:
    case TypeKind::kTask:
    case TypeKind::kShared:
      return false;
    case TypeKind::kParameter:
      return program.IsBoundedByChoice(id);
    default:
      return true;
  }
}

bool CanHoldReferences(const Program& program, TypeId id) {
  const Type& type = program[id];
  if (type.kind == TypeKind::kOptional) return CanHoldReferences(program, type.arguments[0]);
  if (type.kind == TypeKind::kData || type.kind == TypeKind::kParameter) return true;
  if (type.kind != TypeKind::kNamed) {
    return std::ranges::any_of(type.arguments, [&](TypeId part) { return !IsInert(program, part); });
  }

  const TypeDecl& decl = program[type.decl];
  if (decl.kind != DeclKind::kClass) return decl.kind == DeclKind::kInterface;
  return std::ranges::any_of(decl.fields,
                             [&](FieldId field) { return !IsInert(program, program.FieldType(id, field)); });
}

}  // namespace august::analysis
