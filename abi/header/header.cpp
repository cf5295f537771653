#include "abi/header/header.h"

#include <algorithm>

#include "abi/signature.h"

namespace august::abi {

bool TypeNode::HasTypedef(std::string_view name) const {
  return std::find(typedefs.begin(), typedefs.end(), name) != typedefs.end();
}

std::string CFunction::Prototype() const {
  std::vector<std::string> types;
  types.reserve(parameters.size());
  for (const CParameter& parameter : parameters) types.push_back(parameter.type.written);
  if (variadic) types.emplace_back("...");
  if (!has_prototype) types = {""};
  return abi::Prototype(result.written, name, types);
}

std::vector<const CFunction*> Header::Declarations(std::string_view name) const {
  std::vector<const CFunction*> found;
  for (auto [entry, end] = functions_by_name.equal_range(name); entry != end; ++entry) {
    found.push_back(&functions[entry->second]);
  }
  return found;
}

}  // namespace august::abi
