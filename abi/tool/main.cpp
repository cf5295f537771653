// libexec/august/bind: the checks that need Clang or LLVM, kept out of `august-pkg` so that it starts quickly.
//
// support/helper.h says how it is called.

#include <cstdlib>

#include "abi/audit/audit.h"
#include "abi/audit/definitions.h"
#include "abi/audit/split.h"
#include "abi/audit/unresolved.h"
#include "abi/header/check.h"
#include "abi/header/draft.h"
#include "abi/header/parse.h"
#include "support/helper.h"

namespace august::abi {
namespace {

/// {header, target, flags, descriptor} gives {report, compiler, signatures, inputs}.
Result<Json> RunHeaderCheck(const HelperRequest& received) {
  const Json& request = received.json;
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
Result<Json> RunDraft(const HelperRequest& received) {
  const Json& request = received.json;
  const Target* target = AUG_TRY(RequireSupportedTarget(request["target"].string()));
  Header header = ParseHeader(request["header"].string(), *target, request["flags"].strings(), Language::kAnnotatedC);
  Report report = header.faults;
  Descriptor descriptor = DraftDescriptor(header, report);
  return Json::Object({{"report", report.ToJson()}, {"descriptor", ToJson(descriptor)}});
}

/// {includes, target, flags, cxx} gives a Header, whose faults are its `report`.
Result<Json> RunReadLibrary(const HelperRequest& received) {
  const Json& request = received.json;
  const Target* target = AUG_TRY(RequireSupportedTarget(request["target"].string()));
  Language language = request["cxx"].boolean() ? Language::kCxx : Language::kC;
  return ToJson(ParseLibrary(request["includes"].strings(), *target, request["flags"].strings(), language));
}

/// {file, target, flags, cxx} gives {report}, with the compiler's errors.
Result<Json> RunSyntaxCheck(const HelperRequest& received) {
  const Json& request = received.json;
  const Target* target = AUG_TRY(RequireSupportedTarget(request["target"].string()));
  Language language = request["cxx"].boolean() ? Language::kCxx : Language::kC;
  Report faults = CheckSyntax(request["file"].string(), *target, request["flags"].strings(), language);
  return Json::Object({{"report", faults.ToJson()}});
}

/// {library, target, folders} gives {unresolved}.
Result<Json> RunUnresolved(const HelperRequest& received) {
  const Json& request = received.json;
  const Target* target = AUG_TRY(RequireSupportedTarget(request["target"].string()));
  return Json::Object(
      {{"unresolved", AUG_TRY(FindUnresolved(request["library"].string(), *target, request["folders"].strings()))}});
}

/// The members of an AuditSubject give {report}.
Result<Json> RunAudit(const HelperRequest& received) {
  const Json& request = received.json;
  AuditSubject subject{.folder = request["folder"].string(),
                       .target = AUG_TRY(RequireSupportedTarget(request["target"].string())),
                       .floor = request["floor"].string(),
                       .is_static = request["static"].boolean(),
                       .libraries = request["libraries"].strings(),
                       .runtime_files = request["runtimeFiles"].strings(),
                       .supplied = request["supplied"].strings(),
                       .symbols = request["symbols"].strings()};
  return Json::Object({{"report", Audit(subject).ToJson()}});
}

/// {library, descriptor} gives {report}.
Result<Json> RunDefinitions(const HelperRequest& received) {
  Descriptor descriptor = AUG_TRY(ParseDescriptor(received.json["descriptor"].Compact(), kDescriptorFile));
  return Json::Object({{"report", AUG_TRY(CheckDefinitions(received.json["library"].string(), descriptor)).ToJson()}});
}

/// {library, debug} gives {buildId}.
Result<Json> RunSplit(const HelperRequest& received) {
  const Json& request = received.json;
  return Json::Object(
      {{"buildId", AUG_TRY(SplitDebugInformation(request["library"].string(), request["debug"].string()))}});
}

}  // namespace
}  // namespace august::abi

int main(int argc, char** argv) {
  // A header is read with the flags that are given, and with no search path of the caller's besides.
  for (const char* variable : {"CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH"}) unsetenv(variable);

  return august::ServeHelper(argc, argv,
                             {{"header", august::abi::RunHeaderCheck},
                              {"draft", august::abi::RunDraft},
                              {"library", august::abi::RunReadLibrary},
                              {"syntax", august::abi::RunSyntaxCheck},
                              {"unresolved", august::abi::RunUnresolved},
                              {"audit", august::abi::RunAudit},
                              {"definitions", august::abi::RunDefinitions},
                              {"split", august::abi::RunSplit}});
}
