// What must happen when control leaves a block, whichever way it leaves.
//
// An owned value lives in a cell, a local that is null until the value arrives and again once it has moved or been
// dropped. Dropping null does nothing, so every exit drops every cell, and nobody needs to know which paths moved what:
//
//   own Valve valve = Valve()        valve = Call Valve
//   if urgent: seal(valve)           if urgent { moved = valve; valve = null; Call seal, moved }
//                                    Drop valve; valve = null
//
// An exit first releases the locks and joins the scopes that it crosses, then drops their cells, and it does so anew at
// each `try` that it crosses.

#pragma once

#include <vector>

#include "compiler/ir/builder.h"

namespace august::lower {

class Regions {
 public:
  explicit Regions(ir::FunctionBuilder& code) : code_(code) {}

  size_t depth() const { return regions_.size(); }

  // Each of these is ended by Close.
  void OpenBlock();
  /// A `scope`, for whose tasks the end waits.
  void OpenScope();
  /// The extent of a lock that has just been taken.
  void OpenLock(ir::Value shared);
  /// An `always` block, which cancellation does not interrupt.
  void OpenCleanup();
  /// The body of a `try`. Errors go to `handler`, once everything inside is cleaned up.
  void OpenTry(ir::BlockId handler);
  void Close();

  /// What an `always` block guards. The block is written once, between BeginAlways and EndAlways, and each exit jumps
  /// to it with a number that says where to go on.
  void OpenGuarded();
  struct Always {
    ir::BlockId entry = ir::kNoBlock;
    ir::Value resume;
    std::vector<ir::BlockId> continuations;
  };
  Always BeginAlways();
  void EndAlways(const Always& always);

  /// Makes the innermost region, or the function's, drop what this local holds.
  void Own(ir::Value cell) { Own(cell, regions_.size() - 1); }
  void OwnInFunction(ir::Value cell) { Own(cell, 0); }
  /// Lets OwnInFunction be called later, from inside other regions.
  void ExpectFunctionCells() { RequireHandler(0); }
  /// A task that has just started uses what a cell holds. If the cell ends before the task's scope does, its drop waits
  /// for the task, which an error cancels first.
  void Lend(ir::Value cell, ir::Value task);
  /// If the function fails, the fields that this object owns so far are dropped.
  void GuardConstruction(ir::Value object);

  /// Cleans up for a jump or return that leaves the regions from `depth` to just below `top`. They stay open.
  void Leave(size_t depth, size_t top);
  void Leave(size_t depth) { Leave(depth, regions_.size()); }
  /// Does the whole of such a jump to `target`, or of a return if that is kNoBlock, if it would have many cells to
  /// drop. Exits to one target then share their cleanup, which would otherwise grow with their number times that of the
  /// cells. Returns false, having written nothing, if they cannot or need not.
  bool ShareExit(size_t depth, ir::BlockId target, ir::Value result = {});
  /// Whether leaving them all runs code that can fail.
  bool CanFailToLeave() const;

 private:
  enum class Kind : uint8_t { kBlock, kScope, kLock, kCleanup, kTry, kGuarded };

  struct SharedExit {
    size_t depth;
    ir::BlockId target;
    ir::BlockId entry;
  };

  struct Region {
    bool is_boundary() const { return kind == Kind::kTry || kind == Kind::kGuarded; }

    Kind kind = Kind::kBlock;
    ir::BlockId outer_handler = ir::kNoBlock;
    /// Absent while the region has nothing to clean up.
    ir::BlockId handler = ir::kNoBlock;
    ir::Value shared;
    ir::Value unfinished;
    std::vector<ir::Value> cells;
    /// A local with the List of the tasks that the cells are lent to, or null.
    ir::Value borrowers;
    Always always;
    /// They are written when the region closes.
    std::vector<SharedExit> exits;
  };

  void Open(Kind kind);
  void Own(ir::Value cell, size_t index);
  void RequireHandler(size_t index);
  void WriteHandler(ir::BlockId handler, size_t top, size_t released);
  void Release(size_t index);
  void DropCells(size_t bottom, size_t top, bool is_failing);
  void RunAlways(Always& always);

  ir::FunctionBuilder& code_;
  std::vector<Region> regions_;
  /// What a shared exit returns.
  ir::Value result_;
};

}  // namespace august::lower
