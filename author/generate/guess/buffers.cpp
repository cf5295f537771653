// How far a pointer reaches. The evidence, from the strongest: an attribute, an array's bound, a length that is named
// after the pointer or stands beside it, and the NUL of a plain `const char *`.

#include <fmt/core.h>

#include <algorithm>
#include <cctype>

#include "author/generate/guess/signature.h"
#include "author/generate/plan/expression.h"
#include "support/text.h"

namespace august::author::generate {
namespace {

using abi::TypeNode;
using Kind = TypeNode::Kind;

/// A `size` of anything but bytes may count either items or bytes, and a `count` of `void` counts what is unknown.
constexpr std::string_view kByteLengths = "len length size sz bytes nbytes nbyte cb cap capacity max maxlen maxsize";
constexpr std::string_view kItemLengths = "count len length n num cnt nitems nelem nelems";

/// An integer with one of these words takes part in some extent.
constexpr std::string_view kCountWords =
    "len length size sz bytes byte nbytes nbyte cap capacity count cnt n m k num number nitems nmemb nelem items "
    "elements "
    "stride step inc incx incy ld lda ldb ldc pitch offset off start begin end from pos position index idx skip width "
    "height "
    "w h depth rows cols columns dim dims channels frames samples blocks bits max limit order rank";

/// A `const char *` with such a name is raw memory, or one end of a range.
constexpr std::string_view kRawWords =
    "buf buff buffer data bytes raw bin iv nonce salt digest end last limit begin first mem memory ptr block src in";

constexpr std::string_view kOutputWords = "dst dest destination out output result";

bool IsByte(const TypeNode& type) {
  return type.kind == Kind::kVoid || (type.kind == Kind::kInteger && type.bits == 8 && !type.is_enum);
}

bool IsNumber(const TypeNode& type) {
  return type.kind == Kind::kFloat || (type.kind == Kind::kInteger && type.bits <= 64);
}

}  // namespace

bool SignatureGuesser::IsCount(const Part& part) const {
  const TypeNode& type = IsPointer(part) ? Inner(part) : *part.type;
  return type.kind == Kind::kInteger && !type.is_enum && type.bits > 8 && !part.type->was_array;
}

/// Reads `access(read_only, 1, 2)`, which counts parameters from 1, and `counted_by(n)` or `sized_by(n)`.
SignatureGuesser::Access SignatureGuesser::FindAccess(const Part& part) {
  WordList tokens(ReplaceAll(ReplaceAll(ReplaceAll(function_.text, "read_only", "readonly"), "write_only", "writeonly"),
                             "read_write", "readwrite"));
  const std::vector<std::string>& words = tokens.words();
  for (size_t at = 0; at + 2 < words.size(); ++at) {
    if (!IsIn(words[at], "readonly writeonly readwrite") ||
        ParseInteger(words[at + 1]) != &part - parameters_.data() + 1)
      continue;
    auto size = static_cast<size_t>(ParseInteger(words[at + 2]).value_or(0));
    if (size >= 1 && size <= parameters_.size()) return {words[at], &parameters_[size - 1]};
  }

  std::vector<std::string> names = IdentifiersIn(part.source->text);
  for (size_t at = 0; at + 1 < names.size(); ++at) {
    std::string macro = ToLower(names[at]);
    bool counts = macro.find("counted_by") != std::string::npos ||
                  (macro.find("sized_by") != std::string::npos && IsByte(Inner(part)));
    auto size = std::ranges::find(parameters_, names[at + 1], &Part::name);
    // Anything but a lone name, such as `rows * columns`, is for the author to copy.
    bool is_lone = ReplaceAll(part.source->text, " ", "").find("(" + names[at + 1] + ")") != std::string::npos;
    if (counts && is_lone && size != parameters_.end()) return {"", &*size};
  }
  return {};
}

SignatureGuesser::Part* SignatureGuesser::FindLength(const Part& part) {
  // With no names at all, a `size_t` after raw bytes is their length, unless the function has another count.
  if (part.words.empty()) {
    Part* next =
        &part == &parameters_.back() ? nullptr : &parameters_[static_cast<size_t>(&part - parameters_.data()) + 1];
    bool is_raw = Inner(part).kind == Kind::kVoid && Inner(part).is_const;
    return is_raw && next && next->words.empty() && next->type->HasTypedef("size_t") ? next : nullptr;
  }

  const std::string_view vocabulary = IsByte(Inner(part)) ? kByteLengths : kItemLengths;
  const std::string stem = part.words.Joined();

  // `srcSize`, `src_len` and `num_items`, wherever they stand.
  for (Part& other : parameters_) {
    std::string name = other.words.Joined();
    if (!IsCount(other) || &other == &part) continue;
    if (name.starts_with(stem) && IsIn(name.substr(stem.size()), vocabulary)) return &other;
    if (name.ends_with(stem) && IsIn(name.substr(0, name.size() - stem.size()), vocabulary)) return &other;
  }

  // A bare `len` that comes next. A bare `n` could as well be the side of a matrix.
  auto next = parameters_.begin() + (&part - parameters_.data()) + 1;
  if (next == parameters_.end() || !IsCount(*next) || next->is_explained) return nullptr;
  std::string name = next->words.Joined();
  if (name == "n") {
    bool is_row = Inner(part).kind == Kind::kVoid
                      ? false
                      : IsByte(Inner(part)) || stem.ends_with('s') || IsIn(stem, "data array v");
    return is_row && !verbs_.Has("matrix mat square") ? &*next : nullptr;
  }
  return IsIn(name, vocabulary) || (name == "count" && Inner(part).kind != Kind::kVoid) ? &*next : nullptr;
}

void SignatureGuesser::GuessBuffer(Part& part) {
  const TypeNode& item = Inner(part);
  if (!IsByte(item) && !IsNumber(item)) return;

  Access access = FindAccess(part);
  Part* length = access.size;
  std::string evidence = length ? fmt::format("an attribute bounds `{}`", part.name) : "";
  if (!length && !part.type->bound.empty()) {
    auto named = std::ranges::find(parameters_, part.type->bound, &Part::name);
    if (named != parameters_.end()) length = &*named;
    evidence = fmt::format("`{}` has an array's bound", part.name);
  } else if (!length && (length = FindLength(part))) {
    evidence = fmt::format("`{}` is named as the length of `{}`", length->name, part.name);
    has_named_extent_ = true;
  }
  if (length && !IsCount(*length)) return;
  if (evidence.empty()) {
    GuessText(part, nullptr);
    return;
  }

  if (!item.is_const && access.mode != "readonly") {
    GuessWritable(part, length, access);
  } else if (length && IsPointer(*length)) {
    return;
  } else if (!length || !GuessText(part, length)) {
    part.role = {IsByte(item) ? "is = \"bytes\"" : "is = \"list\""};
    if (length) part.role.push_back("length = " + TomlText(length->name));
    part.is_data_input = true;
  }
  if (part.role.empty()) return;

  if (length) length->is_explained = true;
  Give(part, part.role, evidence);
}

bool SignatureGuesser::GuessText(Part& part, const Part* length) {
  // A typedef of the pointer may hide that there is more to it than text.
  const TypeNode& item = Inner(part);
  bool is_plain = item.is_char && item.is_const && part.type->typedefs.empty() &&
                  (item.typedefs.empty() || ToLower(item.typedefs.front()).find("char") != std::string::npos);
  if (!is_plain || !part.words.FindLast(kRawWords).empty()) return false;

  part.is_data_input = true;
  part.role = {"is = \"text\""};
  if (length) {
    part.role.push_back("length = " + TomlText(length->name));
    return true;
  }

  // An integer that has no name, or counts something, may be a length after all.
  for (const Part& other : parameters_) {
    bool may_be_length = other.words.empty()
                             ? &other == &part + 1 || other.type->HasTypedef("size_t")
                             : other.words.Has("len length size sz n nbytes nbyte bytes count offset start pos") ||
                                   other.words.Joined().ends_with("len");
    bool is_claimed = other.is_explained && !IsPointer(other);
    if (IsCount(other) && !IsPointer(other) && may_be_length && !is_claimed) {
      part.role.clear();
      return false;
    }
  }
  Give(part, part.role, "a plain `const char *` is text");
  return true;
}

void SignatureGuesser::GuessWritable(Part& part, Part* length, const Access& access) {
  const bool is_bytes = IsByte(Inner(part));
  const bool reads_too = verbs_.Has("write send put update set append add feed");
  // A length behind a pointer is there to be told how much was written.
  const bool reports_length = length && IsPointer(*length) && !Inner(*length).is_const;
  const bool is_output =
      access.mode == "writeonly" ||
      (access.mode.empty() &&
       (part.words.Has(kOutputWords) || verbs_.Has("keygen") ||
        (is_bytes && !reads_too && part.words.Has("buf buffer") &&
         (reports_length || verbs_.Has("read get recv receive random randombytes fill format print name")))));

  // What is changed in place is right whether the library reads it or not.
  if (!is_output || (!is_bytes && access.mode.empty())) {
    bool is_certain = !is_bytes || !length || access.size;
    if (!is_certain || (length && IsPointer(*length))) return;
    part.role = {is_bytes ? "is = \"bytes\"" : "is = \"list\"", "direction = \"inout\""};
    if (length) part.role.push_back("length = " + TomlText(length->name));
    if (MayKeepInput() && !HandleInputs(/*only_changed=*/true).empty()) part.role.clear();
    return;
  }
  // A buffer that is installed, or that a later call looks back at, would be used after it is gone.
  if (verbs_.Has("set bind attach register init new create open begin start use") || SaysThatMemoryMustStay()) return;

  part.role = {is_bytes ? "is = \"bytes\"" : "is = \"list\"", "direction = \"out\""};
  if (!length) return;
  part.role.push_back("capacity = " + TomlText(length->name));

  // An `int` result may be a status as well as a length, so it is returned beside the whole buffer.
  bool gives_size = result_.type->HasTypedef("size_t") || result_.type->HasTypedef("ssize_t");
  if (IsPointer(*length)) {
    part.role.push_back("written = " + TomlText(length->name));
  } else if (gives_size && !result_.is_explained) {
    part.role.emplace_back("written = \"result\"");
    result_.is_explained = true;
  }
}

/// A struct of a pointer and its sizes, which the library fills in and has a function to empty.
void SignatureGuesser::GuessFilledStruct(Part& part) {
  const std::string disposer = handles_.FindDisposer(*part.type);
  if (Inner(part).is_const || Inner(part).kind != Kind::kRecord || !part.words.Has(kOutputWords) || made_) return;

  std::vector<const abi::CRecord::Member*> pointers;
  std::vector<const abi::CRecord::Member*> lengths;
  for (const abi::CRecord::Member& member : header_.records[Inner(part).record].members) {
    if (header_.types[member.type.id].kind != Kind::kInteger) pointers.push_back(&member);
    if (IsIn(member.name, "size len length")) lengths.push_back(&member);
  }
  if (pointers.size() != 1 || lengths.size() != 1) return;

  const TypeNode& data = header_.types[pointers[0]->type.id];
  if (data.kind != Kind::kPointer || !IsByte(header_.Inner(data)) || pointers[0]->name == "free") return;
  Give(part,
       {fmt::format("{} = {{ is = \"bytes\", direction = \"out\", length = {} }}", pointers[0]->name,
                    TomlText(lengths[0]->name)),
        "free = " + TomlText(disposer)},
       fmt::format("`{}` is named as an output, and `{}` empties one", part.name, disposer));
}

/// A second count or a stride means that the named length is not the whole extent.
bool SignatureGuesser::HasUnexplainedCount() const {
  return has_named_extent_ && std::ranges::any_of(parameters_, [&](const Part& part) {
           if (part.is_explained || IsPointer(part) || !IsCount(part)) return false;
           std::string name = part.words.Joined();
           return name.empty() || part.type->HasTypedef("size_t") || part.words.Has(kCountWords) ||
                  name.ends_with("len") || name.ends_with("size") || name.starts_with("inc") ||
                  name.starts_with("num") || name.ends_with("stride");
         });
}

}  // namespace august::author::generate
