#include "driver/compare/api_changes.h"

#include <fmt/core.h>

#include <algorithm>
#include <optional>

#include "support/text.h"

namespace august::driver {
namespace {

using check::ApiItem;
using check::ApiParameter;
using Names = std::vector<std::string>;

template <typename Item>
const Item* Find(const std::vector<Item>& items, std::string Item::* key, const std::string& value) {
  auto found = std::find_if(items.begin(), items.end(), [&](const Item& item) { return item.*key == value; });
  return found == items.end() ? nullptr : &*found;
}

std::string Spelling(const ApiParameter& parameter) {
  return parameter.modifier.empty() ? parameter.type : parameter.modifier + " " + parameter.type;
}

class ApiComparison {
 public:
  /// `owner` is null for the exports themselves, and else the type whose members these are.
  void CompareItems(const std::vector<ApiItem>& before, const std::vector<ApiItem>& after, const ApiItem* owner) {
    std::string prefix = owner == nullptr ? "" : owner->name + ".";
    bool implemented = owner != nullptr && (owner->kind == "interface" || owner->kind == "capability");

    for (const ApiItem& old_item : before) {
      const ApiItem* new_item = Find(after, &ApiItem::name, old_item.name);
      if (new_item == nullptr) {
        Report(Impact::kBreaking, prefix + old_item.name, "was removed");
      } else {
        CompareItem(prefix + old_item.name, old_item, *new_item, implemented);
      }
    }

    for (const ApiItem& item : after) {
      if (Find(before, &ApiItem::name, item.name) != nullptr) continue;
      if (item.kind == "abstract method") {
        Report(Impact::kBreaking, prefix + item.name, "was added, and every implementation must supply it");
      } else {
        Report(Impact::kAddition, prefix + item.name, "was added");
      }
    }
  }

  std::vector<Change> Take() { return std::move(changes_); }

 private:
  void Report(Impact impact, const std::string& name, const std::string& what) {
    changes_.push_back({impact, "api", fmt::format("`{}` {}", name, what)});
  }

  /// Consumers' classes must match the signature of a method that they implement, so there even a change that would
  /// suit every caller is breaking.
  void CompareItem(const std::string& name, const ApiItem& before, const ApiItem& after, bool implemented) {
    if (before.kind != after.kind) {
      bool relaxed = (before.kind == "abstract method" && after.kind == "method") ||
                     (before.kind == "field" && after.kind == "mutable field");
      Report(relaxed ? Impact::kAddition : Impact::kBreaking, name,
             fmt::format("changed from {} to {}", before.kind, after.kind));
      if (!relaxed) return;
    }

    if (before.type_parameters != after.type_parameters) {
      Report(Impact::kBreaking, name,
             fmt::format("has the type parameters `<{}>`, not `<{}>`", Join(after.type_parameters, ", "),
                         Join(before.type_parameters, ", ")));
    }

    Impact relaxation = implemented ? Impact::kBreaking : Impact::kAddition;
    const check::ApiSignature& old_signature = before.signature;
    const check::ApiSignature& signature = after.signature;
    CompareParameters(name, old_signature.parameters, signature.parameters, relaxation);
    if (old_signature.result != signature.result) {
      Report(Impact::kBreaking, name, fmt::format("gives `{}`, not `{}`", signature.result, old_signature.result));
    }

    CompareNames(name, "throws", old_signature.errors, signature.errors, Impact::kBreaking, relaxation);
    CompareNames(name, "uses", old_signature.uses, signature.uses, Impact::kBreaking, relaxation);
    CompareNames(name, "changes", old_signature.changes, signature.changes, Impact::kBreaking, relaxation);

    // A `match` must name every record of a choice.
    bool choice = after.kind == "choice";
    CompareNames(name, choice ? "includes" : "implements", before.related_types, after.related_types,
                 choice ? Impact::kBreaking : Impact::kAddition, Impact::kBreaking);
    CompareItems(before.members, after.members, &after);
  }

  /// `relaxation` is the impact of a change that suits every caller.
  void CompareParameters(const std::string& name, const std::vector<ApiParameter>& before,
                         const std::vector<ApiParameter>& after, Impact relaxation) {
    size_t reported = changes_.size();
    for (const ApiParameter& old_input : before) {
      const ApiParameter* input = Find(after, &ApiParameter::label, old_input.label);
      if (input == nullptr) {
        // Callers never name an injected input.
        Report(old_input.modifier == "resolve" ? relaxation : Impact::kBreaking, name,
               fmt::format("no longer takes `{}`", old_input.label));
      } else if (Spelling(*input) != Spelling(old_input)) {
        Report(Spelling(*input) == "optional " + Spelling(old_input) ? relaxation : Impact::kBreaking, name,
               fmt::format("takes `{}` as `{}`, not `{}`", input->label, Spelling(*input), Spelling(old_input)));
      } else if (input->may_omit != old_input.may_omit) {
        Report(input->may_omit ? relaxation : Impact::kBreaking, name,
               fmt::format("{} requires `{}`", input->may_omit ? "no longer" : "now", input->label));
      }
    }

    for (const ApiParameter& input : after) {
      if (Find(before, &ApiParameter::label, input.label) != nullptr) continue;
      Report(input.may_omit ? relaxation : Impact::kBreaking, name,
             fmt::format("has the new {} input `{}`", input.may_omit ? "optional" : "required", input.label));
    }

    // Arguments go by label, so only an implementation minds their order.
    if (changes_.size() == reported && before != after && relaxation == Impact::kBreaking) {
      Report(Impact::kBreaking, name, "takes its inputs in another order");
    }
  }

  void CompareNames(const std::string& name, std::string_view verb, const Names& before, const Names& after,
                    Impact if_added, Impact if_removed) {
    for (const std::string& entry : after) {
      if (std::count(before.begin(), before.end(), entry) == 0) {
        Report(if_added, name, fmt::format("now {} `{}`", verb, entry));
      }
    }

    for (const std::string& entry : before) {
      if (std::count(after.begin(), after.end(), entry) == 0) {
        Report(if_removed, name, fmt::format("no longer {} `{}`", verb, entry));
      }
    }
  }

  std::vector<Change> changes_;
};

/// What breaks for those who get values of a type that they cannot import, and so cannot construct. Types may share a
/// name, so the closest of that name counts. If there is none, the signatures that named it have changed, and say so.
std::vector<Change> CompareReachedType(const ApiItem& before, const check::Api& after) {
  std::optional<std::vector<Change>> fewest;
  for (const std::vector<ApiItem>* items : {&after.reached_types, &after.items}) {
    for (const ApiItem& item : *items) {
      if (item.name != before.name && !item.name.ends_with("." + before.name)) continue;
      ApiItem candidate = item;
      candidate.name = before.name;
      candidate.signature = {};

      ApiComparison comparison;
      comparison.CompareItems({before}, {candidate}, nullptr);
      std::vector<Change> breaks = comparison.Take();
      std::erase_if(breaks, [](const Change& change) { return change.impact != Impact::kBreaking; });
      if (!fewest || breaks.size() < fewest->size()) fewest = std::move(breaks);
    }
  }
  return fewest.value_or(std::vector<Change>());
}

}  // namespace

std::vector<Change> CompareApis(const check::Api& before, const check::Api& after) {
  ApiComparison comparison;
  comparison.CompareItems(before.items, after.items, nullptr);
  std::vector<Change> changes = comparison.Take();

  for (const ApiItem& type : before.reached_types) {
    for (Change& change : CompareReachedType(type, after)) changes.push_back(std::move(change));
  }
  return changes;
}

}  // namespace august::driver
