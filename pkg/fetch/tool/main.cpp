// libexec/august/fetch: the only program with libcurl and libarchive. support/helper.h says how it is called.

#include <unistd.h>

#include <csignal>
#include <thread>

#include "pkg/fetch/protocol.h"
#include "pkg/fetch/tool/authoring.h"
#include "pkg/fetch/tool/fill.h"
#include "pkg/fetch/tool/member_names.h"
#include "pkg/fetch/tool/unpack.h"
#include "support/helper.h"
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

Result<Json> RunStore(const HelperRequest& received) {
  const Json& request = received.json;
  std::vector<Order> orders;
  for (const Json& order : request["orders"].items()) {
    orders.push_back({order["label"].string(), order["sources"].strings(), ArchivePromise::FromJson(order["promise"])});
  }

  Session session{SettingsFromJson(request["settings"])};
  AUG_TRY(FillStore(session, std::move(orders), {request["rehash"].boolean(), request["given"].boolean()}));
  return Json();
}

Result<Json> RunDownload(const HelperRequest& received) {
  const Json& request = received.json;
  Path file = request["file"].string();
  AUG_TRY(CreateDirectories(RealPath(file).parent_path()));

  Session session{SettingsFromJson(request["settings"])};
  WantedFile wanted{.sources = request["sources"].strings(),
                    .limit = static_cast<uint64_t>(request["limit"].integer()),
                    .sha256 = request["sha256"].string(),
                    .accept = request["accept"].string()};
  AUG_TRY(Obtain(session, wanted, file));
  return Json();
}

template <Result<void> (*Unpack)(const Path& archive, const Path& folder)>
Result<Json> RunUnpack(const HelperRequest& request) {
  AUG_TRY(Unpack(request.json["archive"].string(), request.json["folder"].string()));
  return Json();
}

Result<Json> RunPack(const HelperRequest& request) {
  AUG_TRY(WriteArchive(request.json["folder"].string(), request.json["archive"].string()));
  return Json();
}

int Serve(int argc, char** argv) {
  CatchInterrupts();
  static_cast<void>(UseUtf8Names());
  StopWithParent();
  // A limit on the size of files then shows as a failed write, like a full disk.
  std::signal(SIGXFSZ, SIG_IGN);

  return ServeHelper(argc, argv,
                     {{"store", RunStore},
                      {"download", RunDownload},
                      {"unpack-sources", RunUnpack<UnpackSourceArchive>},
                      {"unpack-upstream", RunUnpack<ExtractUpstreamArchive>},
                      {"pack", RunPack}});
}

}  // namespace
}  // namespace august::pkg

int main(int argc, char** argv) {
  return august::pkg::Serve(argc, argv);
}
