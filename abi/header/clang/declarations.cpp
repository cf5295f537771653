#include <clang/AST/Attr.h>
#include <clang/AST/DeclCXX.h>
#include <clang/AST/Expr.h>
#include <clang/AST/Mangle.h>
#include <clang/AST/TypeLoc.h>
#include <clang/Basic/SourceManager.h>
#include <clang/Basic/TargetInfo.h>
#include <fmt/core.h>

#include <algorithm>

#include "abi/header/clang/unit.h"
#include "support/digest.h"
#include "support/text.h"

namespace august::abi {
namespace {

/// Copies functions, variables, macros and constants out of a translation unit.
class DeclarationReader {
 public:
  explicit DeclarationReader(Unit& unit)
      : unit_(unit),
        context_(unit.context),
        sources_(unit.context.getSourceManager()),
        header_(unit.header),
        types_(unit),
        names_(unit.context) {
    Collect(*context_.getTranslationUnitDecl());
  }

  void ReadAdapter() {
    unit_.own_files = AdapterFiles(MainFile(), unit_.log.inclusions, DeclaringFiles());
    NoteTypedefs();

    Annotations defaults;
    for (const clang::NamedDecl* declaration : declarations_) {
      if (const auto* function = llvm::dyn_cast<clang::FunctionDecl>(declaration)) {
        bool is_global = (function->isExternC() || unit_.IsOwn(function->getLocation()) ||
                          function->getDeclContext()->getRedeclContext()->isTranslationUnit());
        if (is_global) Add(ReadFunction(*function)).defaults = defaults;
      } else if (llvm::isa<clang::VarDecl>(declaration) && unit_.IsOwn(declaration->getLocation())) {
        header_.variables[declaration->getNameAsString()] = unit_.Place(declaration->getLocation());
      } else if (declaration->getName() == "aug_defaults") {
        defaults = ReadAnnotations(*declaration);
      }
    }

    ReadMacros();
    Finish();
  }

  void ReadLibrary() {
    unit_.own_files = LibraryFiles(MainFile(), unit_.log.inclusions, DeclaringFiles());
    NoteTypedefs();
    ReadProbes();
    ReadMacros();
    for (const auto& [name, macro] : header_.macros) {
      if (macro.own) header_.own_macros.push_back(name);
    }
    if (context_.getLangOpts().CPlusPlus) return ReadCxxLibrary();

    std::set<const clang::Decl*> seen;
    for (const clang::NamedDecl* declaration : declarations_) {
      if (!unit_.IsOwn(declaration->getLocation()) || !seen.insert(declaration->getCanonicalDecl()).second) continue;
      if (const auto* function = llvm::dyn_cast<clang::FunctionDecl>(declaration)) {
        ReadLibraryFunction(*function);
      } else if (const auto* enumerator = llvm::dyn_cast<clang::EnumConstantDecl>(declaration)) {
        if (!IsHiddenByMacro(*enumerator)) AddConstant(enumerator->getName(), enumerator->getInitVal());
      }
    }

    Finish();
  }

 private:
  /// Lists what has a plain name, in the order of the source.
  void Collect(const clang::DeclContext& scope) {
    for (const clang::Decl* declaration : scope.decls()) {
      const auto* named = llvm::dyn_cast<clang::NamedDecl>(declaration);
      bool is_c_struct = llvm::isa<clang::RecordDecl>(declaration) && !context_.getLangOpts().CPlusPlus;

      if (llvm::isa<clang::LinkageSpecDecl, clang::EnumDecl>(declaration) || is_c_struct) {
        Collect(*llvm::cast<clang::DeclContext>(declaration));
      } else if (const auto* space = llvm::dyn_cast<clang::NamespaceDecl>(declaration)) {
        if (!space->isStdNamespace()) Collect(*space);
      } else if (named && named->getIdentifier() && !named->isImplicit() && !llvm::isa<clang::FieldDecl>(named)) {
        declarations_.push_back(named);
      }
    }
  }

  std::string MainFile() const { return unit_.FileOf(sources_.getLocForStartOfFile(sources_.getMainFileID())); }

  std::set<std::string> DeclaringFiles() const {
    std::set<std::string> files;
    for (const clang::NamedDecl* declaration : declarations_) {
      if (llvm::isa<clang::FunctionDecl, clang::CXXRecordDecl>(declaration))
        files.insert(unit_.FileOf(declaration->getLocation()));
    }
    return files;
  }

  void NoteTypedefs() {
    for (const clang::NamedDecl* declaration : declarations_) {
      if (const auto* alias = llvm::dyn_cast<clang::TypedefNameDecl>(declaration)) types_.NoteTypedef(*alias);
    }
  }

  void Finish() {
    types_.Finish();
    for (CConstant& constant : header_.constants) {
      if (constant.expression.empty()) constant.expression = constant.name;
    }
    header_.own_files.assign(unit_.own_files.begin(), unit_.own_files.end());

    for (auto file = sources_.fileinfo_begin(); file != sources_.fileinfo_end(); ++file) {
      std::optional<llvm::StringRef> bytes = file->second->getBufferDataIfLoaded();
      if (!bytes) continue;
      Path name = file->first.getName().str();
      header_.inputs[RealPath(name)] = Sha256(*bytes);
      if (unit_.own_files.contains(name.lexically_normal()) && bytes->contains("jmp_buf")) {
        header_.names_jump_buffer = true;
      }
    }
  }

  // Functions.

  CFunction& Add(CFunction function) {
    header_.functions_by_name.emplace(function.name, header_.functions.size());
    return header_.functions.emplace_back(std::move(function));
  }

  CFunction ReadFunction(const clang::FunctionDecl& declaration) {
    CFunction function{.name = declaration.getNameAsString(),
                       .place = unit_.Place(declaration.getLocation()),
                       .result = types_.Describe(declaration.getDeclaredReturnType()),
                       .annotations = ReadAnnotations(declaration),
                       .has_prototype = declaration.hasPrototype(),
                       .own = unit_.IsOwn(declaration.getLocation())};
    for (const clang::ParmVarDecl* parameter : declaration.parameters()) {
      function.parameters.push_back({parameter->getNameAsString(), types_.Describe(parameter->getType()),
                                     unit_.Place(parameter->getBeginLoc()), ReadAnnotations(*parameter)});
    }

    // A later declaration can still rename or hide the function.
    const clang::FunctionDecl& last = *declaration.getMostRecentDecl();
    function.variadic = last.isVariadic();
    function.lacks_symbol = !last.isExternallyVisible() || last.isInlined();
    function.hidden = last.getExplicitVisibility(clang::NamedDecl::VisibilityForValue) == clang::HiddenVisibility;
    function.c_linkage = last.isExternC();
    if (!last.isTemplated()) function.link_name = LinkName(last);
    if (clang::CallingConv convention = last.getType()->castAs<clang::FunctionType>()->getCallConv();
        convention != clang::CC_C) {
      function.convention = clang::FunctionType::getNameForCallConv(convention);
    }
    return function;
  }

  std::string LinkName(const clang::NamedDecl& declaration) {
    std::string name = names_.getName(&declaration);
    std::string_view prefix = context_.getTargetInfo().getUserLabelPrefix();
    return name.starts_with(prefix) ? name.substr(prefix.size()) : fmt::format("{} (with no leading {})", name, prefix);
  }

  Annotations ReadAnnotations(const clang::Decl& declaration) const {
    Annotations annotations;
    for (const clang::AnnotateAttr* attribute : declaration.specific_attrs<clang::AnnotateAttr>()) {
      auto [macro, text] = attribute->getAnnotation().split(' ');
      if (attribute->isInherited() || !macro.starts_with("AUG_")) continue;

      Annotation& annotation = annotations.emplace_back(Annotation{macro.str(), text.str()});
      for (const clang::Expr* argument : attribute->args()) {
        clang::Expr::EvalResult value;
        if (argument->EvaluateAsInt(value, context_)) annotation.number = value.Val.getInt().tryExtValue();
      }
    }
    return annotations;
  }

  /// Adds the function under each name that C code has for it. After `#define open open_v2`, the header's own
  /// `int open(void);` declares `open_v2`, and yet its users write `open`.
  void ReadLibraryFunction(const clang::FunctionDecl& first) {
    std::vector<std::string> names = aliases_[first.getCanonicalDecl()];
    bool is_only_renamed = !names.empty() && sources_.isMacroBodyExpansion(first.getLocation());
    if (!is_only_renamed && !IsHiddenByMacro(first)) names.insert(names.begin(), first.getNameAsString());

    const clang::FunctionDecl& fullest = FullestDeclaration(first);
    CFunction function = ReadFunction(fullest);
    ReadEvidence(fullest, function);
    for (const std::string& name : names) {
      function.name = name;
      if (!header_.functions_by_name.contains(name)) Add(function);
    }
  }

  /// Of a function's declarations, the first that has a prototype and names its parameters.
  static const clang::FunctionDecl& FullestDeclaration(const clang::FunctionDecl& first) {
    auto rank = [](const clang::FunctionDecl* declaration) {
      if (!declaration->hasWrittenPrototype()) return 0;
      return std::ranges::all_of(declaration->parameters(), &clang::ParmVarDecl::getIdentifier) ? 2 : 1;
    };

    const clang::FunctionDecl* fullest = &first;
    for (const clang::FunctionDecl* other : first.redecls()) {
      if (!other->isImplicit() && rank(other) > rank(fullest)) fullest = other;
    }
    return *fullest;
  }

  /// What a binding's generator wants to know beyond the types.
  void ReadEvidence(const clang::FunctionDecl& declaration, CFunction& function) {
    const clang::FunctionDecl& last = *declaration.getMostRecentDecl();
    function.unavailable = last.isUnavailable() || last.hasAttr<clang::ErrorAttr>();
    function.deprecated = last.isDeprecated();
    function.leaves_abnormally = last.isNoReturn() || last.hasAttr<clang::ReturnsTwiceAttr>();
    function.returns_fresh = last.hasAttr<clang::RestrictAttr>();
    function.must_inline = last.hasBody() && last.isInlined() && last.isExternallyVisible();
    // The inline code of C++ reaches far into its standard library, and a virtual call needs no symbol.
    bool is_cxx = context_.getLangOpts().CPlusPlus;
    if (!is_cxx ||
        !(last.hasBody() || last.isDefaulted() || last.isVirtualAsWritten() || last.hasAttr<clang::OverrideAttr>()))
      function.needs = NeededSymbols(last);
    function.text = SourceText(declaration);
    if (const clang::RawComment* comment = context_.getRawCommentForDeclNoCache(&declaration)) {
      function.comment = comment->getRawText(sources_).str();
    }

    for (unsigned index = 0; index < declaration.getNumParams(); ++index) {
      const clang::ParmVarDecl& source = *declaration.getParamDecl(index);
      CParameter& parameter = function.parameters[index];
      parameter.text = SourceText(declaration, index);
      parameter.shadows = Shadows(source, declaration);
      parameter.inner_names = ParameterNames(source.getTypeSourceInfo());
      parameter.no_escape = source.hasAttr<clang::NoEscapeAttr>();
      parameter.lifetime_bound = source.hasAttr<clang::LifetimeBoundAttr>();
    }
  }

  bool Shadows(const clang::ParmVarDecl& parameter, const clang::FunctionDecl& function) const {
    const clang::IdentifierInfo* name = parameter.getIdentifier();
    if (!name) return false;
    return name == function.getIdentifier() || name->hasMacroDefinition() ||
           context_.getTranslationUnitDecl()->lookup(name).find_first<clang::TypedefNameDecl>();
  }

  std::vector<std::string> NeededSymbols(const clang::FunctionDecl& function) {
    std::set<std::string> symbols;
    std::set<const clang::Decl*> seen;
    std::vector<const clang::Stmt*> pending;
    auto need = [&](const clang::ValueDecl* declaration) {
      if (!seen.insert(declaration->getCanonicalDecl()).second) return;
      const auto* variable = llvm::dyn_cast<clang::VarDecl>(declaration);
      const auto* callee = llvm::dyn_cast<clang::FunctionDecl>(declaration);
      if (callee && callee->hasBody()) {
        pending.push_back(callee->getBody());
      } else if (callee ? !callee->isImplicit() : variable && variable->hasExternalStorage()) {
        symbols.insert(LinkName(*declaration));
      }
    };

    need(&function);
    while (!pending.empty()) {
      const clang::Stmt* statement = pending.back();
      pending.pop_back();
      if (const auto* reference = llvm::dyn_cast<clang::DeclRefExpr>(statement)) need(reference->getDecl());
      for (const clang::Stmt* child : statement->children()) {
        if (child) pending.push_back(child);
      }
    }
    return {symbols.begin(), symbols.end()};
  }

  /// From the end of what precedes the declaration to its `;` or `{`, since attributes may stand on either side.
  std::string SourceText(const clang::FunctionDecl& declaration) const {
    clang::SourceLocation name = sources_.getExpansionLoc(declaration.getLocation());
    auto [file, offset] = sources_.getDecomposedLoc(name);
    llvm::StringRef buffer = sources_.getBufferData(file);

    size_t begin = buffer.find_last_of(";}/", offset) + 1;
    size_t end = std::min(buffer.find_first_of(";{", offset), buffer.size());
    std::string text = buffer.slice(begin, end).str();

    clang::SourceLocation start = sources_.getLocForStartOfFile(file);
    auto last = unit_.log.accesses.lower_bound(start.getLocWithOffset(static_cast<int>(end)));
    for (auto access = unit_.log.accesses.lower_bound(start.getLocWithOffset(static_cast<int>(begin))); access != last;
         ++access) {
      text += " " + access->second;
    }
    return text;
  }

  /// From a parameter's start to that of the next.
  std::string SourceText(const clang::FunctionDecl& declaration, unsigned index) const {
    clang::FunctionTypeLoc type = declaration.getFunctionTypeLoc();
    if (!type) return "";

    bool is_last = index + 1 == declaration.getNumParams();
    clang::SourceLocation next = is_last ? type.getRParenLoc() : declaration.getParamDecl(index + 1)->getBeginLoc();
    auto [file, begin] = sources_.getDecomposedLoc(sources_.getFileLoc(declaration.getParamDecl(index)->getBeginLoc()));
    auto [next_file, end] = sources_.getDecomposedLoc(sources_.getFileLoc(next));
    return file.isValid() && file == next_file ? sources_.getBufferData(file).slice(begin, end).str() : "";
  }

  // C++.

  void ReadCxxLibrary() {
    CxxApi api = FindCxxApi(unit_);
    for (const CxxFunction& function : api.functions) ReadCxxFunction(function);

    for (const clang::ValueDecl* constant : api.constants) {
      size_t known = header_.constants.size();
      if (const auto* enumerator = llvm::dyn_cast<clang::EnumConstantDecl>(constant)) {
        AddConstant(FlatName(*constant), enumerator->getInitVal());
      } else if (const clang::Expr* value = llvm::cast<clang::VarDecl>(constant)->getInit();
                 !value->isValueDependent()) {
        ReadValue(FlatName(*constant), *value);
      }
      if (header_.constants.size() > known)
        header_.constants.back().expression = "::" + constant->getQualifiedNameAsString();
    }
    Finish();
  }

  void ReadCxxFunction(const CxxFunction& found) {
    const clang::FunctionDecl* declaration = found.declaration;
    CFunction function{.obstacle = found.obstacle};
    if (declaration && found.obstacle.empty()) {
      function = ReadFunction(*declaration);
      ReadEvidence(*declaration, function);
      for (unsigned index = 0; index < declaration->getNumParams(); ++index) {
        ReadDefault(*declaration->getParamDecl(index), function.parameters[index]);
      }
    } else {
      function.result = types_.Describe(context_.VoidTy);
    }

    // An implicit exception specification may not have been worked out yet.
    const auto* type = declaration ? declaration->getType()->getAs<clang::FunctionProtoType>() : nullptr;
    bool is_known = type && !clang::isUnresolvedExceptionSpec(type->getExceptionSpecType());
    function.may_throw = !is_known || !(type->isNothrow() || declaration->isExternC());
    function.name = found.name;
    function.qualified_name = declaration ? declaration->getQualifiedNameAsString() : found.name;
    function.callee = "::" + function.qualified_name;
    function.must_inline = false;

    if (found.owner && found.obstacle.empty()) {
      const auto* method = llvm::cast_or_null<clang::CXXMethodDecl>(declaration);
      clang::QualType self = context_.getRecordType(found.owner);
      if (!method || llvm::isa<clang::CXXConstructorDecl>(method)) {
        function.is_constructor = true;
        function.result = types_.Describe(context_.getPointerType(self));
        function.callee = "new ::" + found.owner->getQualifiedNameAsString();
      } else if (method->isInstance()) {
        function.is_method = true;
        function.callee = method->getNameAsString();
        CType pointer = types_.Describe(context_.getPointerType(method->isConst() ? self.withConst() : self));
        function.parameters.insert(function.parameters.begin(), {"self", std::move(pointer)});
      }
    }
    Add(std::move(function));
  }

  void ReadDefault(const clang::ParmVarDecl& source, CParameter& parameter) const {
    parameter.has_default =
        source.hasDefaultArg() && !source.hasUnparsedDefaultArg() && !source.hasUninstantiatedDefaultArg();
    clang::Expr::EvalResult result;
    if (!parameter.has_default || !source.getDefaultArg()->EvaluateAsRValue(result, context_) || result.HasSideEffects)
      return;

    if (result.Val.isInt() && result.Val.getInt().getBitWidth() <= 64) {
      const llvm::APSInt& value = result.Val.getInt();
      parameter.default_value = value.isNegative() ? fmt::format("{} - 1", value.getSExtValue() + 1)
                                                   : fmt::format("{}U", value.getZExtValue());
    } else if (result.Val.isFloat() && result.Val.getFloat().isFinite() &&
               context_.getTypeSize(source.getDefaultArg()->getType()) <= 64) {
      parameter.default_value = fmt::format("{:a}", result.Val.getFloat().convertToDouble());
    }
  }

  // Macros and constants.

  /// Null also for `#define name name`, which changes nothing: it only lets others test for the name.
  const clang::MacroInfo* FindMacro(const clang::IdentifierInfo* name) const {
    const clang::MacroInfo* macro = unit_.preprocessor.getMacroInfo(name);
    bool is_itself = macro && macro->isObjectLike() && macro->getNumTokens() == 1 &&
                     macro->getReplacementToken(0).getIdentifierInfo() == name;
    return is_itself ? nullptr : macro;
  }

  bool IsHiddenByMacro(const clang::NamedDecl& declaration) const {
    const clang::MacroInfo* macro = FindMacro(declaration.getIdentifier());
    return macro && macro->isObjectLike();
  }

  void ReadMacros() {
    for (const auto& entry : unit_.preprocessor.macros()) {
      const clang::MacroInfo* macro = FindMacro(entry.first);
      if (!macro) continue;
      header_.macros[entry.first->getName().str()] = {unit_.Place(macro->getDefinitionLoc()), macro->isFunctionLike(),
                                                      unit_.IsOwn(macro->getDefinitionLoc())};
    }
  }

  void ReadProbes() {
    for (const clang::NamedDecl* declaration : declarations_) {
      const auto* probe = llvm::dyn_cast<clang::VarDecl>(declaration);
      if (!probe || !probe->getName().starts_with(kProbePrefix) || probe->isInvalidDecl() || !probe->getInit())
        continue;
      if (unit_.log.failed_probes.contains(sources_.getExpansionLineNumber(probe->getLocation()))) continue;

      llvm::StringRef name = probe->getName().drop_front(kProbePrefix.size());
      const clang::MacroInfo* macro = FindMacro(&context_.Idents.get(name));
      if (macro && unit_.IsOwn(macro->getDefinitionLoc())) ReadValue(name, *probe->getInit()->IgnoreParenImpCasts());
    }
  }

  void ReadValue(llvm::StringRef name, const clang::Expr& expression) {
    const auto* reference = llvm::dyn_cast<clang::DeclRefExpr>(&expression);
    const auto* operation = llvm::dyn_cast<clang::BinaryOperator>(&expression);
    if (expression.containsErrors() || (operation && operation->isCommaOp())) return;

    if (reference && llvm::isa<clang::FunctionDecl>(reference->getDecl())) {
      aliases_[reference->getDecl()->getCanonicalDecl()].push_back(name.str());
    } else if (const auto* text = llvm::dyn_cast<clang::StringLiteral>(expression.IgnoreParenCasts())) {
      if (text->getCharByteWidth() != 1 || text->getString().contains('\0')) return;
      if (FindInvalidUtf8(text->getString()) != std::string::npos) return;
      header_.constants.push_back({name.str(), CConstant::Kind::kText, text->getString().str()});
    } else if (clang::Expr::EvalResult result;
               expression.EvaluateAsRValue(result, context_) && !result.HasSideEffects) {
      if (result.Val.isInt()) AddConstant(name, result.Val.getInt());
      if (result.Val.isFloat()) AddConstant(name, result.Val.getFloat());
    }
  }

  /// An unsigned value of 64 bits keeps its bits.
  void AddConstant(llvm::StringRef name, const llvm::APSInt& value) {
    if (value.getBitWidth() > 64) return;
    int64_t bits = value.isSigned() ? value.getSExtValue() : static_cast<int64_t>(value.getZExtValue());
    header_.constants.push_back({name.str(), CConstant::Kind::kInteger, std::to_string(bits)});
  }

  void AddConstant(llvm::StringRef name, llvm::APFloat value) {
    bool is_rounded = false;
    value.convert(llvm::APFloat::IEEEdouble(), llvm::APFloat::rmNearestTiesToEven, &is_rounded);
    header_.constants.push_back({name.str(), CConstant::Kind::kFloat, fmt::format("{}", value.convertToDouble())});
  }

  Unit& unit_;
  clang::ASTContext& context_;
  const clang::SourceManager& sources_;
  Header& header_;
  TypeReader types_;
  clang::ASTNameGenerator names_;
  std::vector<const clang::NamedDecl*> declarations_;
  /// The macros that stand for each function.
  std::map<const clang::Decl*, std::vector<std::string>> aliases_;
};

}  // namespace

std::string PlaceOf(const clang::SourceManager& sources, clang::SourceLocation location) {
  clang::PresumedLoc place = sources.getPresumedLoc(sources.getFileLoc(location));
  if (place.isInvalid()) return "";
  return fmt::format("{}:{}:{}", Path(place.getFilename()).lexically_normal().string(), place.getLine(),
                     place.getColumn());
}

std::string Unit::Place(clang::SourceLocation location) const {
  return PlaceOf(context.getSourceManager(), location);
}

std::string Unit::FileOf(clang::SourceLocation location) const {
  const clang::SourceManager& sources = context.getSourceManager();
  return Path(sources.getFilename(sources.getExpansionLoc(location)).str()).lexically_normal();
}

void ReadAdapter(Unit& unit) {
  DeclarationReader(unit).ReadAdapter();
}

void ReadLibrary(Unit& unit) {
  DeclarationReader(unit).ReadLibrary();
}

}  // namespace august::abi
