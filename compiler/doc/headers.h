// Declarations as their authors could have written them in full, with every inferred clause spelled out.

#pragma once

#include <string>
#include <vector>

#include "compiler/check/model/program.h"
#include "support/source.h"

namespace august::doc {

/// `fare(int zones, optional int rebate) returns int unless IndexError`, in three parts.
struct Header {
  std::string Text() const;

  /// Up to the opening bracket.
  std::string start;
  std::vector<std::string> parameters;
  std::string rest;
};

Header HeaderOf(const check::Program& program, const SourceSet& sources, const check::Function& function);
std::string HeaderOf(const check::Program& program, const SourceSet& sources, const check::TypeDecl& type);
std::string HeaderOf(const check::Program& program, const check::Field& field);
std::string HeaderOf(const check::Program& program, const check::Local& local);

/// Whether it is a method of a built-in type, whose first parameter is the receiver.
bool IsLibraryMethod(const check::Program& program, const check::Function& function);
/// The C functions that a descriptor gives for an extern, or for those that a function calls itself.
std::vector<std::string> CDeclarationsOf(const check::Program& program, const check::Function& function);

}  // namespace august::doc
