// How august-pkg talks to its helper programs: `fetch`, `compile` and `bind` in libexec/august.
//
// The program's one argument names a job. Its stdin holds a line of JSON, which keeps tokens out of the process list,
// and then any payload as plain bytes. Its stdout has a line of JSON for each event (events.h), and ends with the
// answer or the error:
//
//   fetch download  <  {"sources":["https://example.com/a.tgz"],"file":"/tmp/a.tgz"}
//                   >  {"event":2,"text":"the server answered 503; trying again in 0.2 s"}
//                   >  {"answer":null}
//
// A path need not be UTF-8, but JSON must be. So in every string, `%`, NUL and each byte that is not UTF-8 travel as
// `%XX`. Both ends come from one build, so the protocol has no version.

#pragma once

#include <cstdint>
#include <initializer_list>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "support/files.h"
#include "support/json.h"

namespace august {

struct HelperOptions {
  /// The code of the error if the program dies without an answer.
  std::string code = "IO";
  /// Follows the request unchanged. For text too large to be worth quoting.
  std::string_view payload;
  /// Where the program starts; by default, here.
  Path directory;
  /// Changes to our environment. An empty optional removes the variable.
  std::map<std::string, std::optional<std::string>> environment;
  /// 0 means never.
  int64_t timeout_ms = 0;
};

/// Has `libexec/august/PROGRAM` do a job. Its events become ours as they happen, and so does its failure.
/// Safe to call from several threads.
Result<Json> CallHelper(std::string_view program, const std::string& job, const Json& request,
                        const HelperOptions& options = {});

struct HelperRequest {
  Json json;
  std::string payload;
};

struct HelperJob {
  std::string_view name;
  Result<Json> (*run)(const HelperRequest& request);
};

/// The other end, for a helper's `main`: runs the job that the arguments name, and returns the exit status.
int ServeHelper(int argc, char** argv, std::initializer_list<HelperJob> jobs);

}  // namespace august
