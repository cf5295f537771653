// What is copied may share parts, or contain itself, and may be deeper than the stack. So each object is first given an
// empty twin, recorded in a map, and is filled later:
//
//   [a, a]      the list's twin; fill it: a twin for `a`, and the same one again; fill that

#include "runtime/copy.h"

#include "runtime/collections.h"

namespace august::runtime {
namespace {

bool IsTable(Ref object) {
  return object->type->kind == Kind::kSet || object->type->kind == Kind::kMap;
}

Int DataSize(Ref object) {
  if (object->type->size == 0 || IsGrowing(object)) return ViewOf(object).size;
  if (object->type->kind == Kind::kList) return static_cast<List*>(object)->length * kWordSize;
  if (IsTable(object)) return static_cast<Table*>(object)->length * static_cast<Table*>(object)->stride * kWordSize;
  return object->type->size - kWordSize;
}

class Copier {
 public:
  /// With `only_collections`, anything else is shared with the original.
  Copier(Context* context, Int most_bytes, bool only_collections = false)
      : context_(context),
        copies_(NewTable(context, Type::kInt, Type::kInt)),
        most_bytes_(most_bytes),
        only_collections_(only_collections) {}

  // The map of copies is in order of discovery, so it serves as the list of work too.
  Copy Run(Ref value) {
    const Word copy = Translate(Type::kRef, ToWord(value));
    for (Int index = 0; index < copies_->used; ++index) {
      FillObject(ToRef(copies_->Entry(index)[0]), ToRef(copies_->Entry(index)[1]));
    }
    if (bytes_ > most_bytes_) return {nullptr, bytes_};
    // A key can be hashed only once it is complete.
    ForEachEntry(copies_, [&](const Word* entry) {
      if (IsTable(ToRef(entry[0])))
        FillTable(static_cast<Table*>(ToRef(entry[0])), static_cast<Table*>(ToRef(entry[1])));
    });
    return {ToRef(copy), bytes_};
  }

 private:
  /// The word that stands for this one in the copy. A new object still refers to the old heap until it is filled.
  Word Translate(Type type, Word bits) {
    Ref original = ToRef(bits);
    if (type != Type::kRef || !IsObject(original) || (original->type->flags & kStatic) != 0) return bits;
    const bool is_collection = IsTable(original) || Is(original, Kind::kList) || Is(original, Kind::kTuple);
    if (only_collections_ && !is_collection) return bits;
    if (const Word* known = Find(copies_, bits)) return known[1];
    bytes_ += DataSize(original);
    if (bytes_ > most_bytes_) return 0;
    return FindOrAdd(context_, copies_, bits)[1] = ToWord(Allocate(original));
  }

  Ref Allocate(Ref original) {
    const Class* type = original->type;
    if (IsGrowing(original)) return NewText(context_, ViewOf(original));
    if (type->size == 0) return NewBlob(context_, *type, ViewOf(original));
    if (type->kind == Kind::kList) {
      return NewList(context_, static_cast<List*>(original)->element, static_cast<List*>(original)->length);
    }
    if (IsTable(original)) {
      return NewTable(context_, static_cast<Table*>(original)->key, static_cast<Table*>(original)->value);
    }
    return static_cast<Ref>(memcpy(NewObject(context_, type), original, type->size));
  }

  void FillObject(Ref original, Ref copy) {
    const char* fields = copy->type->fields;
    for (Int index = 0; fields[index] != 0; ++index) {
      FieldsOf(copy)[index] = Translate(TypeOfField(fields[index]), FieldsOf(original)[index]);
    }
    if (original->type->kind == Kind::kList) {
      const auto* from = static_cast<List*>(original);
      auto* to = static_cast<List*>(copy);
      to->length = from->length;
      for (Int index = 0; index < from->length; ++index)
        to->items[index] = Translate(from->element, from->items[index]);
    } else if (IsTable(original)) {
      const auto* from = static_cast<Table*>(original);
      ForEachEntry(from, [&](const Word* entry) {
        Translate(from->key, entry[0]);
        if (from->value != Type::kVoid) Translate(from->value, entry[1]);
      });
    }
  }

  void FillTable(const Table* from, Table* to) {
    ForEachEntry(from, [&](const Word* entry) {
      Word* added = FindOrAdd(context_, to, Translate(from->key, entry[0]));
      if (from->value != Type::kVoid) added[1] = Translate(from->value, entry[1]);
    });
  }

  Context* context_;
  /// From each original's address to its copy's.
  Table* copies_;
  Int most_bytes_;
  bool only_collections_;
  Int bytes_ = 0;
};

}  // namespace

Ref AugCopyCollections(Context* context, Ref value) {
  const Rooted keep(context, value);
  Poll(context);
  return Copier(context, __LONG_LONG_MAX__, /*only_collections=*/true).Run(value).value;
}

Copy CopyInto(Context* context, Ref value, Int most_bytes) {
  return IsObject(value) ? Copier(context, most_bytes).Run(value) : Copy{value, 0};
}

}  // namespace august::runtime
