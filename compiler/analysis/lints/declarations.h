// The project's own declarations, as the lints and the rules on doc comments see them.

#pragma once

#include <string>
#include <vector>

#include "compiler/analysis/flow/vocabulary.h"

namespace august::analysis {

/// A type, function or method that someone wrote.
struct Declaration {
  /// `Owner.name` for a method.
  std::string name;
  Span span;
  check::DocComment doc;
  check::ModuleId module;
  /// For a type, its constructor if it has one.
  FunctionId function;
  /// Absent for a function or method.
  DeclId decl;
  /// Neither it nor its owner has a private name.
  bool is_public = false;
  /// The interface methods that it stands for, whose comments serve for it too.
  std::vector<FunctionId> signatures;

  bool lacks_doc() const { return doc.begin == doc.end && signatures.empty(); }
};

std::vector<Declaration> ProjectDeclarations(const Program& program);

}  // namespace august::analysis
