// Identifies a Linux host. bin/august-pkg is linked statically, so its own libc says nothing about the host's: the
// answer comes from the loader that our programs will name.

#include "abi/target.h"
#include "support/files.h"

namespace august::abi {
namespace {

#if defined(__aarch64__)
constexpr std::string_view kTriplePrefix = "aarch64-unknown-linux-";
constexpr const char* kLoader = "/lib/ld-linux-aarch64.so.1";
#elif defined(__x86_64__)
constexpr std::string_view kTriplePrefix = "x86_64-unknown-linux-";
constexpr const char* kLoader = "/lib64/ld-linux-x86-64.so.2";
#else
#error "august-pkg runs on x86-64 and ARM64"
#endif

/// The loader holds the text of its `--version`, "... release version 2.36.", from glibc 2.33 on.
std::string GlibcVersion(std::string_view loader) {
  constexpr std::string_view kMarker = " release version ";
  size_t marker = loader.find(kMarker);
  if (marker == std::string_view::npos) return "2.32";

  loader.remove_prefix(marker + kMarker.size());
  std::string_view version = loader.substr(0, loader.find_first_not_of("0123456789."));
  return std::string(version.substr(0, version.find_last_not_of('.') + 1));
}

Host Identify() {
  Result<std::string> loader = ReadFile(kLoader);
  if (!loader) return {FindTarget(std::string(kTriplePrefix) + "musl"), ""};
  return {FindTarget(std::string(kTriplePrefix) + "gnu"), GlibcVersion(*loader)};
}

}  // namespace

const Host& CurrentHost() {
  static const Host kHost = Identify();
  return kHost;
}

}  // namespace august::abi
