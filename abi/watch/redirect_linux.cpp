// Starts the watcher: before `main`, it redirects the program's references to the adapter's functions.
//
// Programs are linked with `-z now`, so by then the loader has written each function's address into every place that a
// relocation names. Only the program's references change; the adapter still calls its own functions directly.

#include <link.h>
#include <sys/mman.h>
#include <unistd.h>

#include <cstdlib>
#include <fstream>
#include <map>
#include <span>
#include <utility>
#include <vector>

#include "abi/watch/calls.h"
#include "abi/watch/protocol.h"

namespace august::watch {
namespace {

struct Planned {
  std::vector<Parameter> parameters;
  Address wrapper = 0;
};
using Plan = std::map<std::string, Planned>;

Plan ReadPlan(const char* path) {
  Plan plan;
  std::ifstream file(path);
  std::string symbol;
  for (size_t count = 0; file >> symbol >> count;) {
    std::vector<Parameter> parameters(count);
    for (Parameter& parameter : parameters) file >> parameter;
    plan.emplace(symbol, Planned{std::move(parameters)});
  }
  return plan;
}

void Redirect(Plan& plan) {
  const link_map& program = *_r_debug.r_map;
  std::map<int64_t, Address> dynamic;
  for (const Elf64_Dyn* entry = program.l_ld; entry->d_tag != DT_NULL; ++entry) {
    dynamic[entry->d_tag] = entry->d_un.d_ptr;
  }

  for (auto [table, size] : {std::pair(DT_RELA, DT_RELASZ), std::pair(DT_JMPREL, DT_PLTRELSZ)}) {
    for (const Elf64_Rela& relocation : std::span(At<Elf64_Rela>(dynamic[table]), dynamic[size] / sizeof(Elf64_Rela))) {
      const Elf64_Sym& symbol = At<Elf64_Sym>(dynamic[DT_SYMTAB])[ELF64_R_SYM(relocation.r_info)];
      auto found = plan.find(At<char>(dynamic[DT_STRTAB] + symbol.st_name));
      if (found == plan.end()) continue;

      Planned& planned = found->second;
      Address place = program.l_addr + relocation.r_offset;
      if (planned.wrapper == 0) planned.wrapper = Wrap(found->first, planned.parameters, *At<Address>(place));

      auto page_size = static_cast<Address>(getpagesize());
      mprotect(At<void>(place / page_size * page_size), page_size, PROT_READ | PROT_WRITE);
      *At<Address>(place) = planned.wrapper;
    }
  }
}

[[gnu::constructor]] void Start() {
  const char* plan_path = std::getenv(kPlanVariable);
  const char* log_path = std::getenv(kLogVariable);
  if (!plan_path || !log_path) return;

  Inside inside;
  OpenLog(log_path);
  Plan plan = ReadPlan(plan_path);
  Redirect(plan);

  // Programs that the adapter starts are not watched.
  unsetenv("LD_PRELOAD");
}

}  // namespace
}  // namespace august::watch
