#include "author/recipe/compile.h"

#include <fmt/core.h>
#include <unistd.h>

#include "pkg/fetch/client.h"
#include "pkg/project/overlay.h"
#include "pkg/settings/settings.h"
#include "support/digest.h"
#include "support/events.h"
#include "support/text.h"
#include "support/toml.h"
#include "support/toolchain.h"

namespace august::author {
namespace {

constexpr uint64_t kTarballLimit = uint64_t{4} << 30;

using Words = std::vector<std::string>;

Words operator+(Words left, const Words& right) {
  left.insert(left.end(), right.begin(), right.end());
  return left;
}

std::string ClangTriple(const RecipeTarget& target) {
  return target.platform->is_macos() ? "arm64-apple-macos" + target.floor : std::string(target.platform->triple);
}

/// A Clang response file, which carries words through CMake without their being split, merged or unquoted.
Result<std::string> WriteResponseFile(const Path& file, const Words& words) {
  std::string text;
  for (const std::string& word : words) {
    text += fmt::format("\"{}\"\n", ReplaceAll(ReplaceAll(word, "\\", "\\\\"), "\"", "\\\""));
  }
  AUG_TRY(WriteFile(file, text));
  return file.string();
}

class AdapterBuild {
 public:
  AdapterBuild(const Recipe& recipe, const RecipeTarget& target, const BuildTools& tools, const Workspace& workspace,
               const Words& symbols)
      : recipe_(recipe), target_(target), tools_(tools), workspace_(workspace), symbols_(symbols) {}

  Result<void> Run() {
    Placeholders paths = PathPlaceholders(workspace_, target_);
    flags_ = AUG_TRY(ExpandWords(target_.flags, paths));
    link_flags_ = AUG_TRY(OwnLinkFlags()) + AUG_TRY(ExpandWords(target_.link_flags, paths));
    AUG_TRY(CreateDirectories(Output().parent_path()));
    AUG_TRY(RunBuildSystem());
    if (IsFile(Output())) return {};
    return Error("NATIVE_BUILD", fmt::format("the build did not make `{}`", Output().filename().string()))
        .Help(recipe_.system == BuildSystem::kCMake ? "declare the library with `aug_add_adapter(NAME SOURCE...)`"
                                                    : "end the command that links with `{link}`");
  }

 private:
  Path Output() const { return workspace_.stage() / "lib" / recipe_.LibraryFile(*target_.platform); }

  std::string ClangForCxx() const {
    Path clang(tools_.clang);
    return clang.parent_path() / ReplaceAll(clang.filename().string(), "clang", "clang++");
  }

  /// Flags that name no path, and so survive the word splitting that `CFLAGS` gets.
  Words CodeFlags() const {
    return {"--target=" + ClangTriple(target_), "-O2", "-fPIC", "-ffunction-sections", "-fdata-sections"};
  }

  Words CompileFlags() const {
    Words paths = {"-I" + (workspace_.native() / recipe_.header).parent_path().string(),
                   "-I" + (ToolchainRoot() / "include").string(),
                   fmt::format("-ffile-prefix-map={}=.", workspace_.root.string()),
                   fmt::format("-ffile-prefix-map={}=august", ToolchainRoot().string())};
    return CodeFlags() + paths + flags_;
  }

  /// The name, the search path and the exports are all set here, so the library needs no patching afterwards.
  Result<Words> OwnLinkFlags() const {
    std::string name = Output().filename();
    Path exports = workspace_.build() / "exports.txt";
    Words options;
    if (target_.platform->is_macos()) {
      AUG_TRY(WriteFile(exports, fmt::format("_{}\n", Join(symbols_, "\n_"))));
      options = {"-install_name", "@rpath/" + name, "-rpath", "@loader_path", "-exported_symbols_list",
                 exports,         "-dead_strip",    "-S",     "-U",           "_aug_native_cancelled_v1"};
    } else {
      std::string globals;
      for (const std::string& symbol : symbols_) globals += fmt::format("  global: {};\n", symbol);
      AUG_TRY(WriteFile(exports, fmt::format("{{\n{}  local: *;\n}};\n", globals)));
      // A symbol that the adapter lacks is left for the audit, which names them all.
      options = {"-soname=" + name,     "-rpath=$ORIGIN", "--version-script=" + exports.string(),
                 "--undefined-version", "--gc-sections",  "--as-needed",
                 "--strip-debug"};
    }
    Words flags = {"-shared", "-fuse-ld=lld"};
    for (const std::string& option : options) flags = flags + Words{"-Xlinker", option};
    return flags;
  }

  /// The caller's own flags are not among the native inputs, so they must not reach the compilers.
  ProcessOptions StepOptions() const {
    std::string code_flags = Join(CodeFlags(), " ");
    return {.directory = workspace_.native(),
            .environment = {{"CC", tools_.clang},
                            {"CXX", ClangForCxx()},
                            {"CFLAGS", code_flags},
                            {"CXXFLAGS", code_flags},
                            {"CPPFLAGS", std::nullopt},
                            {"LDFLAGS", std::nullopt},
                            {"SOURCE_DATE_EPOCH", "0"},
                            {"AUG_NATIVE_INCLUDE", ToolchainRoot() / "include"}},
            .capture_output = false,
            .capture_errors = false,
            .output_to_errors = true};
  }

  Result<void> RunBuildSystem() const {
    switch (recipe_.system) {
      case BuildSystem::kCommands:
        return RunCommands();
      case BuildSystem::kCMake:
        return RunCMake();
      case BuildSystem::kCargo:
        return RunCargo();
    }
    Panic("unknown build system");
  }

  Result<void> RunCommands() const {
    Placeholders placeholders = PathPlaceholders(workspace_, target_);
    placeholders["cc"] = Words{tools_.clang} + CompileFlags();
    placeholders["cxx"] = Words{ClangForCxx()} + CompileFlags();
    placeholders["link"] = link_flags_ + Words{"-o", Output()};
    for (const Words& command : recipe_.commands) {
      AUG_TRY(RunTool(AUG_TRY(ExpandWords(command, placeholders)), StepOptions()));
    }
    return {};
  }

  Result<void> RunCMake() const {
    Path build = workspace_.build();
    Words configure = {tools_.cmake,
                       "-S.",
                       "-B" + build.string(),
                       "-GNinja",
                       "--log-level=WARNING",
                       "--no-warn-unused-cli",
                       "-DCMAKE_BUILD_TYPE=Release",
                       "-DCMAKE_PROJECT_INCLUDE=" + (ToolchainRoot() / "share/august/adapter.cmake").string(),
                       "-DAUG_ADAPTER_FILE=" + Output().string(),
                       "-DAUG_SOURCES=" + workspace_.sources().string(),
                       "-DAUG_COMPILE_FLAGS=" + AUG_TRY(WriteResponseFile(build / "compile.rsp", CompileFlags())),
                       "-DAUG_LINK_FLAGS=" + AUG_TRY(WriteResponseFile(build / "link.rsp", link_flags_))};
    if (target_.platform != abi::CurrentHost().target) {
      std::string_view triple = target_.platform->triple;
      configure.push_back(fmt::format("-DCMAKE_SYSTEM_NAME={}", target_.platform->is_macos() ? "Darwin" : "Linux"));
      configure.push_back(fmt::format("-DCMAKE_SYSTEM_PROCESSOR={}", triple.substr(0, triple.find('-'))));
    }
    ProcessOptions quiet = StepOptions();
    quiet.capture_output = true;
    quiet.output_to_errors = false;
    // CMake's trial programs are linked too, and only LLD links for every target.
    quiet.environment["LDFLAGS"] = "-fuse-ld=lld";
    AUG_TRY(RunTool(configure, quiet));
    AUG_TRY(RunTool({tools_.cmake, "--build", build}, StepOptions()));
    return {};
  }

  /// `catch_unwind` catches nothing in a library built to abort.
  Result<void> WarnIfPanicsAbort() const {
    std::string text = AUG_TRY(ReadTextFile(workspace_.native() / "Cargo.toml"));
    Json manifest = AUG_TRY(ParseToml(text, "NATIVE_RECIPE", "native/Cargo.toml"));
    bool aborts = manifest["profile"]["release"]["panic"].string() == "abort";
    for (const std::string& flag : flags_) aborts = aborts || flag.ends_with("panic=abort");
    if (aborts) {
      ReportWarning(
          "the adapter is built with `panic=abort`, so a panic ends the program instead of becoming an error");
    }
    return {};
  }

  /// Cargo makes a static library, and we link it, so that Rust's own symbols stay hidden like any others.
  Result<void> RunCargo() const {
    AUG_TRY(WarnIfPanicsAbort());
    std::string triple(target_.platform->triple);
    Words cargo = {tools_.cargo, "build", "--release", "--lib", "--target", triple, "--target-dir", workspace_.build()};
    if (IsFile(workspace_.native() / "Cargo.lock")) cargo.emplace_back("--locked");
    if (!recipe_.crates.empty()) {
      Words crates = AUG_TRY(ExpandWords({recipe_.crates}, PathPlaceholders(workspace_, target_)));
      // A JSON string is also a TOML string.
      std::string directory = Json((workspace_.native() / crates[0]).string()).Compact();
      cargo = cargo + Words{"--offline", "--config", "source.crates-io.replace-with=\"recipe\"", "--config",
                            "source.recipe.directory=" + directory};
    }
    Path home = Environment("CARGO_HOME").value_or(Environment("HOME").value_or("") + "/.cargo");
    Words remaps = {fmt::format("--remap-path-prefix={}=cargo", home.string()),
                    fmt::format("--remap-path-prefix={}=august", ToolchainRoot().string()),
                    fmt::format("--remap-path-prefix={}=.", workspace_.root.string())};
    ProcessOptions options = StepOptions();
    options.environment["CARGO_ENCODED_RUSTFLAGS"] = Join(remaps + flags_, "\x1f");
    options.environment["CARGO_PROFILE_RELEASE_PANIC"] = std::nullopt;
    AUG_TRY(RunTool(cargo, options));
    return LinkRustArchive(workspace_.build() / triple / "release" / fmt::format("lib{}.a", recipe_.library));
  }

  Result<void> LinkRustArchive(const Path& archive) const {
    if (!IsFile(archive)) {
      return Error("NATIVE_BUILD", fmt::format("Cargo did not make `{}`", archive.filename().string()))
          .Help(fmt::format(
              "under `[lib]` in `native/Cargo.toml`, set `name = \"{}\"` and `crate-type = [\"staticlib\"]`",
              recipe_.library));
    }
    bool macos = target_.platform->is_macos();
    Words link = {tools_.clang, "--target=" + ClangTriple(target_), archive, "-o", Output()};
    for (const std::string& symbol : symbols_) link = link + Words{"-u", macos ? "_" + symbol : symbol};
    link = link + link_flags_ + (macos ? Words{} : Words{"-static-libgcc", "-lm"});
    AUG_TRY(RunTool(link, StepOptions()));
    return {};
  }

  const Recipe& recipe_;
  const RecipeTarget& target_;
  const BuildTools& tools_;
  const Workspace& workspace_;
  const Words& symbols_;
  Words flags_;
  Words link_flags_;
};

/// A tarball usually wraps its files in one folder named for the version, which a recipe should not have to repeat.
Result<void> MoveUnwrapped(const Path& unpacked, const Path& destination) {
  std::vector<DirectoryEntry> entries = AUG_TRY(ListDirectory(unpacked));
  bool wrapped = entries.size() == 1 && entries[0].kind == DirectoryEntry::Kind::kDirectory;
  return Rename(wrapped ? unpacked / entries[0].name : unpacked, destination);
}

/// The tarball, from the cache if an earlier build fetched it.
Result<Path> CachedTarball(const RecipeSource& source, bool offline) {
  pkg::Settings settings = AUG_TRY(pkg::LoadSettings());
  Path file = settings.source_cache / "upstream-v1" / source.sha256;
  if (IsFile(file) && AUG_TRY(Sha256OfFile(file)) == source.sha256) return file;
  if (offline) {
    return Error("NATIVE_OFFLINE", "it is not in the cache")
        .Help("run `august-pkg package build` once while connected");
  }
  AUG_TRY(CreateDirectories(file.parent_path()));
  TemporaryDirectory staging = AUG_TRY(TemporaryDirectory::Create(file.parent_path(), "download-"));
  AUG_TRY(pkg::DownloadVerified(settings, source.url, source.sha256, staging.path() / "tarball", kTarballLimit));
  AUG_TRY(Rename(staging.path() / "tarball", file));
  return file;
}

Result<void> FetchSource(const RecipeSource& source, const Workspace& workspace, bool offline) {
  TemporaryDirectory unpacked = AUG_TRY(TemporaryDirectory::Create(workspace.root, "source-"));
  AUG_TRY(pkg::UnpackUpstream(AUG_TRY(CachedTarball(source, offline)), unpacked.path() / "files"));
  Path folder = workspace.sources() / source.name;
  AUG_TRY(MoveUnwrapped(unpacked.path() / "files", folder));
  for (const std::string& patch : source.patches) {
    AUG_TRY(RunTool({"patch", "--strip=1", "--batch", "--forward", "--fuzz=0", "--input", workspace.native() / patch},
                    {.directory = folder}));
  }
  return {};
}

}  // namespace

Result<Workspace> PrepareWorkspace(const Path& folder, const RecipeTarget& target) {
  Workspace workspace{RealPath(folder) / ".aug-build/native" / target.Id()};
  AUG_TRY(RemoveTree(workspace.root));
  for (const Path& part : {workspace.sources(), workspace.build(), workspace.stage()}) AUG_TRY(CreateDirectories(part));
  std::vector<std::string> inputs = AUG_TRY(pkg::ListNativeInputs(folder));
  for (const std::string& input : inputs) {
    bool executable = access((folder / input).c_str(), X_OK) == 0;
    AUG_TRY(CopyFile(folder / input, workspace.root / input, executable ? 0777 : 0666));
  }
  return workspace;
}

Result<void> FetchSources(const Recipe& recipe, const Workspace& workspace, bool offline) {
  for (const RecipeSource& source : recipe.sources) {
    Result<void> fetched = FetchSource(source, workspace, offline);
    if (!fetched) return fetched.TakeError().Context(fmt::format("cannot prepare the source `{}`", source.name));
  }
  return {};
}

Placeholders PathPlaceholders(const Workspace& workspace, const RecipeTarget& target) {
  return {{"native", {workspace.native()}},
          {"sources", {workspace.sources()}},
          {"build", {workspace.build()}},
          {"triple", {std::string(target.platform->triple)}}};
}

Result<void> CompileAdapter(const Recipe& recipe, const RecipeTarget& target, const BuildTools& tools,
                            const Workspace& workspace, const std::vector<std::string>& symbols) {
  Result<void> built = AdapterBuild(recipe, target, tools, workspace, symbols).Run();
  if (built || built.error().code != "NATIVE_BUILD" || target.platform == abi::CurrentHost().target) return built;
  return built.TakeError().Help(
      "another target needs its own C library, and for C++ or Rust its standard library; or build on such a machine, "
      "and copy the archive into `dist/`");
}

Result<std::vector<Path>> SystemLibraryPaths(const RecipeTarget& target, const BuildTools& tools) {
  constexpr std::string_view kLabel = "libraries: =";
  std::string listing = AUG_TRY(RunTool({tools.clang, "--target=" + ClangTriple(target), "-print-search-dirs"}));
  std::vector<Path> folders;
  for (std::string_view line : SplitLines(listing)) {
    if (!line.starts_with(kLabel)) continue;
    for (std::string_view folder : Split(line.substr(kLabel.size()), ':')) folders.push_back(RealPath(folder));
  }
  return folders;
}

}  // namespace august::author
