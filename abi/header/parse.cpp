// The only file that includes Clang's headers, which are slow to compile.

#include <clang/AST/ASTConsumer.h>
#include <clang/AST/ASTContext.h>
#include <clang/AST/Attr.h>
#include <clang/AST/Mangle.h>
#include <clang/AST/RecordLayout.h>
#include <clang/Basic/TargetInfo.h>
#include <clang/Basic/Version.h>
#include <clang/Frontend/CompilerInstance.h>
#include <clang/Frontend/FrontendAction.h>
#include <clang/Lex/Preprocessor.h>
#include <clang/Tooling/Tooling.h>
#include <fmt/core.h>

#include "abi/header/header.h"
#include "abi/signature.h"
#include "support/digest.h"
#include "support/toolchain.h"

namespace august::abi {
namespace {

/// Where the user wrote it, even if through a macro.
std::string PlaceOf(const clang::SourceManager& sources, clang::SourceLocation location) {
  clang::PresumedLoc place = sources.getPresumedLoc(sources.getFileLoc(location));
  if (place.isInvalid()) return "";
  return fmt::format("{}:{}:{}", Path(place.getFilename()).lexically_normal().string(), place.getLine(),
                     place.getColumn());
}

/// Copies what the checks need out of a translation unit.
class Extractor : public clang::ASTConsumer {
 public:
  Extractor(clang::CompilerInstance& compiler, Header& header)
      : context_(compiler.getASTContext()),
        sources_(compiler.getSourceManager()),
        preprocessor_(compiler.getPreprocessor()),
        header_(header) {}

  void HandleTranslationUnit(clang::ASTContext& /*context*/) override {
    header_.expects_cxx = sources_.getBufferData(sources_.getMainFileID()).contains("__cplusplus");
    if (!header_.faults.passed()) return;
    names_ = std::make_unique<clang::ASTNameGenerator>(context_);
    ReadErrorRecord();
    ReadDeclarations(*context_.getTranslationUnitDecl());
    ReadMacros();
    for (auto file = sources_.fileinfo_begin(); file != sources_.fileinfo_end(); ++file) {
      if (std::optional<llvm::StringRef> bytes = file->second->getBufferDataIfLoaded()) {
        header_.inputs[RealPath(file->first.getName().str())] = Sha256(*bytes);
      }
    }
  }

 private:
  std::string Place(clang::SourceLocation location) const { return PlaceOf(sources_, location); }
  std::string Spell(clang::QualType type) const { return type.getAsString(context_.getPrintingPolicy()); }

  bool IsOwn(clang::SourceLocation location) const {
    clang::SourceLocation written = sources_.getFileLoc(location);
    return !sources_.isInSystemHeader(written) && !sources_.getFilename(written).empty();
  }

  void ReadDeclarations(const clang::DeclContext& scope) {
    for (const clang::Decl* declaration : scope.decls()) {
      if (const auto* block = llvm::dyn_cast<clang::LinkageSpecDecl>(declaration)) {
        ReadDeclarations(*block);
      } else if (const auto* space = llvm::dyn_cast<clang::NamespaceDecl>(declaration)) {
        if (IsOwn(space->getLocation())) ReadDeclarations(*space);
      } else if (const auto* function = llvm::dyn_cast<clang::FunctionDecl>(declaration)) {
        if (function->getIdentifier() && !function->isImplicit()) ReadFunction(*function);
      } else if (const auto* variable = llvm::dyn_cast<clang::VarDecl>(declaration)) {
        if (IsOwn(variable->getLocation()))
          header_.variables[variable->getNameAsString()] = Place(variable->getLocation());
      } else if (const auto* alias = llvm::dyn_cast<clang::TypedefDecl>(declaration)) {
        if (alias->getName() == "aug_defaults") defaults_ = ReadAnnotations(*alias);
      }
    }
  }

  void ReadFunction(const clang::FunctionDecl& declaration) {
    CFunction function{.name = declaration.getNameAsString(),
                       .place = Place(declaration.getLocation()),
                       .result = Describe(declaration.getDeclaredReturnType()),
                       .annotations = ReadAnnotations(declaration),
                       .defaults = defaults_};
    for (const clang::ParmVarDecl* parameter : declaration.parameters()) {
      function.parameters.push_back({parameter->getNameAsString(), Describe(parameter->getType()),
                                     Place(parameter->getBeginLoc()), ReadAnnotations(*parameter)});
    }
    function.has_prototype = declaration.hasPrototype();
    // A later declaration can still rename or hide the function.
    const clang::FunctionDecl& last = *declaration.getMostRecentDecl();
    function.variadic = last.isVariadic();
    function.lacks_symbol = !last.isExternallyVisible() || last.isInlined();
    function.hidden = last.getExplicitVisibility(clang::NamedDecl::VisibilityForValue) == clang::HiddenVisibility;
    function.c_linkage = last.isExternC();
    function.link_name = names_->getName(&last);
    std::string_view prefix = context_.getTargetInfo().getUserLabelPrefix();
    if (function.link_name.starts_with(prefix)) {
      function.link_name.erase(0, prefix.size());
    } else {
      function.link_name += fmt::format(" (with no leading {})", prefix);
    }
    if (clang::CallingConv convention = last.getType()->castAs<clang::FunctionType>()->getCallConv();
        convention != clang::CC_C) {
      function.convention = clang::FunctionType::getNameForCallConv(convention);
    }
    function.own = IsOwn(declaration.getLocation());
    header_.functions_by_name.emplace(function.name, header_.functions.size());
    header_.functions.push_back(std::move(function));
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

  void ReadMacros() {
    for (const auto& entry : preprocessor_.macros()) {
      const clang::MacroInfo* macro = preprocessor_.getMacroInfo(entry.first);
      if (!macro) continue;
      // `#define name name` changes nothing: it only lets others test for the name.
      if (macro->isObjectLike() && macro->getNumTokens() == 1 &&
          macro->getReplacementToken(0).getIdentifierInfo() == entry.first) {
        continue;
      }
      header_.macros[entry.first->getName().str()] = {Place(macro->getDefinitionLoc()), macro->isFunctionLike(),
                                                      IsOwn(macro->getDefinitionLoc())};
    }
  }

  void ReadErrorRecord() {
    const auto* alias = context_.getTranslationUnitDecl()
                            ->lookup(&context_.Idents.get(kErrorRecord))
                            .find_first<clang::TypedefNameDecl>();
    if (!alias) return;
    CRecord& record = header_.error_record.emplace(CRecord{Place(alias->getLocation())});
    clang::QualType type = context_.getTypedefType(alias);
    error_type_ = type.getCanonicalType();
    if (!type->isStructureType() || type->isIncompleteType()) return;
    record.is_complete_struct = true;
    record.size = static_cast<uint64_t>(context_.getTypeSizeInChars(type).getQuantity());
    record.alignment = static_cast<uint64_t>(context_.getTypeAlignInChars(type).getQuantity());
    for (const clang::FieldDecl* field : type->getAsRecordDecl()->fields()) {
      CType member = Describe(field->getType());
      if (field->getType().hasQualifiers()) member.resolved = Spell(field->getType());
      uint64_t bits = field->isBitField() ? field->getBitWidthValue(context_) : context_.getTypeSize(field->getType());
      record.members.push_back(
          {field->getNameAsString(), member, context_.getFieldOffset(field), bits, Place(field->getLocation())});
    }
  }

  CType Describe(clang::QualType type) const {
    CType described{.written = Spell(type)};
    if (const auto* pointer = type->getAs<clang::PointerType>(); pointer && !HidesPointer(type)) {
      described.written_pointee = Spell(pointer->getPointeeType().getLocalUnqualifiedType());
    }
    clang::QualType rest = type.getCanonicalType().getUnqualifiedType();
    std::string stars;
    for (; rest->isPointerType(); rest = rest->getPointeeType()) {
      stars.insert(0, "*" + QualifiersOf(rest));
      ++described.pointers;
    }
    DescribeBase(rest.getUnqualifiedType(), described);
    if (described.written.ends_with("va_list")) described.base = CType::Base::kVaList;
    described.resolved = QualifiersOf(rest) + described.resolved_base + (stars.empty() ? "" : " " + stars);
    return described;
  }

  static bool HidesPointer(clang::QualType type) { return type->getAs<clang::TypedefType>() != nullptr; }

  static std::string QualifiersOf(clang::QualType type) {
    return type.hasQualifiers() ? type.getQualifiers().getAsString() + " " : "";
  }

  void DescribeBase(clang::QualType type, CType& described) const {
    using Base = CType::Base;
    // In C, an enum is compatible with the integer type that holds it.
    if (const auto* enumeration = type->getAs<clang::EnumType>(); enumeration && !type->isIncompleteType()) {
      type = enumeration->getDecl()->getIntegerType().getCanonicalType();
    }
    described.resolved_base = type == error_type_ ? std::string(kErrorRecord) : Spell(type);
    if (type->isVoidType()) {
      described.base = Base::kVoid;
    } else if (type->isRecordType()) {
      described.base = type->isIncompleteType() ? Base::kOpaque : Base::kRecord;
    } else if (type->isFunctionType()) {
      described.base = Base::kFunction;
    } else if (type->isBooleanType()) {
      described.base = Base::kBool;
      described.resolved_base = "_Bool";
    } else if (type->isIntegerType()) {
      bool is_signed = type->isSignedIntegerType();
      uint64_t bits = context_.getTypeSize(type);
      described.base = is_signed ? Base::kSigned : Base::kUnsigned;
      if (type == context_.CharTy) described.base = Base::kChar;
      described.width = fmt::format("{}, {} bits", is_signed ? "signed" : "unsigned", bits);
      if (type == ExactWidthType(bits, is_signed)) {
        described.resolved_base = fmt::format("{}int{}_t", is_signed ? "" : "u", bits);
      }
    }
  }

  /// What <stdint.h> means by `intN_t` or `uintN_t` on the target.
  clang::QualType ExactWidthType(uint64_t bits, bool is_signed) const {
    if (bits != 64) return context_.getIntTypeForBitwidth(static_cast<unsigned>(bits), is_signed ? 1 : 0);
    if (context_.getTargetInfo().getInt64Type() == clang::TargetInfo::SignedLong) {
      return is_signed ? context_.LongTy : context_.UnsignedLongTy;
    }
    return is_signed ? context_.LongLongTy : context_.UnsignedLongLongTy;
  }

  clang::ASTContext& context_;
  const clang::SourceManager& sources_;
  clang::Preprocessor& preprocessor_;
  Header& header_;
  std::unique_ptr<clang::ASTNameGenerator> names_;
  clang::QualType error_type_;
  Annotations defaults_;
};

class ExtractAction : public clang::ASTFrontendAction {
 public:
  explicit ExtractAction(Header& header) : header_(header) {}

  std::unique_ptr<clang::ASTConsumer> CreateASTConsumer(clang::CompilerInstance& compiler,
                                                        llvm::StringRef /*file*/) override {
    return std::make_unique<Extractor>(compiler, header_);
  }

 private:
  Header& header_;
};

class FaultCollector : public clang::DiagnosticConsumer {
 public:
  explicit FaultCollector(Report& faults) : faults_(faults) {}

  void HandleDiagnostic(clang::DiagnosticsEngine::Level level, const clang::Diagnostic& diagnostic) override {
    if (level < clang::DiagnosticsEngine::Error) return;
    llvm::SmallString<128> text;
    diagnostic.FormatDiagnostic(text);
    Finding& finding = faults_.Fail("parse", "", "the header does not compile").Detail("cause: " + text.str().str());
    if (diagnostic.hasSourceManager() && diagnostic.getLocation().isValid()) {
      finding.At(PlaceOf(diagnostic.getSourceManager(), diagnostic.getLocation()));
    }
    finding.Help(text.ends_with("file not found")
                     ? "give `-I FOLDER` after `--`; a header that includes only freestanding ones needs no sysroot"
                     : "correct the header, or give the flags that it needs after `--`");
  }

 private:
  Report& faults_;
};

std::vector<std::string> CommandLine(const Path& file, const Target& target, const std::vector<std::string>& flags,
                                     Language language) {
  // The driver looks for system headers relative to the compiler that it believes it is.
  std::vector<std::string> words = {"/usr/bin/clang", "--no-default-config"};
  words.insert(words.end(), flags.begin(), flags.end());
  bool cxx = language == Language::kCxx;
  words.insert(words.end(),
               {"-fsyntax-only", "-fno-caret-diagnostics", "-ffreestanding", "-x", cxx ? "c++" : "c",
                cxx ? "-std=c++17" : "-std=c11", fmt::format("--target={}", target.triple), "-resource-dir",
                (ToolchainRoot() / "lib/august/clang").string(), "-isystem", (ToolchainRoot() / "include").string()});
  if (language == Language::kAnnotatedC) words.emplace_back("-DAUG_READING_ANNOTATIONS");
  bool has_sysroot = std::any_of(flags.begin(), flags.end(), [](const std::string& flag) {
    return flag.starts_with("--sysroot") || flag.starts_with("-isysroot");
  });
  // This machine's system headers say nothing true about another system.
  if (target.os != CurrentHost().target->os && !has_sysroot) words.emplace_back("-nostdlibinc");
  words.push_back((file.string().starts_with('-') ? "." / file : file).string());
  return words;
}

}  // namespace

Header ParseHeader(const Path& file, const Target& target, const std::vector<std::string>& flags, Language language) {
  Header header;
  FaultCollector collector(header.faults);
  auto files = llvm::makeIntrusiveRefCnt<clang::FileManager>(clang::FileSystemOptions());
  clang::tooling::ToolInvocation invocation(CommandLine(file, target, flags, language),
                                            std::make_unique<ExtractAction>(header), files.get());
  invocation.setDiagnosticConsumer(&collector);
  if (!invocation.run() && header.faults.passed()) {
    header.faults.Fail("parse", "", "Clang cannot run with these flags").Help("check the flags after `--`");
  }
  return header;
}

std::string ClangVersion() {
  return "clang version " CLANG_VERSION_STRING;
}

}  // namespace august::abi
