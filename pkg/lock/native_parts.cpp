#include "pkg/lock/native_parts.h"

#include <algorithm>
#include <set>

namespace august::pkg {

std::vector<NativePart> ListNativeParts(const LockedPackage& package) {
  return ListNativeParts(package.native_json);
}

std::vector<NativePart> ListNativeParts(const Json& native) {
  if (native.is_null()) return {};

  std::set<NativePart> parts;
  for (const Json& artifact : native["artifacts"].items()) {
    for (const Json& component : artifact["components"].items()) {
      parts.insert({component["id"].string(), component["version"].string(), component["linkage"].string()});
    }
  }

  const Json& upstream = native["upstream"];
  NativePart wrapped{upstream["repository"].string(), upstream["version"].string(), "upstream"};
  auto names_it = [&](const NativePart& part) { return part.id == wrapped.id && part.version == wrapped.version; };
  if (std::none_of(parts.begin(), parts.end(), names_it)) parts.insert(wrapped);
  return std::vector(parts.begin(), parts.end());
}

}  // namespace august::pkg
