#include "author/generate/write/august.h"

#include <fmt/core.h>

#include <map>
#include <set>

#include "abi/signature.h"
#include "author/generate/plan/namespace.h"
#include "author/generate/write/descriptor.h"
#include "support/text.h"

namespace august::author::generate {
namespace {

constexpr std::string_view kBlockStart =
    "// From here to the next such line, `august-pkg package build` lists what is bound.";
constexpr std::string_view kBlockEnd = "// End of what is bound.";

/// The author's own words if there are any, as the inside of a doc comment; else the declaration.
std::string DocOf(const std::string& doc, const std::string& declaration) {
  std::string text = doc.empty() ? fmt::format("`{}`", declaration) : doc;
  return ReplaceAll(ReplaceAll(ReplaceAll(text, "*/", "* /"), "\n", "\n * "), " \n", "\n");
}

void AddRecords(const Data& data, std::map<std::string, std::string>& docs) {
  if (data.kind != Data::Kind::kRecord) return;
  bool is_unnamed = data.c_type.find('(') != std::string::npos;
  docs.emplace(data.name, is_unnamed ? "A struct that has no name in C." : DocOf(data.doc, data.c_type));
  for (const Data& field : data.fields) AddRecords(field, docs);
}

/// The documentation of each type. The header's own comments are under the library's licence, so none is copied.
std::map<std::string, std::string> TypeDocs(const Plan& plan) {
  std::map<std::string, std::string> docs;
  for (const Handle& handle : plan.handles) {
    if (handle.package.empty()) docs.emplace(handle.name, DocOf(handle.doc, handle.c_type));
  }

  for (const Function& function : plan.functions) {
    for (const Transfer& input : function.inputs) {
      AddRecords(input.data, docs);
      if (input.kind != Transfer::Kind::kCallback) continue;
      const Callback& callback = function.callbacks[input.callback];
      docs.emplace(callback.interface, fmt::format("`{}`", input.c_type));
      for (const Transfer& argument : callback.arguments) AddRecords(argument.data, docs);
    }

    for (const Transfer* output : ResultsOf(function)) AddRecords(output->data, docs);
    if (ResultsOf(function).size() > 1)
      docs.emplace(ResultRecordName(function), fmt::format("What `{}` gives.", function.name));
  }
  return docs;
}

std::string Wrapper(const Function& function, const abi::Function& entry) {
  std::vector<std::string> parameters;
  std::vector<std::string> labels;
  for (const abi::View& parameter : entry.params) {
    parameters.push_back(abi::AugustParameter(parameter));
    labels.push_back(parameter.name);
  }

  bool has_result = entry.result.kind != abi::Kind::kVoid;
  std::string clauses = has_result ? " returns " + abi::AugustResult(entry.result) : "";
  if (!entry.error.empty()) clauses += fmt::format(" unless {}", abi::NameOf(entry.error));
  if (!entry.uses.empty()) clauses += " uses " + Join(entry.uses, " and ");
  if (!entry.changes.empty()) clauses += " changes " + Join(entry.changes, " and ");

  std::string doc = function.call.empty() ? fmt::format("A zeroed `{}`.", function.prototype)
                                          : DocOf(function.doc, function.prototype);
  return fmt::format("\n/** {} */\n{}({}){}:\n    unsafe:\n        {}{}({})\n", doc, function.name,
                     Join(parameters, ", "), clauses, has_result ? "return " : "", entry.name, Join(labels, ", "));
}

}  // namespace

std::string WriteModule(const Plan& plan, const abi::Descriptor& descriptor, int64_t fingerprint) {
  std::string text = abi::AugustDeclarations(descriptor, TypeDocs(plan))[kModule];
  if (abi::IsIdentifier(plan.error)) {
    text += fmt::format(
        "\n/** A failure of the library, or with the code -1 a broken rule. */\nerror {}(int code, string message)\n",
        plan.error);
  }

  for (size_t index = 0; index < plan.functions.size(); ++index)
    text += Wrapper(plan.functions[index], descriptor.functions[index]);
  for (const Literal& literal : plan.literals) {
    text += fmt::format("\n/** `{}` */\n{}() returns {}:\n    return {}\n", literal.c_name, literal.name, literal.type,
                        literal.value);
  }

  return text + fmt::format(
                    "\n/** Whether the native library that was loaded is the one that goes with this file. */\n"
                    "adapterMatches() returns bool:\n    unsafe:\n        return _adapterMatches(fingerprint={})\n",
                    fingerprint);
}

std::vector<std::string> ExportedNames(const Plan& plan) {
  std::vector<std::string> names;
  if (abi::IsIdentifier(plan.error)) names.push_back(plan.error);
  for (const auto& [name, doc] : TypeDocs(plan)) names.push_back(name);
  for (const Function& function : plan.functions) names.push_back(function.name);
  for (const Literal& literal : plan.literals) names.push_back(literal.name);
  return names;
}

std::string WithExports(std::string_view text, const std::vector<std::string>& names) {
  const std::string_view line_end = text.find("\r\n") == std::string_view::npos ? "\n" : "\r\n";
  const std::string origin = fmt::format(" from {}", kModule);

  // Only the block's own kind of line is dropped, so that an author who wrote inside it loses nothing.
  std::vector<std::string> before;
  std::vector<std::string> after;
  std::set<std::string> taken;
  bool has_started = false;
  bool has_ended = false;
  for (std::string_view line : SplitLines(text)) {
    has_started |= line == kBlockStart;
    has_ended |= line == kBlockEnd;
    if (line == kBlockStart || line == kBlockEnd || (has_started && !has_ended && line.ends_with(origin))) continue;

    (has_started ? after : before).emplace_back(line);
    std::vector<std::string_view> words = Split(Trim(line), ' ');
    if (words.size() > 1 && (words[0] == "export" || words[0] == "internal")) taken.emplace(words[1]);
  }

  std::vector<std::string> lines = std::move(before);
  if (!names.empty()) {
    if (!lines.empty() && !has_started) lines.emplace_back();
    lines.emplace_back(kBlockStart);
    for (const std::string& name : names) {
      if (!taken.contains(name)) lines.push_back("export " + name + origin);
    }
    lines.emplace_back(kBlockEnd);
  }
  lines.insert(lines.end(), after.begin(), after.end());
  return lines.empty() ? "" : Join(lines, line_end).append(line_end);
}

}  // namespace august::author::generate
