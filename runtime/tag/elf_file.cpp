#include "runtime/tag/elf_file.h"

namespace august::tag {

const char* ElfFile::triple() const {
  return header_.e_machine == EM_X86_64 ? "x86_64-unknown-linux-gnu" : "aarch64-unknown-linux-gnu";
}

bool ElfFile::ReadHeader() {
  Refusal& refusal = bytes_.refusal;
  if (!bytes_.Read(0, header_, "the ELF header")) return false;

  const unsigned char* identity = header_.e_ident;
  if (memcmp(identity, ELFMAG, SELFMAG) != 0 || identity[EI_CLASS] != ELFCLASS64 || identity[EI_DATA] != ELFDATA2LSB) {
    return refusal.Because("it is not a 64-bit little-endian ELF file");
  }
  if (header_.e_machine != EM_X86_64 && header_.e_machine != EM_AARCH64) {
    return refusal.Because("its ELF machine is %u, not %u or %u", header_.e_machine, EM_X86_64, EM_AARCH64);
  }
  if (header_.e_type != ET_REL && header_.e_type != ET_EXEC && header_.e_type != ET_DYN) {
    return refusal.Because("its ELF type is %u, not an object, library or executable", header_.e_type);
  }

  if (header_.e_type != ET_REL) role_ = header_.e_type == ET_DYN ? Role::kLibrary : Role::kExecutable;
  return HasTable(header_.e_phoff, header_.e_phnum, header_.e_phentsize, sizeof(Elf64_Phdr), "the segment table") &&
         HasTable(header_.e_shoff, header_.e_shnum, header_.e_shentsize, sizeof(Elf64_Shdr), "the section table");
}

bool ElfFile::HasTable(uint64_t offset, unsigned count, unsigned entry_size, size_t expected_size,
                       const char* what) const {
  if (count > 0 && entry_size != expected_size) {
    return bytes_.refusal.Because("%s has entries of %u bytes, not %zu", what, entry_size, expected_size);
  }
  return bytes_.Has({offset, count * expected_size}, what);
}

bool ElfFile::ReadSegments() {
  for (unsigned i = 0; i < segment_count(); ++i) {
    Elf64_Phdr segment = Segment(i);
    if (!bytes_.Has({segment.p_offset, segment.p_filesz}, "a segment")) return false;
    if (segment.p_type == PT_LOAD && segment.p_filesz > segment.p_memsz) {
      return bytes_.refusal.Because("segment %u is larger in the file than in memory", i);
    }

    // A position-independent executable has a library's type, and differs by naming the system's loader.
    if (segment.p_type == PT_INTERP) role_ = Role::kExecutable;
    if (segment.p_type == PT_DYNAMIC) dynamic_ = {segment.p_offset, segment.p_filesz};
  }
  return true;
}

bool ElfFile::ReadSections() {
  if (section_count() == 0) return true;
  if (header_.e_shstrndx >= section_count()) {
    return bytes_.refusal.Because("its section names are in section %u of %u", header_.e_shstrndx, section_count());
  }

  Elf64_Shdr names = Section(header_.e_shstrndx);
  section_names_ = {names.sh_offset, names.sh_size};
  if (!bytes_.Has(section_names_, "the table of section names")) return false;

  for (unsigned i = 0; i < section_count(); ++i) {
    Elf64_Shdr section = Section(i);
    if (section.sh_type != SHT_NOBITS && !bytes_.Has({section.sh_offset, section.sh_size}, "a section")) return false;
  }
  return true;
}

bool ElfFile::ReadDynamicEntries() {
  Extent addresses;
  for (; dynamic_count_ < dynamic_.size / sizeof(Elf64_Dyn); ++dynamic_count_) {
    Elf64_Dyn entry = DynamicEntry(dynamic_count_);
    if (entry.d_tag == DT_NULL) break;
    if (entry.d_tag == DT_STRTAB) addresses.offset = entry.d_un.d_ptr;
    if (entry.d_tag == DT_STRSZ) addresses.size = entry.d_un.d_val;
  }
  return dynamic_count_ == 0 || LocateDynamicStrings(addresses);
}

/// The entries give the table's address in memory. The segment that is mapped there says where the file holds it.
bool ElfFile::LocateDynamicStrings(Extent addresses) {
  for (unsigned i = 0; i < segment_count(); ++i) {
    Elf64_Phdr segment = Segment(i);
    Extent inside{addresses.offset - segment.p_vaddr, addresses.size};
    if (segment.p_type != PT_LOAD || addresses.offset < segment.p_vaddr || !inside.Within(segment.p_filesz)) continue;

    dynamic_strings_ = {segment.p_offset + inside.offset, inside.size};
    return true;
  }
  return bytes_.refusal.Because("its dynamic string table lies outside its segments");
}

}  // namespace august::tag
