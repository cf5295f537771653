// `system = "cargo"`.
//
// Cargo runs twice. First it downloads the crates as the user, whose settings, proxies and tokens it may need; none of
// their code runs then. It builds offline, with none of those: see cargo_home.h.
//
// It makes a static library, and we link it, so that Rust's own symbols stay hidden like any others.

#include <fmt/core.h>

#include <set>

#include "author/compile/baseline.h"
#include "author/compile/builder.h"
#include "author/compile/cargo_home.h"
#include "author/compile/crates.h"
#include "author/compile/environment.h"
#include "support/json.h"
#include "support/text.h"

namespace august::author {
namespace {

/// What Cargo says that it compiled for the target.
struct Products {
  Path library;
  std::set<std::string> package_ids;
};

ProcessOptions CapturingOutput(ProcessOptions options) {
  options.capture_output = true;
  options.output_to_errors = false;
  return options;
}

class Cargo : public Builder {
 public:
  explicit Cargo(const Job& job)
      : job_(job),
        triple_(job.target.platform->triple),
        manifest_(job.workspace.native() / "Cargo.toml"),
        home_(job.workspace.build() / "cargo-home") {}

  /// No C compiler reads a Rust adapter's header.
  Result<std::optional<Compilation>> Configure() override { return std::nullopt; }

  Result<Ingredients> Build() override {
    // Asked in `native/`, where rustup looks for a `rust-toolchain.toml`.
    sysroot_ = Trim(AUG_TRY(RunTool({"rustc", "--print", "sysroot"}, CapturingOutput(job_.step))));
    AUG_TRY(RequireRustBaseline(job_, IsolatedOptions()));

    Ingredients ingredients;
    bool is_locked = IsFile(job_.workspace.native() / "Cargo.lock");
    AUG_TRY(job_.recipe.crates.empty() ? FetchCrates(is_locked) : UseRecipeCrates(ingredients.files));

    Products products = AUG_TRY(Compile(is_locked));
    AUG_TRY(Link(products.library));

    std::string listing =
        AUG_TRY(RunTool(Command("metadata", {"--format-version=1", "--filter-platform", triple_}), IsolatedOptions()));
    Json metadata = AUG_TRY(ParseJson(listing, "NATIVE_BUILD", "the output of `cargo metadata`"));
    AUG_TRY(DescribeCrates(metadata, products.package_ids, job_, ingredients));
    AUG_TRY(DescribeStandardLibrary(sysroot_, triple_, IsolatedOptions(), ingredients));

    std::vector<Path> read = ReadDependencyRule(AUG_TRY(ReadFile(Path(products.library).replace_extension(".d"))));
    ingredients.files.insert(ingredients.files.end(), read.begin(), read.end());
    return ingredients;
  }

 private:
  Words Command(const std::string& verb, const Words& arguments) const {
    return Concatenate({{job_.tools.cargo, verb, "--manifest-path", manifest_}, arguments});
  }

  /// Not `cargo vendor`: where the user's settings name a directory source, Cargo 1.65 deletes the crates from it.
  Result<void> FetchCrates(bool is_locked) const {
    if (!job_.offline) {
      AUG_TRY(
          RunTool(Command("fetch", is_locked ? Words{"--locked"} : Words()), {.directory = job_.workspace.native()}));
    }
    return ShareUserCrates(home_, job_.workspace.native());
  }

  Result<void> UseRecipeCrates(std::vector<Path>& files) const {
    Words named = AUG_TRY(ExpandWords({job_.recipe.crates}, job_.placeholders));
    Path folder = (job_.workspace.native() / named[0]).lexically_normal();

    // Names that start with a dot are no native inputs, but each crate keeps its checksums in one.
    Path original = job_.workspace.package() / folder.lexically_relative(job_.workspace.root());
    if (IsWithin(folder, job_.workspace.native()) && IsDirectory(original)) {
      std::vector<DirectoryEntry> entries = AUG_TRY(ListTree(original));
      for (const DirectoryEntry& entry : entries) {
        if (Exists(folder / entry.name) || !IsFile(original / entry.name)) continue;
        AUG_TRY(CopyKeepingExecutable(original / entry.name, folder / entry.name));
        files.push_back(original / entry.name);
      }
    }

    return UseCrateFolder(home_, folder);
  }

  /// Cargo starts in `/`, which has no folder above it to hold settings.
  ProcessOptions IsolatedOptions() const {
    Words flags;
    for (const auto& [folder, name] : PortableFolderNames(job_)) {
      flags.push_back(fmt::format("--remap-path-prefix={}={}", folder, name));
    }
    flags.push_back(fmt::format("--remap-path-prefix={}=rust", (sysroot_ / "lib/rustlib").string()));

    ProcessOptions options = CapturingOutput(job_.step);
    options.directory = "/";
    options.environment["PWD"] = "/";
    options.environment["CARGO_HOME"] = home_;
    options.environment["CARGO_NET_OFFLINE"] = "true";
    options.environment["RUSTUP_TOOLCHAIN"] = sysroot_;

    // The functions' types are checked against the debug information, so no profile or flag may turn it off.
    options.environment["CARGO_ENCODED_RUSTFLAGS"] = Join(Concatenate({flags, job_.flags, {"-Cdebuginfo=2"}}), "\x1f");
    options.environment["CARGO_PROFILE_RELEASE_DEBUG"] = "true";
    options.environment["CARGO_PROFILE_RELEASE_STRIP"] = "none";
    options.environment["CARGO_PROFILE_RELEASE_SPLIT_DEBUGINFO"] = "off";
    return options;
  }

  Result<Products> Compile(bool is_locked) const {
    Path target_folder = job_.workspace.build();
    Words arguments = {"--release",    "--lib",       "--crate-type",
                       "staticlib",    "--target",    triple_,
                       "--target-dir", target_folder, "--message-format=json-render-diagnostics"};
    if (is_locked) arguments.emplace_back("--locked");

    // Only for the adapter's own crate. Split into several units, each of its functions reaches its body through calls
    // of `catch_unwind`'s parts, which takes longer than a small method does.
    arguments.insert(arguments.end(), {"--", "-Ccodegen-units=1"});
    std::string messages = AUG_TRY(RunTool(Command("rustc", arguments), IsolatedOptions()));

    Products products;
    for (std::string_view line : SplitLines(messages)) {
      // A procedural macro may print anything.
      Result<Json> message = ParseJson(line, "NATIVE_BUILD", "");
      if (!message || (*message)["reason"].string() != "compiler-artifact") continue;

      // Build scripts, macros and the crates that only they use are compiled for this machine, in another folder.
      for (const Path file : (*message)["filenames"].strings()) {
        if (!IsWithin(file, target_folder / triple_)) continue;
        products.package_ids.insert((*message)["package_id"].string());
        if (file.extension() == ".a") products.library = file;
      }
    }
    return products;
  }

  /// The whole library is linked, since nothing refers to a crate that only registers itself at load time.
  Result<void> Link(const Path& library) const {
    Words inputs = job_.target.platform->is_macos()
                       ? Words{"-Xlinker", "-force_load", "-Xlinker", library}
                       : Words{"-Wl,--whole-archive", library, "-Wl,--no-whole-archive", "-static-libgcc", "-lm"};
    AUG_TRY(RunTool(Concatenate({{job_.tools.clang, job_.TargetFlag(), "-o", job_.Output()}, job_.LinkFlags(), inputs}),
                    job_.step));
    return {};
  }

  const Job& job_;
  std::string triple_;
  Path manifest_;
  Path home_;
  Path sysroot_;
};

}  // namespace

std::unique_ptr<Builder> CargoBuilder(const Job& job) {
  return std::make_unique<Cargo>(job);
}

}  // namespace august::author
