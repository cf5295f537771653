// The project's reader of ELF files. It needs nothing but libc, so that the loader can use it too.
//
// An ELF file has a header and two tables that describe the same bytes: segments for the system's loader, and
// sections for tools. One segment holds the dynamic entries, which name what the file needs at run time:
//
//   DT_NEEDED 17  ->  offset 17 of the dynamic string table  ->  "libz.so.1"
//
// Open checks that all of these lie within the file, so the accessors cannot read outside it.

#pragma once

#include <elf.h>
#include <stdint.h>

#include "runtime/tag/bytes.h"

namespace august::tag {

class ElfFile {
 public:
  explicit ElfFile(const Bytes& bytes) : bytes_(bytes) {}

  /// Accepts a sound 64-bit little-endian object, library or executable for one of our machines.
  bool Open() { return ReadHeader() && ReadSegments() && ReadSections() && ReadDynamicEntries(); }

  const char* triple() const;
  Role role() const { return role_; }
  /// True also for a library that can be run, which role() calls an executable.
  bool is_shared_object() const { return header_.e_type == ET_DYN; }

  unsigned segment_count() const { return header_.e_phnum; }
  Elf64_Phdr Segment(unsigned index) const { return At<Elf64_Phdr>(header_.e_phoff, index); }

  unsigned section_count() const { return header_.e_shnum; }
  Elf64_Shdr Section(unsigned index) const { return At<Elf64_Shdr>(header_.e_shoff, index); }
  /// Null if the name lies outside the table of names.
  const char* SectionName(const Elf64_Shdr& section) const { return bytes_.String(section_names_, section.sh_name); }

  uint64_t dynamic_count() const { return dynamic_count_; }
  Elf64_Dyn DynamicEntry(uint64_t index) const { return At<Elf64_Dyn>(dynamic_.offset, index); }
  /// Null if the string lies outside the dynamic string table.
  const char* DynamicString(uint64_t offset) const { return bytes_.String(dynamic_strings_, offset); }

 private:
  bool ReadHeader();
  bool ReadSegments();
  bool ReadSections();
  bool ReadDynamicEntries();
  bool HasTable(uint64_t offset, unsigned count, unsigned entry_size, size_t expected_size, const char* what) const;
  bool LocateDynamicStrings(Extent addresses);

  /// An entry of a table that lies within the file.
  template <typename Entry>
  Entry At(uint64_t table, uint64_t index) const {
    Entry entry;
    memcpy(&entry, bytes_.data + table + index * sizeof entry, sizeof entry);
    return entry;
  }

  const Bytes& bytes_;
  Elf64_Ehdr header_{};
  Role role_ = Role::kObject;
  Extent section_names_;
  Extent dynamic_;
  uint64_t dynamic_count_ = 0;
  Extent dynamic_strings_;
};

}  // namespace august::tag
