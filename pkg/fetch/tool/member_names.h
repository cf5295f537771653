// The names that an archive may hold: those that mean the same file, inside the same folder, on every system.

#pragma once

#include <string>
#include <string_view>
#include <unordered_map>

#include "support/result.h"

namespace august::pkg {

inline constexpr size_t kNameByteLimit = 1024;
inline constexpr size_t kSegmentByteLimit = 255;
inline constexpr size_t kNameDepthLimit = 32;

/// "the entry `NAME` PROBLEM".
Error EntryError(std::string_view name, std::string_view problem);

/// The name without a leading `./` or a final `/`; empty for the top itself. Refuses one that leads outside.
Result<std::string> ConfineName(std::string_view written);

/// The confined names of one archive.
class MemberNames {
 public:
  /// Refuses a dot-name, one that is not portable, and one that clashes with an earlier name, if only by case.
  Result<void> Add(const std::string& name, bool is_folder);

 private:
  enum class Kind : uint8_t { kFile, kFolder, kImpliedFolder };
  struct Seen {
    std::string name;
    Kind kind;
  };

  Result<void> Record(std::string_view name, Kind kind);

  /// By name in lower case.
  std::unordered_map<std::u32string, Seen> seen_;
};

}  // namespace august::pkg
