#include "driver/program/output.h"

#include <fmt/core.h>
#include <unistd.h>

#include <cerrno>

#include "abi/descriptor.h"
#include "compiler/tool/identity.h"
#include "driver/deploy/output_folder.h"
#include "driver/deploy/plan.h"
#include "driver/deploy/stage.h"
#include "driver/program/back_end.h"
#include "driver/program/layout.h"
#include "pkg/settings/settings.h"
#include "support/digest.h"
#include "support/events.h"
#include "support/interrupt.h"
#include "support/process.h"
#include "support/staging.h"
#include "support/stamp.h"
#include "support/text.h"

namespace august::driver {
namespace {

/// The output's name in staging. A Mach-O signature records it, and so must not depend on the project's folder.
constexpr char kStagedOutput[] = "program";
constexpr char kStagedDebugInformation[] = "dwarf";

class Updater {
 public:
  explicit Updater(const OutputJob& job) : job_(job), options_(job.options), folder_(job.output.parent_path()) {}

  Result<UpdatedOutput> Run() {
    AUG_TRY(Prepare());

    // The output and the files beside it go out of date separately: an edit leaves the libraries as they are.
    const BuildRecord earlier = ReadRecord(job_.output);
    bool compiles = NeedsCompiling(earlier);
    bool deploys = IsMachineCode() && !IsDeployed(earlier);
    if (!compiles && !deploys && earlier.Leftovers().empty()) return UpdatedOutput{true, earlier};
    if (compiles && !IsInBuildFolder()) AUG_TRY(CheckReplaceable(job_.output));

    Staging staging = AUG_TRY(Staging::Create(folder_));
    Publication publication{.output = job_.output,
                            .in_build_folder = IsInBuildFolder(),
                            .staging = staging.path(),
                            .private_folder = request_.link.private_folder,
                            .key = ContentKey(),
                            .output_sha256 = earlier.output_sha256};
    if (deploys) publication.staged_files = AUG_TRY(StageFiles(staging.path()));
    if (!IsMachineCode()) publication.staged_files.emplace();

    if (compiles) {
      if (!deploys && IsLinked()) AUG_TRY(BorrowDeployedLibraries(staging.path()));
      AUG_TRY(Compile(staging.path()));
      publication.staged_output = staging.path() / kStagedOutput;
      publication.output_sha256 = AUG_TRY(Sha256OfFile(*publication.staged_output));
    }
    AUG_TRY(CheckInterrupt());

    FileLock lock = AUG_TRY(LockOutputFolder(folder_, FileLock::Mode::kExclusive));
    if (compiles && HasDebugBundle()) AUG_TRY(PublishDebugBundle(staging.path()));
    BuildRecord record = AUG_TRY(Publish(publication));
    if (deploys && !options_.is_transient) SaveDeploymentStamp(record);
    return UpdatedOutput{!compiles, std::move(record)};
  }

 private:
  bool IsMachineCode() const { return options_.product != Product::kIr && options_.product != Product::kLlvm; }
  bool IsLinked() const { return IsMachineCode() && options_.product != Product::kObject; }
  bool HasDebugBundle() const { return IsLinked() && TargetOf(options_).is_macos(); }

  bool IsInBuildFolder() const { return job_.output.native().starts_with((RealPath(job_.build_folder) / "").native()); }

  /// Works out all that the keys need, which is the compiler's request less its libraries.
  Result<void> Prepare() {
    toolchain_ = AUG_TRY(ReadToolchainIdentity());
    for (const pkg::InstalledPackage& package : job_.installation.packages) {
      if (package.artifact && IsMachineCode()) artifacts_.push_back({package.Label(), &*package.artifact});
    }

    const abi::Target& target = TargetOf(options_);
    if (options_.product == Product::kLlvm) request_.stage = tool::Stage::kLlvmText;
    if (options_.product == Product::kObject) request_.stage = tool::Stage::kObject;
    request_.optimize = options_.release || job_.project.config.optimization == "release";
    request_.c_compiler = AUG_TRY(ChooseCCompiler(job_.project.config, options_));
    request_.generator = tool::GeneratorIdentity(toolchain_, target.triple, request_.optimize);
    request_.program_hash = Sha256(job_.program.ir);

    request_.link = {.target = &target,
                     .object = "program.o",
                     .output = kStagedOutput,
                     .loadable = options_.product == Product::kLibrary,
                     .strip = options_.strip,
                     .library_folder = kLibraryFolder,
                     .private_folder = IsLinked() ? PrivateFolder(ArtifactsKey()) : ""};
    return {};
  }

  /// Names the packages' files, and where each goes.
  std::string ArtifactsKey() const {
    Hasher key;
    for (const auto& [library, package] : job_.project.config.suppliers) key.AddField(library).AddField(package);
    for (const pkg::WantedArtifact& wanted : artifacts_) {
      const pkg::Artifact& artifact = *wanted.artifact;
      key.AddField(artifact.sha256).AddField(Json::Array({artifact.libraries, artifact.runtime_files}).Compact());
    }
    return key.FinishHex();
  }

  /// Names all the files beside the output, and whether they may be in a private folder.
  std::string DeploymentKey() const {
    Hasher key;
    key.AddField(toolchain_.compiler_sha256).AddField(toolchain_.runtime_sha256).AddField(toolchain_.version);
    return key.AddField(ArtifactsKey()).AddField(request_.link.private_folder).FinishHex();
  }

  /// Names all that the output depends on.
  std::string ContentKey() const {
    Hasher key;
    key.AddField(request_.program_hash).AddField(job_.program.sources_sha256).AddField(request_.generator);
    key.AddField(request_.c_compiler.native()).AddField(DeploymentKey());
    key.AddField(fmt::format("{} {}", static_cast<int>(options_.product), options_.strip));
    for (const pkg::InstalledPackage& package : job_.installation.packages) key.AddField(package.digest);
    return key.FinishHex();
  }

  bool NeedsCompiling(const BuildRecord& earlier) const {
    if (options_.rebuild || earlier.key != ContentKey() || LinksOutsideLibraries(job_.project.config)) return true;

    Result<std::string> digest = Sha256OfFile(job_.output);
    bool is_program = options_.product == Product::kExecutable || options_.product == Product::kTests;
    return !digest || *digest != earlier.output_sha256 || (is_program && access(job_.output.c_str(), X_OK) != 0);
  }

  /// Large libraries are not copied or hashed again for every edit: a stamp of their own vouches for the copies.
  Path DeploymentStamp() const { return StatePath(job_.build_folder, "deployed", job_.output.native()); }

  bool IsDeployed(const BuildRecord& record) const {
    return Stamp::Check(DeploymentStamp(), DeploymentKey()) == pkg::EncodeIndex(record.files);
  }

  void SaveDeploymentStamp(const BuildRecord& record) const {
    Stamp stamp;
    for (const auto& [path, file] : record.files) stamp.WatchOutput(folder_ / path);
    // If this folder appears, the program will look there first.
    if (IsLinked()) stamp.WatchOutput(folder_ / request_.link.private_folder);
    stamp.Save(DeploymentStamp(), DeploymentKey(), pkg::EncodeIndex(record.files));
  }

  Result<pkg::Members> StageFiles(const Path& staging) const {
    if (options_.progress) ReportStatus("Deploying", Count(artifacts_.size(), "native package"));
    pkg::Settings settings = AUG_TRY(pkg::LoadSettings());
    pkg::Store store(settings, job_.project.root, options_.install.offline);
    return StageDeployment(store, artifacts_, job_.project.config.suppliers, toolchain_, staging);
  }

  /// The linker reads `lib/` in staging. When nothing was staged, that is a link to the copies in place.
  Result<void> BorrowDeployedLibraries(const Path& staging) const {
    Path deployed = folder_ / request_.link.private_folder / kLibraryFolder;
    if (!IsDirectory(deployed)) deployed = folder_ / kLibraryFolder;

    Path link = staging / kLibraryFolder;
    if (symlink(deployed.c_str(), link.c_str()) != 0) return FileError("create", link, errno);
    return {};
  }

  Result<void> Compile(const Path& staging) {
    if (options_.progress) ReportStatus("Compiling", job_.output.filename().native());
    if (options_.product == Product::kIr) return WriteFile(staging / kStagedOutput, job_.program.ir);

    if (IsLinked()) AUG_TRY(DescribeLibraries());
    request_.ir = job_.program.ir;
    AUG_TRY(tool::Compile(request_, staging));
    return HasDebugBundle() ? GatherDebugInformation(staging) : Result<void>();
  }

  Result<void> DescribeLibraries() {
    for (const pkg::InstalledPackage& package : job_.installation.packages) {
      if (!package.artifact) continue;
      std::vector<std::string> symbols = AUG_TRY(SymbolsOf(package));
      request_.link.packages.push_back(DescribeForLinker(package.Label(), *package.artifact, std::move(symbols)));
    }
    request_.link.extra_inputs = AUG_TRY(FindOutsideLibraries(job_.project, request_.c_compiler));
    return {};
  }

  Result<std::vector<std::string>> SymbolsOf(const pkg::InstalledPackage& package) const {
    const auto known = job_.program.native_symbols.find(package.descriptor);
    if (known != job_.program.native_symbols.end()) return known->second;

    // A program that was given as IR has not been through the checker.
    return AUG_TRY(abi::ReadDescriptor(package.descriptor)).Symbols();
  }

  /// A Mach-O link leaves debug information in the object, which goes with the staging folder.
  Result<void> GatherDebugInformation(const Path& staging) const {
    std::optional<Path> dsymutil = FindProgram("dsymutil");
    if (options_.strip || options_.is_transient || !dsymutil) return {};

    ProcessResult result = AUG_TRY(
        RunProcess({std::filesystem::absolute(*dsymutil), "--flat", kStagedOutput, "-o", kStagedDebugInformation},
                   {.directory = staging}));
    if (result.ok()) return {};
    return Error("NATIVE", fmt::format("`dsymutil` {}", result.Describe())).Cause(result.errors);
  }

  Result<void> PublishDebugBundle(const Path& staging) const {
    Path bundle = job_.output.native() + ".dSYM";
    Path dwarf = bundle / "Contents/Resources/DWARF" / job_.output.filename();
    if (!Exists(staging / kStagedDebugInformation)) return RemoveTree(dwarf);

    AUG_TRY(CreateDirectories(dwarf.parent_path()));
    return Rename(staging / kStagedDebugInformation, dwarf);
  }

  const OutputJob& job_;
  const BuildOptions& options_;
  Path folder_;
  ToolchainIdentity toolchain_;
  tool::Request request_;
  std::vector<pkg::WantedArtifact> artifacts_;
};

}  // namespace

Result<UpdatedOutput> UpdateOutput(const OutputJob& job) {
  return Updater(job).Run();
}

}  // namespace august::driver
