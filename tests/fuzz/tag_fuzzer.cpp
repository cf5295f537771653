// Any bytes as an object, library or executable. What the reader accepts must point only into those bytes.

#include <cstdint>
#include <cstdlib>
#include <cstring>

#include "runtime/tag/image.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  namespace tag = august::tag;
  tag::Image image{};
  tag::Refusal refusal{};
  if (!tag::ReadImage(data, size, image, refusal)) {
    if (refusal.text[0] == '\0') std::abort();
    return 0;
  }
  const char* begin = reinterpret_cast<const char*>(data);
  for (size_t index = 0; index < image.needed_count; ++index) {
    const char* name = image.needed[index];
    if (name < begin || name + std::strlen(name) >= begin + size) std::abort();
  }
  tag::CheckLoadable(image, {image.machine, "debug", "release", "program"}, refusal);
  return 0;
}
