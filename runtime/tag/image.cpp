#include "runtime/tag/image.h"

#include <stdarg.h>
#include <stdio.h>

#include "runtime/tag/bytes.h"

namespace august::tag {
namespace {

template <size_t Size>
bool IsPaddedText(const char (&field)[Size]) {
  for (size_t i = 0; i < Size; ++i) {
    if (field[i] == '\0') return i > 0;
    if (field[i] <= ' ' || field[i] > '~') return false;
  }
  return false;
}

bool ReadTag(const Bytes& bytes, Extent section, Image& image) {
  Refusal& refusal = bytes.refusal;
  Tag& tag = image.tag;
  if (section.size == 0) return refusal.Because("it has no `%s` section, so august-pkg did not build it", kSectionName);
  memset(&tag, 0, sizeof tag);
  memcpy(&tag, bytes.data + section.offset, section.size < sizeof tag ? section.size : sizeof tag);
  if (memcmp(tag.magic, kMagic, sizeof kMagic) != 0) return refusal.Because("its tag's magic is not `AUGUST`");
  if (tag.layout != kLayoutVersion) {
    return refusal.Because("its tag layout version is %u, but this toolchain reads %u", tag.layout, kLayoutVersion);
  }
  if (section.size != sizeof tag) {
    return refusal.Because("its tag's size is %zu, not %zu", static_cast<size_t>(section.size), sizeof tag);
  }
  if (!IsPaddedText(tag.target) || !IsPaddedText(tag.program) || !IsPaddedText(tag.generator)) {
    return refusal.Because("its tag holds damaged text");
  }
  return strcmp(tag.target, image.machine) == 0 ||
         refusal.Because("its tag's target is %s, but its header's machine is %s", tag.target, image.machine);
}

}  // namespace

bool Refusal::Because(const char* format, ...) {
  va_list values;
  va_start(values, format);
  vsnprintf(text, sizeof text, format, values);
  va_end(values);
  return false;
}

bool ReadImage(const void* data, size_t size, Image& image, Refusal& refusal) {
  Bytes bytes{static_cast<const char*>(data), size, refusal};
  char magic[4];
  if (!bytes.Read(0, magic, "the magic number")) return false;
  image.is_mach_o = memcmp(magic, "\xCF\xFA\xED\xFE", sizeof magic) == 0;
  image.needed_count = 0;
  if (!image.is_mach_o && memcmp(magic, "\177ELF", sizeof magic) != 0) {
    return refusal.Because("it is neither an ELF nor a 64-bit Mach-O file");
  }
  Extent section;
  return (image.is_mach_o ? ReadMachO : ReadElf)(bytes, image, section) && ReadTag(bytes, section, image);
}

bool CheckLoadable(const Image& image, const Expectation& expected, Refusal& refusal) {
  const Tag& tag = image.tag;
  const char* generator = (tag.flags & kRelease) != 0 ? expected.release_generator : expected.debug_generator;
  if (image.role != Role::kLibrary) {
    return refusal.Because("it is an %s, not a library", image.role == Role::kObject ? "object" : "executable");
  }
  if (strcmp(tag.target, expected.target) != 0) {
    return refusal.Because("its machine is %s, but this one is %s", tag.target, expected.target);
  }
  if (tag.host_abi != kHostAbiVersion) {
    return refusal.Because("its host ABI version is %u, but this loader's is %u", tag.host_abi, kHostAbiVersion);
  }
  if (strcmp(tag.generator, generator) != 0) {
    return refusal.Because("its generator is %s, but this toolchain's is %s", tag.generator, generator);
  }
  return *expected.program == '\0' || strcmp(tag.program, expected.program) == 0 ||
         refusal.Because("its program hash is %s, but the project's is %s", tag.program, expected.program);
}

}  // namespace august::tag
