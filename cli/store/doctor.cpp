// `doctor` reads and runs things, but writes nothing and opens no connection.

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>

#include "cli/core/console.h"
#include "cli/store/commands.h"
#include "pkg/fetch/address.h"
#include "pkg/fetch/trust.h"
#include "pkg/install/artifacts.h"
#include "pkg/install/locked.h"
#include "pkg/store/store.h"
#include "support/process.h"
#include "support/text.h"
#include "support/toolchain.h"

namespace august::cli {
namespace {

struct Finding {
  /// `ok`; `note` for what only some work needs; or `error`.
  std::string status;
  std::string subject;
  std::string detail;
  std::string help;
};

using Findings = std::vector<Finding>;

constexpr char kReinstall[] = "install august-pkg again";
constexpr int kLoaderFailure = 127;

Finding FromError(std::string subject, const Error& error) {
  std::vector<std::string> parts = error.causes;
  parts.insert(parts.begin(), error.message);
  if (!error.place.empty()) parts.insert(parts.begin(), error.place);
  return {"error", std::move(subject), Join(parts, ": "), Join(error.helps, "; ")};
}

/// Starting a program is the only way to learn whether its shared libraries are there.
Finding CheckTool(const std::string& name) {
  if (name == "bind" && !Exists(ToolPath(name)) && Exists(ToolPath("compile"))) {
    return {"note", name, "not in the consumer's archive", "install the full archive or the `.deb` to write bindings"};
  }

  Result<ProcessResult> result = RunProcess({ToolPath(name)}, {.timeout_ms = 10'000});
  if (!result)
    return {"error", name, fmt::format("`{}` is missing or cannot run", ToolPath(name).native()), kReinstall};
  if (result->status != kLoaderFailure && result->signal == 0) return {"ok", name, ToolPath(name)};
  return {"error", name, result->Describe() + ": " + std::string(Trim(result->errors)), kReinstall};
}

void CheckToolchain(Findings& findings) {
  if (Result<ToolchainIdentity> identity = ReadToolchainIdentity()) {
    findings.push_back({"ok", "toolchain", fmt::format("august-pkg {}, LLVM {}", identity->version, identity->llvm)});
    findings.push_back({"ok", "compiler", identity->compiler_sha256});
    findings.push_back({"ok", "runtime", identity->runtime_sha256});
  } else {
    findings.push_back(FromError("toolchain", identity.error()));
  }
  const auto& [host, version] = abi::CurrentHost();
  bool is_supported = host->supported() && CompareDotted(version, host->floor) >= 0;
  findings.push_back({is_supported ? "ok" : "error", "host",
                      fmt::format("{}, {} {}", host->triple, host->libc, version),
                      is_supported ? "" : "programs built here will not run here; use a newer system with glibc"});
  for (const char* name : {"fetch", "compile", "bind", "load"}) findings.push_back(CheckTool(name));
  for (const abi::Target& target : abi::AllTargets()) {
    if (!target.supported()) continue;
    Result<std::vector<DirectoryEntry>> files = ListDirectory(TargetFilesPath(target.triple));
    if (files && !files->empty()) {
      findings.push_back({"ok", "target", std::string(target.triple)});
    } else {
      findings.push_back(
          {&target == host ? "error" : "note", "target", fmt::format("{} has no runtime", target.triple), kReinstall});
    }
  }
}

void CheckPrograms(Findings& findings) {
  auto check = [&](const char* subject, const std::string& program, const char* need) {
    std::optional<Path> path = FindProgram(program);
    findings.push_back(path && IsFile(*path)
                           ? Finding{"ok", subject, *path}
                           : Finding{"note", subject, "not found", fmt::format("install it {}", need)});
  };
  check("git", Environment("AUG_GIT").value_or("git"), "to use packages from repositories");
  check("patchelf", "patchelf", "to release packages of prebuilt libraries");
}

Finding CheckCache(const char* subject, const Path& folder) {
  Path existing = folder;
  while (!Exists(existing) && existing.has_relative_path()) existing = existing.parent_path();
  if (IsDirectory(existing) && access(existing.c_str(), W_OK) == 0) return {"ok", subject, folder};
  return {"note", subject, fmt::format("{} is read-only", folder.native()),
          "only what it already holds can be installed"};
}

void CheckSettings(const pkg::Settings& settings, Findings& findings) {
  findings.push_back({"ok", "settings", settings.file.native() + (Exists(settings.file) ? "" : " (absent)")});
  findings.push_back(CheckCache("store", settings.artifact_cache));
  findings.push_back(CheckCache("sources", settings.source_cache));

  auto [authorities, more_authorities] = pkg::FindAuthorities();
  if (!more_authorities.empty()) findings.push_back({"ok", "trust", more_authorities});
  if (IsFile(authorities)) {
    findings.push_back({"ok", "trust", authorities});
  } else if (more_authorities.empty()) {
    findings.push_back({"note", "trust", fmt::format("no certificate authorities in `{}`", authorities.native()),
                        "downloads need them: install `ca-certificates`, or correct `SSL_CERT_FILE`"});
  }

  for (const std::string& mirror : settings.mirrors) {
    if (IsDirectory(mirror)) {
      findings.push_back({"ok", "mirror", mirror});
    } else if (pkg::IsUrl(mirror)) {
      findings.push_back({"ok", "mirror", pkg::WithoutSecrets(mirror)});
    } else {
      findings.push_back(
          {"note", "mirror", pkg::WithoutSecrets(mirror) + " is not a folder", "write it with `august-pkg mirror`"});
    }
  }
}

Result<void> CheckProject(const Path& root, const pkg::Settings& settings, Findings& findings) {
  constexpr char kInstall[] = "run `august-pkg install`";
  pkg::Project project = AUG_TRY(pkg::LoadProject(root));
  findings.push_back({"ok", "project", project.Label()});
  if (!Exists(project.lock_root() / pkg::kLockFile)) {
    if (!project.specifications.empty()) findings.push_back({"note", "lock", "there is none yet", kInstall});
    return {};
  }
  pkg::Lock lock = AUG_TRY(pkg::ReadLock(project.lock_root()));
  if (!project.workspace.empty()) project = AUG_TRY(pkg::LoadProject(project.workspace));
  findings.push_back(lock.specifications == project.specifications
                         ? Finding{"ok", "lock", Count(lock.packages.size(), "package")}
                         : Finding{"note", "lock", "it is out of date", kInstall});
  if (Result<ToolchainIdentity> identity = ReadToolchainIdentity()) {
    std::string difference = pkg::ToolchainDifference(lock.native, *identity);
    if (!difference.empty())
      findings.push_back({"note", "lock", difference, "`august-pkg update --toolchain` records this one"});
  }
  for (std::string& problem : AUG_TRY(pkg::VerifySnapshots(root)))
    findings.push_back({"note", "package", std::move(problem), kInstall});
  std::vector<pkg::NativeSource> natives = pkg::ListNativeSources(lock, pkg::Chains(lock, project.Label()), project);
  std::vector<const pkg::Artifact*> artifacts = AUG_TRY(pkg::SelectArtifacts(natives, *abi::CurrentHost().target));
  for (size_t index = 0; index < natives.size(); ++index) {
    std::string name = fmt::format("{} for {}", natives[index].label, artifacts[index]->id);
    findings.push_back(pkg::Store(settings, root).Has(*artifacts[index])
                           ? Finding{"ok", "artifact", name}
                           : Finding{"note", "artifact", name + " is not in the store", kInstall});
  }
  return {};
}

Findings Examine(const Arguments& arguments) {
  Findings findings;
  CheckToolchain(findings);
  CheckPrograms(findings);
  Result<pkg::Settings> settings = pkg::ReadSettings();
  if (!settings) {
    findings.push_back(FromError("settings", settings.error()));
    return findings;
  }
  CheckSettings(*settings, findings);
  if (arguments.Has("DIR") || pkg::FindProject(arguments.Folder())) {
    Result<void> checked = CheckProject(RealPath(arguments.Folder()), *settings, findings);
    if (!checked) findings.push_back(FromError("project", checked.error()));
  }
  return findings;
}

}  // namespace

Result<int> RunDoctor(const Arguments& arguments) {
  Findings findings = Examine(arguments);
  bool is_healthy = std::ranges::count(findings, "error", &Finding::status) == 0;
  Json checks = Json::Array();
  std::string text;
  for (const auto& [status, subject, detail, help] : findings) {
    Json& check = checks.Append(Json::Object({{"status", status}, {"subject", subject}, {"detail", detail}}));
    text += fmt::format("{:<6}{:<11}{}\n", status, subject, detail);
    if (help.empty()) continue;
    check.Set("help", help);
    text += fmt::format("{:<17}help: {}\n", "", help);
  }
  PrintData(arguments.Has("--json") ? Json::Object({{"ok", is_healthy}, {"checks", checks}}).Pretty()
                                    : Printable(text));
  return is_healthy ? 0 : 1;
}

}  // namespace august::cli
