#include "compiler/link/library.h"

#include <fmt/core.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Object/Archive.h>
#include <llvm/Object/ArchiveWriter.h>
#include <llvm/Object/ELFObjectFile.h>
#include <llvm/Object/MachO.h>
#include <llvm/Object/MachOUniversal.h>

namespace august::link {
namespace {

namespace object = llvm::object;

using object::SymbolRef;

Error Unusable(std::string reason) {
  return {"NATIVE_ABI", std::move(reason)};
}

template <typename T>
Result<T> Checked(llvm::Expected<T> value) {
  if (!value) return Unusable(llvm::toString(value.takeError()));
  return std::move(*value);
}

Result<void> Checked(llvm::Error error) {
  if (error) return Unusable(llvm::toString(std::move(error)));
  return {};
}

/// Whether the section takes effect with nothing referring to it: it lists constructors or destructors, or it is one
/// that other code walks from `__start_NAME` to `__stop_NAME`, which needs a name that C could spell.
bool RegistersSomething(llvm::StringRef name) {
  for (const char* prefix : {".init_array", ".fini_array", ".preinit_array", "__mod_init_func", "__mod_term_func"}) {
    if (name.starts_with(prefix)) return true;
  }

  auto is_word_character = [](char letter) { return llvm::isAlnum(letter) || letter == '_'; };
  return !name.empty() && llvm::all_of(name, is_word_character);
}

Result<bool> IsSelfRegistering(const object::ObjectFile& member) {
  // A test program that was archived with the library would take the place of ours.
  for (const SymbolRef& symbol : member.symbols()) {
    bool is_main = AUG_TRY(Checked(symbol.getName())) == (member.isMachO() ? "_main" : "main");
    if (is_main && (AUG_TRY(Checked(symbol.getFlags())) & SymbolRef::SF_Undefined) == 0) return false;
  }

  for (const object::SectionRef& section : member.sections()) {
    llvm::StringRef name = AUG_TRY(Checked(section.getName()));
    // Mach-O's ordinary sections, such as `__text`, have names that C could spell.
    if (member.isMachO() && !name.starts_with("__mod_")) continue;
    if (RegistersSomething(name)) return true;
  }
  return false;
}

class Reader {
 public:
  explicit Reader(const abi::Target& target) : target_(target) {}

  Result<Library> Read(llvm::MemoryBufferRef bytes) {
    std::unique_ptr<object::Binary> binary = AUG_TRY(Checked(object::createBinary(bytes)));
    if (const auto* universal = llvm::dyn_cast<object::MachOUniversalBinary>(binary.get())) {
      auto slice = AUG_TRY(Checked(universal->getObjectForArch("arm64")));
      return Read({bytes.getBuffer().substr(slice.getOffset(), slice.getSize()), bytes.getBufferIdentifier()});
    }

    if (const auto* archive = llvm::dyn_cast<object::Archive>(binary.get())) {
      AUG_TRY(ReadArchive(*archive));
    } else if (const auto* elf = llvm::dyn_cast<object::ELF64LEObjectFile>(binary.get())) {
      AUG_TRY(ReadSharedElf(*elf));
    } else if (const auto* mach_o = llvm::dyn_cast<object::MachOObjectFile>(binary.get())) {
      AUG_TRY(ReadSymbolTable(*mach_o));
      AUG_TRY(ReadImports(*mach_o));
    } else {
      return Unusable("it is neither an archive nor a 64-bit shared library");
    }
    return std::move(library_);
  }

 private:
  Result<void> ReadArchive(const object::Archive& archive) {
    if (archive.isThin()) return Unusable("it is a thin archive, which only names its members");
    library_.is_static = true;

    llvm::Error error = llvm::Error::success();
    std::vector<object::Archive::Child> members;
    for (const object::Archive::Child& member : archive.children(error)) members.push_back(member);
    AUG_TRY(Checked(std::move(error)));

    std::vector<llvm::NewArchiveMember> self_registering;
    for (const object::Archive::Child& member : members) {
      llvm::MemoryBufferRef bytes = AUG_TRY(Checked(member.getMemoryBufferRef()));
      llvm::file_magic kind = llvm::identify_magic(bytes.getBuffer());
      if (kind == llvm::file_magic::bitcode) return Unusable("it holds LLVM bitcode in place of machine code");
      if (kind != llvm::file_magic::elf_relocatable && kind != llvm::file_magic::macho_object) continue;

      auto file = AUG_TRY(Checked(object::ObjectFile::createObjectFile(bytes)));
      AUG_TRY(ReadSymbolTable(*file));
      if (AUG_TRY(IsSelfRegistering(*file))) self_registering.emplace_back(bytes);
    }
    if (self_registering.empty()) return {};

    auto format = target_.is_macos() ? object::Archive::K_DARWIN : object::Archive::K_GNU;
    llvm::raw_string_ostream stream(library_.self_registering);
    return Checked(llvm::writeArchiveToStream(stream, self_registering, llvm::SymtabWritingMode::NormalSymtab, format,
                                              /*Deterministic=*/true, /*Thin=*/false));
  }

  /// For an archive's member, or a Mach-O library.
  Result<void> ReadSymbolTable(const object::ObjectFile& file) {
    AUG_TRY(CheckMachine(file));
    for (const SymbolRef& symbol : file.symbols()) {
      AUG_TRY(AddSymbol(symbol, /*version=*/{}, /*is_looked_up=*/library_.is_static && AUG_TRY(IsUndefined(symbol))));
    }
    return {};
  }

  /// An undefined symbol has the number of its library, which counts the commands that load one from 1.
  Result<void> ReadImports(const object::MachOObjectFile& file) {
    namespace mach_o = llvm::MachO;
    std::vector<std::string> libraries = {""};
    for (const auto& command : file.load_commands()) {
      if (llvm::is_contained({mach_o::LC_LOAD_DYLIB, mach_o::LC_LOAD_WEAK_DYLIB, mach_o::LC_REEXPORT_DYLIB,
                              mach_o::LC_LAZY_LOAD_DYLIB, mach_o::LC_LOAD_UPWARD_DYLIB},
                             command.C.cmd)) {
        libraries.push_back(Path(command.Ptr + file.getDylibIDLoadCommand(command).dylib.name).filename());
      }
    }

    for (const SymbolRef& symbol : file.symbols()) {
      uint16_t description = file.getSymbol64TableEntry(symbol.getRawDataRefImpl()).n_desc;
      size_t ordinal = mach_o::GET_LIBRARY_ORDINAL(description);
      if (!AUG_TRY(IsUndefined(symbol)) || (description & mach_o::N_WEAK_REF) != 0 || ordinal >= libraries.size())
        continue;

      llvm::StringRef name = AUG_TRY(Checked(symbol.getName()));
      name.consume_front("_");
      library_.imports.emplace_back(libraries[ordinal], Reference{name.str()});
    }
    return {};
  }

  Result<void> ReadSharedElf(const object::ELF64LEObjectFile& file) {
    const auto& elf = file.getELFFile();
    if (elf.getHeader().e_type != llvm::ELF::ET_DYN) return Unusable("it is not a shared library");
    AUG_TRY(CheckMachine(file));

    // The loader looks up exactly the symbols that a relocation names, by their index in the dynamic symbol table.
    auto symbols = file.getDynamicSymbolIterators();
    std::vector<bool> is_relocated(std::distance(symbols.begin(), symbols.end()) + 1);
    for (const auto& section : AUG_TRY(Checked(elf.sections()))) {
      if (section.sh_type == llvm::ELF::SHT_DYNAMIC) AUG_TRY(ReadNames(elf, section));
      if (section.sh_type != llvm::ELF::SHT_RELA || (section.sh_flags & llvm::ELF::SHF_ALLOC) == 0) continue;

      for (const auto& relocation : AUG_TRY(Checked(elf.relas(section)))) {
        uint32_t index = relocation.getSymbol(/*isMips64EL=*/false);
        if (index < is_relocated.size()) is_relocated[index] = true;
      }
    }

    // Both of LLVM's lists leave out the null symbol at index 0. A library with no versions has no list of them.
    std::vector<object::VersionEntry> versions = AUG_TRY(Checked(file.readDynsymVersions()));
    versions.resize(is_relocated.size());
    size_t index = 0;
    for (const object::ELFSymbolRef& symbol : symbols) {
      bool binds_to_itself = (symbol.getOther() & 3) == llvm::ELF::STV_PROTECTED;
      AUG_TRY(AddSymbol(symbol, versions[index], is_relocated[index + 1] && !binds_to_itself));
      ++index;
    }
    return {};
  }

  Result<void> ReadNames(const object::ELF64LEFile& elf, const object::ELF64LE::Shdr& dynamic) {
    llvm::StringRef names = AUG_TRY(Checked(elf.getLinkAsStrtab(dynamic)));
    for (const auto& entry : AUG_TRY(Checked(elf.dynamicEntries()))) {
      auto name = [&] { return names.substr(entry.getVal()).split('\0').first.str(); };
      if (entry.getTag() == llvm::ELF::DT_SONAME) library_.soname = name();
      if (entry.getTag() == llvm::ELF::DT_NEEDED) library_.needed.push_back(name());
    }
    return {};
  }

  Result<void> CheckMachine(const object::ObjectFile& file) const {
    llvm::Triple::ArchType machine = target_.arch == "x64" ? llvm::Triple::x86_64 : llvm::Triple::aarch64;
    if (file.getArch() == machine && file.isMachO() == target_.is_macos()) return {};
    return Unusable(
        fmt::format("its format is {}, which is not that of {}", file.getFileFormatName().str(), target_.triple));
  }

  static Result<bool> IsUndefined(const SymbolRef& symbol) {
    return (AUG_TRY(Checked(symbol.getFlags())) & SymbolRef::SF_Undefined) != 0;
  }

  Result<void> AddSymbol(const SymbolRef& symbol, const object::VersionEntry& version, bool is_looked_up) {
    uint32_t flags = AUG_TRY(Checked(symbol.getFlags()));
    if ((flags & SymbolRef::SF_Global) == 0) return {};

    llvm::StringRef name = AUG_TRY(Checked(symbol.getName()));
    if (target_.is_macos()) name.consume_front("_");
    if (is_looked_up) library_.references.push_back({name.str(), version.Name, (flags & SymbolRef::SF_Weak) != 0});
    if ((flags & SymbolRef::SF_Undefined) != 0) return {};

    bool is_unique = !target_.is_macos() && object::ELFSymbolRef(symbol).getBinding() == llvm::ELF::STB_GNU_UNIQUE;
    library_.symbols.emplace(
        name.str(), Definition{.version = version.Name,
                               .is_default = version.Name.empty() || version.IsVerDef,
                               .is_weak = is_unique || (flags & (SymbolRef::SF_Weak | SymbolRef::SF_Common)) != 0,
                               .is_hidden = (flags & SymbolRef::SF_Hidden) != 0});
    return {};
  }

  const abi::Target& target_;
  Library library_;
};

}  // namespace

Result<Library> ReadLibrary(const Path& file, const abi::Target& target) {
  auto bytes = llvm::MemoryBuffer::getFile(file.native(), /*IsText=*/false, /*RequiresNullTerminator=*/false);
  if (!bytes) return FileError("read", file, bytes.getError().value());
  return Reader(target).Read(**bytes);
}

}  // namespace august::link
