#include "compiler/link/inputs.h"

#include <fmt/core.h>

#include <algorithm>

#include "abi/system_libraries.h"

namespace august::link {
namespace {

bool IsDeployed(const LinkJob& job, const std::string& name) {
  return name.find('/') == std::string::npos && IsFile(job.library_folder / name);
}

/// Reads a library and those of its needs that lie beside it. Each enters the order after its needs.
Result<void> AddLibrary(const LinkJob& job, const NativePackage& package, const std::string& name, Inputs& inputs) {
  if (inputs.libraries.contains(name)) return {};

  std::string failure = fmt::format("cannot link `{}` of `{}`", name, package.label);
  Result<Library> read = ReadLibrary(job.library_folder / name, *job.target);
  if (!read) return read.TakeError().Context(failure).Help("tell the package's author");
  const Library& library = inputs.libraries.emplace(name, read.Take()).first->second;

  if (!library.soname.empty() && !IsDeployed(job, library.soname)) {
    return Error("NATIVE_ABI", failure)
        .Cause(fmt::format("programs will ask for it as `{}`, and the package has no such file", library.soname))
        .Help("tell the package's author: a library's file must be named by its soname");
  }
  if (job.loadable && !job.target->is_macos() && !library.is_static && library.soname.empty()) {
    return Error("NATIVE_ABI", failure)
        .Cause("it has no soname, by which a loadable library could find it")
        .Help("build an executable instead, or tell the package's author");
  }

  for (const std::string& needed : library.needed) {
    if (IsDeployed(job, needed)) {
      AUG_TRY(AddLibrary(job, package, needed, inputs));
    } else if (!abi::IsSystemLibrary(*job.target, needed)) {
      return Error("NATIVE_ABI", failure)
          .Cause(fmt::format("it needs `{}`, which no package ships and which is not part of glibc", needed))
          .Help("if a dependency is to supply it, choose a release of that which has a library of this name")
          .Help("otherwise tell the package's author: `august-pkg bind audit` finds this before a release");
    }
  }

  inputs.order.push_back(name);
  return {};
}

}  // namespace

Result<Inputs> ReadInputs(const LinkJob& job) {
  // The order is built from its end.
  Inputs inputs;
  for (auto package = job.packages.rbegin(); package != job.packages.rend(); ++package) {
    for (auto name = package->libraries.rbegin(); name != package->libraries.rend(); ++name) {
      AUG_TRY(AddLibrary(job, *package, *name, inputs));
    }
  }
  std::ranges::reverse(inputs.order);

  // Otherwise a call between two members of an archive could be bound to a shared library that has the same name.
  std::ranges::stable_partition(inputs.order,
                                [&](const std::string& name) { return inputs.libraries[name].is_static; });
  return inputs;
}

}  // namespace august::link
