#include "compiler/analysis/lints/declarations.h"

#include <map>

#include "compiler/analysis/flow/queries.h"

namespace august::analysis {

std::vector<Declaration> ProjectDeclarations(const Program& program) {
  std::vector<Declaration> declarations;
  std::map<FunctionId, std::vector<FunctionId>> signatures;
  for (DeclId id : program.decls.ids()) {
    const TypeDecl& decl = program[id];
    if (decl.is_closure || program[decl.module].package != 0) continue;
    declarations.push_back(
        {decl.name, decl.span, decl.doc, decl.module, decl.constructor, id, !decl.name.starts_with('_'), {}});
    for (const Conformance& conformance : decl.conformances) {
      signatures[conformance.implementation.function].push_back(conformance.signature.function);
    }
  }

  for (FunctionId id : program.functions.ids()) {
    const Function& function = program[id];
    if (function.is_root() || function.kind == FunctionKind::kConstructor || IsClosure(program, function)) continue;
    if (program[function.module].package != 0) continue;
    const bool is_private =
        function.name.starts_with('_') || (function.owner && program[function.owner].name.starts_with('_'));
    declarations.push_back(
        {program.Describe(id), function.span, function.doc, function.module, id, {}, !is_private, signatures[id]});
  }
  return declarations;
}

}  // namespace august::analysis
