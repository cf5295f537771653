#include "compiler/link/link.h"

#include <fmt/core.h>
#include <lld/Common/Driver.h>

#include "compiler/link/inputs.h"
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

/// The program's object, then what starts it and what it calls.
Arguments ProgramInputs(const LinkJob& job, const Path& files) {
  Arguments inputs = {"-o", job.output, job.object, files / "libaugust_start.a", files / "libaugust_runtime.a"};
  Append(inputs, job.extra_inputs);
  return inputs;
}

Arguments ElfArguments(const LinkJob& job, const Path& files, const Arguments& libraries) {
  bool is_x64 = job.target->arch == "x64";
  Path loader = is_x64 ? "/lib64/ld-linux-x86-64.so.2" : "/lib/ld-linux-aarch64.so.1";
  Path system = files / "system";
  Arguments arguments = {"ld.lld", "--threads=1", "--gc-sections", "--eh-frame-hdr", "--build-id", "-z", "now"};
  // An RPATH, unlike a RUNPATH, also serves the libraries that a library opens by itself.
  // Searching it would add a twentieth to the start-up of a program that has none.
  if (!job.packages.empty() || !job.extra_inputs.empty()) {
    Append(arguments, {"--disable-new-dtags", "-rpath", "$ORIGIN/lib", "--allow-shlib-undefined"});
  }
  if (job.loadable) {
    Append(arguments, {"-shared", "-Bsymbolic", "--no-undefined", "--entry=aug_entry"});
    for (const std::string& name : libraries) arguments.push_back("--exclude-libs=" + name);
  } else {
    Append(arguments, {"-pie", "-dynamic-linker", loader, "--export-dynamic-symbol=aug_native_cancelled_v1"});
  }
  if (!is_x64) arguments.emplace_back("--fix-cortex-a53-843419");
  if (job.strip) arguments.emplace_back("--strip-all");
  Append(arguments, {"-L", job.library_folder, "--push-state"});
  // Named this way, a library that has no soname is recorded without its folder.
  for (const std::string& name : libraries) arguments.push_back("-l:" + name);
  Append(arguments, ProgramInputs(job, files));
  Append(arguments,
         {"--pop-state", "--as-needed", system / "libm.so.6", system / "libc.so.6", system / loader.filename()});
  if (!libraries.empty() || !job.extra_inputs.empty()) Append(arguments, {system / "libgcc.a", system / "libgcc_eh.a"});
  return arguments;
}

Arguments MachOArguments(const LinkJob& job, const Path& files, const Arguments& libraries) {
  std::string floor(job.target->floor);
  Arguments arguments = {"ld64.lld", "--threads=1", "-arch", "arm64", "-platform_version", "macos", floor, floor};
  Append(arguments, {"-dead_strip", "-adhoc_codesign", "-oso_prefix", ".", "-u", "_aug_native_cancelled_v1"});
  if (job.loadable) {
    Append(arguments, {"-dylib", "-install_name", "@rpath/program", "-u", "_aug_entry", "-rpath", "@loader_path/lib"});
  } else {
    Append(arguments, {"-rpath", "@executable_path/lib"});
  }
  if (job.strip) Append(arguments, {"-S", "-x"});
  for (const std::string& name : libraries) arguments.push_back(job.library_folder / name);
  Append(arguments, ProgramInputs(job, files));
  arguments.push_back(files / "system/libSystem.tbd");
  return arguments;
}

}  // namespace

Result<void> Link(const LinkJob& job) {
  Path files = TargetFilesPath(job.target->triple);
  if (!IsFile(files / "libaugust_runtime.a")) {
    return Error("LLVM_RUNTIME", fmt::format("this installation has no runtime for {}", job.target->triple))
        .At(files)
        .Help("install august-pkg again");
  }
  Arguments libraries = AUG_TRY(ChooseLibraries(job));
  bool is_macos = job.target->is_macos();
  Arguments arguments = is_macos ? MachOArguments(job, files, libraries) : ElfArguments(job, files, libraries);
  std::vector<const char*> words;
  for (const std::string& argument : arguments) words.push_back(argument.c_str());

  std::string report;
  llvm::raw_string_ostream stream(report);
  auto* driver = is_macos ? lld::macho::link : lld::elf::link;
  if (driver(words, stream, stream, /*exitEarly=*/false, /*disableOutput=*/false)) return {};
  return Error("NATIVE", "cannot link the program")
      .Cause(std::string(Trim(ReplaceAll(report, arguments[0] + ": error: ", ""))))
      .Help("each `extern` function must come from the C library, a native package or `libraries` in `main.yaml`");
}

}  // namespace august::link
