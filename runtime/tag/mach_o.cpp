// The records and numbers here are those of <mach-o/loader.h>, which only Apple's SDK has.

#include "runtime/tag/bytes.h"

namespace august::tag {
namespace {

constexpr uint32_t kCpuArm64 = 0x0100000C;
constexpr uint32_t kObjectFile = 1, kExecutableFile = 2, kLibraryFile = 6;
constexpr uint32_t kSymbolTableCommand = 0x2, kSegmentCommand = 0x19, kSignatureCommand = 0x1D;
constexpr uint64_t kSymbolSize = 16, kRelocationSize = 8;

struct Header {
  uint32_t magic, cpu, cpu_subtype, file_type, command_count, commands_size, flags, reserved;
};

struct Command {
  uint32_t kind, size;
};

struct Segment {
  Command command;
  char name[16];
  uint64_t address, memory_size, offset, file_size;
  uint32_t maximum_protection, protection, section_count, flags;
};

struct Section {
  char name[16], segment_name[16];
  uint64_t address, size;
  uint32_t offset, alignment, relocations, relocation_count, flags, reserved[3];
};

struct SymbolTable {
  Command command;
  uint32_t symbols, symbol_count, strings, strings_size;
};

struct Signature {
  Command command;
  uint32_t offset, size;
};

/// Zero-filled sections (plain, huge and thread-local) have a size but no bytes in the file.
bool IsZeroFilled(const Section& section) {
  uint32_t type = section.flags & 0xFF;
  return type == 0x1 || type == 0xC || type == 0x12;
}

bool ReadSegment(const Bytes& bytes, uint64_t at, Extent& tag) {
  Segment segment;
  if (!bytes.Read(at, segment, "a segment command") || !bytes.Has({segment.offset, segment.file_size}, "a segment")) {
    return false;
  }
  if (!Extent{sizeof segment, segment.section_count * sizeof(Section)}.Within(segment.command.size)) {
    return bytes.refusal.Because("a segment command of %u bytes cannot hold %u sections", segment.command.size,
                                 segment.section_count);
  }
  for (uint64_t i = 0; i < segment.section_count; ++i) {
    Section section;
    if (!bytes.Read(at + sizeof segment + i * sizeof section, section, "a section header")) return false;
    if (IsZeroFilled(section)) continue;
    if (!bytes.Has({section.offset, section.size}, "a section") ||
        !bytes.Has({section.relocations, section.relocation_count * kRelocationSize}, "a relocation table")) {
      return false;
    }
    if (strncmp(section.name, kSectionName, sizeof section.name) != 0) continue;
    if (tag.size != 0) return bytes.refusal.Because("it has more than one `%s` section", kSectionName);
    tag = {section.offset, section.size};
  }
  return true;
}

bool ReadCommand(const Bytes& bytes, uint64_t at, uint32_t kind, Extent& tag) {
  if (kind == kSymbolTableCommand) {
    SymbolTable table;
    return bytes.Read(at, table, "the symbol table command") &&
           bytes.Has({table.symbols, table.symbol_count * kSymbolSize}, "the symbol table") &&
           bytes.Has({table.strings, table.strings_size}, "the string table");
  }
  if (kind == kSignatureCommand) {
    Signature signature;
    return bytes.Read(at, signature, "the signature command") &&
           bytes.Has({signature.offset, signature.size}, "the signature");
  }
  return kind != kSegmentCommand || ReadSegment(bytes, at, tag);
}

}  // namespace

bool ReadMachO(const Bytes& bytes, Image& image, Extent& tag) {
  Header header;
  if (!bytes.Read(0, header, "the Mach-O header") ||
      !bytes.Has({sizeof header, header.commands_size}, "the command list")) {
    return false;
  }
  if (header.cpu != kCpuArm64)
    return bytes.refusal.Because("its Mach-O machine is %#x, not %#x", header.cpu, kCpuArm64);
  uint32_t type = header.file_type;
  if (type != kObjectFile && type != kExecutableFile && type != kLibraryFile) {
    return bytes.refusal.Because("its Mach-O type is %u, not an object, library or executable", type);
  }
  image.machine = "aarch64-apple-darwin";
  image.role = type == kObjectFile ? Role::kObject : type == kLibraryFile ? Role::kLibrary : Role::kExecutable;
  uint64_t position = 0;
  for (uint32_t i = 0; i < header.command_count; ++i) {
    Command command;
    if (!bytes.Read(sizeof header + position, command, "a load command")) return false;
    if (command.size < sizeof command || !Extent{position, command.size}.Within(header.commands_size)) {
      return bytes.refusal.Because("load command %u, of %u bytes, does not fit the command list", i, command.size);
    }
    if (!ReadCommand(bytes, sizeof header + position, command.kind, tag)) return false;
    position += command.size;
  }
  return true;
}

}  // namespace august::tag
