#include "driver/program/emulator.h"

#include <fmt/core.h>

#include "abi/system_libraries.h"

namespace august::driver {

Result<std::vector<std::string>> FindEmulator(const abi::Target& target) {
  if (&target == abi::CurrentHost().target) return std::vector<std::string>();

  Error refusal("NATIVE_TARGET", fmt::format("this machine cannot run programs for {}", target.triple));
  if (target.os != "linux") return std::move(refusal).Help("`august-pkg build --target` still builds them");

  std::string processor(target.triple.substr(0, target.triple.find('-')));
  std::optional<Path> qemu = FindProgram("qemu-" + processor);
  if (!qemu) qemu = FindProgram(fmt::format("qemu-{}-static", processor));
  if (!qemu) {
    return std::move(refusal)
        .Cause(fmt::format("there is no `qemu-{}` on `PATH`", processor))
        .Help("install it; Debian's package is `qemu-user`");
  }

  // The program needs the target's glibc: where the user says, from a cross package, or installed beside our own.
  Path chosen = Environment("QEMU_LD_PREFIX").value_or(fmt::format("/usr/{}-linux-gnu", processor));
  for (const Path& root : {chosen, Path("/")}) {
    if (Exists(root / Path(abi::SystemLoader(target)).relative_path())) {
      return std::vector<std::string>{*qemu, "-L", RealPath(root)};
    }
  }
  return std::move(refusal)
      .Cause(fmt::format("its glibc is not in `{}`", chosen.native()))
      .Help(fmt::format("install Debian's `libc6-{}-cross`, or set `QEMU_LD_PREFIX` to a folder that holds one",
                        target.arch == "x64" ? "amd64" : "arm64"));
}

Result<ProcessResult> RunEmulated(std::vector<std::string> emulator, const Path& program, ProcessOptions options) {
  // QEMU passes its environment on, but the host's loader would act on these first, and load them into QEMU itself.
  for (auto& [name, value] : options.environment) {
    if (emulator.empty() || !name.starts_with("LD_") || !value) continue;
    emulator.insert(emulator.end(), {"-E", name + "=" + *value});
    value.reset();
  }

  emulator.push_back(program);
  return RunProcess(emulator, options);
}

}  // namespace august::driver
