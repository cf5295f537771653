#include "abi/signature.h"

#include <fmt/core.h>

#include <set>

#include "support/text.h"

namespace august::abi {
namespace {

/// A descriptor does not say where a capability is declared, so only these can be imported for it.
bool IsStandardCapability(std::string_view name) {
  return name == "Arguments" || name == "Console" || name == "FileReader" || name == "FileWriter";
}

std::string AugustType(const View& view) {
  return std::string(view.kind == Kind::kResource ? NameOf(view.resource) : RowOf(view.kind).august_type);
}

std::string AugustDeclaration(const Function& function) {
  std::vector<std::string> params;
  for (const View& param : function.params) {
    std::string_view modifier = param.ownership == Ownership::kConsume ? "own " : "";
    if (param.ownership == Ownership::kBorrow) modifier = "borrow ";
    params.push_back(fmt::format("{}{} {}", modifier, AugustType(param), param.name));
  }
  std::string text = fmt::format("extern C {}({}) returns {}{}", function.name, Join(params, ", "),
                                 function.result.kind == Kind::kResource ? "own " : "", AugustType(function.result));
  if (!function.error.empty()) text += fmt::format(" unless {}", NameOf(function.error));
  if (!function.uses.empty()) text += " uses " + Join(function.uses, " and ");
  if (!function.changes.empty()) text += " changes " + Join(function.changes, " and ");
  return text + "\n";
}

}  // namespace

Signature SignatureOf(const Function& function) {
  Signature signature{function.symbol};
  for (const View& param : function.params) {
    for (std::string_view type : Used(RowOf(param.kind).inputs)) {
      signature.parameters.push_back(
          {std::string(type), fmt::format("input `{}`", param.name), param.resource, param.ownership});
    }
  }
  if (function.status == Status::kDirect) {
    signature.result = RowOf(function.result.kind).direct;
    return signature;
  }
  for (std::string_view type : Used(RowOf(function.result.kind).outputs)) {
    signature.parameters.push_back({std::string(type), "the result", function.result.resource});
  }
  signature.parameters.push_back({std::string(kErrorParameter), "the error record"});
  signature.result = "int32_t";
  return signature;
}

Signature ReleaseSignatureOf(const Resource& resource) {
  return {resource.release, {{"T *", "the resource", resource.identity(), Ownership::kConsume}}, "void"};
}

Signature ReleaseSignatureOf(const View& result) {
  Signature signature{result.release, {{std::string(RowOf(result.kind).released), "the buffer"}}, "void"};
  if (result.release_length) signature.parameters.push_back({"uint64_t", "the buffer's length"});
  return signature;
}

std::vector<Signature> AllSignatures(const Descriptor& descriptor) {
  std::vector<Signature> signatures;
  signatures.reserve(descriptor.resources.size() + descriptor.functions.size());
  for (const Resource& resource : descriptor.resources) signatures.push_back(ReleaseSignatureOf(resource));
  for (const Function& function : descriptor.functions) {
    signatures.push_back(SignatureOf(function));
    if (IsBuffer(function.result.kind)) signatures.push_back(ReleaseSignatureOf(function.result));
  }
  return signatures;
}

std::string WithPointee(std::string_view type, std::string_view pointee) {
  return type.starts_with("T ") ? fmt::format("{}{}", pointee, type.substr(1)) : std::string(type);
}

std::string Prototype(std::string_view result, std::string_view name, const std::vector<std::string>& parameters) {
  return fmt::format("{}{}{}({})", result, result.ends_with('*') ? "" : " ", name,
                     parameters.empty() ? "void" : Join(parameters, ", "));
}

std::map<std::string, std::string> AugustDeclarations(const Descriptor& descriptor) {
  std::map<std::string, std::string> modules;
  std::map<std::string, std::set<std::string>> imports;
  for (const Resource& resource : descriptor.resources) {
    modules[resource.module] += fmt::format("extern C resource {}\n", resource.name);
  }
  for (const Function& function : descriptor.functions) {
    auto import = [&](const std::string& identity) {
      if (identity.empty() || ModuleOf(identity) == function.module) return;
      imports[function.module].insert(
          fmt::format("import {} from {}\n", NameOf(identity), ReplaceAll(ModuleOf(identity), "/", ".")));
    };
    for (const View& param : function.params) import(param.resource);
    import(function.result.resource);
    import(function.error);
    for (const std::string& operation : function.uses) {
      std::string_view capability = Split(operation, '.').front();
      if (IsStandardCapability(capability)) import(fmt::format("august/io.{}", capability));
    }
    modules[function.module] += AugustDeclaration(function);
  }
  for (const auto& [module, lines] : imports) modules[module].insert(0, Join({lines.begin(), lines.end()}, "") + "\n");
  return modules;
}

}  // namespace august::abi
