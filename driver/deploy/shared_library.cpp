#include "driver/deploy/shared_library.h"

#include <fmt/core.h>

#include "driver/deploy/mapped_file.h"
#include "runtime/tag/elf_file.h"
#include "support/text.h"

namespace august::driver {
namespace {

bool ReadDynamicNames(const tag::Bytes& bytes, const tag::ElfFile& file, SharedLibrary& library) {
  for (uint64_t index = 0; index < file.dynamic_count(); ++index) {
    Elf64_Dyn entry = file.DynamicEntry(index);
    if (entry.d_tag != DT_NEEDED && entry.d_tag != DT_RPATH && entry.d_tag != DT_RUNPATH) continue;

    const char* text = file.DynamicString(entry.d_un.d_val);
    if (text == nullptr) return bytes.refusal.Because("a dynamic entry lies outside its string table");
    if (entry.d_tag == DT_NEEDED) {
      library.needed.emplace_back(text);
    } else {
      for (std::string_view folder : Split(text, ':')) library.search_path.emplace_back(folder);
    }
  }
  return true;
}

/// The definitions form a chain, in which each gives the distance to its name and to the next one.
bool ReadVersionChain(const tag::Bytes& bytes, const tag::ElfFile& file, uint64_t offset, SharedLibrary& library) {
  Elf64_Verdef definition{};
  do {
    offset += definition.vd_next;
    Elf64_Verdaux names{};
    if (!bytes.Read(offset, definition, "a symbol version")) return false;
    if (!bytes.Read(offset + definition.vd_aux, names, "a symbol version")) return false;

    const char* name = file.DynamicString(names.vda_name);
    if (name == nullptr) return bytes.refusal.Because("a symbol version lies outside its string table");
    // The base definition only repeats the soname.
    if ((definition.vd_flags & VER_FLG_BASE) == 0) library.versions.emplace(name);
  } while (definition.vd_next != 0);
  return true;
}

bool Describe(const tag::Bytes& bytes, SharedLibrary& library) {
  tag::ElfFile file(bytes);
  if (!file.Open()) return false;
  if (!file.is_shared_object()) return bytes.refusal.Because("it is an object or an executable");
  library.triple = file.triple();

  for (unsigned index = 0; index < file.segment_count(); ++index) {
    Elf64_Phdr segment = file.Segment(index);
    if (segment.p_type == PT_TLS) library.thread_local_bytes = segment.p_memsz + segment.p_align;
  }
  for (unsigned index = 0; index < file.section_count(); ++index) {
    Elf64_Shdr section = file.Section(index);
    if (section.sh_type == SHT_GNU_verdef && !ReadVersionChain(bytes, file, section.sh_offset, library)) return false;
  }
  return ReadDynamicNames(bytes, file, library);
}

}  // namespace

Result<SharedLibrary> ReadSharedLibrary(const Path& path) {
  MappedFile mapped = AUG_TRY(MappedFile::Open(path));
  tag::Refusal refusal{};
  SharedLibrary library;
  if (Describe({mapped.bytes().data(), mapped.bytes().size(), refusal}, library)) return library;
  return Error("NATIVE_ABI", fmt::format("`{}` is not a shared library", path.native())).Cause(refusal.text);
}

}  // namespace august::driver
