#include "author/generate/review.h"

#include <fmt/core.h>

#include <algorithm>

#include "author/archive/binding.h"
#include "author/generate/generate.h"
#include "author/generate/guess/guesser.h"
#include "author/generate/library.h"
#include "author/generate/rust/planner.h"
#include "author/prove/checks.h"
#include "support/text.h"

namespace august::author::generate {
namespace {

/// The host, if the recipe lists it.
const RecipeTarget& NearestTarget(const Recipe& recipe) {
  auto host = std::ranges::find(recipe.targets, abi::CurrentHost().target, &RecipeTarget::platform);
  return host == recipe.targets.end() ? recipe.targets.front() : *host;
}

/// The August names of the functions that were bound when the binding was last generated.
std::set<std::string> BoundBefore(const Path& package) {
  std::set<std::string> names;
  Result<abi::Descriptor> descriptor = abi::ReadDescriptor(package / abi::kDescriptorFile);
  if (!descriptor) return names;

  for (const abi::Function& function : descriptor->functions) {
    if (function.module == kModule) names.insert(function.name.substr(1));
  }
  return names;
}

/// Proposes rules, and tries them until the binding can be generated.
class Proposal {
 public:
  Proposal(std::string text, const std::vector<Library>& libraries, AdapterBuild& build)
      : text_(std::move(text)), libraries_(libraries), build_(build) {}

  Result<RulesUpdate> Run(const Rules& written) {
    RulesUpdate update;
    Plan before = MakePlan(written, libraries_, IsPortable(), update.faults);

    // A function that was bound before has been looked at. Its author may have deleted a guess on purpose.
    std::set<std::string> known = BoundBefore(build_.job().workspace.package());
    std::set<std::string> settled;
    for (const Function& function : before.functions) {
      if (known.contains(function.name)) settled.insert(function.c_name);
    }
    guesses_ = Guess(libraries_[0], written, settled);

    // A repair can uncover another fault, but never undoes an earlier one, so this ends.
    for (bool is_repaired = true; is_repaired;) {
      abi::Report faults = AUG_TRY(Try(update.coverage));
      is_repaired = Repair(faults, libraries_[0].header, written, guesses_);
      if (!is_repaired) update.faults = std::move(faults);
    }

    // A guess that does not get its function bound is not worth a review.
    for (const Coverage& entry : update.coverage) {
      if (entry.state != Coverage::State::kUnbound) continue;
      std::erase_if(guesses_,
                    [&](const GuessedRule& each) { return each.table == "function" && each.match == entry.c_name; });
    }
    update.guesses = CountRules(guesses_);
    return update;
  }

  std::string Text() const {
    std::string more = RulesText(guesses_);
    if (text_.find("\r\n") != std::string::npos) more = ReplaceAll(more, "\n", "\r\n");
    return text_ + (text_.ends_with('\n') || more.empty() ? "" : "\n") + more;
  }

 private:
  bool IsPortable() const { return build_.job().recipe.targets.size() > 1; }

  Result<abi::Report> Try(std::vector<Coverage>& coverage) {
    abi::Report faults;
    Rules rules = AUG_TRY(ParseRules(WithoutByteOrderMark(Text())));
    Plan plan = MakePlan(rules, libraries_, IsPortable(), faults);
    coverage = plan.coverage;
    if (!faults.passed()) return faults;
    return AUG_TRY(Generate(rules, plan, libraries_[0], {}, "src", build_)).faults;
  }

  std::string text_;
  const std::vector<Library>& libraries_;
  AdapterBuild& build_;
  std::vector<GuessedRule> guesses_;
};

/// Rust's types leave nothing to guess.
Result<RulesUpdate> ReviewCrate(const Path& package, const Rules& rules) {
  RulesUpdate update;
  std::vector<rust::Item> items = AUG_TRY(rust::ReadCrate(package));
  update.coverage = rust::PlanCrate(items, rules, update.faults).plan.coverage;
  return update;
}

}  // namespace

Result<std::vector<Coverage>> FindCoverage(const Path& package, bool offline) {
  Rules rules = AUG_TRY(ReadRules(package));
  if (rules.is_rust) return AUG_TRY(ReviewCrate(package, rules)).coverage;

  Binding binding = AUG_TRY(Binding::Open(package));
  FileLock lock = AUG_TRY(binding.Lock());
  AdapterBuild build =
      AUG_TRY(AdapterBuild::Prepare(binding.root, binding.recipe, NearestTarget(binding.recipe), {.offline = offline}));

  abi::Report faults;
  Plan plan = MakePlan(rules, AUG_TRY(ReadLibraries(rules, build)), binding.recipe.targets.size() > 1, faults);
  AUG_TRY(Require(faults, kRulesCode));
  return std::move(plan.coverage);
}

Result<RulesUpdate> AppendGuesses(const Path& package, bool offline) {
  Rules rules = AUG_TRY(ReadRules(package));
  if (rules.is_rust) return ReviewCrate(package, rules);

  Binding binding = AUG_TRY(Binding::Open(package));
  FileLock lock = AUG_TRY(binding.Lock());
  AdapterBuild build =
      AUG_TRY(AdapterBuild::Prepare(binding.root, binding.recipe, NearestTarget(binding.recipe), {.offline = offline}));
  std::vector<Library> libraries = AUG_TRY(ReadLibraries(rules, build));

  Proposal proposal(AUG_TRY(ReadFile(package / kRulesFile)), libraries, build);
  RulesUpdate update = AUG_TRY(proposal.Run(rules));
  if (update.guesses != 0) AUG_TRY(ReplaceFile(package / kRulesFile, proposal.Text(), Durability::kSynced));
  return update;
}

Result<void> RequireReviewed(const Path& package) {
  if (!HasRules(package)) return {};

  Rules rules = AUG_TRY(ReadRules(package));
  if (rules.guesses.empty()) return {};
  return Error("PACKAGE_RELEASE",
               fmt::format("{} still a guess",
                           rules.guesses.size() == 1 ? "1 rule is" : fmt::format("{} rules are", rules.guesses.size())))
      .At(PlaceInRules(rules.guesses.front()))
      .Help("check each against the library's manual, then delete its `guess` key");
}

}  // namespace august::author::generate
