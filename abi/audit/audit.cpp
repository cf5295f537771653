#include "abi/audit/audit.h"

#include <fmt/core.h>

#include <algorithm>

#include "abi/audit/binary.h"
#include "abi/system_libraries.h"
#include "support/text.h"

namespace august::abi {
namespace {

constexpr size_t kSurplusShown = 20;
/// Linux on ARM64 runs with pages of 4, 16 or 64 KiB.
constexpr uint64_t kLargestArmPage = uint64_t{64} << 10;

std::string BaseName(const std::string& path) {
  return Path(path).filename().string();
}

/// Whether a search path is the library's own folder or is found from there.
bool IsLoaderRelative(std::string_view path, bool own_folder_only) {
  for (std::string_view origin : {"$ORIGIN", "${ORIGIN}", "@loader_path"}) {
    if (!path.starts_with(origin)) continue;
    std::string_view rest = path.substr(origin.size());
    if (own_folder_only) return rest.empty() || rest == "/" || rest == "/." || rest == "/../lib";
    return rest.empty() || rest.starts_with('/');
  }
  return false;
}

/// What linkers define in every library.
bool IsLinkerSymbol(std::string_view name) {
  return name == "_init" || name == "_fini" || name == "_edata" || name == "_end" || name == "__bss_start";
}

bool NeedsLibc(const Binary& binary) {
  return std::ranges::find(binary.needed, "libc.so.6") != binary.needed.end();
}

class Auditor {
 public:
  explicit Auditor(const AuditSubject& subject) : subject_(subject), target_(*subject.target) {
    for (const auto* members : {&subject.libraries, &subject.runtime_files}) {
      for (const std::string& member : *members) members_.insert(member);
    }
    for (const std::string& member : members_) deployed_.insert(BaseName(member));
  }

  Report Run() {
    for (const std::string& file : subject_.supplied) NoteSupplied(file);

    for (const std::string& member : members_) {
      bool linked = std::find(subject_.libraries.begin(), subject_.libraries.end(), member) != subject_.libraries.end();
      std::optional<Binary> binary = Read(member, linked);
      all_linked_read_ &= binary || !linked;
      if (!binary) continue;
      if (linked) NoteExports(member, *binary);
      if (binary->form == Binary::Form::kShared) {
        CheckOwnName(member, *binary);
        CheckNeeds(member, *binary);
        CheckLoadable(member, *binary);
        for (const auto& entry : binary->exports) defined_.insert(entry.first);
        if (linked) importers_.push_back({member, binary->unversioned_imports, NeedsLibc(*binary)});
      }
      CheckFloor(member, *binary);
    }

    // A library that is absent or unusable may well define them.
    if (report_.passed()) CheckImports();
    if (all_linked_read_) CheckExports();

    report_.checked = {"exports, imports, architecture, names, search paths, needed libraries and the system floor"};
    report_.unchecked.insert(report_.unchecked.end(),
                             {"that the code behind each symbol has the header's type, or was built from these sources",
                              "instructions beyond the processor baseline, and libraries opened while running"});
    if (subject_.is_static) report_.unchecked.emplace_back("which glibc a static library needs");
    return std::move(report_);
  }

 private:
  struct Importer {
    std::string member;
    std::vector<std::string> symbols;
    bool needs_libc;
  };

  Finding& Fail(std::string rule, const std::string& member, std::string_view problem) {
    return report_.Fail(std::move(rule), member, fmt::format("`{}` {}", member, problem));
  }

  /// Nothing for data, and for a binary that cannot be used at all.
  std::optional<Binary> Read(const std::string& member, bool linked) {
    Result<std::optional<Binary>> read = ReadBinary(subject_.folder / member, target_);
    if (!read) {
      Fail("unreadable", member, "cannot be read as a library")
          .Detail("cause: " + read.error().message)
          .Help("build it again");
      return std::nullopt;
    }

    std::optional<Binary> binary = read.Take();
    std::string platform = fmt::format("{} {}", target_.os, target_.arch);
    if (binary && binary->platforms.size() > binary->platforms.count(platform)) {
      Fail("architecture", member, "is built for another platform")
          .Detail("expected: " + platform)
          .Detail("found:    " + Join({binary->platforms.begin(), binary->platforms.end()}, ", "))
          .Help(fmt::format("compile it for `{}`", target_.triple));
      return std::nullopt;
    }
    if (linked && (!binary || binary->form != (subject_.is_static ? Binary::Form::kStatic : Binary::Form::kShared))) {
      Fail("link-kind", member, subject_.is_static ? "is not a static library" : "is not a shared library")
          .Help("make the manifest's `link` agree with the files");
      return std::nullopt;
    }
    return binary;
  }

  /// Its own package's audit judges it.
  void NoteSupplied(const std::string& file) {
    Result<std::optional<Binary>> read = ReadBinary(file, target_);
    if (!read || !*read) return;
    deployed_.insert(BaseName(file));
    for (const auto& entry : (*read)->exports) defined_.insert(entry.first);
  }

  void NoteExports(const std::string& member, const Binary& binary) {
    std::vector<std::string> surplus;
    bool is_adapter = false;
    for (const auto& [name, is_code] : binary.exports) {
      if (std::binary_search(subject_.symbols.begin(), subject_.symbols.end(), name)) {
        exported_[name] = is_code;
        is_adapter = true;
      } else if (!IsLinkerSymbol(name)) {
        surplus.push_back(name);
      }
    }

    others_.insert(others_.end(), surplus.begin(), surplus.end());
    if (surplus.empty() || !is_adapter || subject_.is_static) return;
    size_t count = surplus.size();
    surplus.resize(std::min(count, kSurplusShown));
    if (count > kSurplusShown) surplus.push_back(fmt::format("and {} more", count - kSurplusShown));
    report_
        .Add(Severity::kWarning, "surplus-export", member,
             fmt::format("`{}` exports {} that the descriptor does not name", member, Count(count, "symbol")))
        .Detail("surplus: " + Join(surplus, ", "))
        .Help("another package could clash with them; compile with `-fvisibility=hidden`, or link with an export list");
  }

  void CheckExports() {
    for (const std::string& symbol : subject_.symbols) {
      auto found = exported_.find(symbol);
      if (found != exported_.end()) {
        if (!found->second)
          Fail("not-a-function", symbol, "is exported as data, not as a function").Help("rename the variable");
        continue;
      }
      Finding& finding =
          Fail("missing-export", symbol, "is in the descriptor, but no link library exports it")
              .Detail("looked in: " + Join(subject_.libraries, ", "))
              .Help("the binary may be stale: build it again, with the function defined and marked AUG_EXPORT");
      std::string mangled = fmt::format("_Z{}{}", symbol.size(), symbol);
      for (const std::string& other : others_) {
        if (!other.starts_with(mangled)) continue;
        finding.Detail("found the C++ symbol: " + other).Help("declare it inside `extern \"C\"`");
      }
    }
  }

  void CheckImports() {
    for (const Importer& importer : importers_) {
      for (const std::string& symbol : importer.symbols) {
        if (defined_.contains(symbol) || symbol == "aug_native_cancelled_v1") continue;
        Finding& finding =
            Fail("undefined-symbol", importer.member,
                 fmt::format("uses `{}`, which none of the libraries that it is linked with defines", symbol))
                .Help("define it, or link with the library that does");
        // The program's own glibc may yet supply it.
        if (!importer.needs_libc) finding.severity = Severity::kWarning;
      }
    }
  }

  void CheckOwnName(const std::string& member, const Binary& binary) {
    std::string expected = (target_.is_macos() ? "@rpath/" : "") + BaseName(member);
    if (binary.own_name == expected) return;
    Finding& finding =
        Fail("soname", member, target_.is_macos() ? "has the wrong install name" : "has the wrong soname");
    finding.Detail("expected: " + expected)
        .Detail("found:    " + (binary.own_name.empty() ? "none" : binary.own_name))
        .Help(fmt::format("link it with `-Wl,{},{}`", target_.is_macos() ? "-install_name" : "-soname", expected));
    // These still load: by the file's name, or through a copy that has the other name.
    std::string loaded_as = ReplaceAll(binary.own_name, "@rpath/", "");
    if (loaded_as.empty() || (deployed_.contains(loaded_as) && loaded_as != BaseName(member))) {
      finding.severity = Severity::kWarning;
    }
  }

  void CheckNeeds(const std::string& member, const Binary& binary) {
    std::string_view origin = target_.is_macos() ? "@loader_path" : "$ORIGIN";
    std::string help = fmt::format("link it with `-Wl,-rpath,{}` and no other search path", origin);
    for (const std::string& path : binary.search_paths) {
      if (IsLoaderRelative(path, false)) continue;
      Fail("build-path", member, fmt::format("searches `{}`, which does not move with it", path)).Help(help);
    }

    // macOS also tries the search paths of the program, which has one to this folder.
    bool finds_neighbours =
        target_.is_macos() || std::any_of(binary.search_paths.begin(), binary.search_paths.end(),
                                          [](const std::string& path) { return IsLoaderRelative(path, true); });
    for (const std::string& needed : binary.needed) {
      if (IsSystemLibrary(target_, needed)) continue;
      std::string name = BaseName(needed);
      bool by_name =
          target_.is_macos() ? needed == "@rpath/" + name || needed == "@loader_path/" + name : needed == name;
      if (!by_name) {
        Fail("build-path", member, fmt::format("needs `{}` by a path that does not move with it", needed))
            .Help("give that library a soname or an `@rpath/` install name, and link again");
      } else if (deployed_.contains(name)) {
        if (!finds_neighbours)
          Fail("search-path", member, fmt::format("needs `{}`, but does not look beside itself", name)).Help(help);
      } else {
        Fail("missing-library", member,
             fmt::format("needs `{}`, which is neither in the artifact nor part of the system", needed))
            .Help("add it to the archive and to `runtime.files`, or link it statically");
      }
    }
  }

  /// What some or all machines of the target ask of a library before they map it.
  void CheckLoadable(const std::string& member, const Binary& binary) {
    if (target_.is_macos() && !binary.is_signed) {
      Fail("signature", member, "has no code signature, without which macOS on ARM64 runs no code")
          .Help("link it without `-no_adhoc_codesign`, or run `codesign --sign -` after the last change to it");
    }

    if (!target_.is_macos() && target_.arch == "arm64" && binary.largest_page < kLargestArmPage) {
      Fail("page-size", member, fmt::format("loads only where pages are at most {}", FormatSize(binary.largest_page)))
          .Detail("cause: ARM64 kernels also run with pages of 16 and 64 KiB")
          .Help("link it with `-Wl,-z,max-page-size=65536`");
    }
  }

  void CheckFloor(const std::string& member, const Binary& binary) {
    std::string highest = binary.minimum_os;
    std::vector<std::string> causes;
    for (const auto& [version, symbol] : binary.needed_versions) {
      if (!version.starts_with("GLIBC_")) continue;
      if (version == "GLIBC_PRIVATE") {
        Fail("floor", member, fmt::format("uses `{}`, which is private to one build of glibc", symbol))
            .Help("do not bundle parts of glibc");
        continue;
      }
      // Packed relocations have a version with no number.
      std::string number = version == "GLIBC_ABI_DT_RELR" ? "2.36" : version.substr(version.find('_') + 1);
      if (CompareDotted(number, subject_.floor) <= 0) continue;
      causes.push_back(symbol.empty() ? "needs: " + version : fmt::format("needs: {}@{}", symbol, version));
      if (CompareDotted(number, highest) > 0) highest = number;
    }

    if (subject_.floor.empty() || CompareDotted(highest, subject_.floor) <= 0) return;
    Fail("floor", member,
         fmt::format("needs {} {}, but the artifact declares {}", target_.is_macos() ? "macOS" : "glibc", highest,
                     subject_.floor))
        .Help("build it for the older system, or raise the declared floor")
        .details = causes;
  }

  const AuditSubject& subject_;
  const Target& target_;
  std::set<std::string> members_;
  /// The members' names once they are deployed into one folder.
  std::set<std::string> deployed_;
  /// The descriptor's symbols that were found, and whether each is code; and all other exports.
  std::map<std::string, bool> exported_;
  std::vector<std::string> others_;
  /// What any shared member exports, and what the link libraries expect from those.
  std::set<std::string> defined_;
  std::vector<Importer> importers_;
  bool all_linked_read_ = true;
  Report report_;
};

}  // namespace

Report Audit(const AuditSubject& subject) {
  return Auditor(subject).Run();
}

}  // namespace august::abi
