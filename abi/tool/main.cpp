// libexec/august/bind: the checks that need Clang or LLVM, kept out of `august-pkg` so that it starts quickly.
//
// `bind JOB` reads a JSON request on stdin and answers with JSON that has a `report`. cli/bind is its only caller.

#include <iostream>
#include <iterator>

#include "abi/audit/audit.h"
#include "abi/header/check.h"
#include "abi/header/draft.h"
#include "support/console.h"

namespace august::abi {
namespace {

/// {header, target, flags, descriptor} gives {report, compiler, signatures, inputs}.
Result<Json> RunHeaderCheck(const Json& request) {
  const Target* target = AUG_TRY(RequireSupportedTarget(request["target"].string()));
  Descriptor descriptor = AUG_TRY(ParseDescriptor(request["descriptor"].Compact(), kDescriptorFile));
  HeaderCheck check = CheckHeader(request["header"].string(), descriptor, *target, request["flags"].strings());
  Json inputs = Json::Object();
  for (const auto& [path, digest] : check.inputs) inputs.Set(path.string(), digest);
  return Json::Object({{"report", check.report.ToJson()},
                       {"compiler", ClangVersion()},
                       {"signatures", check.signatures},
                       {"inputs", inputs}});
}

/// {header, target, flags} gives {report, descriptor}.
Result<Json> RunDraft(const Json& request) {
  const Target* target = AUG_TRY(RequireSupportedTarget(request["target"].string()));
  Header header = ParseHeader(request["header"].string(), *target, request["flags"].strings(), Language::kAnnotatedC);
  Report report = header.faults;
  Descriptor descriptor = DraftDescriptor(header, report);
  return Json::Object({{"report", report.ToJson()}, {"descriptor", ToJson(descriptor)}});
}

/// The members of an AuditSubject give {report}.
Result<Json> RunAudit(const Json& request) {
  AuditSubject subject{.folder = request["folder"].string(),
                       .target = AUG_TRY(RequireSupportedTarget(request["target"].string())),
                       .floor = request["floor"].string(),
                       .is_static = request["static"].boolean(),
                       .libraries = request["libraries"].strings(),
                       .runtime_files = request["runtimeFiles"].strings(),
                       .symbols = request["symbols"].strings()};
  return Json::Object({{"report", Audit(subject).ToJson()}});
}

Result<Json> RunJob(std::string_view job) {
  Result<Json> (*run)(const Json&) = nullptr;
  if (job == "header") run = RunHeaderCheck;
  if (job == "draft") run = RunDraft;
  if (job == "audit") run = RunAudit;
  if (!run) return Error("USAGE", "this program is part of august-pkg").Help("run `august-pkg bind --help`");
  return run(AUG_TRY(ParseJson(std::string(std::istreambuf_iterator<char>(std::cin), {}), "USAGE", "the request")));
}

}  // namespace
}  // namespace august::abi

int main(int argc, char** argv) {
  august::Result<august::Json> reply = august::abi::RunJob(argc == 2 ? argv[1] : "");
  if (!reply) {
    august::PrintError(reply.error());
    return 1;
  }
  august::PrintData(reply->Compact());
  return 0;
}
