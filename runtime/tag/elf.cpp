#include <elf.h>

#include "runtime/tag/bytes.h"

namespace august::tag {
namespace {

class ElfReader {
 public:
  ElfReader(const Bytes& bytes, Image& image) : bytes_(bytes), image_(image), refusal_(bytes.refusal) {}

  bool Read(Extent& tag) { return ReadHeader() && ReadSegments() && ReadSections(tag) && ReadNeeded(); }

 private:
  bool ReadHeader() {
    if (!bytes_.Read(0, header_, "the ELF header")) return false;
    if (header_.e_ident[EI_CLASS] != ELFCLASS64 || header_.e_ident[EI_DATA] != ELFDATA2LSB) {
      return refusal_.Because("it is not a 64-bit little-endian ELF file");
    }
    if (header_.e_machine != EM_X86_64 && header_.e_machine != EM_AARCH64) {
      return refusal_.Because("its ELF machine is %u, not %u or %u", header_.e_machine, EM_X86_64, EM_AARCH64);
    }
    if (header_.e_type != ET_REL && header_.e_type != ET_EXEC && header_.e_type != ET_DYN) {
      return refusal_.Because("its ELF type is %u, not an object, library or executable", header_.e_type);
    }
    image_.machine = header_.e_machine == EM_X86_64 ? "x86_64-unknown-linux-gnu" : "aarch64-unknown-linux-gnu";
    image_.role = header_.e_type == ET_REL   ? Role::kObject
                  : header_.e_type == ET_DYN ? Role::kLibrary
                                             : Role::kExecutable;
    return HasTable<Elf64_Phdr>(header_.e_phoff, header_.e_phnum, header_.e_phentsize, "the segment table") &&
           HasTable<Elf64_Shdr>(header_.e_shoff, header_.e_shnum, header_.e_shentsize, "the section table");
  }

  template <typename Entry>
  bool HasTable(uint64_t offset, unsigned count, unsigned entry_size, const char* what) {
    if (count > 0 && entry_size != sizeof(Entry)) {
      return refusal_.Because("%s has entries of %u bytes, not %zu", what, entry_size, sizeof(Entry));
    }
    return bytes_.Has({offset, count * sizeof(Entry)}, what);
  }

  /// An entry of a table that lies within the file.
  template <typename Entry>
  Entry At(uint64_t table, uint64_t index) const {
    Entry entry;
    memcpy(&entry, bytes_.data + table + index * sizeof entry, sizeof entry);
    return entry;
  }

  bool ReadSegments() {
    for (unsigned i = 0; i < header_.e_phnum; ++i) {
      auto segment = At<Elf64_Phdr>(header_.e_phoff, i);
      if (!bytes_.Has({segment.p_offset, segment.p_filesz}, "a segment")) return false;
      if (segment.p_type == PT_LOAD && segment.p_filesz > segment.p_memsz) {
        return refusal_.Because("segment %u is larger in the file than in memory", i);
      }
      if (segment.p_type == PT_INTERP) image_.role = Role::kExecutable;
      if (segment.p_type == PT_DYNAMIC) dynamic_ = {segment.p_offset, segment.p_filesz};
    }
    return true;
  }

  bool ReadSections(Extent& tag) {
    if (header_.e_shnum == 0) return true;
    if (header_.e_shstrndx >= header_.e_shnum) {
      return refusal_.Because("its section names are in section %u of %u", header_.e_shstrndx, header_.e_shnum);
    }
    auto names_section = At<Elf64_Shdr>(header_.e_shoff, header_.e_shstrndx);
    Extent names{names_section.sh_offset, names_section.sh_size};
    if (!bytes_.Has(names, "the table of section names")) return false;
    for (unsigned i = 0; i < header_.e_shnum; ++i) {
      auto section = At<Elf64_Shdr>(header_.e_shoff, i);
      if (section.sh_type == SHT_NOBITS) continue;
      if (!bytes_.Has({section.sh_offset, section.sh_size}, "a section")) return false;
      const char* name = bytes_.String(names, section.sh_name);
      if (name == nullptr) return refusal_.Because("the name of section %u lies outside the table of names", i);
      if (strcmp(name, kSectionName) != 0) continue;
      if (tag.size != 0) return refusal_.Because("it has more than one `%s` section", kSectionName);
      tag = {section.sh_offset, section.sh_size};
    }
    return true;
  }

  /// Where the file holds the bytes that are mapped at these addresses.
  bool Locate(Extent addresses, Extent& found) {
    for (unsigned i = 0; i < header_.e_phnum; ++i) {
      auto segment = At<Elf64_Phdr>(header_.e_phoff, i);
      Extent inside{addresses.offset - segment.p_vaddr, addresses.size};
      if (segment.p_type != PT_LOAD || addresses.offset < segment.p_vaddr || !inside.Within(segment.p_filesz)) continue;
      found = {segment.p_offset + inside.offset, inside.size};
      return true;
    }
    return refusal_.Because("its dynamic string table lies outside its segments");
  }

  bool ReadNeeded() {
    uint64_t count = 0;
    Extent addresses;
    for (; count < dynamic_.size / sizeof(Elf64_Dyn); ++count) {
      auto entry = At<Elf64_Dyn>(dynamic_.offset, count);
      if (entry.d_tag == DT_NULL) break;
      if (entry.d_tag == DT_STRTAB) addresses.offset = entry.d_un.d_ptr;
      if (entry.d_tag == DT_STRSZ) addresses.size = entry.d_un.d_val;
    }
    Extent strings;
    if (count > 0 && !Locate(addresses, strings)) return false;
    for (uint64_t i = 0; i < count; ++i) {
      auto entry = At<Elf64_Dyn>(dynamic_.offset, i);
      if (entry.d_tag != DT_NEEDED) continue;
      const char* name = bytes_.String(strings, entry.d_un.d_val);
      if (name == nullptr) return refusal_.Because("the name of a needed library lies outside its string table");
      if (image_.needed_count == Image::kNeededLimit) {
        return refusal_.Because("it needs more than %zu libraries", Image::kNeededLimit);
      }
      image_.needed[image_.needed_count++] = name;
    }
    return true;
  }

  const Bytes& bytes_;
  Image& image_;
  Refusal& refusal_;
  Elf64_Ehdr header_{};
  Extent dynamic_;
};

}  // namespace

bool ReadElf(const Bytes& bytes, Image& image, Extent& tag) {
  return ElfReader(bytes, image).Read(tag);
}

}  // namespace august::tag
