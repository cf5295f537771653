#include "compiler/check/model/builtins.h"

#include <algorithm>

namespace august::check {
namespace {

using B = Builtin;
using On = TypeKind;
using enum Shape;

constexpr On kFree = On::kVoid;
constexpr std::string_view kConversionError = "ConversionError";
constexpr std::string_view kFileError = "FileError";
constexpr std::string_view kIndexError = "IndexError";
constexpr std::string_view kJsonError = "JsonError";

// In the order of the enumeration, and then other names for the same built-ins.
constexpr BuiltinInfo kBuiltins[] = {
    {B::kPrint, kFree, "print", {{"value", kOpen}}, kVoid, {}, Place::kRoot},
    {B::kArguments, kFree, "arguments", {}, kStringList, {}, Place::kRoot},
    {B::kExit, kFree, "exit", {{"status", kInt}}, kVoid, {}, Place::kRoot},
    {B::kAssert, kFree, "assert", {{"condition", kBool}}, kVoid, {}, Place::kTest},
    {B::kAssertEqual, kFree, "assertEqual", {{"actual", kOpen}, {"expected", kOpen}}, kVoid, {}, Place::kTest},
    {B::kReadFile, kFree, "read_file", {{"path", kString}}, kString, kFileError, Place::kRoot},
    {B::kWriteFile, kFree, "write_file", {{"path", kString}, {"content", kString}}, kVoid, kFileError, Place::kRoot},
    {B::kCInt, kFree, "c_int", {{"value", kInt}}, kCInt, kConversionError},
    {B::kInt, kFree, "int", {{"value", kCInt}}, kInt},
    {B::kSourceLocation, kFree, "sourceLocation", {}, kOpen},
    {B::kShared, kFree, "Shared", {{"value", kOpen}}, kOpen},
    {B::kJson, kFree, "Json", {{"value", kOpen}}, kJson},

    {B::kStringLength, On::kString, "length", {}, kInt},
    {B::kStringBytes, On::kString, "bytes", {}, kBytes},
    {B::kStringSplit, On::kString, "split", {{"separator", kString}}, kStringList},
    {B::kStringStartsWith, On::kString, "startsWith", {{"prefix", kString}}, kBool},
    {B::kStringIsToken, On::kString, "isToken", {{"min", kInt}, {"max", kInt}}, kBool},
    {B::kStringEndsWith, On::kString, "endsWith", {{"suffix", kString}}, kBool},
    {B::kStringTrim, On::kString, "trim", {}, kString},
    {B::kStringReplace,
     On::kString,
     "replace",
     {{"search", kString}, {"replacement", kString}},
     kString,
     kConversionError},
    {B::kStringCompare, On::kString, "compare", {{"other", kString}}, kInt},
    {B::kStringUtf16Length, On::kString, "utf16Length", {}, kInt},
    {B::kStringCodePointLength, On::kString, "codePointLength", {}, kInt, kConversionError},
    {B::kStringGraphemeLength, On::kString, "graphemeLength", {}, kInt, kConversionError},
    {B::kStringGraphemes, On::kString, "graphemes", {}, kStringList, kConversionError},
    {B::kStringParseInteger, On::kString, "parseInteger", {}, kInt, kConversionError},
    {B::kStringParseFloat, On::kString, "parseFloat", {}, kFloat, kConversionError},
    {B::kStringIsDecimal, On::kString, "isDecimal", {}, kBool},
    {B::kStringCompareDecimal, On::kString, "compareDecimal", {{"other", kString}}, kInt, kConversionError},

    {B::kBytesLength, On::kBytes, "length", {}, kInt},
    {B::kBytesText, On::kBytes, "text", {}, kString, kConversionError},
    {B::kBytesHex, On::kBytes, "hex", {}, kString},
    {B::kBytesBase64Url, On::kBytes, "base64url", {}, kString},
    {B::kBytesSlice, On::kBytes, "slice", {{"start", kInt}, {"end", kInt}}, kBytes, kIndexError},
    {B::kFloatIsFinite, On::kFloat, "isFinite", {}, kBool},
    {B::kFloatFloat32, On::kFloat, "float32", {}, kFloat, kConversionError},

    {B::kListLength, On::kList, "length", {}, kInt},
    {B::kListGet, On::kList, "get", {{"index", kInt}}, kFirst, kIndexError},
    {B::kListAt, On::kList, "at", {{"index", kInt}}, kOptionalFirst},
    {B::kListAppend, On::kList, "append", {{"value", kFirst}}, kVoid, {}, Place::kAnywhere, true},
    {B::kListJoin, On::kList, "join", {{"separator", kString}}, kString},
    {B::kSetLength, On::kSet, "length", {}, kInt},
    {B::kSetAdd, On::kSet, "add", {{"value", kFirst}}, kVoid, {}, Place::kAnywhere, true},
    {B::kSetContains, On::kSet, "contains", {{"value", kFirst}}, kBool},
    {B::kMapLength, On::kMap, "length", {}, kInt},
    {B::kMapSet, On::kMap, "set", {{"key", kFirst}, {"value", kSecond}}, kVoid, {}, Place::kAnywhere, true},
    {B::kMapContains, On::kMap, "contains", {{"key", kFirst}}, kBool},
    {B::kMapGet, On::kMap, "get", {{"key", kFirst}}, kOptionalSecond},
    {B::kMapTake, On::kMap, "take", {{"key", kFirst}}, kOptionalSecond, {}, Place::kAnywhere, true},
    {B::kTupleLength, On::kTuple, "length", {}, kInt},
    {B::kTupleGet, On::kTuple, "get", {{"index", kInt}}, kOpen},

    {B::kJsonHas, On::kJson, "has", {{"name", kString}}, kBool},
    {B::kJsonGet, On::kJson, "get", {{"name", kString}}, kOptionalJson},
    {B::kJsonRequire, On::kJson, "require", {{"name", kString}}, kJson, kJsonError},
    {B::kJsonString, On::kJson, "string", {}, kString, kJsonError},
    {B::kJsonInteger, On::kJson, "integer", {}, kInt, kJsonError},
    {B::kJsonBoolean, On::kJson, "boolean", {}, kBool, kJsonError},
    {B::kJsonItems, On::kJson, "items", {}, kJsonList, kJsonError},
    {B::kJsonStringify, On::kJson, "stringify", {}, kString, kJsonError},
    {B::kJsonDecode, On::kJson, "decode", {}, kOpen, kJsonError},

    {B::kStringLength, On::kString, "byteLength", {}, kInt},
};

constexpr bool IsInOrder() {
  for (size_t index = 0; index <= static_cast<size_t>(B::kJsonDecode); ++index) {
    if (static_cast<size_t>(kBuiltins[index].id) != index) return false;
  }
  return true;
}
static_assert(IsInOrder());

}  // namespace

std::span<const BuiltinInfo> AllBuiltins() {
  return kBuiltins;
}

const BuiltinInfo& InfoOf(Builtin builtin) {
  return kBuiltins[static_cast<size_t>(builtin)];
}

const BuiltinInfo* FindBuiltin(TypeKind receiver, std::string_view name) {
  for (const BuiltinInfo& info : kBuiltins) {
    if (info.receiver == receiver && info.name == name) return &info;
  }
  return nullptr;
}

}  // namespace august::check
