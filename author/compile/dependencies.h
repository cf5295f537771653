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

/// From the digest of an archive that is built against to its package's `name@version`.
using UsedArchives = std::map<std::string, std::string>;

struct Dependencies {
  Suppliers suppliers;
  UsedArchives archives;
};

/// The target's archives of the packages that the recipe uses, and of any that supply those in turn. It fetches none.
Result<UsedArchives> ListUsedArchives(const Path& package, const Recipe& recipe, const RecipeTarget& target,
                                      bool offline);

/// Installs those archives, and copies their headers and libraries into Workspace::dependencies.
Result<Dependencies> CopyDependencies(const Recipe& recipe, const RecipeTarget& target, const Workspace& workspace,
                                      bool offline);

}  // namespace august::author
