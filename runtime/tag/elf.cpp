#include "runtime/tag/bytes.h"
#include "runtime/tag/elf_file.h"

namespace august::tag {
namespace {

bool FindTag(const ElfFile& file, Extent& tag, Refusal& refusal) {
  for (unsigned i = 0; i < file.section_count(); ++i) {
    Elf64_Shdr section = file.Section(i);
    if (section.sh_type == SHT_NOBITS) continue;

    const char* name = file.SectionName(section);
    if (name == nullptr) return refusal.Because("the name of section %u lies outside the table of names", i);
    if (strcmp(name, kSectionName) != 0) continue;

    if (tag.size != 0) return refusal.Because("it has more than one `%s` section", kSectionName);
    tag = {section.sh_offset, section.sh_size};
  }
  return true;
}

bool ListNeeded(const ElfFile& file, Image& image, Refusal& refusal) {
  for (uint64_t i = 0; i < file.dynamic_count(); ++i) {
    Elf64_Dyn entry = file.DynamicEntry(i);
    if (entry.d_tag != DT_NEEDED) continue;

    const char* name = file.DynamicString(entry.d_un.d_val);
    if (name == nullptr) return refusal.Because("the name of a needed library lies outside its string table");
    if (image.needed_count == Image::kNeededLimit) {
      return refusal.Because("it needs more than %zu libraries", Image::kNeededLimit);
    }
    image.needed[image.needed_count++] = name;
  }
  return true;
}

}  // namespace

bool ReadElf(const Bytes& bytes, Image& image, Extent& tag) {
  ElfFile file(bytes);
  if (!file.Open()) return false;

  image.machine = file.triple();
  image.role = file.role();
  return FindTag(file, tag, bytes.refusal) && ListNeeded(file, image, bytes.refusal);
}

}  // namespace august::tag
