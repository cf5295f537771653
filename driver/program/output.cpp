#include "driver/program/output.h"

#include <fmt/core.h>
#include <unistd.h>

#include <cerrno>

#include "abi/descriptor.h"
#include "compiler/tool/identity.h"
#include "compiler/tool/request.h"
#include "driver/deploy/deploy.h"
#include "driver/program/layout.h"
#include "pkg/settings/settings.h"
#include "support/digest.h"
#include "support/events.h"
#include "support/interrupt.h"
#include "support/process.h"
#include "support/stamp.h"
#include "support/text.h"

namespace august::driver {
namespace {

constexpr char kStagingPrefix[] = ".aug-staging-";
/// The output's name in staging. A Mach-O signature records it, and so must not depend on the project's folder.
constexpr char kStagedOutput[] = "program";

Result<Path> FindCCompiler(const BuildOptions& options) {
  if (&TargetOf(options) != abi::CurrentHost().target || options.product == Product::kLlvm) {
    return Error("BACKEND_UNSUPPORTED", "the `c` back end makes only machine code for this host")
        .Help("use `--backend llvm`");
  }
  std::string name = Environment("CC").value_or("cc");
  if (std::optional<Path> found = FindProgram(name)) return std::filesystem::absolute(*found);
  return Error("NATIVE_BACKEND", fmt::format("the `c` back end needs a C compiler, and there is no `{}`", name))
      .Help("set `CC`, or use `--backend llvm`, which needs none");
}

class Updater {
 public:
  explicit Updater(const OutputJob& job) : job_(job), options_(job.options), folder_(job.output.parent_path()) {}

  Result<UpdatedOutput> Run() {
    toolchain_ = AUG_TRY(ReadToolchainIdentity());
    AUG_TRY(DescribeRequest());
    const BuildRecord earlier = ReadRecord(job_.output);
    record_ = earlier;
    record_.key = ContentKey();
    bool cached = record_.key == earlier.key && IsIntact(earlier) && !LinksOutsideLibraries(job_.project.config);
    bool deploys = IsMachineCode() && !IsDeployed(earlier);
    if (cached && !deploys) return UpdatedOutput{true, record_};

    RemoveAbandonedStaging();
    TemporaryDirectory staging = AUG_TRY(TemporaryDirectory::Create(folder_, kStagingPrefix));
    if (!IsMachineCode()) record_.files.clear();
    if (deploys) record_.files = AUG_TRY(Stage(staging.path()));
    if (!cached) AUG_TRY(Compile(staging.path(), deploys));
    AUG_TRY(CheckInterrupt());

    if (deploys) AUG_TRY(Deploy(staging.path()));
    if (!cached) AUG_TRY(PublishOutput(staging.path()));
    AUG_TRY(WriteRecord(job_.output, record_));
    if (record_.files != earlier.files) TidyFolder(earlier);
    return UpdatedOutput{cached, record_};
  }

 private:
  bool IsMachineCode() const { return options_.product != Product::kIr && options_.product != Product::kLlvm; }

  Result<void> DescribeRequest() {
    const pkg::Config& config = job_.project.config;
    const abi::Target& target = TargetOf(options_);
    if (options_.product == Product::kLlvm) request_.stage = tool::Stage::kLlvmText;
    if (options_.product == Product::kObject) request_.stage = tool::Stage::kObject;
    request_.optimize = options_.release || config.optimization == "release";
    request_.generator = tool::GeneratorIdentity(toolchain_, target.triple, request_.optimize);
    request_.program_hash = Sha256(job_.program.ir);
    request_.link = {.target = &target,
                     .object = "program.o",
                     .output = kStagedOutput,
                     .loadable = options_.product == Product::kLibrary,
                     .strip = options_.strip,
                     .library_folder = kLibraryFolder};
    if (options_.backend.value_or(config.backend) == "c") {
      request_.c_compiler = AUG_TRY(FindCCompiler(options_));
    } else if (LinksOutsideLibraries(config)) {
      return Error("LLVM_LINK_INPUT", "`libraries` and `library_paths` serve only the `c` back end")
          .At(pkg::kConfigFile)
          .Help("wrap the library in a native package (`august-pkg package init --native c`), or set `backend: c`");
    }
    for (const pkg::InstalledPackage& package : job_.installation.packages) {
      if (package.artifact && IsMachineCode()) artifacts_.push_back({package.Label(), &*package.artifact});
    }
    return {};
  }

  /// Names the files that are deployed, and where each goes.
  std::string DeploymentKey() const {
    Hasher key;
    key.AddField(toolchain_.runtime_sha256).AddField(toolchain_.version);
    for (const pkg::WantedArtifact& wanted : artifacts_) {
      const pkg::Artifact& artifact = *wanted.artifact;
      key.AddField(artifact.sha256).AddField(Json::Array({artifact.libraries, artifact.runtime_files}).Compact());
    }
    return key.FinishHex();
  }

  std::string ContentKey() const {
    Hasher key;
    key.AddField(request_.program_hash).AddField(job_.program.sources_sha256).AddField(request_.generator);
    key.AddField(request_.c_compiler.native()).AddField(DeploymentKey());
    key.AddField(fmt::format("{} {}", static_cast<int>(options_.product), options_.strip));
    for (const pkg::InstalledPackage& package : job_.installation.packages) key.AddField(package.digest);
    return key.FinishHex();
  }

  bool IsIntact(const BuildRecord& record) const {
    Result<std::string> digest = Sha256OfFile(job_.output);
    bool is_program = options_.product == Product::kExecutable || options_.product == Product::kTests;
    return digest && *digest == record.output_sha256 && (!is_program || access(job_.output.c_str(), X_OK) == 0);
  }

  /// Large libraries are not copied again for every edit: a stamp of their own vouches for the copies.
  Path DeploymentStamp() const { return StatePath(job_.build_folder, "deployed", folder_.native()); }

  bool IsDeployed(const BuildRecord& record) const {
    return Stamp::Check(DeploymentStamp(), DeploymentKey()) == pkg::EncodeIndex(record.files);
  }

  Result<pkg::Members> Stage(const Path& staging) const {
    if (options_.progress) ReportStatus("Deploying", Count(artifacts_.size(), "native package"));
    pkg::Settings settings = AUG_TRY(pkg::LoadSettings());
    pkg::Store store(settings, job_.project.root, options_.install.offline);
    return StageDeployment(store, artifacts_, toolchain_, staging);
  }

  Result<void> Deploy(const Path& staging) const {
    AUG_TRY(PublishDeployment(record_.files, staging, folder_));
    if (options_.is_transient) return {};
    Stamp stamp;
    for (const auto& [path, file] : record_.files) stamp.WatchOutput(folder_ / path);
    stamp.Save(DeploymentStamp(), DeploymentKey(), pkg::EncodeIndex(record_.files));
    return {};
  }

  Result<void> DescribeLibraries() {
    for (const pkg::InstalledPackage& package : job_.installation.packages) {
      if (!package.artifact) continue;
      link::NativePackage native{package.Label(), AUG_TRY(abi::ReadDescriptor(package.descriptor)).Symbols()};
      for (const std::string& library : package.artifact->libraries)
        native.libraries.push_back(Path(library).filename());
      request_.link.packages.push_back(std::move(native));
    }
    const pkg::Config& config = job_.project.config;
    std::vector<std::string>& inputs = request_.link.extra_inputs;
    for (const std::string& folder : config.library_paths) {
      inputs.insert(inputs.end(), {"-L", job_.project.root / folder, "-rpath", job_.project.root / folder});
    }
    for (const std::string& name : config.libraries) {
      bool is_always_linked = name == "c" || name == "m" || name == "dl" || name == "pthread" || name == "rt";
      if (!is_always_linked) inputs.push_back(AUG_TRY(FindOutsideLibrary(name)));
    }
    return {};
  }

  /// The C compiler knows the system's library folders, which our linker does not.
  Result<std::string> FindOutsideLibrary(const std::string& name) const {
    ProcessResult found = AUG_TRY(RunProcess({request_.c_compiler, fmt::format("-print-file-name=lib{}.so", name)}));
    return found.output.starts_with('/') ? found.output.substr(0, found.output.find('\n')) : "-l" + name;
  }

  Result<void> Compile(const Path& staging, bool has_libraries) {
    if (options_.progress) ReportStatus("Compiling", job_.output.filename().native());
    if (options_.product == Product::kIr) {
      AUG_TRY(WriteFile(staging / kStagedOutput, job_.program.ir));
    } else {
      Path libraries = staging / kLibraryFolder;
      if (!has_libraries && symlink((Path("..") / kLibraryFolder).c_str(), libraries.c_str()) != 0) {
        return FileError("create", libraries, errno);
      }
      if (request_.stage == tool::Stage::kLinked) AUG_TRY(DescribeLibraries());
      request_.ir = job_.program.ir;
      AUG_TRY(tool::Compile(request_, staging));
    }
    record_.output_sha256 = AUG_TRY(Sha256OfFile(staging / kStagedOutput));
    return {};
  }

  Result<void> PublishOutput(const Path& staging) const {
    if (TargetOf(options_).is_macos() && request_.stage == tool::Stage::kLinked && IsMachineCode()) {
      AUG_TRY(PublishDebugBundle(staging));
    }
    return Rename(staging / kStagedOutput, job_.output);
  }

  /// A Mach-O link leaves debug information in the object, which goes with the staging folder.
  Result<void> PublishDebugBundle(const Path& staging) const {
    Path bundle = job_.output.native() + ".dSYM";
    Path dwarf = bundle / "Contents/Resources/DWARF" / job_.output.filename();
    std::optional<Path> dsymutil = FindProgram("dsymutil");
    if (options_.strip || options_.is_transient || !dsymutil) return RemoveTree(dwarf);
    ProcessResult result = AUG_TRY(RunProcess(
        {std::filesystem::absolute(*dsymutil), "--flat", kStagedOutput, "-o", "dwarf"}, {.directory = staging}));
    if (!result.ok()) return Error("NATIVE", fmt::format("`dsymutil` {}", result.Describe())).Cause(result.errors);
    AUG_TRY(CreateDirectories(dwarf.parent_path()));
    return Rename(staging / "dwarf", dwarf);
  }

  /// The outputs of a folder share its `lib/` and `share/`.
  void TidyFolder(const BuildRecord& earlier) const {
    RemoveUnusedFiles(folder_, earlier.files);
    for (const std::string& other : ListDisturbedOutputs(folder_, record_.files)) {
      ReportWarning(
          fmt::format("this build replaced libraries that `{}` was built with; build that again, or elsewhere",
                      (folder_ / other).native()));
    }
  }

  /// Only in the build folder does the lock prove that no other build is using them.
  void RemoveAbandonedStaging() const {
    Result<std::vector<DirectoryEntry>> entries = ListDirectory(folder_);
    if (!entries || OwningProject(job_.output) != job_.project.root) return;
    for (const DirectoryEntry& entry : *entries) {
      if (entry.name.starts_with(kStagingPrefix)) static_cast<void>(RemoveTree(folder_ / entry.name));
    }
  }

  const OutputJob& job_;
  const BuildOptions& options_;
  Path folder_;
  ToolchainIdentity toolchain_;
  tool::Request request_;
  std::vector<pkg::WantedArtifact> artifacts_;
  BuildRecord record_;
};

}  // namespace

Result<UpdatedOutput> UpdateOutput(const OutputJob& job) {
  return Updater(job).Run();
}

bool LinksOutsideLibraries(const pkg::Config& config) {
  return !config.libraries.empty() || !config.library_paths.empty();
}

}  // namespace august::driver
