// libexec/august/fetch: the only program with libcurl and libarchive. support/helper.h says how it is called.

#include <unistd.h>

#include <csignal>
#include <thread>

#include "pkg/fetch/protocol.h"
#include "pkg/fetch/tool/fill.h"
#include "pkg/fetch/tool/pack.h"
#include "pkg/fetch/tool/unpack.h"
#include "pkg/fetch/tool/upstream.h"
#include "support/exhaustion.h"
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

/// Runs a job that downloads: the other end of RunNetworkJob.
template <Result<void> (*Work)(Session& session, const Json& request)>
Result<Json> InSession(const HelperRequest& request) {
  Session session{SettingsFromJson(request.json["settings"])};
  for (const Json& mirror : request.json["silentMirrors"].items()) session.silent_mirrors.insert(mirror.string());

  AUG_TRY(Work(session, request.json));
  return Json::Object({{"silentMirrors", std::vector(session.silent_mirrors.begin(), session.silent_mirrors.end())}});
}

Result<void> RunStore(Session& session, const Json& request) {
  std::vector<Order> orders;
  for (const Json& order : request["orders"].items()) {
    orders.push_back({order["label"].string(), order["sources"].strings(), ArchivePromise::FromJson(order["promise"])});
  }
  return FillStore(session, std::move(orders), {request["rehash"].boolean(), request["given"].boolean()});
}

WantedFile ReadWantedFile(const Json& request) {
  return {.sources = request["sources"].strings(),
          .limit = static_cast<uint64_t>(request["limit"].integer()),
          .sha256 = request["sha256"].string(),
          .options = {request["accept"].string(), {request["authorization"].string(), request["credential"].string()}}};
}

Result<void> RunDownload(Session& session, const Json& request) {
  Path file = request["file"].string();
  AUG_TRY(CreateDirectories(RealPath(file).parent_path()));
  return Obtain(session, ReadWantedFile(request), file);
}

Result<void> RunTryMirror(Session& session, const Json& request) {
  return ObtainIfMirrored(session, ReadWantedFile(request), request["file"].string());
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
  ExitOnExhaustion();
  StopWithParent();
  // A limit on the size of files then shows as a failed write, like a full disk.
  std::signal(SIGXFSZ, SIG_IGN);

  return ServeHelper(argc, argv,
                     {{"store", InSession<RunStore>},
                      {"download", InSession<RunDownload>},
                      {"try-mirror", InSession<RunTryMirror>},
                      {"unpack-sources", RunUnpack<UnpackSourceArchive>},
                      {"unpack-upstream", RunUnpack<ExtractUpstreamArchive>},
                      {"pack", RunPack}});
}

}  // namespace
}  // namespace august::pkg

int main(int argc, char** argv) {
  return august::pkg::Serve(argc, argv);
}
