#include "abi/audit/definitions.h"

#include <fmt/core.h>
#include <llvm/DebugInfo/DWARF/DWARFContext.h>
#include <llvm/Object/ELFObjectFile.h>

#include <algorithm>
#include <map>
#include <optional>

#include "abi/audit/checked.h"
#include "abi/signature.h"
#include "support/text.h"

namespace august::abi {
namespace {

namespace dwarf = llvm::dwarf;
using llvm::DWARFDie;

constexpr uint64_t kPointerSize = 8;
constexpr size_t kUncheckedShown = 5;

/// What matters about a type when a value of it crosses a call.
struct Shape {
  /// `kInteger` has no sign to speak of, like `char` or `bool`. `kOther` is a struct or a union.
  enum class Class : uint8_t { kVoid, kSigned, kUnsigned, kInteger, kFloat, kPointer, kOther };

  bool IsInteger() const { return kind == Class::kSigned || kind == Class::kUnsigned || kind == Class::kInteger; }

  Class kind = Class::kVoid;
  uint64_t size = 0;
};

/// A parameter or a result.
struct Slot {
  Shape shape;
  /// For a pointer. Void also stands for a type whose size we do not know.
  Shape pointee;
};

/// Takes a type's name from the table of kinds.
Shape ShapeOfName(std::string_view name) {
  if (name.starts_with("const ")) name.remove_prefix(std::string_view("const ").size());
  if (name.find('*') != std::string_view::npos) return {Shape::Class::kPointer, kPointerSize};
  if (name.starts_with("double")) return {Shape::Class::kFloat, 8};
  if (!name.starts_with("int") && !name.starts_with("uint")) return {};

  std::string_view bits = name.substr(name.find_first_of("0123456789"));
  auto size = static_cast<uint64_t>(ParseInteger(bits.substr(0, bits.find('_'))).value_or(0) / 8);
  return {name.starts_with('u') ? Shape::Class::kUnsigned : Shape::Class::kSigned, size};
}

Slot SlotOfName(std::string_view name) {
  size_t star = name.rfind('*');
  return {ShapeOfName(name), star == std::string_view::npos ? Shape() : ShapeOfName(name.substr(0, star))};
}

DWARFDie TypeOf(DWARFDie entry) {
  return entry.getAttributeValueAsReferencedDie(dwarf::DW_AT_type);
}

uint64_t SizeOf(DWARFDie type) {
  return type ? type.getTypeSize(kPointerSize).value_or(0) : 0;
}

/// The one field that has a size, in a struct that is passed as that field is: Rust's `NonNull<T>`, or a newtype.
DWARFDie SoleField(DWARFDie type) {
  DWARFDie sole;
  for (DWARFDie child : type.children()) {
    if (child.getTag() != dwarf::DW_TAG_member || SizeOf(TypeOf(child)) == 0) continue;
    if (sole) return {};
    sole = TypeOf(child);
  }
  return sole && SizeOf(sole) == SizeOf(type) ? sole : DWARFDie();
}

Shape::Class ClassOfEncoding(uint64_t encoding) {
  if (encoding == dwarf::DW_ATE_float) return Shape::Class::kFloat;
  if (encoding == dwarf::DW_ATE_signed) return Shape::Class::kSigned;
  return encoding == dwarf::DW_ATE_unsigned ? Shape::Class::kUnsigned : Shape::Class::kInteger;
}

/// `pointee` gets the type that a pointer points to.
Shape ShapeOfType(DWARFDie type, DWARFDie* pointee = nullptr) {
  if (!type) return {};
  switch (type.getTag()) {
    case dwarf::DW_TAG_typedef:
    case dwarf::DW_TAG_const_type:
    case dwarf::DW_TAG_volatile_type:
    case dwarf::DW_TAG_restrict_type:
      return ShapeOfType(TypeOf(type), pointee);
    case dwarf::DW_TAG_pointer_type:
    case dwarf::DW_TAG_reference_type:
      if (pointee != nullptr) *pointee = TypeOf(type);
      return {Shape::Class::kPointer, kPointerSize};
    default:
      break;
  }

  // Rust's `()` has no size, and its `c_void` is an enum.
  uint64_t size = SizeOf(type);
  if (size == 0 || llvm::StringRef(type.getShortName()) == "c_void") return {};
  if (type.getTag() == dwarf::DW_TAG_base_type) {
    return {ClassOfEncoding(dwarf::toUnsigned(type.find(dwarf::DW_AT_encoding), 0)), size};
  }
  if (type.getTag() == dwarf::DW_TAG_enumeration_type) return {Shape::Class::kInteger, size};
  if (DWARFDie field = SoleField(type)) return ShapeOfType(field, pointee);
  return {Shape::Class::kOther, size};
}

Slot SlotOfType(DWARFDie type) {
  DWARFDie pointee;
  Shape shape = ShapeOfType(type, &pointee);
  return {shape, ShapeOfType(pointee)};
}

bool Agree(const Shape& wanted, const Shape& found, bool by_sign) {
  if (wanted.size != found.size) return false;
  if (wanted.kind == found.kind) return true;
  // Rust's `Option<&T>` is described as a struct, and passed as a pointer.
  if (found.kind == Shape::Class::kOther) return wanted.kind == Shape::Class::kPointer;
  return wanted.IsInteger() && found.IsInteger() && (!by_sign || found.kind == Shape::Class::kInteger);
}

bool Agree(const Slot& wanted, const Slot& found, bool is_own_entry) {
  if (!Agree(wanted.shape, found.shape, is_own_entry)) return false;
  if (!is_own_entry || wanted.pointee.size == 0 || found.pointee.size == 0) return true;
  return Agree(wanted.pointee, found.pointee, true);
}

std::string Describe(const Shape& shape) {
  uint64_t bits = shape.size * 8;
  switch (shape.kind) {
    case Shape::Class::kVoid:
      return "void";
    case Shape::Class::kSigned:
    case Shape::Class::kInteger:
      return fmt::format("int{}_t", bits);
    case Shape::Class::kUnsigned:
      return fmt::format("uint{}_t", bits);
    case Shape::Class::kFloat:
      return bits == 32 ? "float" : bits == 64 ? "double" : "long double";
    case Shape::Class::kPointer:
      return "void *";
    case Shape::Class::kOther:
      return fmt::format("struct of {}", Count(shape.size, "byte"));
  }
  Panic("unknown class of type");
}

std::string Describe(const Slot& slot) {
  if (slot.shape.kind != Shape::Class::kPointer) return Describe(slot.shape);
  return Describe(slot.pointee) + (slot.pointee.kind == Shape::Class::kPointer ? "*" : " *");
}

/// The entries that describe functions with code.
struct Definitions {
  std::map<std::string, DWARFDie> by_symbol;
  std::map<uint64_t, DWARFDie> by_address;
};

/// With `-gline-tables-only`, every function looks like `void f(void)`.
bool HasTypes(llvm::DWARFUnit& unit) {
  return std::ranges::any_of(unit.dies(), [](const llvm::DWARFDebugInfoEntry& entry) {
    return entry.getTag() == dwarf::DW_TAG_base_type || entry.getTag() == dwarf::DW_TAG_pointer_type;
  });
}

Definitions IndexDefinitions(llvm::DWARFContext& context) {
  Definitions definitions;
  for (const std::unique_ptr<llvm::DWARFUnit>& unit : context.compile_units()) {
    if (!HasTypes(*unit)) continue;
    for (const llvm::DWARFDebugInfoEntry& entry : unit->dies()) {
      if (entry.getTag() != dwarf::DW_TAG_subprogram) continue;
      DWARFDie function(unit.get(), &entry);
      std::optional<uint64_t> address = dwarf::toAddress(function.find(dwarf::DW_AT_low_pc));
      // The linker gives address 0 to code that it has dropped.
      if (address == 0 || (!address && !function.find(dwarf::DW_AT_ranges))) continue;

      // A function that is also inlined somewhere keeps its types in a shared entry.
      if (DWARFDie origin = function.getAttributeValueAsReferencedDie(dwarf::DW_AT_abstract_origin)) function = origin;
      if (address) definitions.by_address[*address] = function;
      const char* symbol = function.getName(llvm::DINameKind::LinkageName);
      if (symbol != nullptr && function.find(dwarf::DW_AT_external)) definitions.by_symbol[symbol] = function;
    }
  }
  return definitions;
}

/// `is_own_entry` is false where the optimiser has merged two functions with the same code. The entry is then the
/// other one's, whose signs and pointees may differ.
void Compare(const CallPlan& plan, DWARFDie function, bool is_own_entry, Report& report) {
  Slot result = SlotOfType(TypeOf(function));
  std::vector<Slot> parameters;
  for (DWARFDie child : function.children()) {
    if (child.getTag() == dwarf::DW_TAG_formal_parameter) parameters.push_back(SlotOfType(TypeOf(child)));
  }

  bool agrees = Agree(SlotOfName(plan.returned_type), result, is_own_entry) &&
                std::ranges::equal(plan.parameters, parameters, [&](const auto& wanted, const Slot& found) {
                  return Agree(SlotOfName(wanted.type), found, is_own_entry);
                });
  if (agrees) return;

  std::vector<std::string> wanted;
  wanted.reserve(plan.parameters.size());
  for (const auto& parameter : plan.parameters) wanted.push_back(parameter.type);
  std::vector<std::string> found;
  found.reserve(parameters.size());
  for (const Slot& parameter : parameters) found.push_back(Describe(parameter));

  Finding& finding =
      report
          .Fail("definition", plan.symbol,
                fmt::format("`{}` is compiled with other types than the descriptor gives it", plan.symbol))
          .Detail("expected: " + Prototype(plan.returned_type, plan.symbol, wanted))
          .Detail("compiled: " + Prototype(Describe(result), plan.symbol, found))
          .Help(
              "make the definition agree with the header; a macro that the header tests belongs in the recipe's "
              "`flags`");
  if (is_own_entry) {
    Path file = function.getDeclFile(llvm::DILineInfoSpecifier::FileLineInfoKind::AbsoluteFilePath);
    finding.At(fmt::format("{}:{}", file.lexically_normal().string(), function.getDeclLine()));
  }
}

Result<std::map<std::string, uint64_t>> ReadExportAddresses(const llvm::object::ELFObjectFileBase& file) {
  std::map<std::string, uint64_t> addresses;
  for (const llvm::object::ELFSymbolRef& symbol : file.getDynamicSymbolIterators()) {
    uint64_t address = AUG_TRY(Checked(symbol.getAddress()));
    if (address == 0 || symbol.getELFType() != llvm::ELF::STT_FUNC) continue;
    addresses[AUG_TRY(Checked(symbol.getName())).str()] = address;
  }
  return addresses;
}

void WarnOfUnchecked(std::vector<std::string> symbols, Report& report) {
  size_t count = symbols.size();
  symbols.resize(std::min(count, kUncheckedShown));
  report
      .Add(Severity::kWarning, "no-debug-information", "",
           fmt::format("the types of {} cannot be compared with the descriptor", Count(count, "function")))
      .Detail(
          fmt::format("no debug information for: {}{}", Join(symbols, ", "), count > kUncheckedShown ? ", ..." : ""))
      .Help("compile the adapter with Clang or `-g`, and link it without `-s`; debug information is packed apart");
}

}  // namespace

Result<Report> CheckDefinitions(const Path& library, const Descriptor& descriptor) {
  auto opened = AUG_TRY(Checked(llvm::object::ObjectFile::createObjectFile(library.string())));
  const auto* file = llvm::dyn_cast<llvm::object::ELFObjectFileBase>(opened.getBinary());
  if (file == nullptr) return Damaged("the adapter is not an ELF library");

  std::map<std::string, uint64_t> exports = AUG_TRY(ReadExportAddresses(*file));
  std::unique_ptr<llvm::DWARFContext> context = llvm::DWARFContext::create(*file);
  Definitions definitions = IndexDefinitions(*context);

  Report report;
  std::vector<std::string> unchecked;
  for (const CallPlan& plan : AllPlans(descriptor)) {
    // Taking it out also passes over a release function when the next result names it again.
    auto exported = exports.extract(plan.symbol);
    if (!exported) continue;

    if (auto own = definitions.by_symbol.find(plan.symbol); own != definitions.by_symbol.end()) {
      Compare(plan, own->second, true, report);
    } else if (auto twin = definitions.by_address.find(exported.mapped()); twin != definitions.by_address.end()) {
      Compare(plan, twin->second, false, report);
    } else if (plan.returned_type != "void" || !plan.parameters.empty()) {
      unchecked.push_back(plan.symbol);
    }
  }

  if (!unchecked.empty()) WarnOfUnchecked(std::move(unchecked), report);
  return report;
}

}  // namespace august::abi
