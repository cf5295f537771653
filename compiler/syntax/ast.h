// The syntax tree of one file, as written: nothing is resolved, and no sugar is removed.
//
// Names view the file's text in its SourceSet. The depth of a tree is limited, so readers may recurse. An item or
// statement that did not parse is left out, and File::has_errors says so.

#pragma once

#include <bit>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "support/source.h"
#include "support/thin_list.h"

namespace august::syntax {

/// Counts blocks, brackets and the links of chains such as `a + b + c`, `a.b().c()` and `else if`.
inline constexpr int kNestingLimit = 500;
/// Allowed beyond it, so that a chain of the full length still fits in a call, in a block, in a method.
inline constexpr int kNestingAllowance = 12;

/// Empty where an optional name was not written.
struct Name {
  explicit operator bool() const { return !text.empty(); }

  std::string_view text;
  Span span;
};

struct Type {
  Span span;
  Name name;
  bool is_optional = false;
  bool is_immutable = false;
  /// As a type argument: the `own` of `List<own Socket>`.
  bool is_own = false;
  ThinList<Type> arguments;
};

struct Pattern {
  enum class Kind : uint8_t { kName, kTuple, kRecord };

  Kind kind = Kind::kName;
  Span span;
  Name name;
  /// For an element of a record pattern: the field that it picks. `{x}` is `{x: x}`.
  Name field;
  std::vector<Pattern> elements;
};

enum class Mode : uint8_t { kManaged, kBorrow, kOwn };

enum class Operator : uint8_t {
  kOtherwise,
  kOr,
  kAnd,
  kEqual,
  kNotEqual,
  kLess,
  kGreater,
  kLessEqual,
  kGreaterEqual,
  kAdd,
  kSubtract,
  kMultiply,
  kDivide,
  kRemainder,
};

struct Arm;
struct Parameter;
struct Stmt;

enum class ExprKind : uint8_t {
  kNull,
  kBool,      ///< integer: 0 or 1
  kInt,       ///< integer, with a minus folded in
  kFloat,     ///< real(), with a minus folded in
  kString,    ///< text(); integer: 1 for a piece of a template
  kTemplate,  ///< operands: the pieces in order, kString for the text between holes
  kName,      ///< name
  kMember,    ///< operands: object; name
  kCall,      ///< operands: callee, then the arguments, each perhaps with a label; types
  kIndex,     ///< operands: collection, index
  kWith,      ///< operands: record, then the arguments, each perhaps with a label
  kNegate,    ///< operands: one
  kNot,
  kBinary,  ///< op; operands: two
  kStart,   ///< operands: one
  kStartWorker,
  kWait,  ///< operands: one or more
  kList,  ///< operands: elements
  kTuple,
  kSet,
  kMap,            ///< operands: key, value, key, value... `{}` is an empty kMap
  kComprehension,  ///< `[e for p in xs if c]`. operands: e, xs, and c if written; patterns: p
  kMatch,          ///< operands: subject; arms, each with a value
  kLambda,         ///< parameters; operands: the body
};

/// What only a few kinds of expression have.
struct RareParts {
  ThinList<Type> types;
  ThinList<Pattern> patterns;
  ThinList<Arm> arms;
  std::vector<Parameter> parameters;
};

/// Parentheses that only group leave no node. A large program has millions, so they are kept small.
struct Expr {
  double real() const { return std::bit_cast<double>(integer); }
  /// The value of a kString.
  std::string text() const;
  const RareParts& rare() const;
  /// For the parser.
  RareParts& AddRare();

  ExprKind kind = ExprKind::kNull;
  Operator op = Operator::kAdd;
  /// The height of the tree from here down.
  uint16_t height = 1;
  Span span;
  /// A kString has its token here.
  Name name;
  /// As an argument: the label written before it.
  Name label;
  int64_t integer = 0;
  ThinList<Expr> operands;
  std::unique_ptr<RareParts> rare_parts;
};

struct Block {
  Span span;
  ThinList<Stmt> statements;
};

/// An arm of a `match`, or a `catch` clause (always kType).
struct Arm {
  enum class Kind : uint8_t { kElse, kNull, kSome, kType, kLiteral };

  Kind kind = Kind::kElse;
  /// From `when`, `else` or `catch` to just before the block.
  Span span;
  Type type;
  /// For kSome and kType.
  Name name;
  std::optional<Expr> literal;
  /// A statement's arm has a body. An expression's has a value, and only the span of a body.
  Block body;
  std::optional<Expr> value;
};

struct Parameter {
  Span span;
  bool is_resolve = false;
  bool is_mutable = false;
  Mode mode = Mode::kManaged;
  Type type;
  Name name;
  /// The `b` of `a to b`.
  Name field;
  /// Null if there is none.
  std::unique_ptr<Expr> default_value;
};

enum class StmtKind : uint8_t {
  kEvaluate,     ///< values: one
  kDeclare,      ///< `own? T x = e`. is_own, types: T, names: x, values: e
  kAssign,       ///< values: the target (a kName or kMember), then the value
  kDestructure,  ///< patterns: a tuple or record pattern; values: one
  kResolve,      ///< `resolve K to x`. types: K, names: x
  kFreeze,       ///< values: one; names: one
  kWait,         ///< `wait for a and b to x and y`. values: the kWait; names: one or more
  kReturn,       ///< values: none or one
  kThrow,        ///< values: one
  kBreak,
  kContinue,
  kPass,
  kIf,      ///< values: the condition; blocks: then, and else if written. `else if` is a block of one kIf
  kWhile,   ///< values: the condition; blocks: one
  kFor,     ///< patterns: one; values: one; blocks: one
  kMatch,   ///< values: the subject; arms
  kTry,     ///< blocks: the body, and `always` if written; arms: the `catch` clauses
  kUnsafe,  ///< blocks: one
  kScope,
  kBorrow,  ///< names: one; blocks: one
  kLock,    ///< values: one; names: one; blocks: one
};

struct Stmt {
  StmtKind kind = StmtKind::kPass;
  bool is_own = false;
  /// A statement with blocks spans only its header.
  Span span;
  /// Where its last block ends, or else its span.
  uint32_t end = 0;
  ThinList<Name> names;
  ThinList<Type> types;
  ThinList<Pattern> patterns;
  ThinList<Expr> values;
  ThinList<Block> blocks;
  ThinList<Arm> arms;
};

struct TypeParameter {
  enum class Variance : uint8_t { kInvariant, kIn, kOut };

  Name name;
  Variance variance = Variance::kInvariant;
  ThinList<Type> bounds;
};

/// `[Name<T>(parameter=target, ...)]`.
struct Tag {
  struct Mapping {
    Name parameter;
    Name target;
  };

  Span span;
  Type type;
  std::vector<Mapping> mappings;
};

/// `a.b.c` in `uses` or `changes`. The first name may be `C`.
struct DottedName {
  Span span;
  std::vector<Name> parts;
};

/// A function, method or extern. A clause that is written is never empty.
struct Function {
  Name name;
  /// The whole `/** */` comment before it; empty if there is none.
  Span doc;
  ThinList<Tag> tags;
  bool is_extern = false;
  /// `extern C value`.
  bool is_extern_value = false;
  /// `extern C value pure`.
  bool is_pure = false;
  bool is_fixture = false;
  ThinList<TypeParameter> type_parameters;
  std::vector<Parameter> parameters;
  std::optional<Type> result;
  bool returns_own = false;
  ThinList<Type> errors;
  ThinList<DottedName> uses;
  ThinList<DottedName> changes;
  std::optional<Block> body;
  /// From its first token to its last.
  Span extent;
};

struct Field {
  Name name;
  Span doc;
  bool is_mutable = false;
  Type type;
  Expr value;
  /// From its first token to its last.
  Span extent;
};

struct TypeDecl {
  enum class Kind : uint8_t { kClass, kRecord, kInterface, kCapability, kInterceptor, kError, kChoice, kResource };

  Kind kind = Kind::kClass;
  Name name;
  Span doc;
  ThinList<Tag> tags;
  ThinList<TypeParameter> type_parameters;
  std::vector<Parameter> parameters;
  /// Its `unless` clause.
  ThinList<Type> errors;
  /// What it `implements` or `extends`, or a choice's alternatives.
  ThinList<Type> bases;
  ThinList<Field> fields;
  /// Its span starts at the word `initialize`.
  std::optional<Block> initialize;
  std::vector<Function> methods;
  /// From its first token to its last.
  Span extent;
};

/// `implement K with X`, or `include Name`.
struct Wiring {
  enum class Lifetime : uint8_t { kUnstated, kShared, kFresh, kScoped };

  Span span;
  /// If set, the composition to splice in, and the rest is unused.
  Name include;
  Type key;
  Type provider;
  Lifetime lifetime = Lifetime::kUnstated;
  bool is_mutable = false;
};

struct Composition {
  Name name;
  Span doc;
  std::vector<Wiring> bindings;
  /// From its first token to its last.
  Span extent;
};

struct Forward {
  Name name;
  Span doc;
  Name target;
  /// From its first token to its last.
  Span extent;
};

struct Import {
  Span span;
  /// Empty for `everything`.
  std::vector<Name> names;
  /// The quoted first segment, decoded, if there is one; `path` then has only the later ones.
  std::optional<std::string> url;
  std::vector<Name> path;
  /// Of all that follows `from`.
  Span source;
};

struct Export {
  enum class Kind : uint8_t { kExport, kInternal, kFolder };

  Kind kind = Kind::kExport;
  Span span;
  Name name;
  /// Not for a folder.
  Name file;
};

struct TestCase {
  Span span;
  std::string label;
  /// The names after `for`, and the rows after `in`; both empty without them.
  std::vector<Name> names;
  std::vector<Expr> rows;
  Block body;
};

/// The parser has seen that wiring precedes setup, and setup the cases.
struct TestGroup {
  Span span;
  std::string label;
  std::vector<Wiring> wiring;
  std::vector<Stmt> setup;
  std::vector<TestCase> cases;
  /// From its first token to its last.
  Span extent;
};

struct TestSuite {
  Span span;
  Type subject;
  Name variable;
  std::vector<TestGroup> groups;
  /// From its first token to its last.
  Span extent;
};

/// The items of each kind in source order; compare spans for the order between kinds.
struct File {
  bool has_errors = false;
  /// Every comment, doc comments included, in order.
  std::vector<Span> comments;
  /// The blocks that open with `:`, in the order in which they end.
  std::vector<Span> indented_blocks;
  /// Each backslash in a string that starts no escape, with the character after it, which alone is in the value.
  std::vector<Span> unknown_escapes;
  std::vector<Import> imports;
  std::vector<Export> exports;
  std::vector<Function> functions;
  std::vector<TypeDecl> types;
  std::vector<Composition> compositions;
  std::vector<Forward> forwards;
  std::vector<TestSuite> suites;
  std::vector<Wiring> wiring;
  std::vector<Stmt> statements;
};

}  // namespace august::syntax
