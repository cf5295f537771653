#include "compiler/link/symbols.h"

#include <fmt/core.h>
#include <llvm/Demangle/Demangle.h>

#include <algorithm>
#include <set>
#include <string_view>
#include <unordered_map>

#include "support/text.h"

namespace august::link {
namespace {

Error ClashError(const std::string& symbol, const NativePackage& first, const NativePackage& second) {
  return Error("NATIVE_CONFLICT",
               fmt::format("`{}` and `{}` both define `{}`", first.label, second.label, llvm::demangle(symbol)))
      .Cause("a program holds one definition of a symbol, so one package would run the other's code")
      .Help("use only one of them; for two versions of one package, choose one under `overrides` in `main.yaml`")
      .Help("or ask their authors to prefix, version or hide their symbols");
}

/// The package's link library that defines the symbol, or null.
const std::string* FindDefiner(const Inputs& inputs, const NativePackage& package, const std::string& symbol) {
  auto defines = [&](const std::string& name) { return inputs.libraries.at(name).symbols.contains(symbol); };
  auto found = std::ranges::find_if(package.libraries, defines);
  return found == package.libraries.end() ? nullptr : &*found;
}

Result<void> CheckBoundSymbols(const LinkJob& job, const Inputs& inputs, const NativePackage& package) {
  std::vector<std::string> missing;
  for (const std::string& symbol : package.symbols) {
    const std::string* definer = FindDefiner(inputs, package, symbol);
    if (definer == nullptr) {
      missing.push_back(symbol);
      continue;
    }

    for (const NativePackage& other : job.packages) {
      const std::string* rival = FindDefiner(inputs, other, symbol);
      if (rival != nullptr && *rival != *definer) return ClashError(symbol, package, other);
    }
  }

  if (missing.empty()) return {};
  return Error("NATIVE_ABI", fmt::format("`{}` does not export `{}`", package.label, Join(missing, "`, `")))
      .Cause(fmt::format("its descriptor binds what `{}` does not define", Join(package.libraries, "`, `")))
      .Help("tell the package's author: `august-pkg bind audit` finds this before a release");
}

/// Archives become part of the program, so any two strong definitions in them clash.
Result<void> CheckArchives(const LinkJob& job, const Inputs& inputs) {
  struct Owner {
    const NativePackage* package;
    const Library* library;
  };
  std::unordered_map<std::string_view, Owner> owners;

  for (const NativePackage& package : job.packages) {
    for (const std::string& name : package.libraries) {
      const Library& library = inputs.libraries.at(name);
      if (!library.is_static) continue;

      for (const auto& [symbol, definition] : library.symbols) {
        if (definition.is_weak) continue;
        const Owner& first = owners.emplace(symbol, Owner{&package, &library}).first->second;
        if (first.package != &package && first.library != &library) return ClashError(symbol, *first.package, package);
      }
    }
  }
  return {};
}

/// Whether a mangled name is the C++ library's own: in one of its namespaces, or `operator new` or `operator delete`.
bool IsStandardCxxName(std::string_view name) {
  if (!name.starts_with("_Z")) return false;
  if (name.find("_txnal_") != std::string_view::npos) return true;

  // What comes before the namespace says what kind of entity this is: a thunk with its offsets, a vtable, a guard.
  bool is_wrapper = name.starts_with("_ZTh") || name.starts_with("_ZTv") || name.starts_with("_ZGTt");
  size_t start = name.find_first_not_of("CGIKNORTVZ", is_wrapper ? name.find('N') : 2);
  name.remove_prefix(std::min(start, name.size()));

  // `S` starts each abbreviation of `std`.
  for (const char* prefix : {"S", "9__gnu_", "11__gnu_", "14__gnu_", "10__cxxabiv1", "nw", "na", "dl", "da"}) {
    if (name.starts_with(prefix)) return true;
  }
  return false;
}

/// Some symbols are meant to exist once in a process, whichever library supplies them: C++'s inline functions and
/// templates, the language's runtime, and the allocator.
bool IsMeantToBeShared(std::string_view name, const Definition& definition) {
  if ((definition.is_weak && name.starts_with("_Z")) || IsStandardCxxName(name)) return true;
  for (const char* prefix : {"__cxa_", "__gxx_", "__gcc", "_Unwind_", "__dynamic_cast", "__once_proxy"}) {
    if (name.starts_with(prefix)) return true;
  }

  static const std::set<std::string_view> kAllocator = {
      "malloc", "calloc",  "realloc",  "reallocarray",   "free",          "cfree",
      "valloc", "pvalloc", "memalign", "posix_memalign", "aligned_alloc", "malloc_usable_size"};
  return kAllocator.contains(name);
}

/// Makes the lookups of one package's code.
class LookupCheck {
 public:
  LookupCheck(const LinkJob& job, const Inputs& inputs) : job_(job), inputs_(inputs), search_order_(inputs.order) {
    // Our loader opens a loadable program's shared libraries one by one, from the last.
    auto is_static = [&](const std::string& name) { return inputs.libraries.at(name).is_static; };
    if (job.loadable && !job.target->is_macos()) {
      std::reverse(std::ranges::find_if_not(search_order_, is_static), search_order_.end());
    }

    for (const NativePackage& package : job.packages) {
      std::set<std::string>& own = own_[&package];
      for (const std::string& name : package.libraries) AddWithNeeds(name, own);
    }
  }

  Result<void> Run(const NativePackage& package) const {
    // The program's own calls, and then those of each library.
    for (const std::string& symbol : package.symbols) AUG_TRY(Check(package, {symbol}, /*from_program=*/true));
    for (const std::string& name : own_.at(&package)) {
      const Library& library = inputs_.libraries.at(name);
      for (const Reference& reference : library.references) AUG_TRY(Check(package, reference, library.is_static));
    }

    // A plug-in is opened later, and sees all of the above before itself. Other runtime files are data.
    for (const std::string& name : package.runtime_files) {
      if (own_.at(&package).contains(name)) continue;
      Result<Library> plug_in = ReadLibrary(job_.library_folder / name, *job_.target);
      if (!plug_in || plug_in->is_static) continue;

      for (const Reference& reference : plug_in->references) {
        AUG_TRY(Check(package, reference, /*from_program=*/false, &*plug_in));
      }
    }
    return {};
  }

 private:
  void AddWithNeeds(const std::string& name, std::set<std::string>& names) const {
    if (!inputs_.libraries.contains(name) || !names.insert(name).second) return;
    for (const std::string& needed : inputs_.libraries.at(name).needed) AddWithNeeds(needed, names);
  }

  /// The library's definition that would answer the reference, or null. The program includes its archives.
  const Definition* Match(const Library& library, const Reference& reference, bool from_program) const {
    auto [first, last] = library.symbols.equal_range(reference.name);
    for (; first != last; ++first) {
      const Definition& definition = first->second;
      if (library.is_static && !from_program && (definition.is_hidden || job_.loadable)) continue;

      // A definition with no version answers a reference to any.
      bool fits = reference.version.empty() ? definition.is_default
                                            : definition.version.empty() || definition.version == reference.version;
      if (fits) return &definition;
    }
    return nullptr;
  }

  /// The first library that answers the reference; empty if it is left to the system.
  std::string FindWinner(const Reference& reference, bool from_program) const {
    for (const std::string& name : search_order_) {
      if (Match(inputs_.libraries.at(name), reference, from_program) != nullptr) return name;
    }
    return "";
  }

  Result<void> Check(const NativePackage& package, const Reference& reference, bool from_program,
                     const Library* plug_in = nullptr) const {
    const std::set<std::string>& own = own_.at(&package);
    std::string winner = FindWinner(reference, from_program);
    if (winner.empty() || own.contains(winner) || std::ranges::count(package.runtime_files, winner) > 0) return {};

    // Another package answers. That is a mistake only if this one has a definition of its own.
    const Definition* intended = plug_in != nullptr ? Match(*plug_in, reference, from_program) : nullptr;
    for (const std::string& name : own) {
      if (intended == nullptr) intended = Match(inputs_.libraries.at(name), reference, from_program);
    }
    if (intended == nullptr || IsMeantToBeShared(reference.name, *intended)) return {};

    auto has_winner = [&](const NativePackage& other) { return own_.at(&other).contains(winner); };
    const NativePackage& rival = *std::ranges::find_if(job_.packages, has_winner);
    return ClashError(reference.name, rival, package)
        .Cause(fmt::format("`{}` would get the one in `{}`", package.label, winner));
  }

  const LinkJob& job_;
  const Inputs& inputs_;
  std::vector<std::string> search_order_;
  /// Each package's link libraries, with all that they need.
  std::map<const NativePackage*, std::set<std::string>> own_;
};

}  // namespace

Result<void> CheckSymbols(const LinkJob& job, const Inputs& inputs) {
  for (const NativePackage& package : job.packages) AUG_TRY(CheckBoundSymbols(job, inputs, package));
  if (job.packages.size() < 2) return {};

  AUG_TRY(CheckArchives(job, inputs));
  LookupCheck lookups(job, inputs);
  for (const NativePackage& package : job.packages) AUG_TRY(lookups.Run(package));
  return {};
}

}  // namespace august::link
