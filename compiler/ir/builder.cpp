#include "compiler/ir/builder.h"

#include <utility>

namespace august::ir {
namespace {

template <typename Id, typename Item>
Id Push(std::vector<Item>& items, Item item) {
  items.push_back(std::move(item));
  return static_cast<Id>(items.size() - 1);
}

uint32_t Intern(std::unordered_map<std::string, uint32_t>& known, std::vector<std::string>& all,
                std::string_view text) {
  const auto [entry, is_new] = known.try_emplace(std::string(text), all.size());
  if (is_new) all.emplace_back(text);
  return entry->second;
}

Type ResultOf(Op op, const std::vector<Value>& operands, Type word) {
  if (IsRuntimeOp(op)) {
    const OperandType result = Describe(op).result;
    return result == OperandType::kWord ? word : TypeOf(result);
  }
  if (op <= Op::kNegate) return operands.at(0).type;
  return op == Op::kIntToFloat ? Type::kFloat : Type::kBool;
}

}  // namespace

uint32_t ProgramBuilder::File(std::string_view path) {
  return Intern(files_, program_.files, path);
}

Value ProgramBuilder::Text(std::string_view bytes) {
  return {Value::Form::kText, Type::kRef, Intern(texts_, program_.texts, bytes)};
}

ExternId ProgramBuilder::AddExtern(const Extern& declaration) {
  for (auto [known, end] = externs_.equal_range(declaration.symbol); known != end; ++known) {
    if (program_.externs[Index(known->second)] == declaration) return known->second;
  }
  const auto id = Push<ExternId>(program_.externs, declaration);
  externs_.emplace(declaration.symbol, id);
  return id;
}

ClassId ProgramBuilder::TupleClass(const std::vector<Type>& cells) {
  if (const auto known = tuples_.find(cells); known != tuples_.end()) return known->second;
  Class tuple{.name = "Tuple", .kind = Kind::kTuple};
  for (const Type cell : cells) tuple.fields.push_back({.type = cell});
  return tuples_[cells] = AddClass(std::move(tuple));
}

ClassId ProgramBuilder::AddClass(Class declaration) {
  return Push<ClassId>(program_.classes, std::move(declaration));
}

ClassId ProgramBuilder::AddResource(std::string name, std::string release) {
  const ExternId function = AddExtern({std::move(release), {CType::kPointer}, CType::kVoid});
  return AddClass({.name = std::move(name), .kind = Kind::kResource, .release = function});
}

SlotId ProgramBuilder::AddSlot(std::string name, std::vector<Type> parameters, Type result) {
  return Push<SlotId>(program_.slots, Slot{std::move(name), std::move(parameters), result});
}

void ProgramBuilder::AddMethod(ClassId owner, SlotId slot, FunctionId function) {
  program_.classes[Index(owner)].methods.push_back({slot, function});
}

void ProgramBuilder::SetDrop(ClassId owner, FunctionId function) {
  program_.classes[Index(owner)].drop = function;
}

FunctionId ProgramBuilder::AddFunction(std::string name, const std::vector<Type>& parameters, Type result,
                                       Location location) {
  Function function{.name = std::move(name), .location = location, .result = result};
  function.parameter_count = parameters.size();
  for (const Type type : parameters) function.locals.push_back({.type = type});
  function.blocks.emplace_back();
  return Push<FunctionId>(program_.functions, std::move(function));
}

FunctionBuilder::FunctionBuilder(ProgramBuilder& program, FunctionId function)
    : program_(program), function_(function), location_(this->function().location) {}

Value FunctionBuilder::Parameter(uint32_t index) {
  return {Value::Form::kLocal, function().locals.at(index).type, index};
}

Value FunctionBuilder::AddLocal(Type type) {
  if (type == Type::kVoid) return {};
  return {Value::Form::kLocal, type, Push<uint32_t>(function().locals, Local{.type = type})};
}

void FunctionBuilder::Name(Value local, std::string name, bool is_text) {
  if (!local.IsLocal()) return;
  function().locals[local.bits] = {local.type, std::move(name), is_text, location_.line, scope_};
}

void FunctionBuilder::OpenScope() {
  scope_ = Push<uint32_t>(function().scope_parents, scope_);
}

void FunctionBuilder::CloseScope() {
  scope_ = function().scope_parents[scope_];
}

BlockId FunctionBuilder::AddBlock() {
  return Push<BlockId>(function().blocks, Block{});
}

bool FunctionBuilder::IsOpen() {
  const std::vector<Instruction>& instructions = function().blocks[Index(block_)].instructions;
  return instructions.empty() || !IsTerminator(instructions.back().op);
}

Instruction& FunctionBuilder::Append(Op op, uint32_t target, std::vector<Value> operands) {
  if (!IsOpen()) block_ = AddBlock();
  Instruction& instruction = function().blocks[Index(block_)].instructions.emplace_back();
  instruction.op = op;
  instruction.target = target;
  instruction.operands = std::move(operands);
  instruction.location = location_;
  instruction.scope = scope_;
  if (op == Op::kCall || op == Op::kCallMethod || Describe(op).fails) instruction.otherwise = handler_;
  return instruction;
}

Value FunctionBuilder::AppendWithResult(Op op, uint32_t target, std::vector<Value> operands, Type result) {
  const Value local = AddLocal(result);
  Append(op, target, std::move(operands)).result = local;
  return local;
}

Value FunctionBuilder::Emit(Op op, std::vector<Value> operands, Type word) {
  const Type result = ResultOf(op, operands, word);
  return AppendWithResult(op, kNone, std::move(operands), result);
}

void FunctionBuilder::Assign(Value local, Value value) {
  if (local.type != Type::kVoid) Append(Op::kCopy, kNone, {value}).result = local;
}

Value FunctionBuilder::Snapshot(Value value) {
  return value.IsLocal() ? Emit(Op::kCopy, {value}) : value;
}

Value FunctionBuilder::Box(Value value) {
  switch (value.type) {
    case Type::kVoid:
      return Value::Null();
    case Type::kBool:
      return Emit(Op::kBoxBool, {value});
    case Type::kInt:
      return Emit(Op::kBoxInt, {value});
    case Type::kFloat:
      return Emit(Op::kBoxFloat, {value});
    case Type::kRef:
      break;
  }
  return value;
}

Value FunctionBuilder::Unbox(Value boxed, Type type) {
  switch (type) {
    case Type::kVoid:
      return {};
    case Type::kBool:
      return Emit(Op::kUnboxBool, {boxed});
    case Type::kInt:
      return Emit(Op::kUnboxInt, {boxed});
    case Type::kFloat:
      return Emit(Op::kUnboxFloat, {boxed});
    case Type::kRef:
      break;
  }
  return boxed;
}

Value FunctionBuilder::New(ClassId type, const std::vector<Value>& fields) {
  const Value object = AppendWithResult(Op::kNew, Index(type), {}, Type::kRef);
  for (uint32_t field = 0; field < fields.size(); ++field) SetField(object, field, fields[field]);
  return object;
}

Value FunctionBuilder::IsInstance(Value object, ClassId type) {
  return AppendWithResult(Op::kIsInstance, Index(type), {object}, Type::kBool);
}

Value FunctionBuilder::GetField(Value object, uint32_t field, Type type) {
  return AppendWithResult(Op::kGetField, field, {object}, type);
}

void FunctionBuilder::SetField(Value object, uint32_t field, Value value) {
  Append(Op::kSetField, field, {object, value});
}

Value FunctionBuilder::Call(FunctionId function, std::vector<Value> arguments) {
  const Type result = program_.program().functions.at(Index(function)).result;
  return AppendWithResult(Op::kCall, Index(function), std::move(arguments), result);
}

Value FunctionBuilder::CallMethod(SlotId slot, std::vector<Value> arguments) {
  const Type result = program_.program().slots.at(Index(slot)).result;
  return AppendWithResult(Op::kCallMethod, Index(slot), std::move(arguments), result);
}

Value FunctionBuilder::CallC(ExternId function, std::vector<Value> arguments) {
  const Type result = TypeOf(program_.program().externs.at(Index(function)).result);
  return AppendWithResult(Op::kCallC, Index(function), std::move(arguments), result);
}

Value FunctionBuilder::Scratch(uint32_t size) {
  return AppendWithResult(Op::kScratch, size, {}, Type::kInt);
}

Value FunctionBuilder::RawScratch(uint32_t size) {
  return AppendWithResult(Op::kRawScratch, size, {}, Type::kInt);
}

Value FunctionBuilder::Start(FunctionId function, const std::vector<Value>& arguments, const std::vector<bool>& owned) {
  return Queue(Op::kStart, Op::kCall, Index(function), arguments, owned);
}

Value FunctionBuilder::StartMethod(SlotId slot, const std::vector<Value>& arguments, const std::vector<bool>& owned) {
  return Queue(Op::kStart, Op::kCallMethod, Index(slot), arguments, owned);
}

Value FunctionBuilder::StartWorker(FunctionId function, const std::vector<Value>& arguments) {
  return Queue(Op::kStartWorker, Op::kCall, Index(function), arguments, {});
}

// The arguments travel in an object of a class made for this call, and a function made for it unpacks them.
Value FunctionBuilder::Queue(Op start, Op call, uint32_t callee, const std::vector<Value>& arguments,
                             const std::vector<bool>& owned) {
  Class capture{.name = "arguments", .kind = Kind::kCapture};
  for (size_t index = 0; index < arguments.size(); ++index) {
    const Type type = arguments[index].type;
    capture.fields.push_back({.type = type, .owned = type == Type::kRef && index < owned.size() && owned[index]});
  }

  const FunctionId entry = program_.AddFunction("start", {Type::kRef}, Type::kRef, location_);
  FunctionBuilder body(program_, entry);
  std::vector<Value> unpacked;
  for (uint32_t index = 0; index < capture.fields.size(); ++index) {
    unpacked.push_back(body.GetField(body.Parameter(0), index, capture.fields[index].type));
    if (capture.fields[index].owned) body.SetField(body.Parameter(0), index, Value::Null());
  }
  const Value result =
      call == Op::kCall ? body.Call(FunctionId{callee}, unpacked) : body.CallMethod(SlotId{callee}, unpacked);
  body.Return(body.Box(result));

  const Value packed = New(program_.AddClass(std::move(capture)), arguments);
  return Emit(start, {{Value::Form::kFunction, Type::kVoid, Index(entry)}, packed});
}

void FunctionBuilder::Jump(BlockId target) {
  Append(Op::kJump, Index(target), {});
}

void FunctionBuilder::Branch(Value condition, BlockId if_true, BlockId if_false) {
  if (!condition.IsLocal()) return Jump(condition.bits != 0 ? if_true : if_false);
  Append(Op::kBranch, Index(if_true), {condition}).otherwise = if_false;
}

void FunctionBuilder::Return(Value value) {
  Append(Op::kReturn, kNone, value.type == Type::kVoid ? std::vector<Value>{} : std::vector<Value>{value});
}

void FunctionBuilder::Unreachable() {
  Append(Op::kUnreachable, kNone, {});
}

void FunctionBuilder::Throw(Value error) {
  Emit(Op::kThrow, {error});
  Unreachable();
}

void FunctionBuilder::Rethrow(Value error) {
  Emit(Op::kRethrow, {error});
  Unreachable();
}

}  // namespace august::ir
