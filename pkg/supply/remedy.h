// The command that takes a finding away. It comes from trying the later releases of the package at fault, oldest first.
// For a library inside an artifact that means reading each release's manifest, to see which version of it that has.

#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "pkg/graph/loader.h"
#include "pkg/supply/judge.h"

namespace august::pkg {

struct Remedy {
  /// Empty if no command is known to help.
  std::string command;
  /// What else to know or to do. May be empty.
  std::string advice;
};

class RemedyFinder {
 public:
  RemedyFinder(const Materials& materials, const Settings& settings, Judge& judge, bool offline);

  /// For one of the material's owners.
  Remedy Find(const Advisory& advisory, const Material& material, std::optional<size_t> owner);

 private:
  /// The request for the first later release that is clear, or empty if there is none. Fails if that cannot be told.
  Result<std::string> FindClearRelease(const Advisory& advisory, const Material& material, const Request& current);
  Result<bool> IsClear(const Advisory& advisory, const Material& material, const Request& release);

  const Materials& materials_;
  Judge& judge_;
  bool offline_;
  Loader loader_;
  /// The `native` block of each release that has been read, by its request.
  std::map<std::string, Json> natives_;
};

}  // namespace august::pkg
