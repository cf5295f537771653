#include "abi/descriptor_diff.h"

#include <fmt/core.h>

#include <algorithm>
#include <limits>
#include <map>

#include "support/text.h"

namespace august::abi {
namespace {

std::string TypeOf(const View& view) {
  const std::string& identity = view.type_identity();
  return fmt::format("{}{}", view.optional ? "optional " : "", identity.empty() ? KindName(view.kind) : identity);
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

std::string Labels(const std::vector<View>& views) {
  std::vector<std::string> names;
  names.reserve(views.size());
  for (const View& view : views) names.push_back(view.name);
  return "(" + Join(names, ", ") + ")";
}

/// Whether every value within the bounds of `inner` is within those of `outer`.
bool Admits(const View& outer, const View& inner) {
  using Limits = std::numeric_limits<int64_t>;
  return outer.minimum.value_or(Limits::min()) <= inner.minimum.value_or(Limits::min()) &&
         outer.maximum.value_or(Limits::max()) >= inner.maximum.value_or(Limits::max());
}

/// The changes to one function, callback or resource. A package brings its own library, so what only C sees breaks
/// nobody.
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

  void CompareEntries(const Resource& before, const Resource& after) {
    Compare("the release function", before.release, after.release, false);
  }

  void CompareEntries(const Function& before, const Function& after) {
    Compare("the C symbol", before.symbol, after.symbol, false);
    CompareSignatures(before, after, true);
    CompareEffects("`uses`", before.uses, after.uses);
    CompareEffects("`changes`", before.changes, after.changes);

    if (before.worker_safe != after.worker_safe) {
      Add(after.worker_safe ? "may now run in a worker" : "may no longer run in a worker", before.worker_safe);
    }
    // Such a call is refused inside `lock`.
    if (before.runs_callbacks != after.runs_callbacks) {
      Add(after.runs_callbacks ? "may now run kept callbacks" : "no longer runs kept callbacks", after.runs_callbacks);
    }
  }

  /// Users implement a callback, so its inputs are what they receive, and its effects are what they are allowed.
  void CompareEntries(const Callback& before, const Callback& after) {
    Compare("the method", before.method, after.method, true);
    CompareSignatures(before, after, false);
    Compare("`uses`", SortedList(before.uses), SortedList(after.uses), HasMore(before.uses, after.uses));
  }

 private:
  template <typename Entry>
  void CompareSignatures(const Entry& before, const Entry& after, bool users_call_it) {
    if (Compare("the inputs", Labels(before.params), Labels(after.params), true)) {
      for (size_t i = 0; i < before.params.size(); ++i) {
        CompareViews(fmt::format("input `{}`", before.params[i].name), before.params[i], after.params[i],
                     users_call_it);
      }
    }
    CompareViews("the result", before.result, after.result, !users_call_it);
    Compare("the error", OrNone(before.error), OrNone(after.error), true);
  }

  void CompareViews(const std::string& what, const View& before, const View& after, bool users_supply_it) {
    if (!Compare(what, TypeOf(before), TypeOf(after), true)) return;
    Compare("the ownership of " + what, OwnershipName(before.ownership), OwnershipName(after.ownership), true);

    auto release = [](const View& view) { return view.release + (view.release_length ? " with the length" : ""); };
    Compare("the release of " + what, release(before), release(after), false);

    // Users rely on the range of what they supply not shrinking, and on that of what they receive not growing.
    auto range = [](const View& view) { return BoundText(view.minimum) + " to " + BoundText(view.maximum); };
    Compare("the range of " + what, range(before), range(after),
            !(users_supply_it ? Admits(after, before) : Admits(before, after)));

    if (!Compare("the fields of " + what, Labels(before.fields), Labels(after.fields), true)) return;
    for (size_t i = 0; i < before.fields.size(); ++i) {
      CompareViews(fmt::format("`{}` of {}", before.fields[i].name, what), before.fields[i], after.fields[i],
                   users_supply_it);
    }
  }

  static bool HasMore(const std::vector<std::string>& effects, const std::vector<std::string>& than) {
    return std::ranges::any_of(
        effects, [&](const std::string& effect) { return std::ranges::find(than, effect) == than.end(); });
  }

  void CompareEffects(std::string_view what, const std::vector<std::string>& before,
                      const std::vector<std::string>& after) {
    Compare(what, SortedList(before), SortedList(after), HasMore(after, before));
  }

  std::string subject_;
  std::vector<DescriptorChange>& changes_;
};

template <typename Entry>
void DiffEntries(std::string_view noun, const std::vector<Entry>& before, const std::vector<Entry>& after,
                 std::vector<DescriptorChange>& changes) {
  std::map<std::string, const Entry*> unmatched;
  for (const Entry& entry : after) unmatched[entry.identity()] = &entry;

  for (const Entry& old : before) {
    Comparison comparison(old.identity(), changes);
    if (auto current = unmatched.extract(old.identity())) {
      comparison.CompareEntries(old, *current.mapped());
    } else {
      comparison.Add(fmt::format("the {} was removed", noun), true);
    }
  }

  for (const Entry& entry : after) {
    if (!unmatched.contains(entry.identity())) continue;
    Comparison(entry.identity(), changes).Add(fmt::format("the {} was added", noun), false);
  }
}

}  // namespace

std::vector<DescriptorChange> DiffDescriptors(const Descriptor& before, const Descriptor& after) {
  std::vector<DescriptorChange> changes;
  DiffEntries("resource", before.resources, after.resources, changes);
  DiffEntries("callback", before.callbacks, after.callbacks, changes);
  DiffEntries("function", before.functions, after.functions, changes);
  return changes;
}

}  // namespace august::abi
