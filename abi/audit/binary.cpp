#include "abi/audit/binary.h"

#include <fmt/core.h>
#include <llvm/BinaryFormat/Magic.h>
#include <llvm/Object/Archive.h>
#include <llvm/Object/ELFObjectFile.h>
#include <llvm/Object/MachO.h>
#include <llvm/Object/MachOUniversal.h>

#include "abi/audit/checked.h"
#include "support/text.h"

namespace august::abi {
namespace {

namespace object = llvm::object;
using ElfObject = object::ELF64LEObjectFile;

std::string ArchName(const llvm::Triple& triple) {
  llvm::Triple::ArchType arch = triple.getArch();
  if (triple.isArm64e()) return "arm64e";
  if (arch == llvm::Triple::x86_64) return "x64";
  return arch == llvm::Triple::aarch64 ? "arm64" : llvm::Triple::getArchTypeName(arch).str();
}

std::string TextAt(llvm::StringRef table, uint64_t offset) {
  return table.substr(offset).split('\0').first.str();
}

template <typename Symbols>
Result<void> ReadExports(const object::ObjectFile& file, const Symbols& symbols, Binary& binary) {
  for (const object::SymbolRef& symbol : symbols) {
    uint32_t flags = AUG_TRY(Checked(symbol.getFlags()));
    if ((flags & object::SymbolRef::SF_Global) == 0 || (flags & object::SymbolRef::SF_Undefined) != 0) continue;
    // An absolute symbol is the name of a version.
    if ((flags & object::SymbolRef::SF_Absolute) != 0) continue;
    llvm::StringRef name = AUG_TRY(Checked(symbol.getName()));
    if (file.isMachO() && !name.consume_front("_")) continue;
    object::section_iterator section = AUG_TRY(Checked(symbol.getSection()));
    binary.exports[name.str()] = section != file.section_end() && section->isText();
  }
  return {};
}

Result<void> ReadElfVersions(const ElfObject& file, Binary& binary) {
  const auto& elf = file.getELFFile();
  for (const auto& section : AUG_TRY(Checked(elf.sections()))) {
    if (section.sh_type != llvm::ELF::SHT_GNU_verneed) continue;
    for (const object::VerNeed& library : AUG_TRY(Checked(elf.getVersionDependencies(section)))) {
      // LLVM gives each name with the rest of the string table after it.
      for (const object::VernAux& version : library.AuxV) {
        binary.needed_versions[version.Name.substr(0, version.Name.find('\0'))];
      }
    }
  }

  std::vector<object::VersionEntry> versions = AUG_TRY(Checked(file.readDynsymVersions()));
  size_t index = 0;
  for (const object::ELFSymbolRef& symbol : file.getDynamicSymbolIterators()) {
    std::string version = index < versions.size() ? versions[index++].Name : "";
    std::string name = AUG_TRY(Checked(symbol.getName())).str();
    uint32_t flags = AUG_TRY(Checked(symbol.getFlags()));
    bool required = (flags & object::SymbolRef::SF_Undefined) != 0 && (flags & object::SymbolRef::SF_Weak) == 0;
    if (required && version.empty()) binary.unversioned_imports.push_back(name);
    if (auto needed = binary.needed_versions.find(version); needed != binary.needed_versions.end()) {
      needed->second = name;
    }
  }
  return {};
}

/// The loader maps whole pages, so no page may be larger than the alignment of any segment.
Result<void> ReadLargestPage(const ElfObject& file, Binary& binary) {
  for (const auto& segment : AUG_TRY(Checked(file.getELFFile().program_headers()))) {
    if (segment.p_type != llvm::ELF::PT_LOAD) continue;
    binary.largest_page = std::min<uint64_t>(binary.largest_page, segment.p_align);
  }
  return {};
}

Result<void> ReadSharedElf(const ElfObject& file, Binary& binary) {
  const auto& elf = file.getELFFile();
  auto sections = AUG_TRY(Checked(elf.sections()));
  const auto* symbols =
      llvm::find_if(sections, [](const auto& section) { return section.sh_type == llvm::ELF::SHT_DYNSYM; });
  if (symbols == sections.end()) return Damaged("it has no table of dynamic symbols");
  llvm::StringRef strings = AUG_TRY(Checked(elf.getStringTableForSymtab(*symbols)));

  for (const auto& entry : AUG_TRY(Checked(elf.dynamicEntries()))) {
    int64_t tag = entry.getTag();
    if (tag == llvm::ELF::DT_SONAME) binary.own_name = TextAt(strings, entry.getVal());
    if (tag == llvm::ELF::DT_NEEDED) binary.needed.push_back(TextAt(strings, entry.getVal()));
    if (tag != llvm::ELF::DT_RPATH && tag != llvm::ELF::DT_RUNPATH) continue;
    std::string paths = TextAt(strings, entry.getVal());
    if (paths.empty()) continue;
    for (std::string_view path : Split(paths, ':')) binary.search_paths.emplace_back(path);
  }

  AUG_TRY(ReadLargestPage(file, binary));
  AUG_TRY(ReadExports(file, file.getDynamicSymbolIterators(), binary));
  return ReadElfVersions(file, binary);
}

void ReadLoadCommands(const object::MachOObjectFile& file, Binary& binary) {
  namespace macho = llvm::MachO;
  for (const object::MachOObjectFile::LoadCommandInfo& command : file.load_commands()) {
    llvm::StringRef bytes(command.Ptr, command.C.cmdsize);
    uint32_t kind = command.C.cmd;
    if (kind == macho::LC_ID_DYLIB) binary.own_name = TextAt(bytes, file.getDylibIDLoadCommand(command).dylib.name);
    if (kind == macho::LC_LOAD_DYLIB || kind == macho::LC_LOAD_WEAK_DYLIB || kind == macho::LC_REEXPORT_DYLIB ||
        kind == macho::LC_LOAD_UPWARD_DYLIB) {
      binary.needed.push_back(TextAt(bytes, file.getDylibIDLoadCommand(command).dylib.name));
    }
    if (kind == macho::LC_RPATH) binary.search_paths.push_back(TextAt(bytes, file.getRpathCommand(command).path));
    if (kind == macho::LC_CODE_SIGNATURE) binary.is_signed = true;

    uint32_t version = 0;
    if (kind == macho::LC_BUILD_VERSION) version = file.getBuildVersionLoadCommand(command).minos;
    if (kind == macho::LC_VERSION_MIN_MACOSX) version = file.getVersionMinLoadCommand(command).version;
    std::string text(object::MachOObjectFile::getVersionString(version));
    if (version != 0 && CompareDotted(text, binary.minimum_os) > 0) binary.minimum_os = text;
  }
}

/// The loader looks in the export trie, which outlives stripping.
Result<void> ReadExportTrie(const object::MachOObjectFile& file, Binary& binary) {
  auto is_data = [&](uint64_t address) {
    return std::any_of(file.section_begin(), file.section_end(), [&](const object::SectionRef& section) {
      return !section.isText() && address - section.getAddress() < section.getSize();
    });
  };
  llvm::Error error = llvm::Error::success();
  for (const object::ExportEntry& entry : file.exports(error)) {
    if (entry.name().starts_with("_")) binary.exports[entry.name().drop_front().str()] = !is_data(entry.address());
  }
  return Checked(std::move(error));
}

/// Apple's other systems share macOS's file format, and `arm64e` shares its processor, but macOS loads neither into an
/// ordinary program.
std::string PlatformOf(const object::ObjectFile& file) {
  namespace macho = llvm::MachO;
  const auto* mach_o = llvm::dyn_cast<object::MachOObjectFile>(&file);
  if (!mach_o) return fmt::format("{} {}", file.isELF() ? "linux" : "windows", ArchName(file.makeTriple()));
  std::set<std::string> systems;
  for (const object::MachOObjectFile::LoadCommandInfo& command : mach_o->load_commands()) {
    if (command.C.cmd == macho::LC_VERSION_MIN_IPHONEOS) systems.insert("ios");
    if (command.C.cmd != macho::LC_BUILD_VERSION) continue;
    systems.insert(object::MachOObjectFile::getBuildPlatform(mach_o->getBuildVersionLoadCommand(command).platform));
  }
  return fmt::format("{} {}", systems.empty() || systems.contains("macos") ? "macos" : *systems.begin(),
                     ArchName(mach_o->getArchTriple()));
}

Result<void> ReadObject(const object::ObjectFile& file, Binary& binary) {
  binary.platforms.insert(PlatformOf(file));
  const auto* mach_o = llvm::dyn_cast<object::MachOObjectFile>(&file);
  if (mach_o) ReadLoadCommands(*mach_o, binary);
  if (binary.form == Binary::Form::kStatic) return ReadExports(file, file.symbols(), binary);

  if (mach_o && mach_o->getHeader().filetype == llvm::MachO::MH_DYLIB) {
    binary.form = Binary::Form::kShared;
    return ReadExportTrie(*mach_o, binary);
  }
  if (const auto* elf = llvm::dyn_cast<ElfObject>(&file);
      elf && elf->getELFFile().getHeader().e_type == llvm::ELF::ET_DYN) {
    binary.form = Binary::Form::kShared;
    return ReadSharedElf(*elf, binary);
  }
  return {};
}

Result<void> ReadBytes(llvm::MemoryBufferRef bytes, const Target& target, Binary& binary);

Result<void> ReadArchive(const object::Archive& archive, Binary& binary) {
  if (archive.isThin()) return Damaged("it is a thin archive, which only names files on its author's machine");
  binary.form = Binary::Form::kStatic;
  std::vector<object::Archive::Child> members;
  llvm::Error error = llvm::Error::success();
  for (const object::Archive::Child& member : archive.children(error)) members.push_back(member);
  AUG_TRY(Checked(std::move(error)));
  for (const object::Archive::Child& member : members) {
    llvm::MemoryBufferRef bytes = AUG_TRY(Checked(member.getMemoryBufferRef()));
    llvm::file_magic magic = llvm::identify_magic(bytes.getBuffer());
    if (magic == llvm::file_magic::bitcode) return Damaged("it holds LLVM bitcode, not machine code");
    if (magic == llvm::file_magic::unknown) continue;
    AUG_TRY(ReadObject(*AUG_TRY(Checked(object::ObjectFile::createObjectFile(bytes))), binary));
  }
  return {};
}

Result<void> ReadUniversal(const object::MachOUniversalBinary& file, const Target& target, Binary& binary) {
  for (const object::MachOUniversalBinary::ObjectForArch& part : file.objects()) {
    if (ArchName(part.getTriple()) != target.arch) continue;
    llvm::StringRef bytes = file.getData().substr(part.getOffset(), part.getSize());
    if (llvm::identify_magic(bytes) != llvm::file_magic::macho_universal_binary)
      return ReadBytes({bytes, ""}, target, binary);
  }
  return Damaged(fmt::format("it is a universal file with no part for {}", target.arch));
}

Result<void> ReadBytes(llvm::MemoryBufferRef bytes, const Target& target, Binary& binary) {
  std::unique_ptr<object::Binary> file = AUG_TRY(Checked(object::createBinary(bytes)));
  if (const auto* archive = llvm::dyn_cast<object::Archive>(file.get())) return ReadArchive(*archive, binary);
  if (const auto* fat = llvm::dyn_cast<object::MachOUniversalBinary>(file.get()))
    return ReadUniversal(*fat, target, binary);
  if (const auto* plain = llvm::dyn_cast<object::ObjectFile>(file.get())) return ReadObject(*plain, binary);
  return {};
}

}  // namespace

Result<std::optional<Binary>> ReadBinary(const Path& file, const Target& target) {
  auto buffer = llvm::MemoryBuffer::getFile(file.string(), /*IsText=*/false, /*RequiresNullTerminator=*/false);
  if (!buffer) return Damaged(buffer.getError().message());
  llvm::StringRef bytes = (*buffer)->getBuffer();
  bool is_code = bytes.starts_with(llvm::ELF::ElfMagic) || bytes.starts_with("!<") ||
                 bytes.starts_with("\xCF\xFA\xED\xFE") ||
                 llvm::identify_magic(bytes) == llvm::file_magic::macho_universal_binary;
  if (!is_code) return std::nullopt;
  Binary binary;
  AUG_TRY(ReadBytes((*buffer)->getMemBufferRef(), target, binary));
  return binary;
}

}  // namespace august::abi
