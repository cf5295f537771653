#include "pkg/sources/git_command.h"

#include <chrono>
#include <optional>
#include <utility>

#include "support/text.h"

namespace august::pkg {
namespace {

constexpr int64_t kDeadlineMilliseconds = 30 * 60 * 1000;

/// Which certificate authorities git is to trust.
struct Authorities {
  GitWords settings;
  /// Whether nobody has named a folder of them, so that git would read the system's.
  bool has_default_folder = false;
};

/// Git reads neither `SSL_CERT_FILE` nor `SSL_CERT_DIR`. We pass each on, unless git has its own setting for that. A
/// setting for one URL needs no test here, since git prefers it to a general one.
Authorities FindAuthorities() {
  Result<std::string> listed = Git({}, {"config", "--name-only", "--get-regexp", R"(^http\.sslca(info|path)$)"});
  auto has_own = [&](const char* setting) { return listed && listed->find(setting) != std::string::npos; };

  Authorities authorities;
  for (auto [variable, setting] : {std::pair{"SSL_CERT_FILE", "http.sslcainfo"}, {"SSL_CERT_DIR", "http.sslcapath"}}) {
    std::optional<std::string> path = Environment(variable);
    if (path && !has_own(setting))
      authorities.settings.insert(authorities.settings.end(), {"-c", setting + ("=" + *path)});
  }
  authorities.has_default_folder =
      !has_own("http.sslcapath") && !Environment("SSL_CERT_DIR") && !Environment("GIT_SSL_CAPATH");
  return authorities;
}

Result<std::string> GitWithoutFolderOfAuthorities(const Path& repository, GitWords words) {
  TemporaryDirectory empty = AUG_TRY(TemporaryDirectory::CreatePrivate());
  words.insert(words.begin(), {"-c", "http.sslcapath=" + empty.path().string()});
  return Git(repository, words);
}

}  // namespace

std::string GitProgram() {
  return Environment("AUG_GIT").value_or("git");
}

Result<ProcessResult> RunGit(const Path& repository, const GitWords& words, ProcessOptions options) {
  // With no `--git-dir`, git would read the settings of whichever repository we stand in.
  GitWords command = {GitProgram(), "--git-dir=" + (repository.empty() ? "/dev/null" : repository.string())};

  // Nothing is synced, since a copy that a power cut has damaged is noticed and fetched again.
  for (const char* setting :
       {"core.hooksPath=/dev/null", "gc.auto=0", "maintenance.auto=false", "fetch.unpackLimit=1", "core.fsync=none"}) {
    command.insert(command.end(), {"-c", setting});
  }
  command.insert(command.end(), words.begin(), words.end());

  // Run from a hook, we inherit variables that point at the user's own repository.
  for (const char* name : {"GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR", "GIT_OBJECT_DIRECTORY",
                           "GIT_ALTERNATE_OBJECT_DIRECTORIES", "GIT_NAMESPACE", "GIT_QUARANTINE_PATH"}) {
    options.environment[name] = std::nullopt;
  }
  options.environment["GIT_TERMINAL_PROMPT"] = "0";
  options.environment["GIT_HTTP_LOW_SPEED_LIMIT"] = Environment("GIT_HTTP_LOW_SPEED_LIMIT").value_or("1");
  options.environment["GIT_HTTP_LOW_SPEED_TIME"] = Environment("GIT_HTTP_LOW_SPEED_TIME").value_or("60");
  options.timeout_ms = kDeadlineMilliseconds;

  Result<ProcessResult> result = RunProcess(command, options);
  if (!result && result.error().code == "IO") return result.TakeError().Help("install git, or name it in `AUG_GIT`");
  return result;
}

Result<std::string> Git(const Path& repository, const GitWords& words, std::string input) {
  ProcessResult result = AUG_TRY(RunGit(repository, words, {.input = std::move(input)}));
  if (!result.ok()) return Error("PACKAGE", GitComplaint(result));
  return std::move(result.output);
}

Result<std::string> GitOnline(const Path& repository, const std::string& url, GitWords words) {
  if (url.starts_with("file:")) return Git(repository, words);

  static const Authorities kAuthorities = FindAuthorities();
  words.insert(words.begin(), kAuthorities.settings.begin(), kAuthorities.settings.end());

  // With GnuTLS, each git parses every certificate in the system's folder, which takes longer than the rest of a small
  // fetch. The file of authorities nearly always has the one that is needed, so the folder is kept for a second try.
  // That only ever trusts less. A failure that took long was no matter of trust, and is not sat through again.
  constexpr auto kQuickFailure = std::chrono::seconds(10);
  if (kAuthorities.has_default_folder && url.starts_with("https:")) {
    auto start = std::chrono::steady_clock::now();
    Result<std::string> output = GitWithoutFolderOfAuthorities(repository, words);
    if (output || std::chrono::steady_clock::now() - start > kQuickFailure) return output;
  }
  return Git(repository, words);
}

std::string GitComplaint(const ProcessResult& result) {
  std::string_view said = Trim(result.errors);
  return said.empty() || result.timed_out ? "git " + result.Describe() : std::string(said);
}

Result<void> CreateRepository(const Path& repository, size_t id_length) {
  // This is the least that gitrepository-layout(5) asks for. Writing it saves a process for each package.
  constexpr size_t kSha256Length = 64;
  AUG_TRY(CreateDirectories(repository / "objects"));
  AUG_TRY(CreateDirectories(repository / "refs"));
  AUG_TRY(WriteFile(repository / "HEAD", "ref: refs/heads/unborn\n"));
  return WriteFile(repository / "config",
                   id_length == kSha256Length
                       ? "[core]\nrepositoryformatversion = 1\nbare = true\n[extensions]\nobjectformat = sha256\n"
                       : "[core]\nrepositoryformatversion = 0\nbare = true\n");
}

}  // namespace august::pkg
