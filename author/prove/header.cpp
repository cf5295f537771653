// The two checks that read a header.

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "author/prove/checks.h"
#include "author/prove/tool.h"
#include "support/digest.h"
#include "support/text.h"
#include "support/toolchain.h"

namespace august::author {
namespace {

Result<Json> HeaderRequest(const Path& header, const abi::Target& target, const std::vector<std::string>& flags) {
  if (!IsFile(header)) {
    return Error("NATIVE_HEADER", fmt::format("there is no header `{}`", header.string()))
        .Help("name the C header that declares the adapter's functions");
  }
  return Json::Object({{"header", header.string()}, {"target", target.triple}, {"flags", flags}});
}

void RequireUnchanged(const Path& file, const std::string& digest, abi::Report& report) {
  if (Result<std::string> now = Sha256OfFile(file); now && *now == digest) return;
  report.Fail("changed", file.string(), fmt::format("`{}` changed during the check", file.string()))
      .Help("run the check again once nothing is writing to it");
}

/// A name that does not depend on where the package or the toolchain lies.
std::string PortableName(const Path& input, const Path& header_folder) {
  for (const char* part : {"include", "lib/august/clang"}) {
    Path below = input.lexically_relative(RealPath(ToolchainRoot() / part));
    if (*below.begin() != "..") return ("<toolchain>" / (part / below)).string();
  }
  return input.lexically_relative(header_folder).string();
}

Json InputsRecord(const Json& inputs, const Path& header) {
  std::map<std::string, std::string> sorted;
  Path folder = RealPath(header).parent_path();
  for (const auto& [path, digest] : inputs.members()) sorted[PortableName(path, folder)] = digest.string();
  Json record = Json::Array();
  for (const auto& [path, digest] : sorted) record.Append(Json::Object({{"path", path}, {"sha256", digest}}));
  return record;
}

}  // namespace

Result<Draft> DraftBinding(const Path& header, const abi::Target& target, const std::vector<std::string>& flags,
                           bool strict) {
  Json reply = AUG_TRY(RunBindTool("draft", AUG_TRY(HeaderRequest(header, target, flags)), "NATIVE_HEADER"));
  Draft draft{.report = abi::Report::FromJson(reply["report"])};
  for (abi::Finding& finding : draft.report.findings) {
    if (strict) finding.severity = abi::Severity::kError;
  }
  draft.report.unchecked = {"constants and types that no function uses"};
  if (!draft.report.passed()) return draft;

  Result<abi::Descriptor> descriptor = abi::ParseDescriptor(reply["descriptor"].Compact(), header.string());
  if (descriptor) {
    draft.descriptor = descriptor.Take();
  } else {
    draft.report.Fail("annotation", "", "the annotations do not make a valid descriptor")
        .At(header.string())
        .Detail("cause: " + Join(descriptor.error().causes, "\n"))
        .Help("give each function, resource and input a name of its own");
  }
  return draft;
}

Result<CheckedHeader> CheckHeader(const Path& header, const Path& descriptor_file, const abi::Target& target,
                                  const std::vector<std::string>& flags) {
  Result<std::string> text = ReadFile(descriptor_file);
  if (!text) return text.TakeError().Context("NATIVE_ABI", "cannot read the descriptor");
  CheckedHeader checked{AUG_TRY(abi::ParseDescriptor(*text, descriptor_file.string()))};
  Json request = AUG_TRY(HeaderRequest(header, target, flags));
  request.Set("descriptor", ToJson(checked.descriptor));
  Json reply = AUG_TRY(RunBindTool("header", request, "NATIVE_HEADER"));

  checked.report = abi::Report::FromJson(reply["report"]);
  RequireUnchanged(descriptor_file, Sha256(*text), checked.report);
  for (const auto& [path, digest] : reply["inputs"].members()) RequireUnchanged(path, digest.string(), checked.report);
  checked.report.checked = {"each symbol's declaration, type, linkage and calling convention, in C and in C++"};
  checked.report.unchecked = {"that the library exports these symbols (`bind audit`)",
                              "ownership, retention and allocator pairing (`bind test`)"};

  checked.record = Json::Object({{"format", 1},
                                 {"profile", abi::ProfileName(checked.descriptor.profile)},
                                 {"target", target.triple},
                                 {"compiler", reply["compiler"]},
                                 {"flags", flags},
                                 {"contractSha256", Sha256(*text)},
                                 {"inputs", InputsRecord(reply["inputs"], header)},
                                 {"signatures", reply["signatures"]}});
  const std::vector<abi::Function>& functions = checked.descriptor.functions;
  if (std::any_of(functions.begin(), functions.end(),
                  [](const abi::Function& function) { return function.status == abi::Status::kI32; })) {
    checked.record.Set("errorLayout",
                       Json::Object({{"size", 520}, {"alignment", 4}, {"offsets", Json::Array({0, 4, 8})}}));
  }
  for (const char* promise : {"ownership", "retention", "allocatorPairing"})
    checked.record.Set(promise, "author-declared");
  return checked;
}

}  // namespace august::author
