#include "author/compile/builder.h"

#include <algorithm>

namespace august::author {

bool CompilesHeader(const Compilation& compilation, const Job& job) {
  std::string name = Path(job.recipe.header).filename();
  Path native = RealPath(job.workspace.native());
  return std::ranges::any_of(compilation.sources, [&](const Path& source) {
    if (!IsWithin(RealPath(source), native)) return false;
    Result<std::string> text = ReadFile(source);
    if (!text) return true;

    // A wrong answer here cannot go unnoticed: the compiled functions are compared with the descriptor afterwards.
    return std::ranges::any_of(std::string_view("\"</"),
                               [&](char before) { return text->find(before + name) != std::string::npos; });
  });
}

}  // namespace august::author
