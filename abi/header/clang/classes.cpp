// Finds what a C++ library offers, and gives each thing a flat name: `geo::Shape::area` is `Shape_area`.

#include <clang/AST/DeclCXX.h>
#include <clang/AST/DeclTemplate.h>
#include <fmt/core.h>

#include <algorithm>

#include "abi/header/clang/unit.h"

namespace august::abi {
namespace {

bool IsPublic(const clang::Decl& declaration) {
  return declaration.getAccess() == clang::AS_public || declaration.getAccess() == clang::AS_none;
}

class CxxCollector {
 public:
  explicit CxxCollector(const Unit& unit) : unit_(unit) {}

  CxxApi Run() {
    Visit(*unit_.context.getTranslationUnitDecl());
    return std::move(api_);
  }

 private:
  void Visit(const clang::DeclContext& scope) {
    for (const clang::Decl* declaration : scope.decls()) {
      if (const auto* space = llvm::dyn_cast<clang::NamespaceDecl>(declaration)) {
        if (!IsPrivateNamespace(*space)) Visit(*space);
      } else if (llvm::isa<clang::LinkageSpecDecl>(declaration)) {
        Visit(*llvm::cast<clang::DeclContext>(declaration));
      } else if (unit_.IsOwn(declaration->getLocation()) && IsPublic(*declaration) && !declaration->isImplicit()) {
        VisitOwn(*declaration);
      }
    }
  }

  static bool IsPrivateNamespace(const clang::NamespaceDecl& space) {
    llvm::StringRef name = space.getName();
    return name == "std" || name.starts_with("__") || name == "detail" || name == "internal" ||
           name.ends_with("_internal");
  }

  void VisitOwn(const clang::Decl& declaration) {
    if (const auto* record = llvm::dyn_cast<clang::CXXRecordDecl>(&declaration)) {
      if (!record->isThisDeclarationADefinition() || record->isDependentType() || FlatName(*record).empty()) return;
      if (llvm::isa<clang::ClassTemplateSpecializationDecl>(record)) return;
      AddMethods(*record);
      Visit(*record);
    } else if (const auto* enumeration = llvm::dyn_cast<clang::EnumDecl>(&declaration)) {
      for (const clang::EnumConstantDecl* enumerator : enumeration->enumerators()) api_.constants.push_back(enumerator);
    } else if (const auto* variable = llvm::dyn_cast<clang::VarDecl>(&declaration)) {
      if (variable->getIdentifier() && variable->getType().isConstQualified() && variable->hasInit()) {
        api_.constants.push_back(variable);
      }
    } else if (const clang::FunctionDecl* function = declaration.getAsFunction()) {
      bool is_new = !llvm::isa<clang::CXXMethodDecl, clang::CXXDeductionGuideDecl>(function) &&
                    seen_.insert(function->getCanonicalDecl()).second;
      if (is_new) Add(*function, nullptr, function->getNameAsString());
    }
  }

  /// A class's own methods, and then those that it inherits and does not hide.
  void AddMethods(const clang::CXXRecordDecl& record) {
    if (IsPlainStruct(record)) return;
    const std::string prefix = FlatName(record) + "_";
    if (!record.hasUserDeclaredConstructor() && !record.isAbstract() && record.hasDefaultConstructor()) {
      api_.functions.push_back({.owner = &record, .name = prefix + "new"});
    }

    std::set<std::string> hidden;
    std::vector<const clang::CXXRecordDecl*> classes = {&record};
    for (size_t index = 0; index < classes.size(); ++index) {
      std::set<std::string> declared;
      for (const clang::Decl* member : classes[index]->decls()) {
        const auto* method = llvm::dyn_cast_or_null<clang::CXXMethodDecl>(member->getAsFunction());
        if (!method || method->isImplicit() || hidden.contains(method->getNameAsString())) continue;
        declared.insert(method->getNameAsString());
        if (IsPublic(*member)) AddMethod(*method, record, prefix);
      }
      hidden.merge(declared);

      for (const clang::CXXBaseSpecifier& base : classes[index]->bases()) {
        const clang::CXXRecordDecl* parent = base.getType()->getAsCXXRecordDecl();
        if (!parent || base.getAccessSpecifier() != clang::AS_public || !unit_.IsOwn(parent->getLocation())) continue;
        if (std::ranges::count(classes, parent) == 0) classes.push_back(parent);
      }
    }
  }

  void AddMethod(const clang::CXXMethodDecl& method, const clang::CXXRecordDecl& record, const std::string& prefix) {
    // A handle is dropped, not destroyed, and is never assigned or moved from.
    if (llvm::isa<clang::CXXDestructorDecl>(method) || method.isCopyAssignmentOperator() ||
        method.isMoveAssignmentOperator())
      return;

    const auto* constructor = llvm::dyn_cast<clang::CXXConstructorDecl>(&method);
    if (!constructor) {
      if (!HasConstTwin(method)) Add(method, &record, prefix + method.getNameAsString());
    } else if (method.getParent() == &record && !record.isAbstract() && !constructor->isMoveConstructor()) {
      Add(method, &record, prefix + (constructor->isCopyConstructor() ? "copy" : "new"));
    }
  }

  /// Of `at()` and `at() const`, the second serves for both, since what they give is copied.
  bool HasConstTwin(const clang::CXXMethodDecl& method) const {
    return !method.isConst() &&
           std::ranges::any_of(method.getParent()->methods(), [&](const clang::CXXMethodDecl* other) {
             return other->isConst() && other->getDeclName() == method.getDeclName() && IsPublic(*other) &&
                    std::ranges::equal(other->parameters(), method.parameters(),
                                       [&](const auto* left, const auto* right) {
                                         return unit_.context.hasSameType(left->getType(), right->getType());
                                       });
           });
  }

  void Add(const clang::FunctionDecl& function, const clang::CXXRecordDecl* owner, std::string name) {
    const auto* method = llvm::dyn_cast<clang::CXXMethodDecl>(&function);
    std::string obstacle;
    if (function.isDeleted()) {
      obstacle = "it is deleted";
    } else if (function.isTemplated()) {
      obstacle = "it is a template; bind an `inline` function that calls an instance";
    } else if (!function.getIdentifier() && !llvm::isa<clang::CXXConstructorDecl>(function)) {
      obstacle = "it is an operator; bind an `inline` function that applies it";
    } else if (method && method->getRefQualifier() == clang::RQ_RValue) {
      obstacle = "it moves from its object";
    }
    api_.functions.push_back({function.getMostRecentDecl(), owner, std::move(name), std::move(obstacle)});
  }

  const Unit& unit_;
  CxxApi api_;
  std::set<const clang::Decl*> seen_;
};

}  // namespace

std::string FlatName(const clang::NamedDecl& declaration) {
  const auto* tag = llvm::dyn_cast<clang::TagDecl>(&declaration);
  std::string name =
      (tag && tag->getTypedefNameForAnonDecl() ? *tag->getTypedefNameForAnonDecl() : declaration).getNameAsString();
  if (name.empty()) return "";

  for (const clang::DeclContext* scope = declaration.getDeclContext(); scope; scope = scope->getParent()) {
    const auto* outer = llvm::dyn_cast<clang::TagDecl>(scope);
    if (outer && outer->getIdentifier() && !outer->isTransparentContext())
      name.insert(0, outer->getNameAsString() + "_");
  }
  return name;
}

bool IsPlainStruct(const clang::CXXRecordDecl& record) {
  return record.hasDefinition() && record.isAggregate() && record.getNumBases() == 0 && record.isTriviallyCopyable() &&
         !record.field_empty() && std::ranges::all_of(record.methods(), &clang::Decl::isImplicit);
}

std::string StandardClassOf(const clang::RecordDecl& record) {
  const auto* instance = llvm::dyn_cast<clang::ClassTemplateSpecializationDecl>(&record);
  if (!instance || !instance->isInStdNamespace()) return "";

  const clang::TemplateArgumentList& arguments = instance->getTemplateArgs();
  if (arguments.size() == 0 || arguments[0].getKind() != clang::TemplateArgument::Type) return "";
  auto is_default = [&](unsigned index, llvm::StringRef name) {
    const clang::CXXRecordDecl* helper = arguments[index].getAsType()->getAsCXXRecordDecl();
    return helper && helper->isInStdNamespace() && helper->getName() == name;
  };

  llvm::StringRef name = instance->getName();
  bool holds_char = arguments[0].getAsType() == record.getASTContext().CharTy;
  if (name == "basic_string" && holds_char && is_default(2, "allocator")) return "string";
  if (name == "basic_string_view" && holds_char) return "string_view";
  // A span of a fixed extent cannot take a list of any length.
  if (name == "span" && arguments[1].getAsIntegral().isAllOnes()) return "span";
  if ((name == "vector" && is_default(1, "allocator")) || (name == "unique_ptr" && is_default(1, "default_delete")))
    return name.str();
  return name == "optional" ? "optional" : "";
}

bool HasView(const clang::CXXRecordDecl& record) {
  auto is_view = [&](clang::QualType type) {
    type = record.getASTContext().getBaseElementType(type);
    // A pointer to anything but const is more likely the object's own.
    if (type->isReferenceType() || (type->isPointerType() && type->getPointeeType().isConstQualified())) return true;

    const clang::CXXRecordDecl* part = type->getAsCXXRecordDecl();
    if (!part || !part->hasDefinition()) return false;
    const auto* instance = llvm::dyn_cast<clang::ClassTemplateSpecializationDecl>(part);
    if (!instance || !instance->isInStdNamespace()) return HasView(*part);

    // A view, or a container of views.
    std::string spelling = type.getCanonicalType().getAsString();
    return std::ranges::any_of(std::array{"string_view<", "span<", "reference_wrapper<", "const char *"},
                               [&](const char* word) { return spelling.find(word) != std::string::npos; });
  };
  return std::ranges::any_of(record.fields(), is_view, &clang::FieldDecl::getType) ||
         std::ranges::any_of(record.bases(), is_view, &clang::CXXBaseSpecifier::getType);
}

CxxApi FindCxxApi(const Unit& unit) {
  return CxxCollector(unit).Run();
}

}  // namespace august::abi
