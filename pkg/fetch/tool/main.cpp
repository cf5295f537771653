// libexec/august/fetch: the only program with libcurl and libarchive. protocol.h says how it is called.

#include <unistd.h>

#include <array>
#include <csignal>
#include <thread>

#include "pkg/fetch/protocol.h"
#include "pkg/fetch/tool/authoring.h"
#include "pkg/fetch/tool/fill.h"
#include "pkg/fetch/tool/member_names.h"
#include "pkg/fetch/tool/unpack.h"
#include "support/console.h"
#include "support/interrupt.h"

namespace august::pkg {
namespace {

/// An orphan would keep its locks, and the user's next command would wait for it.
void StopWithParent() {
  std::thread([parent = getppid()] {
    while (getppid() == parent) std::this_thread::sleep_for(std::chrono::milliseconds(200));
    kill(getpid(), SIGTERM);
  }).detach();
}

Result<Json> ReadRequest() {
  File input(dup(STDIN_FILENO), "stdin");
  std::string text;
  std::array<char, 1 << 16> buffer{};
  while (size_t count = AUG_TRY(input.Read(buffer.data(), buffer.size()))) text.append(buffer.data(), count);
  return ParseJson(text, "IO", "stdin");
}

Result<void> RunStore(const Json& request) {
  Session session{SettingsFromJson(request["settings"])};
  std::vector<Order> orders;
  for (const Json& order : request["orders"].items()) {
    orders.push_back({order["label"].string(), order["sources"].strings(), ArchivePromise::FromJson(order["promise"])});
  }
  return FillStore(session, std::move(orders), {request["rehash"].boolean(), request["given"].boolean()});
}

Result<void> RunDownload(const Json& request) {
  Session session{SettingsFromJson(request["settings"])};
  Path file = request["file"].string();
  AUG_TRY(CreateDirectories(RealPath(file).parent_path()));
  return Obtain(session,
                {"", request["sources"].strings(), static_cast<uint64_t>(request["limit"].integer()),
                 request["sha256"].string(), request["accept"].string()},
                file);
}

Result<void> Run(std::string_view job) {
  AUG_TRY(UseUtf8Names());
  StopWithParent();
  Json request = AUG_TRY(ReadRequest());
  if (job == "store") return RunStore(request);
  if (job == "download") return RunDownload(request);
  Path archive = request["archive"].string();
  Path folder = request["folder"].string();
  if (job == "unpack-sources") return UnpackSourceArchive(archive, folder);
  if (job == "unpack-upstream") return ExtractUpstreamArchive(archive, folder);
  if (job == "pack") return WriteArchive(folder, archive);
  return Error("IO", "the fetch tool belongs to another version of august-pkg").Help("install august-pkg again");
}

}  // namespace
}  // namespace august::pkg

int main(int argc, char** argv) {
  if (argc != 2) {
    august::PrintMessage("This program is a part of august-pkg, which runs it when needed.\n");
    return 2;
  }
  august::CatchInterrupts();
  // A limit on the size of files then shows as a failed write, like a full disk.
  std::signal(SIGXFSZ, SIG_IGN);
  august::Result<void> result = august::pkg::Run(argv[1]);
  if (!result) august::PrintData(august::pkg::ErrorToJson(result.error()).Compact());
  return result ? 0 : 1;
}
