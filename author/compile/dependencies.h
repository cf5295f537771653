// The native libraries of the packages that a recipe `uses`.
//
// If a binding of libpng bundled its own zlib, a fix to zlib would need a new release of it, and of every binding like
// it. Instead it builds against the zlib package's archive, and only names `libz.so.1`. A program gets that library
// once, from whichever version of the zlib package it has.

#pragma once

#include <map>
#include <string>

#include "author/compile/workspace.h"
#include "author/recipe/recipe.h"

namespace august::author {

/// From a library's file name to the name of the package that supplies it.
using Suppliers = std::map<std::string, std::string>;

/// Installs those packages, and any that supply them in turn. Copies their headers and libraries for the target into
/// Workspace::dependencies.
Result<Suppliers> CopyDependencies(const Recipe& recipe, const RecipeTarget& target, const Workspace& workspace,
                                   bool offline);

}  // namespace august::author
