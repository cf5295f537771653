#include "compiler/tool/request.h"

#include <fmt/core.h>

#include "support/console.h"
#include "support/json.h"
#include "support/process.h"
#include "support/toolchain.h"

namespace august::tool {
namespace {

std::string EncodeRequest(const Request& request) {
  const link::LinkJob& job = request.link;
  Json packages = Json::Array();
  for (const link::NativePackage& package : job.packages) {
    packages.Append(
        Json::Object({{"label", package.label}, {"symbols", package.symbols}, {"libraries", package.libraries}}));
  }
  Json head = Json::Object({{"stage", static_cast<int>(request.stage)},
                            {"optimize", request.optimize},
                            {"cCompiler", request.c_compiler.native()},
                            {"generator", request.generator},
                            {"programHash", request.program_hash},
                            {"target", job.target->triple},
                            {"object", job.object.native()},
                            {"output", job.output.native()},
                            {"loadable", job.loadable},
                            {"strip", job.strip},
                            {"libraryFolder", job.library_folder.native()},
                            {"packages", packages},
                            {"extraInputs", job.extra_inputs}});
  return head.Compact() + "\n" + request.ir;
}

Error DecodeError(const Json& json) {
  Error error(json["code"].string(), json["message"].string());
  error.place = json["place"].string();
  error.causes = json["causes"].strings();
  error.helps = json["helps"].strings();
  return error;
}

}  // namespace

Result<Request> DecodeRequest(std::string_view text) {
  size_t line_end = text.find('\n');
  Json head = AUG_TRY(ParseJson(text.substr(0, line_end), "LLVM_TOOLS", "the request"));
  Request request{.stage = static_cast<Stage>(head["stage"].integer()),
                  .optimize = head["optimize"].boolean(),
                  .c_compiler = head["cCompiler"].string(),
                  .generator = head["generator"].string(),
                  .program_hash = head["programHash"].string(),
                  .link = {.target = AUG_TRY(abi::RequireSupportedTarget(head["target"].string())),
                           .object = head["object"].string(),
                           .output = head["output"].string(),
                           .loadable = head["loadable"].boolean(),
                           .strip = head["strip"].boolean(),
                           .library_folder = head["libraryFolder"].string(),
                           .extra_inputs = head["extraInputs"].strings()},
                  .ir = std::string(text.substr(line_end + 1))};
  for (const Json& package : head["packages"].items()) {
    request.link.packages.push_back(
        {package["label"].string(), package["symbols"].strings(), package["libraries"].strings()});
  }
  return request;
}

std::string EncodeError(const Error& error) {
  return Json::Object({{"code", error.code},
                       {"message", error.message},
                       {"place", error.place},
                       {"causes", error.causes},
                       {"helps", error.helps}})
      .Compact();
}

Result<void> Compile(const Request& request, const Path& directory) {
  ProcessResult result =
      AUG_TRY(RunProcess({ToolPath("compile")}, {.directory = directory, .input = EncodeRequest(request)}));
  if (result.ok()) {
    PrintMessage(result.errors);
    return {};
  }
  if (Result<Json> error = ParseJson(result.output, "", "")) return DecodeError(*error);
  return Error("NATIVE", fmt::format("the compiler {}", result.Describe()))
      .Cause(result.errors.empty() ? "it gave no reason" : result.errors)
      .Help("this is a fault in august-pkg or its installation; please report it");
}

}  // namespace august::tool
