#include "compiler/lower/rewrites.h"

#include <algorithm>
#include <utility>

namespace august::lower {
namespace {

using check::CallKind;

std::pair<uint32_t, uint32_t> StartOf(const Rewrites::Site& site) {
  return {site.span.file, site.span.begin};
}

}  // namespace

Rewrites::Rewrites(const check::Program& program) {
  for (const check::Expr& expr : program.expressions) {
    if (expr.kind != check::ExprKind::kCall || program.IsStandard(expr.span)) continue;

    const check::Call& call = program[expr.call];
    if (call.kind != CallKind::kBuiltin) {
      AddCall(program, call, expr.span);
    } else if (call.function) {
      AddLibraryMethod(program, call, expr.span);
    }
  }

  std::ranges::sort(sites_, {}, StartOf);
}

void Rewrites::AddLibraryMethod(const check::Program& program, const check::Call& call, Span span) {
  const check::Function& method = program[call.function];
  if (method.parameters[0].mode != check::Mode::kBorrow) return;

  const check::TypeId receiver = program[call.receiver].type;
  if (program[receiver].kind == check::TypeKind::kSet && method.name != "add") shrinks_sets_ = true;
  if (program[receiver].kind == check::TypeKind::kList && method.name != "append") {
    rewrites_lists_ = true;
    sites_.push_back({span, receiver});
  }
}

void Rewrites::AddCall(const check::Program& program, const check::Call& call, Span span) {
  if (call.kind == CallKind::kNext) return sites_.push_back({span, {}});

  // The library's own classes hold no list of the program's, but its interfaces may be implemented by any class.
  const check::Function& callee = program[call.function];
  const bool is_dynamic = callee.owner && program[callee.owner].kind == check::DeclKind::kInterface;
  if (program.IsStandard(callee.module) && !is_dynamic) return;

  if (call.receiver && std::ranges::count(callee.changes, callee.self) != 0) sites_.push_back({span, {}});
  for (const check::Argument& argument : call.arguments) {
    const check::Parameter& parameter = callee.parameters[argument.parameter];
    if (parameter.mode == check::Mode::kManaged) continue;
    sites_.push_back({span, argument.type});

    // Native code changes the items of a list that it borrows, with no call that we could see.
    const bool is_list = program[program.types.WithoutOptional(parameter.type)].kind == check::TypeKind::kList;
    if (is_list && callee.native != check::kNoIndex) rewrites_lists_ = true;
  }
}

std::span<const Rewrites::Site> Rewrites::Within(Span extent) const {
  return {std::ranges::lower_bound(sites_, std::pair(extent.file, extent.begin), {}, StartOf),
          std::ranges::lower_bound(sites_, std::pair(extent.file, extent.end), {}, StartOf)};
}

}  // namespace august::lower
