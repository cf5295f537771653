#include "author/compile/compilation.h"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <initializer_list>

#include "support/json.h"
#include "support/text.h"

namespace august::author {
namespace {

using Names = std::initializer_list<std::string_view>;

constexpr int kResponseFileDepthLimit = 16;

/// Options whose value is a file or a folder, in the same word or the next. A longer one precedes its own prefix.
constexpr Names kPathOptions = {"-I",         "-isystem",  "-iquote",  "-idirafter", "-isysroot",
                                "--sysroot=", "--sysroot", "-include", "-imacros"};
/// Other options that take the next word, and affect what a header means.
constexpr Names kKeptPairs = {"-D", "-U", "-target", "-Xclang", "-Xpreprocessor"};
/// Options that take the next word, and do not.
constexpr Names kDroppedPairs = {"-o", "-x", "-l",  "-L",  "-u",  "-z",         "-Xlinker", "-Xassembler", "-mllvm",
                                 "-e", "-T", "-MF", "-MT", "-MQ", "-framework", "-MJ",      "--config"};
constexpr Names kKeptPrefixes = {"-D",        "-U",     "-O",       "-f",           "-m",     "-std=",
                                 "--std=",    "-ansi",  "-stdlib=", "--target=",    "--gcc-", "-pthread",
                                 "-nostdinc", "-undef", "-Wno-",    "-nostdlibinc", "-Wp,-D", "-Wp,-U"};
constexpr Names kDroppedPrefixes = {"-fuse-ld=", "-ffile-prefix-map=", "-fdebug-", "-fmacro-prefix-map="};
constexpr Names kSourceExtensions = {".c", ".cc", ".cpp", ".cxx", ".c++", ".C"};

bool IsOneOf(std::string_view word, Names names) {
  return std::ranges::find(names, word) != names.end();
}

/// The first of the names that the word starts with, or nothing.
std::string_view PrefixAmong(std::string_view word, Names names) {
  const auto* found = std::ranges::find_if(names, [&](std::string_view name) { return word.starts_with(name); });
  return found == names.end() ? std::string_view() : *found;
}

/// Splits at white space that no backslash or one of `quotes` protects.
Words SplitWords(std::string_view text, std::string_view quotes) {
  Words words;
  bool in_word = false;
  char quote = 0;
  for (size_t at = 0; at < text.size(); ++at) {
    char character = text[at];
    if (quote == 0 && std::isspace(static_cast<unsigned char>(character)) != 0) {
      in_word = false;
      continue;
    }
    if (!in_word) words.emplace_back();
    in_word = true;

    if (character == '\\' && at + 1 < text.size()) {
      words.back() += text[++at];
    } else if (quote == 0 && quotes.find(character) != std::string_view::npos) {
      quote = character;
    } else if (character == quote) {
      quote = 0;
    } else {
      words.back() += character;
    }
  }
  return words;
}

/// Like Clang, this leaves `@NAME` as it is if there is no such file.
void ExpandResponseFiles(const Words& words, const Path& directory, int depth, Words& expanded) {
  for (const std::string& word : words) {
    if (word.starts_with('@') && depth < kResponseFileDepthLimit) {
      if (Result<std::string> text = ReadTextFile(directory / word.substr(1))) {
        ExpandResponseFiles(SplitWords(*text, "\"'"), directory, depth + 1, expanded);
        continue;
      }
    }
    expanded.push_back(word);
  }
}

/// A header that CMake precompiles does not exist yet, and may be C++. It comes as `-Xclang -include -Xclang FILE`.
bool IsPrecompiledHeader(const Words& words, size_t at) {
  return words[at] == "-Xclang" && at + 3 < words.size() && words[at + 3].find("/cmake_pch.") != std::string::npos;
}

void AddPathOption(std::string_view option, const std::string& value, const Path& directory, Words& flags) {
  // A forced header that is not in the current folder is looked for on the search path.
  bool is_searched = (option == "-include" || option == "-imacros") && !Exists(directory / value);
  std::string path = is_searched ? value : (directory / value).string();
  if (option == "-I" || option.starts_with("--sysroot")) {
    flags.push_back((option == "-I" ? "-I" : "--sysroot=") + path);
  } else {
    flags.insert(flags.end(), {std::string(option), path});
  }
}

}  // namespace

Compilation ReadCompilerArguments(const Words& arguments, const Path& directory) {
  Words words;
  ExpandResponseFiles(arguments, directory, 0, words);

  Compilation compilation;
  for (size_t at = 0; at < words.size(); ++at) {
    const std::string& word = words[at];
    bool has_next = at + 1 < words.size();
    if (IsPrecompiledHeader(words, at)) {
      at += 3;
    } else if (IsOneOf(word, kDroppedPairs)) {
      ++at;
    } else if (IsOneOf(word, kKeptPairs) && has_next) {
      compilation.flags.insert(compilation.flags.end(), {word, words[at + 1]});
      ++at;
    } else if (std::string_view option = PrefixAmong(word, kPathOptions); !option.empty()) {
      std::string value = word == option && has_next ? words[++at] : word.substr(option.size());
      AddPathOption(option, value, directory, compilation.flags);
    } else if (!PrefixAmong(word, kKeptPrefixes).empty()) {
      if (PrefixAmong(word, kDroppedPrefixes).empty()) compilation.flags.push_back(word);
    } else if (!word.starts_with('-') && IsOneOf(Path(word).extension().native(), kSourceExtensions)) {
      compilation.sources.push_back((directory / word).lexically_normal());
    }
  }
  return compilation;
}

Result<std::vector<Compilation>> ReadCompilationDatabase(const std::string& text, const Path& file) {
  Json entries = AUG_TRY(ParseJson(text, "NATIVE_BUILD", file));
  std::vector<Compilation> compilations;
  for (const Json& entry : entries.items()) {
    // CMake escapes a dollar sign for Ninja as well as for the shell.
    Words arguments = entry["arguments"].is_array()
                          ? entry["arguments"].strings()
                          : SplitWords(ReplaceAll(entry["command"].string(), "\\$$", "\\$"), "\"");
    compilations.push_back(ReadCompilerArguments(arguments, entry["directory"].string()));
  }
  return compilations;
}

std::string ResponseFileText(const Words& words) {
  std::string text;
  for (const std::string& word : words) {
    text += fmt::format("\"{}\"\n", ReplaceAll(ReplaceAll(word, "\\", "\\\\"), "\"", "\\\""));
  }
  return text;
}

std::vector<Path> ReadDependencyRule(std::string_view text) {
  std::string joined = ReplaceAll(ReplaceAll(text, "\\\n", " "), "$$", "$");
  std::string_view rule = std::string_view(joined).substr(0, joined.find('\n'));
  size_t colon = rule.find(": ");
  if (colon == std::string_view::npos) return {};

  Words words = SplitWords(rule.substr(colon + 1), "");
  return {words.begin(), words.end()};
}

}  // namespace august::author
