#include "author/generate/library.h"

#include <fmt/core.h>

#include <algorithm>

#include "author/compile/compilation.h"
#include "author/generate/write/adapter.h"
#include "author/prove/proofs.h"
#include "author/prove/tool.h"
#include "author/recipe/generated.h"
#include "pkg/project/overlay.h"
#include "support/digest.h"
#include "support/events.h"
#include "support/stamp.h"
#include "support/text.h"
#include "support/toolchain.h"

namespace august::author::generate {
namespace {

constexpr std::string_view kMissingLabel = "// The library does not export ";

/// The flags of this build, with those of another target in place of its own. Asking that target's build system would
/// be exact, but needs its toolchain. Its own build reads the header exactly, and holds it to the same plan.
Result<Words> FlagsFor(const RecipeTarget& target, const AdapterBuild& build) {
  const Job& job = build.job();
  Words flags = build.header_flags();
  if (&target == &job.target) return flags;

  Placeholders placeholders = job.placeholders;
  placeholders["triple"] = {std::string(target.platform->triple)};
  auto read = [&](const Words& words) {
    return ReadCompilerArguments(Concatenate({{"clang"}, words}), job.workspace.native()).flags;
  };
  Words theirs = read(AUG_TRY(ExpandWords(target.flags, placeholders)));

  auto own = std::ranges::search(flags, read(job.flags));
  flags.insert(flags.erase(own.begin(), own.end()), theirs.begin(), theirs.end());
  flags.push_back(fmt::format("--target={}", target.platform->triple));
  return flags;
}

/// We carry only Clang's standard headers. A library may also want its intrinsics, which the author's Clang has.
Result<Words> CompilerHeaders(const Job& job) {
  if (!job.compiles) return Words();
  std::string folder(Trim(AUG_TRY(RunTool({job.tools.clang, "-print-resource-dir"}))));
  return Words{"-idirafter", folder + "/include"};
}

Result<Json> RequestFor(const RecipeTarget& target, const Rules& rules, const AdapterBuild& build) {
  Words flags = Concatenate({AUG_TRY(FlagsFor(target, build)), AUG_TRY(CompilerHeaders(build.job()))});
  return Json::Object({{"target", target.platform->triple}, {"flags", flags}, {"cxx", rules.is_cxx}});
}

Result<abi::Header> ReadHeaders(const RecipeTarget& target, const Rules& rules, const AdapterBuild& build) {
  const Workspace& workspace = build.job().workspace;
  Words includes;
  for (const std::string& header : rules.headers) {
    Path local = workspace.native() / header;
    includes.push_back(IsFile(local) ? fmt::format("\"{}\"", local.string()) : fmt::format("<{}>", header));
  }

  Json request = AUG_TRY(RequestFor(target, rules, build));
  request.Set("includes", includes);
  return abi::HeaderFromJson(AUG_TRY(RunBindTool("library", request, "NATIVE_HEADER")));
}

std::set<std::string> RecordedMissing(const Path& package) {
  std::set<std::string> missing;
  Result<std::string> text = ReadTextFile(package / "native" / kGeneratedHeader);
  if (!text) return missing;

  for (std::string_view line : SplitLines(*text)) {
    if (line.starts_with(kMissingLabel)) missing.emplace(line.substr(kMissingLabel.size()));
  }
  return missing;
}

/// Finds the symbols that the headers promise and the link does not supply, by linking a source that refers to them
/// all. That builds the library's own sources too, so the answer is kept for as long as nothing but the rules changes.
class ExportProbe {
 public:
  ExportProbe(const Rules& rules, const abi::Header& header, AdapterBuild& build)
      : rules_(rules), build_(build), job_(build.job()) {
    for (const abi::CFunction& function : header.functions)
      needed_.insert(function.needs.begin(), function.needs.end());
  }

  Result<std::set<std::string>> Run() {
    // Apple's linker stops at a missing symbol, where ELF's leaves it for us to see.
    if (!job_.compiles || job_.target.platform->is_macos()) return RecordedMissing(job_.workspace.package());
    if (needed_.empty()) return std::set<std::string>();

    std::string key = AUG_TRY(Key());
    Json note = ReadNote();
    if (note["key"].string() != key || !std::ranges::all_of(note["files"].members(), IsUnchanged)) {
      note = AUG_TRY(Link());
      note.Set("key", key);
      AUG_TRY(ReplaceFile(NoteFile(), note.Compact()));
    }

    std::set<std::string> missing;
    for (const std::string& symbol : note["unresolved"].strings()) {
      if (needed_.contains(symbol)) missing.insert(symbol);
    }
    return missing;
  }

 private:
  static bool IsUnchanged(const Json::Member& file) { return FileFingerprint(file.first) == file.second.string(); }

  Path NoteFile() const { return job_.workspace.real_root().string() + ".exports.json"; }

  Json ReadNote() const {
    Result<std::string> text = ReadFile(NoteFile());
    Result<Json> note = ParseJson(text ? *text : "", "NATIVE_LOCAL", "");
    return note ? note.Take() : Json();
  }

  Result<std::string> Key() const {
    Words parts(needed_.begin(), needed_.end());
    for (const std::string& variable : job_.recipe.variables)
      parts.push_back(Environment(variable.c_str()).value_or(""));
    for (const auto& [sha256, label] : job_.dependencies.archives) parts.push_back(sha256);

    Words inputs = AUG_TRY(pkg::ListNativeInputs(job_.workspace.package()));
    for (const std::string& input : inputs) {
      if (!input.starts_with("native/") || input.starts_with("native/generated/") || input == kRulesFile) continue;
      parts.push_back(input + " " + AUG_TRY(Sha256OfFile(job_.workspace.package() / input)));
    }
    return Sha256(Join(parts, "\n"));
  }

  Result<Json> Link() {
    const std::string symbol = "aug_export_probe";
    AUG_TRY(build_.Substitute(AdapterSourcePath(rules_), WriteProbe({needed_.begin(), needed_.end()}, symbol)));
    Ingredients ingredients = AUG_TRY(build_.Run({symbol}));

    Json folders = Json::Array();
    std::vector<Path> search_paths = AUG_TRY(build_.LibrarySearchPaths());
    for (const Path& folder : search_paths) folders.Append(folder.string());
    Json request = Json::Object(
        {{"library", job_.Output().string()}, {"target", job_.target.platform->triple}, {"folders", folders}});
    Json note = AUG_TRY(RunBindTool("unresolved", request, "NATIVE_BUILD"));
    AUG_TRY(RemoveTree(job_.Output()));

    Json& files = note.Set("files", Json::Object());
    for (const Path& file : std::set<Path>(ingredients.files.begin(), ingredients.files.end())) {
      files.members().emplace_back(file, FileFingerprint(file));
    }
    return note;
  }

  const Rules& rules_;
  AdapterBuild& build_;
  const Job& job_;
  std::set<std::string> needed_;
};

}  // namespace

std::string AdapterSourcePath(const Rules& rules) {
  return rules.is_cxx ? "native/generated/adapter.cc" : "native/generated/adapter.c";
}

std::vector<std::string> IncludesOf(const Rules& rules, const Path& package) {
  std::vector<std::string> includes;
  for (const std::string& header : rules.headers) {
    includes.push_back(IsFile(package / "native" / header) ? fmt::format("\"../{}\"", header)
                                                           : fmt::format("<{}>", header));
  }
  return includes;
}

Result<std::vector<std::string>> CollidingMacros(const abi::Header& header) {
  std::set<std::string> ours = {"fingerprint", "object", "out", "result"};
  for (const char* name : {"aug_buffer.h", "aug_callback.h", "aug_generated.h", "aug_handle.h", "aug_native_util.h"}) {
    std::string text = AUG_TRY(ReadTextFile(ToolchainRoot() / "include" / name));
    for (std::string_view line : SplitLines(text)) {
      for (std::string& word : IdentifiersIn(line.substr(0, line.find("//")))) ours.insert(std::move(word));
    }
  }

  // A library that defines `NULL` or `errno` means the same by it, and a function's name must stay.
  std::vector<std::string> colliding;
  for (const std::string& macro : header.own_macros) {
    bool is_lower = macro == ToLower(macro) && macro != "errno" && !macro.starts_with('_');
    if (is_lower && ours.contains(macro) && !header.functions_by_name.contains(macro)) colliding.push_back(macro);
  }
  return colliding;
}

Result<std::vector<Library>> ReadLibraries(const Rules& rules, AdapterBuild& build) {
  const Job& job = build.job();
  abi::Header own = AUG_TRY(ReadHeaders(job.target, rules, build));
  for (abi::Finding& fault : own.faults.findings) {
    // The reader's own list of includes is no file of the author's.
    if (!fault.place.starts_with("/august/")) continue;
    fault.place = kRulesFile;
    fault.help = "install the library, or add its folder to the recipe's `flags` with `-I`";
  }
  AUG_TRY(RequireInWorkspace(own.faults, "NATIVE_HEADER", job.workspace));
  std::set<std::string> missing = AUG_TRY(ExportProbe(rules, own, build).Run());

  std::vector<Library> libraries;
  for (const RecipeTarget& target : job.recipe.targets) {
    Library library{.triple = std::string(target.platform->triple), .missing = missing};
    library.header = &target == &job.target ? own : AUG_TRY(ReadHeaders(target, rules, build));
    if (library.header.faults.passed()) {
      libraries.push_back(std::move(library));
    } else {
      ReportNote(fmt::format("the headers cannot be read for {} here, so only its own build will compare them",
                             library.triple));
    }
  }
  return libraries;
}

std::string MissingSymbolsComment(const std::set<std::string>& missing) {
  std::string comment;
  for (const std::string& symbol : missing) comment += fmt::format("{}{}\n", kMissingLabel, symbol);
  return comment.empty() ? "" : "\n" + comment;
}

Result<abi::Report> CheckSyntax(const Path& file, const Rules& rules, const AdapterBuild& build) {
  Json request = AUG_TRY(RequestFor(build.job().target, rules, build));
  request.Set("file", file.string());
  return abi::Report::FromJson(AUG_TRY(RunBindTool("syntax", request, kRulesCode))["report"]);
}

}  // namespace august::author::generate
