// Any bytes as a descriptor. One that is accepted must survive being written and read, and serve all that uses it.

#include <cstdint>

#include "abi/descriptor_diff.h"
#include "abi/signature.h"

namespace august::abi {
namespace {

void Read(std::string_view input) {
  Result<Descriptor> descriptor = ParseDescriptor(input, "input");
  if (!descriptor) {
    if (descriptor.error().code != "NATIVE_ABI") Panic(descriptor.error().Render());
    return;
  }
  Result<Descriptor> again = ParseDescriptor(ToJson(*descriptor).Pretty(), "output");
  if (!again || *again != *descriptor) Panic("a descriptor changed by being written");
  if (!DiffDescriptors(*descriptor, *again).empty()) Panic("a descriptor differs from itself");
  for (const CallPlan& plan : AllPlans(*descriptor)) {
    if (plan.returned_type.empty()) Panic("a function has no C return type");
  }
  AugustDeclarations(*descriptor);
}

}  // namespace
}  // namespace august::abi

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  august::abi::Read({reinterpret_cast<const char*>(data), size});
  return 0;
}
