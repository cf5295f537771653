// What a store entry holds, as found while unpacking its verified archive. The file has the line `august index 1`, a
// line `SHA256 SIZE PATH` for each member, and the line `end`, so that reading it takes no JSON parser and a cut shows.

#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace august::pkg {

struct Member {
  std::string sha256;
  uint64_t size = 0;

  bool operator==(const Member&) const = default;
};

using Members = std::map<std::string, Member, std::less<>>;

std::string EncodeIndex(const Members& members);
/// Empty if the text is damaged.
std::optional<Members> DecodeIndex(std::string_view text);

}  // namespace august::pkg
