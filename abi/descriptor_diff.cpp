#include "abi/descriptor_diff.h"

#include <fmt/core.h>

#include <algorithm>
#include <limits>

#include "support/text.h"

namespace august::abi {
namespace {

std::string TypeOf(const View& view) {
  return view.resource.empty() ? std::string(KindName(view.kind)) : view.resource;
}
std::string OrNone(std::string text) {
  return text.empty() ? "none" : std::move(text);
}
std::string BoundText(const std::optional<int64_t>& bound) {
  return bound ? std::to_string(*bound) : "none";
}

std::string SortedList(std::vector<std::string> words) {
  std::sort(words.begin(), words.end());
  return OrNone(Join(words, ", "));
}

std::string Labels(const Function& function) {
  std::vector<std::string> names;
  names.reserve(function.params.size());
  for (const View& param : function.params) names.push_back(param.name);
  return "(" + Join(names, ", ") + ")";
}

/// Whether every value within the bounds of `inner` is within those of `outer`.
bool Admits(const View& outer, const View& inner) {
  using Limits = std::numeric_limits<int64_t>;
  return outer.minimum.value_or(Limits::min()) <= inner.minimum.value_or(Limits::min()) &&
         outer.maximum.value_or(Limits::max()) >= inner.maximum.value_or(Limits::max());
}

/// The changes to one function or resource. A package brings its own library, so what only C sees breaks nobody.
class Comparison {
 public:
  Comparison(std::string subject, std::vector<DescriptorChange>& changes)
      : subject_(std::move(subject)), changes_(changes) {}

  void Add(std::string_view phrase, bool breaking) {
    changes_.push_back({subject_, fmt::format("`{}`: {}", subject_, phrase), breaking});
  }

  /// Returns whether the two are the same.
  bool Compare(std::string_view what, std::string_view before, std::string_view after, bool breaking) {
    if (before != after) Add(fmt::format("{} changed from `{}` to `{}`", what, before, after), breaking);
    return before == after;
  }

  void CompareFunctions(const Function& before, const Function& after) {
    Compare("the C symbol", before.symbol, after.symbol, false);
    if (Compare("the inputs", Labels(before), Labels(after), true)) {
      for (size_t i = 0; i < before.params.size(); ++i) CompareViews(before.params[i], after.params[i]);
    }
    CompareViews(before.result, after.result);
    Compare("the error", OrNone(before.error), OrNone(after.error), true);
    CompareEffects("`uses`", before.uses, after.uses);
    CompareEffects("`changes`", before.changes, after.changes);
    if (before.worker_safe != after.worker_safe) {
      Add(after.worker_safe ? "may now run in a worker" : "may no longer run in a worker", before.worker_safe);
    }
  }

 private:
  void CompareViews(const View& before, const View& after) {
    bool input = !before.name.empty();
    std::string what = input ? fmt::format("input `{}`", before.name) : "the result";
    if (!Compare(what, TypeOf(before), TypeOf(after), true)) return;
    Compare("the ownership of " + what, OwnershipName(before.ownership), OwnershipName(after.ownership), true);
    auto release = [](const View& view) { return view.release + (view.release_length ? " with the length" : ""); };
    Compare("the release of " + what, release(before), release(after), false);
    // Callers rely on an input's range not shrinking, and on a result's not growing.
    auto range = [](const View& view) { return BoundText(view.minimum) + " to " + BoundText(view.maximum); };
    Compare("the range of " + what, range(before), range(after),
            !(input ? Admits(after, before) : Admits(before, after)));
  }

  void CompareEffects(std::string_view what, const std::vector<std::string>& before,
                      const std::vector<std::string>& after) {
    bool grew = std::any_of(after.begin(), after.end(), [&](const std::string& effect) {
      return std::find(before.begin(), before.end(), effect) == before.end();
    });
    Compare(what, SortedList(before), SortedList(after), grew);
  }

  std::string subject_;
  std::vector<DescriptorChange>& changes_;
};

}  // namespace

std::vector<DescriptorChange> DiffDescriptors(const Descriptor& before, const Descriptor& after) {
  std::vector<DescriptorChange> changes;
  for (const Resource& old : before.resources) {
    Comparison comparison(old.identity(), changes);
    if (const Resource* current = after.FindResource(old.identity())) {
      comparison.Compare("the release function", old.release, current->release, false);
    } else {
      comparison.Add("the resource was removed", true);
    }
  }
  for (const Resource& resource : after.resources) {
    if (!before.FindResource(resource.identity())) {
      Comparison(resource.identity(), changes).Add("the resource was added", false);
    }
  }
  for (const Function& old : before.functions) {
    Comparison comparison(old.identity(), changes);
    if (const Function* current = after.FindFunction(old.identity())) {
      comparison.CompareFunctions(old, *current);
    } else {
      comparison.Add("the function was removed", true);
    }
  }
  for (const Function& function : after.functions) {
    if (!before.FindFunction(function.identity())) {
      Comparison(function.identity(), changes).Add("the function was added", false);
    }
  }
  return changes;
}

}  // namespace august::abi
