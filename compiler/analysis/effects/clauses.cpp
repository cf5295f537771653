#include "compiler/analysis/effects/clauses.h"

namespace august::analysis {

bool IsRunaway(const Program& program, TypeId entry, ptrdiff_t generic_entries) {
  constexpr ptrdiff_t kGenericEntryLimit = 64;
  return program[entry].size > check::TypeTable::kSizeLimit ||
         (program[entry].has_parameters && generic_entries >= kGenericEntryLimit);
}

Diagnostic& ReportNonconformance(const Program& program, const TypeDecl& decl, const Conformance& conformance,
                                 std::string_view deed, Diagnostics& diagnostics) {
  const Function& method = program[conformance.implementation.function];
  const bool is_own = &program[method.owner] == &decl;
  return diagnostics
      .Error(is_own ? method.span : decl.span, is_own && decl.kind == DeclKind::kClass ? "TYPE" : "INTERFACE",
             fmt::format("`{}` {}, which `{}` does not allow", program.Describe(conformance.implementation.function),
                         deed, program.Describe(conformance.signature.function)))
      .Related(program[conformance.signature.function].span, "callers rely on this signature");
}

}  // namespace august::analysis
