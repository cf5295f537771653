#include "driver/deploy/symbol_versions.h"

#include <elf.h>

#include <cstring>
#include <optional>

namespace august::driver {
namespace {

constexpr char kMagic[] = {ELFMAG0, ELFMAG1, ELFMAG2, ELFMAG3, ELFCLASS64, ELFDATA2LSB, '\0'};

std::string_view From(std::string_view bytes, uint64_t offset) {
  return offset < bytes.size() ? bytes.substr(offset) : "";
}

template <typename Record>
std::optional<Record> Read(std::string_view bytes) {
  if (bytes.size() < sizeof(Record)) return std::nullopt;
  Record record;
  std::memcpy(&record, bytes.data(), sizeof record);
  return record;
}

std::set<std::string> ReadDefinitions(std::string_view table, std::string_view strings) {
  std::set<std::string> versions;
  while (std::optional<Elf64_Verdef> definition = Read<Elf64_Verdef>(table)) {
    std::optional<Elf64_Verdaux> names = Read<Elf64_Verdaux>(From(table, definition->vd_aux));
    if (!names) break;
    std::string_view name = From(strings, names->vda_name);
    // The base definition only repeats the soname.
    if ((definition->vd_flags & VER_FLG_BASE) == 0) versions.emplace(name.substr(0, name.find('\0')));
    if (definition->vd_next == 0) return versions;
    table = From(table, definition->vd_next);
  }
  return {};
}

}  // namespace

std::set<std::string> DefinedSymbolVersions(std::string_view library) {
  std::optional<Elf64_Ehdr> header = Read<Elf64_Ehdr>(library);
  if (!header || !library.starts_with(kMagic)) return {};
  auto section = [&](uint64_t index) {
    return Read<Elf64_Shdr>(From(From(library, header->e_shoff), index * sizeof(Elf64_Shdr))).value_or(Elf64_Shdr{});
  };
  auto contents = [&](const Elf64_Shdr& entry) { return From(library, entry.sh_offset).substr(0, entry.sh_size); };
  for (unsigned index = 0; index < header->e_shnum; ++index) {
    Elf64_Shdr entry = section(index);
    if (entry.sh_type == SHT_GNU_verdef) return ReadDefinitions(contents(entry), contents(section(entry.sh_link)));
  }
  return {};
}

}  // namespace august::driver
