// Where advisories come from. A database is any of these:
//
//   a zip of records, such as OSV's all.zip         by its path or its URL
//   a folder                                         every *.json and *.zip below it
//   the URL of a whole export                        ecosystems.txt, and ECOSYSTEM/all.zip for those that we need
//
// Downloads are kept in the source cache as `advisories-v1/KEY`, so that a later audit can be offline.

#pragma once

#include <functional>
#include <set>
#include <string>
#include <vector>

#include "pkg/settings/settings.h"
#include "pkg/supply/advisory.h"

namespace august::pkg {

inline constexpr char kAdvisoriesFolder[] = "advisories-v1";

/// Remembers the place as the last one given. If it is empty, returns that one instead.
Result<std::string> ChooseDatabase(const Settings& settings, const std::string& place);

/// The files of the database, on this machine. `ecosystems` says which parts of an export to download.
Result<std::vector<Path>> OpenDatabase(const Settings& settings, const std::string& place,
                                       const std::set<std::string>& ecosystems, bool offline);

/// Reads every record, in order, and returns their number. Only a few are in memory at once.
Result<size_t> ScanAdvisories(const std::vector<Path>& files, const std::function<void(Advisory)>& visit);

}  // namespace august::pkg
