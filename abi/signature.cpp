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

std::string ParameterList(const std::vector<View>& params) {
  std::vector<std::string> texts;
  texts.reserve(params.size());
  for (const View& param : params) texts.push_back(AugustParameter(param));
  return "(" + Join(texts, ", ") + ")";
}

/// Writes each declaration into its module, with the imports that it needs.
class ModuleWriter {
 public:
  explicit ModuleWriter(const std::map<std::string, std::string>& docs) : docs_(docs) {}

  void Add(const Resource& resource) {
    modules_[resource.module].types += Doc(resource.name) + fmt::format("extern C resource {}\n", resource.name);
  }

  void Add(const Callback& callback) {
    const std::string signature = Signature(callback, ChangesOf(callback));
    modules_[callback.module].types +=
        fmt::format("{}interface {}:\n{}    {}{}\n", Doc(callback.name), callback.name,
                    Doc(callback.name + "." + callback.method, "    "), callback.method, signature);
  }

  void Add(const Function& function) {
    const std::string signature = Signature(function, function.changes);
    modules_[function.module].functions +=
        Doc(function.name) + fmt::format("extern C {}{}\n", function.name, signature);
  }

  std::map<std::string, std::string> Finish() const {
    std::map<std::string, std::string> texts;
    for (const auto& [name, module] : modules_) {
      const std::string imports = Join({module.imports.begin(), module.imports.end()}, "");
      texts[name] = imports + (imports.empty() ? "" : "\n") + module.types + module.functions;
    }
    return texts;
  }

 private:
  struct Module {
    std::set<std::string> imports;
    std::string types;
    std::string functions;
  };

  std::string Doc(std::string_view name, std::string_view indent = "") const {
    const auto found = docs_.find(std::string(name));
    // A C prototype may hold the end of a comment.
    return found == docs_.end() ? "" : fmt::format("{}/** {} */\n", indent, ReplaceAll(found->second, "*/", "* /"));
  }

  void Import(const std::string& module, const std::string& identity) {
    if (identity.empty() || ModuleOf(identity) == module) return;
    modules_[module].imports.insert(
        fmt::format("import {} from {}\n", NameOf(identity), ReplaceAll(ModuleOf(identity), "/", ".")));
  }

  /// Makes the view's type known in the module. A record is declared where it is first met.
  void UseType(const std::string& module, const View& view) {
    Import(module, view.type_identity());
    if (view.kind != Kind::kRecord || !records_.insert(view.record).second) return;

    const std::string home(ModuleOf(view.record));
    for (const View& field : view.fields) UseType(home, field);
    modules_[home].types +=
        Doc(NameOf(view.record)) + fmt::format("record {}{}\n", NameOf(view.record), ParameterList(view.fields));
  }

  /// All that follows the name of a function or a callback's method.
  template <typename Entry>
  std::string Signature(const Entry& entry, const std::vector<std::string>& changes) {
    for (const View& param : entry.params) UseType(entry.module, param);
    UseType(entry.module, entry.result);
    Import(entry.module, entry.error);
    for (const std::string& operation : entry.uses) {
      const std::string_view capability = Split(operation, '.').front();
      if (IsStandardCapability(capability)) Import(entry.module, fmt::format("august/io.{}", capability));
    }

    std::string text = ParameterList(entry.params) + " returns " + AugustResult(entry.result);
    if (!entry.error.empty()) text += fmt::format(" unless {}", NameOf(entry.error));
    if (!entry.uses.empty()) text += " uses " + Join(entry.uses, " and ");
    if (!changes.empty()) text += " changes " + Join(changes, " and ");
    return text;
  }

  const std::map<std::string, std::string>& docs_;
  std::map<std::string, Module> modules_;
  std::set<std::string> records_;
};

}  // namespace

std::string WithPointee(std::string_view type, std::string_view pointee) {
  return type.starts_with("T ") ? fmt::format("{}{}", pointee, type.substr(1)) : std::string(type);
}

std::string Prototype(std::string_view result, std::string_view name, const std::vector<std::string>& parameters) {
  return fmt::format("{}{}{}({})", result, result.ends_with('*') ? "" : " ", name,
                     parameters.empty() ? "void" : Join(parameters, ", "));
}

std::string AugustType(const View& view) {
  const std::string& identity = view.type_identity();
  return fmt::format("{}{}", view.optional ? "optional " : "",
                     identity.empty() ? RowOf(view.kind).august_type : NameOf(identity));
}

std::string AugustParameter(const View& view) {
  std::string_view modifier;
  if (view.ownership == Ownership::kConsume) modifier = "own ";
  if (view.ownership == Ownership::kBorrow) modifier = "borrow ";
  return fmt::format("{}{} {}", modifier, AugustType(view), view.name);
}

std::string AugustResult(const View& view) {
  return (view.kind == Kind::kResource ? "own " : "") + AugustType(view);
}

std::vector<std::string> ChangesOf(const Callback& callback) {
  std::vector<std::string> changes = {"self"};
  for (const View& param : callback.params) {
    if (param.ownership == Ownership::kBorrow) changes.push_back(param.name);
  }
  return changes;
}

std::map<std::string, std::string> AugustDeclarations(const Descriptor& descriptor,
                                                      const std::map<std::string, std::string>& docs) {
  ModuleWriter writer(docs);
  for (const Resource& resource : descriptor.resources) {
    // One with no release is a dependency's, and is imported where it is used.
    if (!resource.release.empty()) writer.Add(resource);
  }
  for (const Callback& callback : descriptor.callbacks) writer.Add(callback);
  for (const Function& function : descriptor.functions) writer.Add(function);
  return writer.Finish();
}

}  // namespace august::abi
