#include "abi/watch/leaks.h"

#include <link.h>
#include <pthread.h>
#include <sys/auxv.h>

#include <algorithm>
#include <cinttypes>
#include <cstdio>
#include <span>
#include <utility>

#include "abi/watch/heap.h"

namespace august::watch {
namespace {

/// Enough of glibc's thread descriptor to cover the values of `pthread_setspecific`.
constexpr size_t kThreadDescriptorBytes = 1792;

class Marker {
 public:
  explicit Marker(std::vector<Address> roots) : pending_(std::move(roots)) {}

  void Scan(Address start, size_t size) {
    for (Address word = (start + 7) & ~Address{7}; word + sizeof(Address) <= start + size; word += sizeof(Address)) {
      Address value = *At<Address>(word);
      if (value >= lowest_) pending_.push_back(value);
    }
  }

  void ScanLibrary(const dl_phdr_info& library) {
    for (const ElfW(Phdr) & segment : std::span(library.dlpi_phdr, library.dlpi_phnum)) {
      Address start = library.dlpi_addr + segment.p_vaddr;
      if (segment.p_type == PT_TLS && library.dlpi_tls_data) {
        Scan(reinterpret_cast<Address>(library.dlpi_tls_data), segment.p_memsz);
      }

      if (segment.p_type != PT_LOAD) continue;
      if ((segment.p_flags & PF_W) != 0) Scan(start, segment.p_memsz);

      // The loader's own records hang from memory that it got before there was a heap.
      if (library.dlpi_addr != getauxval(AT_BASE)) continue;
      for (const auto& [address, block] : AllBlocks()) {
        if (block.caller - start < segment.p_memsz) pending_.push_back(address);
      }
    }
  }

  /// A thread's mapping holds its stack, its variables and its descriptor.
  void ScanThreads() {
    Scan(pthread_self(), kThreadDescriptorBytes);
    FILE* maps = StartedThreads().empty() ? nullptr : std::fopen("/proc/self/maps", "re");
    if (!maps) return;

    Address start = 0;
    Address end = 0;
    char readable = 0;
    while (std::fscanf(maps, "%" SCNxPTR "-%" SCNxPTR " %c%*[^\n]", &start, &end, &readable) == 3) {
      auto is_here = [&](Address thread) { return thread >= start && thread < end; };
      if (readable == 'r' && std::any_of(StartedThreads().begin(), StartedThreads().end(), is_here)) {
        Scan(start, end - start);
      }
    }
    std::fclose(maps);
  }

  void Mark() {
    while (!pending_.empty()) {
      Blocks::value_type* entry = FindBlock(pending_.back());
      pending_.pop_back();
      if (!entry || entry->second.freed || std::exchange(entry->second.reached, true)) continue;
      Scan(entry->first, entry->second.size);
    }
  }

 private:
  std::vector<Address> pending_;
  Address lowest_ = AllBlocks().empty() ? UINTPTR_MAX : AllBlocks().begin()->first;
};

struct Leak {
  size_t blocks = 0;
  size_t bytes = 0;
  const char* released_by = nullptr;
};

}  // namespace

void LogLeaks(std::vector<Address> held) {
  Marker marker(std::move(held));
  dl_iterate_phdr(
      [](dl_phdr_info* library, size_t /*size*/, void* data) {
        bool is_program = library->dlpi_name[0] == '\0';
        if (!is_program) static_cast<Marker*>(data)->ScanLibrary(*library);
        return 0;
      },
      &marker);
  marker.ScanThreads();
  marker.Mark();

  std::map<std::string, Leak> leaks;
  for (const auto& [address, block] : AllBlocks()) {
    if (!block.allocated_in || block.freed || block.reached) continue;
    Leak& leak = leaks[block.allocated_in];
    ++leak.blocks;
    leak.bytes += block.size;
    if (block.released_by) leak.released_by = block.released_by;
  }

  for (const auto& [symbol, leak] : leaks) {
    std::string detail = std::to_string(leak.bytes) + " bytes in " + std::to_string(leak.blocks) +
                         (leak.blocks == 1 ? " block" : " blocks");
    if (leak.released_by) detail += std::string("; `") + leak.released_by + "` took the result and did not free it";
    Log("leak", symbol.c_str(), detail);
  }
}

}  // namespace august::watch
