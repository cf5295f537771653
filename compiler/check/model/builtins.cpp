#include "compiler/check/model/builtins.h"

#include <iterator>

namespace august::check {
namespace {

using B = Builtin;
using On = TypeKind;
using enum Shape;

constexpr On kFree = On::kVoid;
constexpr std::string_view kConversionError = "ConversionError";
constexpr std::string_view kFileError = "FileError";

// In the order of the enumeration.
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

    {B::kTupleLength, On::kTuple, "length", {}, kInt},
    {B::kTupleGet, On::kTuple, "get", {{"index", kInt}}, kOpen},
    {B::kJsonDecode, On::kJson, "decode", {}, kOpen, "JsonError"},
    {B::kMethod, On::kInvalid},
    {B::kElementMethod, On::kInvalid},
};

constexpr bool IsInOrder() {
  for (size_t index = 0; index < std::size(kBuiltins); ++index) {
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
