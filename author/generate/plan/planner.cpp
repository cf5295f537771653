#include "author/generate/plan/planner.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "abi/descriptor.h"
#include "author/generate/plan/call.h"
#include "author/generate/plan/constants.h"
#include "author/generate/plan/namespace.h"
#include "support/text.h"

namespace august::author::generate {
namespace {

using Kind = abi::TypeNode::Kind;
using State = Coverage::State;

/// Plans the types and functions of one target.
class TargetPlanner {
 public:
  TargetPlanner(const Rules& rules, const Library& library, bool is_portable, Usage& usage, abi::Report& faults)
      : rules_(rules),
        library_(library),
        header_(library.header),
        types_(library.header, rules, usage, is_portable),
        context_{library.header, types_, usage, faults} {}

  Plan Run() {
    for (const TypeRule& rule : types_.rules()) {
      if (rule.IsSlice() || (rule.settings.Has("is") && !rule.IsHandle())) CheckSlice(rule);
      if (rule.IsHandle()) AddHandle(rule);
    }
    for (const abi::CFunction& function : header_.functions) AddFunction(function);
    return std::move(plan_);
  }

 private:
  void Fault(const TypeRule& rule, std::string_view key, std::string_view problem, std::string help = "") {
    context_.faults.Fail("rule", rule.c_name, fmt::format("`{}`: {}", rule.c_name, problem))
        .At(PlaceInRules(rule.settings.Line(key)))
        .Help(std::move(help));
  }

  Settings SettingsOf(const abi::CFunction& function) { return MatchFunction(rules_, function, context_.usage); }

  void CheckSlice(const TypeRule& rule) {
    if (!rule.record || rule.IsHandle() || !rule.settings.Has("is") || !rule.IsSlice() ||
        !rule.settings.Has("length")) {
      return Fault(rule, "is", "a struct of a pointer and a length needs `is`, `data` and `length`, and is no handle");
    }

    auto type_of = [&](std::string_view key) {
      const std::vector<abi::CRecord::Member>& members = header_.records[*rule.record].members;
      auto member = std::ranges::find(members, rule.settings.Text(key), &abi::CRecord::Member::name);
      return member == members.end() ? abi::TypeNode() : header_.types[member->type.id];
    };
    abi::TypeNode data = type_of("data");
    if (data.kind != Kind::kPointer || (header_.Inner(data).kind != Kind::kVoid && header_.Inner(data).bits != 8)) {
      Fault(rule, "data", "`data` names no member that points to bytes");
    }
    if (type_of("length").kind != Kind::kInteger) Fault(rule, "length", "`length` names no member that is an integer");
  }

  void AddHandle(const TypeRule& rule) {
    Handle handle{.name = rule.name,
                  .c_name = rule.record && !rule.names_pointer ? header_.records[*rule.record].spelling : rule.c_name,
                  .c_type = rule.pointer_type,
                  .is_allocated = rule.settings.Has("allocate"),
                  .package = rule.settings.Text("package")};
    std::vector<std::string> releases = rule.settings.Words("release");
    if (rule.is_deletable) handle.drop = {"delete object"};
    if (!releases.empty()) handle.drop = DropOf(rule, releases.front());
    for (size_t index = 1; index < releases.size(); ++index) {
      // A misspelling here would leave the real function free to end a handle that August still holds.
      if (header_.Declarations(releases[index]).empty()) {
        Fault(rule, "release", fmt::format("the headers declare no `{}`", releases[index]));
      }
    }
    plan_.handles.push_back(handle);
    if (!handle.is_allocated) return;

    if (!rule.record || !header_.records[*rule.record].is_complete) {
      return Fault(rule, "allocate", "the header does not show its members, so only the library can allocate it");
    }
    plan_.functions.push_back(
        {.name = rule.name + "_new",
         .c_name = rule.c_name,
         .prototype = rule.c_name,
         .line = rule.settings.Line(),
         .can_fail = true,
         .outputs = {{.kind = Transfer::Kind::kHandle, .label = "result", .place = "result", .handle = rule.name}}});
  }

  /// The call of the first release function. It may be one that the headers only include, such as `free`.
  Expression DropOf(const TypeRule& rule, const std::string& release) {
    uint32_t line = rule.settings.Line("release");
    if (!abi::IsIdentifier(release)) Fault(rule, "release", "`release` takes the names of functions");
    std::vector<const abi::CFunction*> found = header_.Declarations(release);
    if (found.empty()) return {release + "(object)", line};

    Settings settings = SettingsOf(*found[0]);
    std::vector<std::string> arguments;
    bool has_object = false;
    for (const abi::CParameter& parameter : found[0]->parameters) {
      const abi::TypeNode& type = header_.types[parameter.type.id];
      std::string name = ParameterName(parameter.name, arguments.size());
      Settings role = settings.Parameter(name, type.spelling, context_.usage);

      if (role.Has("fixed")) {
        arguments.push_back(Rename(role.Text("fixed"), {}));
      } else if (!has_object && type.kind == Kind::kPointer) {
        bool is_indirect = header_.Inner(type).kind == Kind::kPointer && types_.HandlesOf(type).empty();
        arguments.emplace_back(is_indirect ? "&object" : "object");
        has_object = true;
      } else {
        Fault(rule, "release", fmt::format("a drop cannot supply `{}` of `{}`", name, release),
              "give that parameter a `fixed` value, or list first a function that takes only the handle");
        arguments.emplace_back("0");
      }
    }
    return {fmt::format("{}({})", release, Join(arguments, ", ")), line};
  }

  void AddFunction(const abi::CFunction& source) {
    auto is_pointer = [&](const abi::CType& type) { return header_.types[type.id].kind == Kind::kPointer; };
    Coverage& coverage = plan_.coverage.emplace_back(
        Coverage{.c_name = source.name,
                 .has_pointer = is_pointer(source.result) ||
                                std::ranges::any_of(source.parameters, is_pointer, &abi::CParameter::type),
                 .is_deprecated = source.deprecated});

    // A pattern counts as used even where its function is left out.
    Settings settings = SettingsOf(source);
    settings.TryParameters(context_.usage);
    coverage.reason = settings.Has("skip") ? settings.Text("skip") : WhyUncallable(source, library_);
    if (!coverage.reason.empty()) {
      for (size_t index = 0; index < source.parameters.size(); ++index) {
        const abi::CParameter& parameter = source.parameters[index];
        settings.Parameter(ParameterName(parameter.name, index), header_.types[parameter.type.id].spelling,
                           context_.usage);
      }
      coverage.state = State::kSkipped;
      return;
    }

    if (IsOverloaded(source, library_) && !settings.Has("name") && !settings.Has("signature") &&
        !settings.Has("result_type")) {
      coverage.state = State::kUnbound;
      coverage.reason = fmt::format("it is overloaded, so `{}` needs a rule with its `signature` and a `name`",
                                    FullPrototype(source));
      return;
    }

    CallPlanner planner(context_, source, std::move(settings));
    Function function = planner.Run();
    if (!planner.obstacle().empty()) {
      coverage.state = State::kUnbound;
      coverage.reason = planner.obstacle();
      return;
    }
    coverage.state = planner.guess().empty() ? State::kBound : State::kGuessed;
    coverage.reason = planner.guess();
    plan_.functions.push_back(std::move(function));
  }

  const Rules& rules_;
  const Library& library_;
  const abi::Header& header_;
  TypeCatalog types_;
  PlanContext context_;
  Plan plan_;
};

/// A rule can say that a class is made from `(data, size)` and has `data()` and `size()`, as the standard views are. It
/// is then planned as one of those.
Library WithViewClasses(Library library, const Rules& rules, Usage& usage) {
  abi::Header& header = library.header;
  const auto character = static_cast<abi::TypeId>(header.types.size());
  header.types.push_back({.kind = Kind::kInteger, .spelling = "char", .is_const = true, .bits = 8, .is_char = true});

  for (abi::TypeNode& type : header.types) {
    if (type.kind != Kind::kRecord || !header.records[type.record].is_class ||
        header.records[type.record].names.empty())
      continue;
    std::string is = rules.types.Match(header.records[type.record].names.front(), usage).Text("is");
    if (is != "text" && is != "bytes") continue;

    type.kind = Kind::kStandard;
    type.standard_class = is == "text" ? "string_view" : "span";
    type.inner = character;
  }
  return library;
}

/// Unbinds what another target lacks, or has in another shape. One adapter and one August API serve them all.
void KeepCommon(Plan& plan, const std::string& own_triple, const Plan& other, const std::string& triple) {
  std::multimap<std::string, const Function*> theirs;
  for (const Function& function : other.functions) theirs.emplace(function.c_name, &function);

  std::map<std::string, std::string> reasons;
  std::erase_if(plan.functions, [&](const Function& function) {
    auto [first, last] = theirs.equal_range(function.c_name);
    if (std::any_of(first, last, [&](const auto& entry) { return *entry.second == function; })) return false;
    reasons[function.c_name] =
        fmt::format("{} {}", triple, first == last ? "lacks it" : "declares it in another shape");
    return true;
  });

  std::set<std::string> known;
  for (Coverage& entry : plan.coverage) {
    known.insert(entry.c_name);
    if (!entry.IsBound() || !reasons.contains(entry.c_name)) continue;
    entry.state = State::kUnbound;
    entry.reason = reasons[entry.c_name];
  }
  for (const Coverage& entry : other.coverage) {
    if (known.contains(entry.c_name)) continue;
    plan.coverage.push_back({entry.c_name, State::kUnbound, own_triple + " lacks it", entry.has_pointer});
  }
}

/// A handle that no bound function mentions would only be in the way.
void RemoveUnusedHandles(Plan& plan) {
  std::set<std::string> used;
  for (const Function& function : plan.functions) {
    for (const Transfer& input : function.inputs) used.insert(input.handle);
    for (const Transfer& output : function.outputs) used.insert(output.handle);
    for (const Callback& callback : function.callbacks) {
      for (const Transfer& argument : callback.arguments) used.insert(argument.handle);
    }
  }
  std::erase_if(plan.handles, [&](const Handle& handle) { return !used.contains(handle.name); });
}

/// A function has the effects of the callbacks that it can run. Ending a handle can run those that it keeps.
void SpreadCallbackEffects(Plan& plan) {
  std::set<std::string> holders;
  std::set<std::string> kept_effects;
  for (const Function& function : plan.functions) {
    for (const Transfer& input : function.inputs) {
      if (input.kind != Transfer::Kind::kCallback || !input.keeper) continue;
      const std::vector<std::string>& uses = function.callbacks[input.callback].uses;
      kept_effects.insert(uses.begin(), uses.end());
      for (const Transfer& holder : input.keeper->label.empty() ? function.outputs : function.inputs) {
        if (input.keeper->label.empty() || holder.label == input.keeper->label) holders.insert(holder.handle);
      }
    }
  }

  for (Function& function : plan.functions) {
    function.runs_callbacks |= std::ranges::any_of(function.inputs, [&](const Transfer& input) {
      return input.kind == Transfer::Kind::kHandle && input.use == Transfer::Use::kConsume &&
             holders.contains(input.handle);
    });

    std::set<std::string> uses(function.uses.begin(), function.uses.end());
    if (function.runs_callbacks) uses.insert(kept_effects.begin(), kept_effects.end());
    for (const Callback& callback : function.callbacks) uses.insert(callback.uses.begin(), callback.uses.end());
    function.uses.assign(uses.begin(), uses.end());
  }
}

void ReportUnused(const Usage& usage, const abi::Header& header, abi::Report& faults) {
  for (const UnusedPattern& pattern : usage.Unused()) {
    std::vector<std::string> names;
    if (pattern.noun == "function") {
      for (const abi::CFunction& function : header.functions) names.push_back(function.name);
    }
    std::optional<std::string> near = ClosestSpelling(pattern.text, names);
    faults.Fail(std::string(kUnusedRule), pattern.text, fmt::format("`{}` matches no {}", pattern.text, pattern.noun))
        .At(PlaceInRules(pattern.line))
        .Help(near && *near != pattern.text ? fmt::format("the nearest name in the headers is `{}`", *near)
                                            : "correct it, or delete it");
  }
}

}  // namespace

Settings MatchFunction(const Rules& rules, const abi::CFunction& function, Usage& usage) {
  if (function.callee.empty()) return rules.functions.Match(function.name, usage, function.result.written);

  std::vector<std::string> types;
  for (const abi::CParameter& parameter : function.parameters) types.push_back(parameter.type.written);
  if (function.is_method) types.erase(types.begin());
  std::string signatures =
      fmt::format("{0}|({0})|({0}) const|{1} ({0})|{1} ({0}) const", Join(types, ", "), function.result.written);

  // `geo::Shape::area` and `Shape::area`, and then `Shape_area`.
  Settings settings;
  for (std::string_view name = function.qualified_name; name.find("::") != std::string_view::npos;
       name.remove_prefix(name.find("::") + 2)) {
    for (const Settings& rule :
         rules.functions.MatchEach(std::string(name), usage, function.result.written, signatures, "::"))
      settings.Push(rule);
  }
  settings.Push(rules.functions.Match(function.name, usage, function.result.written, signatures));
  settings.SortByLine();
  return settings;
}

bool IsOverloaded(const abi::CFunction& function, const Library& library) {
  std::vector<const abi::CFunction*> all = library.header.Declarations(function.name);
  return std::ranges::count_if(all, [](const abi::CFunction* each) { return each->obstacle.empty(); }) > 1;
}

std::string WhyUncallable(const abi::CFunction& function, const Library& library) {
  if (!function.obstacle.empty()) return function.obstacle;
  if (!function.has_prototype) return "it has no prototype";
  if (function.unavailable) return "it is marked `unavailable`";
  if (function.variadic) return "it is variadic; bind a `static inline` function that calls it";
  if (function.leaves_abnormally) return "it does not return as a function should";

  for (const std::string& symbol : function.needs) {
    if (!library.missing.contains(symbol)) continue;
    return function.lacks_symbol ? fmt::format("it needs `{}`, which the library does not export", symbol)
                                 : "the library does not export it";
  }
  return "";
}

Plan MakePlan(const Rules& rules, const std::vector<Library>& libraries, bool is_portable, abi::Report& faults) {
  Usage usage;
  for (const RuleList* list : {&rules.types, &rules.functions, &rules.constants}) list->TryAll(usage);

  auto plan_for = [&](const Library& library, abi::Report& found) {
    if (!rules.is_cxx) return TargetPlanner(rules, library, is_portable, usage, found).Run();
    return TargetPlanner(rules, WithViewClasses(library, rules, usage), is_portable, usage, found).Run();
  };

  Plan plan = plan_for(libraries[0], faults);
  for (size_t index = 1; index < libraries.size(); ++index) {
    abi::Report more;
    Plan other = plan_for(libraries[index], more);
    KeepCommon(plan, libraries[0].triple, other, libraries[index].triple);
    faults.Merge(more);
  }

  plan.is_cxx = rules.is_cxx;
  plan.error = rules.error;
  RemoveUnusedHandles(plan);
  SpreadCallbackEffects(plan);

  Namespace names(plan, faults);
  std::vector<const abi::Header*> headers;
  for (const Library& library : libraries) headers.push_back(&library.header);
  AddConstants(rules, headers, usage, names, plan);

  ReportUnused(usage, libraries[0].header, faults);
  return plan;
}

}  // namespace august::author::generate
