// A reference needs a cell if it is *live*, that is, may still be read, at an instruction that can collect. Liveness is
// found backwards from each block's end, as in any compiler. Then each block is rewritten forwards: a cell is filled
// when its local is set, and emptied after the local's last use, so that garbage is not kept.
//
//   text = Call read        SetRoot 0, text
//   list = ListNew          (collects, and `text` is live)
//   Print text              (its last use: cell 0 is now stale)
//   SetRoot 0, null         (put off until here, the next instruction that can collect)
//   more = Call read

#include "compiler/ir/roots.h"

#include <algorithm>
#include <iterator>
#include <utility>

namespace august::ir {
namespace {

/// Indices of locals, ascending. Few references are live at once, however long the function.
using LocalSet = std::vector<uint32_t>;

bool Contains(const LocalSet& set, uint32_t local) {
  return std::binary_search(set.begin(), set.end(), local);
}

void Insert(LocalSet& set, uint32_t local) {
  const auto place = std::lower_bound(set.begin(), set.end(), local);
  if (place == set.end() || *place != local) set.insert(place, local);
}

void Erase(LocalSet& set, uint32_t local) {
  const auto place = std::lower_bound(set.begin(), set.end(), local);
  if (place != set.end() && *place == local) set.erase(place);
}

void InsertAll(LocalSet& set, const LocalSet& more) {
  if (std::includes(set.begin(), set.end(), more.begin(), more.end())) return;
  LocalSet both;
  std::set_union(set.begin(), set.end(), more.begin(), more.end(), std::back_inserter(both));
  set = std::move(both);
}

bool IsReference(const Value& value) {
  return value.IsLocal() && value.type == Type::kRef;
}

class RootPlacer {
 public:
  RootPlacer(Function& function, const std::function<bool(const Instruction&)>& collects)
      : function_(function),
        collects_(collects),
        live_in_(function.blocks.size()),
        dead_on_entry_(function.blocks.size()),
        rooted_(function.locals.size()),
        cells_(function.locals.size(), kNone) {}

  void Run() {
    SolveLiveness();
    ChooseRootedLocals();
    for (const Block& block : function_.blocks) NoteDeathsOnEdges(block.instructions.back());
    for (uint32_t block = 0; block < function_.blocks.size(); ++block) Rewrite(block);
    RootParameters();
  }

 private:
  /// Turns what is live after an instruction into what is live while it runs, its own operands aside.
  void StepOverResult(const Instruction& instruction, LocalSet& live) const {
    if (IsReference(instruction.result)) Erase(live, instruction.result.bits);
    ForEachSuccessor(instruction, [&](uint32_t next) { InsertAll(live, live_in_[next]); });
  }

  static void StepOverOperands(const Instruction& instruction, LocalSet& live) {
    for (const Value& operand : instruction.operands) {
      if (IsReference(operand)) Insert(live, operand.bits);
    }
  }

  void SolveLiveness() {
    std::vector<std::vector<uint32_t>> predecessors(function_.blocks.size());
    std::vector<uint32_t> waiting;
    std::vector<bool> is_waiting(function_.blocks.size(), true);
    for (uint32_t block = 0; block < function_.blocks.size(); ++block) {
      waiting.push_back(block);
      for (const Instruction& instruction : function_.blocks[block].instructions) {
        ForEachSuccessor(instruction, [&](uint32_t next) { predecessors[next].push_back(block); });
      }
    }

    // When what is live into a block changes, its predecessors must be looked at again.
    while (!waiting.empty()) {
      const uint32_t block = waiting.back();
      waiting.pop_back();
      is_waiting[block] = false;

      LocalSet live;
      const std::vector<Instruction>& instructions = function_.blocks[block].instructions;
      for (size_t index = instructions.size(); index-- > 0;) {
        StepOverResult(instructions[index], live);
        StepOverOperands(instructions[index], live);
      }

      if (live == live_in_[block]) continue;
      live_in_[block] = std::move(live);
      for (const uint32_t predecessor : predecessors[block]) {
        if (!is_waiting[predecessor]) waiting.push_back(predecessor);
        is_waiting[predecessor] = true;
      }
    }
  }

  void ChooseRootedLocals() {
    for (const Block& block : function_.blocks) {
      LocalSet live;
      for (size_t index = block.instructions.size(); index-- > 0;) {
        const Instruction& instruction = block.instructions[index];
        StepOverResult(instruction, live);

        // The runtime relies on its caller to hold its operands. A function of the program holds its own.
        if (IsRuntimeOp(instruction.op)) StepOverOperands(instruction, live);
        if (collects_(instruction)) {
          for (const uint32_t local : live) rooted_[local] = true;
        }
        StepOverOperands(instruction, live);
      }
    }

    // A local that outlives a block has a cell to itself. The others share cells, handed out block by block.
    for (const LocalSet& live : live_in_) {
      for (const uint32_t local : live) {
        if (rooted_[local] && cells_[local] == kNone) cells_[local] = function_.root_count++;
      }
    }
    first_shared_cell_ = function_.root_count;
  }

  void NoteDeathsOnEdges(const Instruction& terminator) {
    LocalSet live;
    StepOverResult(terminator, live);
    ForEachSuccessor(terminator, [&](uint32_t next) {
      for (const uint32_t local : live) {
        if (rooted_[local] && !Contains(live_in_[next], local)) Insert(dead_on_entry_[next], cells_[local]);
      }
    });
  }

  /// For each instruction, the rooted locals that it mentions and that are dead after it.
  std::vector<LocalSet> FindDeaths(const std::vector<Instruction>& instructions) const {
    std::vector<LocalSet> deaths(instructions.size());
    LocalSet live;
    for (size_t index = instructions.size(); index-- > 0;) {
      const Instruction& instruction = instructions[index];
      const auto note = [&](const Value& value) {
        if (IsReference(value) && rooted_[value.bits] && !Contains(live, value.bits)) Insert(deaths[index], value.bits);
      };
      note(instruction.result);
      for (const Value& operand : instruction.operands) note(operand);
      StepOverResult(instruction, live);
      StepOverOperands(instruction, live);
    }
    return deaths;
  }

  void Rewrite(uint32_t block) {
    std::vector<Instruction> original = std::move(function_.blocks[block].instructions);
    const std::vector<LocalSet> deaths = FindDeaths(original);
    std::vector<Instruction>& rewritten = function_.blocks[block].instructions;
    rewritten.clear();

    // Cells that hold a dead reference. Emptying one can wait until a collection or the block's end is near.
    LocalSet stale = dead_on_entry_[block];
    for (size_t index = 0; index < original.size(); ++index) {
      Instruction& instruction = original[index];
      const bool leaves_block = instruction.op == Op::kJump || instruction.op == Op::kBranch;
      if (leaves_block || (collects_(instruction) && instruction.op != Op::kCatch)) {
        for (const uint32_t cell : stale) rewritten.push_back(SetRoot(cell, Value::Null(), instruction));
        stale.clear();
      }

      const Value result = instruction.result;
      rewritten.push_back(std::move(instruction));
      for (const uint32_t local : deaths[index]) Release(local, stale);
      if (IsReference(result) && rooted_[result.bits] && !Contains(deaths[index], result.bits)) {
        const uint32_t cell = Acquire(result.bits);
        Erase(stale, cell);
        rewritten.push_back(SetRoot(cell, result, rewritten.back()));
      }
    }
  }

  uint32_t Acquire(uint32_t local) {
    if (cells_[local] != kNone) return cells_[local];
    if (free_cells_.empty()) return cells_[local] = function_.root_count++;
    cells_[local] = free_cells_.back();
    free_cells_.pop_back();
    return cells_[local];
  }

  void Release(uint32_t local, LocalSet& stale) {
    const uint32_t cell = cells_[local];
    if (cell == kNone) return;
    Insert(stale, cell);
    if (cell < first_shared_cell_) return;
    free_cells_.push_back(cell);
    cells_[local] = kNone;
  }

  void RootParameters() {
    std::vector<Instruction>& first = function_.blocks[0].instructions;
    for (const uint32_t local : live_in_[0]) {
      if (local >= function_.parameter_count || !rooted_[local]) continue;
      first.insert(first.begin(), SetRoot(cells_[local], {Value::Form::kLocal, Type::kRef, local}, first.front()));
    }
  }

  static Instruction SetRoot(uint32_t cell, Value value, const Instruction& neighbour) {
    return {.op = Op::kSetRoot,
            .target = cell,
            .operands = {value},
            .location = neighbour.location,
            .scope = neighbour.scope};
  }

  Function& function_;
  const std::function<bool(const Instruction&)>& collects_;
  std::vector<LocalSet> live_in_;
  /// For each block, the cells whose references die on the way in.
  std::vector<LocalSet> dead_on_entry_;
  std::vector<bool> rooted_;
  std::vector<uint32_t> cells_;
  std::vector<uint32_t> free_cells_;
  uint32_t first_shared_cell_ = 0;
};

}  // namespace

void PlaceRoots(Function& function, const std::function<bool(const Instruction&)>& collects) {
  RootPlacer(function, collects).Run();
}

}  // namespace august::ir
