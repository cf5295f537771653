// libexec/august/compile: turns a serialised program into an object, and links it. See request.h.

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>

#include "compiler/c/backend.h"
#include "compiler/ir/text.h"
#include "compiler/llvm/backend.h"
#include "compiler/tool/request.h"
#include "runtime/tag/tag.h"
#include "support/process.h"

namespace august::tool {
namespace {

std::string TagBytes(const Request& request) {
  tag::Tag tag{.layout = tag::kLayoutVersion, .host_abi = tag::kHostAbiVersion};
  std::ranges::copy(tag::kMagic, tag.magic);
  if (!request.link.strip) tag.flags |= tag::kSourceOrigins;
  if (request.optimize) tag.flags |= tag::kRelease;

  request.link.target->triple.copy(tag.target, sizeof tag.target - 1);
  request.program_hash.copy(tag.program, sizeof tag.program - 1);
  request.generator.copy(tag.generator, sizeof tag.generator - 1);
  return {reinterpret_cast<const char*>(&tag), sizeof tag};
}

std::string TagSection(const abi::Target& target) {
  return target.is_macos() ? fmt::format("{},{}", tag::kMachOSegmentName, tag::kSectionName) : tag::kSectionName;
}

Result<void> CompileThroughC(const ir::Program& program, const Request& request, const Path& object) {
  std::string source = c_backend::EmitSource(program);
  source += fmt::format("__attribute__((used, retain, section(\"{}\"))) static const unsigned char aug_tag[] = {{",
                        TagSection(*request.link.target));
  for (unsigned char byte : TagBytes(request)) source += fmt::format("{},", byte);
  source += "};\n";

  ProcessResult result = AUG_TRY(RunProcess({request.c_compiler, "-std=c11", request.optimize ? "-O2" : "-O0", "-w",
                                             "-fPIC", "-fwrapv", "-ffp-contract=off", "-c", "-xc", "-", "-o", object},
                                            {.input = std::move(source)}));
  if (result.ok()) return {};
  return Error("NATIVE_BACKEND", fmt::format("`{}` {}", request.c_compiler.native(), result.Describe()))
      .Cause(result.errors)
      .Help("the `llvm` back end needs no C compiler");
}

Result<void> CompileThroughLlvm(const ir::Program& program, const Request& request, const Path& output) {
  llvm_backend::Options options{.triple = std::string(request.link.target->triple),
                                .optimize = request.optimize,
                                .debug_information = !request.link.strip,
                                .tag = TagBytes(request),
                                .tag_section = TagSection(*request.link.target)};
  auto* emit = request.stage == Stage::kLlvmText ? llvm_backend::EmitText : llvm_backend::EmitObject;
  return WriteFile(output, AUG_TRY(emit(program, options)));
}

Result<Json> CompileProgram(const HelperRequest& received) {
  Request request = AUG_TRY(DecodeRequest(received));
  ir::Program program = AUG_TRY(ir::Parse(request.ir, "the lowered program"));

  bool links = request.stage == Stage::kLinked;
  auto* compile = request.c_compiler.empty() ? CompileThroughLlvm : CompileThroughC;
  AUG_TRY(compile(program, request, links ? request.link.object : request.link.output));
  if (links) AUG_TRY(link::Link(request.link));
  return Json();
}

Result<Json> CheckPackages(const HelperRequest& received) {
  AUG_TRY(link::CheckLibraries(AUG_TRY(DecodeRequest(received)).link));
  return Json();
}

}  // namespace
}  // namespace august::tool

int main(int argc, char** argv) {
  // Taking LLVM's and LLD's state apart would only cost time.
  std::_Exit(august::ServeHelper(
      argc, argv, {{"program", august::tool::CompileProgram}, {"libraries", august::tool::CheckPackages}}));
}
