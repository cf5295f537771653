// The annotations at one place of a header. Each must be asked for, so that a misplaced one cannot pass unnoticed.

#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "abi/header/header.h"

namespace august::abi {

class AnnotationReader {
 public:
  /// Faults are reported as errors about `symbol` at `place`.
  AnnotationReader(const Annotations& written, std::string symbol, std::string place, Report& report);

  /// What Has and Text fall back on.
  void set_defaults(const Annotations& defaults) { defaults_ = &defaults; }

  bool Has(std::string_view macro);
  /// The argument of a macro that may be written once. `expected` completes "must be ...".
  std::optional<std::string> Text(std::string_view macro, bool (*valid)(std::string_view), std::string_view expected);
  std::vector<std::string> Texts(std::string_view macro, bool (*valid)(std::string_view), std::string_view expected);
  std::optional<int64_t> Number(std::string_view macro);
  /// Which one of these macros is written; empty for none.
  std::string_view OneOf(std::initializer_list<std::string_view> macros);

  void Fail(std::string_view problem);
  /// Reports those that nobody asked for.
  void Finish();

 private:
  std::vector<const Annotation*> Find(std::string_view macro, bool repeatable = false);

  const Annotations& written_;
  const Annotations* defaults_ = nullptr;
  std::set<const Annotation*> used_;
  std::string symbol_;
  std::string place_;
  Report& report_;
};

}  // namespace august::abi
