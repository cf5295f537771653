#include "author/prove/contracts.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "abi/watch/protocol.h"
#include "support/text.h"
#include "support/toolchain.h"

namespace august::author {
namespace {

using watch::Slot;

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
    {"allocator-mismatch", "frees memory with the wrong allocator", "release a result with the allocator that made it"},
    {"leak", "leaks memory", "free it on every path; a consumed input is the adapter's even when the call fails"},
    {"double-release", "releases memory twice", "free a result only in its release function, or where it is consumed"},
    {"freed-resource", "was given a resource that the adapter had freed",
     "declare `consume` where a resource is freed"},
    {"dangling-output", "leaves a dangling output",
     "August releases any output that is not null, even after a failure: set it last, to memory of its own"},
    {"result-length", "returns a length longer than its buffer", "count bytes for text and bytes, and items for lists"},
    {"retained-input", "keeps a pointer that was only lent to it", "copy whatever must outlive the call"},
    {"overread", "reads past the end of an input", "go by the length: no NUL follows an input"},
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

/// For each kind, in the order of abi::Kind.
constexpr std::array kInputSlots = {Slot::kVoid,  Slot::kInt64, Slot::kInt32,  Slot::kDouble, Slot::kByte,
                                    Slot::kBytes, Slot::kBytes, Slot::kFloats, Slot::kTexts,  Slot::kResource};

Slot InputSlot(const abi::View& view) {
  return view.ownership == abi::Ownership::kConsume ? Slot::kConsumed : kInputSlots[static_cast<size_t>(view.kind)];
}

Slot OutputSlot(abi::Kind kind) {
  if (kind == abi::Kind::kResource) return Slot::kResourceOut;
  if (kind == abi::Kind::kF64List) return Slot::kFloatsOut;
  return abi::IsBuffer(kind) ? Slot::kBytesOut : Slot::kScalarOut;
}

std::string PlanLine(const std::string& symbol, const std::vector<Slot>& slots) {
  std::string line = symbol + " ";
  for (Slot slot : slots) line += static_cast<char>(slot);
  return line + "\n";
}

std::string Plan(const abi::Descriptor& descriptor) {
  std::string plan;
  for (const abi::Resource& resource : descriptor.resources)
    plan += PlanLine(resource.release, {Slot::kVoid, Slot::kReleased});
  for (const abi::Function& function : descriptor.functions) {
    bool direct = function.status == abi::Status::kDirect;
    std::vector<Slot> slots = {direct ? InputSlot(function.result) : Slot::kInt32};
    for (const abi::View& param : function.params) slots.push_back(InputSlot(param));
    if (!direct && function.result.kind != abi::Kind::kVoid) slots.push_back(OutputSlot(function.result.kind));
    if (!direct) slots.push_back(Slot::kErrorRecord);
    plan += PlanLine(function.symbol, slots);
    if (!abi::IsBuffer(function.result.kind)) continue;
    slots = {Slot::kVoid, Slot::kReleased};
    if (function.result.release_length) slots.push_back(Slot::kInt64);
    plan += PlanLine(function.result.release, slots);
  }
  return plan;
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
  AUG_TRY(WriteFile(folder.path() / "plan", Plan(descriptor)));
  return ContractWatch(descriptor, std::move(folder));
}

Result<ProcessOptions> ContractWatch::Prepare() const {
  Path folder = ToolchainRoot() / "lib/august/watch";
  if (!IsFile(folder / kWatcher)) {
    return Error("NATIVE_CONTRACT", "this installation has no watcher")
        .At(folder / kWatcher)
        .Help("install august-pkg again");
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
