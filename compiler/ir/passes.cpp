// Lowering writes each function alone, and so must assume the worst of the others: that any call can fail or collect,
// that any loop may be in a task, that a method may have many implementations. With the whole program at hand, most of
// that can be taken back. Here `twice` calls only `add`, which does arithmetic, and no task reaches either:
//
//   before                                   after
//   CancelCheck, else cleanup
//   sum = Call add, n, n, else cleanup       sum = Call add, n, n
//   Return sum                               Return sum
//   cleanup: Catch ... Rethrow
//
// `Finish`, at the end of this file, lists the passes in order.

#include "compiler/ir/passes.h"

#include <algorithm>
#include <set>
#include <utility>

#include "compiler/ir/roots.h"

namespace august::ir {
namespace {

template <typename FunctionType, typename Visitor>
void ForEachInstruction(FunctionType& function, Visitor visit) {
  for (auto& block : function.blocks) {
    for (auto& instruction : block.instructions) visit(instruction);
  }
}

/// A set of indices that hands each new member out once.
class Worklist {
 public:
  explicit Worklist(size_t size) : members_(size) {}

  void Add(uint32_t index) {
    if (members_[index]) return;
    members_[index] = true;
    waiting_.push_back(index);
  }
  bool Next(uint32_t& index) {
    if (waiting_.empty()) return false;
    index = waiting_.back();
    waiting_.pop_back();
    return true;
  }
  const std::vector<bool>& members() const { return members_; }

 private:
  std::vector<bool> members_;
  std::vector<uint32_t> waiting_;
};

/// Removes the items not marked in `keep`, and gives the new index of each that stays.
template <typename Item>
std::vector<uint32_t> Compact(std::vector<Item>& items, const std::vector<bool>& keep) {
  std::vector<uint32_t> renumbered(items.size(), kNone);
  uint32_t count = 0;
  for (uint32_t index = 0; index < items.size(); ++index) {
    if (!keep[index]) continue;
    if (count != index) items[count] = std::move(items[index]);
    renumbered[index] = count++;
  }
  items.resize(count);
  return renumbered;
}

void CloseBlocks(Function& function) {
  for (Block& block : function.blocks) {
    if (block.instructions.empty() || !IsTerminator(block.instructions.back().op)) block.instructions.emplace_back();
  }
}

void RemoveDeadBlocks(Function& function) {
  Worklist reached(function.blocks.size());
  reached.Add(0);
  for (uint32_t block = 0; reached.Next(block);) {
    for (const Instruction& instruction : function.blocks[block].instructions) {
      ForEachSuccessor(instruction, [&](uint32_t next) { reached.Add(next); });
    }
  }

  const std::vector<uint32_t> renumbered = Compact(function.blocks, reached.members());
  ForEachInstruction(function, [&](Instruction& instruction) {
    if (instruction.op == Op::kJump || instruction.op == Op::kBranch)
      instruction.target = renumbered[instruction.target];
    if (instruction.otherwise != kNoBlock) instruction.otherwise = BlockId{renumbered[Index(instruction.otherwise)]};
  });
}

/// What can run: a method counts once its class is allocated somewhere and its slot called somewhere.
struct Usage {
  explicit Usage(const Program& program)
      : functions(program.functions.size()), allocated(program.classes.size()), called(program.slots.size()) {
    std::vector<std::vector<FunctionId>> implementations(program.slots.size());
    functions.Add(Index(program.entry));

    for (uint32_t function = 0; functions.Next(function);) {
      ForEachInstruction(program.functions[function], [&](const Instruction& instruction) {
        if (instruction.op == Op::kCall) functions.Add(instruction.target);
        for (const Value& operand : instruction.operands) {
          if (operand.form == Value::Form::kFunction) functions.Add(operand.bits);
        }

        // A slot's first call and a class's first object each bring in the methods that were waiting for them.
        if (instruction.op == Op::kCallMethod && !called[instruction.target]) {
          called[instruction.target] = true;
          for (const FunctionId method : implementations[instruction.target]) functions.Add(Index(method));
        }
        if (instruction.op == Op::kNew && !allocated[instruction.target]) {
          allocated[instruction.target] = true;
          const Class& type = program.classes[instruction.target];
          if (type.drop != kNoFunction) functions.Add(Index(type.drop));
          for (const Method& method : type.methods) {
            implementations[Index(method.slot)].push_back(method.function);
            if (called[Index(method.slot)]) functions.Add(Index(method.function));
          }
        }
      });
    }
  }

  Worklist functions;
  std::vector<bool> allocated;
  std::vector<bool> called;
};

void RemoveDeadFunctions(Program& program) {
  const Usage usage(program);
  const std::vector<uint32_t> renumbered = Compact(program.functions, usage.functions.members());
  const auto renumber = [&](FunctionId& id) { id = FunctionId{renumbered[Index(id)]}; };
  renumber(program.entry);

  for (uint32_t index = 0; index < program.classes.size(); ++index) {
    Class& type = program.classes[index];
    std::erase_if(type.methods,
                  [&](const Method& method) { return !usage.allocated[index] || !usage.called[Index(method.slot)]; });
    for (Method& method : type.methods) renumber(method.function);
    if (!usage.allocated[index]) type.drop = kNoFunction;
    if (type.drop != kNoFunction) renumber(type.drop);
  }

  for (Function& function : program.functions) {
    ForEachInstruction(function, [&](Instruction& instruction) {
      if (instruction.op == Op::kCall) instruction.target = renumbered[instruction.target];
      for (Value& operand : instruction.operands) {
        if (operand.form == Value::Form::kFunction) operand.bits = renumbered[operand.bits];
      }
    });
  }
}

void CallSoleImplementations(Program& program) {
  std::vector<std::set<FunctionId>> implementations(program.slots.size());
  for (const Class& type : program.classes) {
    for (const Method& method : type.methods) implementations[Index(method.slot)].insert(method.function);
  }

  for (Function& function : program.functions) {
    ForEachInstruction(function, [&](Instruction& instruction) {
      if (instruction.op != Op::kCallMethod || implementations[instruction.target].size() != 1) return;
      instruction.op = Op::kCall;
      instruction.target = Index(*implementations[instruction.target].begin());
    });
  }

  // Those slots now need no place in a method table.
  for (Class& type : program.classes) {
    std::erase_if(type.methods, [&](const Method& method) { return implementations[Index(method.slot)].size() == 1; });
  }
}

/// Gives each slot the first position that is free in every class that implements it.
void LayOutMethodTables(Program& program) {
  std::vector<std::vector<uint32_t>> implementers(program.slots.size());
  for (uint32_t type = 0; type < program.classes.size(); ++type) {
    for (const Method& method : program.classes[type].methods) implementers[Index(method.slot)].push_back(type);
  }

  std::vector<std::set<uint32_t>> taken(program.classes.size());
  for (uint32_t slot = 0; slot < program.slots.size(); ++slot) {
    uint32_t position = 0;
    const auto is_taken = [&](uint32_t type) { return taken[type].contains(position); };
    while (std::any_of(implementers[slot].begin(), implementers[slot].end(), is_taken)) ++position;
    for (const uint32_t type : implementers[slot]) taken[type].insert(position);
    program.slots[slot].position = position;
  }
}

/// Who calls whom. Its nodes are the functions and then the slots, each of which "calls" its implementations.
class CallGraph {
 public:
  explicit CallGraph(const Program& program)
      : function_count_(program.functions.size()), callees_(function_count_ + program.slots.size()), callers_(size()) {
    for (uint32_t function = 0; function < function_count_; ++function) {
      ForEachInstruction(program.functions[function], [&](const Instruction& instruction) {
        if (const uint32_t callee = CalleeOf(instruction); callee != kNone) Connect(function, callee);
      });
    }
    for (const Class& type : program.classes) {
      for (const Method& method : type.methods) Connect(function_count_ + Index(method.slot), Index(method.function));
    }
  }

  uint32_t size() const { return callees_.size(); }
  bool IsFunction(uint32_t node) const { return node < function_count_; }
  const std::vector<uint32_t>& callees(uint32_t node) const { return callees_[node]; }
  const std::vector<uint32_t>& callers(uint32_t node) const { return callers_[node]; }

  uint32_t CalleeOf(const Instruction& instruction) const {
    if (instruction.op == Op::kCall) return instruction.target;
    return instruction.op == Op::kCallMethod ? function_count_ + instruction.target : kNone;
  }

  /// Every node, after its callees except where they are recursive.
  std::vector<uint32_t> CalleesFirst() const {
    std::vector<uint32_t> order;
    std::vector<bool> seen(size());
    std::vector<std::pair<uint32_t, size_t>> path;

    // A depth-first search, on a stack of its own: each step is a node and the next of its callees to visit.
    for (uint32_t start = 0; start < size(); ++start) {
      if (!seen[start]) path.emplace_back(start, 0);
      while (!path.empty()) {
        auto& [node, next] = path.back();
        seen[node] = true;
        if (next == callees_[node].size()) {
          order.push_back(node);
          path.pop_back();
        } else if (const uint32_t callee = callees_[node][next++]; !seen[callee]) {
          path.emplace_back(callee, 0);
        }
      }
    }
    return order;
  }

 private:
  void Connect(uint32_t caller, uint32_t callee) {
    callees_[caller].push_back(callee);
    callers_[callee].push_back(caller);
  }

  uint32_t function_count_;
  std::vector<std::vector<uint32_t>> callees_;
  std::vector<std::vector<uint32_t>> callers_;
};

/// A check in a tight loop costs several times the loop, and root code is never preempted or cancelled.
void RemoveChecksOutsideTasks(Program& program, const CallGraph& graph) {
  Worklist in_task(graph.size());
  for (const Function& function : program.functions) {
    ForEachInstruction(function, [&](const Instruction& instruction) {
      if (instruction.op == Op::kStart || instruction.op == Op::kStartWorker) in_task.Add(instruction.operands[0].bits);
    });
  }

  for (uint32_t node = 0; in_task.Next(node);) {
    for (const uint32_t callee : graph.callees(node)) in_task.Add(callee);
  }

  for (uint32_t function = 0; function < program.functions.size(); ++function) {
    if (in_task.members()[function]) continue;
    for (Block& block : program.functions[function].blocks) {
      std::erase_if(block.instructions, [](const Instruction& instruction) {
        return instruction.op == Op::kLoopCheck || instruction.op == Op::kCancelCheck;
      });
    }
  }
}

/// Finds what can fail. A handler counts only once something can reach it, so a function that merely cleans up
/// after calls that never fail does not fail either.
class FailureAnalysis {
 public:
  FailureAnalysis(const Program& program, const CallGraph& graph) : graph_(graph), fails_(graph.size()) {
    const std::vector<uint32_t> order = graph.CalleesFirst();
    std::vector<uint32_t> rank(order.size());
    std::set<uint32_t> waiting;
    for (uint32_t index = 0; index < order.size(); ++index) {
      rank[order[index]] = index;
      waiting.insert(waiting.end(), index);
    }

    // With callees first, a function is looked at again only if it is part of a recursion.
    while (!waiting.empty()) {
      const uint32_t node = order[waiting.extract(waiting.begin()).value()];
      if (fails_[node] || !(graph.IsFunction(node) ? LetsErrorOut(program.functions[node]) : AnyCalleeFails(node))) {
        continue;
      }
      fails_[node] = true;
      for (const uint32_t caller : graph.callers(node)) waiting.insert(rank[caller]);
    }
  }

  bool MayFail(const Instruction& instruction) const {
    if (const uint32_t callee = graph_.CalleeOf(instruction); callee != kNone) return fails_[callee];
    if (instruction.op == Op::kDivideInt || instruction.op == Op::kRemainder || instruction.op == Op::kDivideFloat) {
      const Value& divisor = instruction.operands[1];
      // The shift drops the sign of a floating-point zero.
      return divisor.IsLocal() || static_cast<uint64_t>(divisor.bits) << 1 == 0;
    }
    return Describe(instruction.op).fails;
  }

 private:
  bool AnyCalleeFails(uint32_t node) const {
    const std::vector<uint32_t>& callees = graph_.callees(node);
    return std::any_of(callees.begin(), callees.end(), [&](uint32_t callee) { return fails_[callee]; });
  }

  bool LetsErrorOut(const Function& function) const {
    Worklist reached(function.blocks.size());
    reached.Add(0);
    for (uint32_t block = 0; reached.Next(block);) {
      for (const Instruction& instruction : function.blocks[block].instructions) {
        const bool may_fail = MayFail(instruction);
        if (may_fail && instruction.otherwise == kNoBlock) return true;
        if (may_fail || IsTerminator(instruction.op)) {
          ForEachSuccessor(instruction, [&](uint32_t next) { reached.Add(next); });
        }
      }
    }
    return false;
  }

  const CallGraph& graph_;
  std::vector<bool> fails_;
};

void MarkFailures(Program& program, const CallGraph& graph) {
  const FailureAnalysis analysis(program, graph);
  for (Function& function : program.functions) {
    ForEachInstruction(function, [&](Instruction& instruction) {
      instruction.may_fail = analysis.MayFail(instruction);
      if (!instruction.may_fail && instruction.op != Op::kBranch) instruction.otherwise = kNoBlock;
    });
    RemoveDeadBlocks(function);
  }
}

bool UsesFloats(const Program& program) {
  return std::ranges::any_of(program.functions, [](const Function& function) {
    return std::ranges::any_of(function.locals, [](const Local& local) { return local.type == Type::kFloat; });
  });
}

/// A C function may leave the processor flushing small floats to zero, or rounding otherwise.
void ResetFloatModeAfterNativeCalls(Function& function) {
  for (Block& block : function.blocks) {
    for (Instruction& instruction : std::exchange(block.instructions, {})) {
      const Instruction& last = block.instructions.emplace_back(std::move(instruction));
      if (last.op != Op::kCallC) continue;
      block.instructions.push_back({.op = Op::kResetFloatMode, .location = last.location, .scope = last.scope});
    }
  }
}

/// Otherwise the runtime reads the mode before each callback, which takes as long as all the rest of entering it.
void MarkReentriesFloatFree(Function& function) {
  for (Block& block : function.blocks) {
    for (size_t index = 0; index < block.instructions.size(); ++index) {
      if (block.instructions[index].op != Op::kReentryBegin) continue;

      Instruction mark = block.instructions[index];
      mark.op = Op::kPoke;
      mark.operands[1] = Value::Bool(true);
      block.instructions.insert(block.instructions.begin() + static_cast<ptrdiff_t>(++index), std::move(mark));
    }
  }
}

void PlaceAllRoots(Program& program, const CallGraph& graph) {
  // A function can collect if one of its instructions can, or one of its callees.
  Worklist collecting(graph.size());
  for (uint32_t function = 0; function < program.functions.size(); ++function) {
    ForEachInstruction(program.functions[function], [&](const Instruction& instruction) {
      if (Describe(instruction.op).collects) collecting.Add(function);
    });
  }
  for (uint32_t node = 0; collecting.Next(node);) {
    for (const uint32_t caller : graph.callers(node)) collecting.Add(caller);
  }

  const auto collects = [&](const Instruction& instruction) {
    const uint32_t callee = graph.CalleeOf(instruction);
    return callee == kNone ? Describe(instruction.op).collects : collecting.members()[callee];
  };
  for (uint32_t function = 0; function < program.functions.size(); ++function) {
    if (collecting.members()[function]) PlaceRoots(program.functions[function], collects);
  }
}

void RemoveUnusedLocals(Function& function) {
  const auto for_each_local = [&](auto visit) {
    ForEachInstruction(function, [&](Instruction& instruction) {
      if (instruction.result.IsLocal()) visit(instruction.result);
      for (Value& operand : instruction.operands) {
        if (operand.IsLocal()) visit(operand);
      }
    });
  };

  std::vector<bool> used(function.locals.size());
  std::fill_n(used.begin(), function.parameter_count, true);
  for_each_local([&](const Value& local) { used[local.bits] = true; });

  const std::vector<uint32_t> renumbered = Compact(function.locals, used);
  for_each_local([&](Value& local) { local.bits = renumbered[local.bits]; });
}

}  // namespace

void Finish(Program& program) {
  for (Function& function : program.functions) {
    CloseBlocks(function);
    RemoveDeadBlocks(function);
  }
  RemoveDeadFunctions(program);

  CallSoleImplementations(program);
  LayOutMethodTables(program);

  const CallGraph graph(program);
  RemoveChecksOutsideTasks(program, graph);
  MarkFailures(program, graph);
  for (Function& function : program.functions) RemoveUnusedLocals(function);
  if (UsesFloats(program)) {
    for (Function& function : program.functions) ResetFloatModeAfterNativeCalls(function);
  } else {
    for (Function& function : program.functions) MarkReentriesFloatFree(function);
  }

  // Last, since it must see exactly the instructions and edges that will run.
  PlaceAllRoots(program, graph);
}

}  // namespace august::ir
