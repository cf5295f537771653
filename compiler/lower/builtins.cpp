// Calls of the built-in functions and methods. Most are one operation of the runtime.

#include <fmt/core.h>

#include <algorithm>

#include "compiler/lower/body.h"

namespace august::lower {
namespace {

using B = check::Builtin;

constexpr std::pair<B, Op> kOperations[] = {
    {B::kArguments, Op::kArguments},
    {B::kReadFile, Op::kReadFile},
    {B::kWriteFile, Op::kWriteFile},
    {B::kCInt, Op::kNarrowInt},
    {B::kStringLength, Op::kTextLength},
    {B::kStringBytes, Op::kTextBytes},
    {B::kStringSplit, Op::kTextSplit},
    {B::kStringStartsWith, Op::kTextStartsWith},
    {B::kStringIsToken, Op::kTextIsToken},
    {B::kStringEndsWith, Op::kTextEndsWith},
    {B::kStringTrim, Op::kTextTrim},
    {B::kStringReplace, Op::kTextReplace},
    {B::kStringCompare, Op::kTextCompare},
    {B::kStringUtf16Length, Op::kTextUtf16Length},
    {B::kStringCodePointLength, Op::kTextCodePointLength},
    {B::kStringGraphemeLength, Op::kTextGraphemeLength},
    {B::kStringGraphemes, Op::kTextGraphemes},
    {B::kStringParseInteger, Op::kTextParseInteger},
    {B::kStringParseFloat, Op::kTextParseFloat},
    {B::kStringIsDecimal, Op::kTextIsDecimal},
    {B::kStringCompareDecimal, Op::kTextCompareDecimal},
    {B::kBytesLength, Op::kTextLength},
    {B::kBytesText, Op::kBytesText},
    {B::kBytesHex, Op::kBytesHex},
    {B::kBytesBase64Url, Op::kBytesBase64Url},
    {B::kBytesSlice, Op::kBytesSlice},
    {B::kFloatIsFinite, Op::kFloatIsFinite},
    {B::kFloatFloat32, Op::kFloatToSingle},
    {B::kListLength, Op::kListLength},
    {B::kListGet, Op::kListGet},
    {B::kListAt, Op::kListAt},
    {B::kListAppend, Op::kListAppend},
    {B::kListJoin, Op::kListJoin},
    {B::kSetLength, Op::kTableLength},
    {B::kSetAdd, Op::kSetAdd},
    {B::kSetContains, Op::kTableContains},
    {B::kMapLength, Op::kTableLength},
    {B::kMapSet, Op::kMapSet},
    {B::kMapContains, Op::kTableContains},
    {B::kMapGet, Op::kMapGet},
    {B::kMapTake, Op::kMapTake},
    {B::kJsonHas, Op::kJsonHas},
    {B::kJsonGet, Op::kJsonGet},
    {B::kJsonRequire, Op::kJsonRequire},
    {B::kJsonString, Op::kJsonString},
    {B::kJsonInteger, Op::kJsonInteger},
    {B::kJsonBoolean, Op::kJsonBoolean},
    {B::kJsonItems, Op::kJsonItems},
    {B::kJsonStringify, Op::kJsonStringify},
};

}  // namespace

Value Body::Builtin(const check::Expr& expr) {
  const check::Call& call = program_[expr.call];
  if (call.builtin == B::kShared) return code_.Emit(Op::kSharedNew, {code_.Box(Take(call.arguments[0].value))});

  const size_t first = call.receiver ? 1 : 0;
  std::vector<Value> operands(first + call.arguments.size());
  if (call.receiver) operands[0] = Evaluate(call.receiver);
  for (const check::Argument& argument : call.arguments) {
    operands[first + argument.parameter] = Evaluate(argument.value);
  }
  switch (call.builtin) {
    case B::kPrint:
      return code_.Emit(Op::kPrint, {code_.Box(operands[0])});
    case B::kExit:
      return code_.Emit(Op::kExit, operands);
    case B::kJson:
      return code_.Emit(Op::kJsonNew, {code_.Box(operands[0])});
    case B::kAssert:
    case B::kAssertEqual:
      return Assertion(expr, operands);
    case B::kTupleLength:
      return Value::Int(program_[TypeOf(call.receiver)].arguments.size());
    case B::kJsonDecode:
      return Decode(operands[0], Concrete(call.type_arguments[0]));
    default:
      break;
  }
  const auto* row = std::ranges::find(kOperations, call.builtin, &std::pair<B, Op>::first);
  if (row == std::end(kOperations)) Panic("the checker left a built-in that has no operation");
  return code_.Emit(row->second, operands, Representation(Concrete(expr.type)));
}

Value Body::Assertion(const check::Expr& expr, const std::vector<Value>& operands) {
  const SourceSet& sources = instances_.sources();
  const check::Call& call = program_[expr.call];
  const bool is_plain = call.builtin == B::kAssert;
  const Span shown = is_plain ? program_[call.arguments[0].value].span : expr.span;
  const Value message = Text(fmt::format("{}:{}: assertion failed: {}", sources[shown.file].path,
                                         sources.PositionOf(expr.span).line, sources.Text(shown)));
  if (is_plain) return code_.Emit(Op::kAssert, {operands[0], message});
  return code_.Emit(Op::kAssertEqual, {code_.Box(operands[0]), code_.Box(operands[1]), message});
}

}  // namespace august::lower
