#include "compiler/link/replacements.h"

#include <fmt/core.h>
#include <llvm/Demangle/Demangle.h>

#include <algorithm>
#include <map>
#include <set>

#include "support/text.h"

namespace august::link {
namespace {

bool Defines(const Library& library, const Reference& reference) {
  auto [first, last] = library.symbols.equal_range(reference.name);
  return std::any_of(first, last, [&](const auto& symbol) {
    return reference.version.empty() ? symbol.second.is_default : symbol.second.version == reference.version;
  });
}

class ReplacementCheck {
 public:
  ReplacementCheck(const LinkJob& job, const Inputs& inputs, const Path& system)
      : job_(job), inputs_(inputs), system_(system) {
    for (const NativePackage& package : job.packages) {
      for (const std::string& name : package.libraries) shippers_[name].insert(&package);
      for (const std::string& name : package.runtime_files) shippers_[name].insert(&package);
    }
  }

  Result<void> Run() {
    for (const auto& [name, packages] : shippers_) {
      // A runtime file may be data, and the linker itself reports what an archive lacks.
      const Library* library = Open(job_.library_folder / name);
      if (library == nullptr || library->is_static) continue;
      for (const NativePackage* package : packages) AUG_TRY(Check(*package, name, *library));
    }
    return {};
  }

 private:
  /// Null if the file is no library.
  const Library* Open(const Path& file) {
    auto linked = inputs_.libraries.find(file.lexically_relative(job_.library_folder));
    if (linked != inputs_.libraries.end()) return &linked->second;

    auto found = others_.find(file);
    if (found == others_.end()) found = others_.emplace(file, ReadLibrary(file, *job_.target)).first;
    return found->second ? &*found->second : nullptr;
  }

  /// Whether the program's copy of the library may be another package's.
  bool IsForeign(const NativePackage& package, const std::string& name) const {
    auto found = shippers_.find(name);
    return found != shippers_.end() && (found->second.size() > 1 || !found->second.contains(&package));
  }

  /// An ELF reference does not say which library is to answer it, so any will do, and so will glibc or the program.
  bool IsAnswered(const Library& user, const Reference& reference) {
    if (reference.is_weak || reference.version.starts_with("GLIBC_") || reference.name.starts_with("aug_native_")) {
      return true;
    }
    if (Defines(user, reference)) return true;

    auto answers = [&](const Path& file) {
      const Library* library = Open(file);
      return library != nullptr && Defines(*library, reference);
    };
    auto is_deployed_answer = [&](const std::string& name) { return answers(job_.library_folder / name); };
    return std::ranges::any_of(user.needed, is_deployed_answer) ||
           std::ranges::any_of(inputs_.order, is_deployed_answer) || answers(system_ / "libc.so.6") ||
           answers(system_ / "libm.so.6");
  }

  Result<void> Check(const NativePackage& package, const std::string& name, const Library& library) {
    for (const auto& [supplier, reference] : library.imports) {
      const Library* supplied = IsForeign(package, supplier) ? Open(job_.library_folder / supplier) : nullptr;
      if (supplied != nullptr && !Defines(*supplied, reference)) return LackError(package, name, reference, {supplier});
    }

    std::vector<std::string> foreign = library.needed;
    std::erase_if(foreign, [&](const std::string& needed) { return !IsForeign(package, needed); });
    if (foreign.empty()) return {};

    for (const Reference& reference : library.references) {
      if (!IsAnswered(library, reference)) return LackError(package, name, reference, foreign);
    }
    return {};
  }

  static Error LackError(const NativePackage& package, const std::string& name, const Reference& reference,
                         const std::vector<std::string>& foreign) {
    std::string symbol = llvm::demangle(reference.name) + (reference.version.empty() ? "" : "@" + reference.version);
    return Error("NATIVE_CONFLICT", fmt::format("`{}` needs `{}`, which the program's `{}` lacks", package.label,
                                                symbol, Join(foreign, "` or `")))
        .Cause(fmt::format("its `{}` was linked against another build", name))
        .Help(
            "choose a release that has the symbol; if several packages ship the library, name one under "
            "`suppliers:` in `main.yaml`");
  }

  const LinkJob& job_;
  const Inputs& inputs_;
  const Path& system_;
  /// The packages that ship each file. Those of one job lie in one array, so their order is the job's.
  std::map<std::string, std::set<const NativePackage*>> shippers_;
  std::map<Path, Result<Library>> others_;
};

}  // namespace

Result<void> CheckReplacements(const LinkJob& job, const Inputs& inputs, const Path& system) {
  return job.packages.size() < 2 ? Result<void>() : ReplacementCheck(job, inputs, system).Run();
}

}  // namespace august::link
