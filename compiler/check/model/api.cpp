#include "compiler/check/model/api.h"

#include <algorithm>
#include <map>
#include <set>

#include "compiler/check/model/program.h"
#include "support/text.h"

namespace august::check {
namespace {

bool HasDoc(DocComment doc) {
  return doc.end > doc.begin;
}

std::vector<std::string> Sorted(std::vector<std::string> texts) {
  std::sort(texts.begin(), texts.end());
  return texts;
}

void SortByName(std::vector<ApiItem>& items) {
  std::sort(items.begin(), items.end(),
            [](const ApiItem& left, const ApiItem& right) { return left.name < right.name; });
}

std::string ModifierOf(const Parameter& parameter) {
  if (parameter.is_resolve) return "resolve";
  if (parameter.mode == Mode::kManaged) return "";
  return parameter.mode == Mode::kOwn ? "own" : "borrow";
}

class ApiBuilder {
 public:
  explicit ApiBuilder(const Program& program) : program_(program) {
    for (const Module& module : program.modules) {
      if (module.package == 0) modules_[module.path] = &module;
    }
  }

  /// `folder` is empty or ends with a slash.
  void AddFolder(const std::string& folder, std::vector<ApiItem>& items) {
    const auto found = modules_.find(folder + "export.aug");
    if (found == modules_.end()) return;
    for (const auto& [name, entity] : found->second->exports) {
      ApiItem item = {.kind = "composition"};
      if (entity.function) item = FunctionItem(program_[entity.function], {});
      if (entity.decl) {
        item = TypeItem(program_[entity.decl], /*is_exported=*/true);
        described_.insert(&program_[entity.decl]);
      }
      item.name = ReplaceAll(folder, "/", ".") + name;
      items.push_back(std::move(item));
    }
    for (const std::string& child : found->second->exported_folders) AddFolder(folder + child + "/", items);
  }

  /// Call it after `AddFolder`. Describing one type may mention others, which are then described in turn.
  std::vector<ApiItem> ListReachedTypes() {
    std::vector<ApiItem> items;
    while (!mentioned_.empty()) {
      const Type& type = program_[mentioned_.back()];
      const DeclId decl = type.decl;
      mentioned_.pop_back();
      mentioned_.insert(mentioned_.end(), type.arguments.begin(), type.arguments.end());

      if (!decl || !described_.insert(&program_[decl]).second) continue;
      items.push_back(TypeItem(program_[decl], /*is_exported=*/false));
    }
    SortByName(items);
    return items;
  }

 private:
  std::string Mention(TypeId type, const Substitution& substitution = {}) {
    mentioned_.push_back(program_.types.Substitute(type, substitution));
    return program_.Describe(mentioned_.back());
  }

  std::vector<std::string> Describe(const std::vector<TypeId>& types, const Substitution& substitution = {}) {
    std::vector<std::string> texts;
    for (TypeId type : types) texts.push_back(Mention(type, substitution));
    return Sorted(std::move(texts));
  }

  std::vector<std::string> Describe(const std::vector<TypeParameterId>& parameters) {
    std::vector<std::string> texts;
    for (TypeParameterId id : parameters) {
      const TypeParameter& parameter = program_[id];
      std::string text = parameter.name;
      if (parameter.variance != Variance::kInvariant)
        text.insert(0, parameter.variance == Variance::kIn ? "in " : "out ");
      if (!parameter.bounds.empty()) text += " implements " + Join(Describe(parameter.bounds), " and ");
      texts.push_back(std::move(text));
    }
    return texts;
  }

  ApiSignature SignatureOf(const Function& function, const Substitution& substitution) {
    const auto text_of = [&](TypeId type) { return Mention(type, substitution); };
    ApiSignature signature;
    for (const Parameter& parameter : function.parameters) {
      const bool may_omit = parameter.default_value || program_[parameter.type].kind == TypeKind::kOptional;
      signature.parameters.push_back({parameter.label, text_of(parameter.type), ModifierOf(parameter), may_omit});
    }
    signature.result = (function.returns_own ? "own " : "") + text_of(function.result);
    signature.errors = Describe(function.errors, substitution);
    for (const Effect& effect : function.uses) {
      const std::string subject = effect.capability ? text_of(effect.capability) : "C";
      signature.uses.push_back(subject + "." + program_[effect.function].name);
    }
    for (LocalId local : function.changes) signature.changes.push_back(program_[local].name);
    signature.uses = Sorted(std::move(signature.uses));
    signature.changes = Sorted(std::move(signature.changes));
    return signature;
  }

  ApiItem FunctionItem(const Function& function, const Substitution& substitution) {
    ApiItem item = {.name = function.name, .kind = "function", .has_doc = HasDoc(function.doc)};
    if (function.kind == FunctionKind::kMethod) item.kind = function.body ? "method" : "abstract method";
    item.type_parameters = Describe(function.type_parameters);
    item.signature = SignatureOf(function, substitution);
    return item;
  }

  ApiItem TypeItem(const TypeDecl& decl, bool is_exported) {
    constexpr const char* kKinds[] = {"class", "record", "interface", "interceptor", "choice", "resource"};
    ApiItem item = {.name = decl.name,
                    .kind = decl.is_capability ? "capability" : kKinds[static_cast<size_t>(decl.kind)],
                    .has_doc = HasDoc(decl.doc)};
    item.type_parameters = Describe(decl.type_parameters);
    item.related_types = Describe(decl.kind == DeclKind::kChoice ? decl.alternatives : decl.supertypes);
    if (decl.constructor && is_exported) item.signature = SignatureOf(program_[decl.constructor], {});
    for (FieldId id : decl.fields) {
      const Field& field = program_[id];
      if (field.name.starts_with('_')) continue;
      ApiItem member = {.name = field.name, .kind = field.is_mutable ? "mutable field" : "field"};
      member.has_doc = HasDoc(field.doc);
      member.signature.result = (field.mode == Mode::kOwn ? "own " : "") + Mention(field.type);
      item.members.push_back(std::move(member));
    }
    for (const auto& [name, method] : decl.members) {
      if (name.starts_with('_')) continue;
      item.members.push_back(FunctionItem(program_[method.function], program_.SubstitutionOf(method.owner)));
    }
    SortByName(item.members);
    return item;
  }

  const Program& program_;
  std::map<std::string, const Module*> modules_;
  std::vector<TypeId> mentioned_;
  std::set<const TypeDecl*> described_;
};

}  // namespace

Api ExportedApi(const Program& program) {
  Api api = {.test_cases = program.tests.size()};
  ApiBuilder builder(program);
  builder.AddFolder("", api.items);
  SortByName(api.items);
  api.reached_types = builder.ListReachedTypes();
  return api;
}

}  // namespace august::check
