#include "compiler/link/inputs.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "abi/system_libraries.h"
#include "compiler/link/library.h"
#include "support/text.h"

namespace august::link {
namespace {

class Libraries {
 public:
  explicit Libraries(const LinkJob& job) : job_(job) {}

  /// Reads a library and those of its needs that lie beside it.
  Result<void> Add(const std::string& name, const NativePackage& package) {
    if (by_name_.contains(name)) return {};
    std::string failure = fmt::format("cannot link `{}` of `{}`", name, package.label);
    Result<Library> read = ReadLibrary(job_.library_folder / name, *job_.target);
    if (!read) return read.TakeError().Context(failure).Help("tell the package's author");
    const Library& library = by_name_.emplace(name, read.Take()).first->second;
    if (!library.soname.empty() && !IsDeployed(library.soname)) {
      return Error("NATIVE_ABI", failure)
          .Cause(fmt::format("programs will ask for it as `{}`, and the package has no such file", library.soname))
          .Help("tell the package's author: a library's file must be named by its soname");
    }
    if (job_.loadable && !job_.target->is_macos() && !library.is_static && library.soname.empty()) {
      return Error("NATIVE_ABI", failure)
          .Cause("it has no soname, by which a loadable library could find it")
          .Help("build an executable instead, or tell the package's author");
    }
    for (const std::string& needed : library.needed) {
      if (IsDeployed(needed)) {
        AUG_TRY(Add(needed, package));
      } else if (!abi::IsSystemLibrary(*job_.target, needed)) {
        return Error("NATIVE_ABI", failure)
            .Cause(fmt::format("it needs `{}`, which no package ships and which is not part of glibc", needed))
            .Help("tell the package's author: `august-pkg bind audit` finds this before a release");
      }
    }
    needs_first_.push_back(name);
    return {};
  }

  const Library& operator[](const std::string& name) const { return by_name_.at(name); }
  std::vector<std::string> InLinkOrder() const { return {needs_first_.rbegin(), needs_first_.rend()}; }

  /// The package's link library that defines the symbol, or null.
  const std::string* Definer(const NativePackage& package, const std::string& symbol) const {
    auto found = std::ranges::find_if(package.libraries,
                                      [&](const std::string& name) { return (*this)[name].symbols.contains(symbol); });
    return found == package.libraries.end() ? nullptr : &*found;
  }

 private:
  bool IsDeployed(const std::string& name) const {
    return name.find('/') == std::string::npos && IsFile(job_.library_folder / name);
  }

  const LinkJob& job_;
  std::map<std::string, Library> by_name_;
  std::vector<std::string> needs_first_;
};

Error Clash(const std::string& symbol, const NativePackage& first, const NativePackage& second) {
  return Error("NATIVE_CONFLICT", fmt::format("`{}` and `{}` both define `{}`", first.label, second.label, symbol))
      .Cause("a program holds one definition of a symbol, so one package would run the other's code")
      .Help("use only one of them, or ask their authors to prefix or hide their symbols");
}

Result<void> CheckBoundSymbols(const LinkJob& job, const NativePackage& package, const Libraries& libraries) {
  std::vector<std::string> missing;
  for (const std::string& symbol : package.symbols) {
    const std::string* definer = libraries.Definer(package, symbol);
    if (definer == nullptr) {
      missing.push_back(symbol);
      continue;
    }
    for (const NativePackage& other : job.packages) {
      const std::string* rival = libraries.Definer(other, symbol);
      if (rival != nullptr && *rival != *definer) return Clash(symbol, package, other);
    }
  }
  if (missing.empty()) return {};
  return Error("NATIVE_ABI", fmt::format("`{}` does not export `{}`", package.label, Join(missing, "`, `")))
      .Cause(fmt::format("its descriptor binds what `{}` does not define", Join(package.libraries, "`, `")))
      .Help("tell the package's author: `august-pkg bind audit` finds this before a release");
}

/// Archives share one name space with the program, so even the symbols that no descriptor binds can clash.
Result<void> CheckArchives(const LinkJob& job, const Libraries& libraries) {
  struct Definition {
    const NativePackage* package;
    const Library* library;
  };
  std::unordered_map<std::string_view, Definition> definitions;
  for (const NativePackage& package : job.packages) {
    for (const std::string& name : package.libraries) {
      const Library& library = libraries[name];
      if (!library.is_static) continue;
      for (const auto& [symbol, binding] : library.symbols) {
        if (binding == Binding::kWeak) continue;
        const Definition& first = definitions.emplace(symbol, Definition{&package, &library}).first->second;
        if (first.package != &package && first.library != &library) return Clash(symbol, *first.package, package);
      }
    }
  }
  return {};
}

}  // namespace

Result<std::vector<std::string>> ChooseLibraries(const LinkJob& job) {
  Libraries libraries(job);
  for (auto package = job.packages.rbegin(); package != job.packages.rend(); ++package) {
    for (auto name = package->libraries.rbegin(); name != package->libraries.rend(); ++name) {
      AUG_TRY(libraries.Add(*name, *package));
    }
  }
  for (const NativePackage& package : job.packages) AUG_TRY(CheckBoundSymbols(job, package, libraries));
  AUG_TRY(CheckArchives(job, libraries));
  return libraries.InLinkOrder();
}

}  // namespace august::link
