// C keeps struct tags, functions and macros apart, and lets a name start with `_`. August has one namespace for them
// all, so names that differ in C may clash.

#pragma once

#include <map>
#include <string>

#include "abi/report.h"
#include "author/generate/plan/plan.h"

namespace august::author::generate {

/// The rule of a fault about a name that two declarations would share. Its subject is the C name of the later one.
inline constexpr std::string_view kFunctionClash = "function-clash";
inline constexpr std::string_view kTypeClash = "type-clash";
inline constexpr std::string_view kConstantClash = "constant-clash";

/// The record in which a function's several results come back.
std::string ResultRecordName(const Function& function);
/// The outputs that August receives.
std::vector<const Transfer*> ResultsOf(const Function& function);

class Namespace {
 public:
  /// Claims the names of the plan's error, functions and types.
  Namespace(const Plan& plan, abi::Report& faults);

  bool Has(const std::string& name) const { return owners_.contains(name); }
  /// `what` describes the declaration. The same one may claim its name again.
  void Claim(const std::string& name, std::string what, std::string_view rule, const std::string& c_name,
             uint32_t line);

 private:
  void ClaimRecords(const Data& data);
  void ClaimInterface(const Function& function, const Callback& callback);

  abi::Report& faults_;
  std::map<std::string, std::string> owners_;
  std::map<std::string, std::vector<Data>> records_;
  std::map<std::string, Callback> interfaces_;
};

}  // namespace august::author::generate
