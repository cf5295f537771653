#include "driver/program/excerpt.h"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

#include "abi/descriptor.h"
#include "compiler/analysis/analysis.h"
#include "compiler/syntax/words.h"
#include "driver/program/layout.h"
#include "driver/program/outline.h"
#include "support/digest.h"
#include "support/text.h"
#include "support/toolchain.h"

namespace august::driver {
namespace {

using Texts = std::vector<check::SourceText>;
using Names = std::unordered_set<std::string_view>;

/// Dependencies with less source than this are checked in about a millisecond.
constexpr size_t kLeastBytes = 32 << 10;

size_t SizeOf(const Texts& texts) {
  size_t size = 0;
  for (const check::SourceText& source : texts) size += source.text.size();
  return size;
}

std::string DigestOf(const Texts& texts) {
  Hasher hasher;
  for (const auto& [package, path, text] : texts) {
    hasher.AddField(std::to_string(package)).AddField(path).AddField(text);
  }
  return hasher.FinishHex();
}

/// Of all that decides whether the dependencies are sound. The project's own descriptor could clash with theirs.
Result<std::string> OutlineKey(const compiler::SourcePlan& plan, const std::string& texts_sha256) {
  Hasher key;
  key.AddField(AUG_TRY(ReadFile(IdentityPath()))).AddField(texts_sha256);
  for (const compiler::SourcePackage& package : plan.packages) {
    key.AddField(package.name).AddField(package.version);
    key.AddField(package.descriptor.empty() ? "" : AUG_TRY(ReadFile(package.descriptor)));
    for (const auto& [alias, index] : package.dependencies) key.AddField(alias).AddField(std::to_string(index));
  }
  return key.FinishHex();
}

/// The first line of the file is a digest of the key and the rest, so a stale outline and a damaged one are alike.
struct OutlineCache {
  std::string Seal(std::string_view outline) const {
    return Hasher().AddField(key).AddField(outline).FinishHex() + "\n";
  }

  std::optional<std::string> Load() const {
    Result<std::string> text = ReadFile(StatePath(build_folder, name));
    if (!text) return std::nullopt;

    const std::string seal = text->substr(0, text->find('\n') + 1);
    text->erase(0, seal.size());
    return seal == Seal(*text) ? std::optional(text.Take()) : std::nullopt;
  }

  /// A read-only project does without.
  void Save(const std::string& outline) const {
    Result<FileLock> lock = LockBuildFolder(build_folder);
    if (lock) static_cast<void>(ReplaceFile(StatePath(build_folder, name), Seal(outline) + outline));
  }

  Path build_folder;
  std::string_view name;
  std::string key;
};

/// Finds the names of the parts that stay. A word of a comment or a string counts too, which is harmless.
Names FindReached(const Outline& outline, const Texts& own, const Texts& theirs) {
  std::vector<std::string_view> unread;
  for (const check::SourceText& source : own) unread.emplace_back(source.text);

  // Whatever lies between the parts stays in any case.
  std::unordered_multimap<std::string_view, std::string_view> unreached(outline.parts.size());
  auto part = outline.parts.begin();
  for (size_t number = 0; number < theirs.size(); ++number) {
    const std::string_view text = WithoutByteOrderMark(theirs[number].text);
    size_t at = 0;
    for (; part != outline.parts.end() && part->text == number; at = part->end, ++part) {
      unread.push_back(text.substr(at, part->begin - at));
      if (part->name != Outline::kUnneeded)
        unreached.emplace(part->name, text.substr(part->begin, part->end - part->begin));
    }
    unread.push_back(text.substr(at));
  }

  Names reached;
  while (!unread.empty()) {
    const std::string_view text = unread.back();
    unread.pop_back();
    for (auto end = text.begin(); end != text.end();) {
      const auto begin = std::find_if(end, text.end(), syntax::IsWordCharacter);
      end = std::find_if_not(begin, text.end(), syntax::IsWordCharacter);
      while (auto found = unreached.extract({begin, end})) {
        reached.insert(found.key());
        unread.push_back(found.mapped());
      }
    }
  }
  return reached;
}

/// A part that goes leaves its line ends behind, so that all else keeps its place in debug information.
Texts CutTexts(const Outline& outline, const Names& reached, const Texts& theirs) {
  Texts cut;
  auto part = outline.parts.begin();
  for (const auto& [package, path, whole] : theirs) {
    const std::string_view text = WithoutByteOrderMark(whole);
    std::string kept;
    size_t at = 0;
    for (; part != outline.parts.end() && part->text == cut.size(); ++part) {
      if (reached.contains(part->name)) continue;
      kept.append(text.substr(at, part->begin - at));
      kept.append(std::ranges::count(text.substr(part->begin, part->end - part->begin), '\n'), '\n');
      at = part->end;
    }
    cut.push_back({package, path, kept.append(text.substr(at))});
  }
  return cut;
}

Result<abi::Descriptor> CutDescriptor(const Outline::Native& native, const Names& reached) {
  const std::string file(abi::kDescriptorFile);
  Json json = AUG_TRY(ParseJson(native.head, "NATIVE_ABI", file));
  Json& functions = json.Set("functions", Json::Array());
  for (const auto& [name, entry] : native.entries) {
    if (reached.contains(name)) functions.Append(AUG_TRY(ParseJson(entry, "NATIVE_ABI", file)));
  }
  return abi::ParseDescriptor(json.Compact(), file);
}

Result<CheckedForBuild> CheckTogether(const compiler::SourcePlan& plan, const Texts& own, Texts theirs,
                                      const check::Descriptors& descriptors = {}) {
  theirs.insert(theirs.end(), own.begin(), own.end());
  CheckedForBuild result;
  auto& [sources, diagnostics, program] = result.checked;
  program = std::make_shared<check::Program>(
      AUG_TRY(check::CheckTexts(plan, std::move(theirs), sources, diagnostics, nullptr, descriptors)));
  analysis::Analyze(*program, plan, sources, diagnostics);

  for (size_t index = 0; index < plan.packages.size(); ++index) {
    const auto& descriptor = program->packages[index].descriptor;
    if (descriptor) result.native_symbols[plan.packages[index].descriptor] = descriptor->Symbols();
  }
  return result;
}

/// Gives nothing on any mistake, since its message may want what was left out, such as a name to suggest.
std::optional<CheckedForBuild> CheckExcerpt(const compiler::SourcePlan& plan, const Texts& own, const Texts& theirs,
                                            std::string_view outline_text) {
  Outline outline = ReadOutline(outline_text);
  const Names reached = FindReached(outline, own, theirs);

  check::Descriptors descriptors;
  for (const Outline::Native& native : outline.natives) {
    Result<abi::Descriptor> cut = CutDescriptor(native, reached);
    if (!cut) return std::nullopt;
    descriptors[native.package] = std::make_shared<abi::Descriptor>(cut.Take());
  }

  Result<CheckedForBuild> result = CheckTogether(plan, own, CutTexts(outline, reached, theirs), descriptors);
  if (!result || result->checked.diagnostics.has_errors()) return std::nullopt;
  for (Outline::Native& native : outline.natives) {
    result->native_symbols[plan.packages[native.package].descriptor] = std::move(native.symbols);
  }
  return result.Take();
}

/// An excerpt could hide a warning about a dependency.
bool AreDependenciesClean(const CheckedProject& checked) {
  std::unordered_set<uint32_t> own_files;
  for (const check::Module& module : checked.program->modules) {
    if (module.package == 0) own_files.insert(module.file);
  }
  const auto is_own = [&](const Diagnostic& finding) { return own_files.contains(finding.span.file); };
  return !checked.diagnostics.has_errors() && std::ranges::all_of(checked.diagnostics.all(), is_own);
}

Result<CheckedForBuild> CheckWithOutline(const compiler::SourcePlan& plan, const Texts& own, const Texts& theirs,
                                         const OutlineCache& cache) {
  if (std::optional<std::string> outline = cache.Load()) {
    std::optional<CheckedForBuild> excerpt = CheckExcerpt(plan, own, theirs, *outline);
    return excerpt ? std::move(*excerpt) : CheckTogether(plan, own, theirs);
  }

  CheckedForBuild whole = AUG_TRY(CheckTogether(plan, own, theirs));
  if (!AreDependenciesClean(whole.checked)) return whole;

  const std::string outline = WriteOutline(theirs, *whole.checked.program);
  cache.Save(outline);
  return CheckExcerpt(plan, own, theirs, outline).value_or(std::move(whole));
}

}  // namespace

Result<CheckedForBuild> CheckForBuild(const compiler::SourcePlan& plan, const Path& build_folder,
                                      std::string_view name) {
  Texts own;
  Texts theirs;
  for (check::SourceText& source : AUG_TRY(check::ReadSources(plan))) {
    (source.package == 0 ? own : theirs).push_back(std::move(source));
  }
  const std::string theirs_sha256 = DigestOf(theirs);

  // Making an outline checks the project twice, which a large one would not win back.
  const bool pays = SizeOf(theirs) > std::max(kLeastBytes, SizeOf(own));
  CheckedForBuild result =
      AUG_TRY(pays ? CheckWithOutline(plan, own, theirs, {build_folder, name, AUG_TRY(OutlineKey(plan, theirs_sha256))})
                   : CheckTogether(plan, own, std::move(theirs)));
  result.sources_sha256 = Sha256(DigestOf(own) + theirs_sha256);
  return result;
}

}  // namespace august::driver
