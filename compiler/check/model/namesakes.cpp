#include "compiler/check/model/namesakes.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <utility>

namespace august::check {
namespace {

using ByName = std::map<std::string_view, std::set<DeclId>>;

void AddDecls(const Program& program, TypeId type, ByName& decls) {
  if (program[type].size > TypeTable::kSizeLimit) return;
  for (TypeId argument : program[type].arguments) AddDecls(program, argument, decls);

  const TypeDecl* decl = program.DeclOf(type);
  if (decl == nullptr) return;
  decls[decl->name].insert(program[type].decl);
  for (const std::vector<TypeId>* related : {&decl->supertypes, &decl->alternatives}) {
    for (TypeId each : *related) decls[program.DeclOf(each)->name].insert(program[each].decl);
  }
}

std::optional<std::pair<DeclId, DeclId>> FindNamesakes(const Program& program, TypeId first, TypeId second) {
  ByName ours;
  ByName theirs;
  AddDecls(program, first, ours);
  AddDecls(program, second, theirs);

  for (const auto& [name, decls] : ours) {
    for (DeclId other : theirs[name]) {
      if (!decls.contains(other)) return std::pair(*decls.begin(), other);
    }
  }
  return std::nullopt;
}

std::string OriginOf(const Program& program, DeclId decl, DeclId other) {
  const Module& module = program[program[decl].module];
  const Package& package = program.packages[module.package];
  if (package.is_standard) return fmt::format("`august/{}`", module.path);
  if (module.package == 0 || module.package == program[program[other].module].package)
    return fmt::format("`{}`", module.path);
  return fmt::format("`{}@{}`", package.name, package.version);
}

}  // namespace

std::string TellApart(const Program& program, TypeId first, TypeId second) {
  const auto namesakes = FindNamesakes(program, first, second);
  if (!namesakes) return "";

  const auto [one, other] = *namesakes;
  return fmt::format(": one `{}` is from {}, the other from {}", program[one].name, OriginOf(program, one, other),
                     OriginOf(program, other, one));
}

std::string AdviseOnNamesakes(const Program& program, TypeId first, TypeId second) {
  const auto namesakes = FindNamesakes(program, first, second);
  if (!namesakes) return "";

  const Package& one = program.packages[program[program[namesakes->first].module].package];
  const Package& other = program.packages[program[program[namesakes->second].module].package];
  if (one.name != other.name || one.version == other.version) return "they are different types with the same name";
  return "request the same version; if the two are compatible, `unify: true` in `main.yaml` makes them one";
}

}  // namespace august::check
