#include "author/prove/contracts.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <sstream>

#include "abi/call_plan.h"
#include "abi/watch/protocol.h"
#include "support/text.h"
#include "support/toolchain.h"

namespace august::author {
namespace {

constexpr const char* kWatcher = "libaugust_watch.so";
constexpr int64_t kCaseTimeoutMs = 60'000;
constexpr size_t kOutputShown = 2'000;

struct Rule {
  std::string_view name;
  /// Completes "`SYMBOL` ...".
  std::string_view problem;
  std::string_view help;
  abi::Severity severity = abi::Severity::kError;
};

constexpr auto kRules = std::to_array<Rule>({
    {"allocator-mismatch", "frees memory with the wrong allocator",
     "release a result with the allocator that made it; in a rule, that is `free`"},
    {"leak", "leaks memory",
     "free it on every path; a consumed input is the adapter's even when the call fails. A rule may lack `free` or "
     "`owned`"},
    {"double-release", "releases memory twice",
     "free a result only in its release function, or where it is consumed. A rule may lack `consumed`, or have a "
     "`free` "
     "or `owned` for what the library keeps"},
    {"freed-resource", "was given a resource that the adapter had freed",
     "declare `consume` where a resource is freed. A rule may lack `consumed` or a `parent`, or be wrong about "
     "`stable`"},
    {"owned-twice", "returns an object that is owned already",
     "its rule should say `borrowed`, unless the library counts references", abi::Severity::kWarning},
    {"handle-record", "returns a resource that is not a handle's record",
     "make it with `aug_handle_new`, or take `handle` out of the descriptor"},
    {"callback-cycle", "keeps a callback that owns its own keeper, so neither is ever dropped",
     "give the callback no handle that needs the one that holds it"},
    {"dangling-output", "leaves a dangling output",
     "August releases any output that is not null, even after a failure: set it last, to memory of its own"},
    {"result-length", "returns a length longer than its buffer", "count bytes for text and bytes, and items for lists"},
    {"retained-input", "keeps a pointer that was only lent to it",
     "copy whatever must outlive the call; in a rule, that is `kept_by`"},
    {"overread", "reads past the end of an input",
     "go by the length: only the second profile puts a NUL after text. A rule may have too small a `size`"},
    {"overrun", "goes past the end of a buffer", "make it larger; in a rule, that is `capacity` or `size`"},
    {"modified-input", "writes to an input", "work on a copy: inputs are August's own storage"},
    {"error-record", "leaves a malformed error record", "fill it in with `aug_fail` of aug_native_util.h"},
    {"no-message", "fails without a message", "say why in the error record", abi::Severity::kWarning},
    {"exception", "lets a C++ exception escape", "catch everything at the boundary, and return a status"},
    {"panic", "lets a Rust panic escape",
     "use `catch_unwind` at the boundary, and do not build with `panic = \"abort\"`"},
    {"crash", "crashes", "run the test under a debugger"},
    {"exit", "ends the process", "return a status instead"},
    {"not-watched", "could not be watched", "try the test with smaller inputs"},
});

watch::Parameter ForWatcher(const abi::CallPlan::Parameter& parameter, const abi::Descriptor& descriptor) {
  using watch::Parameter;
  Parameter watched = {.role = parameter.role, .kind = parameter.kind, .purpose = parameter.Purpose()};

  if (parameter.is_output) watched.flags |= Parameter::kOutput;
  if (parameter.is_released) watched.flags |= Parameter::kReleased;
  if (parameter.ownership == abi::Ownership::kBorrow) watched.flags |= Parameter::kBorrowed;
  if (parameter.ownership == abi::Ownership::kConsume) watched.flags |= Parameter::kConsumed;
  if (descriptor.profile == abi::Profile::kSecond) watched.flags |= Parameter::kSecondProfile;
  if (parameter.role == abi::Role::kResource && !descriptor.FindResource(parameter.resource)->handle.empty()) {
    watched.flags |= Parameter::kHandle;
  }
  return watched;
}

std::string PlanText(const abi::Descriptor& descriptor) {
  std::ostringstream text;
  for (const abi::CallPlan& plan : abi::AllPlans(descriptor)) {
    text << plan.symbol << ' ' << plan.parameters.size() << '\n';
    for (const abi::CallPlan::Parameter& parameter : plan.parameters) text << ForWatcher(parameter, descriptor);
  }
  return text.str();
}

/// With nothing to catch it, an exception or a panic aborts, and only its last words tell which it was.
std::string_view RefineCrash(std::string_view errors) {
  auto says = [&](std::string_view words) { return errors.find(words) != std::string_view::npos; };
  if (says("terminate called") || says("terminating due to uncaught exception")) return "exception";
  return says("panicked at") ? "panic" : "crash";
}

void ShowOutput(abi::Finding& finding, std::string_view errors) {
  if (!Trim(errors).empty()) finding.Detail(fmt::format("stderr: {}", Trim(errors).substr(0, kOutputShown)));
}

}  // namespace

ContractWatch::ContractWatch(abi::Descriptor descriptor, TemporaryDirectory folder)
    : descriptor_(std::move(descriptor)), folder_(std::move(folder)) {}

Result<ContractWatch> ContractWatch::Create(const abi::Descriptor& descriptor) {
  TemporaryDirectory folder = AUG_TRY(TemporaryDirectory::CreatePrivate());
  AUG_TRY(WriteFile(folder.path() / "plan", PlanText(descriptor)));
  return ContractWatch(descriptor, std::move(folder));
}

Result<ProcessOptions> ContractWatch::Prepare(const abi::Target& target) const {
  Path folder = ToolchainRoot() / "lib/august/watch" / target.triple;
  if (!IsFile(folder / kWatcher)) {
    return Error("NATIVE_CONTRACT", fmt::format("this installation has no watcher for `{}`", target.triple))
        .At(folder / kWatcher)
        .Help("run `bind test` on a machine of that target, or install august-pkg again");
  }

  AUG_TRY(WriteFile(folder_.path() / "log", ""));
  // `LD_PRELOAD` splits at spaces, so the folder is given apart from the name.
  return ProcessOptions{.environment = {{"LD_LIBRARY_PATH", folder.string()},
                                        {"LD_PRELOAD", kWatcher},
                                        {watch::kPlanVariable, RealPath(folder_.path() / "plan").string()},
                                        {watch::kLogVariable, RealPath(folder_.path() / "log").string()}},
                        .timeout_ms = kCaseTimeoutMs};
}

Result<void> ContractWatch::Collect(const std::string& title, const ProcessResult& result) {
  std::string log = AUG_TRY(ReadFile(folder_.path() / "log"));
  bool finished = log.empty();
  bool explained = false;
  for (std::string_view line : SplitLines(log)) {
    std::vector<std::string_view> fields = Split(line, '\t');
    fields.resize(3);
    std::string_view event = fields[0] == "crash" ? RefineCrash(result.errors) : fields[0];
    std::string symbol(fields[1]);

    if (event == watch::kCalled) called_.insert(symbol);
    if (event == watch::kFailed) failed_.insert(symbol);
    if (event == watch::kFinished) finished = true;

    const auto* rule = std::find_if(kRules.begin(), kRules.end(), [&](const Rule& row) { return row.name == event; });
    if (rule == kRules.end()) continue;
    explained |= rule->severity == abi::Severity::kError;
    if (std::any_of(report_.findings.begin(), report_.findings.end(),
                    [&](const abi::Finding& known) { return known.rule == event && known.subject == symbol; })) {
      continue;
    }

    abi::Finding& finding =
        report_.Add(rule->severity, std::string(event), symbol, fmt::format("`{}` {}", symbol, rule->problem));
    finding.At(title).Help(std::string(rule->help));
    if (!fields[2].empty()) finding.Detail(fmt::format("cause: {}", fields[2]));
    if (fields[0] == "crash") ShowOutput(finding, result.errors);
  }

  if (!explained && (!result.ok() || !finished)) {
    std::string how = result.ok() ? "ended before its memory could be examined" : result.Describe();
    ShowOutput(report_.Fail("test", "", "a test " + how).At(title).Help("run `august-pkg test`"), result.errors);
  }
  return {};
}

abi::Report ContractWatch::Conclude() {
  std::vector<std::string> uncalled;
  std::set<std::string> unfailed;
  for (const std::string& symbol : descriptor_.Symbols()) {
    if (!called_.contains(symbol)) uncalled.push_back(symbol);
  }
  for (const abi::Function& function : descriptor_.functions) {
    if (function.status == abi::Status::kI32 && called_.contains(function.symbol) &&
        !failed_.contains(function.symbol)) {
      unfailed.insert(function.symbol);
    }
  }

  report_.checked.push_back(
      fmt::format("the calls of {} of {}", called_.size(), Count(descriptor_.Symbols().size(), "symbol")));
  if (called_.empty() && report_.passed()) {
    report_.Add(abi::Severity::kWarning, "no-calls", "", "no call of the adapter was watched, so nothing was proved")
        .Help("write August tests that call it; an adapter that is linked statically cannot be watched");
  }

  if (!uncalled.empty()) report_.unchecked.push_back("what no test calls: " + Join(uncalled, ", "));
  if (!unfailed.empty()) {
    report_.unchecked.push_back("the failures of what no test makes fail: " +
                                Join({unfailed.begin(), unfailed.end()}, ", "));
  }
  report_.unchecked.emplace_back(
      "other targets, `workerSafe`, `uses`, `changes`, and memory that is not from the C heap");
  return std::move(report_);
}

}  // namespace august::author
