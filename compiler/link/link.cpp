#include "compiler/link/link.h"

#include <fmt/core.h>
#include <lld/Common/Driver.h>
#include <llvm/Support/CrashRecoveryContext.h>

#include "abi/system_libraries.h"
#include "compiler/link/disk_space.h"
#include "compiler/link/inputs.h"
#include "compiler/link/replacements.h"
#include "compiler/link/symbols.h"
#include "support/text.h"
#include "support/toolchain.h"

LLD_HAS_DRIVER(elf)
LLD_HAS_DRIVER(macho)

namespace august::link {
namespace {

using Arguments = std::vector<std::string>;

void Append(Arguments& arguments, const Arguments& more) {
  arguments.insert(arguments.end(), more.begin(), more.end());
}

Result<Inputs> ReadCheckedInputs(const LinkJob& job) {
  Inputs inputs = AUG_TRY(ReadInputs(job));
  AUG_TRY(CheckSymbols(job, inputs));
  AUG_TRY(CheckReplacements(job, inputs, TargetFilesPath(job.target->triple) / "system"));
  return inputs;
}

/// Writes each Library::self_registering under its library's name, and returns the paths. They are linked whole, and
/// first, so that the linker never looks for those members in the originals.
Result<Arguments> WriteSelfRegistering(const LinkJob& job, const Inputs& inputs) {
  Arguments archives;
  for (const std::string& name : inputs.order) {
    const std::string& bytes = inputs.libraries.at(name).self_registering;
    if (bytes.empty()) continue;

    archives.push_back(job.object.parent_path() / "whole" / name);
    AUG_TRY(WriteFile(archives.back(), bytes));
  }
  return archives;
}

/// Our `main` comes before the packages' libraries, since one of them may have a `main` too.
Path StartCode(const Path& files) {
  return files / "libaugust_start.a";
}

/// The program's object, then what it calls.
Arguments ProgramInputs(const LinkJob& job, const Path& files) {
  Arguments inputs = {"-o", job.output, job.object, files / "libaugust_runtime.a"};
  Append(inputs, job.extra_inputs);
  return inputs;
}

/// `origin` is the target's word for the folder that holds the output.
Arguments SearchPath(const LinkJob& job, const Path& origin) {
  Arguments arguments;
  if (!job.packages.empty()) Append(arguments, {"-rpath", origin / job.private_folder / job.library_folder});
  Append(arguments, {"-rpath", origin / job.library_folder});
  return arguments;
}

/// Our interface to glibc. Only code that is linked into the program can need more of it than the runtime does.
Arguments ElfSystemLibraries(const LinkJob& job, const Path& system) {
  Path loader = abi::SystemLoader(*job.target);
  Arguments libraries = {"--as-needed", system / "libm.so.6", system / "libc.so.6", system / loader.filename()};
  if (job.packages.empty() && job.extra_inputs.empty()) return libraries;

  if (job.target->arch == "x64") libraries.push_back(system / "libmvec.so.1");
  Append(libraries, {system / "libresolv.so.2", system / "libgcc.a", system / "libgcc_eh.a"});
  return libraries;
}

Arguments ElfArguments(const LinkJob& job, const Path& files, const Arguments& libraries, const Arguments& whole) {
  Arguments arguments = {"ld.lld", "--threads=1", "--gc-sections", "--eh-frame-hdr", "--build-id", "-z", "now"};
  if (job.target->arch != "x64") arguments.emplace_back("--fix-cortex-a53-843419");
  if (job.strip) arguments.emplace_back("--strip-all");

  // Searching for libraries would add a twentieth to the start-up of a program that has none.
  if (!job.packages.empty() || !job.extra_inputs.empty()) {
    // An RPATH, unlike a RUNPATH, also serves the libraries that a library opens by itself.
    Append(arguments, {"--disable-new-dtags", "--allow-shlib-undefined"});
    Append(arguments, SearchPath(job, "$ORIGIN"));
    // As GNU ld does, keep a section that is only reached through `__start_NAME`.
    Append(arguments, {"-z", "nostart-stop-gc"});
  }

  if (job.loadable) {
    Append(arguments, {"-shared", "-Bsymbolic", "--no-undefined", "--entry=aug_entry"});
    for (const std::string& name : libraries) arguments.push_back("--exclude-libs=" + name);
  } else {
    Append(arguments, {"-pie", "-dynamic-linker", std::string(abi::SystemLoader(*job.target)),
                       "--export-dynamic-symbol=aug_native_cancelled_v1"});
  }

  arguments.push_back(StartCode(files));
  for (const std::string& archive : whole) Append(arguments, {"--whole-archive", archive, "--no-whole-archive"});
  Append(arguments, {"-L", job.library_folder, "--push-state"});
  // Named this way, a library that has no soname is recorded without its folder.
  for (const std::string& name : libraries) arguments.push_back("-l:" + name);
  Append(arguments, ProgramInputs(job, files));
  arguments.emplace_back("--pop-state");

  Append(arguments, ElfSystemLibraries(job, files / "system"));
  return arguments;
}

Arguments MachOArguments(const LinkJob& job, const Path& files, const Arguments& libraries, const Arguments& whole) {
  std::string floor(job.target->floor);
  Arguments arguments = {"ld64.lld", "--threads=1", "-arch", "arm64", "-platform_version", "macos", floor, floor};
  Append(arguments, {"-dead_strip", "-adhoc_codesign", "-oso_prefix", ".", "-u", "_aug_native_cancelled_v1"});
  if (job.strip) Append(arguments, {"-S", "-x"});

  if (job.loadable) Append(arguments, {"-dylib", "-install_name", "@rpath/program", "-u", "_aug_entry"});
  Append(arguments, SearchPath(job, job.loadable ? "@loader_path" : "@executable_path"));

  arguments.push_back(StartCode(files));
  for (const std::string& archive : whole) Append(arguments, {"-force_load", archive});
  for (const std::string& name : libraries) arguments.push_back(job.library_folder / name);
  Append(arguments, ProgramInputs(job, files));
  arguments.push_back(files / "system/libSystem.tbd");
  return arguments;
}

Result<void> RunLinker(const LinkJob& job, const Arguments& arguments) {
  std::vector<const char*> words;
  for (const std::string& argument : arguments) words.push_back(argument.c_str());

  std::string report;
  llvm::raw_string_ostream stream(report);
  auto* driver = job.target->is_macos() ? lld::macho::link : lld::elf::link;

  // LLD ends the process after some errors. Inside this context that returns to us, with the report still to be read.
  bool linked = false;
  llvm::CrashRecoveryContext::Enable();
  llvm::CrashRecoveryContext recovery;
  recovery.RunSafely([&] { linked = driver(words, stream, stream, /*exitEarly=*/false, /*disableOutput=*/false); });
  if (linked) return {};
  if (report.empty()) report = fmt::format("the linker crashed, with status {}", recovery.RetCode);

  if (ReservationError() != 0) return FileError("write", RealPath(job.output), ReservationError());
  return Error("NATIVE", "cannot link the program")
      .Cause(std::string(Trim(ReplaceAll(report, arguments[0] + ": error: ", ""))))
      .Help("each `extern` function must come from the C library, a native package or `libraries` in `main.yaml`");
}

}  // namespace

Result<void> CheckLibraries(const LinkJob& job) {
  AUG_TRY(ReadCheckedInputs(job));
  return {};
}

Result<void> Link(const LinkJob& job) {
  Path files = TargetFilesPath(job.target->triple);
  if (!IsFile(files / "libaugust_runtime.a")) {
    return Error("LLVM_RUNTIME", fmt::format("this installation has no runtime for {}", job.target->triple))
        .At(files)
        .Help("install august-pkg again");
  }

  Inputs inputs = AUG_TRY(ReadCheckedInputs(job));
  Arguments whole = AUG_TRY(WriteSelfRegistering(job, inputs));
  auto* compose = job.target->is_macos() ? MachOArguments : ElfArguments;
  return RunLinker(job, compose(job, files, inputs.order, whole));
}

}  // namespace august::link
