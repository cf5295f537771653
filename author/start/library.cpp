#include "author/start/library.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "author/compile/compilation.h"
#include "author/compile/job.h"
#include "author/compile/tools.h"
#include "support/json.h"
#include "support/text.h"

namespace august::author {
namespace {

constexpr const char* kCode = "NATIVE_INIT";

/// pkg-config puts a backslash before a space that is part of a word.
Words SplitEscaped(std::string_view text) {
  Words words(1);
  for (size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '\\' && at + 1 < text.size()) {
      words.back() += text[++at];
    } else if (text[at] != ' ' && text[at] != '\n') {
      words.back() += text[at];
    } else {
      words.emplace_back();
    }
  }
  std::erase(words, "");
  return words;
}

Result<Words> AskPkgConfig(const std::string& question, const Words& names) {
  if (names.empty()) return Words();
  Result<std::string> answer = RunTool(Concatenate({{"pkg-config", question, "--"}, names}));
  if (answer) return SplitEscaped(*answer);
  return answer.TakeError()
      .Context(kCode, fmt::format("pkg-config cannot describe `{}`", Join(names, "`, `")))
      .Help("install the library's development package, or give its flags after `--`");
}

/// A JSON array of strings is also a TOML one.
std::string TomlList(const Words& words) {
  Words quoted;
  for (const std::string& word : words) quoted.push_back(Json(word).Compact());
  return "[" + Join(quoted, ", ") + "]";
}

bool IsCxxSource(const Path& source) {
  return source.extension() != ".c";
}

/// A compiler's flag. One that names a file or folder has it apart.
struct Flag {
  std::string option;
  Path path;
};

class Intake {
 public:
  Intake(const LibraryOptions& options, Path native) : options_(options), native_(std::move(native)) {}

  Result<std::map<std::string, std::string>> Run() {
    clang_ = LlvmProgram("clang", AUG_TRY(OwnLlvmMajor()));
    SortFlags(Concatenate({AUG_TRY(AskPkgConfig("--cflags", options_.pkg_config)), options_.flags,
                           AUG_TRY(AskPkgConfig("--libs", options_.pkg_config))}));
    Words versions = AUG_TRY(AskPkgConfig("--modversion", options_.pkg_config));

    // Which files are the author's own, and where they go.
    for (const std::string& header : options_.headers) AUG_TRY(NoteHeader(header));
    for (const std::string& source : options_.sources) AUG_TRY(NoteSource(source));
    FindCommonFolder();
    for (const Path& file : files_) AUG_TRY(Copy(file));

    Words headers;
    for (const Path& header : headers_) headers.push_back(header.is_absolute() ? Inside(header) : header.string());
    return std::map<std::string, std::string>{
        {"@HEADERS@", TomlList(headers)},
        {"@LANGUAGE@\n", options_.is_cxx ? "language = \"c++\"\n" : ""},
        {"@VERSION@", Json(versions.empty() ? "0.1.0" : versions[0]).Compact()},
        {"@COMMAND@", Commands()},
        {"@FLAGS@", TomlList(RecipeFlags())},
        {"@LINK_FLAGS@",
         TomlList(link_flags_) + (library_paths_.empty() ? "" : "\nlibrary_paths = " + TomlList(library_paths_))},
        {"@CLANG@", AUG_TRY(OwnLlvmMajor())}};
  }

 private:
  void SortFlags(const Words& words) {
    if (options_.is_cxx) flags_.push_back({"-std=c++20"});

    for (size_t at = 0; at < words.size(); ++at) {
      std::string word = words[at];
      auto value_of = [&](std::string_view option) {
        return word == option && at + 1 < words.size() ? words[++at] : word.substr(option.size());
      };

      constexpr std::string_view kPathOptions[] = {"-I", "-isystem", "-iquote", "-idirafter", "-include"};
      auto option = std::ranges::find_if(kPathOptions, [&](std::string_view each) { return word.starts_with(each); });
      if (option != std::end(kPathOptions)) {
        flags_.push_back({std::string(*option), value_of(*option)});
      } else if (word.starts_with("-L")) {
        std::string folder = RealPath(value_of("-L"));
        link_flags_.push_back("-L" + folder);
        library_paths_.push_back(folder);
      } else if (word.starts_with("-l")) {
        link_flags_.push_back("-l" + value_of("-l"));
      } else if (word.starts_with("-Wl,")) {
        link_flags_.push_back(word);
      } else if (word.starts_with("-D") || word.starts_with("-U")) {
        flags_.push_back({word.substr(0, 2) + value_of(word.substr(0, 2))});
      } else if (!word.starts_with('-') && IsFile(word)) {
        link_flags_.push_back(RealPath(word));
        if (!word.ends_with(".a")) library_paths_.push_back(RealPath(word).parent_path());
      } else {
        flags_.push_back({word});
      }
    }

    // Headers have inline functions that use it, and it is not linked unless something does.
    if (std::ranges::count(link_flags_, "-lm") == 0) link_flags_.emplace_back("-lm");
  }

  /// A folder that is named by its absolute path counts as installed, so its headers are passed over as the system's.
  Words ScanFlags(bool is_cxx) const {
    Words words = {clang_, "-x", is_cxx ? "c++" : "c"};
    for (const auto& [option, path] : flags_) {
      if (option.starts_with("-std=") && (option.find("++") != std::string::npos) != is_cxx) continue;
      words.push_back(option == "-I" && path.is_absolute() ? "-isystem" : option);
      if (!path.empty()) words.push_back(path);
    }
    return words;
  }

  /// The files that this C text includes, directly or not. With `-MM`, only those outside the system's folders.
  Result<std::vector<Path>> Scan(const std::string& text, const char* mode, bool is_cxx) const {
    std::string rule = AUG_TRY(RunTool(Concatenate({ScanFlags(is_cxx), {mode, "-MT", "x", "-"}}), {.input = text}));
    std::vector<Path> files = ReadDependencyRule(rule);
    std::erase_if(files, [](const Path& file) { return !IsFile(file); });
    for (Path& file : files) file = std::filesystem::absolute(file).lexically_normal();
    return files;
  }

  /// The shortest name under which `#include <...>` finds this very file among the installed headers, if any.
  std::optional<Path> InstalledName(const Path& file) const {
    Path name;
    for (Path folder = file; folder.has_relative_path(); folder = folder.parent_path()) {
      name = name.empty() ? folder.filename() : folder.filename() / name;
      std::string text = fmt::format("#if __has_include(<{0}>)\n#include <{0}>\n#endif\n", name.string());
      Result<std::vector<Path>> all = Scan(text, "-M", options_.is_cxx);
      if (!all || std::ranges::count(*all, RealPath(file), RealPath) == 0) continue;

      Result<std::vector<Path>> own = Scan(text, "-MM", options_.is_cxx);
      if (own && own->empty()) return name;
      break;
    }
    return std::nullopt;
  }

  Result<void> NoteHeader(const std::string& header) {
    Path name = header;
    if (IsFile(name)) {
      name = std::filesystem::absolute(name).lexically_normal();
      if (Path(header).is_absolute()) name = InstalledName(name).value_or(name);
    }
    headers_.push_back(name);

    std::string text =
        fmt::format(fmt::runtime(name.is_absolute() ? "#include \"{}\"\n" : "#include <{}>\n"), name.string());
    // A header may need those before it.
    includes_ += text;
    Result<std::vector<Path>> files = Scan(includes_, "-MM", options_.is_cxx);
    if (!files) {
      return files.TakeError()
          .Context(kCode, fmt::format("cannot read the header `{}`", header))
          .Help("give its path, or the flags that find it: `--pkg-config NAME`, or `-- -I FOLDER`");
    }
    files_.insert(files->begin(), files->end());
    return {};
  }

  Result<void> NoteSource(const std::string& source) {
    if (!IsFile(source)) return Error(kCode, fmt::format("there is no source file `{}`", source));

    const Path& file = sources_.emplace_back(std::filesystem::absolute(source).lexically_normal());
    // A source often counts on `-I` for the folder of its own header.
    for (const Path& header : headers_) {
      if (header.is_absolute() && header.parent_path() != file.parent_path()) AddFolder(header.parent_path());
    }
    Result<std::vector<Path>> files = Scan(fmt::format("#include \"{}\"\n", file.string()), "-MM", IsCxxSource(file));
    if (!files) return files.TakeError().Context(kCode, fmt::format("cannot read the source `{}`", source));
    files_.insert(files->begin(), files->end());
    return {};
  }

  void AddFolder(const Path& folder) {
    Path relative = folder.lexically_proximate(std::filesystem::current_path());
    auto is_same = [&](const Flag& flag) { return !flag.path.empty() && RealPath(flag.path) == RealPath(folder); };
    if (std::ranges::none_of(flags_, is_same)) flags_.push_back({"-I", relative});
  }

  /// A folder of the author's that holds one of the files must be copied with the way to it.
  std::optional<Path> OwnFolder(const Flag& flag) const {
    if (flag.path.empty() || flag.path.is_absolute()) return std::nullopt;
    Path folder = (std::filesystem::absolute(flag.path) / "").lexically_normal().parent_path();
    if (std::ranges::none_of(files_, [&](const Path& file) { return IsWithin(file, folder); })) return std::nullopt;
    return folder;
  }

  void FindCommonFolder() {
    std::vector<Path> folders;
    for (const Path& file : files_) folders.push_back(file.parent_path());
    for (const Flag& flag : flags_) {
      if (std::optional<Path> folder = OwnFolder(flag); folder && IsDirectory(*folder)) folders.push_back(*folder);
    }

    common_ = folders.empty() ? Path() : folders[0];
    for (const Path& folder : folders) {
      while (!IsWithin(folder, common_)) common_ = common_.parent_path();
    }
  }

  std::string Inside(const Path& file) const { return file.lexically_relative(common_); }

  Result<void> Copy(const Path& file) const {
    // The build leaves these out of its copy of `native/`, or writes them itself.
    std::string name = Inside(file);
    bool is_taken = name.starts_with("generated/") || name.starts_with("target/") || name.starts_with('.') ||
                    name.find("/.") != std::string::npos;
    if (!is_taken) return CopyFile(file, native_ / name);
    return Error(kCode, fmt::format("`{}` cannot become `native/{}`", file.string(), name))
        .Help("rename its folder, or name that folder by its absolute path with `-- -I`, so that it is not copied");
  }

  Words RecipeFlags() const {
    Words words;
    for (const Flag& flag : flags_) {
      std::string path = flag.path;
      if (std::optional<Path> folder = OwnFolder(flag)) {
        path = *folder == common_ ? "{native}" : "{native}/" + Inside(*folder);
      } else if (!path.empty() && flag.path.is_relative() && Exists(flag.path)) {
        path = RealPath(flag.path);
      }

      if (flag.option == "-I" || path.empty()) {
        words.push_back(flag.option + path);
      } else {
        words.insert(words.end(), {flag.option, path});
      }
    }
    return words;
  }

  /// One command does it all, unless the sources are in both languages.
  std::string Commands() const {
    Words commands;
    Words last = {options_.is_cxx ? "{cxx}" : "{cc}", options_.is_cxx ? "generated/adapter.cc" : "generated/adapter.c"};
    bool needs_cxx_runtime = false;
    for (const Path& source : sources_) {
      std::string name = Inside(source).starts_with('-') ? "./" + Inside(source) : Inside(source);
      if (IsCxxSource(source) == options_.is_cxx) {
        last.push_back(name);
        continue;
      }

      needs_cxx_runtime = !options_.is_cxx;
      last.push_back(fmt::format("{{build}}/source{}.o", commands.size() + 1));
      commands.push_back(TomlList({options_.is_cxx ? "{cc}" : "{cxx}", options_.is_cxx ? "-std=gnu17" : "-std=gnu++20",
                                   "-c", name, "-o", last.back()}));
    }

    if (needs_cxx_runtime) last.emplace_back("-lstdc++");
    last.emplace_back("{link}");
    commands.push_back(TomlList(last));
    return Join(commands, ",\n            ");
  }

  const LibraryOptions& options_;
  Path native_;
  std::string clang_;

  std::vector<Flag> flags_;
  Words link_flags_;
  Words library_paths_;
  /// An absolute path is to be copied. Any other is a name for `#include <...>`.
  std::vector<Path> headers_;
  std::string includes_;
  std::vector<Path> sources_;

  /// All that is copied, and the folder that becomes `native/`.
  std::set<Path> files_;
  Path common_;
};

}  // namespace

Result<std::map<std::string, std::string>> TakeInLibrary(const LibraryOptions& options, const Path& native) {
  return Intake(options, native).Run();
}

}  // namespace august::author
