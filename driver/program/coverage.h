// Which lines of a project its tests run. A program built for coverage appends `PATH:LINE` to the file that
// `AUG_COVERAGE` names when it first reaches a statement there.

#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "driver/program/front_end.h"
#include "support/process.h"

namespace august::driver {

using LinesByFile = std::map<std::string, std::set<uint32_t>>;

/// The lines on which a statement starts, in the project's own functions. Tests and `main.aug` do not count.
LinesByFile ListCountableLines(const CheckedProject& checked);

struct FileCoverage {
  size_t covered() const { return total - missed.size(); }

  std::string path;
  size_t total = 0;
  std::vector<uint32_t> missed;
};

struct Coverage {
  size_t covered = 0;
  size_t total = 0;
  std::vector<FileCoverage> files;
};

/// That file, which all the cases of one run share.
class CoverageLog {
 public:
  static Result<CoverageLog> Create();

  /// Makes a process write to it.
  void Attach(ProcessOptions& process) const;
  Result<Coverage> Measure(const LinesByFile& countable) const;

 private:
  explicit CoverageLog(TemporaryDirectory folder) : folder_(std::move(folder)) {}

  Path file() const { return folder_.path() / "lines"; }

  TemporaryDirectory folder_;
};

}  // namespace august::driver
