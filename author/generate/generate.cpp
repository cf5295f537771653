#include "author/generate/generate.h"

#include <fmt/core.h>

#include <algorithm>

#include "abi/signature.h"
#include "author/generate/library.h"
#include "author/generate/rust/shims.h"
#include "author/generate/write/adapter.h"
#include "author/generate/write/august.h"
#include "author/generate/write/coverage.h"
#include "author/prove/checks.h"
#include "support/events.h"
#include "support/text.h"
#include "support/toolchain.h"

namespace august::author::generate {
namespace {

/// The generated entries come first, since the writers find them by their position.
abi::Descriptor Merge(abi::Descriptor generated, const abi::Descriptor& written) {
  generated.resources.insert(generated.resources.end(), written.resources.begin(), written.resources.end());
  generated.functions.insert(generated.functions.end(), written.functions.begin(), written.functions.end());
  generated.callbacks.insert(generated.callbacks.end(), written.callbacks.begin(), written.callbacks.end());
  generated.profile = std::max({abi::LeastProfile(generated), generated.profile, written.profile});
  return generated;
}

/// Compiles the adapter as far as its syntax, and turns each error into a fault of the rule behind that line.
Result<abi::Report> CheckAdapter(const Adapter& adapter, const Rules& rules, AdapterBuild& build) {
  const std::string path = AdapterSourcePath(rules);
  AUG_TRY(build.Substitute(fmt::format("native/{}", kGeneratedHeader), adapter.header));
  AUG_TRY(build.Substitute(path, adapter.source.text()));
  abi::Report errors = AUG_TRY(CheckSyntax(build.job().workspace.root() / path, rules, build));

  abi::Report faults;
  std::set<std::pair<uint32_t, std::string>> reported;
  for (const abi::Finding& error : errors.findings) {
    // A place is `FILE:LINE:COLUMN`.
    size_t file_end = error.place.find(path + ":");
    Code::Origin origin;
    if (file_end != std::string::npos) {
      std::string_view line = Split(std::string_view(error.place).substr(file_end + path.size() + 1), ':').front();
      origin = adapter.source.OriginOf(static_cast<size_t>(ParseInteger(line).value_or(0)));
    }
    if (!reported.emplace(origin.line, origin.line == 0 ? origin.subject : "").second) continue;

    std::string what = origin.subject.empty() ? "the adapter" : fmt::format("the C for `{}`", origin.subject);
    abi::Finding& fault = faults.Fail("compile", origin.subject, what + " does not compile")
                              .At(origin.subject.empty() ? error.place : PlaceInRules(origin.line));
    fault.details = error.details;
    fault.Help(origin.line != 0 ? "a rule's value is a C expression over the function's parameters and `result`"
                                : "`skip` the function, or bind a `static inline` function that calls it");
  }
  return faults;
}

Result<void> UpdateExports(const Path& file, const std::vector<std::string>& names) {
  std::string before = IsFile(file) ? AUG_TRY(ReadFile(file)) : "";
  std::string_view lines = WithoutByteOrderMark(before);
  std::string after = before.substr(0, before.size() - lines.size()) + WithExports(lines, names);
  if (after == before || (names.empty() && Trim(after) == Trim(before))) return {};
  return ReplaceFile(file, after);
}

/// How the generated header includes the author's own, if there is one.
std::string OtherHeader(const Recipe& recipe) {
  return recipe.header == kGeneratedHeader ? "" : fmt::format("\"../{}\"", recipe.header);
}

/// What is the same for every language: the descriptor and the August side.
Generated WriteAugustSide(const Rules& rules, const Plan& plan, const abi::Descriptor& own,
                          const abi::Descriptor& written, const std::string& source, const Recipe& recipe) {
  Generated generated;
  if (recipe.generates_bindings) generated.files = DescriptorFiles(written, source);
  generated.files[std::string(abi::kDescriptorFile)] = ToJson(Merge(own, written)).Pretty();
  generated.files[(Path(source) / kModule).lexically_normal().string() + ".aug"] =
      WriteModule(plan, own, Fingerprint(own));
  if (rules.exports) generated.exports = ExportedNames(plan);
  generated.summary = CoverageSummary(plan.coverage);
  return generated;
}

Result<Generated> GenerateFromHeaders(const Rules& rules, const abi::Descriptor& written, const std::string& source,
                                      AdapterBuild& build) {
  std::vector<Library> libraries = AUG_TRY(ReadLibraries(rules, build));
  abi::Report faults;
  Plan plan = MakePlan(rules, libraries, build.job().recipe.targets.size() > 1, faults);
  AUG_TRY(Require(faults, kRulesCode));
  return Generate(rules, plan, libraries[0], written, source, build);
}

Result<Generated> GenerateFromCrate(const Rules& rules, const abi::Descriptor& written, const std::string& source,
                                    const Job& job) {
  std::vector<rust::Item> items = AUG_TRY(rust::ReadCrate(job.workspace.package()));
  abi::Report faults;
  rust::CratePlan crate = rust::PlanCrate(items, rules, faults);
  AUG_TRY(Require(faults, kRulesCode));

  const Symbols symbols(job.recipe.library);
  const abi::Descriptor own = rust::DescriptorOf(crate, symbols);
  Adapter adapter = rust::WriteShims(crate, symbols, own, Fingerprint(own), OtherHeader(job.recipe));

  Generated generated = WriteAugustSide(rules, crate.plan, own, written, source, job.recipe);
  generated.files[fmt::format("native/{}", kGeneratedHeader)] = adapter.header;
  generated.files[rust::kShims] = adapter.source.text();
  generated.files["native/generated/support.rs"] = AUG_TRY(ReadFile(ToolchainRoot() / "share/august/rust/support.rs"));
  return generated;
}

}  // namespace

Result<Generated> Generate(const Rules& rules, const Plan& planned, const Library& library,
                           const abi::Descriptor& written, const std::string& source, AdapterBuild& build) {
  const Job& job = build.job();
  const Symbols symbols(job.recipe.library);
  Plan plan = planned;
  plan.includes = IncludesOf(rules, job.workspace.package());
  plan.hidden_macros = AUG_TRY(CollidingMacros(library.header));

  // Only the second profile says what a handle is, which a binding that builds on this one must know.
  abi::Descriptor own = DescriptorOf(plan, symbols);
  if (!job.recipe.headers.empty() && !own.resources.empty()) own.profile = abi::Profile::kSecond;
  abi::Descriptor for_adapter = own;
  for_adapter.profile = Merge(own, written).profile;
  Adapter adapter = WriteAdapter(plan, symbols, for_adapter, Fingerprint(own), OtherHeader(job.recipe));

  Generated generated = WriteAugustSide(rules, plan, own, written, source, job.recipe);
  generated.faults = AUG_TRY(CheckAdapter(adapter, rules, build));
  generated.files[fmt::format("native/{}", kGeneratedHeader)] = adapter.header + MissingSymbolsComment(library.missing);
  generated.files[AdapterSourcePath(rules)] = adapter.source.text();
  return generated;
}

Result<void> GenerateFromRules(const std::string& source, const abi::Descriptor& written, AdapterBuild& build) {
  const Path& package = build.job().workspace.package();
  Rules rules = AUG_TRY(ReadRules(package));
  Generated generated = AUG_TRY(rules.is_rust ? GenerateFromCrate(rules, written, source, build.job())
                                              : GenerateFromHeaders(rules, written, source, build));
  AUG_TRY(Require(generated.faults, kRulesCode));

  AUG_TRY(WriteGenerated(package, source, std::string(rules.is_rust ? rust::kCrateRoot : kRulesFile), generated.files));
  AUG_TRY(UpdateExports(package / source / "export.aug", generated.exports));
  ReportStatus("Bound", generated.summary);
  return {};
}

abi::Descriptor WithoutGenerated(abi::Descriptor descriptor) {
  auto is_generated = [](const auto& entry) { return entry.module == kModule; };
  std::erase_if(descriptor.resources,
                [&](const abi::Resource& entry) { return is_generated(entry) || entry.release.empty(); });
  std::erase_if(descriptor.functions, is_generated);
  std::erase_if(descriptor.callbacks, is_generated);
  descriptor.profile = abi::LeastProfile(descriptor);
  return descriptor;
}

}  // namespace august::author::generate
