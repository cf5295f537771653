// The code of one function, method, constructor or test, while it is being checked.
//
// Checking turns syntax into the typed nodes of model/code.h. Each part takes only the state that it needs:
//
//   nodes.h, conversions.h       the program: they make nodes, and fit values to types
//   names.h                      the variables in scope, and which of them are known not to be null
//   expressions.h and the like   a Body: the names, and the function that they are in
//   statements.h                 a Body, and the loops and results that only statements know of

#pragma once

#include <functional>
#include <vector>

#include "compiler/check/bodies/names.h"
#include "compiler/check/context/context.h"

namespace august::check {

struct Body {
  /// The function's parameters and `self` are in scope. `outer` is the body around a function value.
  Body(Context& context, FunctionId id, Body* outer = nullptr);

  TypeId TypeOf(ExprId value) const { return program[value].type; }

  Context& context;
  Program& program;
  TypeTable& types;
  FunctionId id;
  Function& function;
  Body* outer;
  TypeScope type_scope;
  Names names;
  /// The type whose private members the body may use.
  DeclId insider;
  int unsafe_depth = 0;
  /// The functions without a written result that the body called or named.
  std::vector<FunctionId> consulted;
};

/// Runs `check` on a new Body. If that finds a mistake, or meets the effects of one elsewhere, the function and its
/// function values are marked as faulty, and lose their bodies.
void CheckBody(Context& context, FunctionId id, const std::function<void(Body&)>& check);

/// The result of a function that the body calls or names. If it is inferred, the body notes that it relied on it.
TypeId ResultOf(Body& body, FunctionId callee);

}  // namespace august::check
