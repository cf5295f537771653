#include "author/generate/write/adapter.h"

#include <algorithm>
#include <map>

#include "author/generate/plan/types.h"
#include "author/generate/write/function.h"

namespace august::author::generate {
namespace {

/// The adapter binds what is deprecated too, declares every parameter whether or not a rule reads it, and compares
/// numbers of all types. Its recipe's warnings are meant for other code.
constexpr const char* kSilencedWarnings[] = {
    "deprecated-declarations", "unused",      "unused-parameter", "sign-compare",
    "absolute-value",          "pedantic",    "address",          "pointer-bool-conversion",
    "tautological-compare",    "nullability", "cast-qual",        "old-style-cast",
    "delete-non-virtual-dtor"};

void WriteOpening(const Plan& plan, Code& code) {
  // They come first, so that they mean what they meant when they were read.
  for (const std::string& include : plan.includes) code.Line("#include {}", include);
  for (const std::string& macro : plan.hidden_macros) code.Line("#undef {}", macro);

  code.Gap();
  if (std::ranges::any_of(plan.functions, [](const Function& each) { return static_cast<bool>(each.jump); })) {
    code.Line("#include <setjmp.h>");
  }
  code.Line("#include \"adapter.h\"");
  code.Line("#include \"aug_generated.{}\"", plan.is_cxx ? "hpp" : "h");

  code.Gap();
  for (const char* warning : kSilencedWarnings) code.Line("#pragma clang diagnostic ignored \"-W{}\"", warning);
}

void WriteDrop(const Symbols& symbols, const Handle& handle, Code& code) {
  code.set_origin({handle.drop.line, handle.name});
  code.Gap();
  code.Line("static void {}(void *aug_pointer) {{", DropName(symbols, handle));
  code.Line("{} = ({})aug_pointer;", Declaration(handle.c_type, "object"), handle.c_type);
  code.Line("(void){};", handle.drop.text);
  code.Line("}}");
}

/// The functions that August calls to release something, each with its body.
std::map<std::string, std::string> Releases(const Symbols& symbols, const abi::Descriptor& descriptor) {
  std::map<std::string, std::string> releases;
  if (!descriptor.resources.empty()) {
    releases[fmt::format("void {}(void *handle)", symbols.Own("drop"))] = "aug_handle_drop(AUG_RECORD(handle));";
  }

  for (const abi::Function& function : descriptor.functions) {
    abi::ForEachView(function.result, [&](const abi::View& view) {
      if (view.release.empty()) return;
      std::string parameter = Declaration(abi::RowOf(view.kind).released, "buffer");
      releases[fmt::format("void {}({})", view.release, parameter)] = "aug_buffer_free(buffer);";
    });
  }
  return releases;
}

}  // namespace

std::string HeaderText(const std::vector<std::string>& signatures, const abi::Descriptor& descriptor,
                       const std::string& other_header) {
  std::string text = "#pragma once\n\n#include \"aug_native.h\"\n";
  if (!descriptor.callbacks.empty()) text += "#include \"aug_callback.h\"\n";
  if (!other_header.empty()) text += fmt::format("#include {}\n", other_header);

  text += "\n#ifdef __cplusplus\nextern \"C\" {\n#endif\n\n";
  for (const std::string& signature : signatures) text += fmt::format("AUG_EXPORT {};\n", signature);
  return text + "\n#ifdef __cplusplus\n}\n#endif\n";
}

Adapter WriteAdapter(const Plan& plan, const Symbols& symbols, const abi::Descriptor& descriptor, int64_t fingerprint,
                     const std::string& other_header) {
  Adapter adapter;
  Code& code = adapter.source;
  WriteOpening(plan, code);

  std::map<std::string, std::string> own = Releases(symbols, descriptor);
  own[fmt::format("uint8_t {}(int64_t fingerprint)", symbols.Own("matches"))] =
      fmt::format("return fingerprint == {};", fingerprint);
  std::vector<std::string> signatures;
  for (const auto& [signature, body] : own) {
    code.Gap();
    code.Line("{} {{", signature);
    code.Line("{}", body);
    code.Line("}}");
    signatures.push_back(signature);
  }

  for (const Handle& handle : plan.handles) {
    if (handle.drop) WriteDrop(symbols, handle, code);
  }
  for (size_t index = 0; index < plan.functions.size(); ++index) {
    FunctionWriter writer(plan, symbols, plan.functions[index], descriptor.functions[index], descriptor.profile, code);
    writer.Write();
    signatures.push_back(writer.signature());
  }

  adapter.header = HeaderText(signatures, descriptor, other_header);
  return adapter;
}

std::string WriteProbe(const std::vector<std::string>& needed, const std::string& symbol) {
  // Assembler names need no declaration from the header, and are the same in C and C++.
  std::string text =
      "#define AUG_QUOTE_(text) #text\n#define AUG_QUOTE(text) AUG_QUOTE_(text)\n"
      "#define AUG_SYMBOL(name) __asm__(AUG_QUOTE(__USER_LABEL_PREFIX__) name)\n";
  std::string addresses;
  for (size_t index = 0; index < needed.size(); ++index) {
    text += fmt::format("extern void aug_needed{}(void) AUG_SYMBOL({});\n", index, Quoted(needed[index]));
    addresses += fmt::format("aug_needed{}, ", index);
  }
  return text + fmt::format("extern void (*aug_probe[])(void) AUG_SYMBOL({});\n", Quoted(symbol)) +
         fmt::format("__attribute__((visibility(\"default\"))) void (*aug_probe[])(void) = {{{}0}};\n", addresses);
}

}  // namespace august::author::generate
