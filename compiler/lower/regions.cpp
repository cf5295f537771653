// The regions that are open form a stack. A `try` is a boundary in it: an error cleans up as far as the nearest one,
// and then goes to its handler.
//
//   own File log = ...        0  block     cells: log
//   try:                      1  try       (a boundary)
//       scope:                2  scope     cells: part
//           own Part part = ...
//           load()            if this fails: cancel and join 2, drop `part`, go to the `catch`
//           return            join 2, drop `part`; then drop `log`
//
// Each region that has something to clean up gets one handler block, written when the region closes and all its cells
// are known. A jump or `return` has its cleanup written in line, by Leave, unless that is long.

#include "compiler/lower/regions.h"

#include <algorithm>
#include <span>

#include "compiler/lower/control.h"

namespace august::lower {

using ir::Op;
using ir::Value;

void Regions::Open(Kind kind) {
  regions_.push_back({.kind = kind, .outer_handler = code_.handler()});
  if (kind != Kind::kBlock && kind != Kind::kTry) RequireHandler(regions_.size() - 1);
}

void Regions::OpenBlock() {
  Open(Kind::kBlock);
}

void Regions::OpenScope() {
  code_.Emit(Op::kScopeOpen);
  Open(Kind::kScope);
}

void Regions::OpenLock(Value shared) {
  Open(Kind::kLock);
  regions_.back().shared = shared;
}

void Regions::OpenCleanup() {
  code_.Emit(Op::kCleanupBegin);
  Open(Kind::kCleanup);
}

void Regions::OpenTry(ir::BlockId handler) {
  Open(Kind::kTry);
  regions_.back().handler = handler;
  code_.SetHandler(handler);
}

void Regions::Close() {
  const size_t top = regions_.size();
  Leave(top - 1);

  const Region& region = regions_.back();
  for (const SharedExit& exit : region.exits) {
    EmitAside(code_, exit.entry, [&] {
      Leave(exit.depth);
      exit.target == ir::kNoBlock ? code_.Return(result_) : code_.Jump(exit.target);
    });
  }

  if (region.handler != ir::kNoBlock && !region.is_boundary()) WriteHandler(region.handler, top, top);
  code_.SetHandler(region.outer_handler);
  regions_.pop_back();
}

void Regions::OpenGuarded() {
  Open(Kind::kGuarded);
  regions_.back().always = {code_.AddBlock(), code_.AddLocal(ir::Type::kInt)};
}

Regions::Always Regions::BeginAlways() {
  Region region = std::move(regions_.back());
  regions_.pop_back();
  code_.SetHandler(region.outer_handler);

  // An error runs the block too, and then goes on its way.
  EmitAside(code_, region.handler, [&] {
    const Value error = code_.Emit(Op::kCatch);
    RunAlways(region.always);
    code_.Rethrow(error);
  });

  // The last continuation is the ordinary one, after the whole statement.
  RunAlways(region.always);
  code_.Enter(region.always.entry);
  return std::move(region.always);
}

void Regions::EndAlways(const Always& always) {
  for (size_t index = 0; index + 1 < always.continuations.size(); ++index) {
    const ir::BlockId next = code_.AddBlock();
    code_.Branch(code_.Emit(Op::kEqual, {always.resume, Value::Int(index)}), always.continuations[index], next);
    code_.Enter(next);
  }
  code_.Jump(always.continuations.back());
  code_.Enter(always.continuations.back());
}

void Regions::RunAlways(Always& always) {
  code_.Assign(always.resume, Value::Int(always.continuations.size()));
  code_.Jump(always.entry);
  code_.Enter(always.continuations.emplace_back(code_.AddBlock()));
}

void Regions::Own(Value cell, size_t index) {
  RequireHandler(index);
  regions_[index].cells.push_back(cell);
}

void Regions::Lend(Value cell, Value task) {
  for (size_t index = regions_.size(); index-- > 0 && regions_[index].kind != Kind::kScope;) {
    if (std::ranges::find(regions_[index].cells, cell) == regions_[index].cells.end()) continue;

    Value& tasks = regions_[index].borrowers;
    if (!tasks.IsLocal()) tasks = code_.AddLocal(ir::Type::kRef);
    EmitIf(code_, IsNull(code_, tasks),
           [&] { code_.Assign(tasks, code_.Emit(Op::kListNew, {Value::Of(ir::Type::kRef)})); });
    code_.Emit(Op::kListAppend, {tasks, task});
  }
}

void Regions::GuardConstruction(Value object) {
  RequireHandler(0);
  regions_[0].unfinished = object;
}

void Regions::RequireHandler(size_t index) {
  if (regions_[index].handler != ir::kNoBlock) return;
  regions_[index].handler = code_.AddBlock();
  code_.SetHandler(regions_[index].handler);
}

void Regions::Leave(size_t depth, size_t top) {
  while (top > depth) {
    // Each pass goes as far as the next boundary.
    size_t bottom = top;
    while (bottom > depth && !regions_[bottom - 1].is_boundary()) --bottom;

    for (size_t index = top; index-- > bottom;) {
      Release(index);
      if (regions_[index].kind != Kind::kScope) continue;

      // If the join fails, this scope and the regions inside it have been released already.
      const ir::BlockId handler = code_.handler();
      const ir::BlockId failed = code_.AddBlock();
      code_.SetHandler(failed);
      code_.Emit(Op::kScopeJoin);
      code_.SetHandler(handler);
      WriteHandler(failed, top, index);
    }

    DropCells(bottom, top, /*is_failing=*/false);
    if (bottom == depth) return;

    top = bottom - 1;
    if (regions_[top].kind == Kind::kGuarded) RunAlways(regions_[top].always);
  }
}

bool Regions::ShareExit(size_t depth, ir::BlockId target, Value result) {
  constexpr size_t kFewCells = 12;
  size_t top = regions_.size();
  while (top > depth && regions_[top - 1].cells.size() <= kFewCells) --top;
  if (top == depth) return false;

  // The regions inside the crowded one are left first. That must not drop their cells ahead of a join or an unlock.
  const std::span<const Region> crossed = std::span(regions_).subspan(depth);
  const auto has_cells = [](const Region& region) { return !region.cells.empty(); };
  const auto releases = [](const Region& region) { return region.kind != Kind::kBlock && !region.is_boundary(); };
  if (std::ranges::any_of(crossed.subspan(top - depth), has_cells) &&
      std::ranges::any_of(crossed.first(top - depth), releases)) {
    return false;
  }

  if (!result_.IsLocal()) result_ = code_.AddLocal(result.type);
  if (target == ir::kNoBlock) code_.Assign(result_, result);
  Leave(top);

  std::vector<SharedExit>& exits = regions_[top - 1].exits;
  const auto known = std::ranges::find(exits, target, &SharedExit::target);
  code_.Jump(known != exits.end() ? known->entry
                                  : exits.emplace_back(SharedExit{depth, target, code_.AddBlock()}).entry);
  return true;
}

bool Regions::CanFailToLeave() const {
  return std::ranges::any_of(
      regions_, [](const Region& region) { return region.kind == Kind::kScope || region.kind == Kind::kGuarded; });
}

// Cleans up from `top` down to the nearest `try`. The regions from `released` up have only their cells left.
void Regions::WriteHandler(ir::BlockId handler, size_t top, size_t released) {
  size_t bottom = top;
  while (bottom > 0 && !regions_[bottom - 1].is_boundary()) --bottom;

  EmitAside(code_, handler, [&] {
    const Value error = code_.Emit(Op::kCatch);
    for (size_t index = released; index-- > bottom;) {
      Release(index);
      if (regions_[index].kind == Kind::kScope) code_.Emit(Op::kScopeAbort);
    }

    if (bottom == 0 && regions_[0].unfinished.IsLocal()) code_.Emit(Op::kDropFields, {regions_[0].unfinished});
    DropCells(bottom, top, /*is_failing=*/true);

    code_.SetHandler(bottom == 0 ? ir::kNoBlock : regions_[bottom - 1].handler);
    code_.Rethrow(error);
  });
}

void Regions::Release(size_t index) {
  if (regions_[index].kind == Kind::kLock) {
    code_.Emit(Op::kSharedUnlock, {regions_[index].shared});
    // The collector's drops were held back by the lock, and a loop may allocate nowhere else.
    code_.Emit(Op::kPoll);
  }
  if (regions_[index].kind == Kind::kCleanup) code_.Emit(Op::kCleanupEnd);
}

void Regions::DropCells(size_t bottom, size_t top, bool is_failing) {
  for (size_t index = top; index-- > bottom;) {
    if (const Value tasks = regions_[index].borrowers; tasks.IsLocal()) {
      EmitIf(code_, IsSome(code_, tasks), [&] { code_.Emit(Op::kOutlast, {tasks, Value::Bool(is_failing)}); });
      code_.Assign(tasks, Value::Null());
    }

    for (const Value cell : regions_[index].cells) {
      code_.Emit(Op::kDrop, {cell});
      code_.Assign(cell, Value::Null());
    }
  }
}

}  // namespace august::lower
