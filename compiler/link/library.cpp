#include "compiler/link/library.h"

#include <fmt/core.h>
#include <llvm/Object/Archive.h>
#include <llvm/Object/ELFObjectFile.h>
#include <llvm/Object/MachO.h>
#include <llvm/Object/MachOUniversal.h>

namespace august::link {
namespace {

namespace object = llvm::object;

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
      AUG_TRY(AddSymbols(*mach_o, mach_o->symbols()));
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
    for (const object::Archive::Child& member : members) {
      llvm::MemoryBufferRef bytes = AUG_TRY(Checked(member.getMemoryBufferRef()));
      llvm::file_magic kind = llvm::identify_magic(bytes.getBuffer());
      if (kind == llvm::file_magic::bitcode) return Unusable("it holds LLVM bitcode in place of machine code");
      if (kind != llvm::file_magic::elf_relocatable && kind != llvm::file_magic::macho_object) continue;
      auto file = AUG_TRY(Checked(object::ObjectFile::createObjectFile(bytes)));
      AUG_TRY(AddSymbols(*file, file->symbols()));
    }
    return {};
  }

  Result<void> ReadSharedElf(const object::ELF64LEObjectFile& file) {
    const auto& elf = file.getELFFile();
    if (elf.getHeader().e_type != llvm::ELF::ET_DYN) return Unusable("it is not a shared library");
    auto sections = AUG_TRY(Checked(elf.sections()));
    for (const auto& section : sections) {
      if (section.sh_type != llvm::ELF::SHT_DYNAMIC) continue;
      llvm::StringRef names = AUG_TRY(Checked(elf.getLinkAsStrtab(section)));
      auto entries = AUG_TRY(Checked(elf.dynamicEntries()));
      for (const auto& entry : entries) {
        if (entry.getTag() != llvm::ELF::DT_NEEDED && entry.getTag() != llvm::ELF::DT_SONAME) continue;
        std::string name = names.substr(entry.getVal()).split('\0').first.str();
        (entry.getTag() == llvm::ELF::DT_SONAME ? library_.soname : library_.needed.emplace_back()) = std::move(name);
      }
    }
    return AddSymbols(file, file.getDynamicSymbolIterators());
  }

  template <typename Symbols>
  Result<void> AddSymbols(const object::ObjectFile& file, const Symbols& symbols) {
    llvm::Triple::ArchType machine = target_.arch == "x64" ? llvm::Triple::x86_64 : llvm::Triple::aarch64;
    if (file.getArch() != machine || file.isMachO() != target_.is_macos()) {
      return Unusable(
          fmt::format("its format is {}, which is not that of {}", file.getFileFormatName().str(), target_.triple));
    }
    for (const object::SymbolRef& symbol : symbols) {
      uint32_t flags = AUG_TRY(Checked(symbol.getFlags()));
      if ((flags & object::SymbolRef::SF_Global) == 0 || (flags & object::SymbolRef::SF_Undefined) != 0) continue;
      llvm::StringRef name = AUG_TRY(Checked(symbol.getName()));
      if (file.isMachO()) name.consume_front("_");
      bool merges = (flags & (object::SymbolRef::SF_Weak | object::SymbolRef::SF_Common)) != 0 ||
                    (file.isELF() && object::ELFSymbolRef(symbol).getBinding() == llvm::ELF::STB_GNU_UNIQUE);
      library_.symbols.emplace(name.str(), merges ? Binding::kWeak : Binding::kStrong);
    }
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
