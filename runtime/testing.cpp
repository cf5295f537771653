// What only test programs use: the choice of case, assertions, and coverage.

#include "runtime/collections.h"
#include "runtime/text.h"

namespace august::runtime {
namespace {

/// A shown value is cut short near these.
constexpr Int kLongestDescription = 2000;
constexpr int kDeepestDescription = 16;

/// `depot/gate.aug:Gate` gives `Gate`.
View ShortName(View identity) {
  Int start = identity.size;
  while (start > 0 && identity.data[start - 1] != ':') --start;
  return identity.From(start);
}

bool IsPrivate(View field) {
  return field.size > 0 && field.data[0] == '_';
}

/// Writes a value much as a program would spell it.
class Describer {
 public:
  explicit Describer(Writer& out) : out_(out), limit_(out.view().size + kLongestDescription) {}

  /// Whether a private field was left out.
  bool has_hidden() const { return has_hidden_; }

  void Describe(Value value) {
    if (value.Is(Kind::kText)) {
      WriteQuoted(out_, ViewOf(value.ref()));
    } else if (IsScalar(value)) {
      out_ << Spelling(value, kExactDigits).view();
    } else if (depth_ == kDeepestDescription) {
      out_ << "...";
    } else {
      ++depth_;
      DescribeObject(value.ref());
      --depth_;
    }
  }

 private:
  /// Writes what comes before a part, and says whether there is room for the part.
  bool BeginPart(Int& count) {
    if (is_cut_) return false;
    out_ << (count++ == 0 ? "" : ", ");
    is_cut_ = out_.view().size > limit_;
    if (is_cut_) out_ << "...";
    return !is_cut_;
  }

  void DescribeItems(Ref object, View open, View close) {
    Int count = 0;
    out_ << open;
    ForEachItem(object, [&](Value item) {
      if (BeginPart(count)) Describe(item);
    });
    out_ << close;
  }

  void DescribeRecord(Ref record) {
    Int count = 0;
    out_ << ShortName(record->type->name) << "(";
    ForEachField(record, [&](View name, Int index) {
      has_hidden_ = has_hidden_ || IsPrivate(name);
      if (IsPrivate(name) || !BeginPart(count)) return;
      out_ << name << "=";
      Describe(FieldOf(record, index));
    });
    out_ << ")";
  }

  void DescribeMap(const Table* map) {
    Int count = 0;
    out_ << "{";
    ForEachEntry(map, [&](const Word* entry) {
      if (!BeginPart(count)) return;
      Describe({map->key, entry[0]});
      out_ << ": ";
      Describe({map->value, entry[1]});
    });
    out_ << "}";
  }

  void DescribeObject(Ref object) {
    switch (object->type->kind) {
      case Kind::kRecord:
        return DescribeRecord(object);
      case Kind::kTuple:
        return DescribeItems(object, "(", ")");
      case Kind::kList:
        return DescribeItems(object, "[", "]");
      case Kind::kSet:
        return DescribeItems(object, "{", "}");
      case Kind::kMap:
        return DescribeMap(static_cast<Table*>(object));
      default:
        out_ << "<" << object->type->name << ">";
    }
  }

  Writer& out_;
  Int limit_;
  int depth_ = 0;
  bool is_cut_ = false;
  bool has_hidden_ = false;
};

bool HaveSameShape(Value left, Value right) {
  if (left.Is(Kind::kTuple) && right.Is(Kind::kTuple)) {
    return strlen(left.ref()->type->fields) == strlen(right.ref()->type->fields);
  }
  return left.Is(Kind::kRecord) && right.Is(Kind::kRecord) && View(left.ref()->type->name) == right.ref()->type->name;
}

/// Writes the path to the first part in which two unequal values differ.
void WriteDifference(Writer& out, Value left, Value right) {
  if (!HaveSameShape(left, right)) {
    const bool is_value = IsScalar(left) || left.Is(Kind::kRecord) || left.Is(Kind::kTuple);
    if (!is_value && right.Is(left.ref()->type->kind)) out << ", where `==` compares identity, not contents";
    return;
  }
  bool is_found = false;
  ForEachField(left.ref(), [&](View name, Int index) {
    if (is_found || AreEqual(FieldOf(left.ref(), index), FieldOf(right.ref(), index))) return;
    is_found = true;
    if (IsPrivate(name)) return;
    if (left.Is(Kind::kRecord)) {
      out << "." << name;
    } else {
      out << "[" << Spelling({Type::kInt, static_cast<Word>(index)}, 0).view() << "]";
    }
    WriteDifference(out, FieldOf(left.ref(), index), FieldOf(right.ref(), index));
  });
}

void FailAssertion(Context* context, Site site, Writer& report) {
  WriteToStandardError((report << "\n").view());
  process.assertion_failed = true;
  Fail(context, site, Builtin::kAssertionError);
}

/// The lines already recorded: an open-addressed set of their addresses, guarded by the stream's lock.
class Coverage {
 public:
  bool Add(Ref line) {
    if (count_ * 2 >= slots_.size()) Grow();
    for (Word position = Mix(ToWord(line));; ++position) {
      Ref& slot = slots_[static_cast<Int>(position & (slots_.size() - 1))];
      if (slot == line) return false;
      if (slot != nullptr) continue;
      slot = line;
      ++count_;
      return true;
    }
  }

 private:
  void Grow() {
    Array<Ref> old = slots_;
    const Int size = old.empty() ? 64 : old.size() * 2;
    slots_ = {};
    count_ = 0;
    memset(static_cast<void*>(slots_.Extend(size)), 0, size * sizeof(Ref));
    for (Ref line : old) {
      if (line != nullptr) Add(line);
    }
    old.Free();
  }

  Array<Ref> slots_;
  Int count_ = 0;
};

Coverage coverage;
Stream* coverage_file;

}  // namespace

Int AugTestCase(Context*) {
  if (const char* path = getenv("AUG_COVERAGE")) {
    coverage_file = fopen(path, "ab");
    if (coverage_file == nullptr) Fatal("cannot open the file named by AUG_COVERAGE");
  }
  const char* text = getenv("AUG_TEST_CASE");
  Int number = 0;
  return text != nullptr && ParseInteger(text, number) ? number : -1;
}

void AugTestBegin(Context*) {
  process.must_assert = true;
}

void AugAssert(Context* context, Site site, Bool condition, Ref heading) {
  process.must_assert = false;
  if (condition != 0) return;
  Writer report;
  FailAssertion(context, site, report << ViewOf(heading));
}

void AugAssertEqual(Context* context, Site site, Ref actual, Ref expected, Ref heading) {
  process.must_assert = false;
  if (AreEqual(Value(actual), Value(expected))) return;
  Writer report;
  Describer first(report << ViewOf(heading) << "\n  actual: ");
  first.Describe(Value(actual));
  Describer second(report << "\n  expected: ");
  second.Describe(Value(expected));

  WriteDifference(report << "\n  difference at $", Value(actual), Value(expected));
  if (first.has_hidden() || second.has_hidden()) report << "\n  private fields are compared, but left out here";
  FailAssertion(context, site, report);
}

// Each line is flushed, so that a case which crashes or times out still counts.
void AugCover(Context*, Ref line) {
  if (coverage_file == nullptr) return;
  flockfile(coverage_file);
  if (coverage.Add(line)) {
    fwrite(ViewOf(line).data, 1, ViewOf(line).size, coverage_file);
    fflush(coverage_file);
  }
  funlockfile(coverage_file);
}

}  // namespace august::runtime
