#include <clang/AST/DeclTemplate.h>
#include <clang/AST/Expr.h>
#include <clang/AST/RecordLayout.h>
#include <clang/AST/TypeLoc.h>
#include <clang/Basic/TargetInfo.h>
#include <fmt/core.h>

#include <algorithm>

#include "abi/header/clang/unit.h"
#include "abi/signature.h"

namespace august::abi {
namespace {

using Form = TypeNode::Kind;

std::string QualifiersOf(clang::QualType type) {
  return type.hasQualifiers() ? type.getQualifiers().getAsString() + " " : "";
}

}  // namespace

std::vector<std::string> ParameterNames(const clang::TypeSourceInfo* source) {
  std::vector<std::string> names;
  if (!source) return names;

  for (clang::TypeLoc part = source->getTypeLoc(); part; part = part.getNextTypeLoc()) {
    auto function = part.getAs<clang::FunctionTypeLoc>();
    if (!function) continue;
    for (const clang::ParmVarDecl* parameter : function.getParams()) {
      names.push_back(parameter ? parameter->getNameAsString() : "");
    }
    break;
  }
  return names;
}

void TypeReader::NoteTypedef(const clang::TypedefNameDecl& alias) {
  clang::QualType type = alias.getUnderlyingType();
  if (const clang::RecordDecl* record = type->getAsRecordDecl(); record && !type.isConstQualified()) {
    record_names_[record->getCanonicalDecl()].push_back(alias.getNameAsString());
  }

  if (alias.getName() == llvm::StringRef(kErrorRecord)) {
    error_type_ = type.getCanonicalType();
    unit_.header.error_record = Intern(type);
    unit_.header.error_record_place = unit_.Place(alias.getLocation());
  }
}

// The structure.

TypeId TypeReader::Intern(clang::QualType type) {
  if (auto known = ids_.find(type.getAsOpaquePtr()); known != ids_.end()) return known->second;

  TypeNode node{.spelling = SpellAnywhere(type.getUnqualifiedType()), .is_const = type.isConstQualified()};
  ReadSugar(type, node);
  // It is an array on one target and a struct on another, and of use on neither.
  if (!node.HasTypedef("__builtin_va_list")) ReadStructure(type, node);

  unit_.header.types.push_back(std::move(node));
  return ids_[type.getAsOpaquePtr()] = static_cast<TypeId>(unit_.header.types.size() - 1);
}

/// C++ spells a type from within its namespace or class, where the adapter is not.
std::string TypeReader::SpellAnywhere(clang::QualType type) const {
  return Spell(context_.getLangOpts().CPlusPlus ? type.getCanonicalType() : type);
}

/// Reads what the canonical type forgets: typedefs, nullability and a parameter's array bound.
void TypeReader::ReadSugar(clang::QualType type, TypeNode& node) const {
  node.is_nullable = type->getNullability() == clang::NullabilityKind::Nullable;

  if (const auto* decayed = type->getAs<clang::DecayedType>()) {
    type = decayed->getOriginalType();
    if (const clang::ArrayType* array = context_.getAsArrayType(type)) {
      node.was_array = true;
      node.bound = BoundOf(*array);
    }
  }

  while (const auto* alias = type->getAs<clang::TypedefType>()) {
    node.typedefs.push_back(alias->getDecl()->getNameAsString());
    if (node.parameter_names.empty()) node.parameter_names = ParameterNames(alias->getDecl()->getTypeSourceInfo());
    type = alias->desugar();
  }
}

void TypeReader::ReadStructure(clang::QualType type, TypeNode& node) {
  if (type->isVoidType()) {
    node.kind = Form::kVoid;
  } else if (type->isBooleanType()) {
    node.kind = Form::kBool;
  } else if (type->isIntegralOrEnumerationType() || type->isRealFloatingType()) {
    node.kind = type->isRealFloatingType() ? Form::kFloat : Form::kInteger;
    node.bits =
        static_cast<uint32_t>(node.kind == Form::kFloat ? context_.getTypeSize(type) : context_.getIntWidth(type));
    node.is_signed = type->isSignedIntegerOrEnumerationType();
    node.is_enum = type->isEnumeralType();
    node.is_char = context_.hasSameUnqualifiedType(type, context_.CharTy);
    if (type->isBitIntType()) node.kind = Form::kOther;
  } else if (type->isPointerType()) {
    node.kind = Form::kPointer;
    node.inner = Intern(type->getPointeeType());
  } else if (const clang::ArrayType* array = context_.getAsArrayType(type)) {
    node.kind = Form::kArray;
    node.inner = Intern(array->getElementType());
    node.bound = BoundOf(*array);
  } else if (type->isReferenceType()) {
    node.kind = Form::kReference;
    node.is_rvalue = type->isRValueReferenceType();
    node.inner = Intern(type->getPointeeType());
  } else if (const clang::RecordDecl* record = type->getAsRecordDecl()) {
    node.standard_class = StandardClassOf(*record);
    if (!node.standard_class.empty()) {
      node.kind = Form::kStandard;
      node.inner = Intern(llvm::cast<clang::ClassTemplateSpecializationDecl>(record)->getTemplateArgs()[0].getAsType());
      return;
    }
    node.kind = Form::kRecord;
    node.record = InternRecord(*record);
  } else if (const auto* function = type->getAs<clang::FunctionProtoType>()) {
    node.kind = Form::kFunction;
    node.inner = Intern(function->getReturnType());
    node.variadic = function->isVariadic();
    for (clang::QualType parameter : function->param_types()) node.parameters.push_back(Intern(parameter));
  }
}

std::string TypeReader::BoundOf(const clang::ArrayType& array) const {
  if (const auto* fixed = llvm::dyn_cast<clang::ConstantArrayType>(&array)) return std::to_string(fixed->getZExtSize());

  std::string text;
  if (const auto* variable = llvm::dyn_cast<clang::VariableArrayType>(&array); variable && variable->getSizeExpr()) {
    llvm::raw_string_ostream stream(text);
    variable->getSizeExpr()->printPretty(stream, nullptr, context_.getPrintingPolicy());
  }
  return text;
}

uint32_t TypeReader::InternRecord(const clang::RecordDecl& declaration) {
  const clang::Decl* key = declaration.getCanonicalDecl();
  auto [entry, is_new] = record_ids_.emplace(key, static_cast<uint32_t>(unit_.header.records.size()));
  if (!is_new) return entry->second;

  const clang::RecordDecl* definition = declaration.getDefinition();
  clang::SourceLocation location = definition ? definition->getLocation() : key->getLocation();
  unit_.header.records.push_back({.spelling = SpellAnywhere(context_.getRecordType(&declaration)),
                                  .place = unit_.Place(location),
                                  .is_union = declaration.isUnion(),
                                  .is_complete = definition != nullptr,
                                  .own = unit_.IsOwn(location)});
  // The members wait, since they may lead back here, and a chain of structs can be long.
  unread_.emplace_back(&declaration, entry->second);
  return entry->second;
}

void TypeReader::Finish() {
  while (!unread_.empty()) {
    auto [declaration, index] = unread_.back();
    unread_.pop_back();

    std::vector<std::string> names = record_names_[declaration->getCanonicalDecl()];
    if (declaration->getIdentifier()) names.push_back(declaration->getNameAsString());
    const auto* cxx = llvm::dyn_cast<clang::CXXRecordDecl>(declaration);
    if (cxx && declaration->getIdentifier()) {
      // C++ needs no typedef to name a class, so its own name comes first. All instances of a template share theirs.
      names.pop_back();
      if (!llvm::isa<clang::ClassTemplateSpecializationDecl>(cxx)) names.insert(names.begin(), FlatName(*cxx));
    }
    unit_.header.records[index].names = std::move(names);

    const clang::RecordDecl* definition = declaration->getDefinition();
    if (!definition || definition->isInvalidDecl() || definition->isDependentType()) continue;
    if (cxx && !cxx->isUnion() && !IsPlainStruct(*cxx->getDefinition())) {
      ReadClass(*cxx->getDefinition(), unit_.header.records[index]);
    } else {
      ReadMembers(*definition, index);
    }
  }
}

void TypeReader::ReadClass(const clang::CXXRecordDecl& definition, CRecord& record) const {
  auto is_usable = [](const clang::CXXMethodDecl* method) {
    return method->getAccess() == clang::AS_public && !method->isDeleted();
  };
  bool declares_copy = std::ranges::any_of(definition.ctors(), [&](const clang::CXXConstructorDecl* constructor) {
    return constructor->isCopyConstructor() && is_usable(constructor);
  });

  record.is_class = true;
  record.is_copyable = !definition.isAbstract() && (definition.hasSimpleCopyConstructor() || declares_copy);
  record.is_deletable = !definition.getDestructor() || is_usable(definition.getDestructor());
  record.has_view = HasView(definition);
}

void TypeReader::ReadMembers(const clang::RecordDecl& definition, uint32_t index) {
  std::vector<CRecord::Member> members;
  for (const clang::FieldDecl* field : definition.fields()) {
    if (field->isUnnamedBitField()) continue;
    CType type = Describe(field->getType());
    if (field->getType().hasQualifiers()) type.resolved = Spell(field->getType());
    uint64_t bits = field->isBitField() ? field->getBitWidthValue(context_) : context_.getTypeSize(field->getType());
    members.push_back({field->getNameAsString(), std::move(type), context_.getFieldOffset(field), bits,
                       field->isBitField(), unit_.Place(field->getLocation())});
  }

  // The typedef of a struct can change its alignment.
  clang::QualType type = context_.getRecordType(&definition);
  if (const clang::TypedefNameDecl* alias = definition.getTypedefNameForAnonDecl())
    type = context_.getTypedefType(alias);
  if (type.getCanonicalType() == error_type_) {
    auto found = context_.getTranslationUnitDecl()->lookup(&context_.Idents.get(kErrorRecord));
    if (const auto* alias = found.find_first<clang::TypedefNameDecl>()) type = context_.getTypedefType(alias);
  }

  CRecord& record = unit_.header.records[index];
  record.members = std::move(members);
  record.size = static_cast<uint64_t>(context_.getTypeSizeInChars(type).getQuantity());
  record.alignment = static_cast<uint64_t>(context_.getTypeAlignInChars(type).getQuantity());
}

// The words.

CType TypeReader::Describe(clang::QualType type) {
  CType described{.written = Spell(type), .id = Intern(type)};
  if (const auto* pointer = type->getAs<clang::PointerType>(); pointer && !type->getAs<clang::TypedefType>()) {
    described.written_pointee = Spell(pointer->getPointeeType().getLocalUnqualifiedType());
  }

  clang::QualType rest = type.getCanonicalType().getUnqualifiedType();
  std::string stars;
  for (; rest->isPointerType(); rest = rest->getPointeeType()) {
    stars.insert(0, "*" + QualifiersOf(rest));
    ++described.pointers;
  }
  DescribeBase(rest.getUnqualifiedType(), described);
  described.resolved = QualifiersOf(rest) + described.resolved_base + (stars.empty() ? "" : " " + stars);

  // C passes `double out[3]` as `double *`, but the function then uses three, so it must not pass for one.
  const TypeNode& node = unit_.header.types[described.id];
  if (node.HasTypedef("__builtin_va_list")) {
    described.base = CType::Base::kVaList;
  } else if (node.was_array && !node.bound.empty() && node.bound != "1") {
    described.written = Spell(type->getAs<clang::DecayedType>()->getOriginalType());
    described.resolved.pop_back();
    described.resolved += fmt::format("[{}]", node.bound);
  }
  return described;
}

void TypeReader::DescribeBase(clang::QualType type, CType& described) const {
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
clang::QualType TypeReader::ExactWidthType(uint64_t bits, bool is_signed) const {
  if (bits != 64) return context_.getIntTypeForBitwidth(static_cast<unsigned>(bits), is_signed ? 1 : 0);
  if (context_.getTargetInfo().getInt64Type() == clang::TargetInfo::SignedLong) {
    return is_signed ? context_.LongTy : context_.UnsignedLongTy;
  }
  return is_signed ? context_.LongLongTy : context_.UnsignedLongLongTy;
}

}  // namespace august::abi
