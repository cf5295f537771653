#include <doctest/doctest.h>

#include <algorithm>
#include <functional>
#include <random>
#include <string>

#include "compiler/ir/builder.h"
#include "compiler/ir/passes.h"
#include "compiler/ir/text.h"
#include "compiler/ir/verifier.h"

namespace august::ir {
namespace {

/// A finished program whose entry is written by `write`.
Program Build(const std::function<void(FunctionBuilder&)>& write) {
  ProgramBuilder builder;
  const FunctionId entry = builder.AddFunction("main", {}, Type::kVoid, {builder.File("main.aug"), 1, 1});
  builder.program().entry = entry;
  FunctionBuilder code(builder, entry);
  write(code);
  code.Return();
  Finish(builder.program());
  return builder.program();
}

size_t Count(const Function& function, Op op) {
  size_t count = 0;
  for (const Block& block : function.blocks) count += std::ranges::count(block.instructions, op, &Instruction::op);
  return count;
}

/// Has one of each kind of item and operand.
Program Sample() {
  return Build([](FunctionBuilder& code) {
    ProgramBuilder& program = code.program();
    const SlotId slot = program.AddSlot("size", {Type::kRef}, Type::kFloat);
    Value object;
    for (const char* name : {"a.aug:Small", "a.aug:Large"}) {
      const ClassId type = program.AddClass({.name = name, .fields = {{"held", Type::kRef, true}}});
      const FunctionId method = program.AddFunction(name, {Type::kRef}, Type::kFloat, {});
      FunctionBuilder(program, method).Return(Value::Float(-0.1));
      program.AddMethod(type, slot, method);
      object = code.New(type, {code.New(program.AddResource("a.aug:File", "file_close"))});
    }
    code.OpenScope();
    code.Name(object, "object", false);
    const BlockId handler = code.AddBlock();
    code.SetHandler(handler);
    code.Emit(Op::kScopeOpen);
    code.Emit(Op::kWait, {code.StartMethod(slot, {object}, {})});
    code.Emit(Op::kPrint, {program.Text(std::string_view("\"é\"\n\\\0", 7))});
    code.CallC(program.AddExtern({"abs", {CType::kInt32}, CType::kInt32}), {Value::Int(INT64_MIN)});
    code.Return();
    code.Enter(handler);
    code.Emit(Op::kCatch);
  });
}

TEST_CASE("the text form reads back as it was written") {
  const Program program = Sample();
  const Result<Program> parsed = Parse(Print(program), "sample");
  REQUIRE(parsed.ok());
  CHECK(Print(*parsed) == Print(program));
  CHECK(parsed->texts == program.texts);
  CHECK(parsed->externs == program.externs);
}

TEST_CASE("damaged text is refused, or is a program that reads back") {
  const std::string text = Print(Sample());
  const std::string_view replacements = "0123456789%$&#\"\n -f";
  std::minstd_rand random(1);
  int refused = 0;
  for (int round = 0; round < 600; ++round) {
    std::string damaged = text;
    damaged[random() % text.size()] = replacements[random() % replacements.size()];
    const Result<Program> parsed = Parse(damaged, "sample");
    refused += parsed.ok() ? 0 : 1;
    CHECK((parsed.ok() ? Parse(Print(*parsed), "sample").ok() : parsed.error().code == "IR"));
  }
  CHECK(refused > 300);
}

TEST_CASE("the verifier refuses each kind of fault") {
  const std::function<void(std::vector<Instruction>&)> faults[] = {
      [](auto& instructions) { instructions.pop_back(); },
      [](auto& instructions) { instructions[0].operands[0] = Value::Float(1); },
      [](auto& instructions) { instructions[0].operands.pop_back(); },
      [](auto& instructions) { instructions[0].result.bits = 9; },
      [](auto& instructions) { instructions[0].may_fail = true; },
      [](auto& instructions) { instructions[1].otherwise = BlockId{0}; },
      [](auto& instructions) { instructions.back() = {.op = Op::kJump, .target = 9}; },
      [](auto& instructions) { instructions.back().operands = {Value::Int(1)}; },
  };
  for (const auto& damage : faults) {
    Program program = Build([](FunctionBuilder& code) {
      code.Emit(Op::kDivideInt, {Value::Int(1), code.Emit(Op::kAdd, {Value::Int(1), Value::Int(2)})});
    });
    REQUIRE(Verify(program).ok());
    damage(program.functions[0].blocks[0].instructions);
    CHECK_FALSE(Verify(program).ok());
  }
}

TEST_CASE("only a reference that is live across a collection has a root cell") {
  for (const bool is_used_later : {false, true}) {
    const Program program = Build([&](FunctionBuilder& code) {
      const Value first = code.Emit(Op::kArguments);
      code.Emit(Op::kPrint, {first});
      code.Emit(Op::kArguments);
      if (is_used_later) code.Emit(Op::kPrint, {first});
    });
    CHECK(program.functions[0].root_count == (is_used_later ? 1 : 0));
  }
}

TEST_CASE("checks stay only where a task can reach them") {
  for (const bool is_started : {false, true}) {
    const Program program = Build([&](FunctionBuilder& code) {
      const FunctionId work = code.program().AddFunction("work", {}, Type::kVoid, {});
      FunctionBuilder body(code.program(), work);
      body.Emit(Op::kLoopCheck);
      body.Return();
      code.Emit(Op::kLoopCheck);
      is_started ? code.Start(work, {}, {}) : code.Call(work, {});
    });
    CHECK(Count(program.functions[0], Op::kLoopCheck) == 0);
    CHECK(Count(program.functions[1], Op::kLoopCheck) == (is_started ? 1 : 0));
  }
}

TEST_CASE("a handler that nothing can reach is removed") {
  for (const int64_t divisor : {0, 2}) {
    const Program program = Build([&](FunctionBuilder& code) {
      const BlockId handler = code.AddBlock();
      code.SetHandler(handler);
      code.Emit(Op::kDivideInt, {Value::Int(1), Value::Int(divisor)});
      code.Return();
      code.Enter(handler);
      code.Emit(Op::kCatch);
    });
    CHECK(Count(program.functions[0], Op::kCatch) == (divisor == 0 ? 1 : 0));
  }
}

}  // namespace
}  // namespace august::ir
