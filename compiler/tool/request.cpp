#include "compiler/tool/request.h"

namespace august::tool {
namespace {

Json EncodeRequest(const Request& request) {
  const link::LinkJob& job = request.link;
  Json packages = Json::Array();
  for (const link::NativePackage& package : job.packages) {
    packages.Append(Json::Object({{"label", package.label},
                                  {"symbols", package.symbols},
                                  {"libraries", package.libraries},
                                  {"runtimeFiles", package.runtime_files}}));
  }

  return Json::Object({{"stage", static_cast<int>(request.stage)},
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
                       {"privateFolder", job.private_folder},
                       {"packages", packages},
                       {"extraInputs", job.extra_inputs}});
}

}  // namespace

Result<Request> DecodeRequest(const HelperRequest& received) {
  const Json& head = received.json;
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
                           .private_folder = head["privateFolder"].string(),
                           .extra_inputs = head["extraInputs"].strings()},
                  .ir = received.payload};

  for (const Json& package : head["packages"].items()) {
    request.link.packages.push_back({package["label"].string(), package["symbols"].strings(),
                                     package["libraries"].strings(), package["runtimeFiles"].strings()});
  }
  return request;
}

Result<void> Compile(const Request& request, const Path& directory) {
  AUG_TRY(CallHelper("compile", "program", EncodeRequest(request),
                     {.code = "NATIVE", .payload = request.ir, .directory = directory}));
  return {};
}

Result<void> CheckLibraries(const link::LinkJob& job, const Path& directory) {
  AUG_TRY(CallHelper("compile", "libraries", EncodeRequest({.link = job}), {.code = "NATIVE", .directory = directory}));
  return {};
}

}  // namespace august::tool
