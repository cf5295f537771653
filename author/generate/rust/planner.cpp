#include "author/generate/rust/planner.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "author/generate/plan/names.h"
#include "author/generate/plan/namespace.h"
#include "author/generate/plan/planner.h"
#include "support/text.h"

namespace august::author::generate::rust {
namespace {

using Kind = Type::Kind;

/// The variant's own item, as if it were a constant of its enum.
Item VariantOf(const Item& enumeration, const Field& variant) {
  return {.kind = Item::Kind::kConstant,
          .name = variant.name,
          .module = enumeration.module,
          .owner = enumeration.name,
          .place = enumeration.place,
          .type = {.form = Spelling::Form::kPath, .name = "Self"},
          .is_exported = true};
}

class CratePlanner {
 public:
  CratePlanner(const std::vector<Item>& items, const Rules& rules, abi::Report& faults)
      : items_(items), rules_(rules), faults_(faults), types_(items) {}

  CratePlan Run() {
    result_.plan.error = rules_.error;
    for (const RuleList* list : {&rules_.types, &rules_.functions, &rules_.constants}) list->TryAll(usage_);

    for (const Item& item : items_) {
      if (!item.is_exported) continue;
      if (item.kind == Item::Kind::kFunction || item.kind == Item::Kind::kConstant) AddFunction(item);
      if (item.kind != Item::Kind::kEnum) continue;
      for (const Field& variant : item.fields) AddFunction(VariantOf(item, variant));
    }

    for (const Item& item : items_) RequireNotForgotten(item);
    Namespace names(result_.plan, faults_);
    for (const UnusedPattern& pattern : usage_.Unused()) {
      faults_
          .Fail(std::string(kUnusedRule), pattern.text, fmt::format("`{}` matches no {}", pattern.text, pattern.noun))
          .At(PlaceInRules(pattern.line))
          .Help("a rule names what is public as Rust does, such as `Circle::area`");
    }
    return std::move(result_);
  }

 private:
  void AddFunction(const Item& item) {
    const RuleList& list = item.kind == Item::Kind::kFunction ? rules_.functions : rules_.constants;
    Settings settings = list.Match(item.QualifiedName(), usage_);
    Coverage coverage{.c_name = item.QualifiedName()};

    if (settings.Has("skip")) {
      coverage.state = Coverage::State::kSkipped;
      coverage.reason = settings.Text("skip");
    } else if (Result<Call> call = ResolveCall(item)) {
      result_.plan.functions.push_back(FunctionOf(item, *call, settings));
      result_.calls.push_back(call.Take());
    } else {
      coverage.state = Coverage::State::kUnbound;
      coverage.reason = call.error().message;
      Refuse(item, coverage.reason);
    }
    if (item.kind == Item::Kind::kFunction) result_.plan.coverage.push_back(std::move(coverage));
  }

  void Refuse(const Item& item, const std::string& reason) {
    faults_
        .Fail("unbound", item.QualifiedName(), fmt::format("`{}` is public, and cannot be bound", item.QualifiedName()))
        .At(item.place)
        .Detail("cause: " + reason)
        .Help("change it, or make it `pub(crate)`");
  }

  /// A type is bound where a function uses it. Anything else that is public would be left out with no word.
  void RequireNotForgotten(const Item& item) {
    if (!item.is_exported) return;
    if (item.kind == Item::Kind::kOther) Refuse(item, "August has no statics or unions; write a function");
    if (item.kind == Item::Kind::kUse && !bound_types_.contains(&item)) {
      Refuse(item,
             "`pub use` can only name a type that a public function uses; declare a function here, or in a `pub mod`");
    }
  }

  Result<Call> ResolveCall(const Item& item) {
    if (!item.obstacle.empty()) return Error("", item.obstacle);

    Call call{.path = item.FullName(), .is_constant = item.kind == Item::Kind::kConstant};
    for (const Field& input : item.fields) call.inputs.push_back(AUG_TRY(types_.Input(input.type, item.owner)));
    call.result = AUG_TRY(types_.Output(item.type, item.owner));
    return call;
  }

  /// `Circle::area` is `Circle_area`, after the type's own August name.
  std::string DefaultName(const Item& item) {
    return NameFor(item.owner.empty() ? item.name : TypeName(item.owner) + "_" + item.name);
  }

  std::string TypeName(const std::string& rust_name) {
    Settings settings = rules_.types.Match(rust_name, usage_);
    return settings.Has("name") ? settings.Text("name") : NameFor(rust_name);
  }

  Function FunctionOf(const Item& item, const Call& call, const Settings& settings) {
    Function function;
    function.name = settings.Has("name") ? settings.Text("name") : DefaultName(item);
    function.c_name = item.QualifiedName();
    function.prototype = item.text.empty() ? item.QualifiedName() : item.text;
    function.doc = item.doc;
    function.line = settings.Line();
    function.call = call.path;
    // Any function may panic.
    function.can_fail = !call.is_constant || call.result.is_fallible;
    function.uses = settings.Words("uses");
    function.is_worker_safe = call.is_constant || settings.Has("worker_safe");

    std::set<std::string> labels;
    settings.TryParameters(usage_);
    for (size_t index = 0; index < call.inputs.size(); ++index) {
      const std::string& name = item.fields[index].name;
      std::string label = name.empty()     ? fmt::format("arg{}", index + 1)
                          : name == "self" ? name
                                           : ParameterLabelFor(name);
      if (Settings role = settings.Parameter(name, "", usage_); role.Has("name")) label = role.Text("name");
      while (!labels.insert(label).second) label += '_';
      function.inputs.push_back(TransferOf(call.inputs[index], label));
      function.inputs.back().is_lent =
          call.inputs[index].kind == Kind::kList && call.inputs[index].holding == Type::Holding::kExclusive;
    }

    const Type& result = call.result.type;
    if (result.kind != Kind::kUnit) function.outputs.push_back(TransferOf(result, "result"));
    // Only then could C return it.
    bool is_number = !result.number.empty() || result.kind == Kind::kBool || result.kind == Kind::kEnum;
    if (is_number && !result.is_optional) function.outputs[0].place = "result";
    return function;
  }

  Transfer TransferOf(const Type& type, const std::string& label) {
    Transfer transfer{.label = label, .is_optional = type.is_optional};
    if (type.kind != Kind::kHandle) {
      transfer.data = DataOf(type);
      return transfer;
    }

    transfer.kind = Transfer::Kind::kHandle;
    transfer.handle = TypeName(type.item->name);
    transfer.use = type.holding == Type::Holding::kShared      ? Transfer::Use::kRead
                   : type.holding == Type::Holding::kExclusive ? Transfer::Use::kChange
                                                               : Transfer::Use::kConsume;
    if (bound_types_.insert(type.item).second) {
      result_.plan.handles.push_back(
          {.name = transfer.handle, .c_name = type.item->FullName(), .c_type = type.item->name, .doc = type.item->doc});
    }
    return transfer;
  }

  Data DataOf(const Type& type) {
    Data data;
    switch (type.kind) {
      case Kind::kFloat:
        data.kind = Data::Kind::kFloat;
        break;
      case Kind::kBool:
        data.kind = Data::Kind::kBool;
        break;
      case Kind::kText:
        data.kind = Data::Kind::kText;
        break;
      case Kind::kList:
        data.kind = type.parts[0].number == "u8" ? Data::Kind::kBytes : Data::Kind::kNumbers;
        data.fields = {DataOf(type.parts[0])};
        break;
      case Kind::kRecord:
        data = RecordOf(type);
        break;
      default:
        break;
    }
    return data;
  }

  Data RecordOf(const Type& type) {
    Data record{.kind = Data::Kind::kRecord, .c_type = type.item->name, .name = TypeName(type.item->name)};
    record.doc = type.item->doc;
    for (size_t index = 0; index < type.parts.size(); ++index) {
      Data& field = record.fields.emplace_back(DataOf(type.parts[index]));
      field.label = LabelFor(type.item->fields[index].name);
      field.is_optional = type.parts[index].is_optional;
    }
    return record;
  }

  const std::vector<Item>& items_;
  const Rules& rules_;
  abi::Report& faults_;
  TypeResolver types_;
  Usage usage_;
  /// The declarations of the plan's handles.
  std::set<const Item*> bound_types_;
  CratePlan result_;
};

}  // namespace

CratePlan PlanCrate(const std::vector<Item>& items, const Rules& rules, abi::Report& faults) {
  return CratePlanner(items, rules, faults).Run();
}

}  // namespace august::author::generate::rust
