#include "author/prove/checks.h"
#include "author/prove/contracts.h"
#include "driver/program/tests.h"

namespace august::author {

Result<abi::Report> TestContracts(const Path& package_folder, bool offline, const abi::Target* target) {
  Path descriptor_file = package_folder / abi::kDescriptorFile;
  if (!IsFile(descriptor_file)) {
    return Error("NATIVE_CONTRACT", "this folder is not a binding: it has no `native.abi.json`")
        .At(RealPath(package_folder))
        .Help("run it in a package that has native code, or make one with `august-pkg package init DIR --native c`");
  }
  if (target == nullptr) target = abi::CurrentHost().target;

  ContractWatch watch = AUG_TRY(ContractWatch::Create(AUG_TRY(abi::ReadDescriptor(descriptor_file))));
  driver::TestProgram program =
      AUG_TRY(driver::BuildTests({.folder = package_folder, .install = {.offline = offline, .target = target}}));

  for (size_t index = 0; index < program.cases.size(); ++index) {
    ProcessResult result = AUG_TRY(driver::RunTestCase(program, index, AUG_TRY(watch.Prepare(*target))));
    AUG_TRY(watch.Collect(program.cases[index].title, result));
  }
  return watch.Conclude();
}

}  // namespace august::author
