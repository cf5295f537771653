// Resolves the names in `uses` and `changes`. Whether a body keeps to them is for the effect analysis.

#include <algorithm>

#include "compiler/check/declarations/signatures.h"
#include "compiler/check/declarations/steps.h"

namespace august::check {
namespace {

class ClauseResolver {
 public:
  ClauseResolver(Context& context, FunctionId id)
      : context_(context), program_(context.program), function_(program_[id]), scope_(context.ScopeOf(id)) {}

  void Run(const syntax::Function& tree) {
    if (!tree.uses.empty()) function_.written_uses.emplace();
    for (const syntax::DottedName& path : tree.uses) ResolveUse(path);
    if (!tree.changes.empty()) function_.written_changes.emplace();
    for (const syntax::DottedName& path : tree.changes) ResolveChange(path);
  }

 private:
  /// A parameter, `self` or a field, and then fields of that.
  struct Place {
    LocalId root;
    TypeId type;
  };

  /// Absent if the first name is no input. A later name that is no field is reported.
  std::optional<Place> FindPlace(std::span<const syntax::Name> parts) {
    Place place;
    if (const uint32_t index = FindParameter(function_, parts[0].text); index != kNoIndex) {
      context_.NoteUse(parts[0].span, function_.parameters[index].span);
      place = {function_.parameters[index].local, function_.parameters[index].type};
      parts = parts.subspan(1);
    } else if (function_.self) {
      place = {function_.self, program_[function_.self].type};
      if (parts[0].text == "self") {
        parts = parts.subspan(1);
      } else if (!context_.FindField(place.type, parts[0].text)) {
        return std::nullopt;
      }
    } else {
      return std::nullopt;
    }

    for (const syntax::Name& name : parts) {
      const TypeId object = program_.types.WithoutOptional(place.type);
      const FieldId field = context_.FindField(object, name.text);
      if (!field && !context_.IsIncomplete(object)) {
        context_.Error(name.span, "EFFECT", "`{}` has no field `{}`", context_.Describe(object), name.text);
      }
      if (field) context_.NoteUse(name.span, program_[field].span);
      place.type = field ? program_.FieldType(object, field) : kInvalidType;
    }
    return place;
  }

  void ResolveChange(const syntax::DottedName& path) {
    if (const std::optional<Place> place = FindPlace(path.parts)) {
      function_.written_changes->push_back({place->root, path.span});
      return;
    }

    const std::string_view name = path.parts[0].text;
    Diagnostic& finding = context_.Error(path.span, "EFFECT", "`{}` is not an input of `{}`", name, function_.name);
    finding.Help("`changes` names `self`, or a `borrow` or `own` parameter");
    context_.Suggest(finding, name, [&] { return LabelsOf(function_); });
  }

  void ResolveUse(const syntax::DottedName& path) {
    const syntax::Name& first = path.parts[0];
    if (path.parts.size() == 1) {
      context_.Error(path.span, "EFFECT", "`uses` names one operation, as in `{}.operation`", first.text);
    } else if (first.text == "C" && path.parts.size() == 2) {
      ResolveExtern(path);
    } else if (const std::optional<Place> place = FindPlace(std::span(path.parts).first(path.parts.size() - 1))) {
      AddOperation(program_.types.WithoutOptional(place->type), path);
    } else if (const Symbol* symbol = context_.Lookup(function_.module, first); symbol == nullptr) {
      context_.ReportUnknown(function_.module, first, "EFFECT", "capability", [&] {
        return context_.NamesIn(function_.module,
                                [&](const Symbol& each) { return each.decl && program_[each.decl].is_capability; });
      });
    } else if (symbol->decl && program_[symbol->decl].is_capability && path.parts.size() == 2) {
      for (TypeId instance : InstancesOf(symbol->decl, path.span)) AddOperation(instance, path);
    } else if (!symbol->is_poisoned()) {
      context_.Error(path.span, "EFFECT", "`{}` is not an operation of a capability", context_.sources.Text(path.span))
          .Related(symbol->span, fmt::format("`{}` is declared here", first.text));
    }
  }

  void ResolveExtern(const syntax::DottedName& path) {
    const syntax::Name& name = path.parts[1];
    const Symbol* symbol = context_.Lookup(function_.module, name);
    if (symbol != nullptr && symbol->is_poisoned()) return;

    if (symbol != nullptr && symbol->function && program_[symbol->function].kind == FunctionKind::kExtern) {
      function_.written_uses->push_back({{.function = symbol->function}, path.span});
      return;
    }

    context_.Error(name.span, "EFFECT", "`{}` is not an `extern C` function that this file can see", name.text);
  }

  std::vector<TypeId> WithSupertypes(TypeId type) const {
    std::vector<TypeId> types = program_.SupertypesOf(type);
    types.insert(types.begin(), type);
    return types;
  }

  /// A clause cannot give type arguments, so a generic capability means the instances that the function has at hand.
  std::vector<TypeId> InstancesOf(DeclId capability, Span span) {
    if (program_[capability].type_parameters.empty()) return {program_[capability].type};

    std::vector<TypeId> at_hand;
    for (const Parameter& parameter : function_.parameters) at_hand.push_back(parameter.type);
    if (function_.owner) {
      at_hand.push_back(program_[function_.owner].type);
      for (FieldId field : program_[function_.owner].fields) at_hand.push_back(program_[field].type);
    }

    std::vector<TypeId> instances;
    for (TypeId input : at_hand) {
      for (TypeId type : WithSupertypes(program_.types.WithoutOptional(input))) {
        const bool is_new = std::find(instances.begin(), instances.end(), type) == instances.end();
        if (program_[type].decl == capability && is_new) instances.push_back(type);
      }
    }

    if (const TypeId by_name = instances.empty() ? InstanceByNames(capability) : TypeId()) return {by_name};

    if (instances.empty()) {
      context_.Error(span, "EFFECT", "nothing here gives `{}` its type arguments", program_[capability].name)
          .Help("name a parameter or field that has the capability");
    }
    return instances;
  }

  /// `Tray<T>`, if the type parameters in scope include one named as each of the capability's own. Otherwise absent.
  TypeId InstanceByNames(DeclId capability) const {
    std::vector<TypeId> arguments;
    for (TypeParameterId wanted : program_[capability].type_parameters) {
      const auto found = std::ranges::find_if(
          scope_.parameters, [&](TypeParameterId each) { return program_[each].name == program_[wanted].name; });
      if (found == scope_.parameters.end()) return {};
      arguments.push_back(program_.types.Parameter(*found));
    }
    return program_.types.Named(capability, std::move(arguments));
  }

  void AddOperation(TypeId holder, const syntax::DottedName& path) {
    const syntax::Name& name = path.parts.back();

    std::vector<std::string> operations;
    for (TypeId type : WithSupertypes(holder)) {
      const TypeDecl* decl = program_.DeclOf(type);
      if (decl == nullptr || !decl->is_capability) continue;
      if (const std::optional<MethodRef> method = program_.FindMethod(type, name.text)) {
        context_.NoteUse(name.span, program_[method->function].span);
        function_.written_uses->push_back({{method->owner, method->function}, path.span});
        return;
      }
      for (const auto& [operation, method] : decl->members) operations.push_back(operation);
    }

    if (context_.IsIncomplete(holder)) return;

    Diagnostic& finding = context_.Error(name.span, "EFFECT", "`{}` has no capability operation `{}`",
                                         context_.Describe(holder), name.text);
    if (operations.empty()) finding.Help("only the methods of a `capability` can be named in `uses`");
    context_.Suggest(finding, name.text, [&] { return operations; });
  }

  Context& context_;
  Program& program_;
  Function& function_;
  TypeScope scope_;
};

}  // namespace

void ResolveClauses(Context& context) {
  for (FunctionId id : context.program.functions.ids()) {
    if (context[id].function != nullptr) ClauseResolver(context, id).Run(*context[id].function);
  }
}

}  // namespace august::check
