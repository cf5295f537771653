// Runs Clang over a header.
//
// The value of a macro is whatever C makes of its tokens, so only Clang can tell it. After a library's headers, the
// reader therefore feeds the same parser a made-up file with one *probe* for each macro:
//
//   static const __auto_type aug_probe_Z_BEST_SPEED = (Z_BEST_SPEED);
//
// A probe that does not compile is no error: that macro is not a constant.

#include "abi/header/parse.h"

#include <clang/AST/ASTConsumer.h>
#include <clang/Basic/Version.h>
#include <clang/Frontend/CompilerInstance.h>
#include <clang/Frontend/FrontendAction.h>
#include <clang/Tooling/Tooling.h>
#include <fmt/core.h>

#include <algorithm>

#include "abi/header/clang/unit.h"
#include "support/toolchain.h"

namespace august::abi {
namespace {

/// Null to check the syntax only.
using Reader = void (*)(Unit&);

class InclusionWatcher : public clang::PPCallbacks {
 public:
  InclusionWatcher(const clang::SourceManager& sources, PreprocessorLog& log) : sources_(sources), log_(log) {}

  void InclusionDirective(clang::SourceLocation hash, const clang::Token& /*keyword*/, llvm::StringRef name,
                          bool is_angled, clang::CharSourceRange /*range*/, clang::OptionalFileEntryRef file,
                          llvm::StringRef /*search_path*/, llvm::StringRef /*relative_path*/,
                          const clang::Module* /*module*/, bool /*is_imported*/,
                          clang::SrcMgr::CharacteristicKind kind) override {
    if (!file) return;
    log_.inclusions.push_back({Path(sources_.getFilename(hash).str()).lexically_normal(),
                               Path(file->getName().str()).lexically_normal(), name.str(), !is_angled,
                               clang::SrcMgr::isSystem(kind)});
  }

 private:
  const clang::SourceManager& sources_;
  PreprocessorLog& log_;
};

/// Picks `read_only, 1, 2` out of the expanded tokens, since GCC's `access` attribute never reaches Clang's tree.
class AccessWatcher {
 public:
  AccessWatcher(const clang::Preprocessor& preprocessor, PreprocessorLog& log)
      : preprocessor_(preprocessor), log_(log) {}

  void operator()(const clang::Token& token) {
    if (token.is(clang::tok::identifier)) {
      llvm::StringRef word = token.getIdentifierInfo()->getName().trim('_');
      bool is_mode = word == "read_only" || word == "write_only" || word == "read_write";
      clang::SourceLocation place = preprocessor_.getSourceManager().getExpansionLoc(token.getLocation());
      open_ = is_mode ? &log_.accesses.emplace(place, word.str())->second : nullptr;
    } else if (open_ && token.isOneOf(clang::tok::comma, clang::tok::numeric_constant)) {
      *open_ += preprocessor_.getSpelling(token);
    } else {
      open_ = nullptr;
    }
  }

 private:
  const clang::Preprocessor& preprocessor_;
  PreprocessorLog& log_;
  std::string* open_ = nullptr;
};

/// Answers `#pragma august_probes` with the file of probes.
class ProbeWriter : public clang::PragmaHandler {
 public:
  explicit ProbeWriter(PreprocessorLog& log) : clang::PragmaHandler("august_probes"), log_(log) {}

  void HandlePragma(clang::Preprocessor& preprocessor, clang::PragmaIntroducer introducer,
                    clang::Token& token) override {
    while (token.isNot(clang::tok::eod)) preprocessor.LexUnexpandedToken(token);
    clang::SourceManager& sources = preprocessor.getSourceManager();

    // The order of their definitions keeps related constants together.
    std::map<clang::SourceLocation, const clang::IdentifierInfo*> names;
    for (const auto& entry : preprocessor.macros()) {
      const clang::MacroInfo* macro = preprocessor.getMacroInfo(entry.first);
      if (!macro || !macro->isObjectLike() || macro->tokens_empty()) continue;
      if (!sources.getFilename(macro->getDefinitionLoc()).empty()) names[macro->getDefinitionLoc()] = entry.first;
    }

    std::string text;
    const char* type = preprocessor.getLangOpts().CPlusPlus ? "auto" : "__auto_type";
    for (const auto& [location, name] : names) {
      if (!IsSafeToProbe(preprocessor, name)) continue;
      text += fmt::format("static const {0} {1}{2} = ({2});\n", type, kProbePrefix.data(), name->getName().str());
    }
    log_.probes = sources.createFileID(llvm::MemoryBuffer::getMemBufferCopy(text, "<probes>"), clang::SrcMgr::C_User, 0,
                                       0, introducer.Loc);
    preprocessor.EnterSourceFile(log_.probes, nullptr, introducer.Loc);
  }

 private:
  /// False for a macro that could derail the parser past its own line, or that depends on where or when it is used.
  static bool IsSafeToProbe(const clang::Preprocessor& preprocessor, const clang::IdentifierInfo* name) {
    std::set<const clang::IdentifierInfo*> seen = {name};
    std::vector<const clang::IdentifierInfo*> pending = {name};
    while (!pending.empty()) {
      const clang::MacroInfo* macro = preprocessor.getMacroInfo(pending.back());
      pending.pop_back();
      if (!macro) continue;
      if (macro->isBuiltinMacro()) return false;

      int depth = 0;
      for (const clang::Token& token : macro->tokens()) {
        if (token.isOneOf(clang::tok::l_brace, clang::tok::r_brace, clang::tok::semi)) return false;
        if (token.isOneOf(clang::tok::l_paren, clang::tok::l_square)) ++depth;
        if (token.isOneOf(clang::tok::r_paren, clang::tok::r_square) && --depth < 0) return false;
        if (token.is(clang::tok::identifier) && seen.insert(token.getIdentifierInfo()).second) {
          pending.push_back(token.getIdentifierInfo());
        }
      }
      if (depth != 0) return false;
    }
    return true;
  }

  PreprocessorLog& log_;
};

class FaultCollector : public clang::DiagnosticConsumer {
 public:
  /// Later errors mostly follow from earlier ones.
  static constexpr size_t kLimit = 20;

  FaultCollector(Report& faults, PreprocessorLog& log) : faults_(faults), log_(log) {}

  void HandleDiagnostic(clang::DiagnosticsEngine::Level level, const clang::Diagnostic& diagnostic) override {
    if (level < clang::DiagnosticsEngine::Error) return;

    std::string place;
    if (diagnostic.hasSourceManager() && diagnostic.getLocation().isValid()) {
      const clang::SourceManager& sources = diagnostic.getSourceManager();
      clang::SourceLocation location = sources.getExpansionLoc(diagnostic.getLocation());
      if (sources.getFileID(location) == log_.probes) {
        log_.failed_probes.insert(sources.getExpansionLineNumber(location));
        return;
      }
      place = PlaceOf(sources, diagnostic.getLocation());
    }
    if (faults_.findings.size() == kLimit) return;

    llvm::SmallString<128> text;
    diagnostic.FormatDiagnostic(text);
    faults_.Fail("parse", "", "the header does not compile")
        .Detail("cause: " + text.str().str())
        .At(place)
        .Help(text.ends_with("file not found")
                  ? "give `-I FOLDER` after `--`; a header that includes only freestanding ones needs no sysroot"
                  : "correct the header, or give the flags that it needs after `--`");
  }

 private:
  Report& faults_;
  PreprocessorLog& log_;
};

class ReadAction : public clang::ASTFrontendAction {
 public:
  ReadAction(Reader reader, PreprocessorLog& log, Header& header) : reader_(reader), log_(log), header_(header) {}

  std::unique_ptr<clang::ASTConsumer> CreateASTConsumer(clang::CompilerInstance& compiler,
                                                        llvm::StringRef /*file*/) override {
    clang::Preprocessor& preprocessor = compiler.getPreprocessor();
    preprocessor.addPPCallbacks(std::make_unique<InclusionWatcher>(compiler.getSourceManager(), log_));
    if (reader_ == ReadLibrary) {
      preprocessor.setTokenWatcher(AccessWatcher(preprocessor, log_));
      // The preprocessor owns its handlers.
      preprocessor.AddPragmaHandler(new ProbeWriter(log_));
    }
    return std::make_unique<clang::ASTConsumer>();
  }

  void EndSourceFileAction() override {
    clang::CompilerInstance& compiler = getCompilerInstance();
    const clang::SourceManager& sources = compiler.getSourceManager();
    header_.expects_cxx = sources.getBufferData(sources.getMainFileID()).contains("__cplusplus");
    if (!reader_ || !header_.faults.passed()) return;

    Unit unit{compiler.getASTContext(), compiler.getPreprocessor(), log_, header_};
    reader_(unit);
  }

 private:
  Reader reader_;
  PreprocessorLog& log_;
  Header& header_;
};

std::vector<std::string> CommandLine(const Target& target, const std::vector<std::string>& flags, Language language) {
  auto has_flag = [&](std::string_view prefix) {
    return std::ranges::any_of(flags, [&](const std::string& flag) { return flag.starts_with(prefix); });
  };
  bool is_cxx = language == Language::kCxx;

  // The driver looks for system headers relative to the compiler that it believes it is.
  std::vector<std::string> words = {"/usr/bin/clang", "--no-default-config"};
  if (!has_flag("--target=")) {
    words.insert(words.end(),
                 {"-ffreestanding", is_cxx ? "-std=c++17" : "-std=c11", fmt::format("--target={}", target.triple)});
  }

  // One header is read as both languages, and each refuses the other's dialects.
  for (const std::string& flag : flags) {
    bool is_dialect = flag.starts_with("-std=") || flag.starts_with("--std=");
    if (!is_dialect || (flag.find("++") != std::string::npos) == is_cxx) words.push_back(flag);
  }

  words.insert(words.end(), {"-fsyntax-only", "-fno-caret-diagnostics", "-ferror-limit=0", "-x", is_cxx ? "c++" : "c",
                             "-resource-dir", (ToolchainRoot() / "lib/august/clang").string(), "-isystem",
                             (ToolchainRoot() / "include").string()});
  if (language == Language::kAnnotatedC) words.emplace_back("-DAUG_READING_ANNOTATIONS");

  // This machine's system headers say nothing true about another system.
  if (target.os != CurrentHost().target->os && !has_flag("--sysroot") && !has_flag("-isysroot")) {
    words.emplace_back("-nostdlibinc");
  }
  return words;
}

Header Run(std::vector<std::string> words, const Path& file, Reader reader,
           llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> disk = llvm::vfs::getRealFileSystem()) {
  Header header;
  PreprocessorLog log;
  FaultCollector collector(header.faults, log);
  auto files = llvm::makeIntrusiveRefCnt<clang::FileManager>(clang::FileSystemOptions(), std::move(disk));

  words.push_back((file.string().starts_with('-') ? "." / file : file).string());
  clang::tooling::ToolInvocation invocation(std::move(words), std::make_unique<ReadAction>(reader, log, header),
                                            files.get());
  invocation.setDiagnosticConsumer(&collector);
  if (!invocation.run() && header.faults.passed()) {
    header.faults.Fail("parse", "", "Clang cannot run with these flags").Help("check the flags after `--`");
  }
  return header;
}

}  // namespace

Header ParseHeader(const Path& file, const Target& target, const std::vector<std::string>& flags, Language language) {
  return Run(CommandLine(target, flags, language), file, ReadAdapter);
}

Header ParseLibrary(const std::vector<std::string>& includes, const Target& target,
                    const std::vector<std::string>& flags, Language language) {
  constexpr const char* kMain = "/august/headers";
  std::string text;
  for (const std::string& include : includes) text += fmt::format("#include {}\n", include);
  text += "#pragma august_probes\n";

  auto memory = llvm::makeIntrusiveRefCnt<llvm::vfs::InMemoryFileSystem>();
  auto disk = llvm::makeIntrusiveRefCnt<llvm::vfs::OverlayFileSystem>(llvm::vfs::getRealFileSystem());
  disk->pushOverlay(memory);
  memory->addFile(kMain, 0, llvm::MemoryBuffer::getMemBufferCopy(text));

  // With -Werror or -Wfatal-errors, a probe could hide a good constant or end the parse.
  std::vector<std::string> words = CommandLine(target, flags, language);
  words.insert(words.end(), {"-w", "-Wno-fatal-errors", "-fno-spell-checking", "-fparse-all-comments",
                             "-fretain-comments-from-system-headers"});
  Header header = Run(std::move(words), kMain, ReadLibrary, disk);
  header.inputs.erase(kMain);
  return header;
}

Report CheckSyntax(const Path& file, const Target& target, const std::vector<std::string>& flags, Language language) {
  return Run(CommandLine(target, flags, language), file, nullptr).faults;
}

std::string ClangVersion() {
  return "clang version " CLANG_VERSION_STRING;
}

}  // namespace august::abi
