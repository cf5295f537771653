#include "compiler/check/bodies/body.h"

namespace august::check {

Body::Body(Context& context, FunctionId id, Body* outer)
    : context(context),
      program(context.program),
      types(program.types),
      id(id),
      function(program[id]),
      outer(outer),
      type_scope(context.ScopeOf(id)),
      names(context, function, outer != nullptr ? &outer->names : nullptr),
      insider(outer != nullptr ? outer->insider : function.owner),
      unsafe_depth(outer != nullptr ? outer->unsafe_depth : 0) {}

TypeId ResultOf(Body& body, FunctionId callee) {
  if (body.context[callee].infers_result) {
    Body* outermost = &body;
    while (outermost->outer != nullptr) outermost = outermost->outer;
    outermost->consulted.push_back(callee);
  }
  return body.program[callee].result;
}

}  // namespace august::check
