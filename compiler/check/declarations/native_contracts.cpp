#include "compiler/check/declarations/native_contracts.h"

#include <algorithm>
#include <set>
#include <string>
#include <vector>

#include "abi/signature.h"
#include "support/text.h"

namespace august::check {
namespace {

constexpr const char* kCode = "NATIVE_ABI";

/// As a descriptor names a declaration: `geo/types.Grid`.
std::string IdentityIn(const Module& module, std::string_view name) {
  return fmt::format("{}.{}", module.path.substr(0, module.path.rfind('.')), name);
}

std::string Listed(const std::set<std::string>& names) {
  return names.empty() ? "nothing" : fmt::format("`{}`", Join({names.begin(), names.end()}, "`, `"));
}

/// Compares an extern, or the method of a callback's interface, with its entry.
class Contract {
 public:
  Contract(Context& context, FunctionId id)
      : context_(context), program_(context.program), function_(program_[id]), tree_(*context[id].function) {}

  template <typename Entry>
  void Check(const Entry& entry, const std::vector<std::string>& changes) {
    if (!function_.type_parameters.empty() || !tree_.tags.empty()) {
      context_.Error(function_.span, kCode, "`{}` is in the descriptor, so it can have no type parameters or tags",
                     function_.name);
      return;
    }

    if (function_.parameters.size() != entry.params.size()) {
      Differ(function_.span, Count(function_.parameters.size(), "parameter"), std::to_string(entry.params.size()));
    } else {
      for (size_t index = 0; index < entry.params.size(); ++index) CheckParameter(index, entry.params[index]);
    }

    CheckResult(entry.result);
    CheckError(entry.error);
    CheckClause("uses", tree_.uses, entry.uses);
    CheckClause("changes", tree_.changes, changes);
  }

 private:
  void Differ(Span span, const std::string& declared, const std::string& described) {
    DifferIn(function_.name, span, declared, described);
  }

  void DifferIn(const std::string& name, Span span, const std::string& declared, const std::string& described) {
    context_.Error(span, kCode, "`{}` has {}, where the descriptor has {}", name, declared, described)
        .Help("the declaration and `native.abi.json` must agree");
  }

  /// Empty for a type that another package declares, or none does.
  std::string IdentityOf(TypeId type) const {
    const TypeDecl* decl = program_.DeclOf(type);
    if (decl == nullptr || program_[decl->module].package != program_[function_.module].package) return "";
    return IdentityIn(program_[decl->module], decl->name);
  }

  const abi::Descriptor* DescriptorOf(ModuleId module) const {
    const auto& descriptor = program_.packages[program_[module].package].descriptor;
    return descriptor ? &*descriptor : nullptr;
  }

  /// The adapter will take the pointer for an `aug_handle_v2` around an object of one C type. So whichever version of
  /// the dependency the program has must say just that of it.
  bool IsDependencyHandle(TypeId type, const abi::Resource& wanted) const {
    const TypeDecl* decl = program_.DeclOf(type);
    if (decl == nullptr || decl->kind != DeclKind::kResource || decl->name != wanted.name) return false;

    const abi::Descriptor* descriptor = DescriptorOf(decl->module);
    const abi::Resource* declared =
        descriptor == nullptr ? nullptr : descriptor->FindResource(IdentityIn(program_[decl->module], decl->name));
    return declared != nullptr && declared->handle == wanted.handle;
  }

  /// If the type is the right record, this goes on to check its declaration.
  bool Matches(TypeId type, const abi::View& view) {
    if (type == kInvalidType) return true;
    const TypeId plain = program_.types.WithoutOptional(type);
    if ((plain != type) != view.optional) return false;

    if (view.type_identity().empty()) {
      // A user's own `Bytes` or `List` would be spelled the same, and held otherwise.
      return !program_[plain].decl && context_.Describe(plain) == abi::RowOf(view.kind).august_type;
    }
    const abi::Resource* resource = DescriptorOf(function_.module)->FindResource(view.resource);
    if (resource != nullptr && resource->release.empty()) return IsDependencyHandle(plain, *resource);
    if (IdentityOf(plain) != view.type_identity()) return false;

    if (view.kind == abi::Kind::kResource) return program_.Is(plain, DeclKind::kResource);
    if (view.kind == abi::Kind::kCallback) return program_.Is(plain, DeclKind::kInterface);
    if (!program_.Is(plain, DeclKind::kRecord)) return false;
    CheckRecord(program_[plain].decl, view.fields);
    return true;
  }

  /// Native code fills in a record's fields and runs no constructor.
  void CheckRecord(DeclId id, const std::vector<abi::View>& views) {
    const TypeDecl& decl = program_[id];
    const syntax::TypeDecl& tree = *context_[id].tree;
    if (!decl.type_parameters.empty() || tree.initialize || !tree.tags.empty()) {
      context_.Error(decl.span, kCode,
                     "`{}` is in the descriptor, so it can have no type parameters, tags or `initialize`", decl.name);
      return;
    }
    if (decl.fields.size() != views.size()) {
      return DifferIn(decl.name, decl.span, Count(decl.fields.size(), "field"), std::to_string(views.size()));
    }

    for (size_t index = 0; index < views.size(); ++index) {
      const Field& field = program_[decl.fields[index]];
      if (field.name == views[index].name && Matches(field.type, views[index])) continue;
      DifferIn(decl.name, field.span, fmt::format("`{} {}`", context_.Describe(field.type), field.name),
               fmt::format("`{}`", abi::AugustParameter(views[index])));
    }
  }

  void CheckParameter(size_t index, const abi::View& view) {
    const Parameter& parameter = function_.parameters[index];
    Mode mode = Mode::kManaged;
    if (view.ownership == abi::Ownership::kConsume) mode = Mode::kOwn;
    if (view.ownership == abi::Ownership::kBorrow) mode = Mode::kBorrow;

    if (parameter.label == view.name && Matches(parameter.type, view) && parameter.mode == mode &&
        !parameter.is_resolve && !tree_.parameters[index].default_value) {
      return;
    }
    const Span span = tree_.parameters[index].span;
    Differ(span, fmt::format("`{}`", context_.sources.Text(span)), fmt::format("`{}`", abi::AugustParameter(view)));
  }

  void CheckResult(const abi::View& view) {
    if (Matches(function_.result, view) && function_.returns_own == (view.kind == abi::Kind::kResource)) return;

    Differ(tree_.result ? tree_.result->span : function_.span,
           fmt::format("the result `{}{}`", function_.returns_own ? "own " : "", context_.Describe(function_.result)),
           fmt::format("`{}`", abi::AugustResult(view)));
  }

  void CheckError(const std::string& error_class) {
    std::set<std::string> declared;
    for (const Written<TypeId>& error : function_.written_errors.value_or(std::vector<Written<TypeId>>())) {
      if (error.value == kInvalidType) return;
      const std::string identity = IdentityOf(error.value);
      declared.insert(identity.empty() ? context_.Describe(error.value) : identity);
    }

    const std::set<std::string> described = error_class.empty() ? std::set<std::string>() : std::set{error_class};
    if (declared != described) {
      Differ(tree_.errors.empty() ? function_.span : tree_.errors[0].span, Listed(declared) + " in `unless`",
             Listed(described));
    } else if (!declared.empty()) {
      CheckErrorClass(program_[function_.written_errors->front().value].decl);
    }
  }

  void CheckErrorClass(DeclId id) {
    const TypeDecl& decl = program_[id];
    const syntax::TypeDecl& tree = *context_[id].tree;
    const auto is_field = [&](size_t index, TypeId type, std::string_view name) {
      const Field& field = program_[decl.fields[index]];
      return field.type == type && field.name == name && field.mode == Mode::kManaged && !field.is_resolve &&
             !field.is_mutable;
    };

    if (decl.kind == DeclKind::kClass && decl.type_parameters.empty() && tree.parameters.size() == 2 &&
        tree.fields.empty() && !tree.initialize && tree.tags.empty() && tree.errors.empty() &&
        is_field(0, kIntType, "code") && is_field(1, kStringType, "message")) {
      return;
    }
    context_
        .Error(decl.span, kCode, "native code throws `{}`, so it must have exactly `int code, string message`",
               decl.name)
        .Help("it can have methods, but no other fields, type parameters, tags or `initialize`");
  }

  void CheckClause(std::string_view word, const ThinList<syntax::DottedName>& paths,
                   const std::vector<std::string>& entries) {
    std::set<std::string> declared;
    for (const syntax::DottedName& path : paths) {
      std::vector<std::string> parts;
      for (const syntax::Name& part : path.parts) parts.emplace_back(part.text);
      declared.insert(Join(parts, "."));
    }

    const std::set<std::string> described(entries.begin(), entries.end());
    if (declared == described) return;
    Differ(paths.empty() ? function_.span : paths[0].span, fmt::format("{} in `{}`", Listed(declared), word),
           Listed(described));
  }

  Context& context_;
  const Program& program_;
  const Function& function_;
  const syntax::Function& tree_;
};

}  // namespace

void CheckNativeFunction(Context& context, FunctionId id, const abi::Function& entry) {
  Contract(context, id).Check(entry, entry.changes);
}

void CheckNativeCallback(Context& context, DeclId id, const abi::Callback& entry) {
  const Program& program = context.program;
  const TypeDecl& decl = program[id];

  if (!decl.type_parameters.empty() || decl.is_capability || !decl.supertypes.empty() || decl.methods.size() != 1 ||
      program[decl.methods[0]].name != entry.method || program[decl.methods[0]].body) {
    context.Error(decl.span, kCode, "`{}` is a callback, so it must have only the method `{}`", decl.name, entry.method)
        .Help("it can have no type parameters or default body, and extend no other interface");
    return;
  }
  Contract(context, decl.methods[0]).Check(entry, abi::ChangesOf(entry));
}

}  // namespace august::check
