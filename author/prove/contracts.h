// Running programs under the watcher of abi/watch, and putting what it logs into words.

#pragma once

#include <set>
#include <string>

#include "abi/descriptor.h"
#include "abi/report.h"
#include "abi/target.h"
#include "support/process.h"

namespace august::author {

class ContractWatch {
 public:
  static Result<ContractWatch> Create(const abi::Descriptor& descriptor);

  /// Empties the log, and says how to run the next program.
  Result<ProcessOptions> Prepare(const abi::Target& target) const;
  /// Takes in what was logged while the test of this title ran.
  Result<void> Collect(const std::string& title, const ProcessResult& result);
  /// All the findings, and what the tests did not reach.
  abi::Report Conclude();

 private:
  ContractWatch(abi::Descriptor descriptor, TemporaryDirectory folder);

  abi::Descriptor descriptor_;
  TemporaryDirectory folder_;
  abi::Report report_;
  std::set<std::string, std::less<>> called_;
  std::set<std::string, std::less<>> failed_;
};

}  // namespace august::author
